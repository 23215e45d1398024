"""The plain game, the same on both interpreters: moves, the clock, dealing, the switch, and take back."""

from collections.abc import Callable, Mapping
from typing import Any

from ...messages import InputError
from ...rules.board import Board
from ...rules.game import HIDDEN, Status
from ...rules.moves import Action, Move
from . import names, outcomes
from .current_game import CurrentGame
from .dealer import Dealer
from .frame import BoardView
from .input.controls import Controls
from .input.gestures import Gesture, Intent
from .jobs import Jobs
from .model.clock import Clock, earliest
from .model.events import Command, Key
from .model.host import Host
from .model.phases import TAKING_MOVES, Phase, Trigger
from .model.session import Session
from .model.slots import Slot
from .preferences import Preferences
from .saving import helped
from .saving.checks import decode
from .saving.game_document import parse_session
from .saving.games import SavedGames

DEALING_JOB = "deal"
_DOUBLE_PRESS_MS = 500


class Play:
    def __init__(
        self,
        host: Host,
        games: SavedGames,
        preferences: Preferences,
        controls: Controls,
        dealers: Mapping[str, Dealer],
        report: Callable[[outcomes.Outcome], None],
    ) -> None:
        """It has no game until one is opened through `current`, or by `take_over`."""
        self._host = host
        self._games = games
        self._preferences = preferences
        self._controls = controls
        self._dealers = dealers
        self._report = report
        # The game's own jobs. They end when another game comes into play.
        self.jobs = Jobs(host.monotonic_ms, self._refuse_board)
        self.current = CurrentGame(host, games, dealers, self._on_switched)
        self.link = ""  # the fragment that opened the shared board in play
        self._waiting_square: int | None = None  # pressed, while its board is being found
        self._has_just_switched = False  # the face or Take back chose this game, and no move has followed
        self._last_end_press = -1.0 * _DOUBLE_PRESS_MS  # the move that ended the game, or a Space since

    @property
    def session(self) -> Session:
        return self.current.session

    def handle(self, request: Gesture | Command) -> bool:
        """Carry out what the controls ask, and report each outcome. False if that needs the whole app."""
        if isinstance(request, Gesture):
            self._play_gesture(request)
            return True
        if request.name == "scene.new_game":
            return self.new_game()
        if request.name == "scene.take_back":
            return self.take_back()
        if request.name == "page.toggle_flagging":
            self.toggle_flagging(str(request.arguments.get("value", "")))
        elif request.name == "scene.pause":
            self.toggle_pause()
        elif request.name == "scene.resume":
            self.resume()
        else:
            return False
        return True

    def is_new_game_key(self, key: Key) -> bool:
        """Whether it is Space after an ending. Space within 500 ms of the last move or Space is ignored."""
        if key.key != " " or key.modified or not (key.on_board and self.session.game.over):
            return False
        is_slip = key.repeat or key.time - self._last_end_press < _DOUBLE_PRESS_MS
        self._last_end_press = max(key.time, self._last_end_press)
        return not is_slip

    def open_link(self, board: Board, fragment: str, slot: Slot | None = None) -> None:
        self.current.open_board(board, again=False, slot=slot)
        self.link = fragment
        self._report(outcomes.LinkOpened(fragment))

    # Moves

    def _play_gesture(self, gesture: Gesture) -> None:
        session = self.session
        steps = self._controls.steps(gesture, session.game, self._preferences.settings)
        if session.phase not in TAKING_MOVES or not steps:
            self._report(outcomes.Ignored())
            return
        if gesture.intent is Intent.HOLD:
            self._report(outcomes.LongPressed())
        for action, square in steps:
            if self.session is session:
                self._play_move(action, square)

    def _play_move(self, action: Action, square: int) -> None:
        current, session, game = self.current, self.session, self.session.game
        move = Move(action, square, session.clock.read(self._host.monotonic_ms()))
        if game.board is None and game.targets(move):
            self._deal_board(square, lambda: self._play_move(action, square))
            return
        was_running, opened_before = session.phase is Phase.RUNNING, game.opened
        if not was_running:
            self._dealers[session.slot.mode].begin(session)
        changed, self._has_just_switched = session.play(move), False
        if not was_running and game.status is not Status.NEW:
            self._report(outcomes.Started())
        if game.over and game.board:
            session.clock.stop_at(move.ms)
            self._last_end_press = self._host.monotonic_ms()
            session.ended_at = self._host.unix_time()
            session.assisted = session.assisted or helped.is_helped(self._games.store, game.board)
        if not current.save():
            return
        self._note_ending()
        self._report(outcomes.Moved(action, square, opened_before, changed))
        if game.over:
            self._report(outcomes.Ended(square))

    def _note_ending(self) -> None:
        """Tell the mode of a finished game, whose mines are now on show. Repeating it does no harm."""
        session, board = self.session, self.session.game.board
        if session.game.over and board:
            self._dealers[session.slot.mode].finish(session)
            helped.mark_helped(self._games.store, board)

    # Dealing

    def _on_switched(self, to_other_slot: bool) -> None:
        self.jobs.cancel_all()
        self._controls.cancel()
        if moves := self.session.game.moves:
            self._controls.cursor = moves[-1].square
        self._waiting_square, self._has_just_switched = None, False
        self._note_ending()
        self._set_flagging(self.session.flagging and self.session.in_progress)
        self.link = "" if to_other_slot else self.link
        self._report(outcomes.Switched(to_other_slot))
        self.prepare_board()

    def prepare_board(self) -> None:
        """Start dealing ahead where the mode does so. Call it again when the wanted logic changes."""
        session, dealer = self.session, self._dealers[self.session.slot.mode]
        session.advance(Trigger.RECONSIDER)
        if session.game.board is None and dealer.deals_ahead:
            self._deal_board(None, self.current.save)
        elif session.game.board is None:
            self.jobs.start("prepare", dealer.deal(session, None), failed=self._refuse_board, first_ms=0)

    def _deal_board(self, square: int | None, then: Callable[[], object]) -> None:
        session = self.session

        def dealt(_: None) -> None:
            self._waiting_square = None
            session.advance(Trigger.STOP_SEARCH)
            self.current.check_help()
            then()
            self._report(outcomes.Dealt(square))

        if session.advance(Trigger.SEARCH):
            self._waiting_square = square
            work = self._dealers[session.slot.mode].deal(session, square)
            self.jobs.start(DEALING_JOB, work, dealt)

    @property
    def can_cancel_dealing(self) -> bool:
        return self._waiting_square is not None

    def cancel_dealing(self) -> None:
        if self.can_cancel_dealing:
            self._waiting_square = None
            self.jobs.cancel(DEALING_JOB)
            self.session.advance(Trigger.STOP_SEARCH)

    def _refuse_board(self, error: InputError) -> None:
        self._waiting_square = None
        self.jobs.cancel(DEALING_JOB)
        self.session.advance(Trigger.REFUSE)
        self._report(outcomes.Refused(error))

    # The bar

    def toggle_flagging(self, value: str = "") -> None:
        """`value` is "on" or "off", or empty for the other of the two."""
        self._set_flagging(value == "on" if value else not self._controls.flagging)
        if self.session.in_progress:
            self.current.save()

    def _set_flagging(self, flagging: bool) -> None:
        self._controls.flagging = self.session.flagging = flagging

    def restore_flagging(self) -> None:
        """Move the Dig / Flag switch that an older version kept in the settings to the game that it left."""
        if self._preferences.settings.flagging:
            self.toggle_flagging("on" if self.session.game.status is Status.PLAYING else "off")
            self._preferences.change(flagging=False)

    def toggle_pause(self) -> None:
        self._set_paused(self.session.phase is not Phase.PAUSED)

    def resume(self) -> None:
        self._set_paused(False)

    def _set_paused(self, paused: bool) -> None:
        if self.session.advance(Trigger.PAUSE if paused else Trigger.RESUME):
            self._controls.cancel()
            if self.current.save():
                self._report(outcomes.Paused(paused))

    def new_game(self) -> bool:
        current, slot = self.current, self.current.next_slot()
        if self._games.prefix and self.session.slot.is_shared:
            current.repeat(self.session.slot)  # an embed keeps to its author's board
        elif slot and slot.mode not in self._dealers:
            return False
        elif slot:
            current.new_game(slot)
        self._has_just_switched = True
        return True

    def take_back(self) -> bool:
        earlier = self.current.earlier()
        if earlier and earlier[-1].listing.slot.mode not in self._dealers:
            return False
        self._has_just_switched = bool(earlier) and self.current.take_back(earlier[-1].key)
        return True

    # Time and saving

    def set_active(self, active: bool) -> None:
        """Call it after each event, with whether the board can be seen and played."""
        session = self.session
        if active and session.phase is Phase.RUNNING:
            session.clock.run(self._host.monotonic_ms(), True)
        elif session.clock.running:
            self.current.leave()

    def wake_at(self) -> float | None:
        """When the timer next changes, or a held finger becomes a long press."""
        second = self.session.clock.next_second(self._host.monotonic_ms())
        return earliest(second, self._controls.fingers.due(self._preferences.settings.hold_ms))

    def hand_over(self) -> dict[str, Any]:
        """All that another interpreter needs, beside the storage, to go on from this moment."""
        self.current.on_storage_changed()
        session, controls, now = self.session, self._controls, self._host.monotonic_ms()
        return {
            "unstored": self._games.unstored_texts(),
            "slot": session.slot.key,
            "link": self.link,
            "identity": session.identity,
            "ms": session.clock.read(now),
            "running_since": now if session.clock.running else None,
            "has_just_switched": self._has_just_switched,
            "controls": [controls.cursor, controls.flagging, controls.touch, controls.last_press],
        }

    def store_handed_over(self, state: Mapping[str, Any]) -> None:
        """Save the games of a `hand_over` that the storage could not take then. `take_over` follows."""
        for text in state["unstored"]:
            self._games.save(parse_session(decode(text)), 0)

    def take_over(self, state: Mapping[str, Any]) -> None:
        """Open the game of a `hand_over`. Its clock has run on meanwhile."""
        self.link = state["link"]
        self.current.open(Slot.parse(state["slot"]))
        session, controls = self.session, self._controls
        controls.cursor, flagging, controls.touch, controls.last_press = state["controls"]
        self._set_flagging(flagging)
        self._has_just_switched = state["has_just_switched"]
        if session.identity == state["identity"] and session.phase is Phase.RUNNING:
            session.clock = Clock(max(state["ms"], session.clock.read(0)))
            if state["running_since"] is not None:
                session.clock.run(state["running_since"], True)

    # What it shows

    @property
    def offers_take_back(self) -> bool:
        """Whether the bar has Take back in place of Pause."""
        phase = self.session.phase
        is_busy = phase is Phase.PAUSED or (phase is Phase.RUNNING and not self._has_just_switched)
        return not is_busy and bool(self.current.earlier())

    def view(self) -> BoardView:
        session = self.session
        game, phase, paused = session.game, session.phase, session.phase is Phase.PAUSED
        bar: list[str] = ["hint", "mode"]
        if self.offers_take_back:
            bar.append("take-back")
        if paused or phase is Phase.RUNNING:
            bar.append("pause")
        return BoardView(
            status="paused" if paused else game.status.value,
            grid=game.grid,
            picture=HIDDEN * game.grid.area if paused else game.picture(),
            mines_left=game.mines_left,
            title=names.short_size_name(game.size),
            subtitle=names.mode_name(session.slot, session.slot.tag and self._host.today()),
            face=names.FACE_LABELS.get(game.status, names.NEW_GAME),
            bar=bar,
            ms=session.clock.read(self._host.monotonic_ms()),
            pressed=self._controls.pressed(game) if phase in TAKING_MOVES else 0,
            held=self._waiting_square,
            busy=phase is Phase.DEALING,
            overlay=self._dealers[session.slot.mode].overlay(session),
        )
