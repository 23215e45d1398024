"""The daily as a mode: it deals the day's board, and lets only the one attempt count."""

from ....grid import squares
from ....rules.game import Game, Status
from ....rules.moves import Action, Move
from ....stats.totals import Result
from ....work import Work
from ...core.model.clock import Clock
from ...core.model.session import Session, opened_at_start
from ...core.model.slots import NO_GUESS, Slot
from ...core.race import Racing
from ...saving.results.dailies import LOST, STARTED, WON, DailyAttempt, attempt_key
from ..mode import Mode, ResultCardExtras
from .days import attempt_at, has_ended_elsewhere
from .sharing import kept_game

_GRACE_SECONDS = 3600  # how long after midnight a game begun before it still counts


class DailyMode(Mode, Racing):
    deals_ahead = True
    next_mode = NO_GUESS  # never this board again, so the face cannot forfeit the attempt

    def resume(self, slot: Slot) -> Session | None:
        """The game of the day's one attempt, wherever it is stored, or else the game in the slot."""
        games, attempt, session = self._games, attempt_at(self._shell, slot), self._games.load(slot)
        if attempt is None:
            return session
        if session and session.identity == attempt.identity and not has_ended_elsewhere(session, attempt):
            return session
        for saved in games.put_aside(slot) if attempt.outcome == STARTED else ():
            if saved.listing.identity == attempt.identity:
                return games.read(saved.key)
        return session if session and session.in_progress else None

    def deal(self, session: Session, square: int | None) -> Work[None]:
        from ....generator.daily import daily_board

        found = yield from daily_board(session.slot.tag, session.slot.size.difficulty)
        attempt, game = attempt_at(self._shell, session.slot), opened_at_start(found.board)
        if attempt:
            # Its game is not here: it was tidied away once finished, or is being played somewhere else.
            session.identity = attempt.identity
            session.assisted = attempt.assisted or attempt.outcome == STARTED
        if attempt and attempt.outcome != STARTED:
            kept = kept_game(self._shell, attempt)
            game = kept or _placeholder_game(game, attempt)
            session.clock, session.is_recorded, session.is_placeholder = Clock(attempt.ms), True, kept is None
        session.set_up(game)
        session.grade = found.grade.value

    def begin(self, session: Session) -> None:
        host, slot = self._host, session.slot
        if session.ranked and not session.is_recorded and attempt_at(self._shell, slot) is None:
            attempt = DailyAttempt(session.identity, host.unix_time(), in_time=slot.tag >= host.today())
            self._shell.saves.results.claim(attempt_key(slot), attempt)

    def counts(self, session: Session) -> bool:
        attempt = attempt_at(self._shell, session.slot)
        return session.ranked and (attempt is None or attempt.identity == session.identity)

    def save_result(self, session: Session, result: Result) -> None:
        def date_of(unix_time: int) -> str:
            return self._host.local_time(max(unix_time, 0))[:10]

        slot, day, began = session.slot, session.slot.tag, max(result.when - result.ms // 1000, 0)
        attempt = attempt_at(self._shell, slot) or DailyAttempt(
            session.identity, began, date_of(began) <= day
        )
        # A link from further east can be won a day early.
        in_time = date_of(result.when - _GRACE_SECONDS * attempt.in_time) <= day
        ended = attempt._replace(
            in_time=in_time,
            outcome=WON if result.won else LOST,
            ms=result.ms,
            assisted=result.category.assisted,
        )
        self._shell.saves.results.commit(result, {attempt_key(slot): ended})

    def result_card(self, session: Session) -> ResultCardExtras:
        from .card import daily_card

        return daily_card(self._shell, session, self.race_of(session.slot))


def _placeholder_game(game: Game, attempt: DailyAttempt) -> Game:
    """A board that shows how the attempt ended, where its moves are no longer kept."""
    assert game.board
    if attempt.outcome == LOST:
        game.status = Status.LOST
    for square in squares(game.board.safe & ~game.opened):
        game.play(Move(Action.OPEN, square))
    return game
