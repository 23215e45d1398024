"""Every stored document: its bound, whether it is backed up, how it merges, and what deletes it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..core import first_paint
from ..core.saving import games, helped, races, settings
from ..core.saving.checks import Document
from ..core.saving.store import UNREADABLE, Store
from . import told
from .document_type import DocumentType
from .games import embeds, inbox, viewpoint
from .learning import lessons, positions, puzzles
from .results import dailies, extra_records, history, journal, ledger, replays, strips, summaries


class Row(NamedTuple):
    key: str  # a prefix of many keys, if it ends in a dot
    bound: int | None = None
    is_backed_up: bool = False
    # How a restore adds the backup's copy. Without it, backup/restore.py has a step for the document.
    merged_as: DocumentType[Any] | None = None
    is_statistics: bool = False  # Delete statistics removes it, and nothing else does

    def keys_in(self, store: Store) -> list[str]:
        return [key for key in store.keys(self.key) if key == self.key or self.key.endswith(".")]


def _row_merged_on_restore(
    kind: DocumentType[Any], bound: int | None = None, *, is_statistics: bool = False
) -> Row:
    return Row(kind.key, bound, is_backed_up=True, merged_as=kind, is_statistics=is_statistics)


def _as_older(add: Callable[..., Document]) -> Callable[[Document, Any], Document]:
    """Add a backup's entries as the oldest, so that they are dropped first when there are too many."""
    return lambda document, value: add(document, value, older=True)


_HELPED = DocumentType(
    helped.KEY, lambda document: helped.parse_helped(document).split(), list, _as_older(helped.with_layouts)
)

TABLE = (
    # Games
    Row(games.CURRENT, is_backed_up=True),
    Row(games.EARLIER, games.MOST_PUT_ASIDE, is_backed_up=True),
    Row(games.PREVIOUS, is_backed_up=True),
    Row(inbox.INBOX),
    Row(games.EMBED, embeds.MOST_FINISHED_EMBEDS),
    Row(games.LAST_SLOTS),
    Row(first_paint.KEY),
    Row(viewpoint.VIEWPOINTS.key, viewpoint.MOST_SIZES),
    _row_merged_on_restore(_HELPED, helped.MOST_LAYOUTS),
    _row_merged_on_restore(DocumentType(races.KEY, races.parse_races, list, _as_older(races.with_races))),
    # Results
    Row(games.JOURNAL, is_backed_up=True),
    Row(journal.RECOUNT),
    Row(replays.PREFIX, is_backed_up=True, is_statistics=True),
    Row(replays.SUMMED_UP, is_statistics=True),
    Row(ledger.KEY, is_backed_up=True, is_statistics=True),
    Row(history.PREFIX, is_backed_up=True, is_statistics=True),
    _row_merged_on_restore(summaries.SUMMARIES, summaries.MOST_GAMES, is_statistics=True),
    _row_merged_on_restore(extra_records.EXTRA_RECORDS, is_statistics=True),
    Row(dailies.KEY, is_backed_up=True),
    _row_merged_on_restore(dailies.EARNED_ELSEWHERE),
    _row_merged_on_restore(strips.STRIPS),
    # Learning
    _row_merged_on_restore(lessons.LESSONS_DONE),
    _row_merged_on_restore(positions.POSITIONS, positions.MOST_POSITIONS),
    _row_merged_on_restore(puzzles.PUZZLE_RESULTS),
    _row_merged_on_restore(puzzles.TRIES),
    _row_merged_on_restore(puzzles.REPEATS),
    Row(puzzles.ON_SHOW.key),
    Row(puzzles.ROUNDS.key),
    # The rest
    _row_merged_on_restore(told.TOLD),
    Row(settings.KEY, is_backed_up=True),
    Row(settings.LATER_KEY, is_backed_up=True),
    Row(UNREADABLE, is_backed_up=True),
)
MERGED = [row.merged_as for row in TABLE if row.merged_as]
