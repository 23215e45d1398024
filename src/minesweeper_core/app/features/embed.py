"""The dialog that embeds what is on the screen in another page, with a preview."""

import re

from ...formats import share
from ...messages import Message, msg
from ...rules.position import Position
from ..model.address import query_for
from ..model.commands import Do
from ..model.session import startable
from ..saving.preview import PREVIEW
from ..scenes.play.scene import PlayScene
from ..shell.shell import Shell
from ..view import forms
from ..view.html import Content, Element, button, does, tag
from ..view.positions import diagram_fragment, position_fragment, position_on_show
from ..view.scene_view import Dialog
from ..view.snippets import Embedded
from ..view.words import WORDS
from .feature import Feature

_KINDS = {"game": msg("Game"), "board": msg("Board"), "puzzle": msg("Puzzle"), "analysis": msg("Analysis")}
_ABOUT = {
    "game": msg("Each reader gets a new game of this size and mode."),
    "board": msg("Readers play this very board from its start."),
    "puzzle": msg("Readers open a square, and the coach says whether it was provable."),
    "analysis": msg("Readers see this position with its safe squares, mines and odds."),
}
# Each picker starts from the light theme's colour.
_COLOURS = {
    "accent": (msg("Accent"), "#2b59d9"),
    "background": (msg("Background"), "#f2f4fa"),
    "squares": (msg("Squares"), "#9db8f2"),
}


class Embed(Feature):
    def __init__(self, shell: Shell, play: PlayScene) -> None:
        super().__init__(shell, play)
        self._kind = "game"
        self._colours: dict[str, str] = {}
        self._as_frame = False

    def show(self) -> None:
        choices = self._choices()
        is_over = self._shell.scenes.top.view().status in ("won", "lost")
        liked = ("board", "puzzle", "game") if is_over else ("puzzle", "board", "game")
        self._kind = next(kind for kind in liked if kind in choices)
        self._open()

    def change(self, name: str, value: str = "") -> None:
        if name == "kind" and value in self._choices():
            self._kind = value
        elif name == "frame":
            self._as_frame = bool(value)
        elif name == "colours":
            self._colours.clear()
        elif name in _COLOURS and re.fullmatch("#[0-9a-fA-F]{6}", value):
            self._colours[name] = value.lower()
        self._open()

    def _choices(self) -> dict[str, Embedded]:
        scene, slot, colours = self._shell.scenes.top, self._play.table.last_own_slot, self._colours
        choices = {"game": Embedded(slot.size.width, slot.size.height, query_for(slot) | colours)}
        if (board := scene.subject().board) and board.safe:
            code = share.encode(startable(board))
            choices["board"] = Embedded(board.width, board.height, colours, f"#board={code}", {"board": code})
        if position := position_on_show(scene.view()):
            choices |= _of_position(position, colours)
        return choices

    def _open(self) -> None:
        shell, choices, title = self._shell, self._choices(), msg("Embed in a website")
        kind = self._kind if self._kind in choices else "game"
        chosen, site = choices[kind], shell.visit.site
        if self._as_frame:
            snippet = chosen.frame(site, shell.render(WORDS["title"]))
        else:
            snippet = chosen.element(site, shell.render(msg("Play Minesweeper")))
        kinds = {each: _KINDS[each] for each in choices}
        content = [
            len(kinds) > 1
            and forms.segments("embed-kind", title, kinds, kind, does(Do.CHANGE_EMBED, name="kind")),
            tag("p", _ABOUT[kind], class_="note"),
            forms.copyable("share-text", title, snippet),
            self._colour_pickers(),
            tag("iframe", src=chosen.address(site, embed=PREVIEW), title=msg("Preview"), id="embed-preview"),
            forms.switch(
                "embed-frame",
                msg("Plain iframe"),
                self._as_frame,
                does(Do.CHANGE_EMBED, name="frame"),
                msg("For sites that allow no scripts, or where the snippet shows only a link."),
            ),
        ]
        shell.open_dialog(Dialog("embed", title, content))

    def _colour_pickers(self) -> Content:
        def picker(name: str, label: Message, usual: str) -> Element:
            value, action = self._colours.get(name, usual), does(Do.CHANGE_EMBED, name=name)
            return tag(
                "label",
                tag("input", type="color", id=f"embed-{name}", value=value, **action),
                tag("small", label),
            )

        reset = button(
            msg("Reset"), does(Do.CHANGE_EMBED, name="colours"), id="embed-reset", disabled=not self._colours
        )
        return tag("div", [picker(name, *each) for name, each in _COLOURS.items()], reset, class_="colours")


def _of_position(position: Position, colours: dict[str, str]) -> dict[str, Embedded]:
    size, fragment = (position.width, position.height), position_fragment(position)
    total = {} if position.mines is None else {"mines": str(position.mines)}
    rows = position.grid.rows(position.picture)
    return {
        "puzzle": Embedded(*size, colours, diagram_fragment(position), total, rows, has_card=True),
        "analysis": Embedded(
            *size, colours, fragment, {"position": fragment.partition("=")[2]}, has_card=True
        ),
    }
