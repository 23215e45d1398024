"""Times a real click: from the release of the button until the page has changed, and until that is drawn."""

from playwright.sync_api import Page

from ..figures import spread

# Times the next release: until the watched part changes, and until the frame that shows it is drawn.
_WATCH = """([selector, options]) => { window.answer = new Promise((resolve) => {
  let released;
  addEventListener("pointerup", (event) => { released = event.timeStamp; }, { capture: true, once: true });
  const observer = new MutationObserver(() => {
    observer.disconnect();
    const changed = performance.now() - released;
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => resolve([changed, performance.now() - released]);
      channel.port2.postMessage(null);
    });
  });
  observer.observe(document.querySelector(selector), options);
}); }"""
_SQUARES = "#board", {"subtree": True, "attributeFilter": ["data-state"]}
SENTENCE = "#hint-text", {"childList": True, "characterData": True, "subtree": True}
Timing = tuple[float, float]


def timed_click(page: Page, target: str, watched: object = _SQUARES) -> Timing:
    box = page.locator(target).bounding_box()
    assert box
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.wait_for_timeout(50)  # about as long as a quick player's press
    page.evaluate(_WATCH, watched)
    page.mouse.up()
    changed, drawn = page.evaluate("window.answer")
    return changed, drawn


def report(what: str, timings: list[Timing]) -> list[float]:
    """Print them, and return the times until drawn."""
    changed, drawn = map(list, zip(*timings, strict=True))
    print(f"{what}\n  until changed: {spread(changed)}\n  until drawn:   {spread(drawn)}")
    return drawn
