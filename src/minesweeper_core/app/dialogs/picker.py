"""The dialog that chooses a mode and a size, and lists every game that is waiting."""

from ...messages import InputError, Message, msg
from ...rules.grid import MAX_SIDE
from ...rules.sizes import MIN_SIDE
from ...stats.totals import Category
from ..engine.address import MODES, typed_size
from ..engine.games import SavedGame
from ..engine.names import DIFFICULTY_NAMES, MODE_NAMES, duration, mode_name
from ..engine.slots import CLASSIC, DEALT_MODES, NO_GUESS, Slot, parse_size, size_key
from ..shell import forms
from ..shell.features import Feature, mode_named, side_column
from ..shell.html import Content, Element, actions, button, dotted, icon_button, row, sends, tag
from ..shell.registry import command
from ..shell.views import Dialog, race_best_switch
from ..shell.words import GRADE_NAMES, dimensions, labelled, percent, size_name

_ABOUT_LOGIC = {
    "any": msg("Any board that logic can clear."),
    "gentle": msg("One number at a time is always enough."),
    "tricky": msg("You will have to compare two numbers."),
    "fiendish": msg("You will need several numbers at once, or the mine count."),
    "relentless": msg("You will have to think every few squares. For Pocket and Intermediate sizes."),
}
_FIELDS = {"width": msg("Width"), "height": msg("Height"), "mines": msg("Mines")}


def _mode_tabs(chosen: str) -> Element:
    tabs = {each: MODE_NAMES[each] for each in MODES}
    return forms.segments("mode", msg("Mode"), tabs, chosen, sends("picker.show"))


