"""The modes of the plain game: classic, no-guess, and a shared board from a link, a file or a review."""

from typing import TYPE_CHECKING

from ...formats import share
from ...generator.chance import Chance
from ...messages import msg
from ...rules.board import Board
from ...rules.game import Status
from ...rules.position import Position
from ...work import Work
from ..engine.host import Clock
from ..engine.session import Session
from ..engine.slots import Slot, practice_slot
from ..shell import speech
from ..shell.features import Mode
from ..shell.html import Content, tag
from ..shell.registry import command
from ..shell.words import labelled, size_name

if TYPE_CHECKING:
    from ...formats.reading import Reading


class Classic(Mode):
    about = msg("Mines lie at random, so a board may need a guess.")


class NoGuess(Mode):
    about = msg("Logic alone clears every board, wherever you start.")

    def picker_status(self, slot: Slot) -> Content:
        if self._app.settings.logic != "relentless":
            return None
        from ...generator.relentless import nearest_size

        return nearest_size(slot.size) != slot.size and tag("small", msg("Needs another logic"))

    def deal(self, session: Session, square: int | None) -> Work[None]:
        """Without a square it only refuses a hopeless size."""
        from ...generator import no_guess
        from ...generator.grades import Grade

        size, wanted = session.slot.size, self._app.settings.logic
        logic = None if wanted == "any" else Grade(wanted)
        no_guess.check_request(size, logic)
        if square is not None:
            found = yield from no_guess.searching(size, square, Chance(self._host.seed()), logic)
            session.game.board, session.grade = found.board, found.grade.value


class Shared(Mode):
    def open_link(self, fragment: str) -> None:
        board = share.decode(fragment)
        self._go_to(board)
        self._play.open_link(board, fragment)

    def open_reading(self, reading: "Reading", source: bytes, name: str) -> bool:
        from ...formats import files
        from ...formats.reading import LINK

        record = None if isinstance(reading.content, Position) else files.imported(reading).record
        if not (record and record.board) or record.moves:
            return False
        self._go_to(record.board)
        self._play.open_board(record.board, again=True)
        if reading.format != LINK:
            self._app.run("game.show_note", note=reading.summary)
        return True

    def _go_to(self, board: Board) -> None:
        self._app.scenes.return_to_game()
        self._app.announce(labelled(msg("Shared board"), size_name(board.size)))

    @command
    def play_on(self) -> None:
        """Play a replay's board from the position on show, or from its start if that is no game in play."""
        app, play = self._app, self._play
        shareable = app.scenes.top.shareable()
        if shareable.record is None or shareable.board is None:
            return
        game = shareable.record.replay(shareable.moves_made)
        if game.status is Status.PLAYING:
            session = play.fresh(practice_slot(shareable.board, "branch"), game)
            session.clock, session.assisted = Clock(game.moves[-1].ms), True
            play.start(session)
        else:
            play.open_board(shareable.board, again=True, slot=practice_slot(shareable.board))
        app.scenes.return_to_game()
        app.announce(speech.STATUS_NAMES["playing"])
