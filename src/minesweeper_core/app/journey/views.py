"""The Journey's tab of the picker, the line before a board's first move, and the card after its last."""

from ...coach.journey import CHAPTERS, Chapter, Level, level, numbers_of
from ...messages import Message, msg
from ...rules.sizes import JOURNEY_BOARDS, PHONE_SIZES
from ..engine.effects import AskToPersist
from ..engine.names import board_name, minutes_and_seconds
from ..engine.session import Session
from ..engine.slots import NO_GUESS, Slot
from ..shell.app import App
from ..shell.html import Content, Element, button, row, sends, sentences, tag
from ..shell.views import EndingCard, Panel, confetti
from ..shell.words import as_sentence, labelled
from . import progress
from .progress import EVERY_BOARD, MARKS, PROGRESS, Progress

AFTER_THE_END = Slot(NO_GUESS, PHONE_SIZES["pocket-expert"])


_BASICS = (
    msg("Open every square without a mine. You never need to guess here, and a guess counts as a slip."),
    msg("A blank square touches no mine, so all the squares around it open by themselves."),
    msg("The counter at the top is the mines, less your flags. Flags are only your own notes."),
    msg("Each board has three marks: cleared, no slip or hint, and faster than the par above."),
    msg("If you are stuck, the light bulb shows a safe square and tells you why."),
)
_CHORD = msg("Tap or click a number that has all its flags, and the rest around it opens.")


def board_after(number: int, to_play: int) -> int:
    return number + 1 if number < JOURNEY_BOARDS else to_play


def _marks_line(known: Progress, numbers: range) -> Message:
    done = progress.count_marks(known, numbers)
    return msg("{done} of {total} marks", done=done, total=len(MARKS) * len(numbers))


def _lesson_link(chapter: Chapter, name: str) -> Element:
    return button(
        msg("Lesson"),
        sends("journey.learn", key=chapter.lessons[0]),
        class_="link",
        id=name,
        aria_label=labelled(msg("Lesson"), chapter.title),
    )


def continue_label(number: int) -> Message:
    return msg("Continue: board {number}", number=number)


def continue_button(number: int, known: Progress, name: str, look: str | None = None) -> Element:
    label = continue_label(number) if known else msg("Start the Journey")
    return button(label, sends("journey.open", number=str(number)), class_=look, id=name)


def picker_tab(known: Progress, to_play: int) -> Content:
    about = msg(
        "A hundred boards that teach one idea after another. None needs a guess, and none can be lost. "
        "Each has three marks: cleared, no slip or hint, and under par."
    )
    guessing = sends("journey.learn", key="guessing")
    return [
        # First for the keyboard, and last on the screen.
        tag("div", continue_button(to_play, known, "journey-continue", "primary"), class_="foot"),
        tag("p", about, class_="note"),
        [_chapter_section(chapter, known, to_play) for chapter in CHAPTERS],
        tag(
            "div",
            row(
                msg("Choosing a guess"),
                msg("A lesson for Classic boards"),
                guessing,
                "learn",
                id="lesson-guessing",
            ),
            class_="rows",
        ),
    ]


def _chapter_section(chapter: Chapter, known: Progress, to_play: int) -> Element:
    numbers = numbers_of(chapter)
    head = tag(
        "div",
        tag("h3", chapter.title, class_="grow"),
        progress.count_marks(known, numbers) > 0 and tag("small", _marks_line(known, numbers)),
        _lesson_link(chapter, f"lesson-{chapter.lessons[0]}"),
        class_="beside",
    )
    tiles = [_tile(number, progress.marks_of(known, number), number == to_play) for number in numbers]
    is_far_down = to_play in numbers and chapter != CHAPTERS[0]
    return tag("section", head, tag("div", tiles, class_="boards"), class_="chapter", data_reveal=is_far_down)


def _tile(number: int, marks: int, is_next: bool) -> Element:
    dots = [tag("i", data_earned=bool(marks & mark)) for mark in MARKS]
    earned = msg("{done} of {total} marks", done=marks.bit_count(), total=len(MARKS))
    return tag(
        "button",
        tag("span", number),
        marks > 0 and tag("span", dots, class_="marks"),
        type="button",
        id=f"board-{number}",
        aria_label=labelled(board_name(number), earned) if marks else board_name(number),
        aria_current=is_next and "step",
        data_cleared=marks > 0,
        **sends("journey.open", number=str(number)),
    )


