"""The panel of a review or replay. Its markup stays put while stepping; only the `live` values change."""

from collections import Counter
from typing import NamedTuple

from ....coach.review import Judgement, Review, Verdict
from ....messages import Message, msg
from ....rules.game import Status
from ....stats.figures import GameFigures
from ...model.commands import Do
from ...view.html import Content, Element, button, does, icon, icon_button, sentences, tag
from ...view.names import decimal, percent
from ...view.panels import heading
from ...view.result_card import figures_of
from ...view.scene_view import Panel
from .playback import Playback

VERDICT_NAMES = {
    Verdict.LOGICAL: msg("Logical"),
    Verdict.FORCED_GUESS: msg("Forced guess"),
    Verdict.NEEDLESS_GUESS: msg("Needless guess"),
    Verdict.MISTAKE: msg("Mistake"),
}
# On the timeline a worse move stands taller, so that it shows without its colour.
_HEIGHTS = {Verdict.LOGICAL: 2, Verdict.FORCED_GUESS: 5, Verdict.NEEDLESS_GUESS: 8, Verdict.MISTAKE: 12}
_TIMELINE_WIDTH = 1000


class ReviewState(NamedTuple):
    playback: Playback
    figures: GameFigures
    title: str
    review: Review | None
    judgement: Judgement | None  # of the move about to be made
    share_reviewed: float | None


def review_panel(state: ReviewState) -> Panel:
    playback = state.playback
    count = len(state.playback.record.moves)
    slider = tag(
        "input",
        type="range",
        id="live-position",
        min=0,
        max=count,
        aria_label=msg("Timeline"),
        **does(Do.SEEK),
    )
    controls = [
        icon_button("back", msg("Previous move"), does(Do.STEP, way="back"), id="review-back"),
        tag("button", type="button", id="live-play", class_="plain", **does(Do.WATCH)),
        icon_button("forward", msg("Next move"), does(Do.STEP, way="forward"), id="review-next"),
        icon_button("alert", msg("Next guess or mistake"), does(Do.STEP, way="slip"), id="review-slip"),
        tag("button", type="button", id="live-speed", class_="plain", **does(Do.SPEED)),
        tag("button", type="button", id="live-branch", class_="grow", **does(Do.PLAY_ON)),
    ]
    content = [
        heading(tag("span", id="live-heading")),
        tag("div", id="live-remark"),
        tag("div", _timeline(state), slider, class_="timeline"),
        tag("div", controls, class_="beside transport"),
    ]
    speed = decimal(playback.speed, 1) if playback.speed < 1 else playback.speed
    place = msg("Move {number} of {total}", number=min(playback.position + 1, count), total=count)
    live: dict[tuple[str, str], Content] = {
        ("live-heading", "html"): _heading(state),
        ("live-remark", "html"): _remark(state),
        ("live-position", "value"): playback.position,
        ("live-position", "aria-valuetext"): place,
        ("live-play", "html"): icon("pause" if playback.playing else "play"),
        ("live-play", "aria-label"): msg("Pause") if playback.playing else msg("Watch"),
        ("live-speed", "html"): [speed, "×"],
        ("live-speed", "aria-label"): msg("Speed {speed}×", speed=speed),
        ("live-branch", "html"): msg("Play on from here")
        if playback.game.status is Status.PLAYING
        else msg("Play this board"),
    }
    return Panel("card", content, live)


def accuracy_line(review: Review) -> Message | None:
    accuracy = review.accuracy
    return None if accuracy is None else msg("Accuracy {share}", share=percent(accuracy))


def _verdict(verdict: Verdict, count: int | None = None) -> Element:
    return tag(
        "strong", VERDICT_NAMES[verdict], count and f" {count}", class_="verdict", data_verdict=verdict.value
    )


def _heading(state: ReviewState) -> Content:
    judgement, progress = state.judgement, msg("Reviewing: {share}", share=percent(state.share_reviewed or 0))
    title = _verdict(judgement.verdict) if judgement else tag("strong", state.title or msg("Review"))
    return [
        title,
        " ",
        tag("small", accuracy_line(state.review) if state.review else progress, id="accuracy"),
    ]


def _remark(state: ReviewState) -> Content:
    judgement = state.judgement
    if judgement is None:
        counts = Counter(each.verdict for each in (state.review.judgements if state.review else ()))
        totals = [_verdict(verdict, counts[verdict]) for verdict in Verdict if counts[verdict]]
        return [figures_of(state.figures), tag("p", totals, class_="verdicts")]
    lesson = judgement.lesson and button(
        msg("Learn this"), does(Do.LESSON, key=judgement.lesson), class_="link", id="review-lesson"
    )
    return tag("p", sentences(judgement.remark.sentences), " ", lesson)


def _timeline(state: ReviewState) -> Element:
    """One path a verdict."""
    strokes: dict[Verdict, list[str]] = {}
    for judgement in state.review.judgements if state.review else ():
        x = _TIMELINE_WIDTH * judgement.index // len(state.playback.record.moves)
        strokes.setdefault(judgement.verdict, []).append(f"M{x} 12v-{_HEIGHTS[judgement.verdict]}")
    paths = [
        tag("path", d="".join(dict.fromkeys(each)), data_verdict=verdict.value)
        for verdict, each in strokes.items()
    ]
    return tag(
        "svg", paths, viewBox=f"0 0 {_TIMELINE_WIDTH} 12", preserveAspectRatio="none", aria_hidden="true"
    )
