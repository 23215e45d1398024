"""The end of a game: its figures, and its one entry in the records."""

from typing import TYPE_CHECKING, NamedTuple

from ..messages import Message, msg
from ..rules.game import Status
from ..rules.record import Record
from ..stats.totals import Best, Category, Result
from .saving.records import read_records, write_records
from .saving.replays import keep_replays, replay_key
from .saving.shelf import PREVIOUS
from .session import Session
from .slots import DAILY
from .view import speech
from .view.names import duration

if TYPE_CHECKING:
    from ..stats.figures import GameFigures
    from .app import App


class Ending(NamedTuple):
    figures: "GameFigures"
    headline: list[Message]
    first_daily: bool  # the attempt at a daily that counts


def summarise(app: "App", session: Session, best: Best | None) -> Ending | None:
    if not session.game.over:
        return None
    from ..stats.figures import game_figures

    figures = game_figures(Record.of(session.game), session.game)._replace(ms=session.clock.read(0))
    headline = [msg("You won in {time}!", time=duration(figures.ms))] if figures.won else []
    if figures.won and best and best.identity == session.identity:
        headline.append(msg("New best time!"))
    elif figures.won and (session.assisted or not session.ranked):
        headline.append(
            msg("Assisted games set no best time.")
            if session.ranked
            else msg("A known board sets no best time.")
        )
    first_daily = session.slot.mode == DAILY and session.ranked
    if first_daily and figures.won:
        from .features.daily import streak_line

        headline.append(streak_line(app))
    return Ending(figures, headline, first_daily)


def conclude(app: "App") -> None:
    play, session = app.play, app.play.session
    won = session.game.status is Status.WON
    if session.ranked and not session.counted:
        _count(app, session)
    if not play.shelf.first_daily_put_by(session.slot):
        play.shelf.remove(session.slot, PREVIOUS)
        play.can_take_back = False
    play.read_best()
    play.ending = summarise(app, session, play.best)
    if play.ending and won:
        app.say(*play.ending.headline)
    else:
        app.say(speech.STATUS_NAMES["lost"], *speech.exploded(app.screen, session.game))
    app.sound("win" if won else "lose")
    seconds, difficulty = session.clock.read(0) / 1000, session.slot.size.difficulty
    app.do("tell_host", "minesweeper-end", {"won": won, "seconds": seconds, "difficulty": difficulty})


def _count(app: "App", session: Session) -> None:
    """The first ending stands: undoing a fatal move does not turn a loss into a win."""
    from ..stats.figures import game_figures
    from .saving.history import add_to_history

    session.counted = True
    record, store = Record.of(session.game), app.store
    figures = game_figures(record, session.game)
    result = Result(
        app.host.unix_time(),
        session.identity,
        Category(session.slot.mode, session.slot.size, session.assisted),
        figures.won,
        session.clock.read(0),
        figures.bbbv,
        figures.bbbv_solved,
        figures.clicks,
    )
    if not add_to_history(store, result):
        return
    # Read just before writing, so that another tab's games are kept.
    records = read_records(store)
    records = records._replace(device=records.device or app.new_identity())
    records.ledger.add(result, records.device)
    write_records(store, records)
    if session.slot.mode == DAILY:
        from .features.daily import settle

        settle(app, result)
    keep_replays(store, {replay_key(result.when, result.identity): record})
    if result.won:
        app.do("ask_to_persist")
        if app.settings.offer_lesson:
            app.change_settings({"offer_lesson": False})
