"""`minesweeper generate`: boards and their share links."""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from ..coach.journey import level
from ..formats.share import encode
from ..generator.chance import Chance
from ..generator.classic import classic_board
from ..generator.daily import daily_board
from ..generator.generate import SEEDS
from ..generator.grades import Grade, grading
from ..generator.no_guess import searching
from ..messages import untranslated_error
from ..rules.board import Board
from ..rules.grid import grid_of
from ..rules.sizes import JOURNEY_BOARDS
from ..stats.figures import board_figures
from ..work import finish
from .options import add_size_options, chosen_size, column_and_row, first_seed, whole_number
from .serve import PORT

DEFAULT_BASE_URL = f"http://localhost:{PORT}/"
MOST_BOARDS = 1_000_000
_NOT_FOR_DAILIES = ("width", "height", "mines", "start", "seed", "logic", "count")
_NOT_FOR_THE_JOURNEY = (*_NOT_FOR_DAILIES, "difficulty", "daily")


class _GeneratedBoard(NamedTuple):
    board: Board
    grade: Grade | None
    seed: int | None = None
    daily: str | None = None
    journey: int | None = None


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_size_options(parser, "beginner")
    add(
        "--start",
        type=column_and_row,
        metavar="COLUMN,ROW",
        help="first square, from 0,0 (default: the centre)",
    )
    add("--no-guess", action="store_true", help="only boards that logic alone clears from the start")
    add(
        "--logic",
        type=str.lower,
        choices=["any", *map(str, Grade)],
        help="the logic that a board must need; implies --no-guess (relentless defaults to pocket-expert)",
    )
    add(
        "--seed",
        type=whole_number,
        metavar="N",
        help="repeat a board; each further board takes the next seed",
    )
    add("--count", type=whole_number, metavar="N", help="how many boards (default: 1)")
    add("--daily", nargs="?", const="today", metavar="DATE", help="the daily board of today or of YYYY-MM-DD")
    add(
        "--journey",
        type=whole_number,
        metavar="N",
        help=f"board N of the Journey, from 1 to {JOURNEY_BOARDS}",
    )
    add(
        "--base-url",
        type=_base_url,
        default=DEFAULT_BASE_URL,
        metavar="URL",
        help="the site that links open (default: %(default)s)",
    )
    add("--json", action="store_true", help="print one JSON object a line")


def run(arguments: argparse.Namespace) -> None:
    boards: Iterable[_GeneratedBoard]
    if arguments.journey is not None:
        boards = [_journey_board_of(arguments)]
    else:
        boards = _boards(arguments) if arguments.daily is None else [_daily_board_of(arguments)]
    for index, made in enumerate(boards):
        if arguments.json:
            print(json.dumps(_board_facts(made, arguments.base_url)))
        else:
            print(("\n" if index else "") + _text(made, arguments.base_url))


def _refuse_options(arguments: argparse.Namespace, names: Iterable[str], reason: str) -> None:
    for name in names:
        if getattr(arguments, name) is not None:
            raise untranslated_error(f"{reason}, so it cannot take --{name}.")


def _journey_board_of(arguments: argparse.Namespace) -> _GeneratedBoard:
    _refuse_options(arguments, _NOT_FOR_THE_JOURNEY, "--journey is one fixed board")
    board = level(arguments.journey).board
    return _GeneratedBoard(board, finish(grading(board)), journey=arguments.journey)


def _daily_board_of(arguments: argparse.Namespace) -> _GeneratedBoard:
    _refuse_options(arguments, _NOT_FOR_DAILIES, "--daily is one fixed board for each difficulty")
    day = arguments.daily.strip()
    if day.lower() == "today":
        day = date.today().isoformat()
    return _GeneratedBoard(*finish(daily_board(day, arguments.difficulty or "beginner")), daily=day)


def _boards(arguments: argparse.Namespace) -> Iterator[_GeneratedBoard]:
    size = chosen_size(arguments, "pocket-expert" if arguments.logic == Grade.RELENTLESS else "beginner")
    start = grid_of(size.width, size.height).square(*(arguments.start or (size.width // 2, size.height // 2)))
    count = 1 if arguments.count is None else arguments.count
    if not 1 <= count <= MOST_BOARDS:
        raise untranslated_error(f"--count takes 1 to {MOST_BOARDS}, not {count}.")
    first = first_seed(arguments)
    logic = None if arguments.logic in (None, "any") else Grade(arguments.logic)
    for index in _with_progress(range(count)):
        seed = (first + index) % SEEDS
        if arguments.no_guess or arguments.logic:
            yield _GeneratedBoard(*finish(searching(size, start, Chance(seed), logic)), seed=seed)
        else:
            board = classic_board(size, start, Chance(seed))
            yield _GeneratedBoard(board, finish(grading(board)), seed=seed)


def _with_progress(indexes: range) -> Iterable[int]:
    """Boards that go to the terminal are their own sign of progress."""
    if len(indexes) == 1 or sys.stdout.isatty() or not sys.stderr.isatty():
        yield from indexes
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield from progress.track(indexes, description="Boards")


def _board_facts(made: _GeneratedBoard, base_url: str) -> dict[str, object]:
    board = made.board
    code = encode(board)
    return {
        **board.size._asdict(),
        "start": None if board.start is None else list(board.grid.position(board.start)),
        "seed": made.seed,
        "daily": made.daily,
        "grade": made.grade,
        "bbbv": board_figures(board).bbbv,
        "board": str(board).splitlines(),
        "code": code,
        "link": f"{base_url}#board={code}",
    }


def _text(made: _GeneratedBoard, base_url: str) -> str:
    """The notes are comments, so that `inspect` and `convert` read the output as a board."""
    board = made.board
    facts = _board_facts(made, base_url)
    width, height, mines = board.size
    notes = [
        f"{width}x{height}/{mines}",
        "start {},{}".format(*board.grid.position(board.start or 0)),
        f"Journey {made.journey}"
        if made.journey
        else f"daily {made.daily}"
        if made.daily
        else f"seed {made.seed}",
        f"3BV {facts['bbbv']}",
        f"no guess ({made.grade})" if made.grade else "may need a guess",
    ]
    return f"# {', '.join(notes)}\n{board}\n# {facts['link']}"


def _base_url(text: str) -> str:
    address = text.strip().partition("#")[0]
    if not (re.fullmatch(r"(?i)https?://[^\s/?]+\S*", address) and address.isprintable()):
        raise argparse.ArgumentTypeError(f"expected an http:// or https:// address, not {text[:80]!r}")
    return address
