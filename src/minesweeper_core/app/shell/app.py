"""The one object that the browser talks to, and all that a scene or feature may use."""

from collections.abc import Callable
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TYPE_CHECKING, Any, TypeVar

from ...messages import ENGLISH, InputError, Message, msg
from ...rules.game import Game
from ...rules.grid import Grid, grid_of
from ...rules.position import Position
from ..engine import events
from ..engine.address import read_address
from ..engine.controls import Controls, EdgeReached
from ..engine.cursor import Orientation, next_unsolved
from ..engine.effects import (
    Announce,
    Answer,
    Effect,
    FocusOn,
    PlaySound,
    ScrollIntoView,
    ShareText,
    Sleep,
    Tune,
    Update,
)
from ..engine.events import Command, Event, PlatformChanged
from ..engine.first_paint import FirstPaint
from ..engine.frame import Draft, Painter
from ..engine.host import Host, Storage, Visit, earliest, seconds_until_midnight
from ..engine.jobs import Jobs
from ..engine.play import Play
from ..engine.pointers import Gesture
from ..engine.session import new_identity
from ..engine.settings import FIT, LARGEST_SQUARE_PX, SMALLEST_SQUARE_PX, Settings
from ..engine.store import STORAGE_FULL, derived
from ..store.saves import Saves
from . import speech
from .html import joined
from .registry import FEATURES, START, find_command, load
from .scenes import SceneStack
from .screen import PageState, as_text_or_markup, screen_draft
from .views import Dialog
from .words import labelled

if TYPE_CHECKING:
    from ...coach.remarks import Remark

T = TypeVar("T")

# The marks that a player should act on come first.
_MARKS_BY_URGENCY = ("safe", "guess", "mine", "clue", "area")
# A sleeping device or a changed clock can make a timer miss midnight.
_LONGEST_SLEEP_MS = 10_000


