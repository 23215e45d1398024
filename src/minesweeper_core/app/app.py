"""The one object that the browser talks to. It wires the parts up, and routes each event to its owner."""

from collections.abc import Callable

from ..grid import grid_of
from ..messages import InputError, Message, msg
from .core.first_paint import FirstPaint
from .core.frame import Draft, Painter
from .core.input.controls import EdgeReached
from .core.input.gestures import Gesture
from .core.model import events
from .core.model.address import PUZZLES
from .core.model.clock import earliest
from .core.model.effects import Answer, Update
from .core.model.events import Command, Event
from .core.model.host import Host, Storage, Visit, seconds_until_midnight
from .core.model.settings import FIT, LARGEST_SQUARE_PX, SMALLEST_SQUARE_PX
from .features.feature import Features
from .features.menu import menu_dialog
from .scenes.play.scene import PlayScene
from .shell.commands import find_command
from .shell.keyboard import answer_key
from .shell.shell import Shell
from .view import speech
from .view.names import labelled
from .view.screen import PageState, as_text_or_markup, screen_draft

# A sleeping device or a changed clock can make a timer miss midnight.
_LONGEST_SLEEP_MS = 10_000


class App:
    def __init__(self, host: Host, storage: Storage | None, visit: Visit) -> None:
        self.shell = shell = Shell(host, storage, visit)
        self.scene = PlayScene(shell)
        shell.scenes.push(self.scene)
        self._features = Features(shell, self.scene)
        self._painter = Painter(as_text_or_markup)
        self._first_paint = FirstPaint(host, shell.saves.games, self.scene.play)
        self._grid = grid_of(1, 1)  # the grid that is on the screen
        self._date_check_at = 0.0
        self._has_told_keys = False
        # The closed dialog holds the menu, so that its page hooks are always there.
        self._closed_dialog = menu_dialog(shell, [])
        for text in visit.hand_over["notices"] if visit.hand_over else ():
            shell.notify(Message(text, None, {}))
        self._open_first_scene(visit)

    def _open_first_scene(self, visit: Visit) -> None:
        shell, address = self.shell, self.shell.address
        was_in_puzzles = not address.embed and shell.saves.was_in_puzzles
        is_free = not (address.mode or address.size or visit.hand_over)
        if not visit.fragment and (address.mode == PUZZLES or (is_free and was_in_puzzles)):
            self._run_command(Command("puzzles.resume"))
        elif was_in_puzzles:
            shell.saves.leave_puzzles()
        if visit.fragment != self.scene.play.link:
            self._catch_input_errors(
                lambda: self._run_command(Command("boards.follow_link", {"fragment": visit.fragment}))
            )
        if address.embed:
            shell.scenes.set_floor()

    def handle(self, event: Event) -> Answer:
        consumed = bool(self._catch_input_errors(lambda: self._route_event(event)))
        return self._build_answer(consumed)

    def recover(self) -> Answer:
        """After an unexpected exception, trust only what was saved."""
        shell = self.shell
        self._painter.forget()
        shell.emit_speech()
        shell.take_effects()
        shell.scenes.return_to_game()
        self.scene.recover()
        shell.notify(msg("Something went wrong. Your game was restored from its last save."))
        return self._build_answer(False)

    def _catch_input_errors(self, work: Callable[[], bool | None]) -> bool | None:
        shown = self.shell.error
        try:
            return work()
        except InputError as error:
            if error.message == shown:  # an alert that stays the same is not spoken again
                self.shell.announce(error.message)
            self.shell.error = error.message
            return False

    def _route_event(self, event: Event) -> bool:
        """True if the browser should not act on the event as well."""
        shell, scene = self.shell, self.shell.scenes.top
        if isinstance(event, events.Key):
            if shell.scenes.dialog and event.key != "Escape":
                return False
            if scene.key(event) or answer_key(shell, event):
                return True
        request = shell.controls.read(event, shell.settings, self._grid)
        match request:
            case Gesture() if not shell.scenes.dialog:
                scene.gesture(request)
            case Command():
                self._run_command(request)
            case EdgeReached(key):
                shell.announce(speech.EDGES[key])
        self._handle_page_event(event)
        return request is not None

    def _handle_page_event(self, event: Event) -> None:
        """Handle the events that are not input: visibility, navigation and timers."""
        shell, scene = self.shell, self.shell.scenes.top
        match event:
            case events.Visibility() | events.OutsideChange() if shell.controls.visible:
                shell.on_storage_changed()
            case events.Visibility():
                shell.saves.complete()
            case events.Navigated(fragment):
                shell.scenes.return_to_floor()
                shell.clear_notices()
                self._run_command(Command("boards.follow_link", {"fragment": fragment}))
            case events.Focus(int(square), True):
                shell.announce(
                    labelled(msg("Here"), speech.coordinates(shell.orientation(self._grid), square))
                )
                shell.announce(*[speech.KEYS] * (not self._has_told_keys))
                self._has_told_keys = True
            case events.Viewed():
                self._keep_view(event)
            case events.PlatformChanged():
                shell.platform = event
                self._closed_dialog = menu_dialog(shell, [])
            case events.Wake():
                scene.wake()
                scene.jobs.advance()

    def _run_command(self, command: Command) -> None:
        shell = self.shell
        shell.refresh_dialog()
        if command.name not in ("page.back", "picker.check_custom", "scene.check_resize"):
            shell.error = None
        owner, _, name = command.name.partition(".")
        if method := find_command(shell.scenes.top if owner == "scene" else self._features[owner], name):
            method(**command.arguments)

    def _keep_view(self, view: events.Viewed) -> None:
        shell = self.shell
        px = view.square_px and min(max(round(view.square_px), SMALLEST_SQUARE_PX), LARGEST_SQUARE_PX)
        if view.desktop and (px or FIT) != shell.settings.square_px:
            shell.preferences.change(square_px=px or FIT)
        shell.scenes.top.viewed(view)

    def _update_between_games(self) -> None:
        """Reload into a new version only when that interrupts and loses nothing."""
        shell = self.shell
        busy = shell.scenes.depth or shell.notices or shell.controls.mouse.held or shell.controls.pressing
        if self.scene.is_between_games and not busy and shell.saves.survives_reload:
            shell.platform = shell.platform._replace(update_waiting=False)
            shell.emit(Update())

    def draft(self) -> Draft:
        """All that should be on the screen now."""
        shell, controls = self.shell, self.shell.controls
        view, build_dialog = shell.scenes.top.view(), shell.scenes.dialog
        self._grid = view.board.grid
        controls.cursor = min(controls.cursor, self._grid.area - 1)
        page = PageState(
            language=shell.language,
            settings=shell.settings,
            controls=controls,
            dialog=build_dialog() if build_dialog else None,
            closed_dialog=self._closed_dialog,
            notices=shell.notices,
            is_fixed=shell.is_fixed,
            depth=shell.scenes.depth,
        )
        return screen_draft(view, page)

    def _build_answer(self, consumed: bool) -> Answer:
        shell, top = self.shell, self.shell.scenes.top
        for scene in shell.scenes.all:
            scene.set_active(scene is top and shell.controls.visible and not shell.scenes.dialog)
        if shell.platform.update_waiting:
            self._update_between_games()
        shell.follow_language()
        shell.emit_speech()
        changes = self._painter.changes(self.draft(), shell.catalogue)
        if top is self.scene:
            self._first_paint.store(self._painter.frame, with_timer=not shell.controls.visible)
        return Answer(changes, shell.take_effects(), self._wake_at(), consumed)

    def _wake_at(self) -> float | None:
        shell, top, now = self.shell, self.shell.scenes.top, self.shell.host.monotonic_ms()
        if now >= self._date_check_at:
            self._date_check_at = now + min(1000 * seconds_until_midnight(shell.host), _LONGEST_SLEEP_MS)
        return earliest(
            now if top.jobs else None,
            shell.controls.fingers.due(shell.settings.hold_ms),
            top.wake_at(),
            self._date_check_at if shell.controls.visible else None,
        )
