"""Links to boards, and a daily's result."""

from ...formats.share import encode
from ...messages import Message, msg
from ..model.commands import Do
from ..model.session import startable
from ..shell.effects import HandOver
from ..view.forms import copyable
from ..view.html import Content, does, row, tag
from ..view.scene_view import Dialog
from .feature import Feature


class Share(Feature):
    def board(self) -> None:
        shell, subject = self._shell, self._shell.scenes.top.subject()
        further = tag(
            "div",
            bool(subject.result)
            and row(msg("Share result"), None, does(Do.SHARE_RESULT), "calendar", id="open-result"),
            row(msg("Embed in a website"), None, does(Do.EMBED), "code", id="open-embed"),
            class_="rows",
        )
        if subject.board:
            link = f"{shell.visit.site}#board={encode(startable(subject.board))}"
            title, about = (
                msg("Share this board"),
                msg("Whoever opens the link plays this board from its start."),
            )
        else:
            link = shell.visit.site
            title, about = msg("Share the game"), msg("Open a square first to share this very board.")
        self._offer(title, about, copyable("share-link", title, link), link, further)

    def result(self) -> None:
        if text := self._shell.scenes.top.subject().result:
            title = msg("Share result")
            self._offer(
                title,
                msg("It gives nothing away about the board."),
                copyable("share-text", title, text),
                text,
            )

    def copy(self, text: str) -> None:
        self._hand_over(text, by_sheet=False)

    def _offer(
        self, title: Message, about: Message, field: Content, text: str, further: Content = None
    ) -> None:
        """The text stays selectable in case the share sheet and the clipboard both fail."""
        self._shell.open_dialog(Dialog(f"share {title}", title, [tag("p", about), field, further]))
        self._hand_over(text, by_sheet=True)

    def _hand_over(self, text: str, *, by_sheet: bool) -> None:
        render = self._shell.render
        self._shell.emit(
            HandOver(text, by_sheet, render(msg("Copied.")), render(msg("Select the text and copy it.")))
        )
