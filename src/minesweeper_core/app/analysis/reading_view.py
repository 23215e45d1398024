"""The dialog that takes a screenshot, and has the player check its reading."""

from typing import NamedTuple

from ...messages import Message, msg, nmsg
from ...rules.game import FLAG, HIDDEN
from ...rules.position import DIGITS
from ...screenshot.picture import Area, Picture
from ...screenshot.reading import BoardReading
from ..shell import forms
from ..shell.html import Content, Element, actions, button, icon_button, joined, sends, tag
from ..shell.positions import SIDE_NAMES, brush_button, cut_switches
from ..shell.words import STATE_NAMES, labelled
from . import picture_view

READING, CROP = msg("Reading the picture…"), msg("Crop")
ZOOMS = (1, 2, 4)


class Check(NamedTuple):
    """A reading, and how far the player has got with checking it."""

    reading: BoardReading
    picked: int | None = None
    corrects_alike: bool = True
    is_whole: bool | None = None  # the answer to "Is this the whole board?"
    zoom: int = 0  # which of ZOOMS
    mines_left: int | None = None  # as the player last gave them


def chooser() -> Content:
    return [
        tag(
            "p",
            msg("Choose a screenshot of any Minesweeper, or paste or drop one. It never leaves this device."),
        ),
        actions(forms.picture_picker(msg("Choose a picture"))),
    ]


