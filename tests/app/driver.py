"""A page without a browser: it sends the app events, applies its answers, and owns the clock and storage."""

import json
import re
from datetime import UTC, datetime
from html import unescape
from html.parser import HTMLParser
from urllib.parse import parse_qsl

from minesweeper_core import Board
from minesweeper_core.app.engine.effects import Announce, Download, ForgetAddress, KeepFragment
from minesweeper_core.app.engine.events import Command, Key, Mouse, OutsideChange, Touch, Visibility, Wake
from minesweeper_core.app.engine.host import Visit
from minesweeper_core.app.shell.app import App
from minesweeper_core.generator.chance import Chance
from minesweeper_core.messages import ENGLISH
from minesweeper_core.rules.grid import grid_of, squares
from tools.catalogues import compiled_catalogues
from web.starter.main import Starter

LEFT, RIGHT, MIDDLE = 1, 2, 4
NOON = 1_798_200_000  # on 2026-12-25, UTC
DAY = 86_400
SITE = "https://example.org/game/"
# Opening (4, 0) shows:  ..100 / ..210 / ...10 / ...21 / .....
EXAMPLE = "...../.*.../..*../...../....*"
DIALOGS = (
    "menu.show",
    "picker.show",
    "statistics.show",
    "help.show",
    "calendar.show",
    "settings.show",
    "files.show",
)


