"""The fields of a game's document. It needs only the rules, so whatever plays a game can write one."""

from ...rules.game import Game
from ...rules.moves import Action, Move

LETTERS = {Action.OPEN: "o", Action.CHORD: "c", Action.FLAG: "f", Action.QUESTION: "q", Action.CLEAR: "x"}


def move_word(move: Move) -> str:
    return f"{LETTERS[move.action]}{move.square}@{move.ms}"


def game_fields(game: Game, slot: str, identity: str, ms: int, moves: str) -> dict[str, object]:
    """Of a ranked game without help. `moves` has the words of its moves, with spaces between."""
    board, size = game.board, game.size
    return {
        "slot": slot,
        "id": identity,
        "size": f"{size.width}x{size.height}x{size.mines}",
        "mines": board and f"{board.mines:x}",
        "start": board and board.start,
        "moves": moves,
        "ms": ms,
        "given": 0,
        "grade": None,
        "ranked": True,
        "assisted": False,
        "counted": False,
        "paused": False,
        # For the first paint, which comes before Python and knows no rules, and for lists of games.
        "glimpse": [game.picture(), game.mines_left, game.status.value],
    }
