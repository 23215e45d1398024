"""Counts the generator's work without a clock, so that it pauses evenly and always ends."""

from collections.abc import Generator
from typing import TypeVar

from ..work import Work

T = TypeVar("T")

# Yields the steps taken since it last yielded. A step takes up to a microsecond on a laptop.
Effort = Generator[int, None, T]

STEPS_BETWEEN_PAUSES = 2_500


def metered(effort: Effort[T], budget: int | None) -> Work[T | None]:
    """Run the effort, yielding the share of the budget used. None if that runs out."""
    spent = paused_at = 0
    while budget is None or spent < budget:
        if spent - paused_at >= STEPS_BETWEEN_PAUSES:
            paused_at = spent
            yield spent / budget if budget else None
        try:
            spent += next(effort)
        except StopIteration as end:
            result: T = end.value
            return result
    return None
