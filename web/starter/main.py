"""The core's parts, wired up with nothing added. What they cannot answer waits for the whole app."""

import json
from gettext import NullTranslations
from typing import Any

from minesweeper_core.app.core import outcomes, wire
from minesweeper_core.app.core.dealer import STARTER_MODES, Dealer
from minesweeper_core.app.core.first_paint import FirstPaint
from minesweeper_core.app.core.frame import Painter, board_draft
from minesweeper_core.app.core.input.controls import Controls
from minesweeper_core.app.core.input.gestures import Gesture
from minesweeper_core.app.core.model import events
from minesweeper_core.app.core.model.address import read_address
from minesweeper_core.app.core.model.effects import Announce, Answer, Effect
from minesweeper_core.app.core.model.host import Host, Storage, Visit
from minesweeper_core.app.core.model.slots import CHALLENGE
from minesweeper_core.app.core.names import ENDINGS
from minesweeper_core.app.core.play import Play
from minesweeper_core.app.core.preferences import Preferences
from minesweeper_core.app.core.race import Racing
from minesweeper_core.app.core.saving.games import SavedGames
from minesweeper_core.app.core.saving.store import Store
from minesweeper_core.formats import challenge, share
from minesweeper_core.messages import Message


class Starter:
    """Making one raises an error where the game asked for is not one that it can play."""

    def __init__(self, host: Host, storage: Storage | None, visit: Visit, words: NullTranslations) -> None:
        address, self._words, self._painter = read_address(visit.query), words, Painter()
        self._effects: list[Effect] = []
        self._notices: list[Message] = []
        self.store = Store(storage, self._notices.append, lambda: False)
        games = SavedGames(self.store, address.embed)
        self._preferences = Preferences(self.store, address)
        self._controls = Controls(host, self._effects.append, visit.touch)
        racing = Racing(host, games)
        dealers = dict.fromkeys(STARTER_MODES, Dealer(host, games)) | {CHALLENGE: racing}
        self.play = play = Play(host, games, self._preferences, self._controls, dealers, self._on_outcome)
        self._first_paint = FirstPaint(host, games, play)
        if visit.hand_over:
            play.store_handed_over(visit.hand_over)
            play.take_over(visit.hand_over)
            return
        if visit.fragment.lower().startswith("#board"):
            play.open_link(share.decode(visit.fragment), visit.fragment)
        elif visit.fragment.lower().startswith("#challenge"):
            found = challenge.decode(visit.fragment)
            assert found.board and found.rival
            play.open_link(found.board, visit.fragment, racing.accept(found.board, found.runs))
        else:
            play.current.open(play.current.slot_asked_for(address))
        play.restore_flagging()

    def _on_outcome(self, outcome: outcomes.Outcome) -> None:
        self._effects += outcomes.effects_of(outcome, self.play.session, self._preferences.settings)
        if isinstance(outcome, outcomes.Ended):
            self._effects.append(Announce(ENDINGS[self.play.session.game.status].render(self._words)))

    def handle(self, event: events.Event) -> Answer:
        play, controls, painter = self.play, self._controls, self._painter
        if isinstance(event, (events.OutsideChange, events.Visibility)):
            self.store.note_outside_change()
            self._preferences.reload()
            play.current.on_storage_changed()
        if isinstance(event, events.Key) and play.is_new_game_key(event):
            event = events.Command("scene.new_game")
        request = controls.read(event, self._preferences.settings, play.session.game.grid)
        consumed = (
            play.handle(request) if isinstance(request, (Gesture, events.Command)) else request is not None
        )
        play.set_active(controls.visible)
        changes = painter.changes(board_draft(play.view(), controls, self._preferences.settings), self._words)
        self._first_paint.store(painter.frame, with_timer=not controls.visible)
        effects, self._effects[:] = self._effects[:], []
        return Answer(changes, effects, play.wake_at(), consumed)

    def answer(self, event: str) -> str:
        answer = self.handle(wire.read_event(event))
        return wire.answer_text(answer, answer.effects)

    def hand_over(self) -> str:
        return json.dumps({**self.play.hand_over(), "notices": [each.template for each in self._notices]})


class _PageWords(NullTranslations):
    def __init__(self, language: str) -> None:
        # build.py writes one file of translations for each language.
        self._translations: dict[str, str] = json.load(open(f"/lib/{language}.json"))  # noqa: PTH123, SIM115

    def gettext(self, message: str) -> str:
        return self._translations.get(message, message)


def start(host: Any, storage: Any, visit: str, language: str) -> Starter:
    stored = storage and wire.PageStorage(storage)
    return Starter(wire.PageHost(host), stored, wire.read_visit(visit), _PageWords(language))
