"""Every older form in which a released version stored or backed up its data, and how it becomes today's.

A changed form has a new key. A tab that still runs an older version does not know that key, and so cannot
spoil it. What such a tab writes under the old key is taken in too. The starter runs `migrate_games`.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from ..engine import settings
from ..engine.documents import Document, decode, encode, typed, whole
from ..engine.game_document import parse_listing, parse_session
from ..engine.games import EARLIER, EMBED, IN_SLOT, LastSlots, SavedGames
from ..engine.helped import is_helped
from ..engine.session import Session
from ..engine.store import Store

# Documents in today's form, each with the key that it is to be added to.
Upgraded: TypeAlias = list[tuple[str, Document]]


# Games and settings


def migrate_games(games: SavedGames) -> None:
    _copy_numbered_embed(games)
    _move_previous_games(games)
    _move_inbox_games(games)
    _join_settings(games)


def _numbered_prefix(games: SavedGames) -> str:
    """Version 1.0 named an embed by its number alone, so all the posts of a blog shared its games."""
    number, letter, _ = games.prefix[len(EMBED) :].partition("p")
    return f"{EMBED}{number}." if letter and number.isdecimal() else ""


def _copy_numbered_embed(games: SavedGames) -> None:
    """Which post they were played in is unknown, so a post that has no games yet starts with a copy."""
    store, older = games.store, _numbered_prefix(games)
    for key in store.keys(older) if older and not store.keys(games.prefix) else ():
        store.put(games.prefix + key[len(older) :], store.text(key))


def remove_numbered_copy(games: SavedGames, session: Session) -> None:
    """The reader goes on with this game here, so posts that they open later need not show it."""
    older = _numbered_prefix(games)
    if older and games.listing(session.slot) and games.store.text(older + IN_SLOT + session.slot.key):
        games.store.remove(older + IN_SLOT + session.slot.key)


def _move_previous_games(games: SavedGames) -> None:
    """Version 1.0 kept one game a slot to take back."""
    store = games.store
    for key in store.keys(games.prefix + "previous."):
        if game := store.read(key, parse_listing):
            _move(store, key, f"{games.prefix}{EARLIER}{game.slot.key}~000000~{game.identity}")


def _move(store: Store, old: str, new: str) -> None:
    text = store.text(old)
    store.edit(new, lambda _: text)
    _remove_once_stored(store, old)


def _remove_once_stored(store: Store, key: str) -> None:
    """Remove an old document, but not while what replaces it is waiting for room."""
    earlier = store.waiting_keys()
    store.remove(key, lambda: not any(each in store.waiting_keys() for each in earlier if each != key))


def _move_inbox_games(games: SavedGames) -> None:
    """Version 1.1's starter kept its games under keys of their own, each with the time of its last move."""

    def parse(document: Document) -> tuple[int, Session]:
        session = parse_session(document)
        session.unknown_fields.pop("touched", None)
        return whole(document.get("touched", 0), most=2**53), session

    store, keys = games.store, games.store.keys(games.prefix + "inbox.")
    found = [(each, key) for each, key in [(store.read(key, parse), key) for key in keys] if each]
    for (_, session), key in sorted(found, key=lambda pair: pair[0][0]):
        if session.game.board:
            session.assisted = session.assisted or is_helped(store, session.game.board)
        games.save(session, 0)
        games.remember(
            LastSlots(session.slot, games.last_slots().own if session.slot.is_shared else session.slot)
        )
        _remove_once_stored(store, key)


def _join_settings(games: SavedGames) -> None:
    """Up to version 1.2 some settings had a second document, which also held the Dig / Flag switch."""
    store = games.store
    old = store.read("settings", settings.parse_settings)
    if old is None:
        return
    game = games.key_of(games.last_slots().shown)
    is_flagging, listing = old.pop("flagging", False) is True, store.read(game, parse_listing)
    if is_flagging and listing:
        store.put(game, encode(decode(store.text(game) or "") | {"flagging": True}))
    # A tab of version 1.0 writes every setting, and would put its defaults over the player's choices.
    changed = {
        name: value for name, value in old.items() if value != settings.Settings._field_defaults.get(name)
    }
    store.update(settings.KEY, settings.parse_settings, lambda _: changed)
    _remove_once_stored(store, "settings")


