"""`minesweeper autoplay`: the solver's win rate on classic boards, or a bot's beside it."""

import argparse
import json
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..generator.generate import SEEDS
from ..messages import untranslated_error
from ..rules.grid import grid_of
from .bots import Bot
from .matches import STARTS, UNJUDGED, VERDICTS, Setup, match, save_replay, solver_game
from .options import add_size_options, chosen_size, column_and_row, first_seed, whole_number
from .rates import Lead, Score
from .workers import MOST_JOBS, cores, progress_bar, results_of

MOST_GAMES = 100_000_000
_MOST_MOVE_SECONDS = 86_400
_LARGEST_BATCH = 20
_MINES_A_BATCH = 2_500  # large boards go a few at a time, so that the bar keeps moving
_EXAMPLES = 3  # seeds shown for each verdict
_MEANINGS = (
    "the numbers showed a mine there",
    "a safe square could be proven",
    "no square was safe",
    "too hard for the coach to count",
)


class Comparison(NamedTuple):
    """`losses` counts the bot's by verdict, and `examples` has the first seeds of each."""

    bot: Score
    solver: Score
    lead: Lead
    losses: Counter[str]
    examples: dict[str, list[int]]


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_size_options(parser, "expert")
    add(
        "--games",
        type=whole_number,
        default=1000,
        metavar="N",
        help="how many to play (default: %(default)s)",
    )
    add(
        "--first-click",
        type=str.lower,
        choices=list(STARTS),
        default="opening",
        help="whether the first square opens an area, as in this game (default), or is only safe",
    )
    add(
        "--start",
        type=column_and_row,
        metavar="COLUMN,ROW",
        help="first square (default: 3,3, or 0,0 if safe)",
    )
    add("--seed", type=whole_number, metavar="N", help="repeat a run; each further game takes the next seed")
    add("--jobs", type=whole_number, metavar="N", help="processes to use (default: one for each core)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--bot", type=Path, metavar="FILE", help="also play this file's choose(clues) on the same boards")
    add(
        "--save-losses",
        type=Path,
        metavar="DIR",
        help="write each game that the bot loses there, as a replay",
    )
    add(
        "--move-seconds",
        type=whole_number,
        default=60,
        metavar="N",
        help="stop if the bot takes longer to load or move; 0 for no limit (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    size = chosen_size(arguments, "expert")
    column, row = STARTS[arguments.first_click]
    start = arguments.start or (min(column, size.width // 2), min(row, size.height // 2))
    grid_of(size.width, size.height).square(*start)
    jobs = cores() if arguments.jobs is None else arguments.jobs
    for name, value, least, most in (
        ("games", arguments.games, 1, MOST_GAMES),
        ("jobs", jobs, 1, MOST_JOBS),
        ("move-seconds", arguments.move_seconds, 0, _MOST_MOVE_SECONDS),
    ):
        if not least <= value <= most:
            raise untranslated_error(f"--{name} takes {least} to {most}, not {value}.")
    if arguments.save_losses and not arguments.bot:
        raise untranslated_error("--save-losses keeps a bot's games, so it needs --bot.")
    seed = first_seed(arguments)
    setup, seeds = Setup(size, arguments.first_click, start), range(seed, seed + arguments.games)
    if arguments.bot:
        compared = compare(
            setup, seeds, jobs, Bot(arguments.bot, arguments.move_seconds), arguments.save_losses
        )
        facts, lines = _comparison_facts(compared), _comparison_lines(compared)
    else:
        score = measure(setup, seeds, jobs)
        facts, lines = _score_facts(score), [f"Won {score}", _effort_text(score)]
    if arguments.json:
        print(json.dumps(_setup_facts(setup, seed) | facts))
    else:
        print(_heading(setup, seed), *lines, sep="\n")


def _batch_size(setup: Setup) -> int:
    return min(_LARGEST_BATCH, _MINES_A_BATCH // setup.size.mines)


def measure(setup: Setup, seeds: range, jobs: int) -> Score:
    """The solver's score over a game for each seed."""
    total = Score()
    games = results_of(partial(solver_game, setup), seeds, jobs, _batch_size(setup))
    with games as scores, progress_bar(len(seeds)) as advance:
        for score in scores:
            total = total.plus(score)
            advance(f"Won {total.rate:.1%}")
    return total


def compare(setup: Setup, seeds: range, jobs: int, bot: Bot, folder: Path | None) -> Comparison:
    theirs = ours = Score()
    gained = lost = 0
    losses: Counter[str] = Counter()
    examples: dict[str, list[int]] = {verdict: [] for verdict in VERDICTS}
    if folder:
        if folder.is_file():
            raise untranslated_error(f"--save-losses takes a folder, and {folder} is a file.")
        folder = folder.absolute()  # the bot may change the working directory
        folder.mkdir(parents=True, exist_ok=True)
    games = results_of(partial(match, setup, bot, folder is not None), seeds, jobs, _batch_size(setup))
    with games as matches, progress_bar(len(seeds)) as advance:
        for seed, played in zip(seeds, matches, strict=True):
            theirs, ours = theirs.plus(played.bot), ours.plus(played.solver)
            gained += played.bot.wins > played.solver.wins
            lost += played.bot.wins < played.solver.wins
            if played.verdict:
                losses[played.verdict] += 1
                if losses[played.verdict] <= _EXAMPLES:
                    examples[played.verdict].append(seed % SEEDS)
            if folder and played.replay:
                save_replay(folder, f"{played.verdict}-{seed % SEEDS}", played.replay)
            advance(f"Bot {theirs.rate:.1%}, solver {ours.rate:.1%}")
    return Comparison(theirs, ours, Lead(len(seeds), gained, lost), losses, examples)


def _setup_facts(setup: Setup, seed: int) -> dict[str, object]:
    return {
        "version": 1,
        **setup.size._asdict(),
        "first_click": setup.first_click,
        "start": setup.start,
        "seed": seed,
    }


def _score_facts(score: Score) -> dict[str, object]:
    return {
        "games": score.games,
        "wins": score.wins,
        "win_rate": score.rate,
        "interval": score.interval,
        "guesses_per_game": score.guesses / score.games,
        "cpu_seconds_per_game": score.cpu_seconds / score.games,
    }


def _comparison_facts(compared: Comparison) -> dict[str, object]:
    lead = compared.lead
    return {
        **_score_facts(compared.bot),
        "solver": _score_facts(compared.solver),
        "difference": {
            "win_rate": lead.rate,
            "interval": lead.interval,
            "only_bot_won": lead.gained,
            "only_solver_won": lead.lost,
        },
        "losses": {verdict: compared.losses[verdict] for verdict in VERDICTS},
        "example_seeds": compared.examples,
    }


def _heading(setup: Setup, seed: int) -> str:
    width, height, mines = setup.size
    rule = "an opening" if setup.first_click == "opening" else "a safe square"
    return f"{width}x{height}/{mines}, from {rule} at {setup.start}, seed {seed}"


def _effort_text(score: Score) -> str:
    return (
        f"{score.guesses / score.games:.2f} guesses and {score.cpu_seconds / score.games:.3f} s of CPU a game"
    )


def _comparison_lines(compared: Comparison) -> list[str]:
    bot, solver, lead, losses, examples = compared
    low, high = lead.interval
    finding = "The bot is ahead" if low > 0 else "The bot is behind" if high < 0 else "Too close to call"
    lines = [
        f"Bot won    {bot}, with {_effort_text(bot)}",
        f"Solver won {solver}, with {_effort_text(solver)}",
        f"{finding}: {lead}",
        f"Boards that only the bot won: {lead.gained:,}. Only the solver: {lead.lost:,}",
    ]
    if losses:
        lines += ["", "The bot's losses, by the coach's verdict on the last move:"]
    digits = len(f"{losses.total():,}")
    for verdict, meaning in zip(VERDICTS, _MEANINGS, strict=True):
        if losses and (losses[verdict] or verdict != UNJUDGED):
            seeds = ", ".join(map(str, examples[verdict]))
            tail = f" ({'seed' if losses[verdict] == 1 else 'seeds'} {seeds})" if seeds else ""
            lines.append(f"  {losses[verdict]:{digits},}  {verdict:<14}  {meaning}{tail}")
    return lines
