"""The dialog that chooses a mode and a size."""

from typing import TYPE_CHECKING

from ...messages import Message, msg
from ...rules.grid import MAX_SIDE
from ...rules.sizes import DIFFICULTIES, MIN_SIDE, Size
from ...stats.totals import Category
from .. import dealing
from ..address import typed_size
from ..commands import command
from ..saving.records import read_records
from ..slots import CLASSIC, DAILY, MODES, NO_GUESS, Slot, parse_size, size_key, slot_for
from ..view import forms
from ..view.html import Content, Element, button, does, tag
from ..view.look import Dialog
from ..view.names import DIFFICULTY_NAMES, GRADE_NAMES, MODE_NAMES, dimensions, duration, size_name
from .page import check_date

if TYPE_CHECKING:
    from ..app import App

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


@command
def show(app: "App", value: str = "") -> None:
    check_date(app)
    mode = value or app.play.home.mode
    in_progress = {each.slot: each.clock.read(0) for each in app.play.shelf.sessions() if each.in_progress}
    offered = [slot_for(mode, size, app.today) for size in DIFFICULTIES.values()]
    ledger = read_records(app.store).ledger

    def choice(slot: Slot, name: Content, detail: Content) -> Element:
        best = ledger.fastest(Category(slot.mode, slot.size))
        notes = [
            slot in in_progress and msg("In progress"),
            best and msg("Best {time}", time=duration(best.ms)),
        ]
        return tag(
            "button",
            tag("span", tag("strong", name), tag("small", detail)),
            tag("span", [tag("small", note) for note in notes if note]),
            type="button",
            class_="choice",
            id=f"choose-{slot.size.difficulty}" if slot in offered else None,
            aria_current="true" if slot == app.play.session.slot else None,
            **does("picker.choose", slot=slot.key),
        )

    others = [
        choice(
            slot,
            size_name(slot.size),
            [MODE_NAMES[slot.mode], " · ", slot.tag if slot.mode == DAILY else duration(ms)],
        )
        for slot, ms in in_progress.items()
        if slot not in offered
    ]
    content = [
        forms.segments(
            "mode", msg("Mode"), {each: MODE_NAMES[each] for each in MODES}, mode, does("picker.show")
        ),
        tag("p", _ABOUT_MODES[mode], class_="note"),
        tag(
            "div",
            [choice(slot, size_name(slot.size), dimensions(slot.size)) for slot in offered],
            class_="list",
        ),
        mode == NO_GUESS and _logic_field(app),
        button(msg("Calendar"), does("daily.calendar"), "calendar")
        if mode == DAILY
        else _custom_form(app, mode),
        others and [tag("h3", msg("Other games in progress")), tag("div", others, class_="list")],
    ]
    app.open_dialog("picker", Dialog(msg("Choose a game"), content))


def _logic_field(app: "App") -> Content:
    logic = app.settings.logic
    return [
        forms.select("logic", msg("Logic needed"), GRADE_NAMES, logic, does("picker.logic")),
        tag("p", _ABOUT_LOGIC[logic], class_="note"),
    ]


def _custom_form(app: "App", mode: str) -> Content:
    def field(name: str, label: Message, value: int) -> Element:
        least, most = (1, None) if name == "mines" else (MIN_SIDE, MAX_SIDE)
        box = tag("input", type="number", name=name, id=f"custom-{name}", value=value, min=least, max=most)
        return tag("label", tag("span", label), box)

    size = parse_size(app.settings.custom)
    form = tag(
        "form",
        [field(name, label, getattr(size, name)) for name, label in _FIELDS.items()],
        tag("button", msg("Play"), class_="primary", id="custom-play"),
        class_="custom",
        novalidate=True,
        **does("picker.custom", mode=mode),
    )
    return [tag("h3", DIFFICULTY_NAMES["custom"]), form]


@command
def choose(app: "App", slot: str) -> None:
    """Resume the slot's game. A finished one gives way to a new one, unless it is a daily."""
    wanted = Slot.parse(slot)
    saved = app.play.shelf.load(wanted)
    if saved and saved.game.over and wanted.mode in (CLASSIC, NO_GUESS):
        app.play.replace(app.play.fresh(wanted))
    else:
        app.play.open(wanted)


@command
def custom(app: "App", mode: str, **fields: str) -> None:
    app.notices.clear()
    size: Size = typed_size(fields)
    app.change_settings({"custom": size_key(size)})
    choose(app, Slot(mode, size).key)


@command
def logic(app: "App", value: str) -> None:
    app.change_settings({"logic": value})
    app.play.refusal = None
    app.notices.clear()
    if app.scene is app.play:
        dealing.prepare(app)
    if app.dialog:
        show(app, NO_GUESS)
