"""Every command that a button, field or form can send, and the arguments that each takes.

A `scene.` command goes to the scene on show. Any other names the module of features/ that answers it.
An argument with a default is optional, or is filled in by the page, as a field's `value` is.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, ParamSpec, TypeAlias, cast

P = ParamSpec("P")

if TYPE_CHECKING:

    class CommandName(str, Generic[P]):
        """A plain string when the code runs. To mypy it also carries the command's arguments."""


Handlers: TypeAlias = list[tuple[str, Callable[..., object]]]


def on(command: "CommandName[P]", handler: Callable[P, object]) -> tuple[str, Callable[..., object]]:
    """Pair a command with the function that answers it."""
    return command, handler


def _taking(_arguments: Callable[P, None], name: str) -> "CommandName[P]":
    return cast("CommandName[P]", name)


# fmt: off
def _nothing() -> None: ...
def _value(*, value: str = "") -> None: ...
def _named_value(*, name: str, value: str = "") -> None: ...
def _way(*, way: str) -> None: ...
def _key(*, key: str) -> None: ...
def _slot(*, slot: str) -> None: ...
def _text(*, text: str) -> None: ...
def _brush(*, brush: str) -> None: ...
def _topic(*, topic: str = "") -> None: ...
def _suffix(*, suffix: str) -> None: ...
def _marked(*, marked: str = "", svg: str = "") -> None: ...
def _link(*, link: str = "") -> None: ...
def _fragment(*, fragment: str) -> None: ...
def _byte_count(*, size: str) -> None: ...
def _file(*, name: str = "", data: bytes = b"") -> None: ...
def _mode(*, mode: str = "", value: str = "") -> None: ...
def _month(*, month: str = "", value: str = "") -> None: ...
def _filter(*, field: str = "", value: str = "") -> None: ...
def _size(*, width: str = "", height: str = "", mines: str = "") -> None: ...
def _mode_and_size(*, mode: str, width: str = "", height: str = "", mines: str = "") -> None: ...
# fmt: on


NEW_GAME = _taking(_nothing, "scene.new_game")
SAME_BOARD = _taking(_nothing, "scene.same_board")
TAKE_BACK = _taking(_nothing, "scene.take_back")
PAUSE = _taking(_nothing, "scene.pause")
RESUME = _taking(_nothing, "scene.resume")
UNDO = _taking(_nothing, "scene.undo")
HINT = _taking(_nothing, "scene.hint")
SHOW_ANSWER = _taking(_nothing, "scene.show_answer")
ODDS = _taking(_nothing, "scene.odds")
DISMISS = _taking(_nothing, "scene.dismiss")
END_GUIDE = _taking(_nothing, "scene.end_guide")
DETAILS = _taking(_nothing, "scene.details")
REVIEW = _taking(_nothing, "scene.review")
NEXT = _taking(_nothing, "scene.next")
STEP = _taking(_way, "scene.step")
SEEK = _taking(_value, "scene.seek")
WATCH = _taking(_nothing, "scene.watch")
SPEED = _taking(_nothing, "scene.speed")
EDIT = _taking(_nothing, "scene.edit")
BRUSH = _taking(_brush, "scene.brush")
ASK_SIZE = _taking(_nothing, "scene.ask_size")
CHECK_RESIZE = _taking(_size, "scene.check_resize")
RESIZE = _taking(_size, "scene.resize")

BACK = _taking(_nothing, "page.back")
BACK_TO_GAME = _taking(_nothing, "page.back_to_game")
CLOSE_DIALOGS = _taking(_nothing, "page.close_dialogs")
CLOSE_NOTICE = _taking(_nothing, "page.close_notice")
TOGGLE_FLAGGING = _taking(_value, "page.toggle_flagging")
ZOOM = _taking(_way, "page.zoom")
DECLINE_LESSON = _taking(_nothing, "page.decline_lesson")

MENU = _taking(_nothing, "menu.show")
INSTALL = _taking(_nothing, "menu.install")

PICKER = _taking(_mode, "picker.show")
CHOOSE = _taking(_slot, "picker.choose")
CHOOSE_EARLIER = _taking(_key, "picker.choose_earlier")
CHECK_CUSTOM = _taking(_mode_and_size, "picker.check_custom")
CHOOSE_CUSTOM = _taking(_mode_and_size, "picker.choose_custom")
CHOOSE_LOGIC = _taking(_value, "picker.choose_logic")
CONFIRM_REMOVAL = _taking(_key, "picker.confirm_removal")
REMOVE_GAME = _taking(_key, "picker.remove")
CALENDAR = _taking(_month, "calendar.show")

LEARN = _taking(_nothing, "learn.show")
GUIDED_GAME = _taking(_nothing, "learn.guide")
PLAY_AFTER_LESSON = _taking(_nothing, "learn.play")
LESSON = _taking(_key, "learn.start")
PUZZLES = _taking(_topic, "puzzles.start")
PRACTISE = _taking(_topic, "puzzles.practise")
RESUME_PUZZLES = _taking(_nothing, "puzzles.resume")
HELP = _taking(_nothing, "help.show")
TERMS = _taking(_nothing, "help.terms")
KEYS = _taking(_nothing, "help.keys")

STATISTICS = _taking(_filter, "statistics.show")
WATCH_REPLAY = _taking(_key, "statistics.watch")
CONFIRM_DELETION = _taking(_nothing, "statistics.confirm")
DELETE_STATISTICS = _taking(_nothing, "statistics.delete")

SHARE = _taking(_value, "share.show")
SEND = _taking(_nothing, "share.send")
SHARE_RESULT = _taking(_nothing, "share.send_result")
SHARE_TEXT = _taking(_nothing, "share.text")
SAVE_PICTURE = _taking(_marked, "share.picture")
COPY = _taking(_text, "share.copy")
EMBED = _taking(_nothing, "embed.show")
CHANGE_EMBED = _taking(_named_value, "embed.change")

FOLLOW_LINK = _taking(_fragment, "boards.follow_link")
PLAY_ON = _taking(_nothing, "boards.play_on")

ANALYSIS_BOARD = _taking(_nothing, "positions.show")
ANALYSE = _taking(_nothing, "positions.analyse")
ANALYSE_GAME = _taking(_nothing, "positions.analyse_game")
OPEN_POSITION = _taking(_nothing, "positions.ask")

FILES = _taking(_nothing, "files.show")
PASTE = _taking(_link, "files.paste")
RECEIVE_FILE = _taking(_file, "files.receive")
REJECT_OVERSIZE = _taking(_byte_count, "files.reject_oversize")
REJECT_UNREADABLE = _taking(_nothing, "files.reject_unreadable")
EXPORTS = _taking(_nothing, "files.exports")
EXPORT = _taking(_suffix, "files.export")
SAVE_BACKUP = _taking(_nothing, "backups.save")
COPY_PROGRESS = _taking(_nothing, "backups.copy_progress")
ASK_FOR_PROGRESS = _taking(_nothing, "backups.ask_for_progress")
RESTORE_BACKUP = _taking(_file, "backups.restore")
SAVE_HISTORY = _taking(_nothing, "backups.save_history")

SETTINGS = _taking(_nothing, "settings.show")
CHANGE_SETTING = _taking(_named_value, "settings.change")
