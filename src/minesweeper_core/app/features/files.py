"""Things that come in from outside or go out: links, boards, replays, backups and the history as CSV."""

from typing import TYPE_CHECKING

from ...formats import files
from ...formats.limits import check_file_size
from ...messages import msg, nmsg
from ...rules.record import Record
from ...rules.text import printable
from ...stats.totals import Result
from ..commands import command
from ..saving import backup
from ..saving.history import read_history
from ..view import forms
from ..view.html import Content, actions, button, does, tag
from ..view.look import Dialog
from . import page, review, share

if TYPE_CHECKING:
    from ..app import App

_EXPORTS = {".evf": "EVF", ".rawvf": "RAWVF", ".mbf": "MBF", ".txt": msg("Text")}
_LONGEST_TITLE = 40
_CSV_COLUMNS = (
    "date,mode,difficulty,width,height,mines,result,assisted,seconds,3bv,3bv_solved,3bv_per_second,clicks"
)


def _exportable(app: "App") -> Record | None:
    """A game in progress is not: its file would give the mines away."""
    if isinstance(app.scene, review.Viewer):
        return app.scene.record
    return Record.of(app.play.game) if app.play.game.over else None


@command
def show(app: "App") -> None:
    link = tag(
        "input", name="link", id="paste-link", aria_label=msg("Paste a board link"), autocomplete="off"
    )
    exports: Content = tag(
        "p", msg("Finish a game or open a replay, and you can export it here."), class_="note"
    )
    if _exportable(app):
        exports = actions(
            [
                button(name, does("files.export", suffix=suffix), id=f"export-{suffix[1:]}")
                for suffix, name in _EXPORTS.items()
            ]
        )
    content = [
        tag("h3", msg("Paste a board link")),
        tag(
            "form",
            link,
            tag("button", msg("Play"), class_="primary"),
            class_="beside",
            **does("share.pasted"),
        ),
        tag("h3", msg("Open a replay or board")),
        tag(
            "p",
            msg("AVF, RMV, EVF, RAWVF, MBF or text. You can also drop a file on the game."),
            class_="note",
        ),
        actions(forms.file_picker("import-file", msg("Choose a file"), does("files.receive"))),
        tag("h3", msg("Export this game")),
        exports,
        tag("h3", msg("Backup")),
        tag(
            "p",
            msg("Browsers can erase stored games. Restoring adds a backup to what is here."),
            class_="note",
        ),
        actions(
            button(msg("Save a backup"), does("files.save_backup"), id="save-backup"),
            forms.file_picker("restore-file", msg("Restore a backup"), does("files.restore")),
            button(msg("History as CSV"), does("files.save_history"), id="save-history"),
        ),
    ]
    app.open_dialog("files", Dialog(msg("Links, files and backup"), content))


@command
def weigh(app: "App", size: str) -> None:
    """Sent in place of a file that is too big to be worth reading."""
    app.notices.clear()
    check_file_size(int(size))


@command
def unreadable(app: "App") -> None:
    app.tell(msg("This file could not be read."))


@command
def receive(app: "App", name: str, data: bytes) -> None:
    app.notices.clear()
    if backup.looks_like_backup(data):
        restore(app, name, data)
        return
    imported = files.read(data, name)
    if imported.record.moves:
        review.Viewer(
            app, imported.record, imported.figures, imported.player or printable(name, _LONGEST_TITLE)
        ).open()
    elif imported.record.board:
        share.play_board(app, imported.record.board)


@command
def restore(app: "App", name: str, data: bytes) -> None:
    app.notices.clear()
    check_file_size(len(data))
    checked = backup.read_backup(data)
    app.play.leave()
    restored = backup.restore(app.store, checked)
    page.catch_up(app)
    app.tell(
        nmsg(
            "Backup restored: {count} game was added.",
            "Backup restored: {count} games were added.",
            restored.results,
        )
    )
    if restored.crowded_out:
        app.tell(msg("Some games in progress stay in the file, because you have others in their place."))


@command
def export(app: "App", suffix: str) -> None:
    record = _exportable(app)
    if record:
        stamp = app.host.local_time(app.host.unix_time()).replace(":", "").replace(" ", "-")
        app.do(
            "download", f"minesweeper-{record.size.difficulty}-{stamp}{suffix}", files.write(record, suffix)
        )


@command
def save_backup(app: "App") -> None:
    app.do("download", f"minesweeper-backup-{app.host.today()}.json", backup.write_backup(app.store))


@command
def save_history(app: "App") -> None:
    rows = [_CSV_COLUMNS, *(_csv_row(app, result) for result in read_history(app.store))]
    app.do("download", f"minesweeper-history-{app.host.today()}.csv", ("\r\n".join(rows) + "\r\n").encode())


def _csv_row(app: "App", result: Result) -> str:
    """Every field is a number or one of our own words, so none needs quoting."""
    mode, size, assisted = result.category
    speed = result.bbbv_per_second
    fields = [
        app.host.local_time(result.when),
        *(mode, size.difficulty, *size),
        "won" if result.won else "lost",
        "yes" if assisted else "no",
        f"{result.ms / 1000:.3f}",
        *(result.bbbv, result.bbbv_solved, "" if speed is None else f"{speed:.3f}", result.clicks),
    ]
    return ",".join(map(str, fields))
