"""The dialog that chooses a mode and a size, and lists every game that is waiting."""

from ...grid import MAX_SIDE
from ...messages import InputError, Message, msg
from ...rules.sizes import DIFFICULTIES, MIN_SIDE
from ...stats.totals import Category
from ..core.model.address import PUZZLES, typed_size
from ..core.model.slots import CLASSIC, DAILY, DEALT_MODES, NO_GUESS, Slot, parse_size, size_key
from ..core.names import DIFFICULTY_NAMES, MODE_NAMES, duration, mode_name
from ..core.saving.games import SavedGame
from ..modes.daily import days
from ..modes.daily.sharing import OUTCOME_NAMES, outcome_key
from ..shell.commands import command
from ..view import forms
from ..view.html import Content, Element, actions, button, dotted, icon, icon_button, row, sends, tag
from ..view.names import GRADE_NAMES, dimensions, labelled, percent, size_name
from ..view.scene_view import Dialog
from .feature import Feature

_ABOUT_MODES = {
    CLASSIC: msg("Mines lie at random, so a board may need a guess."),
    NO_GUESS: msg("Logic alone clears every board, wherever you start."),
    DAILY: msg("One no-guess board a day, the same for everyone. Only your first attempt counts."),
}
_ABOUT_LOGIC = {
    "any": msg("Any board that logic can clear."),
    "gentle": msg("One number at a time is always enough."),
    "tricky": msg("You will have to compare two numbers."),
    "fiendish": msg("You will need several numbers at once, or the mine count."),
}
_FIELDS = {"width": msg("Width"), "height": msg("Height"), "mines": msg("Mines")}


def _mode_tabs(chosen: str) -> Element:
    tabs = {each: MODE_NAMES[each] for each in DEALT_MODES} | {PUZZLES: msg("Puzzles")}
    return forms.segments("mode", msg("Mode"), tabs, chosen, sends("picker.show"))


