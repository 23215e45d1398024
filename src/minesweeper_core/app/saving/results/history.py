"""One row a finished game, in pages, so that adding a game rewrites only the last page."""

from collections.abc import Iterable

from ....stats.totals import Category, Result
from ...core.saving.checks import Document, encode, identity, typed, whole
from ...core.saving.store import Store
from .ledger import category_key, parse_category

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
    """Each game once, oldest first. Restored games lie on later pages, whatever their dates."""
    found: dict[str, Result] = {}
    for key in _page_keys(store):
        for result in store.read(key, parse_results) or ():
            found.setdefault(result.identity, result)
    return sorted(found.values(), key=lambda result: result.when)


def read_since(store: Store, when: float) -> list[Result]:
    """The last pages, back to the first that has no game as late as this."""
    found: list[Result] = []
    for key in reversed(_page_keys(store)):
        page = store.read(key, parse_results) or []
        if not any(result.when >= when for result in page):
            break
        found += page
    return found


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


def trim_history(store: Store) -> None:
    """Once there are too many games, remove the pages that hold none of the latest."""
    keys = _page_keys(store)
    if len(keys) > MOST_GAMES // PAGE + 1:
        times = {key: [each.when for each in store.read(key, parse_results) or ()] for key in keys}
        oldest_kept = min(sorted(when for page in times.values() for when in page)[-MOST_GAMES:], default=0)
        for key in keys[:-1]:
            if max(times[key], default=0) < oldest_kept:
                store.put(key, None)


def _page_keys(store: Store) -> list[str]:
    return [key for key in store.keys(PREFIX) if key.removeprefix(PREFIX).isdecimal()]


def _page_key(number: int) -> str:
    return f"{PREFIX}{number:06}"
