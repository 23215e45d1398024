"""The owners of all that is stored, in one place."""

from collections.abc import Callable

from ...messages import Message
from ...rules.board import Board
from ..core.model.host import Storage
from ..core.saving.games import SavedGames
from ..core.saving.helped import is_helped, mark_helped
from ..core.saving.store import Store
from .preview import PREVIEW, PreviewStorage
from .replays import drop_a_replay
from .results import Results


class Saves:
    def __init__(
        self,
        storage: Storage | None,
        embed: str,
        notify: Callable[[Message], None],
        new_identity: Callable[[], str],
    ) -> None:
        if storage is not None and embed == PREVIEW:
            storage = PreviewStorage(storage)
        self.store = Store(storage, notify, drop_a_replay)
        self.games = SavedGames(self.store, embed)
        self.results = Results(self.store, new_identity)

    def complete(self) -> None:
        """Finish whatever a kill or a full storage has left undone, in this tab or another."""
        self.store.flush()
        self.results.settle()

    def is_helped(self, board: Board) -> bool:
        return is_helped(self.store, board)

    def mark_helped(self, board: Board) -> None:
        mark_helped(self.store, board)
