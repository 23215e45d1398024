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
def _takes_nothing() -> None: ...
def _takes_value(*, value: str = "") -> None: ...
def _takes_named_value(*, name: str, value: str = "") -> None: ...
def _takes_way(*, way: str) -> None: ...
def _takes_key(*, key: str) -> None: ...
def _takes_slot(*, slot: str) -> None: ...
def _takes_text(*, text: str) -> None: ...
def _takes_brush(*, brush: str) -> None: ...
def _takes_topic(*, topic: str = "") -> None: ...
def _takes_suffix(*, suffix: str) -> None: ...
def _takes_marked(*, marked: str = "", svg: str = "") -> None: ...
def _takes_link(*, link: str = "") -> None: ...
def _takes_fragment(*, fragment: str) -> None: ...
def _takes_byte_count(*, size: str) -> None: ...
def _takes_file(*, name: str = "", data: bytes = b"") -> None: ...
def _takes_pixels(*, width: str, data: bytes = b"") -> None: ...
def _takes_sides(*, width: str = "", height: str = "") -> None: ...
def _takes_mines(*, mines: str = "") -> None: ...
def _takes_mode(*, mode: str = "", value: str = "") -> None: ...
def _takes_month(*, month: str = "", value: str = "") -> None: ...
def _takes_filter(*, field: str = "", value: str = "") -> None: ...
def _takes_size(*, width: str = "", height: str = "", mines: str = "") -> None: ...
def _takes_mode_and_size(*, mode: str, width: str = "", height: str = "", mines: str = "") -> None: ...
# fmt: on


NEW_GAME = _command(_takes_nothing, "scene.new_game")
SAME_BOARD = _command(_takes_nothing, "scene.same_board")
TAKE_BACK = _command(_takes_nothing, "scene.take_back")
PAUSE = _command(_takes_nothing, "scene.pause")
RESUME = _command(_takes_nothing, "scene.resume")
UNDO = _command(_takes_nothing, "scene.undo")
REDO = _command(_takes_nothing, "scene.redo")
CUT = _command(_takes_named_value, "scene.cut")
HINT = _command(_takes_nothing, "scene.hint")
SHOW_ANSWER = _command(_takes_nothing, "scene.show_answer")
ODDS = _command(_takes_nothing, "scene.odds")
DISMISS = _command(_takes_nothing, "scene.dismiss")
END_GUIDE = _command(_takes_nothing, "scene.end_guide")
DETAILS = _command(_takes_nothing, "scene.details")
REVIEW = _command(_takes_nothing, "scene.review")
NEXT = _command(_takes_nothing, "scene.next")
STEP = _command(_takes_way, "scene.step")
SEEK = _command(_takes_value, "scene.seek")
WATCH = _command(_takes_nothing, "scene.watch")
SPEED = _command(_takes_nothing, "scene.speed")
EDIT = _command(_takes_nothing, "scene.edit")
BRUSH = _command(_takes_brush, "scene.brush")
ASK_SIZE = _command(_takes_nothing, "scene.ask_size")
CHECK_RESIZE = _command(_takes_size, "scene.check_resize")
RESIZE = _command(_takes_size, "scene.resize")

BACK = _command(_takes_nothing, "page.back")
CLOSE_DIALOGS = _command(_takes_nothing, "page.close_dialogs")
CLOSE_NOTICE = _command(_takes_nothing, "page.close_notice")
TOGGLE_FLAGGING = _command(_takes_value, "page.toggle_flagging")
ZOOM = _command(_takes_way, "page.zoom")
DECLINE_LESSON = _command(_takes_nothing, "page.decline_lesson")

MENU = _command(_takes_nothing, "menu.show")
INSTALL = _command(_takes_nothing, "menu.install")

