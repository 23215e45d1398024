"""The saved games: one a slot, those put aside from it, and which slot was open last.

Every write to a slot first puts aside whatever game it would replace, so no route can lose one.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ...rules.board import Board
from ...rules.game import Status
from ..model.session import Session
from ..model.slots import DEALT_MODES, FIRST_SLOT, Slot, UnknownNameError, size_key
from .checks import DAMAGE, Document, decode, encode, typed
from .documents import GameListing, SessionWriter, parse_layout, parse_listing, parse_session, session_text
from .results import JOURNAL
from .store import Store

MOST_PUT_ASIDE = 5
_CURRENT, _EARLIER, _INBOX, _EMBED = "game.", "earlier.", "inbox.", "embed."
_ENDINGS = Status.WON.value, Status.LOST.value
_PREVIOUS = "previous."  # where the first release keeps its one game to take back
_NOT_ASSISTED, _ASSISTED = '"assisted":false', '"assisted":true'


class Saved(NamedTuple):
    key: str
    summary: GameListing
    put_aside: bool


class LastSlots(NamedTuple):
    shown: Slot = FIRST_SLOT
    own: Slot = FIRST_SLOT  # the last that was not a shared board
    left: Slot | None = None  # whose unfinished game the face has just gone on from


class SavedGames:
    """Each embed has games of its own, so that two on one page do not play each other's."""

    def __init__(self, store: Store, embed: str = "") -> None:
        self._store = store
        self._prefix = f"{_EMBED}{embed}." if embed else ""
        self.inbox = self._prefix + _INBOX  # the keys of games that were played before the app started
        self._writer = SessionWriter()
        # The slot's key, the game's identity and the text that this tab last loaded or saved.
        self._seen: tuple[str, str, str | None] = ("", "", None)

    def key_of(self, slot: Slot) -> str:
        return self._prefix + _CURRENT + slot.key

    def key_for_putting_aside(self, slot: Slot, identity: str, later_by: int = 0) -> str:
        """Keys sort by the order in which their games were put aside."""
        prefix = f"{self._prefix}{_EARLIER}{slot.key}~"
        places = [key.removeprefix(prefix).partition("~")[0] for key in self._store.keys(prefix)]
        last = max((int(place) for place in places if place.isdecimal()), default=0)
        return f"{prefix}{last + 1 + later_by:06}~{identity}"

    def load(self, slot: Slot) -> Session | None:
        def parse(document: Document) -> Session:
            session = parse_session(document)
            if session.slot != slot:
                raise ValueError("the game is in the wrong slot")
            return session

        key = self.key_of(slot)
        session = self._store.read(key, parse)
        self._seen = key, session.identity if session else "", self._store.text(key)
        return session

    def read(self, key: str) -> Session | None:
        return self._store.read(key, parse_session)

    def summary(self, slot: Slot) -> GameListing | None:
        return self._store.read(self.key_of(slot), parse_listing)

    def is_all_stored(self, slot: Slot) -> bool:
        keys = JOURNAL, self.key_of(slot), f"{self._prefix}{_EARLIER}{slot.key}~"
        return not any(map(self._store.is_waiting, keys))

    def changed_elsewhere(self, slot: Slot) -> bool:
        return self._store.text(self.key_of(slot)) not in (None, self._seen[2])

    def save(self, session: Session, now: float) -> None:
        store, key = self._store, self.key_of(session.slot)
        document = self._writer.document(session, now)
        text = session_text(document)
        is_newcomer = self._seen[:2] != (key, session.identity)
        known = None if is_newcomer else self._seen[2]
        self._seen = key, session.identity, text
        if is_newcomer:
            self._make_way(key, session.identity)

        def unless_overtaken(stored: str | None) -> str | None:
            """Another tab may have played this game further."""
            theirs = None if stored == known else _summary_of(stored)
            ahead = theirs and theirs.moves != document["moves"] and theirs.continues(parse_listing(document))
            return stored if ahead else text

        if (
            store.edit(key, unless_overtaken, lambda: self._secure(key, known, document), afresh=True)
            and is_newcomer
        ):
            self._forget_copies(session.slot)

    def _make_way(self, key: str, newcomer: str) -> None:
        """Put aside the slot's game as this tab has it. Without room, it can still be taken back here."""
        text = self._store.text(key)
        old = _summary_of(text)
        if old and old.in_progress and old.identity != newcomer and not self._copies_of(old):
            self._store.edit(self.key_for_putting_aside(old.slot, old.identity), lambda _: text)

    def _copies_of(self, game: GameListing) -> list[str]:
        return [each.key for each in self._all_put_aside(game.slot) if each.summary.continues(game)]

    def _secure(self, key: str, known: str | None, document: Document) -> bool:
        """Whether the slot can take the document without losing a game or a result."""
        store = self._store
        if store.is_waiting(JOURNAL):
            return False
        stored = store.stored_text(key)
        old = None if stored == known else _summary_of(stored)
        if old is None or not (old.in_progress or old.owes_result):
            return True
        new = parse_listing(document)
        if new.continues(old) or old.continues(new):
            return True
        if copies := self._copies_of(old):
            return not all(map(store.is_waiting, copies))
        return store.put(self.key_for_putting_aside(old.slot, old.identity), stored)

    def _forget_copies(self, slot: Slot) -> None:
        """A game that has been taken back leaves its place among those put aside."""
        if self.is_all_stored(slot):
            wanted = self.put_aside(slot)
            for saved in self._all_put_aside(slot):
                if saved not in wanted and saved.summary.in_progress:
                    self.remove(saved.key)

    def _all_put_aside(self, slot: Slot) -> list[Saved]:
        keys = [
            self._prefix + _PREVIOUS + slot.key,
            *self._store.keys(f"{self._prefix}{_EARLIER}{slot.key}~"),
        ]
        return self._listed(keys, put_aside=True)

    def put_aside(self, slot: Slot) -> list[Saved]:
        """The games that can be taken back, oldest first. Of two copies of one, the further played."""
        games = [saved for saved in self._all_put_aside(slot) if saved.summary.in_progress]
        current = self.summary(slot) if games else None
        wanted: list[Saved] = []
        for saved in reversed(games):
            if not any(
                each and each.continues(saved.summary) for each in (current, *(w.summary for w in wanted))
            ):
                wanted.insert(0, saved)
        return wanted

    def everything(self) -> list[Saved]:
        keys = self._store.keys(self._prefix)
        current = [key for key in keys if key.startswith(self._prefix + _CURRENT)]
        earlier = [key for key in keys if key.startswith((self._prefix + _EARLIER, self._prefix + _PREVIOUS))]
        return self._listed(current, put_aside=False) + self._listed(earlier, put_aside=True)

    def documents_in_progress(self) -> list[Document]:
        """For a backup. Games in a mode that this version does not know go in as they are."""

        def parse(document: Document) -> Document | None:
            try:
                return document if parse_session(document).in_progress else None
            except UnknownNameError:
                return document

        keys = [
            key for kind in (_CURRENT, _PREVIOUS, _EARLIER) for key in self._store.keys(self._prefix + kind)
        ]
        return [document for key in keys if (document := self._store.read(key, parse))]

    def _listed(self, keys: list[str], *, put_aside: bool) -> list[Saved]:
        summaries = {key: self._store.read(key, parse_listing) for key in keys}
        return [Saved(key, summary, put_aside) for key, summary in summaries.items() if summary]

    def drop_oldest(self, slot: Slot) -> None:
        if self.is_all_stored(slot):
            for saved in self.put_aside(slot)[:-MOST_PUT_ASIDE]:
                self.remove(saved.key)

    def remove(self, key: str) -> None:
        self._store.remove(key, lambda: not self._store.is_waiting(JOURNAL))

    def tidy(self, is_wanted: Callable[[Slot], bool]) -> None:
        """Forget finished and untouched games in slots that would otherwise pile up."""
        for key, game, put_aside in self.everything():
            if not (game.in_progress or game.owes_result) and (put_aside or not is_wanted(game.slot)):
                self.remove(key)

    def _of_any_embed(self, *kinds: str) -> list[Document]:
        """Unlike `everything`, it leaves what it cannot read to the embed that owns it."""
        found = []
        for key in self._store.keys(""):
            if (key.split(".", 2)[-1] if key.startswith(_EMBED) else key).startswith(kinds):
                with suppress(*DAMAGE):
                    found.append(decode(self._store.text(key) or ""))
        return found

    def unfinished_layouts(self) -> list[tuple[Board, int]]:
        """Of every game that could still set a best time, each with how many numbers it shows."""
        found = []
        for document in self._of_any_embed(_CURRENT, _EARLIER, _PREVIOUS, _INBOX):
            with suppress(*DAMAGE):
                picture, _, status = document["glimpse"]
                if document["ranked"] and status not in _ENDINGS and (board := parse_layout(document)):
                    found.append((board, sum(map(typed(picture, str).count, "12345678"))))
        return found

    def has_ended_in_inbox(self, board: Board) -> bool:
        """Whether a tab that is still starting has shown these mines."""
        for document in self._of_any_embed(_INBOX):
            with suppress(*DAMAGE):
                other = parse_layout(document) if document["glimpse"][2] in _ENDINGS else None
                if other and (other.size, other.mines) == (board.size, board.mines):
                    return True
        return False

    def mark_assisted(self, board: Board) -> None:
        """Every unfinished game on this layout, in any embed too. It shortens them, so it needs no room."""
        layout, size = f'"mines":"{board.mines:x}"', f".{size_key(board.size)}"
        for key in self._store.keys(""):
            text = self._store.stored_text(key) if size in key else None
            if text and layout in text and _NOT_ASSISTED in text and _is_unfinished(text):
                marked = text.replace(_NOT_ASSISTED, _ASSISTED)
                self._store.put(key, marked)
                if self._seen[2] == text:
                    self._seen = *self._seen[:2], marked

    def last_slots(self) -> LastSlots:
        return self._store.read(self._prefix + "current", _parse_last_slots) or LastSlots()

    def remember(self, slots: LastSlots) -> None:
        document = {"slot": slots.shown.key, "home": slots.own.key}
        document |= {"left": slots.left.key} if slots.left else {}
        if self._store.text(self._prefix + "current") != encode(document):
            self._store.write(self._prefix + "current", document)


def _summary_of(text: str | None) -> GameListing | None:
    try:
        return parse_listing(decode(text)) if text else None
    except DAMAGE:
        return None


def _is_unfinished(text: str) -> bool:
    return '"counted":false' in text and '"when":' not in text


def _parse_last_slots(document: Document) -> LastSlots:
    shown, own = (Slot.parse(typed(document[name], str)) for name in ("slot", "home"))
    if own.mode not in DEALT_MODES:
        raise ValueError("home is never a shared board")
    return LastSlots(shown, own, Slot.parse(typed(document["left"], str)) if "left" in document else None)
