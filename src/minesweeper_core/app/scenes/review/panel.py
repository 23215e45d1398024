"""The panel of a review or replay. Its markup stays put while stepping; only the `live` values change."""

from collections import Counter
from typing import NamedTuple

from ....coach.review import Verdict
from ....coach.study import Study
from ....messages import Message, msg, nmsg
from ....rules.game import Status
from ....stats.figures import GameFigures
from ...model.commands import Do
from ...view.charts import seconds
from ...view.html import Content, Element, button, does, icon, icon_button, sentences, tag
from ...view.names import decimal, percent
from ...view.panels import heading
from ...view.result_card import figures_of
from ...view.scene_view import Panel
from .notes import VERDICT_NAMES, Note, Topic, accuracy_line
from .playback import Playback
from .timeline import timeline


class ReviewState(NamedTuple):
    playback: Playback
    figures: GameFigures
    title: str
    study: Study | None
    note: Note | None  # on the move about to be made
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
    analyse = icon_button("study", msg("Analyse"), does(Do.ANALYSE), id="study")
    content = [
        heading(tag("span", id="live-heading"), tool=analyse),
        tag("div", id="live-remark"),
        tag("div", timeline(state.study, count), slider, class_="timeline"),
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


def _verdict(verdict: Verdict, count: int | None = None) -> Element:
    label = [VERDICT_NAMES[verdict], count and f" × {count}"]
    return tag("strong", label, class_="verdict", data_verdict=verdict.value)


def _heading(state: ReviewState) -> Content:
    note, study = state.note, state.study
    if note:
        title = _verdict(note.judgement.verdict) if note.topic == "move" else tag("strong", note.title)
        return [title, " ", tag("small", note.pace, id="pace")]
    progress = msg("Reviewing: {share}", share=percent(state.share_reviewed or 0))
    return [
        tag("strong", state.title or msg("Review")),
        " ",
        tag("small", accuracy_line(study.review) if study else progress, id="accuracy"),
    ]


def _jump(topic: Topic, label: Message) -> Element:
    return button(label, does(Do.STEP, way=topic), class_="link", id=f"review-{topic}")


def _remark(state: ReviewState) -> Content:
    note, study = state.note, state.study
    if study is None:
        return figures_of(state.figures)
    if note is None:
        return [figures_of(state.figures), _overview(study)]
    judgement, links = note.judgement, []
    if note.topic == "pause":
        links = [len(study.pauses) > 1 and _jump("pause", msg("Next pause"))]
    elif note.topic == "chord":
        links = [len(study.savings) > 1 and _jump("chord", msg("Next chord"))]
    elif judgement.lesson:
        learn = does(Do.LESSON, key=judgement.lesson)
        links = [button(msg("Learn this"), learn, class_="link", id="review-lesson")]
    elif judgement.index in study.pauses:
        links = [_jump("pause", msg("Easiest move here"))]
    return tag("p", sentences(note.sentences), " ", links)


def _overview(study: Study) -> Content:
    counts = Counter(each.verdict for each in study.review.judgements)
    pauses, saved = study.pace.pauses(), sum(saving.clicks for saving in study.savings.values())
    chords = nmsg("Chords would save {count} click", "Chords would save {count} clicks", saved)
    jumps = [
        bool(pauses) and _jump("pause", msg("Longest pause {time}", time=seconds(pauses[0].ms))),
        saved > 0 and _jump("chord", chords),
    ]
    totals = [_verdict(verdict, counts[verdict]) for verdict in Verdict if counts[verdict]]
    return [tag("p", totals, class_="verdicts"), tag("div", jumps, class_="jumps")]
