"""The one way to commit a finished game, and the one way to read what has been committed.

A result is first stored as pending, in a single write. Settling copies it to the ledger, the dailies and the
history, and then removes it. Each step can be repeated, and readers add the results that are still pending.
So a result shows whole or not at all, wherever a crash or a full storage has cut the work.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...stats.totals import Ledger, Result, tally_by_category
from ..engine.documents import Document, decode, encode
from ..engine.games import PENDING_RESULT
from ..engine.store import Store
from . import dailies, history, ledger
from .dailies import DailyAttempt, DailyAttempts
from .ledger import StoredLedger

# A marker, stored during bulk changes to the history. If a start finds it, the ledger is recounted.
RECOUNT = "recount"


class _PendingResult(NamedTuple):
    result: Result
    attempts: DailyAttempts


def _parse_entry(document: Document) -> _PendingResult:
    (result,) = history.parse_results(document)
    return _PendingResult(result, dailies.parse_attempts(document))


class Results:
    def __init__(self, store: Store, new_identity: Callable[[], str]) -> None:
        self._store = store
        self._new_identity = new_identity
        self._pages: history.ParsedPages = {}

    def commit(self, result: Result, attempts: DailyAttempts) -> None:
        """A game's first result is the one that is kept, so committing it again changes nothing."""
        text = encode(history.results_document([result]) | {"attempts": attempts})
        self._store.edit(PENDING_RESULT + result.identity, lambda stored: stored or text)
        self.settle()

    def settle(self) -> None:
        store = self._store
        for key, entry in self._read_pending().items():
            if not store.is_waiting(key) and self._copy_to_records(entry):
                store.put(key, None)
        if store.text(RECOUNT) is not None and self._recount_totals():
            store.put(RECOUNT, None)

    def history(self) -> list[Result]:
        stored = history.read_history(self._store, self._pages)
        known = {result.identity for result in stored}
        pending = [
            entry.result for entry in self._read_pending().values() if entry.result.identity not in known
        ]
        return sorted([*stored, *pending], key=lambda result: result.when) if pending else stored

    def find(self, identity: str) -> Result | None:
        entry = self._store.read(PENDING_RESULT + identity, _parse_entry)
        return history.find_in_history(self._store, identity) or (entry.result if entry else None)

    def ledger(self) -> Ledger:
        stored = ledger.read_ledger(self._store)
        for result, _ in self._read_pending().values():
            if self._is_uncounted(result, stored):
                stored.ledger.add(result, stored.device or "unsettled")
        return stored.ledger

    def attempts(self) -> DailyAttempts:
        attempts = self._store.read(dailies.KEY, dailies.parse_attempts) or {}
        for entry in self._read_pending().values():
            attempts |= {
                key: dailies.attempt_to_keep(attempts.get(key), each) for key, each in entry.attempts.items()
            }
        return attempts

    def claim(self, key: str, attempt: DailyAttempt) -> None:
        """Begin a daily's one attempt, unless it has been made."""
        self._store.update(
            dailies.KEY,
            dailies.parse_attempts,
            lambda document: dailies.with_attempts(document, {key: attempt}),
        )

    def streak_days(self, attempts: DailyAttempts) -> set[str]:
        elsewhere = dailies.EARNED_ELSEWHERE
        return dailies.days_earned_by(attempts) | (self._store.read(elsewhere.key, elsewhere.parse) or set())

    def delete(self, keys: list[str]) -> None:
        """Remove these documents, and the results that have not reached them yet.

        The dailies stay: an attempt cannot be had again, and a streak that is earned stays earned.
        """
        store = self._store
        marked = store.put(RECOUNT, encode({}))
        for key in keys:
            store.remove(key)
        for key, entry in self._read_pending().items():
            for daily, attempt in entry.attempts.items():
                self.claim(daily, attempt)
            store.remove(key)
        if marked:
            store.put(RECOUNT, None)

    def _read_pending(self) -> dict[str, _PendingResult]:
        entries = [(key, self._store.read(key, _parse_entry)) for key in self._store.keys(PENDING_RESULT)]
        return dict(
            sorted(((key, entry) for key, entry in entries if entry), key=lambda pair: pair[1].result.when)
        )

    def _is_uncounted(self, result: Result, stored: StoredLedger) -> bool:
        return result.identity not in stored.counted and not history.find_in_history(
            self._store, result.identity
        )

    def _copy_to_records(self, entry: _PendingResult) -> bool:
        """Copy a pending result to the records. The history is last, so a game there is in all the others."""
        store, (result, attempts) = self._store, entry
        stored = ledger.read_ledger(store)
        if self._is_uncounted(result, stored):
            device = stored.device or self._new_identity()
            stored.ledger.add(result, device)
            counted = [game for game in stored.counted if store.text(PENDING_RESULT + game)] + [
                result.identity
            ]
            if not store.put(
                ledger.KEY, ledger.ledger_text(store, StoredLedger(device, stored.ledger, counted))
            ):
                return False
        if attempts:
            store.read(dailies.KEY, dailies.parse_attempts)
            fields = dailies.with_attempts(decode(store.text(dailies.KEY) or encode({})), attempts)
            if not store.put(dailies.KEY, store.text_with(dailies.KEY, fields)):
                return False
        if not history.find_in_history(store, result.identity):
            ((key, text),) = history.pages_with(store, [result]).items()
            return store.put(key, text)
        return True

    def _recount_totals(self) -> bool:
        stored, results = ledger.read_ledger(self._store), history.read_history(self._store)
        device = stored.device or self._new_identity()
        stored.ledger.recount(results, device, stored.ledger.unlisted(tally_by_category(results)))
        return self._store.put(ledger.KEY, ledger.ledger_text(self._store, stored._replace(device=device)))