class Host:
    def __init__(self, seed=1):
        self.ms = 0.0
        self.ms_per_look = 0  # above 0, long work takes time and so is sliced
        self.unix = NOON
        self._chance = Chance(seed)

    def monotonic_ms(self):
        self.ms += self.ms_per_look
        return self.ms

    def unix_time(self):
        return self.unix + int(self.ms // 1000)

    def today(self):
        return self.local_time(self.unix_time())[:10]

    def local_time(self, unix_time):
        return datetime.fromtimestamp(unix_time, UTC).strftime("%Y-%m-%d %H:%M:%S")

    def seed(self):
        return self._chance.bits64()

    def catalogue(self, language):
        return compiled_catalogues()[language]


class Killed(BaseException):
    """The page was closed just before a write."""


class Storage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.quota = None
        self.writes_until_kill = None

    def _write(self):
        if self.writes_until_kill is not None:
            if self.writes_until_kill <= 0:
                raise Killed
            self.writes_until_kill -= 1

    def used(self):
        return sum(len(key) + len(text) for key, text in self.items.items())

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        self._write()
        growth = len(text) - len(self.items[key]) if key in self.items else len(key) + len(text)
        if self.quota is not None and growth > 0 and self.used() + growth > self.quota:
            return False
        self.items[key] = text
        return True

    def remove(self, key):
        self._write()
        self.items.pop(key, None)

    def keys(self, prefix=""):
        return [key for key in self.items if key.startswith(prefix)]


class _Tags(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found = []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.found.append({"tag": tag, **dict(attrs)})


class Page:
    def __init__(self, address="", storage=(), host=None, *, starter=False, **visit):
        """`storage` is a Storage to share, items to start with, or None where it is blocked."""
        self.host = host or Host()
        self.storage = storage if storage is None or isinstance(storage, Storage) else Storage(storage)
        self._visit = visit
        self.load(address, starter=starter)

    def load(self, address="", *, starter=False, hand_over=None):
        query, mark, fragment = address.partition("#")
        visit = Visit(
            SITE, dict(parse_qsl(query.lstrip("?"))), mark + fragment, hand_over=hand_over, **self._visit
        )
        self.address, self.on_starter = address, starter
        self.app = (
            Starter(self.host, self.storage, visit, ENGLISH)
            if starter
            else App(self.host, self.storage, visit)
        )
        self.drawn, self.effects = {}, []
        self.send(Wake())

    def hand_over(self, ms=0):
        """From the starter to the whole app, which takes `ms` to start."""
        state = json.loads(self.app.hand_over())
        self.host.ms += ms
        self.load(self.address, hand_over=state)
        return self

    def reload(self, address=""):
        self.send(Visibility(False))
        self.load(address)

    def send(self, event):
        answer = self.app.handle(event)
        for element, aspect, value in answer.changes:
            # As in a browser, a board of another size has new squares.
            if aspect == "picture" and value.split()[:2] != self._picture()[:2]:
                self._forget(r"s\d+")
            self.drawn[element, aspect] = value
        self.effects += answer.effects
        for effect in answer.effects:
            if isinstance(effect, ForgetAddress):
                self.address = "&".join(re.findall(r"\bembed=\w+", self.address))
            elif isinstance(effect, KeepFragment):
                self.address = self.address.partition("#")[0] + effect.fragment
        self.wake_at = answer.wake_at
        return answer.consumed

    def _forget(self, pattern):
        self.drawn = {key: value for key, value in self.drawn.items() if not re.fullmatch(pattern, key[0])}

    def wait(self, ms=0):
        end = self.host.ms + ms
        while self.wake_at is not None and self.wake_at <= end:
            self.host.ms = max(self.host.ms, self.wake_at)
            self.send(Wake())
        self.host.ms = max(self.host.ms, end)

    # What the player does

    def square(self, column, row):
        return self.grid.square(column, row)

    def mouse(self, buttons, at):
        self.send(Mouse(buttons, at and self.square(*at), self.host.ms))

    def click(self, *at, button=LEFT):
        self.mouse(button, at)
        self.mouse(0, at)

    def flag(self, *at):
        self.click(*at, button=RIGHT)

    def touch(self, phase, at, x=0, finger=1):
        self.send(Touch(phase, finger, self.square(*at), x, 0, self.host.ms, finger == 1))

    def tap(self, *at, ms=50):
        self.touch("down", at)
        self.wait(ms)
        self.touch("up", at)

    def press(self, *keys, **how):
        return all([self.send(Key(key, time=self.host.ms, **how)) for key in keys])  # noqa: C419

    def do(self, command, /, **arguments):
        self.send(Command(command, arguments))

    def controls(self):
        """The attributes of what can be used in the open dialog, or else in the panel."""
        tags = _Tags(self.drawn.get(("dialog-body" if self.dialog else "panel-body", "html")) or "").found
        return [each for each in tags if "data-do" in each and "disabled" not in each]

    def use(self, control, **more):
        if isinstance(control, str):
            (control,) = [each for each in self.controls() if each.get("id") == control]
        self.do(control["data-do"], **json.loads(control.get("data-with") or "{}"), **more)

    def back(self):
        self.do("page.back")

    def hear_other_tabs(self):
        self.send(OutsideChange())

    def lay(self, rows=EXAMPLE):
        """Choose the mines of a game that has not begun."""
        self.game.board = Board.parse(rows)
        return self

    def win(self, ms=1000):
        if self.game.board is None:
            self.click(0, 0)
        self.wait(ms)
        for square in squares(self.game.board.safe):
            if not self.game.opened >> square & 1:
                self.click(*self.game.grid.position(square))
        assert self.status == "won"

    def begin(self):
        """Make a move or two that do not end the game."""
        if self.game.board is None:
            self.click(0, 0)
        self.flag(*self.grid.position(next(squares(self.game.board.mines & ~self.game.flags))))
        assert self.status == "playing"
        return self.picture

    def lose(self):
        if self.game.board is None:
            self.click(0, 0)
        self.click(*self.game.grid.position(next(squares(self.game.board.mines & ~self.game.flags))))
        self.wait()
        assert self.status == "lost"

    # What the player gets

    @property
    def game(self):
        """The game in play, with its mines, whatever scene is over it."""
        return self.session.game

    @property
    def session(self):
        return self.play.session

    @property
    def play(self):
        return self.app.play

    @property
    def store(self):
        return self.app.store if self.on_starter else self.saves.games.store

    @property
    def saves(self):
        return self.app.saves

    @property
    def history(self):
        return self.saves.results.history()

    @property
    def grid(self):
        """Of the board on the screen."""
        return grid_of(*map(int, self._picture()[:2]))

    def _picture(self):
        return self.drawn.get(("board", "picture"), "").split()

    @property
    def picture(self):
        return self.grid.rows(self._picture()[2]).replace("\n", "/")

    def at(self, *at):
        return self._picture()[2][self.square(*at)]

    @property
    def status(self):
        return self.drawn["board", "data-status"]

    @property
    def dialog(self):
        return self.drawn.get(("dialog", "open"))

    @property
    def notice(self):
        return self.text("notice-text")

    def text(self, element):
        markup = (
            self.drawn.get((element, "html")) or self.drawn.get((element, "text")) or self._inside(element)
        )
        return " ".join(unescape(re.sub("<[^>]*>", " ", markup)).split())

    def _inside(self, element):
        """The markup of an element of the panel."""
        rest = (
            (self.drawn.get(("panel-body", "html")) or "").partition(f' id="{element}"')[2].partition(">")[2]
        )
        depth = 1
        for tag in re.finditer("<(/?)(?!input)", rest):
            depth += -1 if tag[1] else 1
            if not depth:
                return rest[: tag.start()]
        return ""

    def having(self, aspect):
        """The squares with this attribute, and its values."""
        return {
            self.grid.position(int(element[1:])): value
            for (element, name), value in self.drawn.items()
            if name == aspect and value is not None and element[1:].isdigit()
        }

    def asked(self, effect):
        return [each for each in self.effects if type(each) is effect]

    @property
    def said(self):
        return self.asked(Announce)[-1][0]


def example(*, opened=True, **options):
    page = Page("?width=5&height=5&mines=3", **options).lay()
    if opened:
        page.click(4, 0)
    return page


def backup_of(page):
    page.do("backups.save")
    return page.asked(Download)[-1].data


def restore(page, data):
    page.do("backups.restore", name="backup.json", data=data)


def statistics(page):
    """The figures that the dialog shows for the game in play."""
    page.do("statistics.show")
    text = page.text("dialog-body")
    page.back()
    labels = {"Games": "Games", "Wins": "Wins", "Streak": "Wins in a row"}
    return {name: int(re.search(rf"{label} (\d+)", text)[1]) for name, label in labels.items()}


def field(page, name):
    return unescape(re.search(f'id="{name}"[^>]*>([^<]*)', page.drawn["dialog-body", "html"])[1])
