"""Adds a backup to what is here. If it does not all fit, it changes nothing."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...messages import InputError, msg
from ...stats.totals import Result, tally_by_category
from ..engine.documents import Document, decode, encode
from ..engine.game_document import parse_listing, session_document
from ..engine.games import PENDING_RESULT, SavedGame
from ..engine.session import Session
from ..engine.settings import adopt_settings
from ..engine.slots import Slot
from ..engine.store import Store
from . import dailies, history, ledger
from .backup import Backup
from .results import RECOUNT
from .room import room_left
from .saves import Saves

Texts = dict[str, str]


class Restored(NamedTuple):
    games: int  # that were new here, finished or not
    put_aside: int  # games in progress whose slot was taken
    ended: int  # games in progress here that the backup has finished
    replays_left_out: int


def restore(saves: Saves, backup: Backup, new_identity: Callable[[], str]) -> Restored:
    store = saves.games.store
    saves.complete()
    if store.keys(PENDING_RESULT) or store.is_waiting(""):
        raise _no_room()
    ours = history.read_history(store)
    known = {result.identity for result in ours}
    new = list(
        {result.identity: result for result in backup.history if result.identity not in known}.values()
    )
    new.sort(key=lambda result: result.when)
    finished = known | {result.identity for result in new}
    finished |= {each.identity for each in backup.dailies.values() if each.outcome != dailies.STARTED}
    ended = [
        saved
        for saved in saves.games.everything()
        if saved.listing.identity in finished and not (saved.listing.over or saved.listing.loss_undone)
    ]
    games, put_aside = _game_texts(saves, backup.games, finished, ended)
    texts: dict[str, str | None] = {
        RECOUNT: encode({}),
        **_merged_section_texts(store, backup),
        **history.pages_with(store, new),
        ledger.KEY: _merged_ledger_text(store, backup, ours, new, new_identity()),
        **{saved.key: _replacement_text(saved, new_identity()) for saved in ended},
        **games,
        **_unreadable_texts(store, backup),
    }
    _write_all(store, texts)
    store.put(RECOUNT, None)
    adopt_settings(store, backup.settings)
    left_out = saves.replays.add(backup.replays, room_left(saves))
    return Restored(len(new) + len(games), put_aside, len(ended), left_out)


def _replacement_text(ended: SavedGame, identity: str) -> str | None:
    """A slot gets a new game, so that every tab which shows the old one notices."""
    return None if ended.put_aside else encode(session_document(Session(ended.listing.slot, identity), 0))


def _no_room() -> InputError:
    return InputError(msg("The browser’s storage has no room for this backup. Nothing was changed."))


def _write_all(store: Store, texts: Mapping[str, str | None]) -> None:
    before: dict[str, str | None] = {}
    for key, text in texts.items():
        before[key] = store.text(key)
        if before[key] != text and not store.put(key, text, make_room=False):
            for written, old in reversed(before.items()):
                store.put(written, old, make_room=False)
            raise _no_room()


def _merged_section_texts(store: Store, backup: Backup) -> Texts:
    def ours(key: str) -> Document:
        return decode(store.text_with(key, {}))

    attempts = store.read(dailies.KEY, dailies.parse_attempts) or {}
    merged = attempts | {
        key: dailies.attempt_to_keep(attempts.get(key), each) for key, each in backup.dailies.items()
    }
    sections, documents = list(backup.sections), dict[str, Document]()
    if elsewhere := dailies.days_earned_by(backup.dailies) - dailies.days_earned_by(merged):
        sections.append((dailies.EARNED_ELSEWHERE, elsewhere))
    for kind, value in sections:
        store.read(kind.key, kind.parse)  # sets any damage aside
        before = documents.get(kind.key) or ours(kind.key)
        documents[kind.key] = decode(encode(before | kind.add(before, value)))
    texts = {key: encode(document) for key, document in documents.items()}
    if backup.dailies:
        texts[dailies.KEY] = store.text_with(
            dailies.KEY, dailies.with_attempts(ours(dailies.KEY), backup.dailies)
        )
    return texts


def _merged_ledger_text(
    store: Store, backup: Backup, ours: list[Result], new: list[Result], device: str
) -> str:
    stored, theirs = ledger.read_ledger(store), backup.ledger
    unlisted = (
        stored.ledger.unlisted(tally_by_category(ours)),
        theirs.unlisted(tally_by_category(backup.history)),
    )
    # A game that was finished in both browsers counts as it ended in this one.
    ended_here = {result.identity for result in ours}
    for category, times in theirs.best.items():
        theirs.best[category] = [best for best in times if best.identity not in ended_here]
    stored.ledger.merge(theirs)
    stored.ledger.recount([*ours, *new], stored.device or device, *unlisted)
    return ledger.ledger_text(store, stored._replace(device=stored.device or device))


def _game_texts(
    saves: Saves, sessions: list[Session], finished: set[str], ended: list[SavedGame]
) -> tuple[Texts, int]:
    """The texts that put each game into its slot, or aside if that is taken, and the count put aside."""
    games, texts, put_aside = saves.games, Texts(), 0
    here = [saved.listing for saved in games.everything() if saved not in ended]
    taken: set[Slot] = set()
    # Those that are put aside go before the player's own, in the backup's order.
    for number, session in enumerate(sessions):
        session.restored = True
        document = session_document(session, 0)
        game = parse_listing(document)
        if (game.identity in finished and not session.is_recorded) or any(
            each.supersedes(game) for each in here
        ):
            continue
        held = games.listing(game.slot)
        is_free = (
            not held
            or held not in here
            or not (held.in_progress or held.is_unrecorded)
            or game.supersedes(held)
        )
        if is_free and game.slot not in taken:
            taken.add(game.slot)
            texts[games.key_of(game.slot)] = encode(document)
        elif game.can_be_put_aside:
            key = games.key_for_putting_aside(game, as_oldest=True, step=len(sessions) - number)
            texts[key] = encode(document)
            put_aside += 1
    return texts, put_aside


def _unreadable_texts(store: Store, backup: Backup) -> Texts:
    named = [(key.split(".", 2)[-1], text) for key, text in backup.unreadable.items()]
    texts: Texts = {}
    for name, text in named + [("backup", encode(backup.unknown))] * bool(backup.unknown):
        texts[store.key_for_unreadable(name, text, texts)] = text
    return texts