class Picker(Feature):
    _tab = CLASSIC  # a mode, or the puzzles

    @command
    def show(self, mode: str = "", value: str = "") -> None:
        """Open the picker on a mode's tab. The tabs send the mode as `value`."""
        in_play = self._play.session.slot.mode
        self._tab = value or mode or (in_play if in_play in MODES else self._play.last_own_slot.mode)
        if not self._app.is_fixed:
            self._app.open_dialog(self.dialog)

    def dialog(self) -> Dialog:
        content = (
            self._games_tab(self._tab)
            if self._tab in DEALT_MODES
            else self._app.feature(self._tab).picker_tab()
        )
        return Dialog("picker", msg("Choose a game"), [_mode_tabs(self._tab), content])

    def _games_tab(self, name: str) -> Content:
        app, session, mode = self._app, self._play.session, mode_named(self._app, name)
        offered = mode.picker_slots(name)
        waiting = self._waiting_games()
        playing = {saved.listing.slot for saved in waiting if not saved.put_aside}
        others = [saved for saved in waiting if saved.put_aside or saved.listing.slot not in offered]
        is_in_play = name == self._play.last_own_slot.mode and app.scenes.top is app.scenes.game
        further = [
            mode.picker_rows(),
            is_in_play
            and mode_named(app, session.slot.mode).slot_for_repeat(session) is not None
            and row(
                msg("Same board"),
                msg("Play it again from its start"),
                sends("scene.same_board"),
                "retry",
                id="same-board",
            ),
        ]
        return [
            tag("p", mode.about, class_="note about"),
            tag("div", [self._size_button(slot, slot in playing) for slot in offered], class_="list"),
            name == NO_GUESS and self._logic_field(),
            # The side column has the page hook, where it shows the switch too.
            not app.address.embed
            and any(category.mode == name for category in app.saves.results.ledger().best)
            and race_best_switch(
                "picker-race-best" if side_column(app) else "race-best", app.settings.race_best
            ),
            not mode.has_one_attempt and self._custom_form(name),
            tag("div", further, class_="rows"),
            bool(others)
            and [
                tag("h3", msg("Other games in progress")),
                tag("div", [*map(self._waiting_game_row, others)], class_="list"),
            ],
        ]

    def _waiting_games(self) -> list[SavedGame]:
        games = self._app.saves.games
        everything = games.everything()
        slots = dict.fromkeys(saved.listing.slot for saved in everything if saved.put_aside)
        put_aside = [saved for slot in slots for saved in reversed(games.to_take_back(slot))]
        return [
            saved for saved in everything if saved.listing.can_be_put_aside and not saved.put_aside
        ] + put_aside

    def _size_button(self, slot: Slot, in_progress: bool) -> Element:
        best = self._app.saves.results.ledger().fastest(Category(slot.mode, slot.size))
        notes = [
            mode_named(self._app, slot.mode).picker_status(slot)
            or (in_progress and tag("small", msg("In progress"), class_="badge")),
            best and tag("small", msg("Best {time}", time=duration(best.ms))),
        ]
        return tag(
            "button",
            tag("span", tag("strong", size_name(slot.size)), tag("small", dimensions(slot.size))),
            tag("span", notes),
            type="button",
            class_="choice",
            id=f"choose-{slot.size.difficulty}",
            aria_current="true" if slot == self._play.session.slot else None,
            **sends("picker.choose", slot=slot.key),
        )

    def _waiting_game_row(self, saved: SavedGame) -> Element:
        game, size = saved.listing, saved.listing.slot.size
        share = percent(game.opened / max(size.width * size.height - size.mines, 1))
        facts = dotted(
            mode_name(game.slot, self._app.host.today()),
            msg("{share} cleared", share=share),
            duration(game.ms),
        )
        is_on_show = not saved.put_aside and game.slot == self._play.session.slot
        choice = tag(
            "button",
            tag("span", tag("strong", size_name(size)), tag("small", facts)),
            type="button",
            class_="choice grow",
            aria_current="true" if is_on_show else None,
            **(
                sends("picker.choose_earlier", key=saved.key)
                if saved.put_aside
                else sends("picker.choose", slot=game.slot.key)
            ),
        )
        label = msg("Remove this game: {name}", name=size_name(size))
        remove = not mode_named(self._app, game.slot.mode).has_one_attempt and icon_button(
            "bin", label, sends("picker.confirm_removal", key=saved.key)
        )
        return tag("div", choice, remove, class_="beside")

    def _logic_field(self) -> Content:
        logic = self._app.settings.logic
        return [
            forms.select("logic", msg("Logic needed"), GRADE_NAMES, logic, sends("picker.choose_logic")),
            tag("p", _ABOUT_LOGIC[logic], class_="note"),
        ]

    def _custom_form(self, mode: str) -> Content:
        size = parse_size(self._app.settings.custom)

        def field(name: str, label: Message) -> Element:
            least, most = (1, None) if name == "mines" else (MIN_SIDE, MAX_SIDE)
            return forms.number("custom", name, label, getattr(size, name), least, most)

        form = tag(
            "form",
            [field(name, label) for name, label in _FIELDS.items()],
            tag("button", msg("Play"), id="custom-play"),
            class_="custom",
            novalidate=True,
            data_check="picker.check_custom",
            **sends("picker.choose_custom", mode=mode),
        )
        return [tag("h3", DIFFICULTY_NAMES["custom"]), form]

    @command
    def choose(self, slot: str) -> None:
        self._play.choose(Slot.parse(slot))
        self._show_game()

    @command
    def choose_earlier(self, key: str) -> None:
        if not self._play.bring_back(key):
            raise InputError(msg("This game is no longer stored."))
        self._show_game()

    def _show_game(self) -> None:
        app, session = self._app, self._play.session
        app.scenes.return_to_game()
        app.announce(
            labelled(
                msg("Practice") if session.slot.is_practice else MODE_NAMES[session.slot.mode],
                size_name(session.slot.size),
            )
        )
        app.focus_board()

    @command
    def check_custom(self, mode: str, width: str = "", height: str = "", mines: str = "") -> None:
        self._app.recheck_if_error(lambda: typed_size({"width": width, "height": height, "mines": mines}))

    @command
    def choose_custom(self, mode: str, width: str = "", height: str = "", mines: str = "") -> None:
        size = typed_size({"width": width, "height": height, "mines": mines})
        self._app.preferences.change(custom=size_key(size))
        self.choose(Slot(mode, size).key)

    @command
    def choose_logic(self, value: str = "any") -> None:
        self._app.preferences.change(logic=value)
        self._app.run("game.prepare_board")

    @command
    def confirm_removal(self, key: str) -> None:
        keep = button(msg("Cancel"), sends("page.back"), autofocus=True)
        remove = button(msg("Remove"), sends("picker.remove", key=key), class_="danger", id="confirm-removal")
        warning = tag("p", msg("Its moves will be gone for good."))
        self._app.open_dialog(
            lambda: Dialog("confirm", msg("Remove this game?"), [warning, actions(keep, remove)])
        )

    @command
    def remove(self, key: str) -> None:
        self._play.remove(key)
        self.show(self._tab)
