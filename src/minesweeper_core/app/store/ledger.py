"""The ledger of totals and best times. It stays small, so start-up does not slow as games add up."""

from typing import NamedTuple

from ...stats.totals import BEST_TIMES, Best, Category, Ledger, Tally
from ..engine.documents import Document, identity, typed, whole
from ..engine.slots import parse_size, size_key
from ..engine.store import Store

KEY = "records"
_ASSISTED = "assisted"


class StoredLedger(NamedTuple):
    device: str  # names this storage's own tallies; empty until its first game
    ledger: Ledger
    counted: list[str]  # games in these totals that are still pending, and must not count twice


def category_key(category: Category) -> str:
    return "/".join([category.mode, size_key(category.size), *[_ASSISTED] * category.assisted])


def parse_category(key: object) -> Category:
    """The mode may be one that this version does not know."""
    mode, size, *assisted = typed(key, str).split("/")
    if assisted not in ([], [_ASSISTED]) or not (mode[:1].isalpha() and mode.replace("-", "").isalnum()):
        raise ValueError(f"no category is called {key}")
    return Category(mode, parse_size(size), bool(assisted))


def ledger_document(ledger: Ledger) -> Document:
    return {
        "tallies": {category_key(category): tallies for category, tallies in ledger.tallies.items()},
        "best": {category_key(category): times for category, times in ledger.best.items()},
    }


def parse_ledger(document: Document) -> Ledger:
    ledger = Ledger()
    for key, tallies in typed(document["tallies"], dict).items():
        ledger.tallies[parse_category(key)] = {
            identity(device): _parse_tally(tally) for device, tally in typed(tallies, dict).items()
        }
    for key, times in typed(document["best"], dict).items():
        best = {Best(whole(ms), whole(when), identity(game)) for ms, when, game in typed(times, list)}
        ledger.best[parse_category(key)] = sorted(best)[:BEST_TIMES]
    return ledger


def read_ledger(store: Store) -> StoredLedger:
    return store.read(KEY, _parse_stored) or StoredLedger("", Ledger(), [])


def ledger_text(store: Store, stored: StoredLedger) -> str:
    fields = {"device": stored.device, **ledger_document(stored.ledger), "counted": stored.counted}
    return store.text_with(KEY, fields)


def _parse_tally(numbers: object) -> Tally:
    games, wins, streak, best_streak, last_played = map(whole, typed(numbers, list))
    if not streak <= best_streak <= wins <= games:
        raise ValueError("the tally does not add up")
    return Tally(games, wins, streak, best_streak, last_played)


def _parse_stored(document: Document) -> StoredLedger:
    device = typed(document["device"], str) and identity(document["device"])
    return StoredLedger(
        device, parse_ledger(document), list(map(identity, typed(document.get("counted", []), list)))
    )
