"""Random boards, games, mouse recordings and damage."""

from hypothesis import strategies as st

from minesweeper_core import Board, Game
from minesweeper_core.formats.recording import Event, MouseAction, Recording
from minesweeper_core.rules.grid import grid_of, mask_of
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record


@st.composite
def boards(draw, least=1, most=12):
    """With a safe start square."""
    grid = grid_of(draw(st.integers(least, most)), draw(st.integers(least, most)))
    squares = st.integers(0, grid.area - 1)
    start = draw(squares)
    return Board(grid, mask_of(draw(st.sets(squares, max_size=grid.area // 3)) - {start}), start)


@st.composite
def records(draw):
    """Games as the page records them, begun by an opening or by a flag that stays."""
    board, chance = draw(boards(least=4, most=7)), draw(st.randoms(use_true_random=True))
    game, ms = Game(board), 0
    if board.mines and chance.random() < 0.3:
        game.play(Move(Action.FLAG, board.mines.bit_length() - 1))
    game.play(Move(Action.OPEN, board.start))
    for _ in range(chance.randrange(60)):
        square = chance.randrange(board.grid.area)
        action = chance.choice([Action.OPEN, Action.CHORD, None])
        if action is Action.OPEN and board.mines >> square & 1 and chance.random() < 0.9:
            action = None
        ms += chance.choice([0, 7, 255, 256, 70_000])
        game.play(Move(action or game.next_mark(square, chance.random() < 0.5), square, ms))
    return Record.of(game)


@st.composite
def recordings(draw):
    """Any buttons in any order, on the board and just beside it."""
    board, chance = draw(boards(least=4, most=6)), draw(st.randoms(use_true_random=True))
    side = chance.choice([1, 16, 25])
    kinds = [kind for kind in MouseAction if len(kind) == 2 and kind not in ("pf", "cc")] + [
        MouseAction.LEFT_UP
    ] * 2
    events = [
        Event(
            90 * at - 300,
            chance.choice(kinds),
            chance.randrange(-2, board.width * side + 2),
            chance.randrange(board.height * side),
        )
        for at in range(chance.randrange(80))
    ]
    return Recording(board, events, side, chance.random() < 0.3, chance.random() < 0.3)


@st.composite
def damaged(draw, data):
    """The bytes with a few stretches overwritten, removed or added."""
    data = bytearray(data)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 2))] = draw(st.binary(max_size=2))
    return bytes(data)
