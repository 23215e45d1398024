"""Puzzles, pace and insights, as the page offers them."""

import json
import re
from pathlib import Path

import pytest

from benchmarks.plain_logic import Position
from minesweeper_core import Clues, analyse
from minesweeper_core.app.daily.sharing import STRIPS
from minesweeper_core.app.engine.effects import Download, ShareText
from minesweeper_core.app.engine.events import Visibility, Wake
from minesweeper_core.app.puzzles import documents as puzzles
from minesweeper_core.app.store.extra_records import EXTRA_RECORDS
from minesweeper_core.app.store.summaries import SUMMARIES
from tests.app.driver import DAY, Page, example
from tests.app.paced_play import DENSE, play

KEYS = ("summaries", "feats", "strips", "puzzles", "comebacks", "summed", "puzzle")
FIXTURE = Path(__file__).parent / "fixtures" / "coaching-v1.json"


def puzzle(page):
    """Its status and level, or None."""
    found = re.search(r'id="puzzle" data-status="(\w+)" data-level="(\d)"', page.drawn["panel-body", "html"])
    return found and (found[1], int(found[2]))


def clues_on(page):
    rows = page.picture.replace("/", "\n")
    return Clues.parse(rows.replace("F", "."), int(page.text("mines-left")) + rows.count("F"))


def logic_on(page):
    return Position(str(clues := clues_on(page)), clues.mines).logic()


def solve(page):
    page.click(*min(analyse(clues_on(page)).safe))


def miss(page):
    safe, grid = analyse(clues_on(page)).safe, page.grid
    page.click(
        *next(at for at in map(grid.position, range(grid.area)) if page.at(*at) == "." and at not in safe)
    )


def rating(page):
    return int(page.text("mode-name").split()[1])


def test_a_round_of_ten_moves_the_rating_and_ends_with_a_summary():
    page, ratings, levels = Page("?mode=puzzles"), [], []
    for number in range(1, 10):
        assert page.text("round") == f"Puzzle {number} of 10" and puzzle(page)[0] == "open"
        solve(page)
        ratings.append(rating(page))
        levels.append(puzzle(page)[1])
        page.reload() if number == 5 else page.use("next-puzzle")
    assert ratings == sorted(set(ratings)) and levels[0] == 1 < levels[-1]
    before = page.picture
    miss(page)
    assert puzzle(page)[0] == "missed" and page.picture == before and rating(page) < ratings[-1]
    assert (
        page.text("round") == f"Round over: 9 of 10 solved. Rating: {rating(page)} ({rating(page) - 500:+})."
    )
    page.use("next-puzzle")
    assert page.text("round") == "Puzzle 1 of 10"
    page.do("picker.show", mode="puzzles")
    assert "Pattern Tried Solved Time One number" in page.text("dialog-body")


def test_the_level_of_version_1_1_carries_over():
    old = {"version": 1, "tries": [[80, 5, "solved", 21]], "solved": {}}
    page = Page("?mode=puzzles", {"puzzles": json.dumps(old)})
    assert rating(page) == 1287 and puzzle(page)[1] >= 3


def test_the_bulb_helps_in_steps_and_never_costs_the_puzzle_or_the_rating():
    page = Page("?mode=puzzles")
    page.press("h")
    assert puzzle(page)[0] == "open" and set(page.having("data-hint").values()) == {"clue"}
    page.press(*"hhhhhh")
    assert puzzle(page)[0] == "open" and "count as a miss" in page.text("hint-text")
    solve(page)
    assert [each.outcome for each in page.saves.read(puzzles.TRIES)] == ["hinted"] and rating(page) == 500
    assert "Correct, with a hint." in page.said and "your rating stays as it is" in page.text("hint-text")


def test_skip_counts_as_a_miss_but_a_double_tap_on_next_does_not():
    page = Page("?mode=puzzles")
    solve(page)
    assert page.text("round").startswith(f"Rating: {rating(page)} (+")
    page.use("next-puzzle")
    shown, before = page.picture, rating(page)
    page.use("next-puzzle")
    assert (page.picture, rating(page)) == (shown, before)
    page.wait(1000)
    page.use("next-puzzle")
    assert page.picture != shown and rating(page) < before and "Puzzle 3 of 10" in page.text("round")


def test_a_perfect_round_is_celebrated():
    page = Page("?mode=puzzles")
    for number in range(10):
        assert "perfect" not in page.text("puzzle")
        page.press(*"n" * bool(number))
        solve(page)
    assert "A perfect round!" in page.said and "confetti" in page.drawn["panel-body", "html"]


def test_a_reload_does_not_forget_a_hint():
    page = Page("?mode=puzzles")
    page.press("h")
    page.reload()
    solve(page)
    assert page.saves.read(puzzles.TRIES)[-1].outcome == "hinted"


