"""What the coach is showing on the game in play: a hint, the odds, or why the game was lost."""

from typing import TYPE_CHECKING

from ..rules.game import Game

if TYPE_CHECKING:
    from ..coach.remarks import Remark


class Advice:
    def __init__(self) -> None:
        self.hint: Remark | None = None
        self.to_come: list[Remark] = []
        self.outdated = False  # still shown, but the next press asks afresh
        self.shows_odds = False
        self.odds: dict[int, str] = {}
        self.odds_exact = True
        self.loss: Remark | None = None

    def dismiss_hint(self) -> None:
        self.hint, self.to_come, self.outdated = None, [], False

    def follow(self, game: Game, square: int) -> None:
        """After a move. An answer of several squares stays until the player has dealt with them all."""
        hint = self.hint
        self.dismiss_hint()
        if hint and not game.over and hint.marks.get(square) in ("safe", "mine"):
            done = {"safe": game.opened, "mine": game.flags}
            marks = {each: mark for each, mark in hint.marks.items() if not done.get(mark, 0) >> each & 1}
            # Its sentence ends on the ticks, if it has any, and would be untrue without them.
            if ("safe" if "safe" in hint.marks.values() else "mine") in marks.values():
                self.hint, self.outdated = hint._replace(marks=marks), True
