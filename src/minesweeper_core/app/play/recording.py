"""From a finished game to its one entry in the records."""

from collections.abc import Callable
from functools import partial

from ...rules.record import Record
from ...stats.totals import Category, Result
from ...work import Work
from ..engine.games import SavedGames
from ..engine.session import Session
from ..shell.app import App
from ..shell.features import backed_up_documents, features_with, mode_named
from ..store.embeds import MOST_FINISHED_EMBEDS, PREVIEW, forget_oldest, is_finished
from ..store.migrations import migrate_documents, migrate_games
from ..store.replays import replay_key
from ..store.room import NEARLY_FULL, make_room
from ..store.saves import OPEN_SCENE


def record_result(app: App, session: Session, save: Callable[[], object]) -> None:
    """Record a finished game. Calling it again is harmless, and a start after a crash does so.

    Only the first ending counts: undoing a fatal move does not turn a loss into a win.
    """
    saves, board, mode = app.saves, session.game.board, mode_named(app, session.slot.mode)
    assert board
    if session.is_unrecorded:
        session.ranked = mode.counts(session)
        if session.ranked:
            result = _result_of(session, session.ended_at or app.host.unix_time())
            mode.save_result(session, result)
            if saves.results.find(session.identity) == result:
                saves.replays.keep(replay_key(result.when, result.identity), Record.of(session.game))
        session.is_recorded = True
        save()
        if make_room(saves, partial(_tell_dropped, app)):
            app.notify(NEARLY_FULL)
    mode.finish(session)
    # The end of a game shows its mines.
    saves.mark_helped(board)


def _tell_dropped(app: App, until: int) -> None:
    for feature in features_with(app, "games_dropped"):
        feature.games_dropped(until)


def migrate(app: App) -> None:
    migrate_documents(app.saves.games.store, lambda: [*backed_up_documents(app), OPEN_SCENE])


def record_unrecorded_games(app: App, games: SavedGames) -> None:
    """Record the games that ended on the starter or just before a crash, oldest first."""
    owing = [saved for saved in games.everything() if saved.listing.is_unrecorded]
    for key, _, put_aside in sorted(owing, key=lambda saved: saved.listing.ended_at):
        if session := games.read(key):
            keep = partial(games.remove, key) if put_aside else partial(games.save, session, 0)
            record_result(app, session, keep)


def _result_of(session: Session, when: int) -> Result:
    from ...stats.figures import game_figures

    figures = game_figures(Record.of(session.game), session.game)
    return Result(
        when=when,
        identity=session.identity,
        category=Category(session.slot.mode, session.slot.size, session.assisted),
        won=figures.won,
        ms=session.clock.read(0),
        bbbv=figures.bbbv,
        bbbv_solved=figures.bbbv_solved,
        clicks=figures.clicks,
    )


def tidy_embeds(app: App) -> Work[None]:
    """Record other embeds' finished games, and then remove the oldest finished embeds."""
    finished = []
    for name in app.saves.embed_names():
        if name not in (app.address.embed, PREVIEW):
            yield None
            games = app.saves.games_of(name)
            migrate_games(games)
            record_unrecorded_games(app, games)
            finished += [games] * is_finished(games)
    if len(finished) > MOST_FINISHED_EMBEDS:
        forget_oldest(finished)
