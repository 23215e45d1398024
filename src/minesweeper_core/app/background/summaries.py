"""From stored replays to what outlives them: summaries, extra records, strips of pace and puzzles."""

from ...coach.pace import pacing
from ...coach.puzzles.excerpts import extract_puzzles
from ...coach.puzzles.repeats import RepeatPuzzle
from ...rules.moves import Action
from ...stats.summary import summarise_game
from ...work import Work
from ..core.model.host import day_number
from ..saving.learning.puzzles import REPEATS
from ..saving.results.extra_records import EXTRA_RECORDS, ExtraRecords
from ..saving.results.replays import game_of
from ..saving.results.strips import STRIPS
from ..saving.results.summaries import SUMMARIES, SummedGame
from ..shell.shell import Shell

_GAMES_A_WRITE = 10
_REPEAT_SECONDS = 14 * 86_400  # a slip older than this says little of today's player


def summarise_replays(shell: Shell, keys: list[str]) -> Work[None]:
    """Summarise these replays. It can stop anywhere: a replay is marked as done after all its writes."""
    for first in range(0, len(keys), _GAMES_A_WRITE):
        yield from _summarise_batch(shell, keys[first : first + _GAMES_A_WRITE])


def _summarise_batch(shell: Shell, keys: list[str]) -> Work[None]:
    saves, today = shell.saves, day_number(shell.host)
    yield None
    known = {game.identity for game in saves.read(SUMMARIES)}
    dailies = {attempt.identity for attempt in saves.results.attempts().values()}
    games, records, strips, repeats = [], ExtraRecords([], []), {}, []
    for key in keys:
        yield None
        record, result = saves.replays.read(key), saves.results.find(game_of(key))
        if not (record and record.board and result):
            continue
        yield None
        pace = yield from pacing(record)
        lost = bool(record.replay().exploded)
        summary = yield from summarise_game(record, pace, lost=lost)
        flagless = result.won and all(move.action is not Action.FLAG for move in record.moves)
        games.append(SummedGame(result.when, result.identity, result.category.assisted, flagless, summary))
        if result.is_timed:
            records.efficient.append(result)
            records.flagless.extend([result] * flagless)
        if result.identity in dailies:
            strips[result.identity] = pace.strip()
        is_fresh = result.identity not in known and shell.host.unix_time() - result.when < _REPEAT_SECONDS
        if is_fresh and (puzzles := (yield from extract_puzzles(record, pace))):
            saves.mark_helped(record.board)
            repeats += [RepeatPuzzle(puzzle, today, today) for puzzle in puzzles]
    yield None
    # The statistics may have been deleted meanwhile.
    if not any(key in saves.replays for key in keys):
        return
    if repeats:
        saves.add(REPEATS, repeats)
    if records.efficient:
        saves.add(EXTRA_RECORDS, records)
    if strips:
        saves.add(STRIPS, strips)
    if games:
        saves.add(SUMMARIES, games)
    saves.replays.mark_summed_up(keys)
