"""Long computations as generators, so that a page can run them in slices and drop them to cancel."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# Yields every few milliseconds: the share done so far, or None where that is unknown.
Work: TypeAlias = Generator[float | None, None, T]


def finish(work: Work[T]) -> T:
    """Run the work to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
