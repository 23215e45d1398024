"""The settings dialog."""

from typing import TYPE_CHECKING

from ...messages import Message, msg
from ..commands import command
from ..language import LANGUAGES
from ..saving.settings import LONGEST_HOLD_MS, SHORTEST_HOLD_MS, Settings
from ..view import forms
from ..view.html import Element, does, tag
from ..view.look import Dialog

if TYPE_CHECKING:
    from ..app import App

_HOLD_STEP_MS = 50
_THEMES = {
    "system": msg("Follow the system"),
    "light": msg("Light"),
    "dark": msg("Dark"),
    "classic": msg("Classic grey"),
    "contrast": msg("High contrast"),
}


@command
def show(app: "App") -> None:
    settings = app.settings
    shown = settings._replace(
        theme=app.address.theme or settings.theme, language=app.address.language or settings.language
    )

    def switch(name: str, label: Message) -> Element:
        return forms.switch(f"set-{name}", label, getattr(shown, name), does("settings.change", name=name))

    def select(name: str, label: Message, options: forms.Options) -> Element:
        return forms.select(
            f"set-{name}", label, options, str(getattr(shown, name)), does("settings.change", name=name)
        )

    holds = sorted({*range(SHORTEST_HOLD_MS, LONGEST_HOLD_MS + 1, _HOLD_STEP_MS), settings.hold_ms})
    content = [
        select("theme", msg("Theme"), _THEMES),
        select("language", msg("Language"), {"auto": msg("Follow the browser"), **LANGUAGES}),
        switch("question_marks", msg("Use ? marks")),
        switch("sound", msg("Sound")),
        tag("h3", msg("Touch")),
        select("hold_ms", msg("Hold time"), {str(ms): msg("{number} ms", number=ms) for ms in holds}),
        switch("hold_digs", msg("Hold digs in Flag mode")),
        select(
            "toggle_side",
            msg("Dig / Flag toggle"),
            {"left": msg("On the left"), "right": msg("On the right")},
        ),
        app.visit.can_vibrate and switch("vibration", msg("Vibration")),
        tag("h3", msg("Keyboard")),
        switch("pointer_keys", msg("Z opens, X flags and C chords under the pointer")),
        select("speech", msg("Screen reader speech"), {"full": msg("Full"), "brief": msg("Brief")}),
    ]
    app.open_dialog("settings", Dialog(msg("Settings"), content))


@command
def change(app: "App", name: str, value: str) -> None:
    """A switch's value is empty when it is off."""
    if name in ("theme", "language"):
        # What the player picks beats what the link asked for.
        app.address = (
            app.address._replace(theme=None) if name == "theme" else app.address._replace(language=None)
        )
    app.change_settings({name: type(Settings._field_defaults[name])(value)})
    if name == "sound":
        app.sound("mark")
    show(app)
