"""The ways into a review: from the game that has just ended, from a stored replay, and from a file."""

from typing import TYPE_CHECKING

from ...messages import InputError, msg
from ...rules.game import Status
from ...rules.position import Position
from ...rules.text.decoding import printable
from ..shell.features import Feature
from ..shell.registry import command
from ..shell.scenes import OwnGame, Shareable
from ..store import replays
from .scene import ReviewScene

if TYPE_CHECKING:
    from ...formats.reading import Reading

_LONGEST_TITLE = 40


class Review(Feature):
    @command
    def show(self) -> None:
        game = self._app.scenes.game.shareable()
        if game.record:
            self._app.scenes.push(ReviewScene(self._app, game))

    @command
    def watch(self, key: str, move: str = "", origin: str = "") -> None:
        """Play a stored replay, or show it before the `move` of that index. Closing it focuses `origin`."""
        saves, identity = self._app.saves, replays.game_of(key)
        record = saves.replays.read(key)
        if record is None or not record.moves:
            raise InputError(msg("This replay is no longer stored."))
        # A best time outlives its row in the history, and had no help.
        result, won = saves.results.find(identity), record.replay().status is Status.WON
        own = OwnGame(identity, won, record.moves[-1].ms, bool(result and result.category.assisted))
        game = Shareable(record.board, record, ended_at=replays.ending_time(key), own=own)
        self._app.scenes.push(
            ReviewScene(self._app, game, start=int(move) if move else "playing", origin=origin)
        )

    def open_reading(self, reading: "Reading", source: bytes, name: str) -> bool:
        from ...formats import files

        imported = None if isinstance(reading.content, Position) else files.imported(reading)
        if not (imported and imported.record.moves):
            return False
        title = " · ".join(
            filter(None, (imported.player or printable(name, _LONGEST_TITLE), imported.format))
        )
        game, path = (
            Shareable(imported.record.board, imported.record, source=source),
            files.pointer_path(reading),
        )
        self._app.announce(reading.summary)
        self._app.scenes.push(ReviewScene(self._app, game, imported.figures, title=title, path=path))
        return True
