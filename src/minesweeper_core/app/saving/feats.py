"""Records beside the best times: the fastest wins without flags, and the most efficient win."""

from collections.abc import Iterable
from typing import NamedTuple

from ...stats.totals import BEST_TIMES, Category, Result
from ..core.saving.checks import Document, typed
from ..core.saving.store import Store
from .history import parse_results, results_document

KEY = "feats"
MOST_CATEGORIES = 20  # the standard sizes always stay


class Feats(NamedTuple):
    flagless: list[Result]
    efficient: list[Result]


def efficiency(result: Result) -> float:
    return result.bbbv_solved / result.clicks if result.clicks else 0


def parse_feats(document: Document) -> Feats:
    return Feats(*(parse_results(typed(document[name], dict)) for name in Feats._fields))


def read_feats(store: Store) -> Feats:
    """Within a category, the best comes first."""
    return store.read(KEY, parse_feats) or Feats([], [])


def with_feats(document: Document, other: Feats) -> Document:
    ours = parse_feats(document) if "flagless" in document else Feats([], [])
    fastest = sorted(_once(other.flagless, ours.flagless), key=lambda result: (result.ms, result.when))
    leanest = sorted(
        _once(other.efficient, ours.efficient), key=lambda result: (-efficiency(result), result.when)
    )
    return {
        "flagless": results_document(_leading(fastest, BEST_TIMES)),
        "efficient": results_document(_leading(leanest, 1)),
    }


def add_feats(store: Store, feats: Feats) -> None:
    store.update(KEY, parse_feats, lambda document: with_feats(document, feats))


def _once(*lists: list[Result]) -> Iterable[Result]:
    return {result.identity: result for results in lists for result in results if result.is_timed}.values()


def _leading(ranked: list[Result], count: int) -> list[Result]:
    groups: dict[Category, list[Result]] = {}
    for result in ranked:
        if len(group := groups.setdefault(result.category, [])) < count:
            group.append(result)

    def worth(category: Category) -> tuple[bool, int, Category]:
        return category.size.difficulty != "custom", max(each.when for each in groups[category]), category

    return [
        result for category in sorted(groups, key=worth)[-MOST_CATEGORIES:] for result in groups[category]
    ]
