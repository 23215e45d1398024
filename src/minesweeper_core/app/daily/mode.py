"""The daily as a mode: it deals the day's board, and lets only the one attempt count."""

from typing import TYPE_CHECKING, Any

from ...messages import msg
from ...rules.game import Game, Status
from ...rules.grid import squares
from ...rules.moves import Action, Move
from ...rules.record import Record
from ...rules.sizes import DIFFICULTIES
from ...stats.totals import Result
from ...work import Work
from ..engine.host import Clock
from ..engine.session import Phase, Session, opened_at_start
from ..engine.slots import CLASSIC, DAILY, FIRST_SLOT, NO_GUESS, Slot, practice_slot
from ..race.races import RacedMode
from ..shell.features import Mode
from ..shell.html import Content, icon, row, sends, tag
from ..shell.registry import command
from ..shell.scenes import Shareable
from ..shell.views import Offer, ResultCardExtras, ShareOption
from ..store.dailies import LOST, STARTED, WON, DailyAttempt, attempt_key
from ..store.document_type import DocumentType
from . import days, sharing
from .card import daily_card, today_offer
from .days import attempt_at, ended_attempt_at, has_ended_elsewhere, published_day

if TYPE_CHECKING:
    from ...coach.pace import Pace
    from ...formats.challenge import Challenge

_GRACE_SECONDS = 3600  # how long after midnight a game begun before it still counts


