"""Looks inside a started page, for the tests and benchmarks."""

import json
from typing import Any

from playwright.sync_api import Page

from minesweeper_core import Game
from minesweeper_core.app.engine.game_document import parse_game

# The loader has imported this module already, so it hands back the running interpreter.
_RUN = """async (code) => {
  const { url } = JSON.parse(document.getElementById("site").textContent).runtime.interpreter;
  const pyodide = await (await import(new URL(url, location.href))).loadPyodide();
  return pyodide.runPython(code);
}"""
# As an init script, this makes the boards repeatable. Each load of a tab still gets its own.
SEEDED = """{
  let state = 1;
  try { state += 1000 * (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1); } catch {}
  crypto.getRandomValues = (array) => {
    for (let at = 0; at < array.length; at++) array[at] = (state = (state * 48271) % 2147483647) >> 8;
    return array;
  };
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
