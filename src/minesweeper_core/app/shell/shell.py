"""All that a scene or a dialog may use. It knows no scene and no mode."""

from collections.abc import Callable

from ...messages import Message
from ...rules.grid import Grid
from ..input.controls import Controls
from ..input.orientation import Orientation
from ..model.address import read_address
from ..model.events import PlatformChanged
from ..model.host import Host, Storage, Visit
from ..model.session import IDENTITY_DIGITS
from ..model.settings import Settings
from ..saving.saves import Saves
from ..view import speech
from ..view.html import joined
from ..view.scene_view import Dialog, Marks
from .effects import Announce, Effect, PlaySound, Reveal, Tune
from .jobs import Jobs
from .preferences import Preferences
from .scene import SceneStack

# The marks that a player should act on come first.
_MARKS_BY_URGENCY = ("safe", "guess", "mine", "clue", "area")


class Shell:
    def __init__(self, host: Host, storage: Storage | None, visit: Visit) -> None:
        self.host = host
        self.visit = visit
        self.address = read_address(visit.query, visit.rejected_colours)
        self.platform = PlatformChanged()
        self._notices = list(self.address.problems)
        self._dialog: Dialog | None = None
        self._refresh_dialog: Callable[[], None] | None = None
        self._effects: list[Effect] = []
        self._speech: list[Message] = []
        self.controls = Controls(visit.touch)
        self.saves = Saves(storage, self.address.embed, self.notify, self.new_identity)
        self.preferences = Preferences(self.saves.store, host, self.address, visit.language)
        self.scenes = SceneStack(self._clear_the_way)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def render(self, message: Message) -> str:
        return message.render(self.preferences.catalogue)

    def orientation(self, grid: Grid) -> Orientation:
        return Orientation(grid, self.controls.turned)

    def new_identity(self) -> str:
        return f"{self.host.seed():016x}"[-IDENTITY_DIGITS:]

    def new_jobs(self) -> Jobs:
        return Jobs(self.host.now, lambda error: self.notify(error.message))

    def catch_up(self) -> None:
        """Follow what another tab or a restore has written."""
        self.saves.complete()
        language = self.preferences.language
        self.preferences.reload()
        for scene in self.scenes.all:
            scene.catch_up()
        if language != self.preferences.language:
            self.refresh_dialog()

    def emit(self, effect: Effect) -> None:
        self._effects.append(effect)

    def announce(self, *messages: Message) -> None:
        """To a screen reader."""
        self._speech += messages

    def sound(self, tune: Tune) -> None:
        if self.settings.sound:
            self.emit(PlaySound(tune))

    def point_out(self, grid: Grid, sentences: tuple[Message, ...], marks: Marks) -> None:
        """Speak of marked squares, bring them into view, and put the cursor on the one to act on."""
        orientation = self.orientation(grid)
        self.announce(*sentences, *speech.marked(orientation, marks))
        squares = sorted(
            marks, key=lambda at: (_MARKS_BY_URGENCY.index(marks[at]), orientation.reading_order(at))
        )
        if squares:
            self.controls.cursor = squares[0]
            self.emit(Reveal(tuple(squares)))

    def take_effects(self) -> list[Effect]:
        if self._speech:
            self.emit(Announce(self.render(joined(self._speech))))
        effects, self._effects, self._speech = self._effects, [], []
        return effects

    @property
    def notices(self) -> tuple[Message, ...]:
        return tuple(self._notices)

    def notify(self, message: Message) -> None:
        """Show a notice, which stays until the player closes it or moves on."""
        if message not in self._notices:
            self._notices.append(message)

    def clear_notices(self) -> None:
        self._notices.clear()

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog

    @property
    def can_go_back(self) -> bool:
        return self._dialog is not None or self.scenes.can_pop

    def open_dialog(self, dialog: Dialog, refresh: Callable[[], None] | None = None) -> None:
        """Show a dialog, or bring the open one up to date. `refresh` opens it again with today's facts."""
        if not (self._dialog and self._dialog.name == dialog.name):
            self.clear_notices()
        self.controls.cancel()
        self._dialog, self._refresh_dialog = dialog, refresh

    def refresh_dialog(self) -> None:
        if self._dialog and self._refresh_dialog:
            self._refresh_dialog()

    def close_dialog(self) -> None:
        if self._dialog:
            self.clear_notices()
        self._dialog = None

    def _clear_the_way(self) -> None:
        self.controls.cancel()
        self.close_dialog()
