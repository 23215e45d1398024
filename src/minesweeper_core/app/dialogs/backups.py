"""Saving and restoring a backup, as a file or as text, and the history as CSV."""

from ...formats.limits import check_file_size
from ...messages import Message, msg, nmsg
from ...stats.totals import Result
from ..engine.effects import Download
from ..engine.names import date_name
from ..shell import forms
from ..shell.app import App
from ..shell.features import Feature, backed_up_documents
from ..shell.html import Content, actions, button, sends, sentences, tag
from ..shell.imports import paste_form
from ..shell.registry import command
from ..shell.views import Dialog, paste_progress_button
from ..store.backup import LONGEST_MESSAGE, pack, read_backup, write_backup
from ..store.restore import restore
from ..store.room import kept_since

_CSV_COLUMNS = (
    "date,mode,difficulty,width,height,mines,result,assisted,seconds,3bv,3bv_solved,3bv_per_second,clicks"
)


def _backup_button() -> Content:
    return actions(button(msg("Save a backup"), sends("backups.save"), id="save-backup"))


def _what_is_kept(app: App) -> Content:
    """From which date the history and the replays run, if either has lost its oldest entries."""

    def day(when: int) -> Message:
        return date_name(app.host.local_time(when)[:10], app.host.today())

    games, replays = kept_since(app.saves)
    said = []
    if games is not None:
        said.append(
            msg(
                "Past games and their positions to practise run from {date}. The totals count all.",
                date=day(games),
            )
        )
    if replays is not None:
        said.append(msg("Replays run from {date}, apart from those of best times.", date=day(replays)))
    return said and tag("p", sentences(said), id="kept-since", class_="note")


def kept_section(app: App) -> Content:
    note = _what_is_kept(app)
    return note and [note, _backup_button()]


def backup_section(app: App) -> Content:
    return [
        tag("h3", msg("Backup")),
        tag(
            "p",
            msg("Browsers can erase stored games. Restoring adds a backup to what is here."),
            class_="note",
        ),
        _what_is_kept(app),
        actions(
            button(msg("Save a backup"), sends("backups.save"), class_="primary", id="save-backup"),
            forms.file_picker("restore-file", msg("Restore a backup"), sends("backups.restore")),
            button(msg("Copy my progress"), sends("backups.copy_progress"), id="copy-progress"),
            paste_progress_button(),
            button(msg("History as CSV"), sends("backups.save_history"), id="save-history"),
        ),
    ]


class Backups(Feature):
    @command
    def save(self) -> None:
        app = self._app
        self._play.stop_clock()
        app.emit(
            Download(
                f"minesweeper-backup-{app.host.today()}.json",
                write_backup(app.saves, backed_up_documents(app)),
            )
        )

    @command
    def copy_progress(self) -> None:
        app, title = self._app, msg("Copy my progress")
        self._play.stop_clock()
        text = pack(write_backup(app.saves, backed_up_documents(app)))
        length = nmsg(
            "It holds everything, in {count} character.",
            "It holds everything, in {count} characters.",
            len(text),
        )
        about = msg(
            "Open the game on the other device, and choose “Paste my progress” under “Files and backup”."
        )
        content = [
            tag("p", about),
            tag("p", length, id="progress-length", class_="note"),
            len(text) > LONGEST_MESSAGE
            and [tag("p", msg("That is too long for a message, so send it as a file.")), _backup_button()],
            forms.copyable("progress-text", title, text),
        ]
        app.open_dialog(lambda: Dialog("progress", title, content))
        app.send_text(text, by_sheet=False)

    @command
    def ask_for_progress(self) -> None:
        about = msg(
            "Where you played before, choose “Copy my progress” under “Files and backup”. Then paste it here."
        )
        content = [tag("p", about), paste_form(msg("Paste your progress"))]
        self._app.open_dialog(lambda: Dialog("paste progress", msg("Paste my progress"), content))

    @command
    def restore(self, name: str = "", data: bytes = b"") -> None:
        app = self._app
        app.clear_notices()
        check_file_size(len(data))
        backup = read_backup(data, backed_up_documents(app))
        self._play.stop_clock()
        restored = restore(app.saves, backup, app.new_identity)
        if restored.games:
            app.preferences.change(offer_lesson=False)
        app.on_storage_changed()
        app.notify(
            nmsg(
                "Backup restored: {count} game was added.",
                "Backup restored: {count} games were added.",
                restored.games,
            )
        )
        if restored.put_aside:
            app.notify(msg("Its games in progress are under “Choose a game”."))
        if restored.ended:
            app.notify(
                nmsg(
                    "{count} of your games in progress had been finished on the other device.",
                    "{count} of your games in progress had been finished on the other device.",
                    restored.ended,
                )
            )
        if restored.replays_left_out:
            app.notify(
                nmsg(
                    "There was no room for {count} old replay.",
                    "There was no room for {count} old replays.",
                    restored.replays_left_out,
                )
            )
        if backup.unknown:
            app.notify(
                msg("Some saved data comes from a newer version of the game. It was set aside, not erased.")
            )

    @command
    def save_history(self) -> None:
        app = self._app
        rows = [_CSV_COLUMNS, *map(self._csv_row, app.saves.results.history())]
        app.emit(
            Download(f"minesweeper-history-{app.host.today()}.csv", ("\r\n".join(rows) + "\r\n").encode())
        )

    def _csv_row(self, result: Result) -> str:
        """Every field is a number or a plain word, so none needs quoting."""
        mode, size, assisted = result.category
        speed = result.bbbv_per_second
        fields = [
            self._app.host.local_time(result.when),
            *(mode, size.difficulty, *size),
            "won" if result.won else "lost",
            "yes" if assisted else "no",
            f"{result.ms / 1000:.3f}",
            *(result.bbbv, result.bbbv_solved, "" if speed is None else f"{speed:.3f}", result.clicks),
        ]
        return ",".join(map(str, fields))
