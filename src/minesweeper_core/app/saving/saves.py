"""The interface to all that is stored. Scenes, dialogs and modes never use the store itself."""

from collections.abc import Callable
from typing import TypeVar

from ...messages import Message
from ...rules.board import Board
from ..core.derived import derived
from ..core.model.address import Address
from ..core.model.host import Storage
from ..core.preferences import Preferences
from ..core.saving.checks import Document, decode
from ..core.saving.games import SavedGames
from ..core.saving.helped import is_helped, mark_helped
from ..core.saving.store import Store
from .document_type import DocumentType
from .games.embeds import embed_names, unfinished_layouts
from .games.preview import PREVIEW, PreviewStorage
from .learning import PUZZLE_ON_SHOW
from .results.journal import Results
from .results.replays import Replays
from .told import TOLD, with_told

T = TypeVar("T")


class Saves:
    def __init__(
        self,
        storage: Storage | None,
        address: Address,
        notify: Callable[[Message], None],
        new_identity: Callable[[], str],
    ) -> None:
        if storage is not None and address.embed == PREVIEW:
            storage = PreviewStorage(storage)
        self._store = store = Store(storage, notify, lambda: self.replays.drop_one())
        self.replays: Replays = Replays(store)
        self.games = SavedGames(store, address.embed)
        self.results = Results(store, new_identity)
        self.preferences = Preferences(store, address)

    # The store as a whole

    @property
    def revision(self) -> int:
        return self._store.revision

    @property
    def is_full(self) -> bool:
        return self._store.is_waiting("")

    @property
    def survives_reload(self) -> bool:
        return self._store.survives_reload

    def complete(self) -> None:
        """Finish whatever a kill or a full storage has left undone, in this tab or another."""
        self._store.flush()
        self.results.settle()

    def on_storage_changed(self) -> None:
        """Read the storage afresh, after another tab or a restore has written to it."""
        self._store.note_outside_change()
        self.complete()
        self.preferences.reload()

    def delete_statistics(self) -> None:
        from .table import TABLE  # here, so that the game starts without the coach

        self.results.settle()
        self.results.delete([key for row in TABLE if row.is_statistics for key in row.keys_in(self._store)])

    # Single documents

    def read(self, kind: DocumentType[T]) -> T:
        found = self._store.read(kind.key, kind.parse)
        return kind.empty() if found is None else found

    def reader(self, kind: DocumentType[T]) -> Callable[[], T]:
        """`read`, for a long document that is often needed. It parses again only if the text has changed."""
        return derived(lambda: self.read(kind), lambda: self._store.text(kind.key))

    def add(self, kind: DocumentType[T], value: T) -> None:
        self.update(kind, lambda document: kind.add(document, value))

    def add_if_room(self, kind: DocumentType[T], value: T) -> None:
        """Like `add`, but if storage is full it does nothing: it removes no replay and shows no warning."""
        store = self._store
        store.read(kind.key, kind.parse)  # sets any damage aside
        fields = kind.add(decode(store.text_with(kind.key, {})), value)
        store.put(kind.key, store.text_with(kind.key, fields), make_room=False)

    def update(self, kind: DocumentType[T], change: Callable[[Document], Document]) -> None:
        self._store.update(kind.key, kind.parse, change)

    def replace(self, kind: DocumentType[T], fields: Document) -> None:
        self._store.write(kind.key, fields)

    def mark_told(self, key: str, occasion: str) -> None:
        self.update(TOLD, lambda document: with_told(document, {key: occasion}))

    @property
    def was_in_puzzles(self) -> bool:
        return self._store.text(PUZZLE_ON_SHOW) is not None

    def leave_puzzles(self) -> None:
        self._store.remove(PUZZLE_ON_SHOW)

    # Games of every embed

    def embed_names(self) -> list[str]:
        return embed_names(self._store)

    def games_of(self, embed: str) -> SavedGames:
        return SavedGames(self._store, embed)

    def unfinished_layouts(self) -> list[tuple[Board, int]]:
        return unfinished_layouts(self._store)

    def is_helped(self, board: Board) -> bool:
        return is_helped(self._store, board)

    def mark_helped(self, board: Board) -> None:
        mark_helped(self._store, board)
