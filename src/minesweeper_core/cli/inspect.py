"""`minesweeper inspect`: the figures of a board or replay, and the coach's review of its moves."""

import argparse
import json
import sys
import time
from collections import Counter
from typing import Any

from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from ..coach.remarks import Remark
from ..coach.review import Verdict
from ..coach.study import Study, study_record
from ..formats import files
from ..formats.files import Imported
from ..rules.game import Status
from ..rules.grid import Grid, squares
from ..rules.record import Record
from ..stats.figures import board_figures
from ..stats.zini import zini
from .files import read_layout

REVIEW_SECONDS = 20

_COLOURS = {Verdict.FORCED_GUESS: "cyan", Verdict.NEEDLESS_GUESS: "yellow", Verdict.MISTAKE: "red"}

Report = dict[str, Any]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a board or replay, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--review-seconds",
        type=_whole_seconds,
        default=REVIEW_SECONDS,
        metavar="N",
        help="give up the review after this long; 0 leaves it out (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    imported = files.imported(read_layout(arguments.file))
    report = _figures(imported)
    if imported.is_replay:
        review = _review(imported.record, arguments.review_seconds) if arguments.review_seconds else None
        report["review"] = None if review is None else _review_report(imported, review)
        if review is None and arguments.review_seconds:
            note = f"no review, as it takes over {arguments.review_seconds} s; raise --review-seconds"
            print("minesweeper:", note, file=sys.stderr)
    if arguments.json:
        print(json.dumps(report))
        return
    console = Console(soft_wrap=True)
    for line in _lines(report):
        # A name may have letters that the terminal's encoding lacks.
        line.plain = line.plain.encode(console.encoding, "replace").decode(console.encoding)
        console.print(line)


