"""Links, boards and replays that come in from outside or go out."""

from ...formats import files, share
from ...formats.limits import check_file_size
from ...messages import msg
from ...rules.text import printable
from ..model.commands import Do
from ..saving.backup import looks_like_backup
from ..scenes.review.scene import ReviewScene
from ..shell.effects import Download
from ..view import forms
from ..view.html import Content, actions, button, does, tag
from ..view.scene_view import Dialog
from .backups import Backups, backup_section
from .boards import Boards
from .feature import Feature

_EXPORTS = {".evf": "EVF", ".rawvf": "RAWVF", ".mbf": "MBF", ".txt": msg("Text")}
_LONGEST_TITLE = 40


class Files(Feature):
    def show(self) -> None:
        link = tag(
            "input", name="link", id="paste-link", aria_label=msg("Paste a board link"), autocomplete="off"
        )
        exports: Content = None
        if self._shell.scenes.top.subject().record:
            buttons = [
                button(name, does(Do.EXPORT, suffix=suffix), id=f"export-{suffix[1:]}")
                for suffix, name in _EXPORTS.items()
            ]
            exports = [tag("h3", msg("Export this game")), actions(buttons)]
        content = [
            backup_section(),
            tag("h3", msg("Paste a board link")),
            tag("form", link, tag("button", msg("Play")), class_="beside", **does(Do.PASTE)),
            tag("h3", msg("Open a replay or board")),
            tag(
                "p",
                msg("AVF, RMV, EVF, RAWVF, MBF or text. You can also drop a file on the game."),
                class_="note",
            ),
            actions(forms.file_picker("import-file", msg("Choose a file"), does(Do.RECEIVE_FILE))),
            exports,
        ]
        self._shell.open_dialog(Dialog("files", msg("Files and backup"), content))

    def paste(self, link: str) -> None:
        self._shell.clear_notices()
        Boards(self._shell, self._play).play(share.decode(link))

    def reject_oversize(self, size: str) -> None:
        """Sent in place of a file that is too big to be worth reading."""
        self._shell.clear_notices()
        check_file_size(int(size))

    def reject_unreadable(self) -> None:
        self._shell.notify(msg("This file could not be read."))

    def receive(self, name: str, data: bytes) -> None:
        shell = self._shell
        shell.clear_notices()
        if looks_like_backup(data):
            Backups(shell, self._play).restore(name, data)
            return
        imported = files.read(data, name)
        if imported.record.moves:
            title = imported.player or printable(name, _LONGEST_TITLE)
            shell.scenes.push(ReviewScene(shell, imported.record, imported.figures, title=title, source=data))
        elif imported.record.board:
            Boards(shell, self._play).play(imported.record.board)

    def export(self, suffix: str) -> None:
        host, subject = self._shell.host, self._shell.scenes.top.subject()
        if subject.record:
            # A file holds more than its moves: the player's name, the mode and the pointer's path.
            data = (
                files.convert(subject.source, suffix)
                if subject.source
                else files.write(subject.record, suffix)
            )
            stamp = host.local_time(host.unix_time()).replace(":", "").replace(" ", "-")
            self._shell.emit(Download(f"minesweeper-{subject.record.size.difficulty}-{stamp}{suffix}", data))
