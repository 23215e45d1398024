"""Records beside the best times: the fastest wins without flags, and the most efficient win."""

from collections.abc import Iterable
from typing import NamedTuple

from ...stats.totals import BEST_TIMES, Category, Result
from ..engine.documents import Document, typed
from .document_type import DocumentType
from .history import parse_results, results_document


class ExtraRecords(NamedTuple):
    flagless: list[Result]
    efficient: list[Result]


def efficiency(result: Result) -> float:
    return result.bbbv_solved / result.clicks if result.clicks else 0


def _parse(document: Document) -> ExtraRecords:
    return ExtraRecords(*(parse_results(typed(document[name], dict)) for name in ExtraRecords._fields))


def _with_records(document: Document, other: ExtraRecords) -> Document:
    ours = _parse(document) if "flagless" in document else ExtraRecords([], [])
    fastest = sorted(
        _distinct_timed(other.flagless, ours.flagless), key=lambda result: (result.ms, result.when)
    )
    leanest = sorted(
        _distinct_timed(other.efficient, ours.efficient),
        key=lambda result: (-efficiency(result), result.when),
    )
    return {
        "flagless": results_document(_best_per_category(fastest, BEST_TIMES)),
        "efficient": results_document(_best_per_category(leanest, 1)),
    }


def _distinct_timed(*lists: list[Result]) -> Iterable[Result]:
    return {result.identity: result for results in lists for result in results if result.is_timed}.values()


def _best_per_category(ranked: list[Result], count: int) -> list[Result]:
    groups: dict[Category, list[Result]] = {}
    for result in ranked:
        if len(group := groups.setdefault(result.category, [])) < count:
            group.append(result)
    return [result for category in sorted(groups) for result in groups[category]]


# Within a category, the best comes first.
EXTRA_RECORDS = DocumentType("feats", _parse, lambda: ExtraRecords([], []), _with_records)
