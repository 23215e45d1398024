"""The interface to all that is stored."""

from collections.abc import Callable
from typing import TypeVar

from ...messages import Message
from ...rules.board import Board
from ..engine.address import Address
from ..engine.documents import Document, decode, typed
from ..engine.games import SavedGames
from ..engine.helped import is_helped, mark_helped
from ..engine.host import Storage
from ..engine.settings import Preferences
from ..engine.store import Store, derived
from . import history, ledger
from .document_type import DocumentType
from .embeds import PREVIEW, PreviewStorage, embed_names, unfinished_layouts
from .extra_records import EXTRA_RECORDS
from .migrations import migrate_games
from .replays import SUMMED_UP, Replays
from .results import Results

T = TypeVar("T")


def _parse_told(document: Document) -> dict[str, str]:
    return {key: typed(occasion, str) for key, occasion in typed(document["told"], dict).items()}


# What the player is told only once. Each key's value names the occasion: a game's identity, or a date.
TOLD: DocumentType[dict[str, str]] = DocumentType(
    "told", _parse_told, dict, lambda document, told: {"told": told | document.get("told", {})}
)
# The feature whose scene a reload returns to, and which part of it. Both are empty for the game.
OPEN_SCENE: DocumentType[tuple[str, str]] = DocumentType(
    "scene",
    lambda document: (typed(document["feature"], str), typed(document["part"], str)),
    lambda: ("", ""),
    lambda _, scene: {"feature": scene[0], "part": scene[1]},
)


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
        migrate_games(self.games)
        self.results = Results(store, new_identity)
        self.preferences = Preferences(store, address.theme, address.language)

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
        migrate_games(self.games)
        self.complete()
        self.preferences.reload()

    def delete_statistics(self) -> None:
        from .summaries import SUMMARIES  # here, so that the game starts without the coach

        self.results.settle()
        keys = [*self.replays.all_keys(), SUMMED_UP, ledger.KEY, *self._store.keys(history.PREFIX)]
        self.results.delete([*keys, SUMMARIES.key, EXTRA_RECORDS.key])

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

    def mark_told(self, key: str, occasion: str) -> None:
        self.update(TOLD, lambda document: {"told": document.get("told", {}) | {key: occasion}})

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
