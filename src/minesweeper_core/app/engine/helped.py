"""The layouts on which help or the mines have been shown in this browser. No game on one sets a best time."""

from binascii import crc32
from collections.abc import Iterable

from ...rules.board import Board
from .documents import DAMAGE_ERRORS, Document, decode, encode, typed
from .slots import size_key
from .store import Store

KEY = "helped"
# An unfinished game also carries the mark itself, so it outlasts this bound.
MOST_LAYOUTS = 4_000


def fingerprint(board: Board) -> str:
    return f"{crc32(f'{board.width} {board.height} {board.mines:x}'.encode()):08x}"


def parse_helped(document: Document) -> str:
    return typed(document["layouts"], str)


def is_helped(store: Store, board: Board) -> bool:
    return fingerprint(board) in (store.read(KEY, parse_helped) or "")


def with_layouts(document: Document, fingerprints: Iterable[str], *, older: bool = False) -> Document:
    ours, others = document.get("layouts", "").split(), list(fingerprints)
    known = set(ours)
    others = [each for each in dict.fromkeys(others) if each not in known]
    return {"layouts": " ".join(([*others, *ours] if older else [*ours, *others])[-MOST_LAYOUTS:])}


def mark_helped(store: Store, board: Board) -> None:
    """Call it before showing a hint, the odds, an undo or the mines of a layout."""
    if not is_helped(store, board):
        _mark_unfinished_games(store, board)
        store.update(KEY, parse_helped, lambda document: with_layouts(document, [fingerprint(board)]))


def _mark_unfinished_games(store: Store, board: Board) -> None:
    """Mark every stored game on this board as assisted, embeds' too. That needs no extra room."""
    layout, size = f"{board.mines:x}", f".{size_key(board.size)}"
    for key in store.keys(""):
        text = store.stored_text(key) if size in key else None
        if not (text and layout in text):
            continue
        try:
            game = decode(text)
            if game["mines"] == layout and not (game["assisted"] or game["counted"] or "when" in game):
                store.put(key, encode({**game, "assisted": True}))
        except DAMAGE_ERRORS:
            continue
