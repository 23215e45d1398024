"""How a daily's attempt went, in words and as a text to share."""

from ....messages import Message, msg
from ....rules.game import Game
from ....rules.record import Record
from ....work import finish
from ...core.model.slots import Slot
from ...core.names import DIFFICULTY_NAMES
from ...saving.results.dailies import LOST, STARTED, WON, DailyAttempt
from ...shell.shell import Shell
from ...view.names import duration
from .days import ended_attempt_at, streak_line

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


def share_text(shell: Shell, slot: Slot) -> str:
    """Empty until the attempt has ended, and for any slot but a daily's."""
    attempt = ended_attempt_at(shell, slot)
    if attempt is None:
        return ""
    name = DIFFICULTY_NAMES[slot.size.difficulty]
    title = msg("Minesweeper daily {date}, {difficulty}", date=slot.tag, difficulty=name)
    streak = streak_line(shell, shell.saves.results.attempts())
    lines = map(shell.render, (title, outcome_line(attempt), streak))
    link = f"{shell.visit.site}?mode=daily&difficulty={slot.size.difficulty}&date={slot.tag}"
    return "\n".join(filter(None, [*lines, _pace_strip(shell, attempt), link]))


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
