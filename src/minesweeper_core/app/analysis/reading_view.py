"""The dialog that takes a screenshot, and shows its reading on it. web/page/files.js draws the picture."""

from ...messages import Message, msg, nmsg
from ...rules.game import FLAG, HIDDEN
from ...rules.grid import squares
from ...rules.position import DIGITS
from ...screenshot.reader import BoardReading
from ..shell import forms
from ..shell.html import Content, Element, actions, button, icon_button, joined, sends, tag
from ..shell.positions import SIDE_NAMES, brush_button, cut_switches
from ..shell.words import STATE_NAMES, labelled

READING = msg("Reading the picture…")
_SQUARE_PX, _LONGEST_PX = 64, 2400
_MARGIN = 1.2  # squares of the picture that show round the board


def chooser() -> Content:
    return [
        tag(
            "p",
            msg("Choose a screenshot of any Minesweeper, or paste or drop one. It never leaves this device."),
        ),
        actions(forms.picture_picker(msg("Choose a picture"))),
    ]


def progress(fraction: float | None) -> Content:
    return [tag("p", READING), tag("progress", value=fraction or 0, aria_label=READING)]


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


def check_reading(
    reading: BoardReading, picked: int | None, corrects_alike: bool, is_whole: bool | None
) -> Content:
    counter = forms.number(
        "screenshot", "mines", msg("Mines left"), None, -reading.position.flags.bit_count(), None
    )
    confirm = tag("button", msg("Solve"), class_="primary", id="screenshot-confirm")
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
        tag("p", summary(reading), id="screenshot-summary"),
        tag(
            "div",
            _picture(reading, picked),
            id="screenshot-view",
            tabindex=0,
            role="group",
            aria_label=msg("Your picture"),
        ),
        tag(
            "details",
            tag("summary", msg("Move an edge")),
            tag("div", edges, class_="sides"),
        ),
        tag(
            "div",
            _whole_board_question(reading, is_whole)
            if picked is None
            else _correction_brushes(reading, picked, corrects_alike),
            tag(
                "form",
                takes_counter(reading) and counter,
                bool(reading.doubtful)
                and button(msg("Next doubt"), sends("screenshots.pick"), id="next-doubt"),
                confirm,
                class_="custom",
                novalidate=True,
                **sends("screenshots.confirm"),
            ),
            id="screenshot-foot",
        ),
    ]


def _correction_brushes(reading: BoardReading, picked: int, corrects_alike: bool) -> Content:
    (column, row), shown = reading.position.grid.position(picked), reading.position.picture[picked]
    place, others = (
        msg("row {row}, column {column}", row=row + 1, column=column + 1),
        len(reading.like(picked)) - 1,
    )
    brushes = [
        brush_button(each, sends("screenshots.correct", brush=each), each == shown)
        for each in (*DIGITS, HIDDEN, FLAG)
    ]
    alike = nmsg("And {count} square like it", "And {count} squares like it", others)
    return [
        tag(
            "div",
            brushes,
            class_="brushes",
            role="group",
            aria_label=labelled(place, STATE_NAMES.get(shown, shown)),
        ),
        others > 0
        and forms.switch("correct-alike", alike, corrects_alike, sends("screenshots.correct_alike")),
    ]


def _picture(reading: BoardReading, picked: int | None) -> Element:
    """The drawing's unit is one square."""
    position, (across, down) = reading.position, reading.sheet.lattice
    width, height, grid = position.width, position.height, position.grid
    span = width + 2 * _MARGIN, height + 2 * _MARGIN
    crop = (
        across.edge(reading.box.left - _MARGIN),
        down.edge(reading.box.top - _MARGIN),
        span[0] * across.pitch,
        span[1] * down.pitch,
    )

    def boxes(mask: int, name: str) -> Element:
        return tag(
            "path",
            d="".join(f"M{x + 0.08} {y + 0.08}h.84v.84h-.84z" for x, y in grid.positions(mask)),
            class_=name,
        )

    digits = [
        (grid.position(at), position.picture[at])
        for at in squares(position.opened | position.flags)
        if position.picture[at] != "0"
    ]
    lines = {
        "t": f"M0 0h{width}",
        "r": f"M{width} 0v{height}",
        "b": f"M0 {height}h{width}",
        "l": f"M0 0v{height}",
    }
    grips = {
        "t": (width / 2, -0.6),
        "r": (width + 0.6, height / 2),
        "b": (width / 2, height + 0.6),
        "l": (-0.6, height / 2),
    }
    drawing = tag(
        "svg",
        boxes(grid.everything ^ position.opened, "covered"),
        tag(
            "path", d="".join(f"M{x + 0.56} {y + 0.5}h.44v.5h-.44z" for (x, y), _ in digits), class_="labels"
        ),
        [
            tag("use", href="#icon-flag", x=x + 0.56, y=y + 0.52, width=0.44, height=0.46)
            if digit == FLAG
            else tag("text", digit, x=x + 0.78, y=y + 0.92)
            for (x, y), digit in digits
        ],
        boxes(reading.doubtful, "doubtful"),
        picked is not None and boxes(1 << picked, "picked"),
        [
            tag(
                "g",
                tag("path", d=lines[side], data_cut=side in position.cut),
                tag("circle", cx=x, cy=y, r=0.45),
                data_side=side,
            )
            for side, (x, y) in grips.items()
        ],
        viewBox=f"{-_MARGIN} {-_MARGIN} {span[0]} {span[1]}",
        data_size=f"{width} {height}",
        aria_hidden="true",
    )
    scale = min(_SQUARE_PX, _LONGEST_PX / max(span))
    canvas = tag(
        "canvas",
        id="screenshot-picture",
        width=round(span[0] * scale),
        height=round(span[1] * scale),
        data_crop=" ".join(map(str, crop)),
    )
    return tag("div", canvas, drawing)
