"""One row a finished game, in pages, so that adding a game rewrites only the last page."""

from collections.abc import Iterable

from ...stats.totals import Category, Result
from .checks import Document, identity, typed, whole
from .records import category_key, parse_category
from .store import Store

PREFIX = "history."
PAGE = 200
MOST_GAMES = 10_000  # older rows go; the ledger still counts them


def results_document(results: Iterable[Result]) -> Document:
    """A row names its category by its place in a list, which makes the history a third smaller."""
    places: dict[Category, int] = {}
    rows = [
        [when, game, places.setdefault(category, len(places)), int(won), *figures]
        for when, game, category, won, *figures in results
    ]
    return {"categories": list(map(category_key, places)), "games": rows}


def parse_results(document: Document) -> list[Result]:
    categories = list(map(parse_category, typed(document["categories"], list)))
    return [
        Result(
            whole(when),
            identity(game),
            categories[whole(place)],
            bool(whole(won, most=1)),
            *map(whole, figures),
        )
        for when, game, place, won, *figures in typed(document["games"], list)
    ]


def read_history(store: Store) -> list[Result]:
    return [result for key in store.keys(PREFIX) for result in store.read(key, parse_results) or ()]


def add_to_history(store: Store, result: Result) -> bool:
    """False if another tab has just added this game."""
    keys = store.keys(PREFIX) or [_page_key(0)]
    key = keys[-1]
    page = store.read(key, parse_results) or []
    if any(earlier.identity == result.identity for earlier in page):
        return False
    if len(page) >= PAGE:
        key, page = _page_key(int(key.removeprefix(PREFIX)) + 1), []
        for old in keys[: -(MOST_GAMES // PAGE)]:
            store.remove(old)
    store.write(key, results_document([*page, result]))
    return True


def merge_into_history(store: Store, results: Iterable[Result]) -> int:
    """Returns how many of the games are new here."""
    ours = read_history(store)
    known = {result.identity for result in ours}
    new = {result.identity: result for result in results if result.identity not in known}
    merged = sorted([*ours, *new.values()], key=lambda result: result.when)[-max(MOST_GAMES, len(ours)) :]
    added = sum(result.identity in new for result in merged)
    if added:
        stale = set(store.keys(PREFIX))
        for number, first in enumerate(range(0, len(merged), PAGE)):
            store.write(_page_key(number), results_document(merged[first : first + PAGE]))
            stale.discard(_page_key(number))
        for key in stale:
            store.remove(key)
    return added


def _page_key(number: int) -> str:
    return f"{PREFIX}{number:06}"
