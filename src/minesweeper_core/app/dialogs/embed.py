"""The dialog that embeds what is on the screen in another page, with its markup and a preview."""

import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from typing import NamedTuple

from ...formats import position_code, share
from ...messages import Message, msg
from ...rules.position import Position
from ...rules.text.palettes import colours as usual_colours
from ...work import finish
from ..engine.address import query_for
from ..engine.session import opened_at_start, with_start
from ..play.findings import analyse_position, with_best_guess
from ..shell import forms
from ..shell.app import App
from ..shell.features import Feature
from ..shell.html import Content, Element, button, joined, sends, tag
from ..shell.positions import diagram_fragment, position_fragment, position_on_show
from ..shell.registry import command
from ..shell.views import Dialog
from ..shell.words import HELP_COSTS_BEST_TIME, WORDS
from ..store.embeds import PREVIEW

_SQUARE_PX, _BARS_PX, _CARD_PX = 36, 260, 100
_NARROWEST, _WIDEST = 360, 1088


class Embedded(NamedTuple):
    """`settings` are both attributes and a query. `attributes` and `diagram` say what the `fragment` does."""

    columns: int
    rows: int
    settings: Mapping[str, str]
    fragment: str = ""
    attributes: Mapping[str, str] = {}
    diagram: str = ""
    has_card: bool = False

    def address(self, site: str, **more: str) -> str:
        query = "&".join(
            f"{name}={value.replace('#', '%23')}" for name, value in {**self.settings, **more}.items()
        )
        return site + (query and f"?{query}") + self.fragment

    def element(self, site: str, link_text: str) -> str:
        """What is inside the element shows where its script cannot load."""
        attributes = "".join(
            f' {name}="{escape(value)}"' for name, value in {**self.attributes, **self.settings}.items()
        )
        link = f'<a href="{escape(self.address(site))}">{escape(link_text)}</a>'
        inside = f"<pre>\n{self.diagram}\n</pre>" if self.diagram else link
        script = f'<script type="module" data-cfasync="false" src="{escape(site)}embed.js"></script>'
        return f"{script}\n<mine-sweeper{attributes}>{inside}</mine-sweeper>"

    def frame(self, site: str, title: str) -> str:
        width = min(max(_NARROWEST, _SQUARE_PX * self.columns + 8), _WIDEST)
        height = _SQUARE_PX * self.rows + _BARS_PX + _CARD_PX * self.has_card
        return (
            f'<iframe src="{escape(self.address(site, load="touch"))}" title="{escape(title)}"'
            f' width="{width}" height="{height}" loading="lazy" allow="clipboard-write; web-share"'
            ' style="border:0;max-width:100%"></iframe>'
        )


_KINDS = {"game": msg("Game"), "board": msg("Board"), "puzzle": msg("Puzzle"), "analysis": msg("Analysis")}
_ABOUT = {
    "game": msg("Each reader gets a new game of this size and mode."),
    "board": msg("Readers play this very board from its start."),
    "puzzle": msg("Readers open a square, and the coach says whether it was provable."),
    "analysis": msg("Readers see this position with its safe squares, mines and odds."),
}
# Each picker starts from the light theme's colour.
_COLOURS = {
    "accent": (msg("Accent"), usual_colours()["accent"]),
    "background": (msg("Background"), usual_colours()["page"]),
    "squares": (msg("Squares"), usual_colours()["hidden"]),
}


