"""Looks inside a started page, for the tests and benchmarks."""

import json
from typing import Any

from playwright.sync_api import Page

from minesweeper_core import Game
from minesweeper_core.app.saving.games import parse_game

# The loader has imported this module already, so it hands back the running interpreter.
_RUN = """async (code) => {
  const { url } = JSON.parse(document.getElementById("site").textContent).runtime.interpreter;
  const pyodide = await (await import(new URL(url, location.href))).loadPyodide();
  return pyodide.runPython(code);
}"""
SAVED_GAME = """() => {
  const stored = (key) => localStorage[`minesweeper:/:${key}`];
  return stored(`game.${JSON.parse(stored("current")).slot}`);
}"""


def run_python(page: Page, code: str) -> Any:
    """The value of the code's last expression, which must be a string or a number."""
    return page.evaluate(_RUN, code)


def saved_game(page: Page) -> Game:
    """The game on show, with its mines."""
    return parse_game(json.loads(page.evaluate(SAVED_GAME)))
