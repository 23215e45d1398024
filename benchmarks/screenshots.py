"""Reads other programs' screenshots, and drawn boards in looks that the reader was not trained on."""

import json
import tracemalloc
from collections.abc import Iterator
from io import BytesIO
from multiprocessing import Pool
from multiprocessing.pool import Pool as Workers
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from PIL import Image

from minesweeper_core import InputError
from minesweeper_core.cli.pictures import as_picture, read_screenshot
from minesweeper_core.rules.grid import squares
from minesweeper_core.screenshot.reader import read_picture
from minesweeper_core.screenshot.reading import BoardReading
from minesweeper_core.solver.without_total import prove
from minesweeper_core.work import finish
from tools.screenshots.boards import (
    Drawn,
    as_jpeg,
    draw_crop,
    draw_screenshot,
    half_played,
    with_question_marks,
)
from tools.screenshots.desktops import FULL_HD, ULTRA_HD, on_desktop, side_by_side
from tools.screenshots.fonts import families
from tools.screenshots.scribbles import COVERED, with_pen_lines, with_solver_marks
from tools.screenshots.tiles import FLAT_STYLES, HELD_OUT_STYLES
from tools.site.node import PROJECT

REAL = PROJECT.parent / "shared" / "data" / "screenshots"
# ms_toollib finds no board in these. Where it finds one, it aborts for want of a file that its wheel lacks.
PHONE_PICTURES = ("antimine--5.png", "the-clean-one--1.jpg")
DRAWN, CROPS, OF_EACH_KIND = 500, 400, 25
_FIRST_SEED = 2_000_000  # far from those of the training


class Verdict(NamedTuple):
    right: bool
    doubted: bool  # a refusal counts as a doubt


def as_file(picture: Image.Image) -> bytes:
    saved = BytesIO()
    picture.save(saved, "PNG", compress_level=1)
    return saved.getvalue()


def read_image(image: Image.Image) -> BoardReading | None:
    """None where it is refused."""
    try:
        return finish(read_picture(as_picture(image)))
    except InputError:
        return None


def judge(drawn: Drawn) -> Verdict:
    return compare(read_image(drawn.picture), drawn)


def compare(reading: BoardReading | None, drawn: Drawn) -> Verdict:
    """Right means that every labelled square is, flags as hidden, and that a whole board has its size."""
    if not reading:
        return Verdict(False, True)
    position, scale = reading.position, reading.sheet.picture.scale
    left, top, right, bottom = (edge * scale for edge in reading.pixels)
    columns, rows = len(drawn.rows[0]), len(drawn.rows)
    is_right = bool(drawn.cut) or (position.width, position.height) == (columns, rows)
    for y, row in enumerate(drawn.rows):
        for x, wanted in enumerate(row):
            across = (drawn.box[0] + (x + 0.5) * (drawn.box[2] - drawn.box[0]) / columns - left) / (
                right - left
            )
            down = (drawn.box[1] + (y + 0.5) * (drawn.box[3] - drawn.box[1]) / rows - top) / (bottom - top)
            square = int(down * position.height) * position.width + int(across * position.width)
            found = position.picture[square] if 0 <= across < 1 and 0 <= down < 1 else None
            is_right &= wanted == COVERED or found == wanted or (wanted in ".F*" and found in (".", "F"))
    return Verdict(is_right, bool(reading.doubtful))


def real_pictures(folder: Path = REAL) -> Iterator[tuple[str, Drawn]]:
    for label in map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines()):
        picture = Image.open(folder / label["file"]).convert("RGBA")
        yield (
            label["file"],
            Drawn(
                Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture),
                label["rows"],
                label["box"],
                label["cut"],
            ),
        )


def held_out(number: int, styles: tuple[str, ...] = HELD_OUT_STYLES) -> Drawn:
    random = Random(_FIRST_SEED + number)
    return draw_screenshot(random, random.choice(random.choice(families(held_out=True))), styles)


def _judge_held_out(number: int) -> Verdict:
    return judge(held_out(number))


def _judge_flat(number: int) -> Verdict:
    return judge(held_out(number, FLAT_STYLES))


def _judge_two(number: int) -> Verdict:
    """Either board will do."""
    both = side_by_side(held_out(number), held_out(number + DRAWN), Random(number))
    reading = read_image(both[0].picture)
    return max(compare(reading, each) for each in both)


def _judge_on_desktop(drawn: Drawn, screen: tuple[int, int], number: int) -> Verdict:
    return judge(on_desktop(drawn, screen, Random(_FIRST_SEED + number)))


