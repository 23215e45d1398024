"""The documents that go into a backup as they are, and how each is merged on a restore."""

from collections.abc import Callable
from typing import NamedTuple

from . import dailies, helped, progress
from .checks import Document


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
    Section(
        dailies.EARNED_ELSEWHERE,
        dailies.parse_days,
        lambda ours, theirs: {"days": sorted({*ours.get("days", ()), *dailies.parse_days(theirs)})},
    ),
)
