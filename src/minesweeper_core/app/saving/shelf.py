"""The saved games: one a slot, the one that it replaced, and which slot was open last."""

from ..session import Session
from ..slots import DAILY, FIRST_SLOT, SHARED, Slot
from .checks import Document, typed
from .games import parse_session, session_document
from .store import Store

GAME, PREVIOUS = "game.", "previous."


class Shelf:
    """Each embed has a shelf of its own, so that two on one page do not play each other's game."""

    def __init__(self, store: Store, embed: str = "") -> None:
        self._store = store
        self._prefix = f"embed.{embed}." if embed else ""

    def text(self, slot: Slot, kind: str = GAME) -> str | None:
        return self._store.text(self._prefix + kind + slot.key)

    def load(self, slot: Slot, kind: str = GAME) -> Session | None:
        return self._load(slot.key, kind)

    def save(self, session: Session, now: float, kind: str = GAME) -> None:
        self._store.write(self._prefix + kind + session.slot.key, session_document(session, now))

    def remove(self, slot: Slot, kind: str = GAME) -> None:
        self._store.remove(self._prefix + kind + slot.key)

    def first_daily_put_by(self, slot: Slot) -> Session | None:
        """A daily's first attempt cannot be played again, so no later game may push it off the shelf."""
        previous = self.load(slot, PREVIOUS) if slot.mode == DAILY else None
        return previous if previous and previous.is_first_daily else None

    def sessions(self, kind: str = GAME) -> list[Session]:
        prefix = self._prefix + kind
        loaded = (self._load(key.removeprefix(prefix), kind) for key in self._store.keys(prefix))
        return [session for session in loaded if session]

    def last_slots(self) -> tuple[Slot, Slot]:
        """The slot that was open last, and the last that was not a shared board."""
        return self._store.read(self._prefix + "current", _parse_last_slots) or (FIRST_SLOT, FIRST_SLOT)

    def remember(self, slot: Slot, home: Slot) -> None:
        self._store.write(self._prefix + "current", {"slot": slot.key, "home": home.key})

    def tidy(self, keep: Slot, today: str) -> None:
        """Forget finished games in slots that would otherwise pile up: shared, custom and past days'."""
        for session in self.sessions():
            slot = session.slot
            lasting = slot.size.difficulty != "custom" and (
                not slot.tag or (slot.mode, slot.tag) == (DAILY, today)
            )
            if not (lasting or slot == keep or session.in_progress or self.text(slot, PREVIOUS)):
                self.remove(slot)

    def _load(self, slot_key: str, kind: str) -> Session | None:
        def parse(document: Document) -> Session:
            session = parse_session(document)
            if session.slot.key != slot_key:
                raise ValueError("the game is in the wrong slot")
            return session

        return self._store.read(self._prefix + kind + slot_key, parse)


def _parse_last_slots(document: Document) -> tuple[Slot, Slot]:
    slot, home = (Slot.parse(typed(document[name], str)) for name in ("slot", "home"))
    if home.mode == SHARED:
        raise ValueError("home is never a shared board")
    return slot, home
