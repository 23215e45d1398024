"""Does the one-off things that the app asks of the browser."""

from pyscript import window

from minesweeper_core.app.engine import effects

from . import exports, zooming
from .browser import in_background, page


def perform(effect: effects.Effect) -> bool:
    """False for those that the starter has too, or that only touch the page. They are page/screen.js's."""
    match effect:
        case effects.PlaySound(tune):
            from .sound import play

            play(tune)
        case effects.Zoom(way):
            zooming.step(way)
        case effects.Update():
            page.offline.reloadIntoNewest()
        case effects.Install():
            page.install()
        case effects.AskToPersist():
            _ask_to_persist()
        case effects.Download():
            exports.give_file(effect)
        case effects.DownloadAsPng():
            in_background(exports.give_png(effect))
        case effects.DecodePicture():
            page.files.decodePicture()
        case effects.SendPixels(top, rows):
            page.files.sendPixels(top, rows)
        case effects.ShareText():
            exports.give_text(effect)
        case _:
            return False
    return True


def _ask_to_persist() -> None:
    """Firefox would interrupt with a question, and does not evict as Safari does."""
    storage = getattr(window.navigator, "storage", None)
    if storage and hasattr(storage, "persist") and "Firefox" not in window.navigator.userAgent:
        storage.persist().catch(lambda _: None)
