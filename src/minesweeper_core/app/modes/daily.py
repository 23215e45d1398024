"""One board a date and difficulty, with one attempt that counts. All of the daily's rules are here."""

from ...messages import Message, msg, nmsg
from ...rules.game import Game, Status
from ...rules.grid import squares
from ...rules.moves import Action, Move
from ...rules.record import Record
from ...rules.sizes import DIFFICULTIES, Size
from ...stats.totals import Result
from ...work import Work, finish
from ..model.clock import Clock
from ..model.commands import Do
from ..model.phases import Phase
from ..model.session import Session, opened_at_start
from ..model.shared_boards import slot_of
from ..model.slots import DAILY, NO_GUESS, Slot
from ..saving import replays
from ..saving.dailies import LOST, STARTED, WON, DailyAttempt, DailyAttempts, attempt_key, streak_days
from ..shell.shell import Shell
from ..view.html import Content, button, does
from ..view.names import DIFFICULTY_NAMES, MODE_NAMES, duration
from .mode import Dealt, Mode, Sequel

FIRST_DATE = "2026-01-01"
_GRACE_SECONDS = 3600  # after midnight, for a game begun before it
_DAY_SECONDS = 86_400
# A sleeping device or a changed clock can make a timer miss midnight.
_LONGEST_UNCHECKED_MS = 10_000
_LATE = "late"
OUTCOME_NAMES = {
    STARTED: ("pause", msg("In progress")),
    WON: ("tick", msg("Won")),
    _LATE: ("tick", msg("Won late")),
    LOST: ("close", msg("Lost")),
}


def calendar_outcome(attempt: DailyAttempt | None) -> str:
    """A key of OUTCOME_NAMES, or empty."""
    if attempt is None:
        return ""
    return _LATE if attempt.outcome == WON and not attempt.in_time else attempt.outcome


