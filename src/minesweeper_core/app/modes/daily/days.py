"""Which daily belongs to which day, and the streak."""

from datetime import date

from ....messages import Message, msg, nmsg
from ....rules.sizes import DIFFICULTIES, Size
from ...core.model.phases import Phase
from ...core.model.session import Session
from ...core.model.shared_boards import slot_of
from ...core.model.slots import CLASSIC, DAILY, FIRST_SLOT, Slot
from ...core.names import date_name
from ...saving.results.dailies import STARTED, DailyAttempt, attempt_key
from ...shell.shell import Shell
from .streaks import Streaks, day_after, streaks_of

FIRST_DATE = "2026-01-01"


def attempt_at(shell: Shell, slot: Slot) -> DailyAttempt | None:
    return shell.saves.results.attempts().get(attempt_key(slot)) if slot.mode == DAILY else None


def ended_attempt_at(shell: Shell, slot: Slot) -> DailyAttempt | None:
    attempt = attempt_at(shell, slot)
    return attempt if attempt and attempt.outcome != STARTED else None


def daily_slot_of(shell: Shell, identity: str) -> Slot | None:
    """The daily at which that game was the attempt, if any."""
    for key, attempt in shell.saves.results.attempts().items():
        day, _, difficulty = key.partition("/")
        if attempt.identity == identity and difficulty in DIFFICULTIES:
            return Slot(DAILY, DIFFICULTIES[difficulty], day)
    return None


def todays_slots(shell: Shell) -> list[Slot]:
    today = shell.host.today()
    return [Slot(DAILY, size, today) for size in DIFFICULTIES.values()]


def streaks(shell: Shell) -> Streaks:
    results = shell.saves.results
    return streaks_of(results.streak_days(results.attempts()), shell.host.today())


def streak_line(shell: Shell) -> Message:
    return nmsg("Streak: {count} day.", "Streak: {count} days.", streaks(shell).current)


def slot_at_start(shell: Shell, asked: Slot) -> Slot:
    """The daily that a visit opens on. `asked` has a date only where the last visit ended on it."""
    address, today = shell.address, shell.host.today()
    if asked.tag:
        saved = shell.saves.games.listing(asked)
        return asked if saved and saved.in_progress else asked._replace(tag=today)
    if asked.size.difficulty == "custom":
        if address.mode != DAILY:
            return Slot(CLASSIC, asked.size)
        if address.size:
            shell.notify(msg("Daily boards come in Beginner, Intermediate and Expert only."))
        asked = asked._replace(size=FIRST_SLOT.size)
    return asked._replace(tag=_published_day(shell, address.date or today))


def _published_day(shell: Shell, day: str) -> str:
    """The day, or else today. A link from further east may be a day ahead."""
    today = shell.host.today()
    if day <= day_after(today, 1):
        return day
    shell.notify(
        msg("The daily board of {date} is not out yet. Here is today’s.", date=date_name(day, today))
    )
    return today


def date_of_number(number: int) -> str:
    return day_after(FIRST_DATE, number - 1)


def daily_number(slot: Slot) -> int:
    """The first daily is number 1."""
    return (date.fromisoformat(slot.tag) - date.fromisoformat(FIRST_DATE)).days + 1


def numbered_slot(shell: Shell, number: int, size: Size) -> Slot:
    return Slot(DAILY, size, _published_day(shell, date_of_number(number)))


def slot_after_midnight(shell: Shell, session: Session, opened_on: str) -> Slot | None:
    """The slot to open in place of a daily that is out of date.

    Yesterday's board gives way to today's if it is untouched, or was finished before midnight.
    """
    host, slot = shell.host, session.slot
    if slot.mode != DAILY or session.phase not in (Phase.READY, Phase.ENDED):
        return None
    if session.phase is Phase.READY and (attempt := attempt_at(shell, slot)):
        return slot if has_ended_elsewhere(session, attempt) else None
    today = host.today()
    ended_today = host.local_time(session.ended_at or 0)[:10] == today
    return slot._replace(tag=today) if slot.tag == opened_on != today and not ended_today else None


def has_ended_elsewhere(session: Session, attempt: DailyAttempt) -> bool:
    """Whether the board waits for a first move, though its attempt is over."""
    return attempt.outcome != STARTED and not (
        session.in_progress or session.game.over or session.is_recorded
    )


def slot_for_repeat(shell: Shell, session: Session) -> Slot | None:
    """The slot in which to replay the current board. None for a daily whose attempt has not ended."""
    board = session.game.board
    if board is None:
        return None
    if session.slot.mode != DAILY:
        return session.slot
    return slot_of(board) if ended_attempt_at(shell, session.slot) else None
