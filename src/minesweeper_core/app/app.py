"""The one object that the browser talks to. It wires the parts up, and routes each event to its owner."""

from collections.abc import Callable

from ..messages import InputError, msg
from ..rules.game import Status
from .features.feature import Features
from .features.menu import menu_dialog
from .input.double_taps import DoubleTaps
from .input.gestures import Gesture
from .model import events
from .model.address import PUZZLES
from .model.commands import Do
from .model.events import Command, Event
from .model.host import Host, Storage, Visit
from .model.settings import FIT, LARGEST_SQUARE_PX, SMALLEST_SQUARE_PX
from .saving.markers import PUZZLE_ON_SHOW
from .scenes.play.scene import PlayScene
from .shell import keyboard
from .shell.effects import Answer, Update
from .shell.shell import Shell
from .view.frame import Draft, Painter, Surround, draft


class App:
    def __init__(self, host: Host, storage: Storage | None, visit: Visit) -> None:
        self.shell = shell = Shell(host, storage, visit)
        self.play = PlayScene(shell)
        shell.scenes.push(self.play)
        self._features = Features(shell, self.play)
        self._painter = Painter()
        self._double_taps = DoubleTaps()
        self._visible = True
        self._area = 0  # of the board that is on the screen
        # The closed dialog holds the menu, so that its page hooks are always there.
        self._closed_dialog = menu_dialog(shell, None)
        in_puzzles = not visit.fragment and self._starts_in_puzzles()
        if not (in_puzzles or shell.address.embed or shell.saves.store.text(PUZZLE_ON_SHOW) is None):
            shell.saves.store.remove(PUZZLE_ON_SHOW)
        if visit.fragment:
            self._guarded(lambda: self._run(Command(Do.FOLLOW_LINK, {"fragment": visit.fragment})))
        elif in_puzzles:
            self._run(Command(Do.RESUME_PUZZLES))
        self._restore_toggle_and_cursor(visit)

    def _starts_in_puzzles(self) -> bool:
        address, store = self.shell.address, self.shell.saves.store
        is_free = not (address.mode or address.size or address.embed or self.shell.visit.shown)
        return address.mode == PUZZLES or (is_free and store.text(PUZZLE_ON_SHOW) is not None)

    def _restore_toggle_and_cursor(self, visit: Visit) -> None:
        """A tap meant as a flag must not dig after a reload. A new game starts on Dig."""
        shell = self.shell
        resumed = shell.settings.flagging and self.play.table.session.game.status is Status.PLAYING
        shell.controls.flagging = resumed if visit.flagging is None else visit.flagging
        shell.controls.cursor = shell.controls.cursor if visit.cursor is None else visit.cursor
        if shell.settings.flagging != shell.controls.flagging:
            shell.preferences.change(flagging=shell.controls.flagging)

    def handle(self, event: Event) -> Answer:
        return self._answer(bool(self._guarded(lambda: self._route(event))))

    def recover(self) -> Answer:
        """After an unexpected exception, trust only what was saved."""
        shell = self.shell
        self._painter.distrust()
        shell.take_effects()
        shell.scenes.return_to_bottom()
        self.play.recover()
        shell.notify(msg("Something went wrong. Your game was restored from its last save."))
        return self._answer(False)

    def _guarded(self, work: Callable[[], bool | None]) -> bool | None:
        try:
            return work()
        except InputError as error:
            self.shell.notify(error.message)
            return False

    def _route(self, event: Event) -> bool:
        """True if the browser should not act on the event as well."""
        shell, controls, scene = self.shell, self.shell.controls, self.shell.scenes.top
        match event:
            case events.Mouse() | events.Touch() if self._double_taps.spoils_move(event):
                controls.ignore(event)
            case events.Mouse() | events.Touch() | events.Click():
                self._act(controls.read(event, shell.settings))
            case events.Drawn():
                scene.drawn()
            case events.ControlPress():
                return self._double_taps.spoils_control(event)
            case events.Key():
                return keyboard.press(shell, event, self._act, self._run)
            case Command():
                self._run(event)
            case events.Focus(None):
                controls.cancel()
            case events.Focus(int(square)):
                controls.cursor = square
            case events.Turn(turned):
                controls.turned = turned
                controls.cancel()
            case events.Visibility(visible):
                self._visible = visible
                controls.cancel()
                shell.catch_up() if visible else shell.saves.complete()
            case events.Viewed():
                self._keep_view(event)
            case events.PlatformChanged():
                self._platform_changed(event)
            case events.Wake():
                self._act(controls.fingers.wake(shell.host.now(), shell.settings.hold_ms))
                scene.wake()
                scene.jobs.advance()
        return False

    def _act(self, gesture: Gesture | None) -> None:
        if gesture and not self.shell.dialog and gesture.square < self._area:
            self.shell.controls.cursor = gesture.square
            self.shell.scenes.top.gesture(gesture)

    def _run(self, request: Command) -> None:
        command, scene = Do(request.name), self.shell.scenes.top
        if command is Do.HINT:
            scene.hint()
        elif not command.is_for_scene:
            self._features.handler(command)(**request.arguments)
        elif handler := scene.commands().get(command):
            handler(**request.arguments)

    def _keep_view(self, view: events.Viewed) -> None:
        shell = self.shell
        px = view.square_px and min(max(round(view.square_px), SMALLEST_SQUARE_PX), LARGEST_SQUARE_PX)
        if view.desktop and (px or FIT) != shell.settings.square_px:
            shell.preferences.change(square_px=px or FIT)
        shell.scenes.top.viewed(view)

    def _platform_changed(self, platform: events.PlatformChanged) -> None:
        if platform != self.shell.platform:
            self.shell.platform = platform
            self._closed_dialog = menu_dialog(self.shell, None)
            self.shell.refresh_dialog()

    def _update_between_games(self) -> None:
        """Reload into a new version only when that interrupts and loses nothing."""
        shell = self.shell
        busy = shell.can_go_back or shell.notices or shell.controls.mouse.held or shell.controls.pressing
        if self.play.is_between_games and not busy and shell.saves.store.survives_reload:
            shell.platform = shell.platform._replace(update_waiting=False)
            shell.emit(Update())

    def draft(self) -> Draft:
        """All that should be on the screen now."""
        shell, controls = self.shell, self.shell.controls
        view = shell.scenes.top.view()
        self._area = view.grid.area
        controls.cursor = min(controls.cursor, self._area - 1)
        around = Surround(
            shell.preferences.language,
            shell.settings,
            controls.touch,
            controls.flagging,
            controls.cursor,
            controls.fingers.square,
            shell.notices,
            shell.dialog,
            self._closed_dialog,
            shell.can_go_back,
        )
        return draft(view, around)

    def _answer(self, consumed: bool) -> Answer:
        shell, top = self.shell, self.shell.scenes.top
        for scene in shell.scenes.all:
            scene.attend(scene is top and self._visible and not shell.dialog)
        if shell.platform.update_waiting:
            self._update_between_games()
        changes = self._painter.changes(self.draft(), shell.preferences.catalogue)
        times = (
            shell.host.now() if top.jobs else None,
            shell.controls.fingers.due(shell.settings.hold_ms),
            top.wake_at(),
        )
        wake_at = min((time for time in times if time is not None), default=None)
        return Answer(changes, shell.take_effects(), wake_at, consumed, top.wants_drawn)
