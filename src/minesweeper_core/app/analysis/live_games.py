"""Studying the position of an unfinished game is help on that game, however the position arrived."""

from typing import NamedTuple

from ...rules.board import Board
from ...rules.grid import mask_of
from ...rules.position import Position
from ...rules.sizes import DIFFICULTIES
from ...work import finish
from ..shell.app import App

# How many matching numbers identify a game. A game that shows fewer is identified by all of them.
_ENOUGH_IN_PLACE = 6
_ENOUGH_ANYWHERE = 16
_NUMBERS_PER_SLIP = 8


class _Candidate(NamedTuple):
    board: Board
    enough: int  # numbers in place
    by_number: list[int]  # a mask of the safe squares that show each


def _candidate(board: Board, numbers_shown: int = 0) -> _Candidate:
    by_number: list[list[int]] = [[] for _ in range(9)]
    for square, number in enumerate(board.numbers):
        by_number[number].append(square)
    masks = [mask_of(each) & board.safe for each in by_number]
    return _Candidate(board, min(numbers_shown or _ENOUGH_IN_PLACE, _ENOUGH_IN_PLACE), masks)


class LiveGameMatcher:
    def __init__(self, app: App) -> None:
        self._app = app
        self._games: list[_Candidate] | None = None  # read when first needed
        self._dailies: dict[tuple[str, str], _Candidate] = {}  # by date and difficulty

    def forget(self) -> None:
        self._games = None

    def mark_helped(self, position: Position) -> bool:
        """Call it before showing the analysis. True if a game has just lost its chance of a best time."""
        # A phone shows a wide board with its columns as rows, and so does its screenshot.
        return self._mark_matches(position) | self._mark_matches(position.turned())

    def _mark_matches(self, position: Position) -> bool:
        saves = self._app.saves
        shown = {square: int(each) for square, each in enumerate(position.picture) if each.isdigit()}
        if not shown:
            return False
        if self._games is None:
            self._games = [_candidate(*each) for each in saves.unfinished_layouts()]
        is_news = False
        for each in (*self._games, *self._todays_daily(position)):
            fits = _fits_in_place(position, shown, each) or _fits_anywhere(position.width, shown, each)
            if fits and not saves.is_helped(each.board):
                saves.mark_helped(each.board)
                is_news = True
        return is_news

    def _todays_daily(self, position: Position) -> list[_Candidate]:
        """Today's daily of this size, since a friend's link may show it before the player has opened it."""
        from ...generator.daily import daily_board

        today, sides = self._app.host.today(), (position.width, position.height)
        keys = [(today, name) for name, size in DIFFICULTIES.items() if size[:2] == sides]
        for key in keys - self._dailies.keys():
            self._dailies[key] = _candidate(finish(daily_board(*key)).board)
        return [self._dailies[key] for key in keys]


def _fits_in_place(position: Position, shown: dict[int, int], candidate: _Candidate) -> bool:
    """Whether the numbers match the board's, square for square, allowing for a few typing slips."""
    if (position.width, position.height) != candidate.board.size[:2]:
        return False
    right = [number for square, number in shown.items() if candidate.by_number[number] >> square & 1]
    numbers = len(right) - right.count(0)
    return numbers >= candidate.enough and len(shown) - len(right) <= numbers // _NUMBERS_PER_SLIP


def _fits_anywhere(width: int, shown: dict[int, int], candidate: _Candidate) -> bool:
    """Whether the numbers match the board at any offset, as when a part was cut out or padded."""
    if sum(map(bool, shown.values())) < _ENOUGH_ANYWHERE:
        return False
    board = candidate.board
    top, left = divmod(min(shown), width)
    places = board.safe  # where the first of them could lie
    for square, number in shown.items():
        row, column = divmod(square, width)
        offset = (row - top) * board.width + column - left
        places &= candidate.by_number[number] >> offset if offset >= 0 else 0
        if not places:
            return False
    return True
