"""The dialog that chooses a mode and a size, and lists every game that is waiting."""

from ...messages import InputError, Message, msg
from ...rules.grid import MAX_SIDE
from ...rules.sizes import DIFFICULTIES, MIN_SIDE, Size
from ...stats.totals import Category
from ..model.address import PUZZLES, typed_size
from ..model.commands import Do
from ..model.slots import DEALT_MODES, Slot, parse_size, size_key
from ..modes.mode import Mode
from ..saving.games import Saved
from ..scenes.play.scene import PlayScene
from ..shell.shell import Shell
from ..view import forms
from ..view.html import Content, Element, actions, button, does, dotted, icon, icon_button, row, tag
from ..view.names import DIFFICULTY_NAMES, GRADE_NAMES, MODE_NAMES, dimensions, duration, percent, size_name
from ..view.scene_view import Dialog
from .feature import Feature

_ABOUT_LOGIC = {
    "any": msg("Any board that logic can clear."),
    "gentle": msg("One number at a time is always enough."),
    "tricky": msg("You will have to compare two numbers."),
    "fiendish": msg("You will need several numbers at once, or the mine count."),
}
_FIELDS = {"width": msg("Width"), "height": msg("Height"), "mines": msg("Mines")}


def _tabs(chosen: str) -> Element:
    tabs = {each: MODE_NAMES[each] for each in DEALT_MODES} | {PUZZLES: msg("Puzzles")}
    return forms.segments("mode", msg("Mode"), tabs, chosen, does(Do.PICKER))