def _whole_seconds(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of seconds")
    return int(text)


def _figures(imported: Imported) -> Report:
    board, game = imported.record.board, imported.figures
    assert board is not None
    report: Report = {"format": imported.format, **board.size._asdict(), **board_figures(board)._asdict()}
    report |= {"zini": zini(board), "rows": str(board).split()}
    if board.start_square:
        report["start"] = board.start_square
    if imported.is_replay:
        status = imported.record.replay().status
        report |= {
            "player": imported.player,
            "result": status.value if status in (Status.WON, Status.LOST) else "unfinished",
            "won": game.won,
            "time": game.ms / 1000,
            "bbbv_solved": game.bbbv_solved,
            "bbbv_per_second": game.bbbv_per_second,
            "left": game.left,
            "right": game.right,
            "double": game.double,
            "clicks": game.clicks,
            "efficiency": game.efficiency,
        }
    return report


def _review(record: Record, seconds: int) -> Study | None:
    deadline = time.monotonic() + seconds
    work = study_record(record)
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("Reviewing", total=1)
        while time.monotonic() < deadline:
            try:
                progress.update(task, completed=next(work))
            except StopIteration as end:
                study: Study = end.value
                return study
    return None


def _marks(grid: Grid, remark: Remark) -> dict[str, list[tuple[int, int]]]:
    marks: dict[str, list[tuple[int, int]]] = {}
    for square, mark in sorted(remark.marks.items()):
        marks.setdefault(mark, []).append(grid.position(square))
    return marks


def _review_report(imported: Imported, study: Study) -> Report:
    record, review, pace = imported.record, study.review, study.pace
    assert record.board is not None
    grid = record.board.grid
    counts = Counter(judgement.verdict for judgement in review.judgements)
    places = {timing.index: place for place, timing in enumerate(pace.timings)}
    moves = []
    for judgement, timing in zip(review.judgements, pace.timings, strict=True):
        move = record.moves[judgement.index]
        column, row = grid.position(move.square)
        lead = "" if judgement.verdict is Verdict.LOGICAL else f"{judgement.headline} "
        moves.append(
            {
                "time": move.ms / 1000,
                "seconds": timing.ms / 1000,
                "logic": timing.logic.value,
                "action": move.action.value,
                "column": column,
                "row": row,
                "verdict": judgement.verdict.value,
                "text": lead + str(judgement.remark),
                "marks": _marks(grid, judgement.remark),
            }
        )
    return {
        "accuracy": review.accuracy,
        "counts": {verdict.value: counts[verdict] for verdict in Verdict},
        "moves": moves,
        "seconds_by_logic": {logic.value: ms / 1000 for logic, ms in pace.ms_by_logic().items()},
        "seconds_after": max(imported.figures.ms - sum(timing.ms for timing in pace.timings), 0) / 1000,
        "pauses": [
            {
                "move": places[index],
                "easiest": easiest.logic.value,
                "text": str(easiest.remark),
                "marks": _marks(grid, easiest.remark),
            }
            for index, easiest in study.pauses.items()
        ],
        "chords": [
            {
                "move": places[saving.index],
                "number": grid.position(saving.number),
                "flags": [grid.position(square) for square in squares(saving.mines)],
                "clicks_saved": saving.clicks,
            }
            for saving in study.missed_chords.values()
        ],
    }


def _lines(report: Report) -> list[Text]:
    def shown(value: float | None, style: str) -> str:
        return "-" if value is None else format(value, style)

    facts = {
        "Format": report["format"],
        "Player": report.get("player"),
        "Board": "{width} by {height}".format_map(report),
        "Mines": report["mines"],
        "Start": report.get("start"),
        "3BV": report["bbbv"],
        "Openings": report["openings"],
        "Islands": report["islands"],
        "ZiNi": report["zini"],
    }
    if "result" in report:
        facts |= {
            "Result": report["result"],
            "Time": f"{report['time']:.3f} s",
            "Solved 3BV": "{bbbv_solved} of {bbbv}".format_map(report),
            "3BV/s": shown(report["bbbv_per_second"], ".2f"),
            "Clicks": "{clicks} ({left} left, {right} right, {double} double)".format_map(report),
            "Efficiency": shown(report["efficiency"], ".0%"),
        }
    review = report.get("review")
    if review:
        facts["Accuracy"] = shown(review["accuracy"], ".0%")
        facts["Moves"] = ", ".join(f"{verdict} {count}" for verdict, count in review["counts"].items())
        facts["Pace"] = ", ".join(
            f"{logic} {time:.1f} s" for logic, time in review["seconds_by_logic"].items()
        )
        if saved := sum(chord["clicks_saved"] for chord in review["chords"]):
            facts["Chords"] = f"{len(review['chords'])} more would have saved {saved} of the clicks"
    lines = [
        Text.assemble((f"{name:<12}", "bold"), str(value))
        for name, value in facts.items()
        if value not in (None, "")
    ]
    lines += [Text(), *map(Text, report["rows"])]
    if not review:
        return lines
    for move in review["moves"]:
        if move["verdict"] != Verdict.LOGICAL:
            lines += [Text(), *_move_lines(move)]
    for pause in review["pauses"]:
        move = review["moves"][pause["move"]]
        heading = "{time:.3f} s, after a pause of {seconds:.1f} s: {logic}".format_map(move)
        easiest = Text("  Easiest there: {easiest}. {text}".format_map(pause))
        lines += [Text(), Text(heading), easiest, *_mark_lines(pause["marks"])]
    return lines


def _move_lines(move: Report) -> list[Text]:
    heading = "{time:.3f} s, {action} at ({column}, {row}): ".format_map(move)
    lines = [Text.assemble(heading, (move["verdict"], _COLOURS[move["verdict"]])), Text(f"  {move['text']}")]
    return lines + _mark_lines(move["marks"])


def _mark_lines(marks: Report) -> list[Text]:
    # The coach's sentences point at squares by how the page marks them.
    looks = {"clue": "ringed", "safe": "ticked", "mine": "mines", "guess": "starred", "area": "in the dashes"}
    return [Text(f"  {looks[mark]}: {' '.join(map(str, places))}", "dim") for mark, places in marks.items()]
