"""`analyse` under Pyodide, on the same positions as in CPython."""

import json

from tools.pyodide_page import run_python

from ..figures import spread
from ..positions import position_sets
from .rig import new_page, rig, settled

# The page's clock is coarse, so each time is the mean of several runs.
_TIME_THEM = """
import json
from time import perf_counter
from minesweeper_core import Clues, analyse

def ms(clues):
    analyse(clues)
    began = perf_counter()
    for _ in range(10):
        analyse(clues)
    return 100 * (perf_counter() - began)

json.dumps([ms(clues) for clues in {positions}])
"""


def main() -> None:
    with rig() as (browser, server):
        page = settled(new_page(browser), server.url)
        for name, positions in position_sets().items():
            times = json.loads(run_python(page, _TIME_THEM.format(positions=positions)))
            print(f"Positions, {name}, in the browser: {spread(times, 2)}")
