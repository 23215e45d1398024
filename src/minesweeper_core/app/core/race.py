"""A race against a friend's run, on both interpreters: its slot, its first ending, and its two bars."""

from ...rules.board import Board
from ...rules.race import Run, fraction_cleared, run_of
from . import names
from .dealer import Dealer
from .derived import derived
from .frame import Draft
from .model.host import Host
from .model.session import Session
from .model.shared_boards import slot_of
from .model.slots import CHALLENGE, Slot
from .saving import races
from .saving.games import SavedGames
from .saving.races import Race

_SENT = "sent"
_BAR = (
    # A screen reader would speak each change of a bar over the moves.
    '<label><span id="WHO-name"></span><progress id="WHO-bar" aria-hidden="true"></progress>'
    '<b id="WHO-time"></b></label>'
)
_BARS = (
    f'<div id="race"><p id="race-goal"></p>{_BAR.replace("WHO", "own")}{_BAR.replace("WHO", "rival")}</div>'
)


def race_slot(board: Board, rival: Run, purpose: str = "") -> Slot:
    return slot_of(board, f"{purpose}{rival.ms}")._replace(mode=CHALLENGE)


def session_run(session: Session) -> Run:
    """Of a finished game. A loss that was undone stays a loss."""
    run = run_of(session.game, session.clock.read(0), session.assisted)
    return run._replace(won=False) if session.loss_undone else run


class Racing(Dealer):
    """Any game whose slot has a stored race is raced. For others it does nothing."""

    def __init__(self, host: Host, games: SavedGames) -> None:
        super().__init__(host, games)
        store = games.store
        text = derived(lambda: store.text(races.KEY), lambda: store.revision)
        self._races = derived(
            lambda: {race.slot: race for race in store.read(races.KEY, races.parse_races) or ()}, text
        )

    def join(self, slot: Slot, rival: Run, own: Run | None = None) -> None:
        races.save_race(self._games.store, Race(self._games.key_of(slot), rival, own))

    def accept(self, board: Board, runs: tuple[Run, ...]) -> Slot:
        """Store the race of a challenge's runs, of which one is a win, and return its slot."""
        is_answer = len(runs) > 1 and bool(self.race_of(race_slot(board, runs[1], _SENT)))
        rival = runs[0] if is_answer or runs[0].won else runs[1]
        self.join(race_slot(board, rival), rival, runs[1] if is_answer else None)
        return race_slot(board, rival)

    def note_sent(self, board: Board, run: Run) -> None:
        """Remember a run that went out, so that a reply to it is known to be for this player."""
        self.join(race_slot(board, run, _SENT), run)

    def race_of(self, slot: Slot) -> Race | None:
        return self._races().get(self._games.key_of(slot))

    def finish(self, session: Session) -> None:
        race = self.race_of(session.slot)
        if race and not race.own:
            self.join(session.slot, race.rival, session_run(session))

    def overlay(self, session: Session) -> Draft | None:
        race, board = self.race_of(session.slot), session.game.board
        if not (race and board and board.start is not None):
            return None
        _, rival, own = race
        ms = own.ms if own else session.clock.read(self._host.monotonic_ms())
        fraction = (
            own.cleared_at(ms)
            if own
            else fraction_cleared(session.game, board.cascade(1 << board.start).bit_count())
        )
        # The friend's bar glides to where they were at the timer's next second.
        rival_ms = ms // 1000 * 1000 + 1000 if session.clock.running and not own else ms
        return {
            ("overlay", "markup"): _BARS,
            ("race", "data-target-ms"): rival.ms,
            ("race", "data-result"): own and ("won" if own.beats(rival) else "lost"),
            ("race-goal", "text"): names.race_outcome(own, rival) if own else names.race_goal(rival),
            ("own-name", "text"): names.YOU,
            ("own-bar", "value"): f"{fraction:.2f}",
            ("own-time", "text"): names.run_time(own) if own else "",
            ("rival-name", "text"): names.FRIEND,
            ("rival-bar", "value"): f"{rival.cleared_at(rival_ms):.2f}",
            ("rival-time", "text"): names.run_time(rival),
        }