def test_show_me_earns_nothing_and_ends_the_puzzle():
    page = Page()
    page.do("puzzles.start", topic="flags")
    page.use("puzzle-reason")
    assert "safe" in page.having("data-hint").values()
    page.use("puzzle-reason")
    assert set(page.having("data-hint").values()) == {"clue", "mine"}
    solve(page)
    assert puzzle(page) == ("missed", 2) and not page.saves.read(puzzles.SOLVED)


def test_a_flag_is_only_a_note_and_a_tap_opens_in_flag_mode():
    page = Page("?mode=puzzles", touch=True)
    page.do("scene.toggle_flagging")
    safe = min(analyse(clues_on(page)).safe)
    page.tap(*safe, ms=600)
    page.tap(*safe)
    assert page.at(*safe) == "F" and puzzle(page)[0] == "open"
    page.tap(*safe, ms=600)
    page.tap(*safe)
    assert puzzle(page)[0] == "solved"


def test_time_away_does_not_make_an_answer_slow():
    page = Page("?mode=puzzles")
    page.send(Visibility(False))
    page.wait(60_000)
    page.send(Visibility(True))
    solve(page)
    page.press("n")
    page.wait(60_000)
    solve(page)
    assert [each.outcome for each in page.saves.read(puzzles.TRIES)] == ["quick", "solved"]


def test_a_puzzle_survives_a_reload_and_leaves_the_game_alone():
    page = example()
    own = page.picture
    page.do("picker.show", value="puzzles")
    page.use("topic-1-2")
    asked = page.picture
    page.reload()
    assert (page.picture, page.text("mode-name")) == (asked, "The 1-2 pattern")
    miss(page)
    page.reload()
    assert page.picture != asked and logic_on(page) == "1-2"
    assert Page("?difficulty=expert", dict(page.storage.items)).grid.area == 480
    page.back()
    assert page.picture == own
    page.reload()
    assert page.picture == own


def test_a_lesson_leads_to_its_puzzles_and_old_drills_still_count():
    page = Page(storage={"lessons": '{"version":1,"done":{"1-2-1":7}}'})
    page.do("journey.learn", key="1-2-1")
    for _ in range(2):
        page.use("lesson-answer")
        for at, mark in page.having("data-hint").items():
            page.click(*at, button=2 if mark == "mine" else 1)
        page.do("scene.next")
    page.use("lesson-other")
    assert logic_on(page) == "1-2-1"
    solve(page)
    page.do("picker.show", value="puzzles")
    assert "The 1-2-1 pattern 8 solved" in page.text("dialog-body") and "Rating 500" in page.text(
        "dialog-body"
    )


def test_a_player_slow_only_at_1_2_is_told_so_and_given_those_puzzles():
    page = Page(DENSE)
    page.do("statistics.show")
    assert page.drawn["dialog-body", "html"].count('class="insight"') == 0
    page.back()
    for seed in range(12):
        play(page, seed)
    page.do("statistics.show")
    assert "to find Slow at: The 1-2 pattern" in page.text("dialog-body")
    page.use("goal-card-0")
    headings = []
    for _ in range(1 + sum(each.puzzle.topic == "1-2" for each in page.saves.read(puzzles.REPEATS))):
        assert logic_on(page) == "1-2"
        headings.append(page.text("panel-body").split(".")[0])
        solve(page)
        page.use("next-puzzle")
    assert (
        headings == ["From one of your games"] * (len(headings) - 1) + ["Find a safe square"] != headings[-1:]
    )


def test_the_card_and_the_review_show_a_stall():
    page = Page(DENSE)
    play(page, 1)
    page.use("details")
    page.wait()
    assert page.text("result-pace") == "Longest pause: 6.0 s · The 1-2 pattern"
    page.use("review")
    page.wait()
    assert "Longest pause 6.0 s" in page.text("review-remark")
    page.use("review-pause")
    assert page.text("review-heading") == "Easiest: The 1-2 pattern 6.0 s pause"
    assert {at for at, mark in page.having("data-hint").items() if mark == "safe"} <= analyse(
        clues_on(page)
    ).safe
    page.use("review-position", value="999")
    page.use("review-chord")
    assert "would have saved" in page.text("review-remark") and "would have saved" in page.said


def after_mistakes(*last_rows):
    page = Page("?width=7&height=4&mines=6")
    for row in last_rows:
        page.press("n")
        page.lay(f"......./......./*..**.*/{row}").click(0, 0)
        page.click(4, 2)
        page.wait(1000)
    return page


def test_losses_are_counted_by_their_cause():
    page = after_mistakes(".*...*.", "*....*.", ".*....*")
    page.do("statistics.show")
    assert "you open a mine that you could have found. Mistakes 3 Practise: The 1-2" in page.text(
        "dialog-body"
    )


