"""The readers that the first paint needs in JavaScript agree with Python's, on the same generated input."""

import json
import random
import subprocess
from pathlib import Path
from urllib.parse import urlencode

from minesweeper_core import generate
from minesweeper_core.app.engine.address import read_address
from minesweeper_core.app.engine.slots import size_key
from minesweeper_core.formats import position_code, share
from minesweeper_core.formats.incoming import read_text
from minesweeper_core.formats.reading import Want
from minesweeper_core.rules.position import Position
from tools.site.facts import TABLES

NUMBERS = [
    "0",
    "3",
    "4",
    "9",
    "010",
    "30",
    "91",
    "92",
    "100",
    "101",
    "9991",
    "-5",
    "5.0",
    "1e1",
    "x",
    " 12 ",
    "",
]
VALUES = {
    "difficulty": [*TABLES["sizes"], "HARD", " Expert", "constructor", ""],
    "mode": [*TABLES["modes"], "Daily", "shared", "__proto__"],
    "theme": [*TABLES["themes"], "High-Contrast", "pink"],
    "lang": [*TABLES["languages"], "de-AT", "ZH_cn", "xx"],
    **dict.fromkeys(("width", "height", "mines"), NUMBERS),
}


def in_javascript(reader, inputs):
    request = json.dumps({"tables": TABLES, "reader": reader, "inputs": inputs})
    script = Path(__file__).with_name("first_paint.js")
    return json.loads(subprocess.check_output(["node", script], input=request, encoding="utf-8"))


def positions(count):
    chance = random.Random(1)
    for _ in range(count):
        width, height = chance.randint(3, 30), chance.randint(2, 20)
        picture = "." + "".join(chance.choices("..F012345678", k=width * height - 2)) + "1"
        total, cut = (
            chance.choice([None, chance.randint(0, width)]),
            chance.choice(["", "", "t", "rb", "trbl"]),
        )
        yield Position(width, picture, total).with_cut(cut)


def test_addresses():
    chance = random.Random(1)
    queries = [
        {
            chance.choice([name, name.upper()]): chance.choice(VALUES[name])
            for name in VALUES
            if chance.random() < 0.5
        }
        for _ in range(3000)
    ]
    for query, read in zip(queries, in_javascript("address", list(map(urlencode, queries))), strict=True):
        address = read_address(query)
        wanted = {**address._asdict(), "size": address.size and size_key(address.size)}
        assert read == {
            name: wanted[name] for name in ("size", "mode", "theme", "language") if wanted[name]
        }, query


def test_the_sizes_of_shared_boards():
    sizes = [[4, 4, 1], [30, 16, 99], [100, 63, 3900]]
    assert in_javascript("header", [share.encode(generate(*size, seed=1)) for size in sizes]) == sizes


def test_position_codes():
    wanted = list(positions(100))
    read = in_javascript("position", list(map(position_code.encode, wanted)))
    assert list(map(as_position, read)) == wanted


def as_position(read):
    return Position(read["width"], read["picture"], read.get("mines"), read.get("cut", ""))


def test_the_games_own_text_is_painted_whole():
    wanted = list(positions(100))
    assert list(map(as_position, in_javascript("diagram", list(map(str, wanted))))) == wanted


def test_what_only_python_can_judge_is_not_painted():
    texts = ["..\n1", ".x\n11", ".l\n11", "Cut: up\n..\n11", "Mines: 5\n..\n11", "A title\n..\n11", ""]
    assert in_javascript("diagram", texts) == [None] * len(texts)


def test_diagrams():
    chance = random.Random(1)
    texts = [
        "\n".join(map(chance.choice(["", " "]).join, each.grid.rows(each.picture).split())).replace(
            ".", chance.choice(".#?-■")
        )
        for each in positions(100)
    ]
    for text, read in zip(texts, in_javascript("diagram", texts), strict=True):
        assert (read["width"], read["picture"]) == read_text(text, Want.POSITION)[0].position[:2], text
