from collections import Counter

from benchmarks.plain_logic import Position
from minesweeper_core.coach.chords import find_missed_chords
from minesweeper_core.coach.logic import Logic, LogicClassifier
from minesweeper_core.coach.pace import Pace, Timing, find_easiest_move, pacing
from minesweeper_core.coach.review import Verdict, reviewing
from minesweeper_core.generator.chance import Chance
from minesweeper_core.messages import msg
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import DIFFICULTIES, Size
from minesweeper_core.work import finish
from tests.coach.players import careless_turns, check_words_agree_with_marks, marked, started, timed_record
from tests.coach.records import WALL, record


def careless_timed(seed):
    game, chance, ms = started(Size(7, 6, 9), seed), Chance(seed), 0
    list(careless_turns(game, seed, slips=seed % 3))
    first, *rest = game.moves
    return Record(
        game.size, game.board, (first, *(move._replace(ms=(ms := ms + chance.below(900))) for move in rest))
    )


def test_labels_agree_with_a_plain_checker_and_seconds_add_up():
    seen = Counter()
    for seed in range(130):
        played = careless_timed(seed)
        pace = finish(pacing(played))
        assert sum(pace.ms_by_logic().values()) == played.moves[-1].ms and not pace.rest_ms
        for timing, judgement in zip(pace.timings, finish(reviewing(played)).judgements, strict=True):
            game = played.replay(timing.index)
            targets = set(map(game.grid.position, squares(game.targets(played.moves[timing.index]))))
            expected = Position(str(game.clues), game.size.mines).logic(targets)
            assert timing.logic == expected.replace("chain", "two-numbers")
            assert (timing.index, timing.logic is Logic.GUESS) == (
                judgement.index,
                judgement.verdict is not Verdict.LOGICAL,
            )
            seen[timing.logic] += 1
    assert len(seen) >= len(Logic) - 1


def test_flags_count_towards_the_next_opening_and_what_follows_the_last_is_kept():
    moves = Move(Action.FLAG, 18, 7000), Move(Action.OPEN, 15, 8000), Move(Action.FLAG, 14, 8500)
    pace = finish(pacing(record(WALL, 0, *moves)))
    assert pace == Pace((Timing(2, 8000, Logic.ONE_TWO),), 500)


def test_a_stall_is_found_with_the_easiest_move_there():
    played = next(
        each
        for seed in range(20)
        if finish(pacing(each := timed_record(DIFFICULTIES["intermediate"], seed))).pauses()
    )
    pace = finish(pacing(played))
    assert {(pause.ms, pause.logic) for pause in pace.pauses()} == {(6000, Logic.ONE_TWO)}
    assert str(pace.line(lambda ms: msg("{ms} ms", ms=ms))) == "Longest pause: 6000 ms · The 1-2 pattern"
    game = played.replay(pace.pauses()[0].index)
    easiest = finish(find_easiest_move(game))
    assert easiest.logic == Position(str(game.clues), game.size.mines).logic()
    assert marked(easiest.remark, "safe") and not marked(easiest.remark, "safe") & game.board.mines
    check_words_agree_with_marks(easiest.remark)


def pace_of(*moves):
    return Pace(tuple(Timing(index, ms, Logic(logic)) for index, (ms, logic) in enumerate(moves)), 0)


def test_an_even_game_is_told_its_pace():
    even = pace_of((2500, "1-1"), (2400, "mine-count"), (2600, "guess"), (2500, "one-number"))
    assert str(even.line(str)) == "Pace: 2500 a move"
    assert str(pace_of((300, "one-number"), (500, "guess")).line(str)) == "Pace: 400 a move"
    assert pace_of().line(str) is None


def test_the_strip_shows_only_how_slow_each_tenth_was():
    times = [100] * 8 + [700, 700] + [100] * 10
    strips = {pace_of(*((ms, logic) for ms in times)).strip() for logic in Logic}
    assert strips == {"▂▂▂▂█▂▂▂▂▂"}
    assert (pace_of().strip(), pace_of((0, "guess")).strip()) == ("", "▁")


def test_each_chord_is_proven_and_opens_what_its_clicks_did():
    found = 0
    for seed in range(6):
        played = timed_record(DIFFICULTIES["beginner"], seed)
        clicked = {move.square for move in played.moves}
        for saving in finish(find_missed_chords(played)):
            game = played.replay(saving.index)
            assert not saving.mines & ~LogicClassifier(game.clues).mines
            for square in squares(saving.mines):
                game.play(Move(Action.FLAG, square))
            game.play(Move(Action.CHORD, saving.number))
            assert not game.exploded and not saving.safe & ~game.opened
            assert set(squares(saving.safe)) <= clicked and saving.clicks > 0
            clicked -= set(squares(saving.safe))
            check_words_agree_with_marks(saving.remark)
            found += 1
    assert found
