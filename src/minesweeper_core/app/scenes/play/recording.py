"""From a finished game to its one entry in the records."""

from collections.abc import Callable

from ....rules.record import Record
from ....stats.totals import Category, Result
from ...model.session import Session
from ...modes.mode import Mode
from ...saving.replays import keep_replay, replay_key
from ...shell.shell import Shell


def record_result(shell: Shell, mode: Mode, session: Session, save: Callable[[], None]) -> None:
    """It can be repeated. The game is saved as owing its result first, so a start after a kill comes here.

    The first ending stands: undoing a fatal move does not turn a loss into a win.
    """
    saves, board = shell.saves, session.game.board
    assert board
    if session.owes_result:
        if session.ended_at is None:
            session.ended_at = shell.host.unix_time()
            session.assisted |= saves.is_helped(board) or saves.games.has_ended_in_inbox(board)
            save()
        session.ranked = mode.counts(session)
        if session.ranked:
            result = _result_of(session, session.ended_at)
            saves.results.commit(result, mode.attempts_ended_by(session, result))
            if saves.results.find(session.identity) == result:
                keep_replay(saves.store, replay_key(result.when, result.identity), Record.of(session.game))
        session.counted = True
        save()
    # The end of a game shows its mines.
    saves.mark_helped(board)


def _result_of(session: Session, when: int) -> Result:
    from ....stats.figures import game_figures

    figures = game_figures(Record.of(session.game), session.game)
    return Result(
        when,
        session.identity,
        Category(session.slot.mode, session.slot.size, session.assisted),
        figures.won,
        session.clock.read(0),
        figures.bbbv,
        figures.bbbv_solved,
        figures.clicks,
    )
