"""The plain game: events in and changes out, as JSON. It only joins the package's own parts together."""

import json
from collections.abc import Callable
from typing import Any

from minesweeper_core.app.input.controls import HOLD_BUZZ_MS, Controls
from minesweeper_core.app.input.cursor import ARROWS, AT_CURSOR, JUMPS, moved
from minesweeper_core.app.input.double_taps import DoubleTaps
from minesweeper_core.app.input.gestures import Gesture, Intent
from minesweeper_core.app.input.orientation import Orientation
from minesweeper_core.app.model.commands import Do
from minesweeper_core.app.model.events import Click, ControlPress, Key, Mouse, Touch
from minesweeper_core.app.model.phases import TAKING_MOVES, Phase, Trigger
from minesweeper_core.app.model.session import IDENTITY_DIGITS, Session, opened_at_start
from minesweeper_core.app.model.settings import Settings, is_understood
from minesweeper_core.app.model.shared_boards import slot_of
from minesweeper_core.app.model.slots import CLASSIC, Slot
from minesweeper_core.app.saving.checks import encode
from minesweeper_core.app.saving.documents import SessionWriter, parse_session
from minesweeper_core.formats.share import decode
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.game import HIDDEN, Status
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.sizes import playable

_PRESSES: dict[str, Any] = {"mouse": Mouse, "touch": Touch, "click": Click}
_SHORTCUTS = {"n": Do.NEW_GAME, "f2": Do.NEW_GAME, "p": Do.PAUSE}


