"""The dialog that asks what to send: the result, the board or the position."""

from ...formats.share import encode
from ...messages import msg
from ...rules.position import Position
from ..engine.effects import Download, DownloadAsPng
from ..engine.session import with_start
from ..shell import forms
from ..shell.features import Feature, features_with
from ..shell.html import Content, row, sends, tag
from ..shell.positions import position_fragment, position_on_show
from ..shell.registry import command
from ..shell.views import Dialog, ShareOption

_RESULT, _BOARD, _POSITION = "result", "board", "position"


class Share(Feature):
    _chosen = _BOARD

    @command
    def show(self, value: str = "") -> None:
        """Nothing is sent or copied yet. The tabs send their choice as `value`."""
        offers = self._share_options()
        self._chosen = next(each for each in (value, _BOARD, _POSITION) if each in offers)
        self._app.open_dialog(self.dialog)

    @command
    def send_result(self) -> None:
        self.show(_RESULT)
        if self._chosen == _RESULT:
            self.send()

    def _share_options(self) -> dict[str, ShareOption]:
        app, scene = self._app, self._app.scenes.top
        shareable, position, offers = scene.shareable(), self._shown_position, {}
        results = (each.share_option(shareable) for each in features_with(app, "share_option"))
        if result := next(filter(None, results), None):
            offers[_RESULT] = result
        if shareable.board:
            about = msg("Whoever opens the link plays this board from its start. The link holds the mines.")
            offers[_BOARD] = ShareOption(
                msg("Board"), about, f"{app.visit.site}#board={encode(with_start(shareable.board))}"
            )
        if position:
            about = msg("The link holds the numbers and flags, but not where the mines are.")
            offers[_POSITION] = ShareOption(
                msg("Position"), about, app.visit.site + position_fragment(position)
            )
        about = msg("Open a square first to share this very board.")
        return offers or {_BOARD: ShareOption(msg("Game"), about, app.visit.site)}

    def dialog(self) -> Dialog:
        offers, title = self._share_options(), msg("Share")
        chosen = self._chosen if self._chosen in offers else next(iter(offers))
        offer, names = offers[chosen], {key: each.name for key, each in offers.items()}
        embed = row(msg("Embed in a website"), None, sends("embed.show"), "code", id="open-embed")
        words = offer.text.removesuffix(offer.link).strip()
        content = [
            len(offers) > 1
            and forms.segments("sharing", msg("What to share"), names, chosen, sends("share.show")),
            tag("p", offer.about, class_="note about"),
            words and tag("p", words, id="share-text"),
            forms.copyable("share-link", msg("Link"), offer.link, offer.text, send=sends("share.send")),
            tag("div", chosen == _POSITION and self._position_rows(), embed, class_="rows"),
        ]
        return Dialog("share", title, content)

    def _position_rows(self) -> Content:
        view = self._app.scenes.top.view()
        marked = sends("share.picture", marked="yes")
        return [
            row(msg("Save a picture"), None, sends("share.picture"), "picture", id="position-picture"),
            bool(view.marks or view.odds)
            and row(msg("Save a picture with the marks"), None, marked, "hint", id="position-marked"),
            row(
                msg("Save as SVG"),
                None,
                sends("share.picture", marked="yes", svg="yes"),
                "folder",
                id="position-svg",
            ),
            row(msg("Copy as text"), None, sends("share.text"), "copy", id="position-text"),
        ]

    @property
    def _shown_position(self) -> Position | None:
        return position_on_show(self._app.scenes.top.view(), self._app.controls.turned)

    @command
    def text(self) -> None:
        if position := self._shown_position:
            title, text = msg("Copy as text"), str(position)
            about = tag("p", msg("A dot is a hidden square, and F is a flag."))
            self._app.open_dialog(
                lambda: Dialog("share text", title, [about, forms.copyable("share-text", title, text)])
            )
            self.copy(text)

    @command
    def picture(self, marked: str = "", svg: str = "") -> None:
        from ...rules.text.svg import draw

        view = self._app.scenes.top.view()
        if not (position := self._shown_position):
            return
        marks, odds = dict(view.marks if marked else {}), {}
        if marked and view.odds:
            odds = {square: percent / 100 for square, percent in view.odds.percents.items()}
            marks |= {} if view.odds.best is None else {view.odds.best: "guess"}
        moved = self._app.orientation(view.board.grid).reading_order
        drawing = draw(
            position.picture,
            position.width,
            marks={moved(square): mark for square, mark in marks.items()},
            odds={moved(square): risk for square, risk in odds.items()},
        )
        self._app.emit(
            Download("minesweeper-position.svg", drawing.encode())
            if svg
            else DownloadAsPng("minesweeper-position.png", drawing)
        )

    @command
    def send(self) -> None:
        if offer := self._share_options().get(self._chosen):
            self._app.send_text(offer.text or offer.link, by_sheet=True)

    @command
    def copy(self, text: str) -> None:
        self._app.send_text(text, by_sheet=False)
