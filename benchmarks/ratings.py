"""Simulated solvers of three strengths play rounds of real puzzles. Where do their ratings settle?"""

import math
from statistics import mean, stdev
from time import process_time

from minesweeper_core.coach.puzzles.making import making
from minesweeper_core.coach.puzzles.puzzle import Puzzle
from minesweeper_core.coach.puzzles.rating import ROUND, PuzzleOutcome, Standing, next_request, standing_after
from minesweeper_core.generator.chance import Chance
from minesweeper_core.work import finish

from .figures import spread

ROUNDS, SETTLING_ROUNDS = 40, 8
SKILLS = {"weak": 5.0, "middling": 8.0, "strong": 11.5}


def _solves(skill: float, puzzle: Puzzle, chance: Chance) -> bool:
    """Harder logic and more squares to search both make a miss likelier. It knows nothing of ratings."""
    undecided = puzzle.board.grid.dilate(puzzle.opened) & ~puzzle.opened & ~puzzle.flags
    burden = puzzle.level + undecided.bit_count() / 6
    return chance.below(1000) < 1000 / (1 + math.exp(burden - skill))


def main() -> None:
    times = []
    for name, skill in SKILLS.items():
        chance, standing, settled, topics = Chance(1), Standing(), [], []
        for number in range(ROUNDS):
            met: list[Puzzle] = []
            for _ in range(ROUND):
                began = process_time()
                level, size = next_request(standing.rating, [each.level for each in met], chance)
                met.append(finish(making(level, chance, size)))
                times.append(1000 * (process_time() - began))
                solved = _solves(skill, met[-1], chance)
                standing = standing_after(
                    standing, met[-1], PuzzleOutcome.SOLVED if solved else PuzzleOutcome.MISSED
                )
                settled += [(standing.rating, solved)] * (number >= SETTLING_ROUNDS)
            topics.append(len({each.topic for each in met}))
        ratings = [rating for rating, _ in settled]
        print(
            f"A {name} solver settles at {mean(ratings):.0f} ± {stdev(ratings):.0f}, "
            f"solves {mean(solved for _, solved in settled):.0%}, "
            f"and meets at least {min(topics)} topics a round, or {min(topics[1:])} after the first"
        )
    print(f"Making a puzzle: {spread(times)}")
