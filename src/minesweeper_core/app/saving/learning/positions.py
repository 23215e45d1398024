"""The last positions that were painted, pasted or read from a picture, as the codes of their links."""

from ....formats.position_code import decode, encode
from ....rules.position import Position
from ...core.saving.checks import Document, typed
from ..document_type import DocumentType

MOST_POSITIONS = 5


def _position_codes(document: Document) -> list[str]:
    """The stored positions. Version 1.1 reads only two, so the rest are in a field of their own."""
    codes = [document.get("code"), document.get("replaced"), *typed(document.get("older", []), list)]
    return [typed(code, str) for code in codes if code]


def _fields(codes: list[str]) -> Document:
    code, *others = list(dict.fromkeys(codes))[:MOST_POSITIONS]
    return {"code": code, "replaced": next(iter(others), None), "older": others[1:]}


def _parse(document: Document) -> list[Position]:
    return [decode(code) for code in _position_codes(document) or [""]]


def _with_older(document: Document, positions: list[Position]) -> Document:
    return _fields([*_position_codes(document), *map(encode, positions)])


def with_newest(document: Document, code: str, replacing: str) -> Document:
    return _fields([code, *(each for each in _position_codes(document) if each != replacing)])


POSITIONS = DocumentType("position", _parse, list, _with_older)  # newest first