def _misread(reading: BoardReading | None, drawn: Drawn, label: str, truth: list[str]) -> tuple[int, int]:
    """How many squares have that label, and how many of those became a wrong digit with no doubt."""
    if not reading:
        return 0, 0
    certain, (left, top, right, bottom) = reading.certain, drawn.box
    across, down = (right - left) / len(drawn.rows[0]), (bottom - top) / len(drawn.rows)
    first_x, first_y = round((reading.pixels[0] - left) / across), round((reading.pixels[1] - top) / down)
    shown = {
        (first_x + at % certain.width, first_y + at // certain.width): certain.picture[at]
        for at in squares(certain.opened)
    }
    labelled = [(x, y) for y, row in enumerate(drawn.rows) for x, each in enumerate(row) if each == label]
    return len(labelled), sum(shown[x, y] != truth[y][x] for x, y in labelled if (x, y) in shown)


def _judge_drawn_on(number: int) -> tuple[Verdict, int, int]:
    clean = held_out(number)
    drawn = (with_pen_lines if number % 2 else with_solver_marks)(clean, Random(number))
    reading = read_image(drawn.picture)
    return compare(reading, drawn), *_misread(reading, drawn, COVERED, clean.rows)


def _judge_question_marks(number: int) -> tuple[int, int]:
    random = Random(_FIRST_SEED + number)
    font = random.choice(random.choice(families(held_out=True)))
    drawn = draw_screenshot(random, font, HELD_OUT_STYLES, with_question_marks(half_played(random), random))
    return _misread(read_image(drawn.picture), drawn, "?", drawn.rows)


def _report(name: str, verdicts: list[Verdict]) -> None:
    right = [each for each in verdicts if each.right]
    silent = sum(not (each.right or each.doubted) for each in verdicts)
    print(f"{name}: {len(right)} of {len(verdicts)} right, and {silent} wrong with no doubt")
    print(f"  Of the right, {sum(not each.doubted for each in right)} raise no doubt")


class CropVerdict(NamedTuple):
    safe: int  # squares called safe
    unproven: int  # those of them that the whole board does not prove
    misread: int  # digits that are wrong, and not in doubt


def judge_crop(seed: int) -> CropVerdict | None:
    """A part of a drawn board, with a bar over it for an odd seed. None where it is refused."""
    whole, picture, box = draw_crop(Random(seed), with_bar=bool(seed % 2))
    if not (reading := read_image(picture)):
        return None
    seen = reading.certain
    safe = seen.from_clues(prove(seen.clues).safe)
    left = round((reading.pixels[0] - box[0]) * whole.width / (box[2] - box[0]))
    top = round((reading.pixels[1] - box[1]) * whole.height / (box[3] - box[1]))
    proven = set(whole.grid.positions(prove(whole.clues).safe | whole.opened))
    shown = dict(zip(whole.grid.positions(whole.grid.everything), whole.picture, strict=True))
    places = [(left + x, top + y) for x, y in seen.grid.positions(seen.grid.everything)]
    return CropVerdict(
        safe.bit_count(),
        sum(places[at] not in proven for at in squares(safe)),
        sum(shown.get(places[at]) != seen.picture[at] for at in squares(seen.opened)),
    )


def _report_crops(verdicts: list[CropVerdict | None]) -> None:
    read = [each for each in verdicts if each]
    safe, unproven, misread = map(sum, zip(*read, strict=True))
    print(f"Crops: {len(read)} of {len(verdicts)} read, and {safe} squares called safe")
    print(f"  {misread} digits in {sum(bool(each.misread) for each in read)} crops are misread with no doubt")
    print(
        f"  {unproven} safe squares in {sum(bool(each.unproven) for each in read)} crops are unproven, "
        f"and {sum(each.unproven for each in read if not each.misread)} of them where no digit is misread"
    )


def _speed(picture: Image.Image) -> None:
    """From a file to the squares. ms_toollib's time is only that of its search for a board."""
    import ms_toollib

    data, ours, theirs = as_file(picture), [], []
    for _ in range(3):
        began = process_time()
        read_screenshot(BytesIO(data))
        ours.append(process_time() - began)
        ms_toollib.obr_board(
            list(Image.open(BytesIO(data)).convert("RGBA").tobytes()), picture.height, picture.width
        )
        theirs.append(process_time() - began - ours[-1])
    tracemalloc.start()
    read_screenshot(BytesIO(data))
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    ratio = min(ours) / min(theirs)
    print(f"A phone's screenshot: {min(ours):.2f} s, {ratio:.1f} times ms_toollib's, in {megabytes:.0f} MB")


def _report_real(pool: Workers) -> None:
    real = dict(real_pictures())
    _report("Real screenshots", pool.map(judge, real.values()))
    for screen in FULL_HD, ULTRA_HD:
        cases = [(each, screen, number) for number, each in enumerate(real.values())]
        _report(f"The same on a busy {screen[0]}x{screen[1]} desktop", pool.starmap(_judge_on_desktop, cases))
    lossy = [each._replace(picture=as_jpeg(each.picture, 60)) for each in real.values()]
    _report("The same at JPEG quality 60", pool.map(judge, lossy))
    for name in PHONE_PICTURES:
        _speed(real[name].picture)


def main() -> None:
    families(held_out=True)
    with Pool() as pool:
        if REAL.exists():
            _report_real(pool)
        else:
            print("The real screenshots are not part of this repository, and are absent.")
        _report_crops(pool.map(judge_crop, range(CROPS)))
        _report("Drawn boards", pool.map(_judge_held_out, range(DRAWN)))
        _report("Coloured or pale tiles", pool.map(_judge_flat, range(OF_EACH_KIND)))
        _report("One of two boards", pool.map(_judge_two, range(OF_EACH_KIND)))
        verdicts, covered, wrong = zip(*pool.map(_judge_drawn_on, range(2 * OF_EACH_KIND)), strict=True)
        _report("Under pen lines or a solver's marks", list(verdicts))
        print(f"  {sum(wrong)} of {sum(covered)} squares that were drawn on are a wrong digit with no doubt")
        marked, wrong = zip(*pool.map(_judge_question_marks, range(4 * OF_EACH_KIND)), strict=True)
        print(f"Question marks: {sum(wrong)} of {sum(marked)} are a digit with no doubt")
