"""The commands that open the analysis board."""

import re

from ...formats import position_code
from ...formats.incoming import read_text
from ...formats.reading import Want
from ...messages import InputError, Message, msg, nmsg
from ...rules.game import HIDDEN
from ...rules.position import Position
from ...rules.sizes import DIFFICULTIES
from ..saving.learning.positions import POSITIONS
from ..scenes.position.diagram import DiagramScene
from ..scenes.position.edits import typed_total
from ..scenes.position.scene import PositionScene
from ..scenes.position.unreadable import UnreadableScene
from ..shell.commands import command
from ..shell.scene import Scene
from ..view.html import row, sends, tag
from ..view.imports import choice_dialog, import_section
from ..view.positions import diagram_fragment, position_fragment, position_on_show
from ..view.scene_view import Dialog
from .feature import Feature


class Positions(Feature):
    @command
    def show(self) -> None:
        """Open the analysis board on the position that was last stored, or else an empty one."""
        width, height, _ = DIFFICULTIES["beginner"]
        self.open(next(iter(self._shell.saves.read(POSITIONS)), Position(width, HIDDEN * width * height)))

    @command
    def analyse(self) -> None:
        self._analyse(self._shell.scenes.top)

    @command
    def analyse_game(self) -> None:
        self._analyse(self._scene)

    def _analyse(self, source: Scene) -> None:
        position = position_on_show(source.view())
        if position is None:
            self.show()
            return
        # The scene is made first, so that the notice about losing the best time shows in it.
        scene = PositionScene(self._shell, position)
        source.before_analysis()
        self._shell.scenes.push(scene)

    def open(self, position: Position, note: Message | None = None) -> None:
        _check_total(position)
        self._shell.scenes.push(PositionScene(self._shell, position, note))

    @command
    def ask(self) -> None:
        self._shell.open_dialog(self._dialog)

    def _dialog(self) -> Dialog:
        game = position_on_show(self._scene.view()) and tag(
            "div",
            row(msg("Analyse my game"), None, sends("positions.analyse_game"), "study", id="study-game"),
            class_="rows",
        )
        stored = [
            row(
                f"{each.width} × {each.height}",
                _describe_position(each),
                sends("boards.follow_link", fragment=position_fragment(each)),
                "study",
                id=f"stored-{at}",
            )
            for at, each in enumerate(self._shell.saves.read(POSITIONS))
        ]
        earlier = stored and [tag("h3", msg("Your last positions")), tag("div", stored, class_="rows")]
        return Dialog("open position", msg("Open a position"), [import_section(), game or None, earlier])

    def follow_link(self, fragment: str) -> None:
        try:
            if fragment.lstrip("#").lower().startswith("position"):
                self.open(position_code.decode(fragment))
            else:
                self._follow_diagram(fragment)
        except InputError as error:
            if not self._shell.address.embed:
                raise
            self._shell.scenes.push(UnreadableScene(self._shell, error.message))

    def _follow_diagram(self, fragment: str) -> None:
        pairs = (pair.partition("=") for pair in fragment.lstrip("#").split("&"))
        fields = {name.lower(): _unescaped(value) for name, _, value in pairs}
        readings = read_text(fields.get("diagram", ""), Want.POSITION)
        stated = readings[0].position.mines
        total = typed_total(fields.get("mines", ""), len(readings[0].position.picture))
        if None not in (stated, total) and stated != total:
            raise InputError(
                msg(
                    "The diagram gives {stated} as its mine total, but “mines” is {total}.",
                    stated=stated,
                    total=total,
                )
            )
        total = stated if total is None else total
        readings = [
            each._replace(content=each.position._replace(mines=total).with_cut(each.position.cut))
            for each in readings
        ]
        _check_total(readings[0].position)
        self._shell.scenes.push(DiagramScene(self._shell, readings[0].position))
        if len(readings) > 1:
            self._shell.open_dialog(lambda: choice_dialog(readings, diagram_fragment))


def _describe_position(position: Position) -> Message:
    return nmsg("{count} opened square", "{count} opened squares", position.opened.bit_count())


def _check_total(position: Position) -> None:
    typed_total("" if position.mines is None else str(position.mines), len(position.picture))


def _unescaped(text: str) -> str:
    def decoded(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    return re.sub("(?:%[0-9a-fA-F]{2})++", decoded, text.replace("+", " "))
