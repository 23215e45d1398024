"""Stored JSON documents. Each check here returns its value, or raises one of DAMAGE_ERRORS."""

import json
import re
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Document: TypeAlias = dict[str, Any]

VERSION = 1
DAMAGE_ERRORS = (ValueError, TypeError, LookupError)
# Dates stay within four-digit years, and other numbers within what a browser holds exactly.
LARGEST = 250_000_000_000
_LONGEST_IDENTITY = 16
# Several times what any document needs. Far deeper JSON overflows the browser's stack, which kills Python.
_DEEPEST = 32
_ALL_BUT_BRACKETS = r'"(?:[^"\\]++|\\.)*+"?|[^\[\]{}"]++'


class NewerVersionError(ValueError):
    pass


def parse_json(text: str) -> object:
    if text.count("[") + text.count("{") > _DEEPEST:
        brackets = re.sub(_ALL_BUT_BRACKETS, "", text, flags=re.DOTALL).replace("{", "[").replace("}", "]")
        for _ in range(_DEEPEST):
            brackets = brackets.replace("[]", "")
        if brackets.count("[") > _DEEPEST:
            raise ValueError("nested too deeply")
    return json.loads(text)


def decode(text: str) -> Document:
    document = typed(parse_json(text), dict)
    if whole(document["version"], least=1) > VERSION:
        raise NewerVersionError
    return document


def encode(document: Document) -> str:
    return json.dumps({"version": VERSION, **document}, separators=(",", ":"))


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def whole(value: object, least: int = 0, most: int = LARGEST) -> int:
    number = typed(value, int)
    if not least <= number <= most:
        raise ValueError(f"expected {least} to {most}")
    return number


def identity(value: object) -> str:
    text = typed(value, str)
    if not (text.isascii() and text.isalnum() and len(text) <= _LONGEST_IDENTITY):
        raise ValueError("expected letters and digits")
    return text
