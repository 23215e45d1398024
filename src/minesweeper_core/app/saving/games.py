"""A record, and a session round it, as documents."""

from ...rules.board import Board
from ...rules.game import Game
from ...rules.grid import grid_of
from ...rules.moves import Action, Move
from ...rules.record import Record
from ..clock import Clock
from ..session import Session
from ..slots import SHARED, Slot, parse_size, size_key
from .checks import LARGEST, Document, identity, one_of, typed, whole
from .settings import CHOICES

_LETTERS = {Action.OPEN: "o", Action.CHORD: "c", Action.FLAG: "f", Action.QUESTION: "q", Action.CLEAR: "x"}
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
_SWITCHES = ("ranked", "assisted", "counted", "paused")


def record_document(record: Record) -> Document:
    board = record.board
    return {
        "size": size_key(record.size),
        "mines": board and f"{board.mines:x}",
        "start": board and board.start,
        "moves": " ".join([f"{_LETTERS[action]}{square}@{ms}" for action, square, ms in record.moves]),
    }


def parse_game(document: Document) -> Game:
    """Play the document's moves, refusing any that could not have been made."""
    size = parse_size(typed(document["size"], str))
    grid = grid_of(size.width, size.height)
    game = Game(size)
    if document["mines"] is not None:
        mines = whole(int(typed(document["mines"], str), 16), most=grid.everything)
        start = None if document["start"] is None else whole(document["start"], most=grid.area - 1)
        if mines.bit_count() != size.mines or (start is not None and mines >> start & 1):
            raise ValueError("the layout does not fit the game")
        game.board = Board(grid, mines, start)
    ms = 0
    for word in typed(document["moves"], str).split():
        square, time = word[1:].split("@")
        ms = whole(int(time), ms, LARGEST)
        move = Move(_ACTIONS[word[0]], whole(int(square), most=grid.area - 1), ms)
        if game.over or (game.board is None and game.targets(move)):
            raise ValueError("a move that could not be made")
        game.play(move)
    return game


def session_document(session: Session, now: float) -> Document:
    return {
        "slot": session.slot.key,
        "id": session.identity,
        **record_document(Record.of(session.game)),
        "ms": session.clock.read(now),
        "given": session.given,
        "grade": session.grade,
        **{name: getattr(session, name) for name in _SWITCHES},
        # For the loader alone, which draws the game before Python arrives and knows no rules.
        "glimpse": [session.game.picture(), session.game.mines_left, session.game.status],
    }


def parse_session(document: Document) -> Session:
    game = parse_game(document)
    session = Session(Slot.parse(typed(document["slot"], str)), identity(document["id"]), game)
    if game.size != session.slot.size or (game.board is None and session.slot.mode == SHARED):
        raise ValueError("the game does not fit its slot")
    session.clock = Clock(whole(document["ms"], least=game.moves[-1].ms if game.moves else 0))
    session.given = whole(document["given"], most=len(game.moves))
    if document["grade"] is not None:
        session.grade = one_of(document["grade"], CHOICES["logic"][1:])
    for name in _SWITCHES:
        setattr(session, name, typed(document[name], bool))
    return session
