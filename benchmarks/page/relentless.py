"""From the first click until a Relentless board is open, in the page."""

from ..figures import spread
from .rig import new_page, rig, settled

BOARDS = 21
_CLICK = """(square) => new Promise((resolve) => {
  const [board, began] = [document.getElementById("board"), performance.now()];
  const watcher = new MutationObserver(() => {
    if (board.dataset.status !== "playing") return;
    watcher.disconnect();
    resolve(performance.now() - began);
  });
  watcher.observe(board, { attributeFilter: ["data-status"] });
  document.getElementById(`s${square}`).click();
})"""


def main() -> None:
    with rig() as (browser, server):
        page = settled(new_page(browser), server.url)
        page.click("#difficulty")
        page.click("#mode-no-guess")
        page.select_option("#logic", "relentless")
        for name in "pocket-expert", "intermediate":
            settled(page, f"{server.url}?mode=no-guess&difficulty={name}")
            times = []
            for board in range(BOARDS):
                page.keyboard.press("n")
                times.append(page.evaluate(_CLICK, 7 * board))
            print(f"{name}:", spread(times, 0))
