"""A saved move late in a 100x100 game beside an early one, and an undo beside a move, under Pyodide."""

import json

from tools.pyodide_page import run_python

from .rig import new_page, rig, settled

EARLY, LATE = 100, 6_000
TIMED = 60

# An app of its own on the page's real storage. Each time covers the event, the answer and the save.
_PLAY = f"""
import json
from time import perf_counter
from minesweeper_core.app.app import App
from minesweeper_core.app.core.model.events import Click, Drawn, Key
from minesweeper_core.app.core.model.host import Visit
from minesweeper_core.grid import squares
from ui.browser import page
from ui.main import Host, open_storage

query = dict(width="100", height="100", mines="3000", embed="long")
app = App(Host(page.host), open_storage(), Visit("", query))

def median(times):
    return sorted(times)[len(times) // 2]

def ms(event):
    began = perf_counter()
    app.handle(event)
    app.handle(Drawn())
    return 1000 * (perf_counter() - began)

def move():
    game = app.scene.session.game
    flagging = app.shell.controls.flagging = len(game.moves) % 3 == 0
    wanted = game.board.mines & ~game.flags if flagging else game.board.safe & ~game.opened
    return ms(Click(next(squares(wanted)), 0, True))

def around(count):
    while len(app.scene.session.game.moves) < count - {TIMED // 2}:
        move()
    return median([move() for _ in range({TIMED})])

app.handle(Drawn())
ms(Click(5050, 0, True))
json.dumps([around({EARLY}), around({LATE}), median([ms(Key("u")) for _ in range({TIMED})])])
"""


def main() -> None:
    with rig() as (browser, server):
        early, late, undo = json.loads(run_python(settled(new_page(browser), server.url), _PLAY))
    print(f"A saved move on 100x100: {early:.1f} ms at move {EARLY}, {late:.1f} ms at move {LATE}")
    print(f"  ratio {late / early:.2f} (limit 2)")
    print(f"An undo at move {LATE}: {undo:.1f} ms, {undo / late:.2f} times a move (limit 5)")
