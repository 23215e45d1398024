"""Seeded games by a careless player, and the truth about small positions by trying every layout."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

from benchmarks.plain_logic import Position
from minesweeper_core.coach.hints import hinting
from minesweeper_core.coach.logic import Logic, LogicClassifier
from minesweeper_core.generator.chance import Chance
from minesweeper_core.generator.classic import classic_board
from minesweeper_core.rules.board import Board
from minesweeper_core.rules.game import Game
from minesweeper_core.rules.grid import mask_of, squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.work import finish


def layouts(clues):
    numbers = [(clues.grid.neighbours(square), clues.numbers[square]) for square in squares(clues.opened)]
    for mines in map(mask_of, combinations(squares(clues.hidden), clues.mines)):
        if all((around & mines).bit_count() == number for around, number in numbers):
            yield mines


def true_odds(clues):
    every = list(layouts(clues))
    counts = Counter(square for mines in every for square in squares(mines))
    return {square: Fraction(counts[square], len(every)) for square in squares(clues.hidden)}


def marked(remark, name):
    return mask_of(square for square, mark in remark.marks.items() if mark == name)


def check_words_agree_with_marks(remark):
    """Every mark that is named is on show, and in the singular only if there is one."""
    text = str(remark)
    ticks, dashes, rings, stars = (
        marked(remark, name).bit_count() for name in ("safe", "area", "clue", "guess")
    )
    claims = {
        r"[Tt]he ticked square\b": ticks == 1,
        r"ticked squares": ticks > 1,
        r"[Tt]he dashed (square|flag)\b": dashes == 1,
        r"dashed (squares|flags)": dashes > 1,
        r"(each|any) dashed": dashes > 0,
        r"[Tt]he ringed (number|square)\b": rings == 1,
        r"ringed numbers|numbers are ringed|[Ee]ach ringed": rings > 1,
        r"ringed \d": rings > 0,
        r"starred": stars == 1,
    }
    for words, true in claims.items():
        assert true or not re.search(words, text), (text, remark.marks)


def hint(game):
    return finish(hinting(game.clues, game.flags, game.moves[-1].square if game.moves else None))


def obey(game, remark, flagging=True):
    for square in squares(marked(remark, "mine") if flagging else 0):
        game.play(Move(Action.FLAG, square))
    for square in squares(marked(remark, "safe") | marked(remark, "guess")):
        game.play(Move(Action.CLEAR, square))
        game.play(Move(Action.OPEN, square))


def started(size, seed):
    chance = Chance(seed)
    game = Game(classic_board(size, chance.below(size.width * size.height), chance))
    game.play(Move(Action.OPEN, game.board.start))
    return game


def careless_turns(game, seed, slips=3):
    """Yields before each turn. Of every 10, about `slips` are a random flag, chord or opening."""
    chance = Chance(seed)

    def pick(mask):
        options = list(squares(mask))
        return options[chance.below(len(options))]

    while not game.over:
        yield
        if chance.below(10) >= slips:
            obey(game, hint(game)[-1], flagging=bool(seed % 3))
            continue
        square = pick(game.grid.dilate(game.opened) & ~game.opened)
        game.play(Move(Action.FLAG if chance.below(4) else Action.OPEN, square))
        if not chance.below(3):
            game.play(Move(Action.CHORD, pick(game.grid.neighbours(square) & game.opened)))


def position(picture):
    """A game from rows of `-` (open), `.` (safe), `*` (mine), `F` (flagged mine) and `W` (wrong flag)."""
    characters = "".join(picture.split())
    game = Game(Board.parse(picture.translate(str.maketrans("-WF", "..*"))))
    game.opened = mask_of(square for square, character in enumerate(characters) if character == "-")
    game.flags = mask_of(square for square, character in enumerate(characters) if character in "FW")
    return game


def timed_record(size, seed, slow_at="1-2", slow_ms=6000):
    """A win by a player who takes 0.4 s a move, but `slow_ms` where the plain checker names `slow_at`."""
    game, chance, ms = started(size, seed), Chance(seed), 0
    while not game.over:
        clues = game.clues
        way = finish(LogicClassifier(clues).simplest_proof())
        options = list(squares(way.safe or game.board.safe & clues.hidden))
        square = options[chance.below(len(options))]
        plain = way.logic is Logic.ONE_NUMBER or not way.safe
        slow = not plain and Position(str(clues), clues.mines).logic({clues.grid.position(square)}) == slow_at
        ms += slow_ms if slow else 350 + chance.below(100)
        game.play(Move(Action.OPEN, square, ms))
    return Record.of(game)
