"""Every command that a button, field or form can send, and the arguments that each takes.

A `scene.` command goes to the scene on show. Any other names the module of features/ that answers it,
whose class has the same name with a capital.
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


def _command(_arguments: Callable[P, None], name: str) -> "CommandName[P]":
    return cast("CommandName[P]", name)


# Only the signatures of these matter.
# fmt: off
def _no_arguments() -> None: ...
def _value_arguments(*, value: str = "") -> None: ...
def _named_value_arguments(*, name: str, value: str = "") -> None: ...
def _way_arguments(*, way: str) -> None: ...
def _key_arguments(*, key: str) -> None: ...
def _slot_arguments(*, slot: str) -> None: ...
def _text_arguments(*, text: str) -> None: ...
def _brush_arguments(*, brush: str) -> None: ...
def _topic_arguments(*, topic: str = "") -> None: ...
def _suffix_arguments(*, suffix: str) -> None: ...
def _marked_arguments(*, marked: str = "", svg: str = "") -> None: ...
def _link_arguments(*, link: str = "") -> None: ...
def _fragment_arguments(*, fragment: str) -> None: ...
def _byte_count_arguments(*, size: str) -> None: ...
def _file_arguments(*, name: str = "", data: bytes = b"") -> None: ...
def _pixels_arguments(*, width: str, data: bytes = b"") -> None: ...
def _sides_arguments(*, width: str = "", height: str = "") -> None: ...
def _mines_arguments(*, mines: str = "") -> None: ...
def _mode_arguments(*, mode: str = "", value: str = "") -> None: ...
def _month_arguments(*, month: str = "", value: str = "") -> None: ...
def _filter_arguments(*, field: str = "", value: str = "") -> None: ...
def _size_arguments(*, width: str = "", height: str = "", mines: str = "") -> None: ...
def _mode_and_size_arguments(*, mode: str, width: str = "", height: str = "", mines: str = "") -> None: ...
# fmt: on


NEW_GAME = _command(_no_arguments, "scene.new_game")
SAME_BOARD = _command(_no_arguments, "scene.same_board")
TAKE_BACK = _command(_no_arguments, "scene.take_back")
PAUSE = _command(_no_arguments, "scene.pause")
RESUME = _command(_no_arguments, "scene.resume")
UNDO = _command(_no_arguments, "scene.undo")
REDO = _command(_no_arguments, "scene.redo")
CUT = _command(_named_value_arguments, "scene.cut")
HINT = _command(_no_arguments, "scene.hint")
SHOW_ANSWER = _command(_no_arguments, "scene.show_answer")
ODDS = _command(_no_arguments, "scene.odds")
DISMISS = _command(_no_arguments, "scene.dismiss")
END_GUIDE = _command(_no_arguments, "scene.end_guide")
DETAILS = _command(_no_arguments, "scene.details")
REVIEW = _command(_no_arguments, "scene.review")
NEXT = _command(_no_arguments, "scene.next")
STEP = _command(_way_arguments, "scene.step")
SEEK = _command(_value_arguments, "scene.seek")
WATCH = _command(_no_arguments, "scene.watch")
SPEED = _command(_no_arguments, "scene.speed")
EDIT = _command(_no_arguments, "scene.edit")
BRUSH = _command(_brush_arguments, "scene.brush")
ASK_SIZE = _command(_no_arguments, "scene.ask_size")
CHECK_RESIZE = _command(_size_arguments, "scene.check_resize")
RESIZE = _command(_size_arguments, "scene.resize")

BACK = _command(_no_arguments, "page.back")
CLOSE_DIALOGS = _command(_no_arguments, "page.close_dialogs")
CLOSE_NOTICE = _command(_no_arguments, "page.close_notice")
TOGGLE_FLAGGING = _command(_value_arguments, "page.toggle_flagging")
ZOOM = _command(_way_arguments, "page.zoom")
DECLINE_LESSON = _command(_no_arguments, "page.decline_lesson")

MENU = _command(_no_arguments, "menu.show")
INSTALL = _command(_no_arguments, "menu.install")

PICKER = _command(_mode_arguments, "picker.show")
CHOOSE = _command(_slot_arguments, "picker.choose")
CHOOSE_EARLIER = _command(_key_arguments, "picker.choose_earlier")
CHECK_CUSTOM = _command(_mode_and_size_arguments, "picker.check_custom")
CHOOSE_CUSTOM = _command(_mode_and_size_arguments, "picker.choose_custom")
CHOOSE_LOGIC = _command(_value_arguments, "picker.choose_logic")
CONFIRM_REMOVAL = _command(_key_arguments, "picker.confirm_removal")
REMOVE_GAME = _command(_key_arguments, "picker.remove")
CALENDAR = _command(_month_arguments, "calendar.show")

LEARN = _command(_no_arguments, "learn.show")
GUIDED_GAME = _command(_no_arguments, "learn.guide")
PLAY_AFTER_LESSON = _command(_no_arguments, "learn.play")
LESSON = _command(_key_arguments, "learn.start")
PUZZLES = _command(_topic_arguments, "puzzles.start")
PRACTISE = _command(_topic_arguments, "puzzles.practise")
RESUME_PUZZLES = _command(_no_arguments, "puzzles.resume")
HELP = _command(_no_arguments, "help.show")
TERMS = _command(_no_arguments, "help.terms")
KEYS = _command(_no_arguments, "help.keys")

STATISTICS = _command(_filter_arguments, "statistics.show")
WATCH_REPLAY = _command(_key_arguments, "statistics.watch")
CONFIRM_DELETION = _command(_no_arguments, "statistics.confirm")
DELETE_STATISTICS = _command(_no_arguments, "statistics.delete")

SHARE = _command(_value_arguments, "share.show")
SEND = _command(_no_arguments, "share.send")
SHARE_RESULT = _command(_no_arguments, "share.send_result")
SHARE_TEXT = _command(_no_arguments, "share.text")
SAVE_PICTURE = _command(_marked_arguments, "share.picture")
COPY = _command(_text_arguments, "share.copy")
EMBED = _command(_no_arguments, "embed.show")
CHANGE_EMBED = _command(_named_value_arguments, "embed.change")

FOLLOW_LINK = _command(_fragment_arguments, "boards.follow_link")
PLAY_ON = _command(_no_arguments, "boards.play_on")

ANALYSIS_BOARD = _command(_no_arguments, "positions.show")
ANALYSE = _command(_no_arguments, "positions.analyse")
ANALYSE_GAME = _command(_no_arguments, "positions.analyse_game")
OPEN_POSITION = _command(_no_arguments, "positions.ask")

SCREENSHOT = _command(_no_arguments, "screenshots.ask")
MEASURE_PICTURE = _command(_sides_arguments, "screenshots.measure")
READ_PICTURE = _command(_pixels_arguments, "screenshots.read")
PICK_SQUARE = _command(_value_arguments, "screenshots.pick")
CORRECT_SQUARE = _command(_brush_arguments, "screenshots.correct")
CORRECT_ALIKE = _command(_value_arguments, "screenshots.correct_alike")
MOVE_EDGE = _command(_named_value_arguments, "screenshots.move_edge")
ANSWER_WHOLE = _command(_value_arguments, "screenshots.answer_whole")
CUT_EDGE = _command(_named_value_arguments, "screenshots.cut")
CONFIRM_READING = _command(_mines_arguments, "screenshots.confirm")

FILES = _command(_no_arguments, "files.show")
PASTE = _command(_link_arguments, "files.paste")
RECEIVE_FILE = _command(_file_arguments, "files.receive")
REJECT_OVERSIZE = _command(_byte_count_arguments, "files.reject_oversize")
REJECT_UNREADABLE = _command(_no_arguments, "files.reject_unreadable")
EXPORTS = _command(_no_arguments, "files.exports")
EXPORT = _command(_suffix_arguments, "files.export")
SAVE_BACKUP = _command(_no_arguments, "backups.save")
COPY_PROGRESS = _command(_no_arguments, "backups.copy_progress")
ASK_FOR_PROGRESS = _command(_no_arguments, "backups.ask_for_progress")
RESTORE_BACKUP = _command(_file_arguments, "backups.restore")
SAVE_HISTORY = _command(_no_arguments, "backups.save_history")

SETTINGS = _command(_no_arguments, "settings.show")
CHANGE_SETTING = _command(_named_value_arguments, "settings.change")
