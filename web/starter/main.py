"""The engine's parts, wired up with nothing added. What they cannot answer waits for the whole app."""

import json
from gettext import NullTranslations
from typing import Any

from minesweeper_core.app.engine import events, outcomes, wire
from minesweeper_core.app.engine.address import read_address
from minesweeper_core.app.engine.controls import Controls
from minesweeper_core.app.engine.effects import Announce, Answer, Effect
from minesweeper_core.app.engine.first_paint import FirstPaint
from minesweeper_core.app.engine.frame import Painter, board_draft
from minesweeper_core.app.engine.games import SavedGames
from minesweeper_core.app.engine.hand_over import hand_over, store_handed_over, take_over
from minesweeper_core.app.engine.host import Host, Storage, Visit
from minesweeper_core.app.engine.mode import STARTER_MODES, BaseMode
from minesweeper_core.app.engine.names import ENDINGS
from minesweeper_core.app.engine.play import Play
from minesweeper_core.app.engine.pointers import Gesture
from minesweeper_core.app.engine.settings import Preferences
from minesweeper_core.app.engine.slots import CHALLENGE
from minesweeper_core.app.engine.store import Store
from minesweeper_core.app.race.races import RacedMode
from minesweeper_core.app.store.migrations import migrate_games
from minesweeper_core.formats import challenge, share
from minesweeper_core.messages import Message

_COMMANDS = ("new_game", "take_back", "pause", "resume", "toggle_flagging")  # methods of Play


class Starter:
    """Making one raises an error where the game asked for is not one that it can play."""

    def __init__(self, host: Host, storage: Storage | None, visit: Visit, words: NullTranslations) -> None:
        address, self._words, self._painter = read_address(visit.query), words, Painter()
        self._effects: list[Effect] = []
        self._notices: list[Message] = []
        self.store = Store(storage, self._notices.append, lambda: False)
        self._host, self._games = host, SavedGames(self.store, address.embed)
        games = self._games
        migrate_games(games)
        self._preferences = Preferences(self.store, address.theme, address.language)
        self._controls = Controls(host, self._effects.append, visit.touch)
        raced = RacedMode(host, games)
        modes = dict.fromkeys(STARTER_MODES, BaseMode(host, games)) | {CHALLENGE: raced}
        self.play = play = Play(host, games, self._preferences, self._controls, lambda name: modes[name])
        play.report = self._on_outcome
        self._first_paint = FirstPaint(host, games, play)
        if visit.hand_over:
            store_handed_over(games, visit.hand_over)
            take_over(play, self._controls, visit.hand_over)
        elif visit.fragment.lower().startswith("#board"):
            play.open_link(share.decode(visit.fragment), visit.fragment)
        elif visit.fragment.lower().startswith("#challenge"):
            found = challenge.decode(visit.fragment)
            assert found.board
            play.open_link(found.board, visit.fragment, raced.accept(found.board, found.runs))
        else:
            play.open(play.slot_asked_for(address))

    def _run(self, command: events.Command) -> bool:
        """False if the command needs the whole app."""
        play, name = self.play, command.name.removeprefix("scene.")
        earlier = play.earlier() if name == "take_back" else ()
        target = play.next_slot() if name == "new_game" else earlier[-1].listing.slot if earlier else None
        if name not in _COMMANDS or (target and target.mode not in STARTER_MODES):
            return False
        getattr(play, name)(**command.arguments)
        return True

    def _on_outcome(self, outcome: outcomes.Outcome) -> None:
        self._effects += outcomes.effects_of(outcome, self.play.session, self._preferences.settings)
        if isinstance(outcome, outcomes.Ended):
            self._effects.append(Announce(ENDINGS[self.play.session.game.status].render(self._words)))

    def handle(self, event: events.Event) -> Answer:
        play, controls, painter = self.play, self._controls, self._painter
        if isinstance(event, (events.OutsideChange, events.Visibility)):
            self.store.note_outside_change()
            self._preferences.reload()
            play.on_storage_changed()
        if isinstance(event, events.Key) and play.is_new_game_key(event):
            event = events.Command("scene.new_game")
        request = controls.read(event, self._preferences.settings, play.session.game.grid)
        if isinstance(request, Gesture):
            play.gesture(request)
        consumed = self._run(request) if isinstance(request, events.Command) else request is not None
        play.set_active(controls.visible)
        changes = painter.changes(board_draft(play.view(), controls, self._preferences.settings), self._words)
        self._first_paint.store(painter.frame, with_timer=not controls.visible)
        effects, self._effects[:] = self._effects[:], []
        return Answer(changes, effects, play.wake_at(), consumed)

    def answer(self, event: str) -> str:
        answer = self.handle(wire.read_event(event))
        return wire.answer_text(answer, answer.effects)

    def hand_over(self) -> str:
        state = hand_over(self.play, self._controls, self._games, self._host.monotonic_ms())
        return json.dumps({**state, "notices": [each.template for each in self._notices]})


class _PageWords(NullTranslations):
    def __init__(self, language: str) -> None:
        # build.py writes one file of translations for each language.
        self._translations: dict[str, str] = json.load(open(f"/lib/{language}.json"))  # noqa: PTH123, SIM115

    def gettext(self, message: str) -> str:
        return self._translations.get(message, message)


def start(host: Any, storage: Any, visit: str, language: str) -> Starter:
    stored = storage and wire.PageStorage(storage)
    return Starter(wire.PageHost(host), stored, wire.read_visit(visit), _PageWords(language))
