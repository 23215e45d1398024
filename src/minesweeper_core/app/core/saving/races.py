"""The races against friends: for each slot, the run to beat and the player's first ending."""

from typing import NamedTuple

from ....rules.race import FULL, Run
from .checks import Document, typed, whole
from .store import Store

KEY = "races"


class Race(NamedTuple):
    slot: str  # its key
    rival: Run
    own: Run | None


def _parse_run(row: object) -> Run:
    ms, won, assisted, (first, *pace) = typed(row, list)
    return Run(
        whole(ms, 1),
        typed(won, bool),
        typed(assisted, bool),
        tuple(whole(each, 0, FULL) for each in (first, *pace)),
    )


def _run_row(run: Run) -> list[object]:
    return [run.ms, run.won, run.assisted, list(run.pace)]


def parse_races(document: Document) -> list[Race]:
    return [
        Race(typed(slot, str), _parse_run(rival), None if own is None else _parse_run(own))
        for slot, rival, own in typed(document["races"], list)
    ]


def with_races(document: Document, others: list[Race], older: bool = False) -> Document:
    """A slot keeps its stored ending. It takes the newer rival, as when two friends send the same daily."""
    ours = parse_races(document) if "races" in document else []
    endings = {each.slot: each.own for each in others + ours if each.own}
    rivals = {race.slot: race.rival for race in (others + ours if older else ours + others)}
    rows = [(slot, rivals[slot], endings.get(slot)) for slot in sorted(rivals)]
    return {"races": [[slot, _run_row(rival), own and _run_row(own)] for slot, rival, own in rows]}


def save_race(store: Store, race: Race) -> None:
    store.update(KEY, parse_races, lambda document: with_races(document, [race]))
