"""`minesweeper solve`: the safe squares, mines, reasons, odds and best move of a position or a screenshot."""

import argparse
import json
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from rich.console import Console
from rich.text import Text

from ..coach.remarks import percent
from ..formats import position_code
from ..formats.incoming import read_file
from ..formats.reading import PICTURE, Reading, Want, WrongKind
from ..messages import InputError, untranslated_error
from ..rules.grid import squares
from ..rules.position import Position
from ..rules.text.diagram.cut import read_sides
from ..solver.analysis import Analysis, analyse
from ..solver.budget import DEFAULT
from ..solver.clash import ImpossiblePosition, numbers_clash
from ..solver.deductions import Deduction
from ..solver.guess import Choice, choose_from_survey
from ..solver.reasons.spelling import spelled
from ..solver.without_total import is_possible, prove, sides_that_explain
from ..work import finish
from .files import read_bytes_or_picture
from .options import add_base_url_option, whole_number

if TYPE_CHECKING:
    from ..screenshot.reading import BoardReading

MOST_STEPS = 100 * DEFAULT
_NUMBER_STYLES = ["dim", "bright_blue", "green", "red", "blue", "magenta", "cyan", "yellow", "bold"]
_SAFE, _MINE, _ODDS, _BEST = "bold black on green", "bold white on red", "dim", "bold black on yellow"


