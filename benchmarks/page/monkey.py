"""Seeded random input across all screens, with reloads. Any error ends the run."""

import random
import sys
from collections import Counter

from playwright.sync_api import Page

from tools.pyodide_page import SEEDED

from .rig import new_page, rig, settled

INPUTS = 5_000
SEED = 1
_KEYS = "Tab Space Enter Escape ArrowLeft ArrowRight ArrowUp ArrowDown Home End f h h o u p n j a s + - 0 ?"
_SIZES = (360, 740), (740, 360), (768, 1024), (1440, 900)
# Picks a control or square, and gives its middle. A list is changed here, since its pop-up is the system's.
_PICK = """([selector, pick]) => {
  const within = dialog.open ? dialog : app;
  const usable = [...within.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && !each.disabled);
  const target = usable[Math.floor(pick * usable.length)];
  if (!target) return null;
  if (target instanceof HTMLSelectElement) {
    target.selectedIndex = Math.floor(pick * 1000) % target.options.length;
    target.dispatchEvent(new Event("change", { bubbles: true }));
    return null;
  }
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = target.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
_CONTROLS = "button, select, summary, input:not([type=file])"
_SCREEN = """dialog.open
  ? document.querySelector("#dialog-body [data-do]")?.dataset.do ?? "text"
  : root.dataset.scene"""


def _input(page: Page, chance: random.Random) -> None:
    roll = chance.random()
    if roll < 0.006:
        page.reload()
        page.wait_for_selector("html[data-ready]", state="attached")
    elif roll < 0.02:
        width, height = chance.choice(_SIZES)
        page.set_viewport_size({"width": width, "height": height})
    elif roll < 0.25:
        page.keyboard.press(chance.choice(_KEYS.split()))
    elif place := page.evaluate(_PICK, [_CONTROLS if roll < 0.7 else "[role=gridcell]", chance.random()]):
        if roll < 0.8 and chance.randrange(2):
            page.touchscreen.tap(*place)
        else:
            page.mouse.click(*place, button="right" if roll > 0.94 else "middle" if roll > 0.92 else "left")
    elif roll > 0.93:  # a square was wanted, and a dialog is in the way
        page.keyboard.press("Escape")
    elif roll >= 0.7:
        _input(page, chance)


def main() -> None:
    errors: list[str] = []
    screens: Counter[str] = Counter()
    chance = random.Random(SEED)
    with rig() as (browser, server):
        page = new_page(browser, touch=True)
        page.add_init_script(SEEDED)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: errors.append(line.text) if line.type == "error" else None)
        page.on("load", lambda _: screens.update(["(loads)"]))
        settled(page, server.url)
        for done in range(INPUTS):
            _input(page, chance)
            screens[page.evaluate(_SCREEN)] += 1
            if errors:
                sys.exit(f"Input {done} of seed {SEED} raised:\n{errors[0]}")
    loads = screens.pop("(loads)")
    print(f"{INPUTS} random inputs, {loads - 2} reloads, no error. Screens, by scene or first control:")
    print(" ", ", ".join(f"{name} {count}" for name, count in screens.most_common()))
