"""Loads a person's bot, and asks it for moves. Whatever goes wrong in it becomes one line."""

import os
import random
import reprlib
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from zlib import crc32

from ..messages import InputError, refusal
from ..rules.clues import Clues
from ..rules.grid import Grid

_MODULE = "minesweeper_bot"  # not the file's name, which might hide a module that we need
_LONGEST_CAUSE = 300

_grid_for_bots = lru_cache(maxsize=1)(Grid)  # not from `grid_of`, whose grids our own games share


class _TooSlow(BaseException):
    """Not an Exception, so that a bot's own `except Exception` lets it through."""


class _BotFault(Exception):
    """Completes the sentence "The bot ..."."""


class Bot(NamedTuple):
    """`seconds` limits each move, unless it is 0."""

    path: Path
    seconds: int

    def prepare(self, seed: int) -> None:
        """Give the bot the same random numbers whenever it meets this board, in whatever process."""
        _load(self.path)
        mixed = crc32(b"%d" % seed)
        random.seed(mixed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(mixed)

    def move(self, clues: Clues, seed: int) -> int:
        """The square that it opens. It gets a copy, so nothing that it does to its clues changes ours."""
        grid = _grid_for_bots(clues.width, clues.height)
        try:
            return _legal(clues, self._ask(Clues(grid, clues.opened, clues.numbers, clues.mines)))
        except _BotFault as fault:
            rows = "/".join(str(clues).split())
            raise refusal(
                f"The bot {fault}. This was on seed {seed}, in the position {rows} "
                f"with {clues.mines} mines. To play that game alone, use --seed {seed} --games 1."
            ) from None

    def _ask(self, clues: Clues) -> object:
        try:
            # What it prints must not spoil our JSON.
            with redirect_stdout(sys.stderr), _time_limit(self.seconds):
                return _load(self.path)(clues)
        except _TooSlow as error:
            place = _place(error, self.path)
            raise _BotFault(f"took over {self.seconds} s for one move{place}; see --move-seconds") from None
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise _BotFault(f"raised {_cause(error, self.path)}") from None


@lru_cache(maxsize=1)
def _load(path: Path) -> Callable[[Clues], object]:
    """Run the file as Python runs a script, with its neighbours importable, but not as `__main__`."""
    source = path.read_bytes()
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = str(path)
    sys.path.append(str(path.resolve().parent))
    # Windows PowerShell writes UTF-16.
    text = source.decode("utf-16", "replace") if source[:2] in (b"\xff\xfe", b"\xfe\xff") else source
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(text, path, "exec"), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise refusal(f"{path} could not be loaded: {_cause(error, path)}.") from None
    choose: Callable[[Clues], object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise refusal(f"{path} needs a function choose(clues) that returns the (column, row) to open.")
    return choose


@contextmanager
def _time_limit(seconds: int) -> Iterator[None]:
    """Windows has no such timer, so there a move may take any time."""
    if not (seconds and os.name == "posix" and threading.current_thread() is threading.main_thread()):
        yield
        return

    def interrupt(*_: object) -> None:
        raise _TooSlow

    before = signal.signal(signal.SIGALRM, interrupt)
    signal.alarm(seconds)
    try:
        yield
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


def _legal(clues: Clues, answer: Any) -> int:
    try:
        pair = (answer[0], answer[1]) if len(answer) == 2 else ()
    except (TypeError, LookupError):
        pair = ()
    if not pair or any(isinstance(each, bool) or not hasattr(each, "__index__") for each in pair):
        raise _BotFault(f"returned {reprlib.repr(answer)}, which is not a (column, row) of whole numbers")
    try:
        square = clues.grid.square(*pair)
    except (InputError, TypeError):
        size = f"{clues.width} columns and {clues.height} rows"
        raise _BotFault(f"chose {reprlib.repr(answer)}, which is outside the board's {size}") from None
    if clues.opened >> square & 1:
        raise _BotFault(f"chose {clues.grid.position(square)}, which is already open")
    return square


def _cause(error: BaseException, path: Path) -> str:
    words = " ".join(str(error).split())[:_LONGEST_CAUSE].rstrip(".")
    return f"{type(error).__name__}{': ' if words else ''}{words}{_place(error, path)}"


def _place(error: BaseException, path: Path) -> str:
    """The last line of the bot's own file that was running."""
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == str(path)
    ]
    return f" ({path.name}, line {lines[-1]})" if lines else ""