class Play:
    """Making one raises an error where the game asked for is not one that it can play."""

    def __init__(self, text: str, seed: Callable[[], str]) -> None:
        visit = json.loads(text)
        self._seed, self._writer = seed, SessionWriter()
        self._settings = Settings(**{k: v for k, v in visit["settings"].items() if is_understood(k, v)})
        self._controls, self._double_taps = Controls(False), DoubleTaps()
        self._attended, self._now, self._unix_ms, self._picture = True, 0.0, 0, ""
        self._drawn: dict[tuple[str, str], object] = {}
        self._effects: list[tuple[object, ...]] = []
        board = decode(visit["link"]) if visit["link"] else None
        slot = slot_of(board) if board else Slot.parse(visit["slot"])
        if resumed := [document for document in visit["inbox"] if document["slot"] == slot.key]:
            self._session = parse_session(resumed[-1])
        elif slot.mode == CLASSIC or (board and slot.key not in visit["saved"]):
            self._session = Session(
                slot, seed()[-IDENTITY_DIGITS:], opened_at_start(board) if board else None
            )
        else:
            raise ValueError("this game is the app's to resume")

    def handle(self, text: str) -> str:
        self._now, self._unix_ms, kind, *values = json.loads(text)
        controls, used = self._controls, False
        if kind in _PRESSES:
            press = _PRESSES[kind](*values)
            if kind != "click" and self._double_taps.spoils_move(press):
                controls.ignore(press)
            else:
                self._act(controls.read(press, self._settings))
        elif kind == "control":
            used = self._double_taps.spoils_control(ControlPress(*values))
        elif kind in ("key", "command"):
            used = self._key(Key(*values)) if kind == "key" else self._run(values[0])
        elif kind == "wake":
            self._act(controls.fingers.wake(self._now, self._settings.hold_ms))
        elif kind == "focus" and values[0] is not None:
            controls.cursor = values[0]
        elif kind == "attend":
            self._attended = values[0]
            self._save()
        else:
            controls.turned = values[0] if kind == "turn" else controls.turned
            controls.cancel()
        return self._answer(used)

    def _key(self, event: Key) -> bool:
        key, controls = event.key.lower(), self._controls
        if event.modified or not (event.on_board and (key in ARROWS or key in JUMPS or key in AT_CURSOR)):
            return not event.modified and key in _SHORTCUTS and (event.repeat or self._run(_SHORTCUTS[key]))
        if key not in AT_CURSOR:
            orientation = Orientation(self._session.game.grid, controls.turned)
            target = moved(orientation, controls.cursor, key, event.shift)
            controls.cursor = controls.cursor if target is None else target
        elif not event.repeat:
            self._act(Gesture(AT_CURSOR[key], controls.cursor))
        self._effects.append(("FocusSquare", controls.cursor))
        return True

    def _run(self, command: str) -> bool:
        session = self._session
        if command == Do.TOGGLE_FLAGGING:
            self._controls.flagging = not self._controls.flagging
            return True
        if command == Do.NEW_GAME:
            try:
                slot = Slot(CLASSIC, playable(*session.slot.size))
            except ValueError:
                return False
            self._save()
            self._session = Session(slot, self._seed()[-IDENTITY_DIGITS:])
            self._effects += [("ForgetAddress",)] if slot != session.slot else []
        elif command in (Do.PAUSE, Do.RESUME):
            session.advance(Trigger.RESUME if session.phase is Phase.PAUSED else Trigger.PAUSE)
        else:
            return False
        self._controls.cancel()
        self._save()
        return True

    def _act(self, gesture: Gesture | None) -> None:
        if gesture is None:
            return
        self._controls.cursor = gesture.square
        if self._session.phase in TAKING_MOVES:
            steps = self._controls.steps(gesture, self._session.game, self._settings)
            if steps and gesture.intent is Intent.HOLD and self._settings.vibration:
                self._effects.append(("Vibrate", HOLD_BUZZ_MS))
            for action, square in steps:
                self._play(action, square)

    def _play(self, action: Action, square: int) -> None:
        session, game = self._session, self._session.game
        move = Move(action, square, session.clock.read(self._now))
        if game.board is None and game.targets(move):
            game.board = classic_board(game.size, move.square, Chance(int(self._seed(), 16)))
        was_running, opened, detail = session.phase is Phase.RUNNING, game.opened, {}
        detail["difficulty"] = game.size.difficulty
        session.play(move)
        if not was_running and game.status is not Status.NEW:
            self._effects.append(("TellHost", "minesweeper-start", detail))
        if game.over:
            session.clock.stop_at(move.ms)
            session.ended_at, won = self._unix_ms // 1000, game.status is Status.WON
            self._effects += [
                ("TellHost", "minesweeper-end", {**detail, "won": won, "seconds": move.ms / 1000}),
                ("AnnounceWord", game.status.value),
                ("Animate", "win", move.square) if won else ("Animate", "lose", next(squares(game.exploded))),
            ]
        elif game.opened != opened:
            self._effects.append(("Animate", "open", move.square))
        self._save()

    def _save(self) -> None:
        document = self._writer.document(self._session, self._now)
        self._picture = document["glimpse"][0]
        self._effects.append(("Save", document["id"], encode({**document, "touched": self._unix_ms})))

    def _answer(self, used: bool) -> str:
        session, controls, game = self._session, self._controls, self._session.game
        paused, running = session.phase is Phase.PAUSED, session.phase is Phase.RUNNING
        session.clock.run(self._now, running and self._attended)
        status, finger = "paused" if paused else game.status.value, controls.fingers.square
        pressed = controls.pressed(game) if session.phase in TAKING_MOVES else 0
        picture = HIDDEN * game.grid.area if paused else self._picture
        frame: dict[tuple[str, str], object] = {
            ("board", "picture"): f"{game.grid.width} {game.grid.height} {picture}",
            ("board", "data-status"): status,
            ("mines-left", "text"): str(game.mines_left),
            ("timer", "text"): str(session.clock.read(self._now) // 1000),
            ("face", "data-status"): status,
            ("face", "data-tense"): "" if pressed else None,
            ("mode", "aria-pressed"): str(controls.flagging).lower(),
            ("pause", "disabled"): None if paused or running else "",
            ("pause", "aria-pressed"): str(paused).lower(),
            ("resume", "hidden"): None if paused else "",
            ("ring", "at"): None if finger is None else f"{finger} {self._settings.hold_ms}",
            (f"s{controls.cursor}", "tabindex"): "0",
            **{(f"s{square}", "data-pressed"): "" for square in squares(pressed)},
        }
        changes: list[list[object]] = [[*key, None] for key in self._drawn if key not in frame]
        changes += [[*key, value] for key, value in frame.items() if self._drawn.get(key, 0) != value]
        times = controls.fingers.due(self._settings.hold_ms), session.clock.next_second(self._now)
        answer = {"changes": changes, "effects": self._effects, "used": used, "cursor": controls.cursor}
        self._drawn, self._effects = frame, []
        return json.dumps({**answer, "wakeAt": min((time for time in times if time), default=None)})
