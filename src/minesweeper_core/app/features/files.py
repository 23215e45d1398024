"""Links, boards, positions and replays that come in from outside or go out."""

import re

from ...formats import challenge, files
from ...formats.incoming import read_file, read_text
from ...formats.limits import check_file_size
from ...formats.reading import LINK, Reading
from ...messages import Message, msg
from ...rules.position import Position
from ...text.decoding import decode_text, printable
from ..core.model.effects import Download
from ..saving.backup.file import looks_like_backup
from ..saving.backup.progress import looks_like_progress, unpack
from ..scenes.review.scene import ReviewScene
from ..shell.commands import command
from ..view.html import row, sends, tag
from ..view.imports import choice_dialog, import_section
from ..view.positions import position_fragment
from ..view.scene_view import Dialog
from .backups import Backups, backup_section
from .boards import Boards
from .feature import Feature
from .positions import Positions

_EXPORTS: dict[str, tuple[Message | str, Message]] = {
    ".evf": ("EVF", msg("The replay, for Metasweeper")),
    ".rawvf": ("RAWVF", msg("The replay, as plain text")),
    ".mbf": ("MBF", msg("The board, for Minesweeper Arbiter")),
    ".txt": (msg("Text"), msg("The board, as dots and stars")),
}
_LONGEST_TITLE = 40


class Files(Feature):
    @command
    def show(self) -> None:
        self._shell.open_dialog(self._dialog)

    def _dialog(self) -> Dialog:
        can_export = bool(self._shell.scenes.top.shareable().record)
        further = row(msg("Export this game"), None, sends("files.exports"), "install", id="open-exports")
        exports = can_export and tag("div", further, class_="rows")
        content = [
            backup_section(self._shell),
            tag("h3", msg("Open a board, position or replay")),
            import_section(),
            exports,
        ]
        return Dialog("files", msg("Files and backup"), content)

    @command
    def exports(self) -> None:
        rows = [
            row(name, about, sends("files.export", suffix=suffix), "install", id=f"export-{suffix[1:]}")
            for suffix, (name, about) in _EXPORTS.items()
        ]
        self._shell.open_dialog(
            lambda: Dialog("exports", msg("Export this game"), tag("div", rows, class_="rows"))
        )

    @command
    def paste(self, link: str = "") -> None:
        self._shell.clear_notices()
        data = link.encode(errors="replace")
        check_file_size(len(data))
        if re.search(r"(?i)(?:#|%23)challenge(?:=|%3D)", link):
            Boards(self._shell, self._scene).follow_link(
                f"#challenge={challenge.encode(challenge.decode(link))}"
            )
        elif not self._restore_backup(data):
            self._open_readings(read_text(link), data)

    def _restore_backup(self, data: bytes) -> bool:
        """Restore a backup, or the text of one. False for anything else."""
        if looks_like_progress(text := decode_text(data)):
            data = unpack(text)
        elif not looks_like_backup(data):
            return False
        Backups(self._shell, self._scene).restore(data=data)
        # Under the paste box, the good news would look like an error.
        self._shell.close_dialogs_keeping_notices()
        return True

    @command
    def reject_oversize(self, size: str) -> None:
        """Sent in place of a file that is too big to be worth reading."""
        self._shell.clear_notices()
        check_file_size(int(size))

    @command
    def reject_unreadable(self) -> None:
        self._shell.notify(msg("This file could not be read."))

    @command
    def receive(self, name: str = "", data: bytes = b"") -> None:
        self._shell.clear_notices()
        check_file_size(len(data))
        if not self._restore_backup(data):
            self._open_readings(read_file(data, name), data, name)

    def _open_readings(self, readings: list[Reading], source: bytes, name: str = "") -> None:
        shell, reading = self._shell, readings[0]
        if len(readings) > 1:
            shell.open_dialog(lambda: choice_dialog(readings, position_fragment))
        elif isinstance(reading.content, Position):
            Positions(shell, self._scene).open(reading.content, reading.summary)
        elif (imported := files.imported(reading)).record.moves:
            title = " · ".join(
                filter(None, (imported.player or printable(name, _LONGEST_TITLE), imported.format))
            )
            shell.announce(reading.summary)
            shell.scenes.push(
                ReviewScene(
                    shell,
                    imported.record,
                    imported.figures,
                    title=title,
                    source=source,
                    path=files.pointer_path(reading),
                )
            )
        elif imported.record.board:
            Boards(shell, self._scene).play(imported.record.board)
            if reading.format != LINK:
                self._scene.show_note(reading.summary)

    @command
    def export(self, suffix: str) -> None:
        host, shareable = self._shell.host, self._shell.scenes.top.shareable()
        if shareable.record:
            # A file holds more than its moves: the player's name, the mode and the pointer's path.
            moves = shareable.record.moves
            started = (shareable.ended_at or host.unix_time()) - (moves[-1].ms / 1000 if moves else 0)
            data = (
                files.convert(shareable.source, suffix, started=started)
                if shareable.source
                else files.write(shareable.record, suffix, started=started)
            )
            stamp = host.local_time(host.unix_time()).replace(":", "").replace(" ", "-")
            self._shell.emit(
                Download(f"minesweeper-{shareable.record.size.difficulty}-{stamp}{suffix}", data)
            )