# Documents that are merged.


def _positions(old: Document) -> Upgraded:
    codes = [old.get("code"), old.get("replaced"), *typed(old.get("older", []), list)]
    return [("positions", {"codes": [code for code in codes if code] or [""]})]


def _drills(lessons: Document) -> Document:
    """The field that `_puzzle_results` needs from the old document of lessons."""
    return {"drills": {key: whole(count) for key, count in typed(lessons["done"], dict).items()}}


def _lessons(old: Document) -> Upgraded:
    """Version 1.0 counted each lesson's drills, which count as solved puzzles."""
    done = typed(old["done"], dict)
    return [("lessons-done", {"done": list(done)}), ("puzzles-solved", {"solved": done})]


def _puzzle_results(old: Document) -> Upgraded:
    """Version 1.1 had four points a level in place of a rating, which starts at 500 and has 150 a level."""
    solved = {
        topic: count + old["drills"].get(topic, 0) for topic, count in typed(old["solved"], dict).items()
    }
    last = sorted(typed(old["tries"], list))[-1:]
    tries = [[rated, when, 500 + points * 150 // 4, outcome, "", 0] for rated, when, outcome, points in last]
    return [("puzzles-solved", {"solved": solved}), ("puzzle-tries", {"tries": tries})]


def _practice(old: Document) -> Upgraded:
    return [("practice", {"positions": typed(old["positions"], list) + old.get("mistakes", [])})]


def _puzzle_on_show(old: Document) -> Upgraded:
    shown = {
        "puzzle": old.get("shown", old["puzzle"]),
        "repeat": old.get("repeat", old["comeback"]),
        "round": old.get("round", [0, []]),
        "hinted": old.get("hinted", False),
    }
    topic = typed(old["topic"], str)
    return [("puzzle-rounds", {"rounds": {topic: shown}}), ("scene", {"feature": "puzzles", "part": topic})]


def _summaries(old: Document) -> Upgraded:
    """A poor guess was stored as bad luck with the lesson on guessing, and the counts of slips were apart."""
    counts, rows = typed(old.get("counts", {}), dict), []
    for row in typed(old["games"], list):
        cause = "poor-guess" if typed(row, list)[5] == "guessing" else row[4]
        rows.append([*row[:4], cause, row[5], counts.get(row[1]), *row[6:]])
    return [("game-summaries", {"games": rows})]


_UPGRADES = (
    *(("position", _positions), ("puzzles", _puzzle_results), ("lessons", _lessons)),
    *(("comebacks", _practice), ("puzzle", _puzzle_on_show), ("summaries", _summaries)),
)


def migrate_documents(store: Store, document_types: Callable[[], list[Any]]) -> None:
    """`document_types` is called only if there is something to migrate, as it imports the features."""
    if not any(store.text(key) for key, _ in _UPGRADES):
        return
    types = {each.key: each for each in document_types()}
    drills = store.read("lessons", _drills) or {"drills": {}}

    def parser(upgrade: Callable[[Document], Upgraded]) -> Callable[[Document], list[tuple[Any, Any]]]:
        return lambda old: [
            (types[key], types[key].parse(document)) for key, document in upgrade(old | drills)
        ]

    for key, upgrade in _UPGRADES:
        if found := store.read(key, parser(upgrade)):
            for kind, value in found:
                _add(store, kind, value)
            _remove_once_stored(store, key)


def _add(store: Store, kind: Any, value: Any) -> None:
    store.update(kind.key, kind.parse, lambda document: kind.add(document, value))


def upgrade_backup(backup: Document) -> Upgraded:
    """Take the older sections out of a backup, and return them in today's form."""
    typed(backup["settings"], dict).pop("flagging", None)
    old = {key: typed(backup.pop(key), dict) for key, _ in _UPGRADES if key in backup}
    drills = _drills(old.get("lessons", {"done": {}}))
    return [each for key, upgrade in _UPGRADES if key in old for each in upgrade(old[key] | drills)]
