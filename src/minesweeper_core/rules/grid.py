"""The manual gives `squares` under this name. The module is now `minesweeper_core.grid`."""

from ..grid import squares

__all__ = ["squares"]