def reminder(found: Level) -> Panel:
    """The basics in the first two chapters, and later the chapter's idea."""
    from ...coach.lessons import LESSONS

    keys = found.chapter.lessons
    rule = next(lesson.takeaway for lesson in LESSONS if lesson.key == keys[(found.place - 1) % len(keys)])
    words = _BASICS[(found.place - 1) % len(_BASICS)] if found.chapter == CHAPTERS[0] else rule
    words = _CHORD if found.chapter == CHAPTERS[1] else words
    return Panel("optional", tag("p", words, " ", _lesson_link(found.chapter, "journey-lesson"), id="tip"))


class BoardEnding(EndingCard):
    """It shows all the marks that the board has earned, in this game or an earlier one."""

    def __init__(self, app: App, found: Level, session: Session) -> None:
        self._app, self._level, self._ms = app, found, session.clock.read(0)
        self._progress = app.saves.reader(PROGRESS)
        self._to_play = app.derived(lambda: progress.board_to_play(self._progress(), app.saves.games))

    def _has_completed(self, numbers: range) -> bool:
        known = self._progress()
        return (
            progress.is_complete(known, numbers)
            and progress.cleared_last(known, numbers) == self._level.number
        )

    @property
    def is_record(self) -> bool:
        return self._has_completed(numbers_of(self._level.chapter))

    @property
    def _headline(self) -> Message:
        if self._has_completed(EVERY_BOARD):
            return msg("The Journey is complete!")
        if self.is_record:
            return msg("Chapter {number} complete!", number=CHAPTERS.index(self._level.chapter) + 1)
        return msg("Board {number} cleared", number=self._level.number)

    @property
    def _news(self) -> list[Message]:
        known, number = self._progress(), self._level.number
        if self._has_completed(EVERY_BOARD):
            endless = msg("For more boards like the last ten, play Relentless.")
            return [as_sentence(_marks_line(known, EVERY_BOARD)), endless]
        if not self.is_record:
            return []
        following = level(board_after(number, self._to_play())).chapter
        chapter = self._level.chapter
        onward = [labelled(msg("Next"), following.title)] * (following != chapter)
        return [labelled(chapter.title, _marks_line(known, numbers_of(chapter))), *onward]

    @property
    def _marks(self) -> list[tuple[Message, bool]]:
        par = msg("Under {time}", time=minutes_and_seconds(self._level.par_ms))
        earned = progress.marks_of(self._progress(), self._level.number)
        names = msg("Cleared"), msg("No slip or hint"), par
        return [(name, bool(earned & mark)) for name, mark in zip(names, MARKS, strict=True)]

    def celebrate(self) -> None:
        self._app.announce(
            self._headline if self.is_record else as_sentence(self._headline),
            labelled(msg("Time"), minutes_and_seconds(self._ms)),
            *(labelled(name, _earned_word(is_earned)) for name, is_earned in self._marks),
            *self._news,
        )
        self._app.emit(AskToPersist())

    def panel(self) -> Panel:
        outcome = tag(
            "div",
            tag("h2", self._headline, id="result"),
            tag("p", minutes_and_seconds(self._ms), id="result-time"),
            self.is_record and [tag("p", sentences(self._news), id="meaning"), confetti()],
            class_="outcome",
            data_tone="best" if self.is_record else "won",
            data_journey=True,
        )
        marks = [
            tag("li", tag("i", data_earned=is_earned, role="img", aria_label=_earned_word(is_earned)), name)
            for name, is_earned in self._marks
        ]
        following = board_after(self._level.number, self._to_play())
        is_next = following == self._level.number + 1
        name = board_name(following) if is_next else continue_label(following)
        onward = (
            (msg("Play Relentless"), sends("journey.play_relentless"))
            if self._has_completed(EVERY_BOARD)
            else (name, sends("journey.open", number=str(following)))
        )
        steps = tag(
            "div",
            button(*onward, class_="primary", id="journey-next"),
            button(msg("Again"), sends("scene.same_board"), "retry", id="retry"),
            button(msg("Review"), sends("review.show"), "review", id="review"),
            class_="next-steps",
        )
        return Panel("card", [outcome, tag("ul", marks, class_="marks", id="journey-marks"), steps])


def _earned_word(is_earned: bool) -> Message:
    return msg("earned") if is_earned else msg("not earned")
