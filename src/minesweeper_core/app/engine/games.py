"""The saved games: one a slot, those put aside from it, and which slot was open last.

Every write to a slot first puts aside whatever game it would replace, so no route can lose one.
"""

from collections.abc import Callable
from typing import NamedTuple

from .documents import DAMAGE_ERRORS, Document, decode, encode, typed, whole
from .game_document import GameListing, parse_listing, parse_session, session_document
from .session import Session
from .slots import DEALT_MODES, FIRST_SLOT, Slot
from .store import Store

MOST_PUT_ASIDE = 5
EMBED, IN_SLOT, EARLIER = "embed.", "game.", "earlier."
LAST_SLOTS = "current"
PENDING_RESULT = "result."  # results on their way into the records; their games stay until they are stored


class SavedGame(NamedTuple):
    key: str
    listing: GameListing
    put_aside: bool


class LastSlots(NamedTuple):
    shown: Slot = FIRST_SLOT
    own: Slot = FIRST_SLOT  # the last that was not a shared board
    left: Slot | None = None  # the slot whose unfinished game New game has just left
    left_after: int = 0  # orders that game among those put aside: it follows this number


class SavedGames:
    """Each embed has games of its own, so that two on one page do not play each other's."""

    def __init__(self, store: Store, embed: str = "") -> None:
        self.store = store
        self.is_embed = bool(embed)
        self.prefix = f"{EMBED}{embed}." if embed else ""
        # The slot's key, the game's identity and the text that this tab last loaded or saved.
        self._seen: tuple[str, str, str | None] = ("", "", None)

    def key_of(self, slot: Slot) -> str:
        return self.prefix + IN_SLOT + slot.key

    def load(self, slot: Slot) -> Session | None:
        def parse(document: Document) -> Session:
            session = parse_session(document)
            if session.slot != slot:
                raise ValueError("the game is in the wrong slot")
            return session

        key = self.key_of(slot)
        session = self.store.read(key, parse)
        self._seen = key, session.identity if session else "", self.store.text(key)
        return session

    def read(self, key: str) -> Session | None:
        return self.store.read(key, parse_session)

    def listing(self, slot: Slot) -> GameListing | None:
        return self.store.read(self.key_of(slot), parse_listing)

    def is_all_stored(self, slot: Slot) -> bool:
        return not any(
            map(self.store.is_waiting, (PENDING_RESULT, self.key_of(slot), self._earlier_prefix(slot)))
        )

    def changed_elsewhere(self, slot: Slot) -> bool:
        text = self.store.text(self.key_of(slot))
        return text is not None and not _is_same(text, self._seen[2])

    def save(self, session: Session, now: float, *, as_oldest: bool = False) -> bool:
        """Store a game. If another tab has a newer copy of it, write nothing and return False.

        A game that it replaces is put aside, and `as_oldest` makes that the last to be taken back.
        """
        store, key = self.store, self.key_of(session.slot)
        document = session_document(session, now)
        text = encode(document)
        is_newcomer = self._seen[:2] != (key, session.identity)
        known = None if is_newcomer else self._seen[2]
        if known and store.stored_text(key) == known and store.put_quickly(key, text):
            self._seen = key, session.identity, text
            return True
        ours = parse_listing(document)

        def unless_overtaken(stored: str | None) -> str | None:
            theirs = None if _is_same(stored, known) else _listing_of(stored)
            return stored if theirs and theirs.overtakes(ours) else text

        ended = [each.listing for each in self._all_put_aside(session.slot) if each.listing.over]
        if unless_overtaken(store.text(key)) != text or any(each.overtakes(ours) for each in ended):
            return False
        self._seen = key, session.identity, text
        if is_newcomer:
            self._put_aside_current(key, session.identity, as_oldest)
        store.edit(key, unless_overtaken, lambda: self._can_overwrite(key, known, ours), replace_pending=True)
        if is_newcomer:
            self._forget_copies(session.slot)
        return True

    def _put_aside_current(self, key: str, newcomer: str, as_oldest: bool) -> None:
        """Put aside the game that a newcomer replaces. If storage is full, it is kept in memory."""
        text = self.store.text(key)
        old = _listing_of(text)
        if old and _must_be_kept(old) and old.identity != newcomer and not self._copies_of(old):
            self.store.edit(self.key_for_putting_aside(old, as_oldest=as_oldest), lambda _: text)

    def _can_overwrite(self, key: str, known: str | None, new: GameListing) -> bool:
        """Put aside what another tab has stored in the slot, and say whether nothing would now be lost."""
        store = self.store
        if store.is_waiting(PENDING_RESULT):
            return False
        stored = store.stored_text(key)
        old = None if _is_same(stored, known) else _listing_of(stored)
        if old is None or not _must_be_kept(old) or new.supersedes(old) or old.supersedes(new):
            return True
        if copies := self._copies_of(old):
            return not all(map(store.is_waiting, copies))
        return store.put(self.key_for_putting_aside(old), stored)

    def _copies_of(self, game: GameListing) -> list[str]:
        return [each.key for each in self._all_put_aside(game.slot) if each.listing.supersedes(game)]

    def _forget_copies(self, slot: Slot) -> None:
        """Remove put-aside games of which a newer copy exists, such as one that was just taken back."""
        wanted, is_safe = [saved.key for saved in self.to_take_back(slot)], self.is_all_stored(slot)
        for key, listing, _ in self._all_put_aside(slot):
            if key not in wanted and listing.in_progress and (is_safe or self.store.stored_text(key) is None):
                self.remove(key)

    def _earlier_prefix(self, slot: Slot) -> str:
        return f"{self.prefix}{EARLIER}{slot.key}~"

    def last_number(self, slot: Slot) -> int:
        return max([0, *map(number_of, self.store.keys(self._earlier_prefix(slot)))])

    def key_for_putting_aside(self, game: GameListing, *, as_oldest: bool = False, step: int = 1) -> str:
        """A key's number gives the order in which a slot's games were put aside."""
        prefix = self._earlier_prefix(game.slot)
        numbers = [0, *map(number_of, self.store.keys(prefix))]
        return f"{prefix}{min(numbers) - step if as_oldest else max(numbers) + step:06}~{game.identity}"

    def _all_put_aside(self, slot: Slot) -> list[SavedGame]:
        keys = self.store.keys(self._earlier_prefix(slot))
        return self._load_listings(sorted(keys, key=number_of), put_aside=True)

    def to_take_back(self, slot: Slot) -> list[SavedGame]:
        """The games that can be taken back, oldest first. A game that was saved twice is listed once."""
        found = self._all_put_aside(slot)
        current = self.listing(slot) if found else None
        newer_copies = [
            each for each in (current, *(saved.listing for saved in found if saved.listing.over)) if each
        ]
        wanted: list[SavedGame] = []
        for saved in reversed(found):
            if saved.listing.can_be_put_aside and not any(
                each.supersedes(saved.listing) for each in newer_copies
            ):
                newer_copies.append(saved.listing)
                wanted.insert(0, saved)
        return wanted

    def drop_least_played(self, newest: GameListing) -> None:
        """If too many games are put aside, remove the least played. Restored games are exempt."""
        own = [saved for saved in self.to_take_back(newest.slot) if not saved.listing.restored]
        others = [saved for saved in own if saved.listing.identity != newest.identity]
        if len(own) > MOST_PUT_ASIDE and len(others) < len(own) and self.is_all_stored(newest.slot):
            self.remove(min(others, key=lambda saved: saved.listing.opened_and_moves).key)

    def everything(self) -> list[SavedGame]:
        keys = self.store.keys(self.prefix)
        current = [key for key in keys if key.startswith(self.prefix + IN_SLOT)]
        earlier = [key for key in keys if key.startswith(self.prefix + EARLIER)]
        return self._load_listings(current, put_aside=False) + self._load_listings(earlier, put_aside=True)

    def _load_listings(self, keys: list[str], *, put_aside: bool) -> list[SavedGame]:
        listings = [(key, self.store.read(key, parse_listing)) for key in keys]
        return [SavedGame(key, listing, put_aside) for key, listing in listings if listing]

    def unstored_texts(self) -> list[str]:
        """The games that exist only in this tab's memory, in the order in which to save them again."""
        games = [saved for saved in self.everything() if self.store.is_only_in_memory(saved.key)]
        games.sort(key=lambda saved: (not saved.put_aside, number_of(saved.key)))
        return [self.store.text(saved.key) or "" for saved in games]

    def remove(self, key: str) -> None:
        self.store.remove(key, lambda: not self.store.is_waiting(PENDING_RESULT))

    def tidy(self, is_wanted: Callable[[Slot], bool]) -> None:
        """Forget finished and untouched games in slots that would otherwise pile up."""
        for key, game, put_aside in self.everything():
            if not _must_be_kept(game) and (put_aside or not (game.in_progress or is_wanted(game.slot))):
                self.remove(key)

    def last_slots(self) -> LastSlots:
        return self.store.read(self.prefix + LAST_SLOTS, _parse_last_slots) or LastSlots()

    def remember(self, slots: LastSlots) -> None:
        document: Document = {"slot": slots.shown.key, "home": slots.own.key}
        if slots.left:
            document.update(left=slots.left.key, left_after=slots.left_after)
        if self.store.text(self.prefix + LAST_SLOTS) != encode(document):
            self.store.write(self.prefix + LAST_SLOTS, document)


def number_of(key: str) -> int:
    """The sequence number in the key of a put-aside game."""
    number = key.partition("~")[2].partition("~")[0]
    return int(number) if number.removeprefix("-").isdecimal() else 0


def _must_be_kept(game: GameListing) -> bool:
    return game.can_be_put_aside or game.is_unrecorded


def _is_same(text: str | None, known: str | None) -> bool:
    """Whether two texts are the same game, ignoring the `assisted` mark that any tab may add."""
    if text == known or text is None or known is None:
        return text == known
    try:
        return {**decode(text), "assisted": True} == {**decode(known), "assisted": True}
    except DAMAGE_ERRORS:
        return False


def _listing_of(text: str | None) -> GameListing | None:
    try:
        return parse_listing(decode(text)) if text else None
    except DAMAGE_ERRORS:
        return None


def _parse_last_slots(document: Document) -> LastSlots:
    shown, own = (Slot.parse(typed(document[name], str)) for name in ("slot", "home"))
    if own.mode not in DEALT_MODES:
        raise ValueError("the last own slot cannot be a shared board")
    left = Slot.parse(typed(document["left"], str)) if "left" in document else None
    return LastSlots(shown, own, left, whole(document.get("left_after", 0)))
