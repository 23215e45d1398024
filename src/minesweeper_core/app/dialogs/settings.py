"""The settings dialog. It leaves out what the device cannot use."""

from ...messages import Message, msg
from ..engine import settings as model
from ..engine.names import decimal
from ..engine.settings import LANGUAGES
from ..shell import forms
from ..shell.diagrams import diagram
from ..shell.features import Feature
from ..shell.html import Content, Element, sends, tag
from ..shell.registry import command
from ..shell.views import Dialog

_HOLD_STEP_MS = 50
_SQUARE_STEP_PX = 4
_THEMES = {
    "system": msg("Automatic"),
    "light": msg("Light"),
    "dark": msg("Dark"),
    "classic": msg("Retro"),
    "contrast": msg("High contrast"),
}
_PALETTES = {
    "harbour": msg("Harbour"),
    "meadow": msg("Meadow"),
    "dusk": msg("Dusk"),
    "rose": msg("Rose"),
    "ember": msg("Ember"),
    "ink": msg("Ink"),
    "sky": msg("Sky"),
}


class Settings(Feature):
    def dialog(self) -> Dialog:
        app, switch, select = self._app, self._switch_row, self._select_row
        content = [
            select("theme", msg("Theme"), _THEMES),
            app.settings.theme not in ("classic", "contrast") and self._palette_swatches(),
            select("language", msg("Language"), {"auto": msg("Automatic"), **LANGUAGES}),
            app.visit.mouse and self._square_size(),
            switch(
                "dim_finished",
                msg("Dim finished numbers"),
                msg("A number fades once it has all its flags and nothing left to open."),
            ),
            switch("sound", msg("Sound")),
            not app.address.embed and switch("today_strip", msg("Show the dailies between games")),
            tag("h3", msg("Flags")),
            switch(
                "quick_flags",
                msg("Quick flags"),
                msg("Pressing a number flags its neighbours when they can only be mines."),
            ),
            switch("question_marks", msg("Use ? marks")),
            app.controls.touch and self._touch_settings(),
            tag("h3", msg("Accessibility")),
            select("speech", msg("Screen reader speech"), {"full": msg("Full"), "brief": msg("Brief")}),
            app.visit.mouse
            and switch(
                "pointer_keys",
                msg("Keys as mouse buttons"),
                msg("Z opens, X flags and C chords under the pointer"),
            ),
        ]
        return Dialog("settings", msg("Settings"), content)

    def _palette_swatches(self) -> Element:
        """Each shows a corner of a board in its own colours."""
        sample = diagram("1F 1.", self._app.catalogue)
        options = {
            name: tag("span", tag("span", sample, aria_hidden="true"), tag("small", label), data_palette=name)
            for name, label in _PALETTES.items()
        }
        action = sends("settings.change", name="palette")
        chosen = self._app.settings.palette
        return forms.segments("palette", msg("Colours"), options, chosen, action, look="swatches")

    def _square_size(self) -> Element:
        usual = range(model.SMALLEST_SQUARE_PX, model.LARGEST_SQUARE_PX + 1, _SQUARE_STEP_PX)
        sizes = sorted({*usual, self._app.settings.square_px} - {model.FIT})
        options = {
            str(model.FIT): msg("Fit the window"),
            **{str(px): msg("{number} px", number=px) for px in sizes},
        }
        return self._select_row("square_px", msg("Square size"), options)

    def _touch_settings(self) -> Content:
        usual = range(model.SHORTEST_HOLD_MS, model.LONGEST_HOLD_MS + 1, _HOLD_STEP_MS)
        holds = {
            str(ms): msg("{seconds}\u00a0s", seconds=decimal(ms / 1000))
            for ms in sorted({*usual, self._app.settings.hold_ms})
        }
        sides = {"left": msg("On the left"), "right": msg("On the right")}
        return [
            tag("h3", msg("Touch")),
            self._select_row("hold_ms", msg("Hold time"), holds),
            self._switch_row(
                "hold_digs",
                msg("Hold to dig"),
                msg("While the switch is on Flag, a long press opens the square."),
            ),
            self._select_row("toggle_side", msg("Dig / Flag switch"), sides),
            self._app.visit.can_vibrate and self._switch_row("vibration", msg("Vibration")),
        ]

    def _switch_row(self, name: str, label: Message, note: Message | None = None) -> Element:
        on = getattr(self._app.settings, name)
        return forms.switch(f"set-{name}", label, on, sends("settings.change", name=name), note)

    def _select_row(self, name: str, label: Message, options: forms.Options) -> Element:
        chosen = str(getattr(self._app.settings, name))
        return forms.select(f"set-{name}", label, options, chosen, sends("settings.change", name=name))

    @command
    def change(self, name: str, value: str = "") -> None:
        """Store a setting from its form field. A switch sends an empty value when it is off."""
        self._app.preferences.change(**{name: type(model.Settings._field_defaults[name])(value)})
        if name == "sound":
            self._app.sound("mark")

    @command
    def report_missing_language(self) -> None:
        self._app.notify(msg("This language could not be downloaded. The game will keep trying."))
