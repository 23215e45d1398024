"""Plays a board that the game did not deal: from a link, a file or a review."""

from ...messages import msg
from ...rules.board import Board
from ...rules.game import Status
from ..core.model.clock import Clock
from ..core.model.shared_boards import slot_of
from ..core.names import race_goal, race_outcome
from ..core.race import Racing
from ..modes.daily import days
from ..shell.commands import command
from ..view import speech
from ..view.names import labelled, size_name
from .feature import Feature


class Boards(Feature):
    @command
    def follow_link(self, fragment: str) -> None:
        """Open the board, challenge, position or diagram in a URL's fragment."""
        key = fragment.lstrip("#").lower()
        if key.startswith(("position", "diagram")):
            from .positions import Positions

            Positions(self._shell, self._scene).follow_link(fragment)
        elif key.startswith("board"):
            from ...formats.share import decode

            board = decode(fragment)
            self._go_to(board)
            self._scene.play.open_link(board, fragment)
        elif key.startswith("challenge"):
            self._follow_challenge(fragment)

    def _follow_challenge(self, fragment: str) -> None:
        from ...formats.challenge import decode

        shell, challenge = self._shell, decode(fragment)
        racing, rival = Racing(shell.host, shell.saves.games), challenge.rival
        shell.scenes.return_to_game()
        if challenge.board:
            self._scene.play.open_link(
                challenge.board, fragment, racing.accept(challenge.board, challenge.runs)
            )
        else:
            slot = days.numbered_slot(shell, challenge.daily, challenge.size)
            own = days.ended_attempt_at(shell, slot)
            is_own_link = own and rival and max(own.ms, 1) == rival.ms
            if rival and slot.tag == days.date_of_number(challenge.daily) and not is_own_link:
                racing.join(slot, rival)
            self._current.resume(slot)
        if race := racing.race_of(self._current.session.slot):
            shell.announce(race_outcome(race.own, race.rival) if race.own else race_goal(race.rival))

    def play(self, board: Board) -> None:
        self._go_to(board)
        self._current.open_board(board, again=True)

    def _go_to(self, board: Board) -> None:
        self._shell.scenes.return_to_game()
        self._shell.announce(labelled(msg("Shared board"), size_name(board.size)))

    @command
    def play_on(self) -> None:
        """Play a replay's board from the position on show, or from its start if that is no game in play."""
        shell, current = self._shell, self._current
        shareable = shell.scenes.top.shareable()
        if shareable.record is None or shareable.board is None:
            return
        game = shareable.record.replay(shareable.moves_made)
        if game.status is not Status.PLAYING:
            self.play(shareable.board)
            return
        session = current.fresh(slot_of(shareable.board, "branch"), game)
        session.clock, session.assisted = Clock(game.moves[-1].ms), True
        current.start(session)
        shell.scenes.return_to_game()
        shell.announce(speech.STATUS_NAMES["playing"])
