"""The races against friends: for each slot, the run to beat and the player's first ending."""

from typing import NamedTuple

from ....rules.race import FULL, Run
from .checks import Document, typed, whole
from .store import Store

KEY = "races"
MOST_RACES = 60


class Race(NamedTuple):
    slot: str  # its key
    rival: Run
    own: Run | None


def _parse_run(row: object) -> Run:
    ms, won, helped, (first, *pace) = typed(row, list)
    return Run(
        whole(ms, 1),
        typed(won, bool),
        typed(helped, bool),
        tuple(whole(each, 0, FULL) for each in (first, *pace)),
    )


def _run_row(run: Run) -> list[object]:
    return [run.ms, run.won, run.helped, list(run.pace)]


def parse_races(document: Document) -> list[Race]:
    """Oldest first."""
    return [
        Race(typed(slot, str), _parse_run(rival), None if own is None else _parse_run(own))
        for slot, rival, own in typed(document["races"], list)
    ]


def with_races(document: Document, others: list[Race], older: bool = False) -> Document:
    """A slot keeps its first ending. It takes the newer rival, as when two friends send the same daily."""
    races = parse_races(document) if "races" in document else []
    if older:
        ended = [each.slot for each in races if each.own]
        races, others = [each for each in others if each.slot not in ended], races
    for other in others:
        owns = [each.own for each in races if each.slot == other.slot and each.own]
        races = [each for each in races if each.slot != other.slot]
        races.append(other._replace(own=owns[0]) if owns else other)
    return {
        "races": [[slot, _run_row(rival), own and _run_row(own)] for slot, rival, own in races[-MOST_RACES:]]
    }


def save_race(store: Store, race: Race) -> None:
    store.update(KEY, parse_races, lambda document: with_races(document, [race]))
