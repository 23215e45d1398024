"""Studying the position of an unfinished game is help on that game, however the position arrived."""

from ....rules.clues import Clues
from ....rules.position import Position
from ...model.session import Session
from ...saving.games import SavedGames
from ...shell.shell import Shell

# So many numbers in the right places are no accident. Fewer count only if they are all that the game shows.
_ENOUGH_NUMBERS = 6


class Lookalikes:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._games: dict[tuple[int, int], list[Session]] = {}  # by size, read when first needed

    def forget(self) -> None:
        self._games.clear()

    def mark_helped(self, position: Position) -> bool:
        """Call it before showing the analysis. True if a game has just lost its chance of a best time."""
        size, clues = (position.width, position.height), position.clues
        if size not in self._games:
            self._games[size] = self._unfinished(size)
        is_news = False
        for session in self._games[size]:
            if session.game.board and not session.assisted and _fits(clues, session):
                self._shell.saves.mark_helped(session.game.board)
                session.assisted = True
                is_news |= session.ranked
        return is_news

    def _unfinished(self, size: tuple[int, int]) -> list[Session]:
        saves = self._shell.saves
        shelves = [saves.games, SavedGames(saves.store)] if self._shell.address.embed else [saves.games]
        keys = [
            each.key for shelf in shelves for each in shelf.everything() if each.summary.slot.size[:2] == size
        ]
        return [session for key in keys if (session := saves.games.read(key)) and not session.game.over]


def _fits(clues: Clues, session: Session) -> bool:
    board = session.game.board
    if board is None or clues.opened & board.mines or Clues.of(board, clues.opened).numbers != clues.numbers:
        return False
    shown = (session.game.opened & ~board.blanks).bit_count()
    return (clues.opened & ~board.blanks).bit_count() >= min(shown or _ENOUGH_NUMBERS, _ENOUGH_NUMBERS)
