"""The side column, racing the best time, the next goal, timed practice and the statistics' filter."""

import re
from itertools import combinations, cycle

from benchmarks.waste import played
from minesweeper_core import Board, generate
from minesweeper_core.app.engine.effects import FocusOn
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action
from tests.app.driver import LEFT, RIGHT, Host, Page, _Tags, backup_of, example, restore, statistics

# Each leaves safe squares to open after (4, 0).
_LAYOUTS = cycle(
    Board.parse(
        "/".join("".join("*" if (x, y) in ((1, 1), *more) else "." for x in range(5)) for y in range(5))
    )
    for more in combinations([(x, y) for x in range(5) for y in (2, 3, 4)], 2)
)
SIZE = "?width=12&height=12&mines=28"


def column(page):
    return page.drawn.get(("sitting", "html")) or ""


def in_column(page, name):
    return [each for each in _Tags(column(page)).found if name in each or each.get("id") == name]


def play(page, habit, seed):
    game = played(habit, 400, generate(12, 12, 28, seed=seed, no_guess=True), seed)
    page.press("n")
    page.game.board, began = game.board, page.host.ms
    for move in game.moves:
        page.wait(began + move.ms - page.host.ms)
        page.click(*page.grid.position(move.square), button=RIGHT if move.action is Action.FLAG else LEFT)
    page.wait()


def begin(page):
    """On a layout that no earlier game has shown, since that would count as help."""
    page.press("n")
    page.game.board = next(_LAYOUTS)
    page.click(4, 0)


def win(page, ms):
    begin(page)
    page.win(ms)


def lose(page):
    begin(page)
    page.lose()


def test_the_column_lists_the_sitting_through_play_and_a_reload_until_a_long_break():
    page = example()
    assert not column(page)
    for ms in 9000, 1000, 2000, 3000, 4000, 5000:
        win(page, ms)
    lose(page)
    assert [each["data-game"] for each in in_column(page, "data-game")] == [
        "lost",
        *["won"] * 4,
        "best",
        "won",
    ]
    assert "6 won of 7" in page.text("sitting") and "Mean of the last 5 wins 3.0 s" in page.text("sitting")
    page.reload()
    assert len(in_column(page, "data-game")) == 7
    page.host.unix += 3601
    page.reload()
    assert not column(page)
    lose(page)
    assert len(in_column(page, "data-game")) == 1 and "3.0 s" in page.text("sitting")


def test_nothing_in_the_column_changes_during_play_but_by_the_players_hand():
    page = example()
    win(page, 2000)
    page.press("n")
    page.lay().click(4, 0)
    before, other = column(page), Page("?difficulty=beginner", page.storage, Host(2))
    other.win()
    page.hear_other_tabs()
    page.press("h")
    page.wait(5000)
    assert column(page) == before
    page.use(in_column(page, "sitting-fold")[0])
    assert not in_column(page, "data-game") and "1 won of 1" in page.text("sitting")


def test_a_row_opens_its_replay_which_returns_to_it():
    page = example()
    win(page, 2000)
    (row,) = in_column(page, "data-game")
    page.use(row)
    assert page.drawn["root", "data-scene"] == "review" and column(page)
    page.back()
    assert page.asked(FocusOn)[-1].element == row["id"]


def test_a_phone_and_an_embed_have_no_column():
    for page in example(mouse=False, touch=True), Page("?width=5&height=5&mines=3&embed=1"):
        win(page, 2000)
        assert not column(page)


def test_racing_the_best_follows_its_pace_and_is_no_help():
    page = example(mouse=False, touch=True)
    win(page, 8000)
    page.do("picker.show")
    page.use("race-best", value="on")
    page.back()
    for ms, best, result in (9000, 8000, "lost"), (5000, 8000, "won"), (6000, 5000, "lost"):
        page.press("n")
        assert page.drawn["race", "data-target-ms"] == str(best) and not page.drawn["race", "data-result"]
        win(page, ms)
        assert (page.drawn["race", "data-target-ms"], page.drawn["race", "data-result"]) == (
            str(best),
            result,
        )
        assert page.text("own-time") == f"{abs(best - ms) / 1000} s {'ahead' if ms < best else 'behind'}"
    assert not any(each.category.assisted for each in page.history)
    page.do("picker.choose", slot="classic.9x9x10")
    assert not page.drawn["overlay", "markup"]


