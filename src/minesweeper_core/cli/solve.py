"""`minesweeper solve`: the safe squares, mines, reasons, odds and best move of a typed position."""

import argparse
import json

from rich.console import Console
from rich.text import Text

from ..coach.remarks import percent
from ..messages import refusal
from ..rules.clues import Clues
from ..rules.grid import Grid, squares
from ..rules.text import decode_text
from ..solver.analysis import Analysis, analyse
from ..solver.budget import DEFAULT
from ..solver.deductions import Deduction, Kind
from ..solver.guess import Choice, guessing
from ..work import finish
from .files import read_bytes
from .options import whole_number

MOST_STEPS = 100 * DEFAULT
_MOST_LISTED = 12
_NUMBER_STYLES = ["dim", "bright_blue", "green", "red", "blue", "magenta", "cyan", "yellow", "bold"]
_SAFE, _MINE, _ODDS, _BEST = "bold black on green", "bold white on red", "dim", "bold black on yellow"


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="rows of 0 to 8 (opened) and . (hidden); - is standard input")
    add(
        "--mines",
        type=whole_number,
        required=True,
        metavar="N",
        help="the board's total, flagged mines included",
    )
    add(
        "--budget",
        type=whole_number,
        default=DEFAULT,
        metavar="STEPS",
        help="effort to spend before settling for an estimate (default: %(default)s)",
    )
    add("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    if not 1 <= arguments.budget <= MOST_STEPS:
        raise refusal(f"--budget takes 1 to {MOST_STEPS}, not {arguments.budget}.")
    clues = _position(arguments.file, arguments.mines)
    analysis = analyse(clues, arguments.budget)
    cleared = analysis.mine_mask == clues.hidden
    choice = None if cleared else finish(guessing(clues, analysis.survey, arguments.budget))
    if arguments.json:
        print(json.dumps(_facts(analysis, choice)))
        return
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    console.print(_picture(analysis, choice, console.width if console.is_terminal else None))
    print("\n".join(_report(analysis, choice)))


def _position(path: str, mines: int) -> Clues:
    text = decode_text(read_bytes(path))
    if "\0" not in text:
        clues = Clues.parse(text, mines)
        if clues.opened or "*" not in text:
            return clues
    raise refusal(
        "This has no opened numbers to solve from. For a board or replay, use `minesweeper inspect`."
    )


def _facts(analysis: Analysis, choice: Choice | None) -> dict[str, object]:
    clues, grid = analysis.clues, analysis.clues.grid

    def places(mask: int) -> list[tuple[int, int]]:
        return [grid.position(square) for square in squares(mask)]

    odds = [None if opened else analysis.odds(at) for at, opened in enumerate(grid.spread(clues.opened))]
    return {
        "version": 1,
        "width": grid.width,
        "height": grid.height,
        "mine_total": clues.mines,
        "exact": analysis.exact,
        "safe": places(analysis.safe_mask),
        "mines": places(analysis.mine_mask),
        "best_move": choice and grid.position(choice.square),
        "best_move_probability": choice and choice.odds,
        "probabilities": [odds[at : at + grid.width] for at in range(0, grid.area, grid.width)],
        "reasons": [
            {
                "kind": deduction.kind.name.lower().replace("_", "-"),
                "pattern": deduction.pattern,
                "clues": places(deduction.clues),
                "safe": places(deduction.safe),
                "mines": places(deduction.mines),
                "known_safe": places(deduction.known_safe),
                "known_mines": places(deduction.known_mines),
                "minimal": deduction.minimal,
                "text": _reason(clues, deduction),
            }
            for deduction in analysis.deductions
        ],
    }


def _picture(analysis: Analysis, choice: Choice | None, room: int | None) -> Text:
    """The board, in as many strips of columns as the terminal needs. It reads without colour too."""
    clues, grid = analysis.clues, analysis.clues.grid

    def cell(square: int) -> tuple[str, str]:
        best = choice is not None and square == choice.square
        if clues.opened >> square & 1:
            return str(clues.numbers[square]), _NUMBER_STYLES[clues.numbers[square]]
        if analysis.mine_mask >> square & 1:
            return "*", _MINE
        if analysis.safe_mask >> square & 1:
            return "S", _BEST if best else _SAFE
        return f"{percent(analysis.odds(square))}%", _BEST if best else _ODDS

    picture = Text()
    across = max((room - 2) // 4, 1) if room else grid.width
    for first in range(0, grid.width, across):
        columns = range(first, min(first + across, grid.width))
        picture.append("  " + "".join(f"{column:4}" for column in columns) + "\n", "bold")
        for row in range(grid.height):
            picture.append(f"{row:2}", "bold")
            for column in columns:
                label, style = cell(row * grid.width + column)
                picture.append(" ").append(label.rjust(3), style)
            picture.append("\n")
        picture.append("\n")
    kind = "chance" if analysis.exact else "estimated chance"
    return picture.append(f"S is safe, * is a mine, % is the {kind} of a mine. Squares are (column, row).")


def _report(analysis: Analysis, choice: Choice | None) -> list[str]:
    clues, grid = analysis.clues, analysis.clues.grid
    lines = [""]
    if analysis.deductions:
        lines += ["Reasons:", *(f"  {_reason(clues, deduction)}" for deduction in analysis.deductions), ""]
    if not analysis.exact:
        lines.append("This position is too hard to count within the budget, so the odds are estimates.")
        lines.append("The safe squares and mines are proven, but there may be more.")
    lines.append(f"Safe: {_listed(grid, analysis.safe_mask, grid.area) or 'none'}")
    lines.append(f"Mines: {_listed(grid, analysis.mine_mask, grid.area) or 'none'}")
    if choice is None:
        lines.append("Every safe square is already open.")
    elif not choice.odds:
        lines.append(f"Best move: {grid.position(choice.square)}, which is safe")
    else:
        risk = f"{'' if choice.exact else 'about '}{min(max(choice.odds, 0.001), 0.999):.1%}"
        lines.append(f"Best move: {grid.position(choice.square)}, a guess; its chance of a mine is {risk}")
    return lines


def _listed(grid: Grid, mask: int, most: int = _MOST_LISTED) -> str:
    places = [str(grid.position(square)) for square in squares(mask)]
    return " ".join(places[:most]) + (f" and {len(places) - most} more" if len(places) > most else "")


def _mines(count: int) -> str:
    return f"{count} mine" + "s" * (count != 1)


def _reason(clues: Clues, deduction: Deduction) -> str:
    grid = clues.grid
    findings = []
    for mask, one, many in (
        (deduction.mines, "is a mine", "are mines"),
        (deduction.safe, "is safe", "are safe"),
    ):
        if mask:
            findings.append(f"{_listed(grid, mask)} {one if mask.bit_count() == 1 else many}")
    return f"{_argument(clues, deduction)}, so {' and '.join(findings)}."


def _argument(clues: Clues, deduction: Deduction) -> str:
    grid = clues.grid
    undecided = clues.hidden & ~(deduction.known_mines | deduction.known_safe)

    def name(square: int) -> str:
        return f"{clues.numbers[square]} at {grid.position(square)}"

    def need(square: int) -> int:
        return clues.numbers[square] - (grid.neighbours(square) & deduction.known_mines).bit_count()

    if deduction.kind is Kind.ONE_NUMBER:
        (number,) = squares(deduction.clues)
        if deduction.mines:
            return f"The {name(number)} needs every square that it has left"
        return f"The {name(number)} " + ("has all its mines" if clues.numbers[number] else "touches no mine")
    if deduction.kind is Kind.TWO_NUMBERS:
        lesser, greater = sorted(
            squares(deduction.clues),
            key=lambda square: (need(square), -(grid.neighbours(square) & undecided).bit_count()),
        )
        label = f"{deduction.pattern}: the" if deduction.pattern else "The"
        if not deduction.mines:
            return f"{label} {name(lesser)} gets all it needs where it overlaps the {name(greater)}"
        return (
            f"{label} {name(greater)} needs {_mines(need(greater))} "
            f"and can share at most {need(lesser)} with the {name(lesser)}"
        )
    numbers = f"the number{'s' * (deduction.clues.bit_count() > 1)} at {_listed(grid, deduction.clues)}"
    if deduction.kind is Kind.SEVERAL_NUMBERS:
        return f"Nothing else fits {numbers} together"
    left = clues.mines - deduction.known_mines.bit_count()
    if deduction.clues:
        return f"Mine count: with {_mines(left)} left, nothing else fits {numbers}"
    return f"Mine count: {_mines(left)} left for {undecided.bit_count()} undecided"
