"""The coach's English for a reader who has no board: each mark is spelled out as (column, row)."""

import re
from collections.abc import Callable
from functools import partial

from ...messages import Message
from ...rules.clues import Clues
from ...rules.grid import Grid, Place
from ...work import finish
from .proof import Kind, Proof, Step
from .wording import Passage, narrate_proof

_MOST_LISTED = 12

# Phrases that point at rings, dashes or ticks on the board, and the words with places that replace them.
_PHRASES = {
    r"(?:The|One) (?:ringed|other) (\d)(?: by a tick)?": r"The \1 at {rings}",
    r"the ringed (\d)": r"the \1 at {rings}",
    r"ringed square": "square at {rings}",
    r"ringed numbers": "numbers at {rings}",
    r"Now other numbers are ringed. (?:Between them t|T)hey": "The numbers at {rings}",
    r"outside the dashes": "outside them",
    r"[Tt]he dashed squares?|the dashes": "{dashes}",
    r"(each|any) dashed square": r"\1 of {dashes}",
    r"[Tt]he ticked square|a tick": "{ticks}",
    r"has a flag or a mine marker": "is already proven",
    r"each mine marker": "each of {mines}",
    r"The marks are": "That is",
}


def _list_places(grid: Grid, origin: Place, mask: int) -> str:
    places = [str((column - origin[0], row - origin[1])) for column, row in grid.positions(mask)]
    more = f" and {len(places) - _MOST_LISTED} more" if len(places) > _MOST_LISTED else ""
    return " ".join(places[:_MOST_LISTED]) + more


def spelled(clues: Clues, proof: Proof, origin: Place = (0, 0)) -> str:
    """What the proof finds, then why. Columns and rows count from the `origin`."""
    listed = partial(_list_places, clues.grid, origin)
    findings = [
        f"{listed(mask)} {one if mask.bit_count() == 1 else many}"
        for mask, one, many in ((proof.mines, "is a mine", "are mines"), (proof.safe, "is safe", "are safe"))
        if mask
    ]
    label = "Mine count" if proof.kind is Kind.MINE_COUNT else proof.pattern
    passages = finish(narrate_proof(clues, Step(proof, proof.safe | proof.mines), last=False))
    reasons = [
        _spell_sentence(listed, passage, sentence)
        for passage in passages
        for sentence in passage.sentences
        if "counts" not in sentence.values  # these only repeat the findings
    ]
    return " ".join([f"{label}: " * bool(label) + " and ".join(findings) + ".", *reasons])


def _spell_sentence(listed: Callable[[int], str], passage: Passage, sentence: Message) -> str:
    text = str(sentence)
    for phrase, instead in _PHRASES.items():
        text = re.sub(phrase, instead, text)
    rings = sentence.values.get("about", passage.clue)
    assert isinstance(rings, int)
    marks = {"rings": rings, "dashes": passage.area, "ticks": passage.safe, "mines": passage.mine}
    return text.format_map({name: listed(mask) for name, mask in marks.items()})