def test_48_the_race_shows_the_same_wherever_the_hidden_mines_lie():
    shown = []
    for rows in "...../.*.../..*../*..../.....", "...../.*.../..*../...../*....":
        page = example()
        win(page, 8000)
        page.do("settings.change", name="race_best", value="on")
        page.press("n")
        page.game.board = Board.parse(rows)
        page.click(4, 0)
        page.wait(2000)
        page.click(1, 0)
        shown.append(
            [value for key, value in page.drawn.items() if key[0] in ("own-bar", "own-time", "sitting")]
        )
    assert shown[0] == shown[1]


def test_the_goal_names_the_waste_in_seconds_and_leads_to_practice_or_its_moment():
    for habit, name, scene in (
        ("no chords", "Chords you could", "practice"),
        ("pauses", "Long pauses", "review"),
    ):
        page = Page(SIZE)
        for seed in range(5):
            play(page, habit, seed)
        mean = sum(each.ms for each in page.history) / 5000
        goal, gap = map(
            float, re.search(r"Next goal: (\d+) s ([\d.]+) s to find", page.text("sitting")).groups()
        )
        assert abs(mean - goal - gap) <= 0.5 and re.search(
            rf"to find {name}\D*[\d.]+ s", page.text("sitting")
        )
        page.do("statistics.show")
        assert page.text("dialog-body").index("Recent games") < page.text("dialog-body").index(name)
        page.use("goal-card-0")
        page.wait()
        assert page.drawn["root", "data-scene"] == scene
    assert "s pause" in page.text("review-heading")


def solve_drill(page, *, by_chord):
    drill = page.app.scenes.top._drill
    page.wait(500)
    for square in squares(drill.mines if by_chord else drill.safe):
        page.click(*page.grid.position(square), button=RIGHT if by_chord else LEFT)
    if by_chord:
        page.click(*page.grid.position(drill.number))


def test_practice_is_timed_charges_for_wasted_clicks_and_keeps_its_best():
    page, other = example(), Page(host=Host(2))
    own = page.picture
    page.do("sitting.practise", topic="chords")
    page.click(*page.grid.position(next(squares(page.app.scenes.top._drill.board.mines))))
    assert page.status == "playing" and "not one of" in page.text("hint-text")
    for _ in range(10):
        solve_drill(page, by_chord=True)
    assert page.text("hint-text") == "Time: 6.00 s. 1 click was wasted."
    page.back()
    restore(other, backup_of(page))
    other.do("sitting.practise", topic="chords")
    for _ in range(10):
        solve_drill(other, by_chord=False)
    assert other.text("hint-text").endswith("clicks were wasted. Best time: 6.00 s.") and page.picture == own


def test_every_card_of_the_statistics_follows_the_filter():
    page = example()
    for _ in range(5):
        lose(page)
    page.do("statistics.show")
    page.wait()
    assert "Why you lose" in page.text("dialog-body") and re.search(
        r"Lost .*? \d/\d+ ", page.text("dialog-body")
    )
    page.reload("?difficulty=beginner")
    page.win()
    page.do("statistics.show")
    assert "Games 1" in page.text("dialog-body") and not re.search(
        "Why you lose|risks", page.text("dialog-body")
    )


def test_a_steady_player_is_told_what_is_true():
    page = Page(SIZE)
    for seed in range(5):
        play(page, "none", seed)
    page.do("statistics.show")
    assert "In your last 5 games, you never guessed while a safe square was there." in page.text(
        "dialog-body"
    )


def test_most_in_a_row_is_that_of_the_merged_list():
    one = example()
    other = example(host=Host(2))
    for page in one, other, one:
        page.host.unix = max(each.host.unix_time() for each in (one, other)) + 10
        win(page, 1000) if page is one else lose(page)
    restore(one, backup_of(other))
    one.do("statistics.show")
    assert "Most in a row 1" in one.text("dialog-body") and statistics(one)["Wins"] == 2


def test_playing_on_from_your_own_game_is_practice():
    page = example()
    page.lose()
    for move in "1", "0":
        page.do("review.watch", key=page.saves.replays.all_keys()[0], move=move)
        page.use("review-branch")
        assert page.text("mode-name").startswith("Practice") and "Shared" not in page.said
