"""The starter on MicroPython and the whole app on Pyodide, given the same seeded input, show the same."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from minesweeper_core import Game
from minesweeper_core.app.model.clock import Clock
from minesweeper_core.app.model.commands import Do
from minesweeper_core.app.model.session import Session
from minesweeper_core.app.model.slots import Slot
from minesweeper_core.app.saving.documents import SessionWriter, parse_session
from minesweeper_core.formats.share import encode
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.sizes import Size
from tools.site.assemble import PACKAGED_SITE

SIZES = [
    (9, 9, 10),
    (4, 4, 7),
    (30, 16, 99),
    (9, 9, 10),
    (5, 23, 12),
    (16, 16, 40),
    (8, 8, 3),
    (100, 100, 900),
]
KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"]


class Player:
    """Knows the layout, so it can win. It also slips, chords wrongly, drags, pauses and looks away."""

    def __init__(self, number, size, shared):
        self.chance, self.now, self.events = random.Random(number), 1000.0, []
        self.seed, self.size = f"{self.chance.getrandbits(64):016x}", size
        self.start = self.chance.randrange(size.width * size.height)
        self.board = classic_board(size, self.start, Chance(int(self.seed, 16)))
        settings = {"question_marks": number % 3 == 0, "hold_ms": 300 + 100 * (number % 4)}
        self.visit = {
            **{"slot": f"classic.{size.width}x{size.height}x{size.mines}", "inbox": [], "saved": []},
            **{"link": f"#board={encode(self.board)}." if shared else ""},
            "settings": settings,
        }
        if number % 3 == 2:
            self.visit["inbox"] = [self.interrupted()]
        self.send("attend", True)

    def interrupted(self):
        session = Session(Slot.parse(self.visit["slot"]), "c0ffee")
        session.game.board, session.clock = self.board, Clock(4321)
        session.play(Move(Action.OPEN, self.start))
        return {"version": 1, "touched": 1, **SessionWriter().document(session, 0)}

    def send(self, kind, *values, after=0):
        self.now += after
        self.events.append([self.now, 1_800_000_000_000, kind, *values])

    def mouse(self, square, *buttons):
        for held in (*buttons, 0):
            self.send("mouse", held, square, self.now + 30.25, False, after=30.25)
        self.send("click", square, self.now, False)

    def finger(self, square, ms=80, slide=0):
        self.send("touch", "down", 1, square, 0, 0, self.now, True)
        self.send("wake", after=ms)
        self.send("touch", "up", 1, square, slide, 0, self.now, True)

    def key(self, square, key):
        self.send("focus", square)
        self.send("key", key, True, self.chance.random() < 0.2, False, False)

    def open(self, square):
        way = self.chance.randrange(4)
        ways = (lambda: self.mouse(square, 1)), (lambda: self.finger(square)), (lambda: self.key(square, " "))
        ways[way]() if way < len(ways) else self.send("click", square, self.now, True)

    def flag(self, square):
        way = self.chance.randrange(4)
        ways = (
            (lambda: self.mouse(square, 2)),
            (lambda: self.finger(square, 650)),
            (lambda: self.key(square, "f")),
        )
        if way < len(ways):
            ways[way]()
        else:
            self.send("command", Do.TOGGLE_FLAGGING)
            self.finger(square)
            self.send("command", Do.TOGGLE_FLAGGING)

    def fidget(self, square):
        way = self.chance.randrange(6)
        if way == 0:
            self.finger(square, slide=11)
        elif way == 1:
            self.send("turn", self.chance.random() < 0.5)
        elif way == 2:
            self.send("command", Do.PAUSE)
            self.mouse(square, 1)
            self.send("control", "resume", 0, 0, self.now + 2950, self.now + 3000, after=3000)
            self.send("command", Do.RESUME)
            self.finger(square)
            self.send("wake", after=400)
        elif way == 3:
            self.send("attend", False)
            self.send("attend", True, after=5000)
        else:
            self.key(square, self.chance.choice(KEYS))

    def play(self, careless):
        game, chance = Game(self.board), self.chance
        self.open(self.start)
        game.open(*game.grid.position(self.start))
        for _ in range(60 if game.grid.area < 1000 else 4):
            self.send("wake", after=chance.randrange(900))
            square = chance.choice(list(squares(game.grid.dilate(game.opened) & ~game.opened or 1)))
            if chance.random() < 0.3:
                self.fidget(square)
            if self.board.mines >> square & 1 and chance.random() > careless:
                self.flag(square)
                number = chance.choice(list(squares(game.grid.neighbours(square) & game.opened or 1)))
                self.mouse(number, *chance.choice([(1,), (4,), (1, 3, 2)]))
            else:
                self.open(square)
                game.open(*game.grid.position(square))
        self.send("command", Do.NEW_GAME)
        self.open(self.start)
        return {"visit": self.visit, "seed": self.seed, "events": self.events}


@pytest.fixture(scope="module")
def played():
    games = [
        Player(number, Size(*size), shared=number % 3 == 1).play(careless=0.2 * (number % 2))
        for number, size in enumerate(SIZES + SIZES[:4])
    ]
    done = subprocess.run(
        ["node", Path(__file__).with_name("both.js")],
        input=json.dumps({"site": str(PACKAGED_SITE), "games": games}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return [game | answers for game, answers in zip(games, json.loads(done.stdout), strict=True)]


def test_every_picture_counter_and_event_is_the_same(played):
    statuses = []
    for game in played:
        ours, theirs = {}, {}
        for event, starter, app in zip(game["events"], game["starter"], game["app"], strict=True):
            ours |= {(name, aspect): value for name, aspect, value in starter["changes"]}
            theirs |= {(name, aspect): value for name, aspect, value in app["changes"]}
            assert ours == {key: theirs.get(key) for key in ours}, (game["visit"], event)
            assert [effect[1:] for effect in starter["effects"] if effect[0] == "TellHost"] == app["told"]
            statuses.append(ours["board", "data-status"])
    assert set(statuses) == {"new", "playing", "paused", "won", "lost"} and len(statuses) > 2000


def test_every_game_that_the_starter_saves_reads_back_as_it_was_shown(played):
    for game in played:
        texts = [
            effect[2] for answer in game["starter"] for effect in answer["effects"] if effect[0] == "Save"
        ]
        for document in map(json.loads, texts[::7]):
            session = parse_session(document)
            assert [session.game.picture(), session.game.mines_left, session.game.status] == document[
                "glimpse"
            ]
            assert ("when" in document) == session.game.over and not session.counted
