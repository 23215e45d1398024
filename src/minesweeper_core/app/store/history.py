"""One row a finished game, in pages, so that adding a game rewrites only the last page."""

from collections.abc import Iterable
from typing import TypeAlias

from ...stats.totals import Category, Result
from ..engine.documents import Document, encode, identity, typed, whole
from ..engine.store import Store
from .ledger import category_key, parse_category

PREFIX = "history."
PAGE = 200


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


ParsedPages: TypeAlias = dict[str, tuple[str | None, list[Result]]]  # by key: a page's text, and its rows


def read_history(store: Store, parsed: ParsedPages | None = None) -> list[Result]:
    """Each game once, oldest first. Restored games lie on later pages, whatever their dates.

    Pages that have not changed since they were put into `parsed` are not parsed again.
    """
    found: dict[str, Result] = {}
    parsed = {} if parsed is None else parsed
    for key in _page_keys(store):
        if key not in parsed or parsed[key][0] != store.text(key):
            parsed[key] = store.text(key), store.read(key, parse_results) or []
        for result in parsed[key][1]:
            found.setdefault(result.identity, result)
    return sorted(found.values(), key=lambda result: result.when)


def _latest_time(page: Document) -> int:
    return whole(max((row[0] for row in typed(page["games"], list)), default=0))


def find_in_history(store: Store, game: str) -> Result | None:
    """A game's result, by its identity. For speed, only pages that mention it are parsed."""
    for key in _page_keys(store):
        if f'"{game}"' in (store.text(key) or ""):
            for result in store.read(key, parse_results) or ():
                if result.identity == game:
                    return result
    return None


def pages_with(store: Store, results: list[Result]) -> dict[str, str]:
    """The pages to store, by key, to append these results. No stored row moves or is removed."""
    key = (_page_keys(store) or [_page_key(0)])[-1]
    number, page = int(key.removeprefix(PREFIX)), store.read(key, parse_results) or []
    texts = {}
    if results and (room := PAGE - len(page)) > 0:
        texts[key] = store.text_with(key, results_document([*page, *results[:room]]))
        results = results[room:]
    for later_by, first in enumerate(range(0, len(results), PAGE), 1):
        texts[_page_key(number + later_by)] = encode(results_document(results[first : first + PAGE]))
    return texts


def drop_oldest_page(store: Store) -> int | None:
    """Returns the time of the last game that went. The ledger still counts them, and the last page stays."""
    pages = [(store.read(key, _latest_time) or 0, key) for key in _page_keys(store)[:-1]]
    if not pages:
        return None
    when, key = min(pages)
    return when if store.put(key, None) else None


def _page_keys(store: Store) -> list[str]:
    return [key for key in store.keys(PREFIX) if key.removeprefix(PREFIX).isdecimal()]


def _page_key(number: int) -> str:
    return f"{PREFIX}{number:06}"
