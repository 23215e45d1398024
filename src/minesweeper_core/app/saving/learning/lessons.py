"""Which lessons are done."""

from ...core.saving.checks import Document, typed, whole
from ..document_type import DocumentType

Progress = dict[str, int]  # by finished lesson: how many drills version 1.0 counted


def _parse(document: Document) -> Progress:
    return {key: whole(drills) for key, drills in typed(document["done"], dict).items()}


def _with_progress(document: Document, other: Progress) -> Document:
    done = document.get("done", {})
    return {"done": done | {key: max(drills, done.get(key, 0)) for key, drills in other.items()}}


LESSONS_DONE = DocumentType("lessons", _parse, dict, _with_progress)
