"""The one table of features, and how a command finds its method. A feature is imported on first use."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

Method = TypeVar("Method", bound=Callable[..., None])

# By name: the feature's class, then the links (such as "#board") and hooks of `Feature` that it answers.
# A mode is the feature of the same name. Where several answer a hook, they are asked in this order.
FEATURES = {
    "classic": "play.modes.Classic",
    "no-guess": "play.modes.NoGuess",
    "shared": "play.modes.Shared #board open_reading",
    "daily": "daily.mode.Daily documents offer share_option study",
    "calendar": "daily.calendar.Calendar",
    "challenge": "race.mode.Challenge #challenge documents open_text share_button share_option",
    "best": "race.best.RaceBest race_overlay",
    "sitting": "sitting.feature.Sitting column documents statistics use_idle_time",
    "review": "review.feature.Review open_reading",
    "puzzles": "puzzles.feature.Puzzles documents games_dropped study",
    "journey": "journey.mode.Journey documents offer",
    "analysis": "analysis.feature.Analysis #position #diagram documents open_reading",
    "screenshots": "analysis.screenshots.Screenshots",
    "page": "dialogs.page.Page",
    "menu": "dialogs.menu.Menu",
    "picker": "dialogs.picker.Picker",
    "settings": "dialogs.settings.Settings",
    "statistics": "dialogs.statistics.Statistics",
    "files": "dialogs.files.Files",
    "backups": "dialogs.backups.Backups",
    "share": "dialogs.share.Share",
    "embed": "dialogs.embed.Embed",
    "help": "dialogs.help.Help",
}
START = "play.startup.start"  # opens the first scene


def load(entry: str) -> Any:
    module, _, name = entry.split()[0].rpartition(".")
    return getattr(import_module(f"..{module}", __package__), name)


def command(method: Method) -> Method:
    """Let buttons, fields and forms call this method, by the name `OWNER.METHOD`.

    The owner is a feature's name, `game` for the scene of the game in play, or `scene` for the scene on top,
    which ignores a command that it lacks. The page gives arguments by name, as text. A field adds `value`.
    """
    vars(method)["is_command"] = True
    return method


def find_command(owner: object, name: str) -> Callable[..., None] | None:
    method = getattr(owner, name, None)
    return method if hasattr(method, "is_command") else None
