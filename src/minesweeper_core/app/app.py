"""The one object that the browser talks to: `App.handle` takes an event and returns what to change."""

from ..messages import InputError, Message
from . import commands
from .address import read_address
from .events import Answer, Click, Command, Effect, Event, Focus, Key, Mouse, Touch, Turn, Visibility
from .features import menu, page
from .host import Host, Storage, Visit
from .input import keys
from .input.controls import Controls
from .input.gestures import Gesture, Intent
from .input.screen import Screen
from .jobs import Jobs
from .language import load_catalogue
from .play import Play
from .saving.checks import Document
from .saving.replays import drop_a_replay
from .saving.settings import Settings, change_settings, read_settings
from .saving.store import Store
from .view.frame import Frame, compose, differences, outdated
from .view.html import render
from .view.look import Dialog, Scene

HOLD_BUZZ_MS = 20


class App:
    def __init__(self, host: Host, storage: Storage | None, visit: Visit) -> None:
        self.host = host
        self.visit = visit
        self.address = read_address(visit.query)
        self.notices = list(self.address.problems)
        self.today = host.today()
        self.visible = True
        self.platform = page.Platform()
        self.controls = Controls(visit.touch)
        self.jobs = Jobs(host.now, lambda error: self.tell(error.message))
        self.dialog: str | None = None
        self.dialog_markup = ("", "")
        self._effects: list[Effect] = []
        self._speech: list[Message] = []
        self._drawn: Frame = {}
        self.store = Store(storage, self.tell, drop_a_replay)
        self.language = ""
        self.use_settings(read_settings(self.store))
        self.play = Play(self)
        self.scene: Scene = self.play
        page.start(self)

    @property
    def screen(self) -> Screen:
        return Screen(self.scene.game.grid, self.controls.turned)

    @property
    def brief(self) -> bool:
        return self.settings.speech == "brief"

    def handle(self, event: Event) -> Answer:
        consumed = False
        try:
            consumed = self._dispatch(event)
        except InputError as error:
            self.tell(error.message)
        self.play.keep_time()
        page.update_between_games(self)
        return self._answer(consumed)

    def _dispatch(self, event: Event) -> bool:
        match event:
            case Mouse() | Touch() | Click():
                self.gesture(self.controls.read(event, self.settings))
            case Key():
                return keys.press(self, event)
            case Command():
                self.run(event)
            case Focus(None):
                self.controls.cancel()
            case Focus(int(square)):
                self.controls.cursor = square
            case Turn(turned):
                self.controls.turned = turned
                self.controls.cancel()
            case Visibility(visible):
                page.set_visible(self, visible)
            case _:
                self.gesture(self.controls.fingers.wake(self.host.now(), self.settings.hold_ms))
                self.scene.wake()
                self.jobs.advance()
        return False

    def _answer(self, consumed: bool) -> Answer:
        if self._speech:
            self.do("say", " ".join(message.render(self.catalogue) for message in self._speech))
        wanted = compose(self)
        changes, effects = differences(self._drawn, wanted), self._effects
        self._drawn, self._effects, self._speech = wanted, [], []
        busy = self.host.now() if self.jobs else None
        times = (busy, self.controls.fingers.due(self.settings.hold_ms), self.scene.wake_at())
        return Answer(
            changes, effects, min((time for time in times if time is not None), default=None), consumed
        )

    def redraw(self) -> None:
        """Send every value again, since the last answer may have been applied only in part."""
        self._drawn = outdated(self._drawn)
        self._effects, self._speech = [], []

    def gesture(self, gesture: Gesture | None) -> None:
        game = self.scene.game
        if gesture is None or self.dialog or not self.scene.takes_moves or gesture.square >= game.grid.area:
            return
        self.controls.cursor = gesture.square
        action = self.controls.action(gesture, game, self.settings)
        if action:
            if gesture.intent is Intent.HOLD and self.settings.vibration:
                self.do("vibrate", HOLD_BUZZ_MS)
            self.scene.act(action, gesture.square)

    def new_identity(self) -> str:
        """Ten hex digits: enough to tell apart one player's games and devices."""
        return f"{self.host.seed():016x}"[-10:]

    def run(self, request: Command) -> None:
        commands.run(self, request)

    def do(self, effect: str, *arguments: object) -> None:
        self._effects.append(Effect(effect, arguments))

    def say(self, *messages: Message) -> None:
        self._speech += messages

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.do("sound", name)

    def tell(self, message: Message) -> None:
        """Show a notice, which stays until the player closes it or moves on."""
        if message not in self.notices:
            self.notices.append(message)

    def show(self, scene: Scene) -> None:
        """Give the board to a scene."""
        self.scene = scene
        self.jobs.cancel_all()
        self.play.waiting_square = None
        self.controls.cancel()
        self.controls.cursor = min(self.controls.cursor, scene.game.grid.area - 1)
        self.close_dialog()

    def open_dialog(self, name: str, dialog: Dialog) -> None:
        """Show a dialog, or bring the open one up to date."""
        self.notices.clear()
        self.controls.cancel()
        self.dialog = name
        self.fill_dialog(dialog)

    def close_dialog(self) -> None:
        if self.dialog:
            self.notices.clear()
        self.dialog = None
        # The closed dialog holds the menu, so that its page hooks are always there.
        self.fill_dialog(menu.dialog(self))

    def fill_dialog(self, dialog: Dialog) -> None:
        self.dialog_markup = render(dialog.title, self.catalogue), render(dialog.content, self.catalogue)

    def change_settings(self, changes: Document) -> None:
        self.use_settings(change_settings(self.store, changes))

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        language = self.address.language or (
            self.visit.language if settings.language == "auto" else settings.language
        )
        if language != self.language:
            self.language, self.catalogue = language, load_catalogue(self.host, language)