class _Solution(NamedTuple):
    position: Position
    safe: int
    mines: int
    exact: bool
    deductions: list[Deduction]
    choice: Choice | None
    analysis: Analysis | None  # None without a mine total


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        help="rows of 0 to 8 (opened) and . (hidden), a link or a screenshot; - is standard input",
    )
    add(
        "--mines",
        type=whole_number,
        metavar="N",
        help="the board's total, flagged mines included (default: the file's; without one there are no odds)",
    )
    add(
        "--blank",
        type=_parse_blank,
        metavar="CHARACTER",
        help="what stands for an opened 0, where the text leaves that open; 0 says that nothing else does",
    )
    add(
        "--cut",
        type=_parse_sides,
        metavar="SIDES",
        help="those of t, r, b and l where the board runs on, or none (default for a picture: all four)",
    )
    add(
        "--budget",
        type=whole_number,
        default=DEFAULT,
        metavar="STEPS",
        help="effort to spend before settling for an estimate (default: %(default)s)",
    )
    add_base_url_option(parser)
    add("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> None:
    if not 1 <= arguments.budget <= MOST_STEPS:
        raise untranslated_error(f"--budget takes 1 to {MOST_STEPS}, not {arguments.budget}.")
    data, seen, box = read_bytes_or_picture(arguments.file), None, None
    is_unanswered = arguments.cut is None and arguments.mines is None
    if isinstance(data, bytes):
        readings = _read(data, arguments.file, arguments.blank)
    else:
        # Only a whole board has a mine total, so giving one says that the board is whole.
        seen = data if is_unanswered else finish(data.with_cut(arguments.cut or ""))
        readings = [Reading(PICTURE, seen.certain)]
        box = [round(edge * seen.sheet.picture.scale) for edge in seen.pixels]
    reading = _choose_reading(readings, arguments.mines, arguments.cut)
    shown, doubtful = (seen.position, seen.doubtful) if seen else (reading.position, 0)
    rows, to_check = shown.grid.rows(shown.picture).split(), shown.grid.positions(doubtful)
    try:
        solution = _solve(reading.position, arguments.budget, seen.seen_open if seen else 0)
    except ImpossiblePosition as error:
        raise _impossible_error(reading, error, rows) from None
    if_whole = _more_if_whole(seen, solution, arguments.budget) if seen and is_unanswered else None
    if arguments.json:
        read = {
            "format": reading.format,
            "rows": rows,
            "cut": reading.position.cut,
            "doubtful": to_check,
            "box": box,
            "safe_if_whole": None if if_whole is None else shown.grid.positions(if_whole),
            "link": f"{arguments.base_url}#position={position_code.encode(reading.position)}",
        }
        print(json.dumps(_solution_facts(solution) | read))
        return
    console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
    # The blank's character may be one that the terminal's encoding lacks.
    print(str(reading.summary).encode(console.encoding, "replace").decode(console.encoding), end="\n\n")
    if seen:
        print("Check this reading against the picture before you trust it.")
        if to_check:
            print(f"These squares are in doubt, so they count as hidden: {' '.join(map(str, to_check))}")
        print()
    console.print(_picture(solution, console.width if console.is_terminal else None))
    print("\n".join(_report(solution)))
    if seen and is_unanswered:
        print(_whole_board_advice(shown, if_whole))


def _more_if_whole(seen: "BoardReading", solution: _Solution, budget: int) -> int | None:
    """The further safe squares that `--cut none` would give. None if the board cannot be whole."""
    whole = finish(seen.with_cut(""))
    if is_possible(whole.position):
        with suppress(ImpossiblePosition):
            return prove(whole.certain.clues, budget).safe & ~(whole.seen_open | solution.safe)
    return None


def _whole_board_advice(position: Position, more: int | None) -> str:
    start = "A picture cannot show where a board ends, so every side counts as cut."
    if more is None:
        return f"{start} These numbers do not fit a whole board. Name the cut sides with --cut."
    gain = " ".join(map(str, position.grid.positions(more)))
    adds = f"adds these safe squares: {gain}" if more else "adds no safe square"
    return f"{start} If this is the whole board, --cut none {adds}. --mines N also gives the odds."


def _parse_blank(text: str) -> str:
    text = text.replace("\ufe0f", "")  # a keyboard adds it to some emoji
    if len(text) != 1 or text in "123456789":
        raise argparse.ArgumentTypeError(f"expected one character such as . or 0, not {text[:40]!r}")
    return text


def _parse_sides(text: str) -> str:
    sides = read_sides(text.strip() or "none")
    if sides is None:
        raise argparse.ArgumentTypeError(f"expected some of t, r, b and l, such as tr, not {text[:40]!r}")
    return sides


def _read(data: bytes, path: str, blank: str | None) -> list[Reading]:
    try:
        return read_file(data, path, Want.POSITION, blank)
    except WrongKind as error:
        raise untranslated_error(f"{error} Use `minesweeper inspect` for it.") from None


def _choose_reading(readings: list[Reading], mines: int | None, cut: str | None) -> Reading:
    stated = readings[0].position.mines
    if mines is not None:
        if stated not in (None, mines):
            raise untranslated_error(f"--mines is {mines}, but the file gives a mine total of {stated}.")
        readings = [each._replace(content=each.position._replace(mines=mines)) for each in readings]
    readings = [
        each._replace(content=each.position.with_cut(each.position.cut if cut is None else cut))
        for each in readings
    ]
    if len(readings) > 1:
        readings = [each for each in readings if is_possible(each.position)] or readings[:1]
    if len(readings) > 1:
        options = " or ".join(f"--blank '{each.blank}'" for each in readings)
        raise untranslated_error(
            f"“{readings[-1].blank}” may be hidden or blank, and the numbers allow both. "
            f"Say what stands for an opened 0: {options}."
        )
    position = readings[0].position
    hidden = position.clues.hidden.bit_count()
    if not 0 <= (position.mines or 0) <= hidden:
        raise untranslated_error(
            f"The mine total must be a whole number from 0 to {hidden}, the number of hidden squares."
        )
    return readings[0]


def _impossible_error(reading: Reading, error: ImpossiblePosition, rows: list[str]) -> InputError:
    position = reading.position
    cause = str(numbers_clash(position.grid, position.from_clues(error.clash)) if position.cut else error)
    if sides := sides_that_explain(position):
        cut = position.with_cut(position.cut + sides).cut
        cause += f" The position may be cut from a larger board: try --cut {cut}."
    elif reading.format == PICTURE:
        cause += f" The picture may be misread. Correct these rows, and solve them as text: {'/'.join(rows)}"
    return untranslated_error(cause)


def _solve(position: Position, budget: int, seen_open: int) -> _Solution:
    """`seen_open` has the doubted squares that look opened. They count as hidden, but are no move."""
    clues = position.clues
    if position.mines is None:
        proven = prove(clues, budget)
        safe, mines = position.from_clues(proven.safe) & ~seen_open, position.from_clues(proven.mines)
        choice = Choice(next(squares(safe)), 0.0, True) if safe else None
        reasons = finish(proven.explaining(budget))
        return _Solution(position, safe, mines, proven.complete, reasons, choice, None)
    analysis = analyse(clues, budget)
    safe, mines = analysis.safe_mask & ~seen_open, analysis.mine_mask
    choice = None if mines == clues.hidden else finish(choose_from_survey(clues, analysis.survey, budget))
    if choice and seen_open >> choice.square & 1:
        choice = Choice(next(squares(safe)), 0.0, True) if safe else None
    return _Solution(position, safe, mines, analysis.exact, analysis.deductions, choice, analysis)


def _deduction_facts(position: Position, deduction: Deduction) -> dict[str, object]:
    """A square beyond a cut edge has a column or row just outside the position."""
    clues, (left, top) = position.clues, position.origin
    masks = ("clues", "safe", "mines", "known_safe", "known_mines")
    return {
        "kind": deduction.kind.name.lower().replace("_", "-"),
        "pattern": deduction.pattern,
        **{
            name: [(x - left, y - top) for x, y in clues.grid.positions(getattr(deduction, name))]
            for name in masks
        },
        "minimal": deduction.minimal,
        "text": spelled(clues, deduction, position.origin),
    }


def _solution_facts(solution: _Solution) -> dict[str, object]:
    position, choice, analysis = solution.position, solution.choice, solution.analysis
    grid = position.grid
    probabilities = None
    if analysis:
        odds = [
            None if opened else analysis.odds(at) for at, opened in enumerate(grid.spread(position.opened))
        ]
        probabilities = [odds[at : at + grid.width] for at in range(0, grid.area, grid.width)]
    return {
        "version": 1,
        "width": grid.width,
        "height": grid.height,
        "mine_total": position.mines,
        "exact": solution.exact,
        "safe": grid.positions(solution.safe),
        "mines": grid.positions(solution.mines),
        "best_move": choice and grid.position(choice.square),
        "best_move_probability": choice and choice.odds,
        "best_play": choice and choice.win_chance and choice.win_chance._asdict(),
        "probabilities": probabilities,
        "reasons": [_deduction_facts(position, deduction) for deduction in solution.deductions],
    }


def _picture(solution: _Solution, room: int | None) -> Text:
    """The board, in as many strips of columns as the terminal needs. It reads without colour too."""
    clues, choice, analysis = solution.position.with_cut("").clues, solution.choice, solution.analysis
    grid = clues.grid

    def cell(square: int) -> tuple[str, str]:
        best = choice is not None and square == choice.square
        if clues.opened >> square & 1:
            return str(clues.numbers[square]), _NUMBER_STYLES[clues.numbers[square]]
        if solution.mines >> square & 1:
            return "*", _MINE
        if solution.safe >> square & 1:
            return "S", _BEST if best else _SAFE
        return f"{percent(analysis.odds(square))}%" if analysis else ".", _BEST if best else _ODDS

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
    rest = (
        f"% is the {'chance' if solution.exact else 'estimated chance'} of a mine"
        if analysis
        else ". is undecided"
    )
    return picture.append(f"S is safe, * is a mine, {rest}. Squares are (column, row).")


def _bearing_on(position: Position, deductions: list[Deduction]) -> list[Deduction]:
    """Less those about squares beyond a cut edge alone, unless a later one rests on them."""
    kept, needed = [], position.to_clues(position.grid.everything)
    for each in reversed(deductions):
        if (each.safe | each.mines) & needed:
            kept.append(each)
            needed |= each.known_safe | each.known_mines
    return kept[::-1]


def _report(solution: _Solution) -> list[str]:
    grid, choice = solution.position.grid, solution.choice
    lines = [""]
    if deductions := _bearing_on(solution.position, solution.deductions):
        lines += [
            "Reasons:",
            *(f"  {_deduction_facts(solution.position, each)['text']}" for each in deductions),
            "",
        ]
    if cut := solution.position.cut:
        lines.append(
            f"The board runs on (--cut {cut}), so there are no odds. The proofs hold however it goes on."
        )
    elif not solution.analysis:
        lines.append(
            "Without the mine total, this is only what the numbers prove. Give --mines for the odds."
        )
    elif not solution.exact:
        lines.append("This position is too hard to count within the budget, so the odds are estimates.")
    if not solution.exact:
        lines.append("The safe squares and mines are proven, but there may be more.")
    for name, mask in (("Safe", solution.safe), ("Mines", solution.mines)):
        lines.append(f"{name}: {' '.join(map(str, grid.positions(mask))) or 'none'}")
    if solution.position.is_cleared(solution.mines):
        lines.append("Every safe square is already open.")
    elif choice is None and solution.analysis:
        lines.append("Best move: unknown until the squares in doubt are settled")
    elif choice is None:
        lines.append("Best move: unknown, as choosing a guess needs the mine total")
    elif not choice.odds:
        lines.append(f"Best move: {grid.position(choice.square)}, which is safe")
    else:
        risk = f"{'' if choice.exact else 'about '}{min(max(choice.odds, 0.001), 0.999):.1%}"
        lines.append(f"Best move: {grid.position(choice.square)}, a guess; its chance of a mine is {risk}")
        if choice.win_chance:
            lines.append(str(choice.win_chance.sentence))
    return lines
