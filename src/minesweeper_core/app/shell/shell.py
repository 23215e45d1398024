"""All that a scene or a dialog may use. It knows no scene and no mode."""

from collections.abc import Callable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TYPE_CHECKING, TypeVar

from ...grid import Grid
from ...messages import ENGLISH, Message, msg
from ...rules.game import Game
from ...rules.position import Position
from ..core.derived import derived
from ..core.input.controls import Controls
from ..core.input.orientation import Orientation
from ..core.jobs import Jobs
from ..core.model.address import read_address
from ..core.model.effects import Announce, Effect, FocusOn, PlaySound, ScrollIntoView, ShareText, Tune
from ..core.model.events import PlatformChanged
from ..core.model.host import Host, Storage, Visit
from ..core.model.session import new_identity
from ..core.model.settings import Settings
from ..core.saving.store import STORAGE_FULL
from ..saving.saves import Saves
from ..view.html import joined
from ..view.scene_view import Dialog
from .stack import SceneStack

if TYPE_CHECKING:
    from ...coach.remarks import Remark

T = TypeVar("T")

# The marks that a player should act on come first.
_MARKS_BY_URGENCY = ("safe", "guess", "mine", "clue", "area")


class Shell:
    def __init__(self, host: Host, storage: Storage | None, visit: Visit) -> None:
        self.host = host
        self.visit = visit
        self.address = read_address(visit.query, visit.rejected_colours)
        self.platform = PlatformChanged()
        self._notices = list(self.address.problems)
        self.error: Message | None = None  # why the last command failed; the next command clears it
        self._dialog_changes = 0
        self._effects: list[Effect] = []
        self._speech: list[Message] = []
        self.controls = Controls(host, self.emit, visit.touch)
        self.saves = Saves(storage, self.address, self.notify, self.new_identity)
        self.preferences = self.saves.preferences
        self.scenes = SceneStack(self._on_dialog_change)
        self.language = "en"
        self.catalogue: NullTranslations = ENGLISH
        self.follow_language()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def is_fixed(self) -> bool:
        """Whether this is an embed of one board or position, which nothing may replace."""
        return bool(self.address.embed and self.visit.fragment)

    def render(self, message: Message) -> str:
        return message.render(self.catalogue)

    def orientation(self, grid: Grid) -> Orientation:
        return Orientation(grid, self.controls.turned)

    def new_identity(self) -> str:
        return new_identity(self.host)

    def follow_language(self) -> None:
        """A catalogue that is still on its way is asked for again after the next event."""
        wanted = self.visit.language if self.settings.language == "auto" else self.settings.language
        if wanted == "en":
            self.language, self.catalogue = wanted, ENGLISH
        elif wanted != self.language and (data := self.host.catalogue(wanted)):
            self.language, self.catalogue = wanted, GNUTranslations(BytesIO(data))

    def derived(self, compute: Callable[[], T], also: Callable[[], object] = tuple) -> Callable[[], T]:
        """A value that follows the store, the date, and whatever `also` gives."""
        return derived(compute, lambda: (self.saves.revision, self.host.today(), also()))

    def new_jobs(self) -> Jobs:
        return Jobs(self.host.monotonic_ms, lambda error: self.notify(error.message))

    def on_storage_changed(self) -> None:
        """Follow what another tab or a restore has written."""
        self.saves.on_storage_changed()
        for scene in self.scenes.all:
            scene.on_storage_changed()

    def emit(self, effect: Effect) -> None:
        self._effects.append(effect)

    def announce(self, *messages: Message) -> None:
        """Have a screen reader speak these messages."""
        self._speech += messages

    def sound(self, tune: Tune) -> None:
        if self.settings.sound:
            self.emit(PlaySound(tune))

    def send_text(self, text: str, *, by_sheet: bool) -> None:
        copied, failed = msg("Copied."), msg("Select the text and copy it.")
        self.emit(ShareText(text, by_sheet, self.render(copied), self.render(failed)))

    def describe(self, shown: Game | Position, said: "Remark", here: int | None = None) -> None:
        """Speak the coach's words, with places for their marks."""
        from ..view.coach_speech import by_ear

        orientation, picture = (
            self.orientation(shown.grid),
            shown.picture() if isinstance(shown, Game) else shown.picture,
        )
        self.announce(
            *by_ear(orientation, picture, said.sentences, said.marks, known_mines=said.known_mines, here=here)
        )

    def highlight(self, shown: Game | Position, said: "Remark") -> None:
        """Speak of marked squares, bring them into view, and put the cursor on the one to act on."""
        order, marks = self.orientation(shown.grid).reading_order, said.marks
        squares = sorted(marks, key=lambda at: (_MARKS_BY_URGENCY.index(marks[at]), order(at)))
        # Only a square to act on takes the cursor, since a screen reader says the place of each that does.
        here = squares[0] if squares and marks[squares[0]] in ("safe", "guess") else None
        self.controls.cursor = self.controls.cursor if here is None else here
        self.describe(shown, said, None if self.controls.touch else here)
        if squares:
            self.emit(ScrollIntoView(tuple(squares)))

    def focus_board(self) -> None:
        """After a button that is about the board, so that the arrows work at once."""
        if not self.controls.touch:
            self.emit(FocusOn(f"s{self.controls.cursor}"))

    def emit_speech(self) -> None:
        """Turn all that waits to be spoken into one announcement."""
        if self._speech:
            self.emit(Announce(self.render(joined(self._speech))))
            self._speech = []

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    @property
    def notices(self) -> tuple[Message, ...]:
        is_full = self.saves.is_full
        return tuple(
            each for each in (*self._notices, self.error) if each and (is_full or each != STORAGE_FULL)
        )

    def notify(self, message: Message) -> None:
        """Show a notice, which stays until the player closes it or moves on."""
        if message not in self._notices:
            self._notices.append(message)

    def check_again(self, check: Callable[[], object]) -> None:
        """Re-check a form as it is typed into, so that its error goes once the input is valid."""
        if self.error:
            self.error = None
            check()

    def withdraw(self, message: Message) -> None:
        self._notices = [each for each in self._notices if each != message]

    def clear_notices(self) -> None:
        self._notices, self.error = [], None

    def open_dialog(self, build: Callable[[], Dialog]) -> None:
        """Open a dialog. `build` is called again after each command, and when the store or date changes."""
        dialog = self.derived(build, lambda: (self._dialog_changes, self.platform, self.language))
        self.scenes.open_dialog(dialog().name, dialog)

    def close_dialogs_keeping_notices(self) -> None:
        notices = self._notices
        self.scenes.close_dialogs()
        self._notices = notices

    def refresh_dialog(self) -> None:
        """Have the open dialog built again, as after a command or a step of its own work."""
        self._dialog_changes += 1

    def _on_dialog_change(self) -> None:
        self.controls.cancel()
        self.clear_notices()
