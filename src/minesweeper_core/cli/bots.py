"""Loads a bot in a worker process, and asks it for moves. Whatever goes wrong in it becomes one line."""

import random
import reprlib
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from zlib import crc32

from ..messages import untranslated_error
from ..rules.clues import Clues
from ..rules.grid import Grid
from .workers import time_limit

_MODULE = "minesweeper_bot"  # not the file's name, which might hide a module that we need
_LONGEST_CAUSE = 300

_grid_for_bots = lru_cache(maxsize=1)(Grid)  # not from `grid_of`, whose grids our own games share


class _BotFault(Exception):
    """Completes the sentence "The bot ..."."""


class Bot(NamedTuple):
    """`seconds` limits its loading and each move, unless it is 0."""

    path: Path
    seconds: int

    def prepare(self, seed: int) -> None:
        """Give the bot the same random numbers whenever it meets this board, in whatever process."""
        with time_limit(self.seconds, f"{self.path} took over {self.seconds} s to load; see --move-seconds."):
            _load_bot(self.path)
        mixed = crc32(b"%d" % seed)
        random.seed(mixed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(mixed)

    def move(self, clues: Clues, seed: int) -> int:
        """The square that it opens. It gets a copy, so nothing that it does to its clues changes ours."""
        grid = _grid_for_bots(clues.width, clues.height)
        rows = "/".join(str(clues).split())
        where = (
            f"This was on seed {seed}, in the position {rows} with {clues.mines} mines. "
            f"To play that game alone, use --seed {seed} --games 1."
        )
        too_slow = f"The bot took over {self.seconds} s for one move; see --move-seconds. {where}"
        try:
            # Even looking at its answer may run its code.
            with time_limit(self.seconds, too_slow):
                return _checked_square(
                    clues, _load_bot(self.path)(Clues(grid, clues.opened, clues.numbers, clues.mines))
                )
        except _BotFault as fault:
            raise untranslated_error(f"The bot {fault}. {where}") from None
        except BaseException as error:
            raise untranslated_error(f"The bot raised {_describe_error(error, self.path)}. {where}") from None


@lru_cache(maxsize=1)
def _load_bot(path: Path) -> Callable[[Clues], object]:
    """Run the file as Python runs a script, with its neighbours importable, but not as `__main__`."""
    source = path.read_bytes()
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(path)
    sys.path.append(str(path.resolve().parent))
    # Windows PowerShell writes UTF-16.
    text = source.decode("utf-16", "replace") if source[:2] in (b"\xff\xfe", b"\xfe\xff") else source
    try:
        exec(compile(text, path, "exec"), vars(module))
    except BaseException as error:
        raise untranslated_error(f"{path} could not be loaded: {_describe_error(error, path)}.") from None
    choose: Callable[[Clues], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise untranslated_error(
            f"{path} needs a function choose(clues) that returns the (column, row) to open."
        )
    return choose


def _describe_answer(answer: object) -> str:
    with suppress(ValueError):  # Python refuses to print thousands of digits
        return reprlib.repr(answer)
    return "a number too long to print"


def _checked_square(clues: Clues, answer: Any) -> int:
    try:
        pair = (answer[0], answer[1]) if len(answer) == 2 else ()
    except (TypeError, LookupError):
        pair = ()
    if not pair or any(isinstance(each, bool) or not hasattr(each, "__index__") for each in pair):
        raise _BotFault(f"returned {_describe_answer(answer)}, which is not a (column, row) of whole numbers")
    try:
        square = clues.grid.square(*pair)
    except (ValueError, TypeError):
        size = f"{clues.width} columns and {clues.height} rows"
        raise _BotFault(f"chose {_describe_answer(answer)}, which is outside the board's {size}") from None
    if clues.opened >> square & 1:
        raise _BotFault(f"chose {clues.grid.position(square)}, which is already open")
    return square


def _describe_error(error: BaseException, path: Path) -> str:
    words = ""
    with suppress(Exception):  # its text is the bot's code too
        words = " ".join(str(error).split())[:_LONGEST_CAUSE].rstrip(".")
    return f"{type(error).__name__}{': ' if words else ''}{words}{_line_in_bot(error, path)}"


def _line_in_bot(error: BaseException, path: Path) -> str:
    """The last line of the bot's own file that was running."""
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == str(path)
    ]
    return f" ({path.name}, line {lines[-1]})" if lines else ""
