"""What the review says of one move: its verdict, the pause before it, or the chord that it missed."""

from typing import Literal, NamedTuple

from ...coach.logic import LOGIC_NAMES, Logic
from ...coach.review import Judgement, Review, Verdict
from ...coach.study import Study
from ...messages import Message, msg
from ..shell.charts import seconds
from ..shell.views import Marks
from ..shell.words import percent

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
