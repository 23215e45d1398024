"""Links to boards and positions, a position as text or a picture, and a daily's result."""

from ...formats.share import encode
from ...messages import Message, msg
from ..core.model import commands
from ..core.model.commands import Handlers, on
from ..core.model.effects import Download, ShareText
from ..core.model.session import with_start
from ..modes.daily.days import ended_attempt_at
from ..modes.daily.sharing import share_text
from ..view.forms import copyable
from ..view.html import Content, row, sends, tag
from ..view.positions import position_fragment, position_on_show
from ..view.scene_view import Dialog
from .feature import Feature

_EMBED = row(msg("Embed in a website"), None, sends(commands.EMBED), "code", id="open-embed")


class Share(Feature):
    def handlers(self) -> Handlers:
        return [
            on(commands.SHARE, self.board),
            on(commands.SHARE_RESULT, self.result),
            on(commands.SHARE_POSITION, self.position),
            on(commands.SHARE_TEXT, self.text),
            on(commands.SAVE_PICTURE, self.picture),
            on(commands.COPY, self.copy),
        ]

    def board(self) -> None:
        """Share a link to the board on show, or to the position where the scene has no board."""
        shell, shareable = self._shell, self._shell.scenes.top.shareable()
        has_position = position_on_show(shell.scenes.top.view().board) is not None
        if has_position and not shareable.board:
            self.position()
            return
        further = tag(
            "div",
            bool(shareable.slot and ended_attempt_at(shell, shareable.slot))
            and row(msg("Share result"), None, sends(commands.SHARE_RESULT), "calendar", id="open-result"),
            has_position
            and row(
                msg("Share this position"), None, sends(commands.SHARE_POSITION), "study", id="share-position"
            ),
            _EMBED,
            class_="rows",
        )
        if shareable.board:
            link = f"{shell.visit.site}#board={encode(with_start(shareable.board))}"
            title, about = (
                msg("Share this board"),
                msg("Whoever opens the link plays this board from its start."),
            )
        else:
            link = shell.visit.site
            title, about = msg("Share the game"), msg("Open a square first to share this very board.")
        self._offer(title, about, copyable("share-link", title, link), link, further)

    def position(self) -> None:
        view = self._shell.scenes.top.view()
        if not (position := position_on_show(view.board)):
            return
        title, link = msg("Share this position"), self._shell.visit.site + position_fragment(position)
        marked = sends(commands.SAVE_PICTURE, marked="yes")
        further = tag(
            "div",
            row(msg("Copy as text"), None, sends(commands.SHARE_TEXT), "copy", id="position-text"),
            row(msg("Save a picture"), None, sends(commands.SAVE_PICTURE), "folder", id="position-picture"),
            bool(view.marks or view.odds)
            and row(msg("Save a picture with the marks"), None, marked, "hint", id="position-marked"),
            _EMBED,
            class_="rows",
        )
        about = msg("The link holds the numbers and flags, but not where the mines are.")
        self._offer(title, about, copyable("share-link", title, link), link, further)

    def text(self) -> None:
        if position := position_on_show(self._shell.scenes.top.view().board):
            title, text = msg("Copy as text"), str(position)
            about = tag("p", msg("A dot is a hidden square, and F is a flag."))
            self._shell.open_dialog(
                lambda: Dialog("share text", title, [about, copyable("share-text", title, text)])
            )
            self.copy(text)

    def picture(self, marked: str = "") -> None:
        from ...text.svg import draw

        view = self._shell.scenes.top.view()
        if not (position := position_on_show(view.board)):
            return
        marks, odds = dict(view.marks if marked else {}), {}
        if marked and view.odds:
            odds = {square: percent / 100 for square, percent in view.odds.percents.items()}
            marks |= {} if view.odds.best is None else {view.odds.best: "guess"}
        drawing = draw(position.picture, position.width, marks=marks, odds=odds)
        self._shell.emit(Download("minesweeper-position.svg", drawing.encode()))

    def result(self) -> None:
        slot = self._shell.scenes.top.shareable().slot
        if text := slot and share_text(self._shell, slot):
            title = msg("Share result")
            self._offer(
                title,
                msg("It gives nothing away about the board."),
                copyable("share-text", title, text),
                text,
            )

    def copy(self, text: str) -> None:
        self._share_text(text, by_sheet=False)

    def _offer(
        self, title: Message, about: Message, field: Content, text: str, further: Content = None
    ) -> None:
        """The text stays selectable in case the share sheet and the clipboard both fail."""
        self._shell.open_dialog(lambda: Dialog(f"share {title}", title, [tag("p", about), field, further]))
        self._share_text(text, by_sheet=True)

    def _share_text(self, text: str, *, by_sheet: bool) -> None:
        render = self._shell.render
        self._shell.emit(
            ShareText(text, by_sheet, render(msg("Copied.")), render(msg("Select the text and copy it.")))
        )
