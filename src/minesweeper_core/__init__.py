"""Minesweeper's rules, an exact solver and a no-guess generator, in pure Python."""

from importlib import import_module
from typing import TYPE_CHECKING

from .messages import InputError
from .rules.board import Board
from .rules.clues import Clues
from .rules.game import Game, Status

if TYPE_CHECKING:
    from .generator.generate import generate
    from .solver.analysis import Analysis, analyse
    from .solver.guess import best_move

__all__ = ["Analysis", "Board", "Clues", "Game", "InputError", "Status", "analyse", "best_move", "generate"]

# Imported on first use, so that the page starts without the solver.
_LAZY = {
    "Analysis": ".solver.analysis",
    "analyse": ".solver.analysis",
    "best_move": ".solver.guess",
    "generate": ".generator.generate",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LAZY[name], __name__), name)


def __dir__() -> list[str]:
    """So that a notebook completes the lazy names too."""
    return sorted({*globals(), *_LAZY})
