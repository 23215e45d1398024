"""The text of the page's frame and of the loader.

It must show before Python arrives, so the site's build writes it into the page in every language.
"""

from ...messages import msg
from ..core.names import DIFFICULTY_NAMES, MODE_NAMES, NEW_GAME
from .names import labelled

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
    "hint": msg("Hint"),
    "dig": msg("Dig"),
    "flag": msg("Flag"),
    # It begins with the words on the button, which is how voice control finds it.
    "flagMode": labelled(msg("Dig / Flag switch"), msg("Flag mode")),
    "zoomIn": msg("Zoom in"),
    "zoomOut": msg("Zoom out"),
    "zoomFit": msg("Fit the board"),
    "close": msg("Close"),
    "diagram": msg("Open a square, and the coach will tell you if it was provable."),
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
