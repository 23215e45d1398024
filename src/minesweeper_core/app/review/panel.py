"""The panel of a review or replay: what it says of each move, and its timeline."""

from collections import Counter
from math import sqrt
from typing import Literal, NamedTuple

from ...coach.logic import LOGIC_NAMES, Logic
from ...coach.review import Judgement, Review, Verdict
from ...coach.study import Study
from ...messages import Message, msg, nmsg
from ...rules.game import Status
from ...stats.figures import GameFigures
from ..engine.names import decimal
from ..play.result_card import figures_of, terms_link
from ..shell.charts import seconds
from ..shell.html import Content, Element, actions, button, icon_button, sends, sentences, tag
from ..shell.views import Dialog, Marks, Panel, heading
from ..shell.words import percent
from .playback import Playback

Topic = Literal["move", "pause", "chord"]

VERDICT_NAMES = {
    Verdict.LOGICAL: msg("Logical"),
    Verdict.FORCED_GUESS: msg("Forced guess"),
    Verdict.NEEDLESS_GUESS: msg("Needless guess"),
    Verdict.MISTAKE: msg("Mistake"),
}


class Note(NamedTuple):
    topic: Topic
    judgement: Judgement
    title: Message
    pace: Message  # the move's seconds and logic
    sentences: tuple[Message, ...]
    marks: Marks


def note_on(study: Study, judgement: Judgement, topic: Topic) -> Note:
    index = judgement.index
    timing = next(timing for timing in study.pace.timings if timing.index == index)
    pace = seconds(timing.ms)
    if timing.logic is not Logic.GUESS:  # the verdict says what kind of guess
        pace = msg("{time} · {logic}", time=pace, logic=LOGIC_NAMES[timing.logic])
    title, said = VERDICT_NAMES[judgement.verdict], judgement.remark
    sentences = said.sentences
    if topic == "pause":
        logic, said = study.pauses[index]
        title, sentences = msg("Easiest: {logic}", logic=LOGIC_NAMES[logic]), said.sentences
        pace = msg("{time} pause", time=seconds(timing.ms))
    elif topic == "chord":
        title, said = msg("Missed chord"), study.missed_chords[index].remark
        sentences = said.sentences
    elif judgement.verdict in (Verdict.MISTAKE, Verdict.NEEDLESS_GUESS) or judgement.credit is None:
        sentences = judgement.headline, *sentences
    return Note(topic, judgement, title, pace, sentences, said.marks)


def accuracy_line(review: Review) -> Message | None:
    accuracy = review.accuracy
    return None if accuracy is None else msg("Accuracy {share}", share=percent(accuracy))


class ReviewState(NamedTuple):
    playback: Playback
    title: str
    study: Study | None
    note: Note | None  # the coach's note on the move about to be made
    progress: float | None
    timeline: Element


def review_panel(state: ReviewState) -> Panel:
    playback = state.playback
    count = len(state.playback.record.moves)
    slider = tag(
        "input",
        type="range",
        id="review-position",
        min=0,
        max=count,
        value=playback.moves_made,
        aria_label=msg("Timeline"),
        aria_valuetext=msg(
            "Move {number} of {total}", number=min(playback.moves_made + 1, count), total=count
        ),
        **sends("scene.seek"),
    )
    speed = decimal(playback.speed, 1) if playback.speed < 1 else playback.speed
    symbol, label = ("pause", msg("Pause")) if playback.playing else ("play", msg("Watch"))
    is_under_way = playback.game.status is Status.PLAYING
    onward = msg("Play on from here") if is_under_way else msg("Play this board")
    controls = [
        icon_button("back", msg("Previous move"), sends("scene.step", way="back"), id="review-back"),
        icon_button(symbol, label, sends("scene.watch"), id="review-play"),
        icon_button("forward", msg("Next move"), sends("scene.step", way="forward"), id="review-next"),
        button(
            msg("Slips"),
            sends("scene.step", way="slip"),
            "alert",
            id="review-slip",
            class_="captioned",
            title=msg("Next guess or mistake"),
        ),
        button(
            [speed, "×"],
            sends("scene.speed"),
            id="review-speed",
            class_="plain",
            aria_label=msg("Speed {speed}×", speed=speed),
        ),
        button(onward, sends("shared.play_on"), id="review-branch", class_="grow"),
    ]
    more = button(
        msg("Details"), sends("scene.details"), class_="link", id="review-details", aria_haspopup="dialog"
    )
    content = [
        heading(tag("span", _heading(state), id="review-heading"), tool=more),
        tag("div", _remark(state), id="review-remark"),
        tag("div", state.timeline, slider, class_="timeline"),
        tag("div", controls, class_="beside transport"),
    ]
    return Panel("card", content)


def details_dialog(figures: GameFigures, share_buttons: Content) -> Dialog:
    analyse = button(msg("Analyse"), sends("analysis.analyse"), "study", id="study")
    content = [figures_of(figures), terms_link(), actions(analyse, share_buttons)]
    return Dialog("review details", msg("Details"), content)


def _verdict(verdict: Verdict, count: int | None = None) -> Element:
    label = [VERDICT_NAMES[verdict], count and f" × {count}"]
    return tag("strong", label, class_="verdict", data_verdict=verdict.value)


def _heading(state: ReviewState) -> Content:
    note, study = state.note, state.study
    if note:
        title = _verdict(note.judgement.verdict) if note.topic == "move" else tag("strong", note.title)
        return [title, " ", tag("small", note.pace, id="pace")]
    progress = msg("Reviewing: {share}", share=percent(state.progress or 0))
    return [
        tag("strong", state.title or msg("Review")),
        " ",
        tag("small", accuracy_line(study.review) if study else progress, id="accuracy"),
    ]


def _jump_link(topic: Topic, label: Message) -> Element:
    return button(label, sends("scene.step", way=topic), class_="link", id=f"review-{topic}")


def _remark(state: ReviewState) -> Content:
    note, study = state.note, state.study
    if study is None:
        return None
    if note is None:
        return _overview(study)
    judgement, links = note.judgement, []
    if note.topic == "pause":
        links = [len(study.pauses) > 1 and _jump_link("pause", msg("Next pause"))]
    elif note.topic == "chord":
        links = [len(study.missed_chords) > 1 and _jump_link("chord", msg("Next chord"))]
    elif judgement.lesson:
        learn = sends("journey.learn", key=judgement.lesson)
        links = [button(msg("Learn this"), learn, class_="link", id="review-lesson")]
    elif judgement.index in study.pauses:
        links = [_jump_link("pause", msg("Easiest move here"))]
    return tag("p", sentences(note.sentences), " ", links)


def _overview(study: Study) -> Content:
    counts = Counter(each.verdict for each in study.review.judgements)
    pauses, saved = study.pace.pauses(), sum(saving.clicks for saving in study.missed_chords.values())
    chords = nmsg("Chords would save {count} click", "Chords would save {count} clicks", saved)
    jumps = [
        bool(pauses) and _jump_link("pause", msg("Longest pause {time}", time=seconds(pauses[0].ms))),
        saved > 0 and _jump_link("chord", chords),
    ]
    totals = [_verdict(verdict, counts[verdict]) for verdict in Verdict if counts[verdict]]
    return [tag("p", totals, class_="verdicts"), tag("div", jumps, class_="jumps")]


_WIDTH, _HEIGHT = 1000, 30
_DOT_ROOM = 6
_FULL_HEIGHT_MS = 4000  # a full bar stands for at least this long, so that an even game looks even


def timeline(study: Study | None, moves: int) -> Element:
    """A bar for each move, as tall as it was slow, and a dot over each guess or mistake."""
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
