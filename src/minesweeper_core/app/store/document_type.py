"""A kind of document that is stored whole under one key."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ..engine.documents import Document

T = TypeVar("T")


class DocumentType(NamedTuple, Generic[T]):
    key: str
    parse: Callable[[Document], T]
    empty: Callable[[], T]
    # From the stored document, which may be empty, and a value to add, to the fields to store.
    # Adding the same value twice changes nothing. A restore adds the backup's copy this way.
    add: Callable[[Document, T], Document]
