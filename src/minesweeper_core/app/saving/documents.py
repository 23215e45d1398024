"""A record, and a session round it, as documents."""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules.board import Board
from ...rules.game import Game, Status
from ...rules.moves import Move
from ...rules.record import Record
from ..model.clock import Clock
from ..model.phases import Phase, Trigger
from ..model.session import Session
from ..model.slots import DEALT_MODES, Slot, parse_size, size_key
from .checks import DAMAGE, LARGEST, Document, encode, identity, typed, whole
from .game_fields import LETTERS, game_fields, move_word

_ACTIONS = {letter: action for action, letter in LETTERS.items()}
_SWITCHES = ("ranked", "assisted", "counted")
_KNOWN_FIELDS = {
    *("version", "slot", "id", "size", "mines", "start", "moves", "ms", "given", "grade", "paused"),
    *("glimpse", "when", *_SWITCHES),
}


def record_document(record: Record) -> Document:
    board = record.board
    return {
        "size": size_key(record.size),
        "mines": board and f"{board.mines:x}",
        "start": board and board.start,
        "moves": " ".join(map(move_word, record.moves)),
    }


def _unplayed_game(document: Document) -> Game:
    game = Game(parse_size(typed(document["size"], str)))
    if document["mines"] is not None:
        grid = game.grid
        mines = whole(int(typed(document["mines"], str), 16), most=grid.everything)
        start = None if document["start"] is None else whole(document["start"], most=grid.area - 1)
        if start is not None and mines >> start & 1:
            raise ValueError("the start is a mine")
        game.board = Board(grid, mines, start)
    return game


def parse_layout(document: Document) -> Board | None:
    return _unplayed_game(document).board


def _moves(document: Document, game: Game) -> Iterator[Move]:
    """To be played one by one. A move that could not have been made is refused."""
    ms = 0
    for word in typed(document["moves"], str).split():
        square, time = word[1:].split("@")
        ms = whole(int(time), ms, LARGEST)
        move = Move(_ACTIONS[word[0]], int(square), ms)
        if game.over or (game.board is None and game.targets(move)):
            raise ValueError("a move that could not be made")
        yield move


def parse_game(document: Document) -> Game:
    game = _unplayed_game(document)
    for move in _moves(document, game):
        game.play(move)
    return game


def parse_session(document: Document) -> Session:
    slot, game = Slot.parse(typed(document["slot"], str)), _unplayed_game(document)
    dealt = slot.mode in DEALT_MODES
    if game.size != slot.size or (game.board is None and not dealt):
        raise ValueError("the game does not fit its slot")
    moves = _moves(document, game)
    for _ in range(whole(document["given"], most=len(typed(document["moves"], str).split()))):
        game.play(next(moves))
    session = Session(slot, identity(document["id"]), game)
    for move in moves:
        session.play(move)
    session.clock = Clock(whole(document["ms"], least=game.moves[-1].ms if game.moves else 0))
    session.grade = None if document["grade"] is None else typed(document["grade"], str)
    for name in _SWITCHES:
        setattr(session, name, typed(document[name], bool))
    session.ranked &= dealt
    if typed(document["paused"], bool):
        session.advance(Trigger.PAUSE)
    session.ended_at = whole(document["when"]) if "when" in document else None
    session.unknown_fields = {name: value for name, value in document.items() if name not in _KNOWN_FIELDS}
    return session


class SessionWriter:
    """Keeps the words of the moves that it last wrote, so that a long game saves as fast as a short one."""

    def __init__(self) -> None:
        self._moves: list[Move] = []
        self._words = ""  # with a space before each

    def document(self, session: Session, now: float) -> Document:
        game = session.game
        same = min(len(self._moves), len(game.moves))
        while same and self._moves[same - 1] is not game.moves[same - 1]:
            same -= 1
        undone = len(self._moves) - same
        kept = self._words.rsplit(" ", undone)[0] if undone else self._words
        self._words = kept + "".join(f" {move_word(move)}" for move in game.moves[same:])
        self._moves[same:] = game.moves[same:]
        return {
            **session.unknown_fields,
            **game_fields(game, session.slot.key, session.identity, session.clock.read(now), self._words[1:]),
            "given": session.preset_moves,
            "grade": session.grade,
            **{name: getattr(session, name) for name in _SWITCHES},
            "paused": session.phase is Phase.PAUSED,
            **({} if session.ended_at is None else {"when": session.ended_at}),
        }


def session_text(document: Document) -> str:
    """The moves need no escaping, and looking through them for it would be most of a long game's save."""
    before, _, after = encode({**document, "moves": ""}).rpartition('"moves":""')
    return before + '"moves":"' + str(document["moves"]) + '"' + after


class GameListing(NamedTuple):
    """What a list of games needs. It is read without playing the moves."""

    slot: Slot
    identity: str
    moves: str
    ms: int
    opened: int
    in_progress: bool
    owes_result: bool

    @property
    def progress(self) -> tuple[int, int]:
        return self.opened, self.moves.count("@")

    def continues(self, other: "GameListing") -> bool:
        """Whether this is the other game, with as many moves or more."""
        return self.identity == other.identity and f"{self.moves} ".startswith(
            other.moves and f"{other.moves} "
        )


def parse_listing(document: Document) -> GameListing:
    slot, moves = Slot.parse(typed(document["slot"], str)), typed(document["moves"], str)
    try:
        picture, status = typed(document["glimpse"][0], str), Status(document["glimpse"][2])
    except DAMAGE:
        game = parse_game(document)
        picture, status = game.picture(), game.status
    over = status in (Status.WON, Status.LOST)
    return GameListing(
        slot,
        identity(document["id"]),
        moves,
        whole(document["ms"]),
        sum(map(picture.count, "012345678")),
        not over and moves.count("@") > whole(document["given"]),
        over and document["ranked"] is True and document["counted"] is False,
    )
