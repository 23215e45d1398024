"""The side column, and the card of the next goal."""

from typing import TYPE_CHECKING, NamedTuple

from ...messages import Message, msg, nmsg
from ...stats.sittings import FEWEST_GAMES, goal_below
from ...stats.totals import Category, Result
from ..engine.names import MODE_NAMES, decimal, duration, short_size_name
from ..engine.settings import Settings
from ..shell.charts import bar, seconds
from ..shell.html import Content, Element, Value, button, dotted, icon, sends, tag
from ..shell.views import race_best_switch

if TYPE_CHECKING:
    from ...stats.waste import Waste

_MOST_WASTES = 3
PRACTICE_NAMES = {"chords": msg("Practise chords"), "flags": msg("Practise flagging")}


class Goal(NamedTuple):
    wins: list[int]  # the latest times
    wastes: "list[Waste]"
    studied: list[str]  # the replays that the wastes were found in
    replays: int  # how many there are to study


class Desk(NamedTuple):
    games: list[tuple[Result, str]]  # newest first, each with its replay's key if that is stored
    category: Category
    best: str | None  # the identity of that category's best time
    goal: Goal


def column(desk: Desk, settings: Settings) -> Content:
    is_open, wins = settings.sitting_open, desk.goal.wins
    tally = msg("{won} won of {total}", won=sum(game.won for game, _ in desk.games), total=len(desk.games))
    head = tag(
        "button",
        tag("strong", msg("This sitting"), class_="grow"),
        tag("small", tally),
        icon("down"),
        type="button",
        id="sitting-fold",
        aria_expanded=str(is_open).lower(),
        **sends("sitting.fold"),
    )
    name = nmsg("Your last win", "Mean of the last {count} wins", len(wins))
    mean = bool(wins) and tag(
        "p", tag("small", name), tag("b", seconds(sum(wins) / len(wins))), id="sitting-mean"
    )
    rows = tag("div", [_game_row(desk, game, key) for game, key in desk.games], id="sitting-games")
    return [
        tag("section", head, is_open and [rows, mean]),
        is_open and goal_card(desk.goal, "sitting-goal", None),
        is_open
        and desk.best is not None
        and tag("section", race_best_switch("race-best", settings.race_best)),
    ]


def _game_row(desk: Desk, game: Result, key: str) -> Element:
    mode, size, assisted = game.category
    others = [
        *[short_size_name(size)] * (size != desk.category.size),
        *[MODE_NAMES[mode]] * (mode != desk.category.mode),
        *[msg("With help")] * assisted,
    ]
    speed = game.bbbv_per_second and [decimal(game.bbbv_per_second), "\u00a03BV/s"]
    return tag(
        "button",
        tag("span", duration(game.ms) if game.won else msg("Lost")),
        tag("small", bool(others) and dotted(*others), class_="grow"),
        tag("small", speed if game.won else f"{game.bbbv_solved}/{game.bbbv}\u00a03BV"),
        icon("play"),
        type="button",
        id=f"game-{game.identity}",
        disabled=not key,
        data_game="best" if game.identity == desk.best else "won" if game.won else "lost",
        **sends("review.watch", key=key, origin=f"game-{game.identity}"),
    )


def _whole_seconds(ms: float) -> Message:
    return (
        seconds(ms)
        if round(ms, -2) < 10_000 and ms % 1000
        else msg("{seconds}\u00a0s", seconds=round(ms / 1000))
    )


def goal_card(goal: Goal, name: str, look: str | None) -> Content:
    mean = sum(goal.wins) // len(goal.wins) if goal.wins else 0
    target, wastes = goal_below(mean), goal.wastes[:_MOST_WASTES]
    if not (target or wastes):
        return None
    title = msg("Next goal: {time}", time=_whole_seconds(target)) if target else msg("Seconds to win")
    gap = target > 0 and tag("small", msg("{time} to find", time=_whole_seconds(mean - target)))
    if wastes:
        note = nmsg(
            "Seconds a game, from your last game.",
            "Seconds a game, from your last {count} games.",
            len(goal.studied),
        )
    elif len(goal.studied) < goal.replays:
        note = msg("Studying your games…")
    elif goal.replays < FEWEST_GAMES:
        note = nmsg(
            "After {count} game, this shows where to find them.",
            "After {count} games, this shows where to find them.",
            FEWEST_GAMES,
        )
    else:
        note = msg("No habit costs you much. What is left is the speed of plain moves.")
    rows = [_waste_row(each, goal.studied, wastes[0].ms, f"{name}-{at}") for at, each in enumerate(wastes)]
    topic = next((each.kind.value for each in wastes if each.kind in PRACTICE_NAMES), "chords")
    practise = button(
        PRACTICE_NAMES[topic], sends("sitting.practise", topic=topic), class_="link", id=f"{name}-practise"
    )
    head = tag("div", tag("h2" if look is None else "h3", title, class_="grow"), gap, class_="beside")
    return tag(
        "section",
        head,
        tag("div", rows, class_="wastes"),
        tag("small", note),
        practise,
        id=name,
        class_=look,
        data_goal=True,
    )


def _waste_row(waste: "Waste", replays: list[str], longest: int, name: str) -> Element:
    label, action = _remedy(waste, replays, name)
    return tag(
        "button",
        tag("span", label),
        tag("b", _whole_seconds(waste.ms)),
        icon("forward"),
        bar(waste.ms / longest),
        type="button",
        id=name,
        **action,
    )


def _remedy(waste: "Waste", replays: list[str], origin: str) -> tuple[Message, dict[str, Value]]:
    """A waste's name, and the practice or the moment in a replay that it leads to."""
    from ...coach.logic import LOGIC_NAMES
    from ...coach.puzzles.puzzle import topic_of
    from ...stats.waste import Kind

    names = {
        Kind.CHORDS: msg("Chords you could have made"),
        Kind.FLAGS: msg("Flags you never used"),
        Kind.PAUSES: msg("Long pauses"),
        Kind.GUESSES: msg("Games lost to needless guesses"),
    }
    if waste.logic:
        topic = topic_of(waste.logic)
        action = sends("puzzles.practise", topic=topic) if topic else sends("journey.learn", key="guessing")
        return msg("Slow at: {logic}", logic=LOGIC_NAMES[waste.logic]) if topic else msg(
            "Choosing a guess"
        ), action
    if waste.moment is None:
        return names[waste.kind], sends("sitting.practise", topic=waste.kind.value)
    game, move = waste.moment
    return names[waste.kind], sends("review.watch", key=replays[game], move=str(move), origin=origin)
