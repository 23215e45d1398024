"""The position that a scene has on the screen, and the address of one."""

from ...formats.position_code import encode
from ...rules.game import FLAG, WRONG_FLAG
from ...rules.position import Position
from ..core.frame import BoardView


def position_on_show(view: BoardView) -> Position | None:
    """The position that a scene shows. None where no square is open, as in a new or paused game."""
    flags = view.picture.count(FLAG) + view.picture.count(WRONG_FLAG)
    total = None if view.mines_left is None else view.mines_left + flags
    position = Position.seen(view.grid.width, view.picture, total)
    return position if position.opened else None


def position_fragment(position: Position) -> str:
    return f"#position={encode(position)}"


def diagram_fragment(position: Position) -> str:
    """The URL fragment of a text diagram, as the embed element writes it for a `<pre>`."""
    rows = position.grid.rows(position.picture).replace("\n", "%0A")
    return f"#diagram={rows}" + ("" if position.mines is None else f"&mines={position.mines}")
