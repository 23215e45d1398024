"""A saved move late in a 100x100 game beside an early one, and an undo beside a move, under Pyodide."""

import json

from tools.pyodide_page import run_python

from .rig import new_page, rig, settled

EARLY, LATE = 100, 6_000
TIMED = 60

# Two apps on the page's real storage, timed in turns. Each time covers the event, the answer and the save.
_PLAY = f"""
import json
from time import perf_counter
from minesweeper_core.app.app import App
from minesweeper_core.app.core.model.events import Click, Drawn, Key
from minesweeper_core.app.core.model.host import Visit
from minesweeper_core.grid import squares
from ui.browser import page
from ui.main import Host, open_storage

def median(times):
    return sorted(times)[len(times) // 2]

def ms(app, event):
    began = perf_counter()
    app.handle(event)
    app.handle(Drawn())
    return 1000 * (perf_counter() - began)

def move(app):
    game = app.scene.session.game
    flagging = app.shell.controls.flagging = len(game.moves) % 3 == 0
    wanted = game.board.mines & ~game.flags if flagging else game.board.safe & ~game.opened
    return ms(app, Click(next(squares(wanted)), 0, True))

def played_until(count):
    query = dict(width="100", height="100", mines="3000", embed=str(count))
    app = App(Host(page.host), open_storage(), Visit("", query))
    app.handle(Drawn())
    ms(app, Click(5050, 0, True))
    while len(app.scene.session.game.moves) < count - {TIMED // 2}:
        move(app)
    return app

early, late = played_until({EARLY}), played_until({LATE})
moves = [(move(early), move(late)) for _ in range({TIMED})]
undos = [ms(late, Key("u")) for _ in range({TIMED})]
json.dumps([median(times) for times in (*zip(*moves), undos)])
"""


def main() -> None:
    with rig() as (browser, server):
        early, late, undo = json.loads(run_python(settled(new_page(browser), server.url), _PLAY))
    print(f"A saved move on 100x100: {early:.1f} ms at move {EARLY}, {late:.1f} ms at move {LATE}")
    print(f"  ratio {late / early:.2f} (limit 2)")
    print(f"An undo at move {LATE}: {undo:.1f} ms, {undo / late:.2f} times a move (limit 5)")
