"""How a daily's attempt went, in words and as a text to share."""

from ....messages import Message, msg, nmsg
from ....rules.game import Game
from ....rules.race import FULL, Run, run_of
from ....rules.record import Record
from ....work import finish
from ...core.model.slots import Slot
from ...core.names import DIFFICULTY_NAMES, duration
from ...saving.results.dailies import LOST, STARTED, WON, DailyAttempt
from ...shell.shell import Shell
from ...view.html import joined
from ...view.names import as_sentence
from .days import daily_number, streaks
from .streaks import day_after

_LATE = "late"
# An icon's name, and the word beside it.
OUTCOME_NAMES = {
    STARTED: ("pause", msg("In progress")),
    WON: ("tick", msg("Won")),
    _LATE: ("tick", msg("Won late")),
    LOST: ("close", msg("Lost")),
}


def outcome_key(attempt: DailyAttempt | None) -> str:
    """A key of OUTCOME_NAMES, or empty."""
    if attempt is None:
        return ""
    return _LATE if attempt.outcome == WON and not attempt.in_time else attempt.outcome


def outcome_line(attempt: DailyAttempt) -> Message:
    if attempt.outcome != WON:
        return msg("Lost after {time}.", time=duration(attempt.ms))
    if attempt.assisted:
        return msg("Cleared in {time}, with help.", time=duration(attempt.ms))
    return msg("Cleared in {time}.", time=duration(attempt.ms))


def attempt_run(shell: Shell, attempt: DailyAttempt) -> Run:
    """Where its replay is gone, the pace is taken as even."""
    if game := kept_game(shell, attempt):
        return run_of(game, attempt.ms, attempt.assisted)
    return Run(
        max(attempt.ms, 1), attempt.outcome == WON, attempt.assisted, (FULL * (attempt.outcome == WON),)
    )


def share_link(shell: Shell, slot: Slot, attempt: DailyAttempt) -> str:
    from ....formats import challenge

    if not (0 < daily_number(slot) <= challenge.LAST_DAILY and attempt.ms <= challenge.LONGEST_MS):
        return f"{shell.visit.site}?mode=daily&difficulty={slot.size.difficulty}&date={slot.tag}"
    code = challenge.encode(
        challenge.Challenge(slot.size, None, daily_number(slot), (attempt_run(shell, attempt),))
    )
    return f"{shell.visit.site}#challenge={code}"


def share_text(shell: Shell, slot: Slot, attempt: DailyAttempt) -> str:
    name, days = DIFFICULTY_NAMES[slot.size.difficulty], streaks(shell).current
    number = f"#{daily_number(slot)}" if daily_number(slot) > 0 else slot.tag
    title = msg("Minesweeper daily {number}, {difficulty}", number=number, difficulty=name)
    streak = [nmsg("{count} day in a row", "{count} days in a row", days)] * (
        days > 1 and slot.tag >= day_after(shell.host.today(), -1)
    )
    pace = _coloured_squares(_pace_strip(shell, attempt)) + "💥" * (attempt.outcome == LOST)
    lines = [title, joined([outcome_line(attempt), *map(as_sentence, streak)])]
    lines += [msg("Pace: {squares}", squares=pace)] * bool(pace)
    return "\n".join([*map(shell.render, lines), share_link(shell, slot, attempt)])


def _coloured_squares(bars: str) -> str:
    """Green for a stretch at the game's usual pace, yellow for a slow one and red for a stall."""
    heights = [1 + ord(bar) - ord("▁") for bar in bars]
    usual = sorted(heights)[len(heights) // 2] if heights else 1
    return "".join("🟥" if each > 2 * usual else "🟨" if 3 * each > 4 * usual else "🟩" for each in heights)


def kept_game(shell: Shell, attempt: DailyAttempt) -> Game | None:
    """The attempt's own game, for as long as its replay is stored."""
    record = shell.saves.replays.of_game(attempt.identity)
    game = record and record.replay()
    return game if game and game.over and game.moves[-1].ms == attempt.ms else None


def _pace_strip(shell: Shell, attempt: DailyAttempt) -> str:
    """The bars that show a daily's pace: the stored ones, or else worked out from its replay."""
    from ....coach.pace import pacing
    from ...saving.results.strips import STRIPS

    stored = shell.saves.read(STRIPS).get(attempt.identity)
    game = None if stored else kept_game(shell, attempt)
    return finish(pacing(Record.of(game))).strip() if game else stored or ""
