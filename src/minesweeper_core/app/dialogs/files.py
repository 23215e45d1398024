"""Links, boards, positions and replays that come in from outside or go out."""

from ...formats import files
from ...formats.incoming import read_file, read_text
from ...formats.limits import check_file_size
from ...formats.reading import Reading
from ...messages import Message, msg
from ...rules.text.decoding import decode_text
from ..engine.effects import Download
from ..shell.features import Feature, features_with
from ..shell.html import row, sends, tag
from ..shell.imports import choice_dialog
from ..shell.positions import position_fragment
from ..shell.registry import command
from ..shell.views import Dialog
from ..store.backup import looks_like_backup, looks_like_progress, unpack
from .backups import backup_section

_EXPORTS: dict[str, tuple[Message | str, Message]] = {
    ".evf": ("EVF", msg("The replay, for Metasweeper")),
    ".rawvf": ("RAWVF", msg("The replay, as plain text")),
    ".mbf": ("MBF", msg("The board, for Minesweeper Arbiter")),
    ".txt": (msg("Text"), msg("The board, as dots and stars")),
}


class Files(Feature):
    def dialog(self) -> Dialog:
        can_export = bool(self._app.scenes.top.shareable().record)
        further = row(msg("Export this game"), None, sends("files.exports"), "install", id="open-exports")
        exports = can_export and tag("div", further, class_="rows")
        return Dialog("files", msg("Files and backup"), [backup_section(self._app), exports])

    @command
    def exports(self) -> None:
        rows = [
            row(name, about, sends("files.export", suffix=suffix), "install", id=f"export-{suffix[1:]}")
            for suffix, (name, about) in _EXPORTS.items()
        ]
        self._app.open_dialog(
            lambda: Dialog("exports", msg("Export this game"), tag("div", rows, class_="rows"))
        )

    @command
    def paste(self, link: str = "") -> None:
        self._app.clear_notices()
        data = link.encode(errors="replace")
        check_file_size(len(data))
        is_opened = any(each.open_text(link) for each in features_with(self._app, "open_text"))
        if not (is_opened or self._restore_backup(data)):
            self._open_readings(read_text(link), data)

    def _restore_backup(self, data: bytes) -> bool:
        """Restore a backup, or the text of one. False for anything else."""
        if looks_like_progress(text := decode_text(data)):
            data = unpack(text)
        elif not looks_like_backup(data):
            return False
        self._app.run("backups.restore", data=data)
        # Under the paste box, the good news would look like an error.
        self._app.close_dialogs_keeping_notices()
        return True

    @command
    def reject_oversize(self, size: str) -> None:
        """Sent in place of a file that is too big to be worth reading."""
        self._app.clear_notices()
        check_file_size(int(size))

    @command
    def reject_unreadable(self) -> None:
        self._app.notify(msg("This file could not be read."))

    @command
    def receive(self, name: str = "", data: bytes = b"") -> None:
        self._app.clear_notices()
        check_file_size(len(data))
        if not self._restore_backup(data):
            self._open_readings(read_file(data, name), data, name)

    def _open_readings(self, readings: list[Reading], source: bytes, name: str = "") -> None:
        app, reading = self._app, readings[0]
        if len(readings) > 1:
            app.open_dialog(lambda: choice_dialog(readings, position_fragment))
            return
        for feature in features_with(app, "open_reading"):
            if feature.open_reading(reading, source, name):
                return

    @command
    def export(self, suffix: str) -> None:
        host, shareable = self._app.host, self._app.scenes.top.shareable()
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
            self._app.emit(Download(f"minesweeper-{shareable.record.size.difficulty}-{stamp}{suffix}", data))