class Embed(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._kind = "game"
        self._colours: dict[str, str] = {}
        self._as_frame = False

    @command
    def show(self) -> None:
        choices = self._embeddables()
        is_over = self._app.scenes.top.view().board.status in ("won", "lost")
        liked = ("board", "puzzle", "game") if is_over else ("puzzle", "board", "game")
        self._kind = next(kind for kind in liked if kind in choices)
        self._app.open_dialog(self.dialog)

    @command
    def change(self, name: str, value: str = "") -> None:
        if name == "kind" and value in self._embeddables():
            self._kind = value
            if value == "analysis":
                self._app.scenes.top.before_analysis()
        elif name == "frame":
            self._as_frame = bool(value)
        elif name == "colours":
            self._colours.clear()
        elif name in _COLOURS and re.fullmatch("#[0-9a-fA-F]{6}", value):
            self._colours[name] = value.lower()

    def _embeddables(self) -> dict[str, Embedded]:
        scene, slot, colours = self._app.scenes.top, self._play.last_own_slot, self._colours
        choices = {"game": Embedded(slot.size.width, slot.size.height, query_for(slot) | colours)}
        if (board := scene.shareable().board) and board.safe:
            # The opening goes along, so that it shows before the reader has touched anything.
            started = with_start(board)
            opening = position_code.encode(Position.of(opened_at_start(started)))
            code = f"{share.encode(started)}&opened={opening}"
            choices["board"] = Embedded(board.width, board.height, colours, f"#board={code}", {"board": code})
        if position := position_on_show(scene.view(), self._app.controls.turned):
            choices |= _of_position(position, colours, with_marks=self._kind == "analysis")
        return choices

    def dialog(self) -> Dialog:
        app, choices, title = self._app, self._embeddables(), msg("Embed in a website")
        kind = self._kind if self._kind in choices else "game"
        chosen, site = choices[kind], app.visit.site
        if self._as_frame:
            snippet = chosen.frame(site, app.render(WORDS["title"]))
        else:
            snippet = chosen.element(site, app.render(msg("Play Minesweeper")))
        kinds = {each: _KINDS[each] for each in choices}
        is_help = kind == "analysis" and app.scenes.top is app.scenes.game and self._play.session.in_progress
        content = [
            len(kinds) > 1
            and forms.segments("embed-kind", title, kinds, kind, sends("embed.change", name="kind")),
            tag("p", joined([_ABOUT[kind], *[HELP_COSTS_BEST_TIME] * is_help]), class_="note"),
            forms.copyable("share-text", title, snippet),
            self._colour_pickers(),
            tag(
                "iframe",
                src=chosen.address(site, embed=PREVIEW),
                title=msg("Preview"),
                id="embed-preview",
                height=420,
            ),
            forms.switch(
                "embed-frame",
                msg("Plain iframe"),
                self._as_frame,
                sends("embed.change", name="frame"),
                msg("For sites that allow no scripts, or where the snippet shows only a link."),
            ),
        ]
        return Dialog("embed", title, content)

    def _colour_pickers(self) -> Content:
        def picker(name: str, label: Message, usual: str) -> Element:
            value, action = self._colours.get(name, usual), sends("embed.change", name=name)
            return tag(
                "label",
                tag("input", type="color", id=f"embed-{name}", value=value, **action),
                tag("small", label),
            )

        reset = button(
            msg("Reset"),
            sends("embed.change", name="colours"),
            id="embed-reset",
            disabled=not self._colours,
        )
        return tag("div", [picker(name, *each) for name, each in _COLOURS.items()], reset, class_="colours")


@lru_cache(maxsize=1)
def _written_marks(position: Position) -> str:
    """Each is a letter and a square. A risk has its percentage too, as in `s0m1r2:50`."""
    found = finish(with_best_guess(finish(analyse_position(position))))
    marks = {**found.marks, **({} if found.best is None else {found.best: "guess"})}
    odds = found.odds
    risks = [at for at in odds.percents if at not in marks and not (odds.interior | position.flags) >> at & 1]
    written = [f"{mark[0]}{square}" for square, mark in marks.items()]
    return "".join(written + [f"r{square}:{odds.label(square)}" for square in risks])


def _of_position(position: Position, colours: dict[str, str], *, with_marks: bool) -> dict[str, Embedded]:
    size, fragment = (position.width, position.height), position_fragment(position)
    # The marks go along, so that they show before the reader has touched anything.
    if with_marks and (marks := _written_marks(position)):
        fragment += f"&marks={marks}"
    total = {} if position.mines is None else {"mines": str(position.mines)}
    rows = str(position._replace(mines=None))
    return {
        "puzzle": Embedded(*size, colours, diagram_fragment(position), total, rows, has_card=True),
        "analysis": Embedded(
            *size, colours, fragment, {"position": fragment.partition("=")[2]}, has_card=True
        ),
    }