def cropper(picture: Picture, cropped: Area | None, progress: float | None) -> Content:
    """After a box in which no board was found, the view closes in on that box for another try."""
    shown = cropped.widened(max(*cropped.size, 200) // 2).within(picture.area) if cropped else picture.area
    needs = msg("It must be upright, and show at least four numbers.")
    ask = msg("Drag a box round the board.")
    parts = [
        tag("p", joined([ask, needs]) if cropped else ask, id="screenshot-summary"),
        _view(picture_view.to_crop(picture, shown), 1),
        tag(
            "div",
            progress is not None and searching(progress),
            _part_buttons(cropped or picture.area),
            actions(
                shown != picture.area and button(msg("Show all"), sends("screenshots.crop"), id="uncrop"),
                forms.picture_picker(msg("Choose a picture")),
            ),
            id="screenshot-foot",
        ),
    ]
    return tag("div", parts, id="screenshot")


def _part_buttons(area: Area) -> Element:
    """For those who cannot drag. The parts overlap, so that a small board is whole in one of them."""
    across, down = (length // 3 for length in area.size)
    parts = {
        "t": area._replace(bottom=area.bottom - down),
        "b": area._replace(top=area.top + down),
        "l": area._replace(right=area.right - across),
        "r": area._replace(left=area.left + across),
    }
    buttons = [
        button(name, sends("screenshots.crop", box=" ".join(map(str, parts[side]))), id=f"part-{side}")
        for side, name in SIDE_NAMES.items()
    ]
    return tag("details", tag("summary", msg("Look in one part")), tag("div", buttons, class_="parts"))


def _view(drawing: Element, zoom: int) -> Element:
    return tag(
        "div",
        drawing,
        id="screenshot-view",
        tabindex=0,
        role="group",
        aria_label=msg("Your picture"),
        data_zoom=zoom,
    )


def searching(progress: float) -> Content:
    return [tag("p", READING), tag("progress", value=progress, aria_label=READING)]


def summary(reading: BoardReading) -> Message:
    position, doubts = reading.position, reading.doubtful.bit_count()
    size = msg("Found {width} × {height} squares.", width=position.width, height=position.height)
    check = nmsg("Check the {count} ringed square.", "Check the {count} ringed squares.", doubts)
    return joined([size, check if doubts else msg("Press any that is misread, or drag an edge.")])


def takes_counter(reading: BoardReading) -> bool:
    """Mines left give a total only with every flag known, and a doubted square may be one."""
    return not (reading.position.cut or reading.doubtful)


def _whole_board_question(reading: BoardReading, is_whole: bool | None) -> Content:
    question, chosen = msg("Is this the whole board?"), {None: "", True: "yes", False: "no"}[is_whole]
    answers = {"yes": msg("Yes"), "no": msg("No")}
    flags = reading.position.flags.bit_count()
    about_counter = nmsg(
        "For the odds, type the mines left that your game shows. The {count} flag in the picture is added.",
        "For the odds, type the mines left that your game shows. The {count} flags in the picture are added.",
        flags,
    )
    return [
        tag(
            "div",
            tag("strong", question, class_="grow"),
            forms.segments("whole", question, answers, chosen, sends("screenshots.answer_whole")),
            class_="beside",
            id="whole-board",
        ),
        is_whole is False
        and [
            tag("p", msg("Turn off each side where the board ends."), class_="note"),
            cut_switches(reading.position.cut, "screenshots.cut"),
        ],
        takes_counter(reading) and tag("p", about_counter, class_="note"),
    ]


def check_reading(check: Check, can_undo: bool) -> Content:
    reading, picked = check.reading, check.picked
    tools = [
        button(CROP, sends("screenshots.ask_crop"), "fit", id="screenshot-crop", aria_haspopup="dialog"),
        can_undo and button(msg("Undo"), sends("screenshots.undo"), "undo", id="screenshot-undo"),
        tag("span", class_="grow"),
        [
            icon_button(
                name,
                label,
                sends("screenshots.zoom", step=str(step)),
                id=f"screenshot-{name}",
                disabled=not 0 <= check.zoom + step < len(ZOOMS),
            )
            for name, label, step in (("zoom-out", msg("Zoom out"), -1), ("zoom-in", msg("Zoom in"), 1))
        ],
    ]
    parts = [
        tag("p", summary(reading), id="screenshot-summary"),
        _view(picture_view.with_reading(reading, picked), ZOOMS[check.zoom]),
        tag("div", tools, class_="beside", id="screenshot-tools"),
        tag(
            "div", _questions(check) if picked is None else _square_card(check, picked), id="screenshot-foot"
        ),
    ]
    return tag("div", parts, id="screenshot", data_picked=picked is not None)


def _questions(check: Check) -> Content:
    reading = check.reading
    counter = forms.number(
        "screenshot", "mines", msg("Mines left"), check.mines_left, -reading.position.flags.bit_count(), None
    )
    edges = [
        tag(
            "div",
            tag("span", name, class_="grow"),
            icon_button(
                "zoom-out",
                labelled(name, msg("One line less")),
                sends("screenshots.move_edge", name=side, value="-1"),
                id=f"less-{side}",
            ),
            icon_button(
                "zoom-in",
                labelled(name, msg("One line more")),
                sends("screenshots.move_edge", name=side, value="1"),
                id=f"more-{side}",
            ),
            class_="beside",
        )
        for side, name in SIDE_NAMES.items()
    ]
    return [
        tag("details", tag("summary", msg("Move an edge")), tag("div", edges, class_="sides")),
        _whole_board_question(reading, check.is_whole),
        tag(
            "form",
            takes_counter(reading) and counter,
            _next_doubt_button(reading.doubtful),
            tag("button", msg("Solve"), class_="primary", id="screenshot-confirm"),
            class_="custom",
            novalidate=True,
            **sends("screenshots.confirm"),
        ),
    ]


def _next_doubt_button(doubts: int) -> Content:
    return bool(doubts) and button(msg("Next doubt"), sends("screenshots.next_doubt"), id="next-doubt")


def square_label(reading: BoardReading, square: int) -> Message:
    (column, row), shown = reading.position.grid.position(square), reading.position.picture[square]
    place = msg("row {row}, column {column}", row=row + 1, column=column + 1)
    return labelled(place, STATE_NAMES.get(shown, shown))


def _square_card(check: Check, picked: int) -> Content:
    reading = check.reading
    shown, others = reading.position.picture[picked], len(reading.like(picked)) - 1
    brushes = [
        brush_button(each, sends("screenshots.correct", square=str(picked), brush=each), each == shown)
        for each in (*DIGITS, HIDDEN, FLAG)
    ]
    alike = nmsg("And {count} square like it", "And {count} squares like it", others)
    # The switch is above the brushes, so that they stay put from one doubt to the next.
    return [
        others > 0
        and forms.switch("correct-alike", alike, check.corrects_alike, sends("screenshots.correct_alike")),
        tag(
            "div",
            picture_view.enlarged(reading, picked),
            tag("div", brushes, class_="brushes"),
            id="screenshot-choices",
            role="group",
            tabindex=-1,
            aria_label=square_label(reading, picked),
        ),
        actions(
            _next_doubt_button(reading.doubtful & ~(1 << picked)),
            button(msg("Done"), sends("screenshots.pick"), id="screenshot-done"),
        ),
    ]
