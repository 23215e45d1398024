"""Two runs at one board side by side, in words and as a chart."""

from ...messages import Message, msg
from ...rules.race import Run
from ..engine.names import gap
from ..shell.html import Element, tag

_WIDTH, _HEIGHT = 300, 40
# For each third of the board, where the player gained most and where they lost most.
_GAINED = (
    msg("You gained most at the start."),
    msg("You gained most in the middle."),
    msg("You gained most at the end."),
)
_LOST = (
    msg("You lost most at the start."),
    msg("You lost most in the middle."),
    msg("You lost most at the end."),
)


def comparison(own: Run, rival: Run) -> tuple[Message, ...]:
    """Empty unless both have won, and in different times."""
    if not (own.won and rival.won and (own.beats(rival) or rival.beats(own))):
        return ()
    time = gap(own.ms, rival.ms)
    gains = [theirs - ours for ours, theirs in zip(_time_by_third(own), _time_by_third(rival), strict=True)]
    helped = [msg("The challenger had help.")] * rival.assisted
    if own.beats(rival):
        return msg("{time} ahead.", time=time), _GAINED[gains.index(max(gains))], *helped
    return msg("{time} behind.", time=time), _LOST[gains.index(min(gains))], *helped


def _time_by_third(run: Run) -> list[float]:
    """The time that each third of the board took."""
    times = [run.ms * step / 100 for step in range(101)]
    first, second = (
        next(ms for ms in times if run.fraction_cleared_at(ms) >= fraction) for fraction in (1 / 3, 2 / 3)
    )
    return [first, second - first, run.ms - second]


def race_chart(own: Run, rival: Run) -> Element:
    """Both players' progress over time, in the colours of their bars."""

    def line(run: Run, who: str) -> Element:
        times = [run.ms * at / len(run.pace) for at in range(len(run.pace) + 1)]
        scale = _WIDTH / max(own.ms, rival.ms)
        points = " ".join(
            f"{ms * scale:.0f},{_HEIGHT * (1 - run.fraction_cleared_at(ms)):.1f}" for ms in times
        )
        return tag("polyline", points=points, class_=who)

    return tag(
        "svg",
        line(rival, "rival"),
        line(own, "own"),
        id="race-chart",
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=msg("Squares cleared over time, by you and by the challenger"),
    )
