"""The Journey as a mode: it opens the boards, plays only proven moves, and awards the marks."""

from typing import TYPE_CHECKING, Any

from ...coach.journey import Level, level
from ...messages import InputError, Message, msg, nmsg
from ...rules.game import Status
from ...rules.moves import Move
from ...rules.sizes import JOURNEY_BOARDS
from ...work import finish
from ..engine.address import typed_number
from ..engine.frame import Draft
from ..engine.names import MODE_NAMES, board_name, minutes_and_seconds
from ..engine.session import Session, opened_at_start
from ..engine.slots import JOURNEY, Slot
from ..shell.features import Mode
from ..shell.html import Content, dotted, joined
from ..shell.registry import command
from ..shell.views import EndingCard, Offer, Panel
from ..shell.words import labelled
from ..store.document_type import DocumentType
from . import progress, views
from .progress import LESSONS_DONE, PROGRESS, Progress, Standing

if TYPE_CHECKING:
    from ...coach.remarks import Remark


def _slot_of(number: int) -> Slot:
    return Slot(JOURNEY, level(number).board.size, str(number))


def _level_of(session: Session) -> Level:
    return level(int(session.slot.tag))


class Journey(Mode):
    @property
    def _progress(self) -> Progress:
        return self._app.saves.read(PROGRESS)

    @property
    def _board_to_play(self) -> int:
        return progress.board_to_play(self._progress, self._games)

    def documents(self) -> list[DocumentType[Any]]:
        return [PROGRESS, LESSONS_DONE]

    # The ways in

    def reopen(self, part: str) -> None:
        asked = self._app.address.level
        try:
            slot = _slot_of((typed_number(asked) or 0) if asked else self._board_to_play)
        except InputError as error:
            self._app.notify(error.message)
            slot = _slot_of(self._board_to_play)
        self._play.open(slot)

    @command
    def go_on(self) -> None:
        self.open(str(self._board_to_play))

    @command
    def open(self, number: str) -> None:
        """Play a board. A chapter's first comes with the lessons that are not done yet."""
        self.play(number)
        found, done = level(int(number)), self._app.saves.read(LESSONS_DONE)
        is_new = self._play.session.is_untouched and not progress.marks_of(self._progress, found.number)
        if (
            is_new
            and found.place == 1
            and (keys := [key for key in found.chapter.lessons if key not in done])
        ):
            self.learn(keys[0])

    @command
    def play(self, number: str) -> None:
        app, found = self._app, level(int(number))
        self._end_welcome()
        app.scenes.return_to_game()
        self._play.open_board(found.board, again=True, slot=_slot_of(found.number))
        app.announce(labelled(board_name(found.number), found.chapter.title))
        app.focus_board()

    @command
    def learn(self, key: str) -> None:
        from .lesson import LessonScene

        self._end_welcome()
        self._app.scenes.push(LessonScene(self._app, key))

    def _end_welcome(self) -> None:
        if self._app.settings.offer_lesson:
            self._app.preferences.change(offer_lesson=False)

    @command
    def play_relentless(self) -> None:
        self._app.preferences.change(logic="relentless")
        self._app.run("picker.choose", slot=views.AFTER_THE_END.key)

    # A board in play

    def resume(self, slot: Slot) -> Session | None:
        board, saved = level(int(slot.tag)).board, self._games.load(slot)
        if saved and saved.game.board == board:
            return saved
        return self._play.fresh(_slot_of(int(slot.tag)), opened_at_start(board))

    def _board_after(self, session: Session) -> int:
        return views.board_after(_level_of(session).number, self._board_to_play)

    def face_label(self, session: Session) -> Message | None:
        return views.continue_label(self._board_after(session)) if session.game.over else msg("Start again")

    def new_game(self) -> None:
        """The same board again, or the next once it is cleared."""
        session = self._play.session
        if session.game.over:
            self.open(str(self._board_after(session)))
        else:
            self._play.repeat(session.slot)
            self._play.has_just_switched = True

    def refuse(self, session: Session, move: Move) -> "tuple[Remark, ...]":
        from ...coach.objections import objection_to

        if reason := finish(objection_to(session.game, move)):
            session.slips += 1
            self._play.save()
        return reason

    def explain_idle_move(self, session: Session, square: int) -> Message | None:
        game = session.game
        number, flags = (
            game[game.grid.position(square)],
            (game.grid.neighbours(square) & game.flags).bit_count(),
        )
        if number is not None and flags <= number:
            return None
        how = (
            msg("Hold a flag to remove it.")
            if self._app.controls.touch
            else msg("Right-click a flag to remove it.")
        )
        return how if number is None else joined([msg("That number touches too many flags."), how])

    def on_help(self, session: Session) -> None:
        if not session.hinted:
            session.hinted = True
            self._play.save()

    def begin(self, session: Session) -> None:
        self._end_welcome()
        self._note(session, 0)

    def finish(self, session: Session) -> None:
        if session.game.status is Status.WON:
            is_flawless = not (session.slips or session.hinted)
            is_quick = session.clock.read(0) < _level_of(session).par_ms
            self._note(
                session, progress.CLEARED | progress.FLAWLESS * is_flawless | progress.UNDER_PAR * is_quick
            )

    def _note(self, session: Session, marks: int) -> None:
        known, number = self._progress, _level_of(session).number
        if marks & ~(earned := progress.marks_of(known, number)) or not earned:
            # Later than all others, even if the device's clock has gone back.
            when = max([self._host.unix_time(), *(each.when + 1 for each in known.values())])
            self._app.saves.add(PROGRESS, {number: Standing(marks, when)})

    # On the screen

    def titles(self, session: Session) -> tuple[Message, Message | str] | None:
        found = _level_of(session)
        place = msg("{done} of {total}", done=found.number, total=JOURNEY_BOARDS)
        return found.chapter.title, dotted(MODE_NAMES[JOURNEY], place)

    def overlay(self, session: Session) -> Draft | None:
        found = _level_of(session)
        line = dotted(
            board_name(found.number),
            msg("Par {time}", time=minutes_and_seconds(found.par_ms)),
            nmsg("{count} slip", "{count} slips", session.slips) if session.slips else None,
            msg("With help") if session.hinted else None,
        )
        return {
            ("overlay", "markup"): '<p id="journey"></p>',
            ("journey", "data-level"): found.number,
            ("journey", "text"): line,
        }

    def panel(self, session: Session) -> Panel | None:
        return views.reminder(_level_of(session))

    def ending(self, session: Session) -> EndingCard | None:
        return views.BoardEnding(self._app, _level_of(session), session)

    def offer(self) -> Offer | None:
        known = self._progress
        if not known or progress.is_complete(known, progress.EVERY_BOARD):
            return None
        return Offer(views.continue_button(self._board_to_play, known, "offer-journey"))

    def picker_tab(self) -> Content:
        session = self._play.session
        is_on_show = session.slot.mode == JOURNEY and not session.game.over
        return views.picker_tab(
            self._progress, _level_of(session).number if is_on_show else self._board_to_play
        )