PICKER = _command(_takes_mode, "picker.show")
CHOOSE = _command(_takes_slot, "picker.choose")
CHOOSE_EARLIER = _command(_takes_key, "picker.choose_earlier")
CHECK_CUSTOM = _command(_takes_mode_and_size, "picker.check_custom")
CHOOSE_CUSTOM = _command(_takes_mode_and_size, "picker.choose_custom")
CHOOSE_LOGIC = _command(_takes_value, "picker.choose_logic")
CONFIRM_REMOVAL = _command(_takes_key, "picker.confirm_removal")
REMOVE_GAME = _command(_takes_key, "picker.remove")
CALENDAR = _command(_takes_month, "calendar.show")

LEARN = _command(_takes_nothing, "learn.show")
GUIDED_GAME = _command(_takes_nothing, "learn.guide")
PLAY_AFTER_LESSON = _command(_takes_nothing, "learn.play")
LESSON = _command(_takes_key, "learn.start")
PUZZLES = _command(_takes_topic, "puzzles.start")
PRACTISE = _command(_takes_topic, "puzzles.practise")
RESUME_PUZZLES = _command(_takes_nothing, "puzzles.resume")
HELP = _command(_takes_nothing, "help.show")
TERMS = _command(_takes_nothing, "help.terms")
KEYS = _command(_takes_nothing, "help.keys")

STATISTICS = _command(_takes_filter, "statistics.show")
WATCH_REPLAY = _command(_takes_key, "statistics.watch")
CONFIRM_DELETION = _command(_takes_nothing, "statistics.confirm")
DELETE_STATISTICS = _command(_takes_nothing, "statistics.delete")

SHARE = _command(_takes_value, "share.show")
SEND = _command(_takes_nothing, "share.send")
SHARE_RESULT = _command(_takes_nothing, "share.send_result")
SHARE_TEXT = _command(_takes_nothing, "share.text")
SAVE_PICTURE = _command(_takes_marked, "share.picture")
COPY = _command(_takes_text, "share.copy")
EMBED = _command(_takes_nothing, "embed.show")
CHANGE_EMBED = _command(_takes_named_value, "embed.change")

FOLLOW_LINK = _command(_takes_fragment, "boards.follow_link")
PLAY_ON = _command(_takes_nothing, "boards.play_on")

ANALYSIS_BOARD = _command(_takes_nothing, "positions.show")
ANALYSE = _command(_takes_nothing, "positions.analyse")
ANALYSE_GAME = _command(_takes_nothing, "positions.analyse_game")
OPEN_POSITION = _command(_takes_nothing, "positions.ask")

SCREENSHOT = _command(_takes_nothing, "screenshots.ask")
MEASURE_PICTURE = _command(_takes_sides, "screenshots.measure")
READ_PICTURE = _command(_takes_pixels, "screenshots.read")
PICK_SQUARE = _command(_takes_value, "screenshots.pick")
CORRECT_SQUARE = _command(_takes_brush, "screenshots.correct")
CORRECT_ALIKE = _command(_takes_value, "screenshots.correct_alike")
MOVE_EDGE = _command(_takes_named_value, "screenshots.move_edge")
CUT_EDGE = _command(_takes_named_value, "screenshots.cut")
CONFIRM_READING = _command(_takes_mines, "screenshots.confirm")

FILES = _command(_takes_nothing, "files.show")
PASTE = _command(_takes_link, "files.paste")
RECEIVE_FILE = _command(_takes_file, "files.receive")
REJECT_OVERSIZE = _command(_takes_byte_count, "files.reject_oversize")
REJECT_UNREADABLE = _command(_takes_nothing, "files.reject_unreadable")
EXPORTS = _command(_takes_nothing, "files.exports")
EXPORT = _command(_takes_suffix, "files.export")
SAVE_BACKUP = _command(_takes_nothing, "backups.save")
COPY_PROGRESS = _command(_takes_nothing, "backups.copy_progress")
ASK_FOR_PROGRESS = _command(_takes_nothing, "backups.ask_for_progress")
RESTORE_BACKUP = _command(_takes_file, "backups.restore")
SAVE_HISTORY = _command(_takes_nothing, "backups.save_history")

SETTINGS = _command(_takes_nothing, "settings.show")
CHANGE_SETTING = _command(_takes_named_value, "settings.change")
