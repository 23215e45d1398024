"""Studies stored replays while nobody is playing, for what outlives them: summaries and extra records."""

from collections.abc import Callable
from contextlib import closing

from ...rules.moves import Action
from ...work import Work
from ..engine.jobs import Jobs
from ..shell.app import App
from ..shell.features import features_with
from ..store.extra_records import EXTRA_RECORDS, ExtraRecords
from ..store.replays import game_of

_GAMES_A_WRITE = 10


def study_when_idle(app: App, jobs: Jobs, is_idle: Callable[[], bool]) -> None:
    """Start a job that ends as soon as `is_idle` returns False. A replay is marked done after its writes."""

    def work() -> Work[None]:
        with closing(_all_idle_work(app)) as steps:
            while is_idle() and next(steps, False) is not False:
                yield None

    jobs.start("study", work(), first_ms=0)


def _all_idle_work(app: App) -> Work[None]:
    keys = app.saves.replays.to_sum_up()
    for first in range(0, len(keys), _GAMES_A_WRITE):
        yield from _study(app, keys[first : first + _GAMES_A_WRITE])
    for feature in features_with(app, "use_idle_time"):
        yield None
        yield from feature.use_idle_time()


def _study(app: App, keys: list[str]) -> Work[None]:
    from ...coach.pace import pacing
    from ...stats.summary import summarise_game
    from ..store.summaries import SUMMARIES, SummedGame

    saves, games, records = app.saves, [], ExtraRecords([], [])
    for key in keys:
        yield None
        record, result = saves.replays.read(key), saves.results.find(game_of(key))
        if not (record and record.board and result):
            continue
        yield None
        pace = yield from pacing(record)
        summary = yield from summarise_game(record, pace, lost=bool(record.replay().exploded))
        flagless = result.won and all(move.action is not Action.FLAG for move in record.moves)
        games.append(SummedGame(result.when, result.identity, result.category.assisted, flagless, summary))
        if result.is_timed:
            records.efficient.append(result)
            records.flagless.extend([result] * flagless)
        for feature in features_with(app, "study"):
            yield None
            yield from feature.study(result, record, pace)
    yield None
    # The statistics may have been deleted meanwhile.
    if not any(key in saves.replays for key in keys):
        return
    if records.efficient:
        saves.add(EXTRA_RECORDS, records)
    if games:
        saves.add(SUMMARIES, games)
    saves.replays.mark_summed_up(keys)