class Picker(Feature):
    _tab = CLASSIC  # a mode, or the puzzles

    @command
    def show(self, mode: str = "", value: str = "") -> None:
        """Open the picker on a mode's tab. The tabs send the mode as `value`."""
        self._tab = value or mode or self._current.last_own_slot.mode
        if not self._shell.is_fixed:
            self._shell.open_dialog(self._dialog)

    def _dialog(self) -> Dialog:
        content = self._puzzles_tab() if self._tab == PUZZLES else self._games_tab(self._tab)
        return Dialog("picker", msg("Choose a game"), [_mode_tabs(self._tab), content])

    def _puzzles_tab(self) -> Content:
        from ..scenes.puzzle.choices import puzzle_picker

        return puzzle_picker(self._shell)

    def _games_tab(self, mode: str) -> Content:
        shell, current = self._shell, self._current
        offered = (
            days.todays_slots(shell)
            if mode == DAILY
            else [Slot(mode, size) for size in DIFFICULTIES.values()]
        )
        waiting = self._waiting_games()
        playing = {saved.listing.slot for saved in waiting if not saved.put_aside}
        others = [saved for saved in waiting if saved.put_aside or saved.listing.slot not in offered]
        is_in_play = mode == current.last_own_slot.mode and shell.scenes.top is self._scene
        further = [
            mode == DAILY
            and row(
                msg("Calendar"),
                days.streak_line(shell),
                sends("calendar.show"),
                "calendar",
                id="open-daily",
            ),
            is_in_play
            and days.slot_for_repeat(shell, current.session) is not None
            and row(
                msg("Same board"),
                msg("Play it again from its start"),
                sends("scene.same_board"),
                "retry",
                id="same-board",
            ),
        ]
        return [
            tag("p", _ABOUT_MODES[mode], class_="note about"),
            tag("div", [self._size_button(slot, slot in playing) for slot in offered], class_="list"),
            mode == NO_GUESS and self._logic_field(),
            mode != DAILY and self._custom_form(mode),
            tag("div", further, class_="rows"),
            bool(others)
            and [
                tag("h3", msg("Other games in progress")),
                tag("div", [*map(self._waiting_game_row, others)], class_="list"),
            ],
        ]

    def _waiting_games(self) -> list[SavedGame]:
        games = self._shell.saves.games
        everything = games.everything()
        slots = dict.fromkeys(saved.listing.slot for saved in everything if saved.put_aside)
        put_aside = [saved for slot in slots for saved in reversed(games.put_aside(slot))]
        return [
            saved for saved in everything if saved.listing.can_be_put_aside and not saved.put_aside
        ] + put_aside

    def _size_button(self, slot: Slot, in_progress: bool) -> Element:
        best = self._shell.saves.results.ledger().fastest(Category(slot.mode, slot.size))
        outcome = OUTCOME_NAMES.get(outcome_key(days.ended_attempt_at(self._shell, slot)))
        notes = [
            tag("small", icon(outcome[0]), outcome[1], class_="status", data_symbol=outcome[0])
            if outcome
            else in_progress and tag("small", msg("In progress"), class_="badge"),
            best and tag("small", msg("Best {time}", time=duration(best.ms))),
        ]
        return tag(
            "button",
            tag("span", tag("strong", size_name(slot.size)), tag("small", dimensions(slot.size))),
            tag("span", notes),
            type="button",
            class_="choice",
            id=f"choose-{slot.size.difficulty}",
            aria_current="true" if slot == self._current.session.slot else None,
            **sends("picker.choose", slot=slot.key),
        )

    def _waiting_game_row(self, saved: SavedGame) -> Element:
        game, size = saved.listing, saved.listing.slot.size
        share = percent(game.opened / max(size.width * size.height - size.mines, 1))
        facts = dotted(
            mode_name(game.slot, self._shell.host.today()),
            msg("{share} cleared", share=share),
            duration(game.ms),
        )
        is_on_show = not saved.put_aside and game.slot == self._current.session.slot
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
        # A daily has one attempt, so removing its game would forfeit it.
        remove = game.slot.mode != DAILY and icon_button(
            "bin", label, sends("picker.confirm_removal", key=saved.key)
        )
        return tag("div", choice, remove, class_="beside")

    def _logic_field(self) -> Content:
        logic = self._shell.settings.logic
        return [
            forms.select("logic", msg("Logic needed"), GRADE_NAMES, logic, sends("picker.choose_logic")),
            tag("p", _ABOUT_LOGIC[logic], class_="note"),
        ]

    def _custom_form(self, mode: str) -> Content:
        size = parse_size(self._shell.settings.custom)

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
        self._current.choose(Slot.parse(slot))
        self._show_game()

    @command
    def choose_earlier(self, key: str) -> None:
        if not self._current.take_back(key):
            raise InputError(msg("This game is no longer stored."))
        self._show_game()

    def _show_game(self) -> None:
        shell, session = self._shell, self._current.session
        shell.scenes.return_to_game()
        shell.announce(labelled(MODE_NAMES[session.slot.mode], size_name(session.slot.size)))
        shell.focus_board()

    @command
    def check_custom(self, mode: str, width: str = "", height: str = "", mines: str = "") -> None:
        self._shell.check_again(lambda: typed_size({"width": width, "height": height, "mines": mines}))

    @command
    def choose_custom(self, mode: str, width: str = "", height: str = "", mines: str = "") -> None:
        size = typed_size({"width": width, "height": height, "mines": mines})
        self._shell.preferences.change(custom=size_key(size))
        self.choose(Slot(mode, size).key)

    @command
    def choose_logic(self, value: str = "any") -> None:
        self._shell.preferences.change(logic=value)
        self._scene.prepare_board()

    @command
    def confirm_removal(self, key: str) -> None:
        keep = button(msg("Cancel"), sends("page.back"), autofocus=True)
        remove = button(msg("Remove"), sends("picker.remove", key=key), class_="danger", id="confirm-removal")
        warning = tag("p", msg("Its moves will be gone for good."))
        self._shell.open_dialog(
            lambda: Dialog("confirm", msg("Remove this game?"), [warning, actions(keep, remove)])
        )

    @command
    def remove(self, key: str) -> None:
        self._current.remove(key)
        self.show(self._tab)
