"""What sizes, grades and quantities are called, and the text of the page itself."""

from ...messages import Message, msg, nmsg
from ...rules.sizes import Size
from ..engine.names import DIFFICULTY_NAMES, MODE_NAMES, NEW_GAME

HELP_COSTS_BEST_TIME = msg("With help, this board sets no best time.")
WEEKDAYS = (msg("Mon"), msg("Tue"), msg("Wed"), msg("Thu"), msg("Fri"), msg("Sat"), msg("Sun"))
GRADE_NAMES = {
    "any": msg("Any"),
    "gentle": msg("Gentle"),
    "tricky": msg("Tricky"),
    "fiendish": msg("Fiendish"),
    "relentless": msg("Relentless"),
}


def labelled(name: Message, value: Message | str) -> Message:
    return msg("{name}: {value}.", name=name, value=value)


def as_sentence(words: Message) -> Message:
    """A heading with a full stop, so that speech pauses after it."""
    return msg("{words}.", words=words)


def dimensions(size: Size) -> Message:
    return nmsg(
        "{width} × {height}, {count} mine",
        "{width} × {height}, {count} mines",
        size.mines,
        width=size.width,
        height=size.height,
    )


def size_name(size: Size) -> Message:
    return dimensions(size) if size.difficulty == "custom" else DIFFICULTY_NAMES[size.difficulty]


def percent(fraction: float) -> Message:
    return msg("{number}%", number=round(100 * fraction))


# A picture's characters as the page's `data-state`. A digit stands for itself.
STATES = {".": "hidden", "F": "flag", "?": "question", "*": "mine", "X": "exploded", "W": "wrong-flag"}

STATE_NAMES = {
    ".": msg("hidden"),
    "F": msg("flagged"),
    "?": msg("question mark"),
    "0": msg("blank"),
    "*": msg("mine"),
    "X": msg("exploded mine"),
    "W": msg("wrong flag"),
}

# These must show before Python arrives, so the build writes them into the page in every language.
WORDS = {
    **DIFFICULTY_NAMES,
    **MODE_NAMES,
    **STATE_NAMES,
    "title": msg("Minesweeper"),
    "board": msg("Minefield"),
    "menu": msg("Menu"),
    "minesLeft": msg("Mines left"),
    "seconds": msg("Seconds"),
    "newGame": NEW_GAME,
    "pause": msg("Pause"),
    "resume": msg("Resume"),
    "takeBack": msg("Take back the last game"),
    "takeBackShort": msg("Take back"),
    "hint": msg("Hint"),
    "goal": msg("Open every square without a mine. A number counts the mines that touch it."),
    "dig": msg("Dig"),
    "flag": msg("Flag"),
    # It begins with the words on the button, which is how voice control finds it.
    "flagMode": labelled(msg("Dig / Flag switch"), msg("Flag mode")),
    "zoomIn": msg("Zoom in"),
    "zoomOut": msg("Zoom out"),
    "zoomFit": msg("Fit the board"),
    "close": msg("Close"),
    "diagram": msg("Open a square, and the coach will tell you if it was provable."),
    "legend": msg("A tick marks a safe square, and a star the best guess."),
    "pick": msg("Pick a hidden square to see why."),
    "fullGame": msg("Open the full game"),
    "downloading": msg("Downloading the game: {percent}%"),
    "starting": msg("Starting…"),
    "retry": msg("Try again"),
    "failed": msg("The game could not be downloaded. Check your connection."),
    "stalled": msg("The download has stopped. Check your connection."),
    "crashed": msg("The game could not start. Your saved games are safe."),
    "noWebAssembly": msg(
        "This game needs WebAssembly, which this browser lacks or has turned off (as Lockdown Mode does)."
    ),
}
