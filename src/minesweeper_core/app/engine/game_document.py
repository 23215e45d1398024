"""A game as a document, and the one rule for which of two saves of the same game to keep."""

from collections.abc import Iterator
from typing import NamedTuple

from ...rules.board import Board
from ...rules.game import Game, Status
from ...rules.moves import Action, Move
from ...rules.record import Record
from .documents import DAMAGE_ERRORS, LARGEST, Document, identity, typed, whole
from .host import Clock
from .session import Phase, Session, Trigger
from .slots import DEALT_MODES, Slot, parse_size, size_key

_LETTERS = {Action.OPEN: "o", Action.CHORD: "c", Action.FLAG: "f", Action.QUESTION: "q", Action.CLEAR: "x"}
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
_BOOLEANS = {"ranked": "ranked", "assisted": "assisted", "counted": "is_recorded"}  # field: attribute
_OPTIONAL_BOOLEANS = ("loss_undone", "restored", "flagging", "hinted")  # written only where they are true
_KNOWN_FIELDS = {
    *("version", "slot", "id", "size", "mines", "start", "moves", "ms", "given", "grade", "paused"),
    *("glimpse", "when", "slips", *_BOOLEANS, *_OPTIONAL_BOOLEANS),
}


def _move_word(move: Move) -> str:
    return f"{_LETTERS[move.action]}{move.square}@{move.ms}"


def record_document(record: Record) -> Document:
    board = record.board
    return {
        "size": size_key(record.size),
        "mines": board and f"{board.mines:x}",
        "start": board and board.start,
        "moves": " ".join(map(_move_word, record.moves)),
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


def _parse_moves(document: Document, game: Game) -> Iterator[Move]:
    """Yield the stored moves, checking each against `game`, which the caller plays them on."""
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
    for move in _parse_moves(document, game):
        game.play(move)
    return game


def parse_session(document: Document) -> Session:
    slot, game = Slot.parse(typed(document["slot"], str)), _unplayed_game(document)
    dealt = slot.mode in DEALT_MODES
    if game.size != slot.size or (game.board is None and not dealt):
        raise ValueError("the game does not fit its slot")
    moves = _parse_moves(document, game)
    for _ in range(whole(document["given"], most=len(typed(document["moves"], str).split()))):
        game.play(next(moves))
    session = Session(slot, identity(document["id"]), game)
    for move in moves:
        session.play(move)
    session.clock = Clock(whole(document["ms"], least=game.moves[-1].ms if game.moves else 0))
    session.grade = None if document["grade"] is None else typed(document["grade"], str)
    for field, name in _BOOLEANS.items():
        setattr(session, name, typed(document[field], bool))
    for name in _OPTIONAL_BOOLEANS:
        setattr(session, name, typed(document.get(name, False), bool))
    session.slips = whole(document.get("slips", 0))
    session.ranked = session.ranked and dealt
    if typed(document["paused"], bool):
        session.advance(Trigger.PAUSE)
    session.ended_at = whole(document["when"]) if "when" in document else None
    session.unknown_fields = {name: value for name, value in document.items() if name not in _KNOWN_FIELDS}
    return session


def session_document(session: Session, now: float) -> Document:
    game = session.game
    return {
        **session.unknown_fields,
        **record_document(Record.of(game)),
        "slot": session.slot.key,
        "id": session.identity,
        "ms": session.clock.read(now),
        "given": session.preset_moves,
        "grade": session.grade,
        **{field: getattr(session, name) for field, name in _BOOLEANS.items()},
        **{name: True for name in _OPTIONAL_BOOLEANS if getattr(session, name)},
        **({"slips": session.slips} if session.slips else {}),
        "paused": session.phase is Phase.PAUSED,
        # So that a list of games need not play their moves.
        "glimpse": [game.picture(), game.mines_left, game.status.value],
        **({} if session.ended_at is None else {"when": session.ended_at}),
    }


class GameListing(NamedTuple):
    """What a list of games needs. It is read without playing the moves."""

    slot: Slot
    identity: str
    moves: str
    ms: int
    opened: int
    over: bool
    in_progress: bool
    is_unrecorded: bool
    loss_undone: bool
    restored: bool
    ended_at: int  # 0 where it is not known

    @property
    def can_be_put_aside(self) -> bool:
        """Whether it is unfinished and has an opened square. Flags alone are not worth keeping."""
        return self.in_progress and self.opened > 0

    @property
    def opened_and_moves(self) -> tuple[int, int]:
        return self.opened, self.moves.count("@")

    def supersedes(self, other: "GameListing") -> bool:
        """Whether this copy of a game makes the other needless: it has all of its moves, or it has ended.

        A game ends once, unless the player has undone that ending. Copies that went separate ways both stay.
        """
        continues = f"{self.moves} ".startswith(other.moves and f"{other.moves} ")
        return self.identity == other.identity and (continues or (self.over and not other.loss_undone))

    def overtakes(self, other: "GameListing") -> bool:
        """Whether the other copy must not be written over this one."""
        return self.moves != other.moves and self.supersedes(other)


def parse_listing(document: Document) -> GameListing:
    slot, moves = Slot.parse(typed(document["slot"], str)), typed(document["moves"], str)
    try:
        picture, status = typed(document["glimpse"][0], str), typed(document["glimpse"][2], str)
    except DAMAGE_ERRORS:
        game = parse_game(document)
        picture, status = game.picture(), game.status
    over = status in (Status.WON, Status.LOST)
    return GameListing(
        slot=slot,
        identity=identity(document["id"]),
        moves=moves,
        ms=whole(document["ms"]),
        opened=sum(map(picture.count, "012345678")),
        over=over,
        in_progress=not over and moves.count("@") > whole(document["given"]),
        is_unrecorded=over and document["ranked"] is True and document["counted"] is False,
        # A game that was counted and is not over has had its loss undone too.
        loss_undone="loss_undone" in document or (not over and document["counted"] is True),
        restored="restored" in document,
        ended_at=whole(document.get("when", 0)),
    )