def test_a_lost_position_comes_back_over_days():
    page, days = after_mistakes(".*...*."), []
    for day in range(8):
        page.do("puzzles.start")
        if "From one of your games" not in page.text("panel-body"):
            page.use("next-puzzle")  # the one that was left on show
        if "From one of your games" in page.text("panel-body"):
            mines, dashed = analyse(clues_on(page)).mines, page.having("data-area")
            assert len(mines & dashed.keys()) == 1 < len(dashed) and "F" not in page.picture
            page.click(*min(at for at in dashed if (at in mines) == bool(days)))
            days.append(day)
        page.host.unix += DAY
    assert days == [0, 1, 5]


def test_an_own_position_that_is_skipped_stays_away_for_the_run():
    page = after_mistakes(".*...*.")
    page.do("puzzles.start")
    own = []
    for _ in range(5):
        own.append("From one of your games" in page.text("panel-body"))
        page.do("scene.new_game")
    assert own == [True, False, False, False, False]


def test_games_are_summed_up_between_games_and_never_during_play():
    page = Page(DENSE)
    for seed in range(3):
        play(page, seed)
    stored = {
        key: text for key, text in page.storage.items.items() if key not in ("game-summaries", "summed")
    }
    page = Page(DENSE, stored)
    page.host.ms_per_look = 5
    page.press("n")
    page.send(Wake())
    page.click(0, 0)
    page.wait(60_000)
    assert page.status == "playing" and not page.saves.read(SUMMARIES)
    page.do("statistics.show")
    assert "Studying your games" in page.text("dialog-body")
    page.wait(60_000)
    assert len(page.saves.read(SUMMARIES)) == 3 and "Studying" not in page.text("dialog-body")


def test_only_a_win_without_flags_is_marked_and_deleting_takes_it_too():
    page = example()
    page.win(3000)
    page.press("n")
    page.lay("*..../...../..*../...../....*").click(4, 0)
    page.flag(0, 0)
    page.win(2000)
    page.wait()
    assert [result.ms for result in page.saves.read(EXTRA_RECORDS).flagless] == [3000]
    page.do("statistics.show")
    assert "Best times without flags Place Time 3BV 3BV/s Eff. Replay 1 3.00 s December 25 5 " in page.text(
        "dialog-body"
    )
    page.do("statistics.delete")
    page.wait()
    assert not page.saves.read(SUMMARIES) and not any(page.saves.read(EXTRA_RECORDS))


def stalled_daily():
    page = Page("?mode=daily")
    page.click(*min(analyse(page.game.clues).safe))
    page.win(5000)
    return page


def test_a_dailys_strip_outlives_its_replay():
    page = stalled_daily()
    page.use("challenge")
    page.back()
    page.wait()
    assert page.saves.replays.drop_one()
    page.reload("?mode=daily")
    page.wait()
    page.use("challenge")
    assert "🟥" + "🟩" * 9 in page.asked(ShareText)[-1][0]


def coaching_of(page):
    kinds = SUMMARIES, EXTRA_RECORDS, STRIPS, puzzles.SOLVED, puzzles.REPEATS, puzzles.TRIES
    return list(map(page.saves.read, kinds))


def coached():
    """A page that has every kind of data that the coach keeps."""
    page = stalled_daily()
    page.wait()
    page.reload(DENSE)
    play(page, 1)
    page.do("puzzles.start")
    for _ in range(3):
        solve(page)
        page.press("n")
    return page


def test_the_first_stored_format_opens_whole():
    stored = json.loads(FIXTURE.read_text())
    page = Page(storage=stored)
    assert set(stored) == set(KEYS) and puzzle(page)[0] == "open" and not page.notice
    games, feats, strips, results, repeats, _ = coaching_of(page)
    assert (len(games), len(feats.flagless), list(strips.values())) == (2, 2, ["█▁▁▁▁▁▁▁▁▁"])
    assert sum(results.values()) == 3 and repeats[0].tries == 1


def test_a_backup_carries_it_all_however_often_it_is_restored():
    page, other = coached(), Page()
    page.do("backups.save")
    for _ in range(2):
        other.do("backups.restore", name="backup.json", data=page.asked(Download)[-1][1])
        other.do("statistics.show")
        other.wait()
        assert coaching_of(other) == coaching_of(page)


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize(
    "damage", [(r"\d+(?=[,\]])", "-1"), (r"\[", "[[],"), (r'"[0-9a-f]{6,}"', '"0"'), (r':"[^"]*"', ":7")]
)
def test_damaged_data_never_stops_the_page(key, damage):
    stored = json.loads(FIXTURE.read_text())
    stored[key] = '{"version":1,' + re.sub(*damage, stored[key].partition(",")[2])
    page = Page("?mode=puzzles", stored)
    for _ in range(2):
        solve(page)
        assert puzzle(page)[0] == "solved"
        page.press("n")
    page.do("picker.show", value="puzzles")
    page.do("statistics.show")
    page.wait()
    assert page.dialog == "statistics"