class App:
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
        self._features: dict[str, Any] = {}
        self.controls = Controls(host, self.emit, visit.touch)
        self.saves = Saves(storage, self.address, self.notify, self.new_identity)
        self.preferences = self.saves.preferences
        self.play = Play(host, self.saves.games, self.preferences, self.controls, self.feature)
        self.scenes = SceneStack(self._on_dialog_change)
        self.language = "en"
        self.catalogue: NullTranslations = ENGLISH
        self._painter = Painter(as_text_or_markup)
        self._first_paint = FirstPaint(host, self.saves.games, self.play)
        self._grid = grid_of(1, 1)  # the grid that is on the screen
        self._date_check_at = 0.0
        self._has_told_keys = False
        # The closed dialog holds the menu, so that its page hooks are always there.
        self._closed_dialog = derived(self.feature("menu").dialog, lambda: self.platform)
        self._follow_language()
        self._catch_input_errors(lambda: load(START)(self))

    # For scenes and features

    def feature(self, name: str) -> Any:
        if name not in self._features:
            self._features[name] = load(FEATURES[name])(self)
        return self._features[name]

    def run(self, command: str, /, **arguments: object) -> None:
        """Carry out a command. This is how one feature reaches another."""
        owner, _, name = command.partition(".")
        scene = {"scene": self.scenes.top, "game": self.scenes.game}.get(owner)
        if method := find_command(scene or self.feature(owner), name):
            method(**arguments)
        elif owner != "scene":
            raise LookupError(f"there is no command {command}")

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
        """The page has not yet said which way it draws a board that is still to come."""
        return Orientation(grid, self.controls.turned and grid == self._grid)

    def new_identity(self) -> str:
        return new_identity(self.host)

    def _follow_language(self) -> None:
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
        """Speak a remark, and the coordinates of its marked squares."""
        from .coach_speech import by_ear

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

    def _emit_speech(self) -> None:
        """Turn all that waits to be spoken into one announcement."""
        if self._speech:
            self.emit(Announce(self.render(joined(self._speech))))
            self._speech = []

    def _take_effects(self) -> list[Effect]:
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

    def recheck_if_error(self, check: Callable[[], object]) -> None:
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

    # For the browser

    def handle(self, event: Event) -> Answer:
        consumed = bool(self._catch_input_errors(lambda: self._route_event(event)))
        return self._build_answer(consumed)

    def recover(self) -> Answer:
        """After an unexpected exception, trust only what was saved."""
        self._painter.forget()
        self._emit_speech()
        self._take_effects()
        self.scenes.return_to_game()
        self.play.recover()
        self.notify(msg("Something went wrong. Your game was restored from its last save."))
        return self._build_answer(False)

    def _catch_input_errors(self, work: Callable[[], bool | None]) -> bool | None:
        shown = self.error
        try:
            return work()
        except InputError as error:
            if error.message == shown:  # an alert that stays the same is not spoken again
                self.announce(error.message)
            self.error = error.message
            return False

    def _route_event(self, event: Event) -> bool:
        """True if the browser should not act on the event as well."""
        scene = self.scenes.top
        if isinstance(event, events.Key):
            if self.scenes.dialog and event.key != "Escape":
                return False
            if scene.key(event) or self._answer_key(event):
                return True
        request = self.controls.read(event, self.settings, self._grid)
        match request:
            case Gesture() if not self.scenes.dialog:
                scene.gesture(request)
            case Command():
                self._run_command(request)
            case EdgeReached(key):
                self.announce(speech.EDGES[key])
        self._handle_page_event(event)
        return request is not None

    def _answer_key(self, event: events.Key) -> bool:
        """Answer the keys that the starter lacks: those that speak of the board or jump across it."""
        key, cursor = event.key.lower(), self.controls.cursor
        if event.modified or not (key in ("a", "s") or (key == "j" and event.on_board)):
            return False
        view = self.scenes.top.view().board
        orientation = self.orientation(view.grid)
        if key == "a":
            self.announce(*speech.around(orientation, view.picture, cursor, self.settings.speech == "brief"))
        elif key == "s":
            self.announce(*speech.status(orientation, view, cursor))
        else:
            target = next_unsolved(orientation, view.picture, cursor, event.shift)
            if target is None:
                self.announce(msg("No number is unsolved."))
            self.controls.focus(cursor if target is None else target)
        return True

    def _handle_page_event(self, event: Event) -> None:
        """Handle the events that are not input: visibility, navigation and timers."""
        scene = self.scenes.top
        match event:
            case events.Visibility() | events.OutsideChange() if self.controls.visible:
                self.on_storage_changed()
            case events.Visibility():
                self.saves.complete()
            case events.Navigated(fragment):
                self.scenes.return_to_floor()
                self.clear_notices()
                self._run_command(Command("page.follow_link", {"fragment": fragment}))
            case events.Focus(int(square), True):
                self.announce(labelled(msg("Here"), speech.coordinates(self.orientation(self._grid), square)))
                self.announce(*[speech.KEYS] * (not self._has_told_keys))
                self._has_told_keys = True
            case events.Viewed():
                self._keep_view(event)
            case events.PlatformChanged():
                self.platform = event
            case events.Wake():
                scene.wake()
                scene.jobs.advance()

    def _run_command(self, command: Command) -> None:
        self.refresh_dialog()
        if command.name not in ("page.back", "picker.check_custom", "scene.check_resize"):
            self.error = None
        self.run(command.name, **command.arguments)

    def _keep_view(self, view: events.Viewed) -> None:
        px = view.square_px and min(max(round(view.square_px), SMALLEST_SQUARE_PX), LARGEST_SQUARE_PX)
        if view.desktop and (px or FIT) != self.settings.square_px:
            self.preferences.change(square_px=px or FIT)
        self.scenes.top.viewed(view)

    def _update_between_games(self) -> None:
        """Reload into a new version only when that interrupts and loses nothing."""
        busy = self.scenes.depth or self.notices or self.controls.mouse.held or self.controls.pressing
        if self.play.session.is_untouched and not busy and self.saves.survives_reload:
            self.platform = self.platform._replace(update_waiting=False)
            self.emit(Update())

    def _sleep_if_saved(self) -> None:
        top = self.scenes.top
        if self.scenes.depth == top.steps_inside and top.is_saved:
            self.platform = self.platform._replace(may_sleep=False)
            self.emit(Sleep())

    def draft(self) -> Draft:
        """All that should be on the screen now."""
        controls = self.controls
        view, build_dialog = self.scenes.top.view(), self.scenes.dialog
        self._grid = view.board.grid
        controls.cursor = min(controls.cursor, self._grid.area - 1)
        page = PageState(
            language=self.language,
            settings=self.settings,
            controls=controls,
            dialog=build_dialog() if build_dialog else None,
            closed_dialog=self._closed_dialog(),
            notices=self.notices,
            is_fixed=self.is_fixed,
            depth=self.scenes.depth,
        )
        return screen_draft(view, page)

    def _build_answer(self, consumed: bool) -> Answer:
        top = self.scenes.top
        for scene in self.scenes.all:
            scene.set_active(scene is top and self.controls.visible and not self.scenes.dialog)
        if self.platform.update_waiting:
            self._update_between_games()
        if self.platform.may_sleep:
            self._sleep_if_saved()
        self._follow_language()
        self._emit_speech()
        changes = self._painter.changes(self.draft(), self.catalogue)
        if top is self.scenes.game:
            self._first_paint.store(self._painter.frame, with_timer=not self.controls.visible)
        return Answer(changes, self._take_effects(), self._wake_at(), consumed)

    def _wake_at(self) -> float | None:
        top, now = self.scenes.top, self.host.monotonic_ms()
        if now >= self._date_check_at:
            self._date_check_at = now + min(1000 * seconds_until_midnight(self.host), _LONGEST_SLEEP_MS)
        return earliest(
            now if top.jobs else None,
            self.controls.fingers.due(self.settings.hold_ms),
            top.wake_at(),
            self._date_check_at if self.controls.visible else None,
        )
