"""Every command that a button, field or form can send. The strings appear nowhere else but in the page.

`scene.` commands go to the scene on show, which ignores those that it does not offer. Any other string names
a module of features/, imported on first use, and a method of its feature.
"""

from enum import StrEnum


class Do(StrEnum):
    NEW_GAME = "scene.new_game"
    SAME_BOARD = "scene.same_board"
    TAKE_BACK = "scene.take_back"
    PAUSE = "scene.pause"
    RESUME = "scene.resume"
    UNDO = "scene.undo"
    HINT = "scene.hint"
    ODDS = "scene.odds"
    DISMISS = "scene.dismiss"
    DETAILS = "scene.details"
    REVIEW = "scene.review"
    NEXT = "scene.next"
    STEP = "scene.step"
    SEEK = "scene.seek"
    WATCH = "scene.watch"
    SPEED = "scene.speed"
    EDIT = "scene.edit"
    BRUSH = "scene.brush"
    ASK_SIZE = "scene.ask_size"
    RESIZE = "scene.resize"

    BACK = "page.back"
    SYSTEM_BACK = "page.system_back"
    BACK_TO_GAME = "page.back_to_game"
    CLOSE_DIALOG = "page.close_dialog"
    CLOSE_NOTICE = "page.close_notice"
    TOGGLE_FLAGGING = "page.toggle_flagging"
    ZOOM = "page.zoom"
    FOLLOW_LINK = "boards.follow_link"
    CATCH_UP = "page.catch_up"
    DECLINE_LESSON = "page.decline_lesson"

    MENU = "menu.show"
    INSTALL = "menu.install"

    PICKER = "picker.show"
    CHOOSE = "picker.choose"
    CHOOSE_EARLIER = "picker.choose_earlier"
    TYPE_SIZE = "picker.type_size"
    CHOOSE_CUSTOM = "picker.choose_custom"
    CHOOSE_LOGIC = "picker.choose_logic"
    CONFIRM_REMOVAL = "picker.confirm_removal"
    REMOVE_GAME = "picker.remove"
    CALENDAR = "calendar.show"

    LEARN = "learn.show"
    LESSON = "learn.start"
    PUZZLES = "puzzles.start"
    RESUME_PUZZLES = "puzzles.resume"
    HELP = "help.show"
    KEYS = "help.keys"

    STATISTICS = "statistics.show"
    WATCH_REPLAY = "statistics.watch"
    CONFIRM_DELETION = "statistics.confirm"
    DELETE_STATISTICS = "statistics.delete"

    SHARE = "share.board"
    SHARE_RESULT = "share.result"
    SHARE_POSITION = "share.position"
    SHARE_TEXT = "share.text"
    SAVE_PICTURE = "share.picture"
    COPY = "share.copy"
    EMBED = "embed.show"
    CHANGE_EMBED = "embed.change"
    PLAY_ON = "boards.play_on"

    ANALYSIS_BOARD = "positions.show"
    ANALYSE = "positions.analyse"
    ANALYSE_GAME = "positions.analyse_game"
    OPEN_POSITION = "positions.ask"

    FILES = "files.show"
    PASTE = "files.paste"
    RECEIVE_FILE = "files.receive"
    REJECT_OVERSIZE = "files.reject_oversize"
    REJECT_UNREADABLE = "files.reject_unreadable"
    EXPORT = "files.export"
    SAVE_BACKUP = "backups.save"
    RESTORE_BACKUP = "backups.restore"
    SAVE_HISTORY = "backups.save_history"

    SETTINGS = "settings.show"
    CHANGE_SETTING = "settings.change"

    @property
    def is_for_scene(self) -> bool:
        return self.startswith("scene.")
