"""How to play: the rules, controls, strategy and common questions, and the list of keys."""

from collections.abc import Iterable

from ...messages import Message, msg
from ..engine.slots import JOURNEY
from ..play.result_card import DEFINITIONS
from ..shell.diagrams import diagram
from ..shell.features import Feature
from ..shell.html import Content, actions, button, sends, tag
from ..shell.registry import command
from ..shell.views import Dialog

_RULES = (
    msg("Open every square that has no mine. Open a mine and you lose."),
    msg(
        "A number tells how many of the eight squares around it are mines. A blank has "
        "none, so its neighbours open too."
    ),
    msg("Flag the mines you find. Flags are only notes: you can win without them."),
    msg(
        "Your first move always opens an area. A Classic board may need a guess later; "
        "a no-guess board never does."
    ),
)
_CONTROLS = (
    (
        msg("Mouse"),
        msg(
            "Left click opens. Right click flags. To chord, click a number with the left, the middle or "
            "both buttons. Let go outside the board to cancel."
        ),
    ),
    (
        msg("Touch"),
        msg(
            "Tap to open, or to flag when the switch is on Flag. Hold a square to flag it. Tap a number "
            "to chord. Pinch to zoom and drag to move about."
        ),
    ),
    (
        msg("Keyboard"),
        msg("Tab to the board and move with the arrows. Space or Enter opens or chords, and F flags."),
    ),
)
_CONTROLS_BY_TOUCH = _CONTROLS[1], _CONTROLS[0], _CONTROLS[2]
# Title, diagram, explanation. A test proves each diagram's marks.
STRATEGY = (
    (
        msg("Lone hidden neighbours"),
        "000 011 01m",
        msg("If a number has just as many hidden neighbours as it counts, they are all mines."),
    ),
    (
        msg("Satisfied numbers"),
        "F1s 11s sss",
        msg("If a number already touches all its mines, its other hidden neighbours are safe."),
    ),
    (
        msg("Chording"),
        "sFs F2s sss",
        msg(
            "Press a number that has all its flags, and its other neighbours open at once. A"
            " wrong flag makes this fatal."
        ),
    ),
    (
        msg("Comparing neighbouring numbers"),
        "..s.. 11111 00000",
        msg(
            "The first 1 has its mine in two squares. The second 1 touches both of them, "
            "so its third square is safe."
        ),
    ),
    (
        "1-2-1",
        "smsms 11211 00000",
        msg("Along a wall, the mines of a 1-2-1 lie beside the 1s, and the square beside the 2 is safe."),
    ),
    (
        msg("Flag only what you know"),
        "",
        msg("A hopeful flag looks just like a proven one, and later reasoning will lean on it."),
    ),
    (
        msg("Counting mines at the end"),
        "",
        msg(
            "Near the end, look at the counter. If the numbers already need all the mines that "
            "are left, every other square is safe."
        ),
    ),
    (
        msg("Choosing a guess"),
        "",
        msg(
            "Guess only when nothing is certain. Choose a square with low odds whose number will tell you"
            " something. Corners open an area most often."
        ),
    ),
)
_QUESTIONS = (
    (
        msg("Why did I have to guess?"),
        msg(
            "Classic boards are random, and some cannot be cleared by logic. Ask for a hint "
            "to be sure, or play No guess."
        ),
    ),
    (
        msg("Why is the counter below zero?"),
        msg("It shows mines minus flags, so you have placed too many flags."),
    ),
    (
        msg("Why was my time not a best time?"),
        msg(
            "Once a board has shown you a hint, the odds, an undo or its mines, it sets no best time. "
            "Nor does a shared board."
        ),
    ),
    (
        msg("Where is my game saved?"),
        msg(
            "In this browser, after every move. Each mode and difficulty keeps its own "
            "game. Nothing is sent anywhere."
        ),
    ),
    (
        msg("What are 3BV and efficiency?"),
        msg(
            "3BV is the fewest clicks that clear a board without chording. Efficiency is the 3BV "
            "you solved, divided by your clicks."
        ),
    ),
)
_KEYS: tuple[tuple[Message | str, Message], ...] = (
    (msg("Arrows"), msg("Move the cursor")),
    (msg("Space, Enter"), msg("Open, or chord on a number")),
    ("F", msg("Place or remove a flag")),
    (msg("Home, End"), msg("Go to the row’s ends; with Shift, the board’s")),
    (msg("Page Up, Page Down"), msg("Go to the column’s ends")),
    ("J", msg("Jump to the next unsolved number; with Shift, the previous")),
    ("A", msg("Read the squares around the cursor")),
    ("S", msg("Read the game’s status")),
    ("H", msg("Hint")),
    ("O", msg("Show or hide the odds")),
    ("U", msg("Undo")),
    ("P", msg("Pause")),
    ("N, F2", msg("New game")),
    (msg("Space"), msg("New game, once this one has ended")),
    ("+, -, 0", msg("Zoom in, zoom out, fit the board")),
    ("Z, X, C", msg("Open, flag or chord under the pointer, if turned on in Settings")),
    ("Esc", msg("Close")),
    ("?", msg("Show this list")),
)


def _topics(topics: Iterable[tuple[Message, Message]]) -> Content:
    return [[tag("h4", title), tag("p", text)] for title, text in topics]


class Help(Feature):
    def dialog(self) -> Dialog:
        patterns = [
            tag(
                "div",
                tag("div", tag("h4", title), tag("p", text)),
                rows and diagram(rows, self._app.catalogue),
                class_="pattern",
            )
            for title, rows, text in STRATEGY
        ]
        content = [
            tag("h3", msg("Rules")),
            tag("ul", [tag("li", rule) for rule in _RULES]),
            actions(
                button(
                    msg("Learn by playing"), sends("picker.show", mode=JOURNEY), "learn", id="open-journey"
                )
            ),
            tag("h3", msg("Controls")),
            _topics(_CONTROLS_BY_TOUCH if self._app.controls.touch else _CONTROLS),
            actions(button(msg("All keys"), sends("help.keys"))),
            tag("h3", msg("Strategy")),
            patterns,
            tag("h3", msg("Common questions")),
            _topics(_QUESTIONS),
        ]
        return Dialog("help", msg("How to play"), content)

    @command
    def terms(self) -> None:
        entries = [[tag("dt", name), tag("dd", meaning)] for name, meaning in DEFINITIONS]
        self._app.open_dialog(
            lambda: Dialog("terms", msg("What these figures mean"), tag("dl", entries, class_="definitions"))
        )

    @command
    def keys(self) -> None:
        rows = [
            tag("tr", tag("th", tag("kbd", key), scope="row"), tag("td", meaning)) for key, meaning in _KEYS
        ]
        self._app.open_dialog(lambda: Dialog("keys", msg("All keys"), tag("table", rows, class_="keys")))
