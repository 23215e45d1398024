"""What `Play` reports, and the effects that each report has on any page."""

from typing import NamedTuple, TypeAlias

from ...messages import InputError
from ...rules.game import Status
from ...rules.grid import squares
from ...rules.moves import Action
from . import effects
from .session import Session
from .settings import Settings

_HOLD_BUZZ_MS = 20


class Switched(NamedTuple):
    """Another game is in play, or another tab's copy of the same."""

    to_other_slot: bool


class LinkOpened(NamedTuple):
    fragment: str


class Dealt(NamedTuple):
    square: int | None  # None where the board was dealt ahead


class Refused(NamedTuple):
    error: InputError


class LongPressed(NamedTuple):
    """A finger has been held long enough, and its move comes next."""


class Started(NamedTuple):
    """The player's first opening has started the clock."""


class Moved(NamedTuple):
    action: Action
    square: int
    opened_before: int
    changed: bool


class Ignored(NamedTuple):
    """A press asked for no move that could be made."""


class Ended(NamedTuple):
    square: int  # where the last move was made


class Paused(NamedTuple):
    paused: bool


Outcome: TypeAlias = (
    Switched | LinkOpened | Dealt | Refused | LongPressed | Started | Moved | Ended | Paused | Ignored
)


def effects_of(outcome: Outcome, session: Session, settings: Settings) -> list[effects.Effect]:
    game = session.game
    if isinstance(outcome, Switched) and outcome.to_other_slot:
        return [effects.ForgetAddress()]
    if isinstance(outcome, LinkOpened):
        return [effects.KeepFragment(outcome.fragment)]
    if isinstance(outcome, LongPressed) and settings.vibration:
        return [effects.Vibrate(_HOLD_BUZZ_MS)]
    if isinstance(outcome, Started):
        return [effects.TellParentPage("minesweeper-start", {"difficulty": game.size.difficulty})]
    if isinstance(outcome, Moved) and not game.over and game.opened != outcome.opened_before:
        return [effects.Animate("open", outcome.square)]
    if isinstance(outcome, Moved) and outcome.action is Action.FLAG and outcome.changed:
        return [effects.Animate("plant", outcome.square)]
    if isinstance(outcome, Ended):
        won = game.status is Status.WON
        square = outcome.square if won else next(squares(game.exploded))
        detail = {"won": won, "seconds": session.clock.read(0) / 1000, "difficulty": game.size.difficulty}
        return [
            effects.ScrollIntoView((square,)),
            effects.Animate("win" if won else "lose", square),
            effects.TellParentPage("minesweeper-end", detail),
        ]
    return []
