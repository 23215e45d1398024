"""From stored replays to what outlives them: summaries, feats, strips of pace and comebacks."""

from ...coach.pace import pacing
from ...coach.puzzles.comebacks import Comeback
from ...coach.puzzles.excerpts import excerpting
from ...rules.moves import Action
from ...stats.summary import summing_up
from ...work import Work
from ..core.model.host import day_number
from ..saving import replays
from ..saving.feats import Feats, add_feats
from ..saving.markers import game_of, mark_summed_up
from ..saving.puzzles import add_comebacks
from ..saving.strips import add_strips
from ..saving.summaries import SummedGame, add_summaries, read_summaries
from ..shell.shell import Shell

_GAMES_A_WRITE = 10
_COMEBACK_SECONDS = 14 * 86_400  # a slip older than this says little of today's player


def summing_up_replays(shell: Shell, keys: list[str]) -> Work[None]:
    """Each write can be repeated, and the mark comes last, so stopping anywhere loses nothing."""
    for first in range(0, len(keys), _GAMES_A_WRITE):
        yield from _summing_up_some(shell, keys[first : first + _GAMES_A_WRITE])


def _summing_up_some(shell: Shell, keys: list[str]) -> Work[None]:
    saves, store, today = shell.saves, shell.saves.store, day_number(shell.host)
    yield None
    known = {game.identity for game in read_summaries(store)}
    dailies = {attempt.identity for attempt in saves.results.attempts().values()}
    games, feats, strips, comebacks = [], Feats([], []), {}, []
    for key in keys:
        yield None
        record, result = store.read(key, replays.parse_replay), saves.results.find(game_of(key))
        if not (record and record.board and result):
            continue
        yield None
        pace = yield from pacing(record)
        lost = bool(record.replay().exploded)
        summary = yield from summing_up(record, pace, lost=lost)
        flagless = result.won and all(move.action is not Action.FLAG for move in record.moves)
        games.append(SummedGame(result.when, result.identity, result.category.assisted, flagless, summary))
        if result.is_timed:
            feats.efficient.append(result)
            feats.flagless.extend([result] * flagless)
        if result.identity in dailies:
            strips[result.identity] = pace.strip()
        is_fresh = result.identity not in known and shell.host.unix_time() - result.when < _COMEBACK_SECONDS
        if is_fresh and (puzzles := (yield from excerpting(record, pace))):
            saves.mark_helped(record.board)
            comebacks += [Comeback(puzzle, today, today) for puzzle in puzzles]
    yield None
    # The statistics may have been deleted meanwhile.
    if all(store.text(key) is None for key in keys):
        return
    if comebacks:
        add_comebacks(store, comebacks)
    if feats.efficient:
        add_feats(store, feats)
    if strips:
        add_strips(store, strips)
    if games:
        add_summaries(store, games)
    mark_summed_up(store, keys)
