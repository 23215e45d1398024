"""Plays a board that the game did not deal: from a link, a file or a review."""

from ...messages import msg
from ...rules.board import Board
from ...rules.game import Status
from ..model.clock import Clock
from ..model.session import opened_at_start
from ..model.shared_boards import slot_of
from ..shell.effects import KeepFragment
from ..view import speech
from ..view.names import labelled, size_name
from .feature import Feature


class Boards(Feature):
    def follow_link(self, fragment: str) -> None:
        if fragment.lstrip("#").lower().startswith("board"):
            from ...formats.share import decode

            self.play(decode(fragment), again=False)
            self._shell.emit(KeepFragment(fragment))

    def play(self, board: Board, *, again: bool = True) -> None:
        """A game on it that is in progress resumes. A finished one is played `again`, or else shown."""
        shell, table, slot = self._shell, self._play.table, slot_of(board)
        shell.announce(labelled(msg("Shared board"), size_name(board.size)))
        saved = shell.saves.games.read(shell.saves.games.key_of(slot))
        if saved and saved.game.board == board and not (again and saved.game.over):
            table.resume_slot(slot)
        else:
            table.start(table.fresh(slot, opened_at_start(board)))
        shell.scenes.return_to_bottom()
        self._play.find_grade()

    def play_on(self) -> None:
        """From the position on show, or from the start where the game has not begun or is over."""
        shell, table = self._shell, self._play.table
        subject = shell.scenes.top.subject()
        if subject.record is None or subject.board is None:
            return
        game = subject.record.replay(subject.position)
        if game.status is not Status.PLAYING:
            self.play(subject.board)
            return
        session = table.fresh(slot_of(subject.board, "branch"), game)
        session.clock, session.assisted = Clock(game.moves[-1].ms), True
        table.start(session)
        shell.scenes.return_to_bottom()
        shell.announce(speech.STATUS_NAMES["playing"])
