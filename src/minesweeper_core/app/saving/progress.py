"""Which lessons are done."""

from ..core.saving.checks import Document, typed, whole
from ..core.saving.store import Store

KEY = "lessons"

Progress = dict[str, int]  # a finished lesson's key: the drills of it that version 1.0 counted


def parse_progress(document: Document) -> Progress:
    return {key: whole(drills) for key, drills in typed(document["done"], dict).items()}


def read_progress(store: Store) -> Progress:
    return store.read(KEY, parse_progress) or {}


def with_progress(document: Document, other: Progress) -> Document:
    done = document.get("done", {})
    return {"done": done | {key: max(drills, done.get(key, 0)) for key, drills in other.items()}}


def merge_progress(store: Store, other: Progress) -> None:
    store.update(KEY, parse_progress, lambda document: with_progress(document, other))
