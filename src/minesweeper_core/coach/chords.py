"""Finds where a chord would have saved clicks."""

from typing import NamedTuple

from ..messages import nmsg
from ..rules.clues import Clues
from ..rules.game import Game
from ..rules.grid import mask_of, squares
from ..rules.moves import Action
from ..rules.record import Record
from ..work import Work
from .logic import LogicClassifier
from .remarks import Remark, remark

_MOVES_AHEAD = 8  # later clicks belong to another visit to that part of the board


class MissedChord(NamedTuple):
    """Before `record.moves[index]`, flagging `mines` and a chord on `number` would have opened `safe`."""

    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    number: int
    mines: int
    safe: int

    @property
    def clicks(self) -> int:
        return self.safe.bit_count() - self.mines.bit_count() - 1

    @property
    def remark(self) -> Remark:
        if self.mines:
            sentence = nmsg(
                "Flagging the ringed number’s mines, then a chord on it, would have saved {count} click.",
                "Flagging the ringed number’s mines, then a chord on it, would have saved {count} clicks.",
                self.clicks,
            )
        else:
            sentence = nmsg(
                "A chord on the ringed number would have saved {count} click.",
                "A chord on the ringed number would have saved {count} clicks.",
                self.clicks,
            )
        return remark(sentence, clue=1 << self.number, safe=self.safe, mine=self.mines)


def find_missed_chords(record: Record, kept: int | None = None) -> Work[tuple[MissedChord, ...]]:
    """No click is counted twice, and only mines that single numbers had proven are flagged.

    With `kept`, it plans as for another game: only those of the player's flags are in place, with the flags
    of the earlier chords that it has found.
    """
    if record.board is None:
        return ()
    game = Game(record.board)
    clicks = []  # the index of each move that opened one square, that square, and the masks before it
    for index, move in enumerate(record.moves):
        if game.over:
            break
        if move.action is Action.OPEN and game.opened and game.targets(move):
            clicks.append((index, move.square, game.opened, game.flags))
        game.play(move)
        yield None
    missed_chords = []
    grid, replaced, planted, mines, safe = game.grid, 0, 0, 0, 0
    for at, (index, square, opened, flags) in enumerate(clicks):
        yield None
        flags = flags if kept is None else flags & kept | planted
        soon = mask_of(click[1] for click in clicks[at : at + _MOVES_AHEAD]) & ~replaced
        if not soon >> square & 1:
            continue
        classifier = LogicClassifier(Clues.of(record.board, opened), mines, safe)
        mines, safe = classifier.mines, classifier.safe
        options = []
        for number in squares(grid.neighbours(square) & opened):
            around = grid.neighbours(number)
            if (
                0 < classifier.clues.numbers[number] == (around & mines).bit_count()
                and not around & flags & ~mines
            ):
                options.append(MissedChord(index, number, around & mines & ~flags, around & soon & ~mines))
        if options and (best := max(options, key=lambda option: option.clicks)).clicks > 0:
            missed_chords.append(best)
            replaced |= best.safe
            planted |= best.mines
    return tuple(missed_chords)
