"""Options that several commands take."""

import argparse
import re

from ..generator.generate import checked_seed, fresh_seed
from ..messages import untranslated_error
from ..rules.grid import Place
from ..rules.sizes import ALIASES, NAMED_SIZES, Size, playable
from .serve import PORT

# A seed that we choose is short enough to type again, and for JavaScript to read from JSON.
_CHOSEN_SEEDS = 10**12


def whole_number(text: str) -> int:
    if not re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", text):
        raise argparse.ArgumentTypeError(f"expected a whole number, not {text[:40]!r}")
    return int(text)


def parse_difficulty(text: str) -> str:
    name = text.strip().lower()
    name = ALIASES.get(name, name)
    if name not in NAMED_SIZES:
        raise argparse.ArgumentTypeError(f"expected one of {', '.join(NAMED_SIZES)}, not {text[:40]!r}")
    return name


def column_and_row(text: str) -> Place:
    found = re.fullmatch(r"\s*\(?\s*([0-9]{1,9})\s*[, ]\s*([0-9]{1,9})\s*\)?\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"expected COLUMN,ROW such as 3,4, not {text[:40]!r}")
    return int(found[1]), int(found[2])


def chosen_size(arguments: argparse.Namespace, usual: str) -> Size:
    if arguments.width is None and arguments.height is None:
        size = NAMED_SIZES[arguments.difficulty or usual]
        return size if arguments.mines is None else playable(size.width, size.height, arguments.mines)
    if arguments.difficulty:
        raise untranslated_error("Give either --difficulty, or --width and --height.")
    if missing := [f"--{name}" for name in Size._fields if getattr(arguments, name) is None]:
        raise untranslated_error(f"A custom board also needs {' and '.join(missing)}.")
    return playable(arguments.width, arguments.height, arguments.mines)


def add_size_options(parser: argparse.ArgumentParser, usual: str) -> None:
    add = parser.add_argument
    add(
        "--difficulty",
        type=parse_difficulty,
        metavar="NAME",
        help=f"{', '.join(NAMED_SIZES)} (default: {usual})",
    )
    add(
        "--width",
        type=whole_number,
        metavar="N",
        help="columns of a custom board; needs --height and --mines",
    )
    add("--height", type=whole_number, metavar="N", help="rows of a custom board")
    add("--mines", type=whole_number, metavar="N", help="mines, instead of the difficulty's own count")


def first_seed(arguments: argparse.Namespace) -> int:
    return fresh_seed() % _CHOSEN_SEEDS if arguments.seed is None else checked_seed(arguments.seed)


def add_base_url_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base-url",
        type=base_url,
        default=f"http://localhost:{PORT}/",
        metavar="URL",
        help="the site that links open (default: %(default)s)",
    )


def base_url(text: str) -> str:
    address = text.strip().partition("#")[0]
    if not (re.fullmatch(r"(?i)https?://[^\s/?]+\S*", address) and address.isprintable()):
        raise argparse.ArgumentTypeError(f"expected an http:// or https:// address, not {text[:80]!r}")
    return address
