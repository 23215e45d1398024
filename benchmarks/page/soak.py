"""500 games in one page: does anything pile up?"""

from playwright.sync_api import Page

from tools.pyodide_page import SAVED_GAME, run_python

from .rig import new_page, rig, settled

WARM_UP, MIDWAY, GAMES = 50, 250, 500

# Wins and losses by turns, with a hint, a review and the menu now and then.
_PLAY = """async (games) => {
  const saved = SAVED_GAME;
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  const press = async (id) => { document.getElementById(id).click(); await pause(); };
  const open = (square) => [["pointerdown", 1], ["pointerup", 0]].forEach(([type, buttons]) =>
    square.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "mouse", buttons })));
  for (let game = 0; game < games; game++) {
    await press("face");
    open(s40);
    if (game % 5 === 0) await press("hint");
    const mines = BigInt(`0x${JSON.parse(saved()).mines}`);
    for (const square of board.querySelectorAll("[data-state=hidden]")) {
      const isMine = (mines >> BigInt(square.id.slice(1))) & 1n;
      if (square.dataset.state === "hidden" && (game % 2 || !isMine)) open(square);
    }
    while (!document.getElementById("details")) await pause();  // the card follows the last move's frame
    const tour = ["review", "review-next", "menu", "dialog-close", "panel-close"];
    if (game % 5 === 1) for (const id of tour) await press(id);
  }
  await press("face");
}""".replace("SAVED_GAME", SAVED_GAME)
_PYTHON = "import gc, pyodide_js; gc.collect(); runtime = pyodide_js._module; {}"
_FINISHED = "Object.values(JSON.parse(localStorage['minesweeper:/:records']).tallies).flatMap(Object.values)"


def _census(page: Page) -> dict[str, int]:
    def python(expression: str) -> int:
        return int(run_python(page, _PYTHON.format(expression)))

    devtools = page.context.new_cdp_session(page)
    # Speech lingers for a second, and finished games are summed up in the background.
    objects = 0
    while objects != (objects := python("len(gc.get_objects())")):
        page.wait_for_timeout(1500)
    for _ in range(3):
        python("0")
        devtools.send("HeapProfiler.collectGarbage")
    dom, heap = devtools.send("Memory.getDOMCounters"), devtools.send("Runtime.getHeapUsage")
    wasm = python("runtime.HEAP8.length")
    return {
        "DOM nodes": dom["nodes"],
        "listeners": dom["jsEventListeners"],
        "new proxies of Python objects": python("runtime.pyproxy_alloc_map.size"),
        "proxies of JavaScript objects": python("runtime._hiwire_num_refs()"),
        "Python objects": python("len(gc.get_objects())"),
        "bytes of JavaScript heap and WebAssembly memory": heap["usedSize"] + wasm,
    }


def main() -> None:
    with rig() as (browser, server):
        page = settled(new_page(browser), server.url)
        run_python(page, _PYTHON.format("runtime.enable_pyproxy_allocation_tracing()"))
        page.evaluate(_PLAY, WARM_UP)
        _census(page)  # taking it leaves a little behind, once
        before = _census(page)
        page.evaluate(_PLAY, MIDWAY - WARM_UP)
        midway = _census(page)
        page.evaluate(_PLAY, GAMES - MIDWAY)
        after = _census(page)
        finished = sum(tally[0] for tally in page.evaluate(_FINISHED))
    print(f"After {WARM_UP}, {MIDWAY} and {finished} games (limits: no growth in counts, 10% in memory):")
    for name, first in before.items():
        growth = (after[name] - first) / max(first, 1)
        print(f"  {name}: {first:,}, {midway[name]:,}, {after[name]:,} ({growth:+.1%})")
