"""Does the one-off things that the app asks of the browser."""

from pyscript import window

from minesweeper_core.app.shell import effects

from . import handing_over, zooming
from .address_bar import AddressBar
from .browser import page, to_js

# These only touch the page, and go to page/screen.js together with the changes.
ON_SCREEN = {
    effects.Announce,
    effects.FocusOn,
    effects.FocusSquare,
    effects.Reveal,
    effects.LookAt,
    effects.Animate,
}


def perform(effect: effects.Effect, address_bar: AddressBar) -> None:
    match effect:
        case effects.TellHost(kind, detail):
            page.tellHost(kind, to_js(detail))
        case effects.PlaySound(tune):
            from .sound import play

            play(tune)
        case effects.Vibrate(ms) if hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(ms)
        case effects.Zoom(way):
            zooming.step(way)
        case effects.ForgetAddress():
            address_bar.forget_game()
        case effects.KeepFragment(fragment):
            address_bar.keep_fragment(fragment)
        case effects.Leave():
            window.history.back()
        case effects.Update():
            page.offline.reloadIntoNewest()
        case effects.Install():
            _install()
        case effects.AskToPersist():
            _ask_to_persist()
        case effects.Download():
            handing_over.give_file(effect)
        case effects.HandOver():
            handing_over.give_text(effect)


def _install() -> None:
    if page.installPrompt:
        page.installPrompt.prompt()
        page.installPrompt = None
        window.dispatchEvent(window.Event.new("appinstalled"))


def _ask_to_persist() -> None:
    """Firefox would interrupt with a question, and does not evict as Safari does."""
    storage = getattr(window.navigator, "storage", None)
    if storage and hasattr(storage, "persist") and "Firefox" not in window.navigator.userAgent:
        storage.persist().catch(lambda _: None)