class Picker(Feature):
    def __init__(self, shell: Shell, play: PlayScene) -> None:
        super().__init__(shell, play)
        self._table = play.table
        self._mode = self._table.modes.of(self._table.last_own_slot)
        self._typed: dict[str, str] = {}  # the custom size, as far as it has been typed

    def show(self, mode: str = "", value: str = "") -> None:
        """`value` is the mode too, where it comes from the tabs."""
        if PUZZLES in (mode, value):
            self._draw_puzzles()
            return
        self._mode = self._table.modes[value or mode or self._table.last_own_slot.mode]
        self._draw()

    def _draw_puzzles(self) -> None:
        from ..scenes.puzzle.choices import puzzle_choices

        content = [_tabs(PUZZLES), puzzle_choices(self._shell)]
        self._shell.open_dialog(Dialog("picker", msg("Choose a game"), content), self._draw_puzzles)

    def _draw(self) -> None:
        shell, table, mode = self._shell, self._table, self._mode
        offered = [slot for size in DIFFICULTIES.values() if (slot := mode.slot_for(size))]
        waiting = self._waiting_games()
        playing = {saved.summary.slot for saved in waiting if not saved.put_aside}
        others = [saved for saved in waiting if saved.put_aside or saved.summary.slot not in offered]
        is_in_play = mode.key == table.last_own_slot.mode and Do.SAME_BOARD in shell.scenes.top.commands()
        content = [
            _tabs(mode.key),
            tag("p", mode.about, class_="note about"),
            tag("div", [self._choice(slot, slot in playing) for slot in offered], class_="list"),
            mode.has_logic_setting and self._logic_field(),
            not mode.has_calendar and self._custom_form(mode),
            tag(
                "div",
                mode.has_calendar
                and row(msg("Calendar"), mode.standing(), does(Do.CALENDAR), "calendar", id="open-daily"),
                is_in_play
                and table.can_repeat
                and row(
                    msg("Same board"),
                    msg("Play it again from its start"),
                    does(Do.SAME_BOARD),
                    "retry",
                    id="same-board",
                ),
                class_="rows",
            ),
            bool(others)
            and [
                tag("h3", msg("Other games in progress")),
                tag("div", [*map(self._waiting, others)], class_="list"),
            ],
        ]
        shell.open_dialog(Dialog("picker", msg("Choose a game"), content), self._draw)

    def _waiting_games(self) -> list[Saved]:
        games = self._shell.saves.games
        everything = games.everything()
        slots = dict.fromkeys(saved.summary.slot for saved in everything if saved.put_aside)
        put_aside = [saved for slot in slots for saved in reversed(games.put_aside(slot))]
        return [
            saved for saved in everything if saved.summary.in_progress and not saved.put_aside
        ] + put_aside

    def _choice(self, slot: Slot, in_progress: bool) -> Element:
        best = self._shell.saves.results.ledger().fastest(Category(slot.mode, slot.size))
        outcome = self._mode.outcome(slot)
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
            aria_current="true" if slot == self._table.session.slot else None,
            **does(Do.CHOOSE, slot=slot.key),
        )

    def _waiting(self, saved: Saved) -> Element:
        game, size = saved.summary, saved.summary.slot.size
        mode = self._table.modes.of(game.slot)
        share = percent(game.opened / max(size.width * size.height - size.mines, 1))
        facts = dotted(mode.label(game.slot), msg("{share} cleared", share=share), duration(game.ms))
        is_on_show = not saved.put_aside and game.slot == self._table.session.slot
        choice = tag(
            "button",
            tag("span", tag("strong", size_name(size)), tag("small", facts)),
            type="button",
            class_="choice grow",
            aria_current="true" if is_on_show else None,
            **(
                does(Do.CHOOSE_EARLIER, key=saved.key)
                if saved.put_aside
                else does(Do.CHOOSE, slot=game.slot.key)
            ),
        )
        label = msg("Remove this game: {name}", name=size_name(size))
        remove = mode.may_abandon and icon_button("bin", label, does(Do.CONFIRM_REMOVAL, key=saved.key))
        return tag("div", choice, remove, class_="beside")

    def _logic_field(self) -> Content:
        logic = self._shell.settings.logic
        return [
            forms.select("logic", msg("Logic needed"), GRADE_NAMES, logic, does(Do.CHOOSE_LOGIC)),
            tag("p", _ABOUT_LOGIC[logic], class_="note"),
        ]

    def _custom_form(self, mode: Mode) -> Content:
        size = parse_size(self._shell.settings.custom)

        def field(name: str, label: Message) -> Element:
            least, most = (1, None) if name == "mines" else (MIN_SIDE, MAX_SIDE)
            box = tag(
                "input",
                type="number",
                inputmode="numeric",
                name=name,
                id=f"custom-{name}",
                value=self._typed.get(name, getattr(size, name)),
                min=least,
                max=most,
                **does(Do.TYPE_SIZE, name=name),
            )
            return tag("label", tag("span", label), box)

        form = tag(
            "form",
            [field(name, label) for name, label in _FIELDS.items()],
            tag("button", msg("Play"), id="custom-play"),
            class_="custom",
            novalidate=True,
            **does(Do.CHOOSE_CUSTOM, mode=mode.key),
        )
        return [tag("h3", DIFFICULTY_NAMES["custom"]), form]

    def type_size(self, name: str, value: str) -> None:
        self._typed[name] = value

    def choose(self, slot: str) -> None:
        self._table.choose(Slot.parse(slot))
        self._show_game()

    def choose_earlier(self, key: str) -> None:
        if not self._table.take_back(key):
            raise InputError(msg("This game is no longer stored."))
        self._show_game()

    def _show_game(self) -> None:
        self._shell.scenes.return_to_bottom()

    def choose_custom(self, mode: str, **fields: str) -> None:
        self._shell.clear_notices()
        self._typed = fields
        size: Size = typed_size(fields)
        self._shell.preferences.change(custom=size_key(size))
        self.choose(Slot(mode, size).key)

    def choose_logic(self, value: str) -> None:
        self._shell.preferences.change(logic=value)
        self._shell.clear_notices()
        self._play.prepare_board()
        self._shell.refresh_dialog()

    def confirm_removal(self, key: str) -> None:
        keep = button(msg("Cancel"), does(Do.PICKER, mode=self._mode.key), autofocus=True)
        remove = button(msg("Remove"), does(Do.REMOVE_GAME, key=key), class_="danger", id="confirm-removal")
        warning = tag("p", msg("Its moves will be gone for good."))
        self._shell.open_dialog(Dialog("confirm", msg("Remove this game?"), [warning, actions(keep, remove)]))

    def remove(self, key: str) -> None:
        self._table.remove(key)
        self._draw()
