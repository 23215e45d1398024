"""The documents that go into a backup as they are, and how each is merged on a restore."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.saving import helped
from ..core.saving.checks import Document
from . import dailies, feats, position, progress, puzzles, strips, summaries


class Section(NamedTuple):
    key: str  # in the storage and in the backup
    parse: Callable[[Document], object]
    # From ours, which may be empty, and the backup's, to the fields to store. Repeating it changes nothing.
    merge: Callable[[Document, Document], Document]


SECTIONS = (
    Section(
        helped.KEY,
        helped.parse_helped,
        lambda ours, theirs: helped.with_layouts(ours, helped.parse_helped(theirs).split(), older=True),
    ),
    Section(
        progress.KEY,
        progress.parse_progress,
        lambda ours, theirs: progress.with_progress(ours, progress.parse_progress(theirs)),
    ),
    Section(position.KEY, position.parse_positions, position.with_positions),
    Section(
        dailies.EARNED_ELSEWHERE,
        dailies.parse_days,
        lambda ours, theirs: {"days": sorted({*ours.get("days", ()), *dailies.parse_days(theirs)})},
    ),
    Section(
        summaries.KEY,
        summaries.parse_summaries,
        lambda ours, theirs: summaries.with_summaries(ours, summaries.parse_summaries(theirs)),
    ),
    Section(
        feats.KEY, feats.parse_feats, lambda ours, theirs: feats.with_feats(ours, feats.parse_feats(theirs))
    ),
    Section(
        strips.KEY,
        strips.parse_strips,
        lambda ours, theirs: strips.with_strips(ours, strips.parse_strips(theirs), older=True),
    ),
    Section(
        puzzles.RESULTS,
        puzzles.parse_tries,
        lambda ours, theirs: puzzles.with_results(ours, puzzles.parse_tries(theirs)),
    ),
    Section(
        puzzles.COMEBACKS,
        puzzles.parse_comebacks,
        lambda ours, theirs: puzzles.with_comebacks(ours, puzzles.parse_comebacks(theirs)),
    ),
)
