"""Picks the subcommand, and turns bad input into one line on standard error.

Each subcommand's module has `configure(parser)` and `run(arguments)`.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from ..messages import InputError

COMMANDS = {
    "serve": "play in your browser (the default; its options need no command)",
    "build": "write the complete static site to a folder",
    "solve": "find the safe squares, mines, odds and best move of a position",
    "generate": "make boards and their share links",
    "autoplay": "measure the solver's win rate",
    "inspect": "show the figures and review of a board or replay",
    "convert": "convert a board or replay to another format",
}
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        advice = "; add --help to see the options" * message.startswith("unrecognized")
        self.exit(2, f"{self.prog}: {message}{advice}\n")


def _parse(words: list[str]) -> argparse.Namespace:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["serve", *words]
    parser = _Parser(prog="minesweeper", description="Play, host, solve and study Minesweeper.")
    parser.add_argument("--version", action="version", version=version("minesweeper-core"))
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:
            module = import_module(f".{name}", __package__)
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)


def _fail(cause: str) -> int:
    print("minesweeper:", *cause.splitlines(), file=sys.stderr)
    return 1


def main(words: Sequence[str] | None = None) -> int:
    arguments = _parse(list(sys.argv[1:] if words is None else words))
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        return _fail(str(error))
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
