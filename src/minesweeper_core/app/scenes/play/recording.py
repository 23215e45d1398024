"""From a finished game to its one entry in the records."""

from collections.abc import Callable, Mapping
from functools import partial

from ....rules.record import Record
from ....stats.totals import Category, Result
from ...core.model.session import Session
from ...core.saving.games import SavedGames
from ...modes.mode import Mode
from ...saving.results.replays import replay_key
from ...saving.room import NEARLY_FULL, make_room
from ...shell.shell import Shell


def record_result(shell: Shell, mode: Mode, session: Session, save: Callable[[], object]) -> None:
    """Record a finished game. Calling it again is harmless, and a start after a crash does so.

    The first ending stands: undoing a fatal move does not turn a loss into a win.
    """
    saves, board = shell.saves, session.game.board
    assert board
    if session.is_unrecorded:
        session.ranked = mode.counts(session)
        if session.ranked:
            result = _result_of(session, session.ended_at or shell.host.unix_time())
            mode.save_result(session, result)
            if saves.results.find(session.identity) == result:
                saves.replays.keep(replay_key(result.when, result.identity), Record.of(session.game))
        session.is_recorded = True
        save()
        if make_room(saves):
            shell.notify(NEARLY_FULL)
    mode.finish(session)
    # The end of a game shows its mines.
    saves.mark_helped(board)


def record_unrecorded_games(shell: Shell, modes: Mapping[str, Mode], games: SavedGames) -> None:
    """Record the games that ended on the starter or just before a crash, oldest first."""
    owing = [saved for saved in games.everything() if saved.listing.is_unrecorded]
    for key, _, put_aside in sorted(owing, key=lambda saved: saved.listing.ended_at):
        if session := games.read(key):
            keep = partial(games.remove, key) if put_aside else partial(games.save, session, 0)
            record_result(shell, modes[session.slot.mode], session, keep)


def _result_of(session: Session, when: int) -> Result:
    from ....stats.figures import game_figures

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