class Daily(Mode, RacedMode):
    about = msg("One no-guess board a day, the same for everyone. Only your first attempt counts.")
    has_one_attempt = True
    deals_ahead = True
    next_mode = NO_GUESS  # never this board again, so the face cannot forfeit the attempt

    # Which board

    def slot_at_start(self, asked: Slot) -> Slot:
        """The daily that a visit opens on. `asked` has a date only where the last visit ended on it."""
        app = self._app
        address, today = app.address, app.host.today()
        if asked.tag:
            saved = app.saves.games.listing(asked)
            return asked if saved and saved.in_progress else asked._replace(tag=today)
        if asked.size not in DIFFICULTIES.values():
            if address.mode != DAILY:
                return Slot(CLASSIC, asked.size)
            if address.size:
                app.notify(msg("Daily boards come in Beginner, Intermediate and Expert only."))
            asked = asked._replace(size=FIRST_SLOT.size)
        return asked._replace(tag=published_day(app, address.date or today))

    def slot_instead(self, session: Session, opened_on: str) -> Slot | None:
        """The slot to open in place of a daily that is out of date.

        Yesterday's board gives way to today's if it is untouched, or was finished before midnight.
        """
        app = self._app
        host, slot = app.host, session.slot
        if slot.mode != DAILY or session.phase not in (Phase.READY, Phase.ENDED):
            return None
        if session.phase is Phase.READY and (attempt := attempt_at(app, slot)):
            return slot if has_ended_elsewhere(session, attempt) else None
        today = host.today()
        ended_today = host.local_time(session.ended_at or 0)[:10] == today
        return slot._replace(tag=today) if slot.tag == opened_on != today and not ended_today else None

    def slot_for_repeat(self, session: Session) -> Slot | None:
        board = session.game.board
        return practice_slot(board) if board and ended_attempt_at(self._app, session.slot) else None

    @command
    def open_challenge(self, found: "Challenge") -> None:
        app, day, rival = self._app, days.date_of_number(found.daily), found.rival
        app.scenes.return_to_game()
        slot = Slot(DAILY, found.size, published_day(app, day))
        own = ended_attempt_at(app, slot)
        is_own_link = own and rival and max(own.ms, 1) == rival.ms
        if rival and slot.tag == day and not is_own_link:
            self.join(slot, rival)
        self._play.go_to(slot)

    # The one attempt

    def resume(self, slot: Slot) -> Session | None:
        """The game of the day's one attempt, wherever it is stored, or else the game in the slot."""
        games, attempt, session = self._games, attempt_at(self._app, slot), self._games.load(slot)
        if attempt is None:
            return session
        if session and session.identity == attempt.identity and not has_ended_elsewhere(session, attempt):
            return session
        for saved in games.to_take_back(slot) if attempt.outcome == STARTED else ():
            if saved.listing.identity == attempt.identity:
                return games.read(saved.key)
        return session if session and session.in_progress else None

    def deal(self, session: Session, square: int | None) -> Work[None]:
        from ...generator.daily import daily_board

        found = yield from daily_board(session.slot.tag, session.slot.size.difficulty)
        attempt, game = attempt_at(self._app, session.slot), opened_at_start(found.board)
        if attempt:
            # Its game is not here: it was tidied away once finished, or is being played somewhere else.
            session.identity = attempt.identity
            session.assisted = attempt.assisted or attempt.outcome == STARTED
        if attempt and attempt.outcome != STARTED:
            kept = sharing.kept_game(self._app, attempt)
            game = kept or _placeholder_game(game, attempt)
            session.clock, session.is_recorded, session.is_placeholder = Clock(attempt.ms), True, kept is None
        session.set_up(game)
        session.grade = found.grade.value

    def begin(self, session: Session) -> None:
        super().begin(session)
        host, slot = self._host, session.slot
        if session.ranked and not session.is_recorded and attempt_at(self._app, slot) is None:
            attempt = DailyAttempt(session.identity, host.unix_time(), in_time=slot.tag >= host.today())
            self._app.saves.results.claim(attempt_key(slot), attempt)

    def counts(self, session: Session) -> bool:
        attempt = attempt_at(self._app, session.slot)
        return session.ranked and (attempt is None or attempt.identity == session.identity)

    def save_result(self, session: Session, result: Result) -> None:
        def date_of(unix_time: int) -> str:
            return self._host.local_time(max(unix_time, 0))[:10]

        slot, day, began = session.slot, session.slot.tag, max(result.when - result.ms // 1000, 0)
        attempt = attempt_at(self._app, slot) or DailyAttempt(session.identity, began, date_of(began) <= day)
        # A link from further east can be won a day early.
        in_time = date_of(result.when - _GRACE_SECONDS * attempt.in_time) <= day
        ended = attempt._replace(
            in_time=in_time,
            outcome=WON if result.won else LOST,
            ms=result.ms,
            assisted=result.category.assisted,
        )
        self._app.saves.results.commit(result, {attempt_key(slot): ended})

    def recorded_outcome(self, session: Session) -> tuple[bool, int] | None:
        """The attempt outlives its row in the history."""
        attempt = ended_attempt_at(self._app, session.slot)
        kept = (
            (attempt.outcome == WON, attempt.ms) if attempt and attempt.identity == session.identity else None
        )
        return super().recorded_outcome(session) or kept

    def documents(self) -> list[DocumentType[Any]]:
        return [sharing.STRIPS]

    def study(self, result: Result, record: Record, pace: "Pace") -> Work[None]:
        yield None
        if result.category.mode == DAILY:
            self._app.saves.add(sharing.STRIPS, {result.identity: pace.strip()})

    # On the screen

    def result_card(self, session: Session) -> ResultCardExtras:
        return daily_card(self._app, session, self.race_in(session.slot))

    def offer(self) -> Offer | None:
        return today_offer(self._app) if self._app.settings.today_strip else None

    def share_option(self, shareable: Shareable) -> ShareOption | None:
        slot = shareable.slot or (shareable.own and self._slot_attempted_in(shareable.own.identity))
        attempt = slot and ended_attempt_at(self._app, slot)
        return sharing.share_option(self._app, slot, attempt) if slot and attempt else None

    def _slot_attempted_in(self, game: str) -> Slot | None:
        for key, attempt in self._app.saves.results.attempts().items():
            day, _, difficulty = key.partition("/")
            if attempt.identity == game:
                return Slot(DAILY, DIFFICULTIES[difficulty], day)
        return None

    def picker_slots(self, name: str) -> list[Slot]:
        return days.todays_slots(self._app)

    def picker_status(self, slot: Slot) -> Content:
        outcome = sharing.OUTCOME_NAMES.get(sharing.outcome_key(ended_attempt_at(self._app, slot)))
        return outcome and tag("small", icon(outcome[0]), outcome[1], class_="status", data_symbol=outcome[0])

    def picker_rows(self) -> Content:
        return row(
            msg("Calendar"), days.streak_line(self._app), sends("calendar.show"), "calendar", id="open-daily"
        )


def _placeholder_game(game: Game, attempt: DailyAttempt) -> Game:
    """A board that shows how the attempt ended, where its moves are no longer kept."""
    assert game.board
    if attempt.outcome == LOST:
        game.status = Status.LOST
    for square in squares(game.board.safe & ~game.opened):
        game.play(Move(Action.OPEN, square))
    return game