class DailyMode(Mode):
    key = DAILY
    about = msg("One no-guess board a day, the same for everyone. Only your first attempt counts.")
    about_sizes = msg("Daily boards come in Beginner, Intermediate and Expert only.")
    deals_ahead = True
    has_calendar = True
    may_abandon = False
    keeps_result_on_show = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._opened_on = ""  # the date on which the slot on show was opened

    def attempt(self, slot: Slot) -> DailyAttempt | None:
        return self._shell.saves.results.attempts().get(attempt_key(slot))

    def streak(self, attempts: DailyAttempts) -> int:
        """Days in a row with a daily won in time. Today may still be to play."""
        from datetime import date, timedelta

        days, day = (
            streak_days(self._shell.saves.store, attempts),
            date.fromisoformat(self._shell.host.today()),
        )
        length = int(day.isoformat() in days)
        while (day := day - timedelta(days=1)).isoformat() in days:
            length += 1
        return length

    def streak_line(self, attempts: DailyAttempts) -> Message:
        return nmsg("Streak: {count} day.", "Streak: {count} days.", self.streak(attempts))

    def todays_slots(self) -> list[Slot]:
        today = self._shell.host.today()
        return [Slot(DAILY, size, today) for size in DIFFICULTIES.values()]

    def slot_for(self, size: Size, date: str | None = None) -> Slot | None:
        if size.difficulty == "custom":
            return None
        today = self._shell.host.today()
        if date and date > self._latest_date():
            self._shell.notify(msg("The daily board of {date} is not out yet. Here is today’s.", date=date))
            date = None
        return Slot(DAILY, size, date or today)

    def _latest_date(self) -> str:
        """A link from further east may be a day ahead."""
        host = self._shell.host
        return host.local_time(host.unix_time() + _DAY_SECONDS)[:10]

    def slot_at_start(self, last: Slot) -> Slot:
        saved = self._shell.saves.games.summary(last)
        return last if saved and saved.in_progress else last._replace(tag=self._shell.host.today())

    def resume(self, slot: Slot) -> Session | None:
        """The attempt comes first, wherever its game has been put."""
        self._opened_on = self._shell.host.today()
        games, attempt = self._shell.saves.games, self.attempt(slot)
        session = games.load(slot)
        if attempt is None or (
            session and session.identity == attempt.identity and not self._is_over(session, attempt)
        ):
            return session
        for saved in games.put_aside(slot) if attempt.outcome == STARTED else ():
            if saved.summary.identity == attempt.identity:
                return games.read(saved.key)
        return session if session and session.in_progress else None

    @staticmethod
    def _is_over(session: Session, attempt: DailyAttempt) -> bool:
        """Whether the board waits for a first move, though its attempt has ended elsewhere."""
        return attempt.outcome != STARTED and not (
            session.in_progress or session.game.over or session.counted
        )

    def label(self, slot: Slot) -> Content:
        return MODE_NAMES[DAILY] if slot.tag == self._opened_on else slot.tag

    def outcome(self, slot: Slot) -> tuple[str, Message] | None:
        attempt = self.attempt(slot)
        return OUTCOME_NAMES[calendar_outcome(attempt)] if attempt and attempt.outcome != STARTED else None

    def standing(self) -> Message:
        return self.streak_line(self._shell.saves.results.attempts())

    def dealing(self, slot: Slot, square: int | None) -> Work[Dealt]:
        from ...generator.daily import daily_board

        found = yield from daily_board(slot.tag, slot.size.difficulty)
        return Dealt(found.board, found.grade.value)

    def set_up(self, session: Session, dealt: Dealt) -> None:
        attempt, game = self.attempt(session.slot), opened_at_start(dealt.board)
        if attempt:
            # Its game is not here: it was tidied away once finished, or is being played somewhere else.
            session.identity = attempt.identity
            session.assisted = attempt.assisted or attempt.outcome == STARTED
        if attempt and attempt.outcome != STARTED:
            kept = self._kept_game(attempt)
            game = kept or _ended(game, attempt)
            session.clock, session.counted, session.is_recap = Clock(attempt.ms), True, kept is None
        session.set_up(game)
        session.grade = dealt.grade

    def _kept_game(self, attempt: DailyAttempt) -> Game | None:
        store = self._shell.saves.store
        keys = [key for key in store.keys(replays.PREFIX) if key.endswith(f".{attempt.identity}")]
        record = store.read(keys[0], replays.parse_replay) if keys else None
        game = record and record.replay()
        return game if game and game.over and game.moves[-1].ms == attempt.ms else None

    def begin(self, session: Session) -> None:
        host, results = self._shell.host, self._shell.saves.results
        if session.ranked and not session.counted and self.attempt(session.slot) is None:
            results.claim(
                attempt_key(session.slot),
                DailyAttempt(session.identity, host.unix_time(), session.slot.tag == host.today()),
            )

    def counts(self, session: Session) -> bool:
        attempt = self.attempt(session.slot)
        return session.ranked and (attempt is None or attempt.identity == session.identity)

    def attempts_ended_by(self, session: Session, result: Result) -> DailyAttempts:
        def date_of(unix_time: int) -> str:
            return self._shell.host.local_time(unix_time)[:10]

        day, began = session.slot.tag, max(result.when - result.ms // 1000, 0)
        attempt = self.attempt(session.slot) or DailyAttempt(session.identity, began, date_of(began) == day)
        in_time = date_of(result.when) == day or (
            attempt.in_time and date_of(max(result.when - _GRACE_SECONDS, 0)) <= day < date_of(result.when)
        )
        ended = attempt._replace(
            in_time=in_time,
            outcome=WON if result.won else LOST,
            ms=result.ms,
            assisted=result.category.assisted,
        )
        return {attempt_key(session.slot): ended}

    def sequel(self, session: Session) -> Sequel:
        attempts = self._shell.saves.results.attempts()
        attempt = attempts.get(attempt_key(session.slot))
        if attempt is None or attempt.outcome == STARTED:
            return Sequel()
        meaning = (
            [] if attempt.identity == session.identity else [msg("This was practice."), _outcome(attempt)]
        )
        if attempt.outcome == WON:
            meaning.append(
                self.streak_line(attempts) if attempt.in_time else msg("Won late, so not a streak day.")
            )
        unplayed = [
            slot
            for slot in self.todays_slots()
            if (other := attempts.get(attempt_key(slot))) is None or other.outcome == STARTED
        ]
        share = msg("Share result"), does(Do.SHARE_RESULT), "share"
        if not unplayed:
            return Sequel(tuple(meaning), button(*share, class_="primary", id="share-result"))
        following = next((slot for slot in unplayed if slot.size > session.slot.size), unplayed[0])
        label = msg("Next: {difficulty}", difficulty=DIFFICULTY_NAMES[following.size.difficulty])
        main = button(label, does(Do.CHOOSE, slot=following.key), class_="primary", id="next-daily")
        return Sequel(tuple(meaning), main, button(msg("Share"), *share[1:], id="share-result"))

    def result_text(self, session: Session) -> str:
        shell, slot = self._shell, session.slot
        attempts = shell.saves.results.attempts()
        attempt = attempts.get(attempt_key(slot))
        if attempt is None or attempt.outcome == STARTED:
            return ""
        name = DIFFICULTY_NAMES[slot.size.difficulty]
        title = msg("Minesweeper daily {date}, {difficulty}", date=slot.tag, difficulty=name)
        lines = map(shell.render, (title, _outcome(attempt), self.streak_line(attempts)))
        link = f"{shell.visit.site}?mode=daily&difficulty={slot.size.difficulty}&date={slot.tag}"
        return "\n".join(filter(None, [*lines, self._strip(attempt), link]))

    def _strip(self, attempt: DailyAttempt) -> str:
        """The strip of pace. A game that has not been summed up yet still has its replay."""
        from ...coach.pace import pacing
        from ..saving.strips import read_strips

        stored = read_strips(self._shell.saves.store).get(attempt.identity)
        game = None if stored else self._kept_game(attempt)
        return finish(pacing(Record.of(game))).strip() if game else stored or ""

    def slot_after(self, session: Session, own: Slot) -> Slot | None:
        """Never this board again, so the face cannot forfeit the attempt."""
        is_untouched = not (session.in_progress or session.game.over)
        return None if is_untouched else Slot(NO_GUESS, session.slot.size)

    def slot_for_repeat(self, session: Session) -> Slot | None:
        attempt, board = self.attempt(session.slot), session.game.board
        return slot_of(board) if board and attempt and attempt.outcome != STARTED else None

    def successor(self, session: Session) -> Slot | None:
        """Yesterday's board gives way to today's if it is untouched, or was finished before midnight."""
        host, slot = self._shell.host, session.slot
        if session.phase not in (Phase.READY, Phase.ENDED):
            return None
        if session.phase is Phase.READY and (attempt := self.attempt(slot)):
            return slot if self._is_over(session, attempt) else None
        today = host.today()
        ended_today = host.local_time(session.ended_at or 0)[:10] == today
        return slot._replace(tag=today) if slot.tag == self._opened_on != today and not ended_today else None

    def ms_until_check(self, session: Session) -> float | None:
        if session.phase is not Phase.READY or session.slot.tag != self._opened_on:
            return None
        host = self._shell.host
        hours, minutes, seconds = map(int, host.local_time(host.unix_time())[11:].split(":"))
        return min(1000 * (_DAY_SECONDS - 3600 * hours - 60 * minutes - seconds), _LONGEST_UNCHECKED_MS)

    def is_lasting(self, slot: Slot) -> bool:
        return slot.tag == self._shell.host.today()


def _outcome(attempt: DailyAttempt) -> Message:
    if attempt.outcome != WON:
        return msg("Lost after {time}.", time=duration(attempt.ms))
    if attempt.assisted:
        return msg("Cleared in {time}, with help.", time=duration(attempt.ms))
    return msg("Cleared in {time}.", time=duration(attempt.ms))


def _ended(game: Game, attempt: DailyAttempt) -> Game:
    """A board that shows how the attempt ended, where its moves are no longer kept."""
    assert game.board
    if attempt.outcome == LOST:
        game.status = Status.LOST
    for square in squares(game.board.safe & ~game.opened):
        game.play(Move(Action.OPEN, square))
    return game
