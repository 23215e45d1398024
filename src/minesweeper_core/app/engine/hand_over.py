"""Passes the game in play from one interpreter to another, with all that the storage does not hold."""

from collections.abc import Mapping
from typing import Any

from .controls import Controls
from .documents import decode
from .game_document import parse_session
from .games import SavedGames
from .host import Clock
from .play import Play
from .session import Phase
from .slots import Slot


def hand_over(play: Play, controls: Controls, games: SavedGames, now: float) -> dict[str, Any]:
    play.on_storage_changed()
    session = play.session
    return {
        "unstored": games.unstored_texts(),
        "slot": session.slot.key,
        "link": play.link,
        "identity": session.identity,
        "ms": session.clock.read(now),
        "running_since": now if session.clock.running else None,
        "has_just_switched": play.has_just_switched,
        "controls": [controls.cursor, controls.flagging, controls.touch, controls.last_press],
    }


def store_handed_over(games: SavedGames, state: Mapping[str, Any]) -> None:
    """Save the games that the storage could not take at the time. Call it before `take_over`."""
    for text in state["unstored"]:
        games.save(parse_session(decode(text)), 0)


def take_over(play: Play, controls: Controls, state: Mapping[str, Any]) -> None:
    """Open the game that was handed over. Its clock has run on meanwhile."""
    play.link = state["link"]
    play.open(Slot.parse(state["slot"]))
    session = play.session
    controls.cursor, controls.flagging, controls.touch, controls.last_press = state["controls"]
    session.flagging, play.has_just_switched = controls.flagging, state["has_just_switched"]
    if session.identity == state["identity"] and session.phase is Phase.RUNNING:
        session.clock = Clock(max(state["ms"], session.clock.read(0)))
        if state["running_since"] is not None:
            session.clock.run(state["running_since"], True)
