"""Checks on values read from storage or a backup. Each returns the value, or raises one of DAMAGE."""

from collections.abc import Collection
from typing import Any, TypeVar

T = TypeVar("T")

Document = dict[str, Any]

DAMAGE = (ValueError, TypeError, LookupError, RecursionError)
# Dates stay within four-digit years, and other numbers within what a browser holds exactly.
LARGEST = 250_000_000_000
_LONGEST_IDENTITY = 16


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def whole(value: object, least: int = 0, most: int = LARGEST) -> int:
    number = typed(value, int)
    if not least <= number <= most:
        raise ValueError(f"expected {least} to {most}")
    return number


def one_of(value: object, allowed: Collection[str]) -> str:
    text = typed(value, str)
    if text not in allowed:
        raise ValueError(f"expected one of {allowed}")
    return text


def identity(value: object) -> str:
    text = typed(value, str)
    if not (text.isascii() and text.isalnum() and len(text) <= _LONGEST_IDENTITY):
        raise ValueError("expected letters and digits")
    return text
