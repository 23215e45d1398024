"""The stored races, and the two bars over a raced board. The starter runs this too.

A link must say the same in every browser, so no word here depends on who has opened it.
"""

from typing import NamedTuple

from ...messages import InputError, Message, msg
from ...rules.board import Board
from ...rules.race import FULL, Run, fraction_cleared, run_of
from ..engine.documents import Document, typed, whole
from ..engine.frame import Draft
from ..engine.games import SavedGames
from ..engine.host import Host
from ..engine.mode import BaseMode
from ..engine.names import duration
from ..engine.session import Session, opened_at_start
from ..engine.slots import CHALLENGE, Slot, slot_of
from ..engine.store import derived

KEY = "races"
_REPLY = "r"  # begins the tag of a reply's slot; other tags are hexadecimal
_BAR = (
    # A screen reader would speak each change of a bar over the moves.
    '<label><span id="WHO-name"></span><progress id="WHO-bar" aria-hidden="true"></progress>'
    '<b id="WHO-time"></b></label>'
)
BARS = (
    f'<div id="race"><p id="race-goal"></p>{_BAR.replace("WHO", "own")}{_BAR.replace("WHO", "rival")}</div>'
)


class Race(NamedTuple):
    """In a reply, `own` is the challenger's run and `rival` the friend's."""

    slot: str  # its key
    rival: Run
    own: Run | None = None  # the first ending
    first_game: str = ""  # the identity of the game in which the player began it

    @property
    def is_reply(self) -> bool:
        return self.slot.rpartition(".")[2].startswith(_REPLY) or not self.rival.won

    @property
    def headline(self) -> Message:
        own, rival = self.own, self.rival
        if own is None:
            if rival.assisted:
                return msg("The time to beat is {time}, set with help.", time=duration(rival.ms))
            return msg("The time to beat is {time}.", time=duration(rival.ms))
        if not (own.beats(rival) or rival.beats(own)):
            return msg("A tie is not a win.")
        winner = own if own.beats(rival) else rival
        if (winner is own) == self.is_reply:
            return (
                msg("The challenger won, with help.")
                if winner.assisted
                else msg("The challenger won the race.")
            )
        if self.is_reply:
            return msg("The friend won, with help.") if winner.assisted else msg("The friend won the race.")
        return msg("You won the race, with help.") if winner.assisted else msg("You won the race!")


def _parse_run(row: object) -> Run:
    ms, won, assisted, (first, *pace) = typed(row, list)
    return Run(
        whole(ms, 1),
        typed(won, bool),
        typed(assisted, bool),
        tuple(whole(each, 0, FULL) for each in (first, *pace)),
    )


def _run_row(run: Run) -> list[object]:
    return [run.ms, run.won, run.assisted, list(run.pace)]


def parse_races(document: Document) -> list[Race]:
    begun = typed(document.get("begun", {}), dict)
    return [
        Race(typed(slot, str), _parse_run(rival), own and _parse_run(own), typed(begun.get(slot, ""), str))
        for slot, rival, own in typed(document["races"], list)
    ]


def with_races(document: Document, others: list[Race], *, older: bool = False) -> Document:
    """A slot keeps its first game and ending. If two friends send one daily, the later is the rival."""
    ours = parse_races(document) if "races" in document else []
    endings = {each.slot: _run_row(each.own) for each in others + ours if each.own}
    rivals = {each.slot: _run_row(each.rival) for each in (others + ours if older else ours + others)}
    return {
        "races": [[slot, rivals[slot], endings.get(slot)] for slot in sorted(rivals)],
        "begun": {each.slot: each.first_game for each in others + ours if each.first_game},
    }


def is_won_by_its_start(board: Board) -> bool:
    return opened_at_start(board).over


class RacedMode(BaseMode):
    """Any game whose slot has a stored race is raced. For others it does nothing."""

    def __init__(self, host: Host, games: SavedGames) -> None:
        super().__init__(host, games)
        store = games.store
        text = derived(lambda: store.text(KEY), lambda: store.revision)
        self._races = derived(lambda: {race.slot: race for race in store.read(KEY, parse_races) or ()}, text)

    def race_in(self, slot: Slot) -> Race | None:
        return self._races().get(self._games.key_of(slot))

    def _save(self, race: Race) -> None:
        self._games.store.update(KEY, parse_races, lambda document: with_races(document, [race]))

    def join(self, slot: Slot, rival: Run, own: Run | None = None) -> None:
        self._save(Race(self._games.key_of(slot), rival, own))

    def accept(self, board: Board, runs: tuple[Run, ...]) -> Slot:
        """Store the race of a challenge's run, or of a reply's two, and return its slot."""
        if is_won_by_its_start(board):
            raise InputError(msg("The first click clears this board, so there is nothing to race."))
        tag = slot_of(board, " ".join(str(run.ms) for run in runs)).tag
        slot = Slot(CHALLENGE, board.size, _REPLY * (len(runs) - 1) + tag)
        self.join(slot, *runs)
        return slot

    def begin(self, session: Session) -> None:
        """A second try before the first has ended is played with a known board, and so counts as helped."""
        race = self.race_in(session.slot)
        if race and not race.first_game:
            self._save(race._replace(first_game=session.identity))
        elif race and race.first_game != session.identity:
            session.assisted = True

    def finish(self, session: Session) -> None:
        race = self.race_in(session.slot)
        if race and not race.own:
            run = run_of(session.game, session.clock.read(0), session.assisted)
            self._save(race._replace(own=run._replace(won=run.won and not session.loss_undone)))

    def overlay(self, session: Session) -> Draft | None:
        race, board = self.race_in(session.slot), session.game.board
        if not (race and board and board.start is not None):
            return None
        rival, own, challenger = race.rival, race.own, msg("Challenger")
        ms = own.ms if own else session.clock.read(self._host.monotonic_ms())
        fraction = (
            own.fraction_cleared_at(ms)
            if own
            else fraction_cleared(session.game, board.cascade(1 << board.start).bit_count())
        )
        return {
            ("overlay", "markup"): BARS,
            ("race", "data-target-ms"): rival.ms,
            ("race", "data-result"): own and ("won" if own.beats(rival) else "lost"),
            ("race-goal", "text"): race.headline,
            ("own-name", "text"): challenger if race.is_reply else msg("You"),
            ("own-bar", "value"): f"{fraction:.2f}",
            ("own-time", "text"): _run_time(own) if own else "",
            ("rival-name", "text"): msg("Friend") if race.is_reply else challenger,
            ("rival-bar", "value"): rival_bar(rival, ms, session.clock.running and not own),
            ("rival-time", "text"): _run_time(rival),
        }


def rival_bar(rival: Run, ms: int, is_running: bool) -> str:
    """While the clock runs, the bar glides to where the rival was at the timer's next second."""
    return f"{rival.fraction_cleared_at(ms // 1000 * 1000 + 1000 if is_running else ms):.2f}"


def _run_time(run: Run) -> Message:
    return duration(run.ms) if run.won else msg("Lost")
