"""The strip of pace of each daily, for its share text. It outlives the replay."""

import re
from collections.abc import Mapping

from ...core.saving.checks import Document, typed
from ..document_type import DocumentType

# A bar is stored as a digit, since JSON would spend six characters on it.
_TO_DIGITS = str.maketrans("▁▂▃▄▅▆▇█", "01234567")
_TO_BARS = {digit: bar for bar, digit in _TO_DIGITS.items()}


def _parse(document: Document) -> dict[str, str]:
    """By the game's identity."""
    words = typed(document["games"], str).split()
    if not all(re.fullmatch(r"[0-9A-Za-z]{1,16}:[0-7]{0,10}", word) for word in words):
        raise ValueError("expected games and their bars")
    return {game: digits.translate(_TO_BARS) for game, _, digits in (word.partition(":") for word in words)}


def with_strips(document: Document, strips: Mapping[str, str]) -> Document:
    ours = _parse(document) if "games" in document else {}
    kept = [*ours.items(), *(each for each in strips.items() if each[0] not in ours)]
    return {"games": " ".join(f"{game}:{bars.translate(_TO_DIGITS)}" for game, bars in kept)}


STRIPS = DocumentType("strips", _parse, dict, with_strips)
