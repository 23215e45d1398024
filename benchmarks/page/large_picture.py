"""The most memory that a picture of 40 megapixels takes, in the command and in the page. It needs Linux."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event

from tools.screenshots.boards import draw_screenshot
from tools.screenshots.desktops import on_desktop

from .rig import megabytes, new_page, processes_of, rig, settled

_SIZE = 7296, 5472
_SAMPLE_SECONDS = 0.02
# A process inherits its parent's peak in `getrusage`, but not in this file.
_SOLVE = """import sys
from minesweeper_core.cli.main import main
assert not main(["solve", sys.argv[1]])
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""


def _in_the_command(path: Path) -> int:
    said = subprocess.check_output([sys.executable, "-c", _SOLVE, path], text=True)
    return int(said.split()[-1]) * 1024 // 10**6


def _peak(processes: list[int], action: Callable[[], None]) -> int:
    done = Event()

    def watch() -> int:
        most = 0
        while not done.wait(_SAMPLE_SECONDS):
            most = max(most, megabytes(processes))
        return most

    with ThreadPoolExecutor() as threads:
        watching = threads.submit(watch)
        try:
            action()
        finally:
            done.set()
    return watching.result()


def _in_the_page(path: Path) -> int:
    """How much the whole browser grows."""
    with rig() as (browser, server):
        page = settled(new_page(browser), server.url)
        page.click("#menu")

        def read() -> None:
            page.set_input_files("#screenshot-file", path)
            page.wait_for_selector("#screenshot-confirm")
            page.wait_for_timeout(1000)

        processes = processes_of(browser)
        before = megabytes(processes)
        return _peak(processes, read) - before


def main() -> None:
    random = Random(4)
    desktop = on_desktop(draw_screenshot(random, None, ("gaps",)), (_SIZE[0] // 2, _SIZE[1] // 2), random)
    picture = desktop.picture.resize(_SIZE)
    with TemporaryDirectory() as folder:
        for suffix in "png", "jpeg", "webp", "avif":
            picture.save(path := Path(folder, f"large.{suffix}"), speed=10)
            print(f"{suffix}: the command takes {_in_the_command(path)} MB", end=", ")
            print(f"and the page grows by {_in_the_page(path)} MB")
