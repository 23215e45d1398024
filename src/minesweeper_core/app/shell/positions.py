"""The position that a scene has on the screen, and the address of one."""

from ...formats.position_code import encode
from ...messages import msg
from ...rules.game import FLAG, WRONG_FLAG
from ...rules.position import DIGITS, Position
from . import forms
from .html import Element, sends, tag
from .views import SceneView
from .words import STATE_NAMES, STATES

SIDE_NAMES = {"t": msg("Up"), "b": msg("Down"), "l": msg("Left"), "r": msg("Right")}


def position_on_show(scene: SceneView, turned: bool) -> Position | None:
    """A scene's position, the way round that the player sees it. None where no square is open."""
    view, picture = scene.board, scene.behind_pause or scene.board.picture
    flags = picture.count(FLAG) + picture.count(WRONG_FLAG)
    total = None if view.mines_left is None else view.mines_left + flags
    position = Position.seen(view.grid.width, picture, total).with_cut(scene.cut)
    return (position.turned() if turned else position) if position.opened else None


def position_fragment(position: Position) -> str:
    return f"#position={encode(position)}"


def diagram_fragment(position: Position) -> str:
    """The URL fragment of a text diagram, as the embed element writes it for a `<pre>`."""
    rows = str(position._replace(mines=None)).replace("\n", "%0A").replace(" ", "%20")
    return f"#diagram={rows}" + ("" if position.mines is None else f"&mines={position.mines}")


def cut_switches(cut: str, command: str) -> Element:
    """A switch for each side on which the board may run on."""
    switches = [
        forms.switch(f"cut-{side}", name, side in cut, sends(command, name=side))
        for side, name in SIDE_NAMES.items()
    ]
    return tag("div", switches, class_="sides", role="group", aria_label=msg("The board runs on"))


def brush_button(character: str, action: forms.Action, is_chosen: bool) -> Element:
    """A button that looks like the square that it paints."""
    state = STATES.get(character, character)
    square = tag("span", character in DIGITS[1:] and character, class_="square", data_state=state)
    return tag(
        "button",
        tag("span", tag("span", square), class_="diagram"),
        type="button",
        id=f"brush-{state}",
        aria_label=STATE_NAMES.get(character, character),
        aria_pressed=str(is_chosen).lower(),
        **action,
    )
