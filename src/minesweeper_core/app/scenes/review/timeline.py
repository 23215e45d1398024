"""The timeline: a bar for each move, as tall as it was slow, and a dot over each guess or mistake."""

from math import sqrt

from ....coach.review import Verdict
from ....coach.study import Study
from ...view.html import Element, tag

_WIDTH, _HEIGHT = 1000, 30
_DOT_ROOM = 6
_FULL_HEIGHT_MS = 4000  # a full bar stands for at least this long, so that an even game looks even


def timeline(study: Study | None, moves: int) -> Element:
    """One path for the bars of each verdict, and one for its dots."""
    paths: dict[tuple[str, Verdict], dict[int, int]] = {}  # the height at each place
    if study:
        longest = max([_FULL_HEIGHT_MS, *(timing.ms for timing in study.pace.timings)])
        for judgement, timing in zip(study.review.judgements, study.pace.timings, strict=True):
            # By the square root, so that one long pause does not flatten the rest.
            height = max(round((_HEIGHT - _DOT_ROOM) * sqrt(timing.ms / longest)), 1)
            x = _WIDTH * timing.index // moves
            for shape in ("bar",) if judgement.verdict is Verdict.LOGICAL else ("bar", "dot"):
                heights = paths.setdefault((shape, judgement.verdict), {})
                heights[x] = max(height, heights.get(x, 0))

    def stroke(shape: str, x: int, height: int) -> str:
        return f"M{x} {_HEIGHT}v-{height}" if shape == "bar" else f"M{x} {_HEIGHT - height - _DOT_ROOM + 1}h0"

    drawn = [
        tag(
            "path",
            d="".join(stroke(shape, *each) for each in heights.items()),
            data_shape=shape,
            data_verdict=verdict.value,
        )
        for (shape, verdict), heights in paths.items()
    ]
    return tag(
        "svg", drawn, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", preserveAspectRatio="none", aria_hidden="true"
    )
