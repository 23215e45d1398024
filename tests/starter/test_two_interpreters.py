"""Given the same seeded input, the starter does on MicroPython what it and the whole app do on CPython."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from minesweeper_core import Game
from minesweeper_core.app.engine import wire
from minesweeper_core.app.engine.host import Visit
from minesweeper_core.app.shell.app import App
from minesweeper_core.formats.share import encode
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.messages import ENGLISH
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.sizes import Size
from tests import effort
from tests.app.driver import NOON, Host, Page, Storage
from tools.site.assemble import PACKAGED_SITE
from web.starter.main import Starter

SIZES = [
    (9, 9, 10),
    (4, 4, 7),
    (30, 16, 99),
    (9, 9, 10),
    (5, 23, 12),
    (16, 16, 40),
    (8, 8, 3),
    (100, effort.count(20, thorough=100), effort.count(200, thorough=900)),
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
        query = {name.upper(): f" {value}" for name, value in size._asdict().items()} | {"mode": "classic"}
        self.visit = {
            "site": "",
            "query": query,
            "fragment": f"#board={encode(self.board)}." if shared else "",
        }
        # Beside a daily in progress, which the starter must be able to list.
        daily = Page("?mode=daily", {"settings": json.dumps({"version": 1, **settings})})
        daily.begin()
        self.stored = {key: text for key, text in daily.storage.items.items() if key != "current"}
        self.stored, self.quota = (None, None) if number == 5 else (self.stored, 0 if number == 6 else None)
        self.send("Turn", False)

    def send(self, *event, after=0):
        self.now += after
        self.events.append([self.now, self.seed, event])

    def mouse(self, square, *buttons):
        for held in (*buttons, 0):
            self.send("Mouse", held, square, self.now + 30.25, False, after=30.25)
        self.send("Click", square, self.now, False)

    def finger(self, square, ms=80, slide=0):
        self.send("Touch", "down", 1, square, 0, 0, self.now, True)
        self.send("Wake", after=ms)
        self.send("Touch", "up", 1, square, slide, 0, self.now, True)

    def key(self, square, key):
        self.send("Focus", square)
        self.send("Key", key, True, self.chance.random() < 0.2, False, False)

    def open(self, square):
        way = self.chance.randrange(4)
        ways = (lambda: self.mouse(square, 1)), (lambda: self.finger(square)), (lambda: self.key(square, " "))
        ways[way]() if way < len(ways) else self.send("Click", square, self.now, True)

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
            self.send("Command", "scene.toggle_flagging")
            self.finger(square)
            self.send("Command", "scene.toggle_flagging")

    def fidget(self, square):
        way = self.chance.randrange(6)
        if way == 0:
            self.finger(square, slide=11)
        elif way == 1:
            self.send("Turn", self.chance.random() < 0.5)
        elif way == 2:
            self.send("Command", "scene.pause")
            self.mouse(square, 1)
            self.send("ControlPress", "resume", 0, 0, self.now + 2950, self.now + 3000, after=3000)
            self.send("Command", "scene.resume")
            self.finger(square)
            self.send("Wake", after=400)
        elif way == 3:
            self.send("Visibility", False)
            self.send("Visibility", True, after=5000)
        else:
            self.key(square, self.chance.choice(KEYS))

    def play(self, careless):
        game, chance = Game(self.board), self.chance
        self.open(self.start)
        game.open(*game.grid.position(self.start))
        for _ in range(effort.count(25, thorough=60) if game.grid.area < 1000 else 4):
            self.send("Wake", after=chance.randrange(900))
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
        for _ in range(7 if game.grid.area < 1000 else 1):
            self.seed = f"{chance.getrandbits(64):016x}"
            self.send("Command", "scene.new_game")
            self.open(chance.randrange(game.grid.area))
        self.seed = "1"
        self.send("OutsideChange")
        for command in "scene.new_game", "scene.take_back", "scene.take_back":
            self.send("Command", command)
        return {"visit": self.visit, "events": self.events, "stored": self.stored, "quota": self.quota}


class Scripted(Host):
    """Each event says what time it is, and what any seed will be."""

    def __init__(self, digits):
        super().__init__()
        self.digits = digits

    def unix_time(self):
        return NOON

    def seed(self):
        return int(self.digits, 16)


def on_cpython(game, make):
    host, storage = Scripted(game["events"][0][1]), game["stored"] and Storage(game["stored"])
    if storage:
        storage.quota = game["quota"]
    engine, answers = make(host, storage, Visit(**game["visit"])), []
    for host.ms, host.digits, event in game["events"]:
        answer = engine.handle(wire.read_event(json.dumps(event)))
        answers.append(json.loads(wire.answer_text(answer, answer.effects)))
    return engine, storage, answers


@pytest.fixture(scope="module")
def played():
    games = [
        Player(number, Size(*size), shared=number % 3 == 1).play(careless=0.2 * (number % 2))
        for number, size in enumerate(SIZES * effort.count(1, thorough=2))
    ]
    done = subprocess.run(
        ["node", Path(__file__).with_name("micropython.js")],
        input=json.dumps({"site": str(PACKAGED_SITE), "games": games}),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return list(zip(games, json.loads(done.stdout), strict=True))


def documents(texts):
    return {key: json.loads(text) for key, text in texts.items()}


def test_the_starter_answers_stores_and_hands_over_alike_on_both_interpreters(played):
    for game, micro in played:
        starter, storage, answers = on_cpython(game, lambda *given: Starter(*given, ENGLISH))
        for (changes, *rest), (micro_changes, *micro_rest) in zip(answers, micro["answers"], strict=True):
            assert (sorted(changes, key=str), rest) == (sorted(micro_changes, key=str), micro_rest)
        assert not storage or documents(storage.items) == documents(micro["stored"])
        states = json.loads(starter.hand_over()), micro["handOver"]
        for state in states:
            state["unstored"] = [json.loads(text) for text in state["unstored"]]
        assert states[0] == states[1]


def test_the_whole_app_shows_all_that_the_starter_does(played):
    statuses = []
    for game, micro in played:
        ours, theirs = {}, {}
        for starter, app in zip(micro["answers"], on_cpython(game, App)[2], strict=True):
            ours |= {(name, aspect): value for name, aspect, value in starter[0] if name != "mode-name"}
            theirs |= {(name, aspect): value for name, aspect, value in app[0]}
            assert ours == {key: theirs.get(key) for key in ours}
            assert all(effect in app[1] for effect in starter[1] if effect[0] != "Announce")
            statuses.append(ours["board", "data-status"])
    assert set(statuses) == {"new", "playing", "paused", "won", "lost"} and len(statuses) > 1000
