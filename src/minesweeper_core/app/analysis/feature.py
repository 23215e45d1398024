"""The commands that open the analysis board."""

import re
from typing import Any

from ...formats import position_code
from ...formats.incoming import read_text
from ...formats.reading import Reading, Want
from ...messages import InputError, Message, msg, nmsg
from ...rules.game import HIDDEN
from ...rules.position import Position
from ...rules.sizes import DIFFICULTIES
from ..shell.features import Feature
from ..shell.forms import picture_picker
from ..shell.html import actions, row, sends, tag
from ..shell.imports import choice_dialog, paste_form
from ..shell.positions import diagram_fragment, position_fragment, position_on_show
from ..shell.registry import command
from ..shell.scenes import Scene
from ..shell.views import Dialog
from ..shell.words import HELP_COSTS_BEST_TIME
from ..store.document_type import DocumentType
from .diagram import DiagramScene, UnreadableScene
from .edits import POSITIONS, typed_total
from .scene import PositionScene


class Analysis(Feature):
    @command
    def show(self) -> None:
        """Open an empty board to draw on."""
        width, height, _ = DIFFICULTIES["beginner"]
        self.open(Position(width, HIDDEN * width * height))

    @command
    def analyse(self) -> None:
        self._analyse(self._app.scenes.top)

    @command
    def analyse_game(self) -> None:
        self._analyse(self._app.scenes.game)

    def _analyse(self, source: Scene) -> None:
        position = position_on_show(source.view(), self._app.controls.turned)
        if position is None:
            self.show()
            return
        # The scene is made first, so that the notice about losing the best time shows in it.
        scene = PositionScene(self._app, position)
        source.before_analysis()
        self._app.scenes.push(scene)

    def documents(self) -> list[DocumentType[Any]]:
        return [POSITIONS]

    def open_reading(self, reading: Reading, source: bytes, name: str) -> bool:
        if isinstance(reading.content, Position):
            self.open(reading.content, reading.summary)
        return isinstance(reading.content, Position)

    @command
    def open(self, position: Position, note: Message | None = None, seen_open: int | None = None) -> None:
        _check_total(position)
        self._app.scenes.push(PositionScene(self._app, position, note, seen_open))

    @command
    def ask(self) -> None:
        self._app.open_dialog(self.dialog)

    def dialog(self) -> Dialog:
        draw = row(msg("Draw a position"), None, sends("analysis.show"), "fill", id="open-analysis")
        game = position_on_show(self._app.scenes.game.view(), turned=False) and row(
            msg("Analyse my game"),
            HELP_COSTS_BEST_TIME if self._play.session.in_progress else None,
            sends("analysis.analyse_game"),
            "study",
            id="study-game",
        )
        stored = [
            row(
                f"{each.width} × {each.height}",
                _describe_position(each),
                sends("page.follow_link", fragment=position_fragment(each)),
                "study",
                id=f"stored-{at}",
            )
            for at, each in enumerate(self._app.saves.read(POSITIONS))
        ]
        earlier = stored and [tag("h3", msg("Your last positions")), tag("div", stored, class_="rows")]
        content = [
            actions(picture_picker(msg("Choose a screenshot"))),
            tag("p", msg("It can be of any Minesweeper, and never leaves this device."), class_="note"),
            paste_form(msg("Paste a position, a board, a replay or a link")),
            tag("div", draw, game or None, class_="rows"),
            earlier,
        ]
        return Dialog("analyse", msg("Analyse"), content)

    def open_link(self, fragment: str) -> None:
        try:
            if fragment.lstrip("#").lower().startswith("position"):
                self.open(position_code.decode(fragment))
            else:
                self._follow_diagram(fragment)
        except InputError as error:
            if not self._app.address.embed:
                raise
            self._app.scenes.push(UnreadableScene(self._app, error.message))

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
        self._app.scenes.push(DiagramScene(self._app, readings[0].position, fields.get("played", "")))
        if len(readings) > 1:
            self._app.open_dialog(lambda: choice_dialog(readings, diagram_fragment))


def _describe_position(position: Position) -> Message:
    return nmsg("{count} opened square", "{count} opened squares", position.opened.bit_count())


def _check_total(position: Position) -> None:
    typed_total("" if position.mines is None else str(position.mines), len(position.picture))


def _unescaped(text: str) -> str:
    def decoded(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    return re.sub("(?:%[0-9a-fA-F]{2})++", decoded, text.replace("+", " "))
