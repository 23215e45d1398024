"""Values that are worked out when they are needed, and again whenever their sources have changed."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def derived(compute: Callable[[], T], sources: Callable[[], object]) -> Callable[[], T]:
    """`compute`, remembering its value for as long as `sources` gives an equal one."""
    last: list[tuple[object, T]] = []

    def get() -> T:
        now = sources()
        if not last or last[0][0] != now:
            last[:] = [(now, compute())]
        return last[0][1]

    return get
