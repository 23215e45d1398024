"""Reads and writes documents so that nothing is lost, whatever state the storage is in.

A write that finds no room is retried later, against what is stored by then. This tab already sees it.
"""

from collections.abc import Callable, Container
from typing import NamedTuple, TypeAlias, TypeVar

from ...messages import Message, msg
from .documents import DAMAGE_ERRORS, Document, NewerVersionError, decode, encode
from .host import Storage
from .slots import UnknownNameError

T = TypeVar("T")

UNREADABLE = "aside."
STORAGE_FULL = msg("The browser’s storage is full, so new moves and results may not be remembered.")
# From the stored text to the wanted one. None is no text.
Edit: TypeAlias = Callable[[str | None], str | None]
# Called just before a write, to save what the write would replace. False postpones the write.
Guard: TypeAlias = Callable[[], bool]


class _PendingWrite(NamedTuple):
    edits: list[Edit]
    guard: Guard | None


class _MemoryStorage:
    """Stands in where the browser blocks storage."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, text: str) -> bool:
        self._texts[key] = text
        return True

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self._texts if key.startswith(prefix)]

    def used(self) -> int:
        return sum(len(key) + len(text) for key, text in self._texts.items())


class Store:
    def __init__(
        self, storage: Storage | None, notify: Callable[[Message], None], make_room: Callable[[], bool]
    ) -> None:
        self._blocked = storage is None
        self._storage: Storage = _MemoryStorage() if storage is None else storage
        self._notify = notify
        self._make_room = make_room
        self._waiting: dict[str, _PendingWrite] = {}
        self._unreadable: dict[str, str] = {}  # left in place, as there was no room to set them aside
        self._told_full = False
        self.revision = 0  # grows with each change, so that what is derived from the store can be cached
        if storage is None:
            notify(msg("This browser blocks storage, so nothing will be remembered. You can still play."))

    @property
    def survives_reload(self) -> bool:
        return not (self._blocked or self._waiting)

    def used(self) -> int:
        return self._storage.used()

    def is_waiting(self, prefix: str) -> bool:
        return any(key.startswith(prefix) for key in self._waiting)

    def waiting_keys(self) -> list[str]:
        return list(self._waiting)

    def is_only_in_memory(self, key: str) -> bool:
        return self._blocked or key in self._waiting

    def stored_text(self, key: str) -> str | None:
        """The text in the browser's storage, without the writes that are waiting for room."""
        text = self._storage.get(key)
        return None if text == self._unreadable.get(key) else text

    def text(self, key: str) -> str | None:
        text = self.stored_text(key)
        for edit in self._waiting[key].edits if key in self._waiting else ():
            text = edit(text)
        return text

    def keys(self, prefix: str) -> list[str]:
        found = {key for key in (*self._storage.keys(prefix), *self._waiting) if key.startswith(prefix)}
        return sorted(key for key in found if key not in self._waiting or self.text(key) is not None)

    def read(self, key: str, parse: Callable[[Document], T]) -> T | None:
        """A damaged document is set aside. One with a name that this version does not know stays put."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return parse(decode(text))
        except UnknownNameError:
            return None
        except NewerVersionError:
            notice = msg(
                "Some saved data comes from a newer version of the game. It was set aside, not erased."
            )
        except DAMAGE_ERRORS:
            notice = msg("Some saved data was damaged. It was set aside, and the rest is safe.")
        self._notify(notice)
        if (stored := self.stored_text(key)) is not None:
            self._unreadable[key] = stored
            self._clear_unreadable(key)
        return None

    def text_with(self, key: str, fields: Document) -> str:
        """The text of a document that has just been read, with these fields changed and all others kept."""
        text = self.text(key)
        return encode((decode(text) if text else {}) | fields)

    def write(self, key: str, document: Document, guard: Guard | None = None) -> bool:
        """Replace a document. Like `remove` and `update`, it returns False if it has to wait for room."""
        text = encode(document)
        return self.edit(key, lambda _: text, guard, replace_pending=True)

    def remove(self, key: str, guard: Guard | None = None) -> bool:
        return self.edit(key, lambda _: None, guard, replace_pending=True)

    def update(
        self, key: str, parse: Callable[[Document], object], change: Callable[[Document], Document]
    ) -> bool:
        """Change some fields of a document. `change` gets one that `parse` accepts, or an empty one."""

        def edit(text: str | None) -> str:
            try:
                parse(document := decode(text or ""))
            except DAMAGE_ERRORS:
                document = {}
            return encode(document | change(document))

        def set_damage_aside() -> bool:
            waiting = self._waiting.pop(key)
            self.read(key, parse)
            self._waiting[key] = waiting
            return True

        return self.edit(key, edit, set_damage_aside)

    def edit(
        self, key: str, edit: Edit, guard: Guard | None = None, *, replace_pending: bool = False
    ) -> bool:
        earlier = [] if replace_pending or key not in self._waiting else self._waiting[key].edits
        self._waiting[key] = _PendingWrite([*earlier, edit], guard)
        self.revision += 1
        self.flush()
        if key in self._waiting and not self._told_full:
            self._told_full = True
            self._notify(STORAGE_FULL)
        return key not in self._waiting

    def flush(self) -> None:
        """Retry the postponed writes until none succeeds, since one may unblock another."""
        while any([self._try_write(key) for key in list(self._waiting)]):  # noqa: C419  # a list, so that every write is tried
            pass

    def put(self, key: str, text: str | None, *, make_room: bool = True) -> bool:
        """Store or remove a text now, or not at all."""
        self.revision += 1
        if not self._clear_unreadable(key):
            return False
        if text is None:
            self._storage.remove(key)
            return True
        while not self._storage.set(key, text):
            if not (make_room and self._make_room()):
                return False
        return True

    def put_quickly(self, key: str, text: str) -> bool:
        """A quick write for every move. It does not raise the revision, or remove replays to make room."""
        return not self._waiting and self._storage.set(key, text)

    def note_outside_change(self) -> None:
        self.revision += 1

    def key_for_unreadable(self, name: str, text: str, taken: Container[str] = ()) -> str:
        """The key under which to set an unreadable text aside: a free one, or one that has this text."""
        number = 1
        while (key := f"{UNREADABLE}{number}.{name}") in taken or self._storage.get(key) not in (None, text):
            number += 1
        return key

    def _try_write(self, key: str) -> bool:
        guard = self._waiting[key].guard
        if (guard and not guard()) or not self.put(key, self.text(key)):
            return False
        del self._waiting[key]
        return True

    def _clear_unreadable(self, key: str) -> bool:
        text = self._unreadable.get(key)
        if text is not None and self._storage.get(key) == text:
            if not self._storage.set(self.key_for_unreadable(key, text), text):
                return False
            self._storage.remove(key)
        self._unreadable.pop(key, None)
        return True


def derived(compute: Callable[[], T], sources: Callable[[], object]) -> Callable[[], T]:
    """`compute`, remembering its value for as long as `sources` gives an equal one."""
    last: list[tuple[object, T]] = []

    def get() -> T:
        now = sources()
        if not last or last[0][0] != now:
            last[:] = [(now, compute())]
        return last[0][1]

    return get
