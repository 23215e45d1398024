"""`minesweeper convert`: a board or replay in another format."""

import argparse
import os
import time
from pathlib import Path

from ..formats.files import WRITTEN_SUFFIXES, converted
from ..messages import untranslated_error
from .files import read_layout


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="IN", help="a board or replay, or - for standard input")
    parser.add_argument(
        "target", metavar="OUT", type=Path, help=f"its suffix picks the format: {', '.join(WRITTEN_SUFFIXES)}"
    )


def run(arguments: argparse.Namespace) -> None:
    source: str = arguments.source
    target: Path = arguments.target
    if target.exists() and _is_input(target, source):
        raise untranslated_error(f"{target} is the input file. Choose another name for the output.")
    reading = read_layout(source)
    _write_whole(target, converted(reading, target.suffix or target.name, started=_saved_at(source)))
    print(reading.summary)


def _saved_at(source: str) -> float:
    """The best guess at when a game was played, for a file that does not say."""
    try:
        return time.time() if source == "-" else Path(source).stat().st_mtime
    except OSError:  # a link
        return time.time()


def _is_input(target: Path, source: str) -> bool:
    try:
        return os.path.samestat(target.stat(), os.fstat(0) if source == "-" else Path(source).stat())
    except OSError:
        return False


def _write_whole(target: Path, data: bytes) -> None:
    """Either all the data arrives, or the target stays as it was."""
    real = Path(os.path.realpath(target))
    draft = real.with_name(f".minesweeper-{os.getpid()}.part")
    try:
        try:
            draft.write_bytes(data)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from error
