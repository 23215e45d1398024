"""How a daily's attempt went, in words and as a text to share."""

import re
from collections.abc import Mapping

from ...messages import Message, msg, nmsg
from ...rules.game import Game
from ...rules.race import FULL, Run, run_of
from ...rules.record import Record
from ...work import finish
from ..engine.documents import Document, typed
from ..engine.names import DIFFICULTY_NAMES, duration
from ..engine.slots import Slot
from ..shell.app import App
from ..shell.html import joined
from ..shell.views import ShareOption
from ..shell.words import as_sentence
from ..store.dailies import LOST, STARTED, WON, DailyAttempt
from ..store.document_type import DocumentType
from .days import current_streaks, daily_number, day_after

# A bar is stored as a digit, since JSON would spend six characters on it.
_TO_DIGITS = str.maketrans("▁▂▃▄▅▆▇█", "01234567")
_TO_BARS = {digit: bar for bar, digit in _TO_DIGITS.items()}


def _parse(document: Document) -> dict[str, str]:
    """By the game's identity."""
    words = typed(document["games"], str).split()
    if not all(re.fullmatch(r"[0-9A-Za-z]{1,16}:[0-7]{0,10}", word) for word in words):
        raise ValueError("expected games and their bars")
    return {game: digits.translate(_TO_BARS) for game, _, digits in (word.partition(":") for word in words)}


def _with_strips(document: Document, strips: Mapping[str, str]) -> Document:
    ours = _parse(document) if "games" in document else {}
    kept = [*ours.items(), *(each for each in strips.items() if each[0] not in ours)]
    return {"games": " ".join(f"{game}:{bars.translate(_TO_DIGITS)}" for game, bars in kept)}


# Each daily's strip of pace, which outlives its replay.
STRIPS = DocumentType("strips", _parse, dict, _with_strips)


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


def _attempt_run(app: App, attempt: DailyAttempt) -> Run:
    """Where its replay is gone, the pace is taken as even."""
    if game := kept_game(app, attempt):
        return run_of(game, attempt.ms, attempt.assisted)
    return Run(
        max(attempt.ms, 1), attempt.outcome == WON, attempt.assisted, (FULL * (attempt.outcome == WON),)
    )


def _share_link(app: App, slot: Slot, attempt: DailyAttempt) -> str:
    from ...formats import challenge

    if not (0 < daily_number(slot) <= challenge.LAST_DAILY and attempt.ms <= challenge.LONGEST_MS):
        return f"{app.visit.site}?mode=daily&difficulty={slot.size.difficulty}&date={slot.tag}"
    code = challenge.encode(
        challenge.Challenge(slot.size, None, daily_number(slot), (_attempt_run(app, attempt),))
    )
    return f"{app.visit.site}#challenge={code}"


def share_text(app: App, slot: Slot, attempt: DailyAttempt) -> str:
    name, days = DIFFICULTY_NAMES[slot.size.difficulty], current_streaks(app).current
    number = f"#{daily_number(slot)}" if daily_number(slot) > 0 else slot.tag
    title = msg("Minesweeper daily {number}, {difficulty}", number=number, difficulty=name)
    streak = [nmsg("{count} day in a row", "{count} days in a row", days)] * (
        days > 1 and slot.tag >= day_after(app.host.today(), -1)
    )
    pace = _coloured_squares(_pace_strip(app, attempt)) + "💥" * (attempt.outcome == LOST)
    lines = [title, joined([outcome_line(attempt), *map(as_sentence, streak)])]
    lines += [msg("Pace: {squares}", squares=pace)] * bool(pace)
    return "\n".join([*map(app.render, lines), _share_link(app, slot, attempt)])


def _coloured_squares(bars: str) -> str:
    """Green for a stretch at the game's usual pace, yellow for a slow one and red for a stall."""
    heights = [1 + ord(bar) - ord("▁") for bar in bars]
    usual = sorted(heights)[len(heights) // 2] if heights else 1
    return "".join("🟥" if each > 2 * usual else "🟨" if 3 * each > 4 * usual else "🟩" for each in heights)


def kept_game(app: App, attempt: DailyAttempt) -> Game | None:
    """The attempt's own game, for as long as its replay is stored."""
    record = app.saves.replays.of_game(attempt.identity)
    game = record and record.replay()
    return game if game and game.over and game.moves[-1].ms == attempt.ms else None


def _pace_strip(app: App, attempt: DailyAttempt) -> str:
    """The bars that show a daily's pace: the stored ones, or else worked out from its replay."""
    from ...coach.pace import pacing

    stored = app.saves.read(STRIPS).get(attempt.identity)
    game = None if stored else kept_game(app, attempt)
    return finish(pacing(Record.of(game))).strip() if game else stored or ""


def share_option(app: App, slot: Slot, attempt: DailyAttempt) -> ShareOption:
    about = (
        msg("Whoever opens the link plays this daily against you. It gives nothing away.")
        if attempt.outcome == WON
        else msg("Whoever opens the link plays this daily. It gives nothing away.")
    )
    return ShareOption(msg("Result"), about, _share_link(app, slot, attempt), share_text(app, slot, attempt))
