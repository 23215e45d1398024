"""The panel of a review or replay. Its markup stays put while stepping; only the `live` values change."""

from collections import Counter
from typing import TYPE_CHECKING

from ...coach.review import Judgement, Verdict
from ...messages import Message, msg
from .html import Content, Element, button, does, icon, icon_button, sentences, tag
from .look import Panel
from .names import decimal, percent
from .panels import close_button, figures_of

if TYPE_CHECKING:
    from ..features.review import Viewer

VERDICT_NAMES = {
    Verdict.LOGICAL: msg("Logical"),
    Verdict.FORCED_GUESS: msg("Forced guess"),
    Verdict.NEEDLESS_GUESS: msg("Needless guess"),
    Verdict.MISTAKE: msg("Mistake"),
}
# On the timeline a worse move stands taller, so that it shows without its colour.
_HEIGHTS = {Verdict.LOGICAL: 2, Verdict.FORCED_GUESS: 5, Verdict.NEEDLESS_GUESS: 8, Verdict.MISTAKE: 12}
_TIMELINE_WIDTH = 1000


def review_panel(viewer: "Viewer", share_reviewed: float | None) -> Panel:
    playback, judgement = viewer.playback, viewer.judgement
    count = len(viewer.record.moves)
    slider = tag(
        "input",
        type="range",
        id="live-position",
        min=0,
        max=count,
        aria_label=msg("Timeline"),
        **does("review.seek"),
    )
    controls = [
        icon_button("back", msg("Previous move"), does("review.step", way="back"), id="review-back"),
        tag("button", type="button", id="live-play", class_="plain", **does("review.toggle")),
        icon_button("forward", msg("Next move"), does("review.step", way="forward"), id="review-next"),
        icon_button("alert", msg("Next guess or mistake"), does("review.step", way="slip"), id="review-slip"),
        tag("button", type="button", id="live-speed", class_="plain", **does("review.change_speed")),
        tag("button", type="button", id="live-branch", class_="grow", **does("review.branch")),
    ]
    content = [
        tag(
            "div",
            tag("p", id="live-heading", class_="grow"),
            close_button("page.back_to_game"),
            class_="beside",
        ),
        tag("div", id="live-remark"),
        tag("div", _timeline(viewer), slider, class_="timeline"),
        tag("div", controls, class_="beside transport"),
    ]
    speed = decimal(playback.speed, 1) if playback.speed < 1 else playback.speed
    place = msg("Move {number} of {total}", number=min(playback.position + 1, count), total=count)
    live: dict[tuple[str, str], Content] = {
        ("live-heading", "html"): _heading(viewer, judgement, share_reviewed),
        ("live-remark", "html"): _remark(viewer, judgement),
        ("live-position", "value"): playback.position,
        ("live-position", "aria-valuetext"): place,
        ("live-play", "html"): icon("pause" if playback.playing else "play"),
        ("live-play", "aria-label"): msg("Pause") if playback.playing else msg("Watch"),
        ("live-speed", "html"): [speed, "×"],
        ("live-speed", "aria-label"): [msg("Speed"), " ", speed, "×"],
        ("live-branch", "html"): msg("Play on from here") if viewer.can_branch else msg("Play this board"),
    }
    return Panel("strip", content, live)


def accuracy_line(viewer: "Viewer") -> Message | None:
    accuracy = viewer.review and viewer.review.accuracy
    return None if accuracy is None else msg("Accuracy {share}", share=percent(accuracy))


def _verdict(verdict: Verdict, count: int | None = None) -> Element:
    return tag(
        "strong", VERDICT_NAMES[verdict], count and f" {count}", class_="verdict", data_verdict=verdict.value
    )


def _heading(viewer: "Viewer", judgement: Judgement | None, share_reviewed: float | None) -> Content:
    state: Content = accuracy_line(viewer)
    if viewer.review is None:
        state = msg("Reviewing: {share}", share=percent(share_reviewed or 0))
    title = _verdict(judgement.verdict) if judgement else tag("strong", viewer.title or msg("Review"))
    return [title, " ", tag("small", state, id="accuracy")]


def _remark(viewer: "Viewer", judgement: Judgement | None) -> Content:
    if judgement is None:
        counts = Counter(each.verdict for each in viewer.judgements.values())
        totals = [_verdict(verdict, counts[verdict]) for verdict in Verdict if counts[verdict]]
        return [figures_of(viewer.figures), tag("p", totals, class_="verdicts")]
    lesson = judgement.lesson and button(
        msg("Learn this"), does("lessons.start", key=judgement.lesson), class_="link", id="review-lesson"
    )
    return tag("p", sentences(judgement.remark.sentences), " ", lesson)


def _timeline(viewer: "Viewer") -> Element:
    """One path a verdict."""
    strokes: dict[Verdict, list[str]] = {}
    for index, judgement in viewer.judgements.items():
        x = _TIMELINE_WIDTH * index // len(viewer.record.moves)
        strokes.setdefault(judgement.verdict, []).append(f"M{x} 12v-{_HEIGHTS[judgement.verdict]}")
    paths = [
        tag("path", d="".join(dict.fromkeys(each)), data_verdict=verdict.value)
        for verdict, each in strokes.items()
    ]
    return tag(
        "svg", paths, viewBox=f"0 0 {_TIMELINE_WIDTH} 12", preserveAspectRatio="none", aria_hidden="true"
    )
