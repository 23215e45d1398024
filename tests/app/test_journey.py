"""The Journey: its ways in, its slips and marks, and what is kept of them."""

import pytest

from minesweeper_core import Board, analyse
from minesweeper_core.app.journey.progress import PROGRESS, Standing
from minesweeper_core.coach.journey import level
from minesweeper_core.coach.objections import objection_to
from minesweeper_core.rules.game import Game
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.moves import Action, Move
from minesweeper_core.work import finish
from tests.app.driver import RIGHT, Host, Page, Storage, backup_of, restore
from tests.coach.players import layouts


def at_level(number, storage=(), **options):
    return Page(f"?mode=journey&level={number}", storage, **options)


def shown_level(page):
    return int(page.drawn.get(("journey", "data-level")) or 0)


def step(page):
    page.click(*min(analyse(page.game.clues).safe))


def clear(page, ms=0):
    step(page)
    page.wait(ms)
    while not page.game.over:
        step(page)
    assert page.status == "won"


def unproven(page):
    """A square that happens to be safe."""
    return page.grid.position(
        next(squares(page.game.board.safe & ~page.game.opened & ~analyse(page.game.clues).safe_mask))
    )


def marks(page):
    return {number: each.marks for number, each in page.saves.read(PROGRESS).items() if each.marks}


def finish_lessons(page):
    while page.drawn["root", "data-scene"] == "lesson":
        page.use("lesson-answer")
        hinted = page.having("data-hint")
        for wanted, button in ("mine", RIGHT), ("safe", 1), ("clue", 1):
            for at in [at for at, mark in hinted.items() if mark == wanted]:
                page.click(*at, button=button)
        page.use("lesson-next")


def test_new_here_leads_through_the_first_lessons_to_the_first_board_whatever_the_switch():
    page = Page(touch=True)
    page.do("scene.toggle_flagging")
    page.use("new-here")
    assert "A number counts the mines" in page.text("hint-text")
    page.tap(1, 3)  # a mine
    assert page.status == "playing"
    finish_lessons(page)
    assert shown_level(page) == 1 and page.drawn["mode", "aria-pressed"] == "false"
    page.do("scene.new_game")
    assert shown_level(page) == 1 and "Open every square without a mine" in page.text("tip")


def test_47_an_unproven_opening_is_explained_and_not_played_and_counts_once():
    page = at_level(31)
    before, lucky = page.picture, unproven(page)
    page.click(*lucky)
    page.click(*lucky)
    assert (
        page.picture == before
        and "would be a guess" in page.text("hint-text")
        and "slip" in page.said + page.text("help-note")
    )
    for square in squares(page.game.board.mines):
        page.click(*page.grid.position(square))
    assert page.picture == before and page.session.slips == 1 + page.game.size.mines
    page.reload()
    assert page.text("journey").endswith(f"{1 + page.game.size.mines} slips")
    clear(page)
    assert marks(page) == {31: 5}


def test_47_a_chord_on_a_wrong_flag_is_not_played():
    page = at_level(31)
    clues, mines = page.game.clues, page.game.board.mines
    number = next(
        at
        for at in squares(clues.opened)
        if clues.numbers[at] == 1 and page.grid.neighbours(at) & clues.hidden & ~mines
    )
    wrong = page.grid.position(next(squares(page.grid.neighbours(number) & clues.hidden & ~mines)))
    page.flag(*wrong)
    page.click(*page.grid.position(number))
    assert page.game.opened == clues.opened and page.session.slips == 1 and "flag" in page.text("hint-text")
    page.click(*wrong)
    assert page.text("help-note") == "Right-click a flag to remove it." and page.session.slips == 1


def test_48_a_slip_is_answered_alike_wherever_the_mines_lie():
    board = Board.parse("...../.*.../..*../...../*...*")
    game = Game(board)
    game.open(4, 0)
    moves = [Move(Action.OPEN, square) for square in squares(game.clues.hidden)]
    answers = []
    for mines in list(layouts(game.clues))[::3]:
        twin = Game(Board(board.grid, mines))
        twin.opened = game.opened
        answers.append([finish(objection_to(twin, move)) for move in moves])
    assert len(answers) > 2 and all(each == answers[0] for each in answers) and () in answers[0]


@pytest.mark.parametrize("help_asked", ["scene.hint", "scene.odds", "analysis.analyse"])
def test_47_marks_are_kept_and_each_can_be_earned_in_another_game(help_asked):
    page = at_level(1)
    page.do(help_asked)
    page.do("game.play_on")
    clear(page, level(1).par_ms)
    assert marks(page) == {1: 1} and "Under 0:20: not earned" in page.said
    page.use("retry")
    clear(page, level(1).par_ms)
    assert marks(page) == {1: 3}
    page.use("retry")
    page.click(*unproven(page))
    clear(page, level(1).par_ms - 1)
    assert marks(page) == {1: 7} and not page.history and not page.saves.results.ledger().tallies


def test_a_board_resumes_with_its_time_and_the_players_own_game_waits():
    page = Page()
    own = page.begin()
    page.do("journey.open", number="37")
    step(page)
    page.wait(3000)
    picture = page.picture
    for address in "", "?mode=journey", "?mode=journey&level=37":
        page.reload(address)
        assert (shown_level(page), page.picture, page.text("timer")) == (37, picture, "3")
    page.do("scene.new_game")
    assert shown_level(page) == 37 and page.picture != picture
    page.do("scene.take_back")
    assert page.picture == picture
    page.reload("?difficulty=beginner")
    assert page.picture == own and not shown_level(page)


def test_continue_is_one_tap_away_between_games():
    page = at_level(36)
    clear(page)
    page.reload("?mode=classic")
    assert page.text("offer-journey") == "Continue: board 37"
    page.use("offer-journey")
    assert shown_level(page) == 37
    page.reload("?mode=journey")
    assert shown_level(page) == 37


@pytest.mark.parametrize("asked", ["0", "101", "x", "1.5"])
def test_a_bad_level_gets_a_notice_and_a_board(asked):
    page = at_level(asked)
    assert page.notice == "The Journey has boards 1 to 100." and shown_level(page) == 1


def test_a_chapter_ends_with_a_moment_and_the_next_opens_with_its_lesson_once():
    page = at_level(1)
    for number in range(1, 11):
        assert shown_level(page) == number
        clear(page)
        assert page.text("result") == (f"Board {number} cleared" if number < 10 else "Chapter 1 complete!")
        assert number < 10 or page.text("meaning") == "What the numbers mean: 30 of 30 marks. Next: Chording."
        page.use("journey-next")
    assert "Chording" in page.text("panel-body")
    finish_lessons(page)
    page.do("journey.open", number="11")
    assert shown_level(page) == 11


def test_the_journeys_end_leads_to_relentless_boards():
    page = at_level(2)
    page.saves.add(PROGRESS, {number: Standing(3, number) for number in range(1, 101) if number != 2})
    clear(page)
    assert page.text("result") == "The Journey is complete!" and "201 of 300 marks" in page.text("meaning")
    page.use("journey-next")
    page.click(5, 8)
    page.wait()
    assert page.status == "playing" and page.text("mode-name") == "No guess · Relentless"


def test_marks_and_a_board_in_progress_merge_between_devices():
    one, other = at_level(1), at_level(1, host=Host(2))
    clear(one, level(1).par_ms)
    other.click(*unproven(other))
    clear(other)
    other.use("journey-next")
    step(other)
    other.click(*unproven(other))
    for _ in range(2):
        restore(one, backup_of(other))
    one.reload("?mode=journey")
    assert marks(one) == {1: 7} and one.picture == other.picture and one.session.slips == 1


def test_an_embed_has_its_own_board_and_shares_the_marks():
    storage = Storage()
    embed = Page("?mode=journey&level=5&embed=1", storage)
    clear(embed)
    assert shown_level(Page("?mode=journey", storage)) == 6
    embed.use("journey-next")
    assert shown_level(embed) == 6


def test_a_board_can_be_cleared_by_keyboard_and_ear_from_its_hints():
    page = at_level(21)
    while not page.game.over:
        while "safe" not in page.having("data-hint").values() or "hint-more" in str(page.controls()):
            page.press("h")
        assert "Safe: here" in page.said
        page.press(" ", "Escape")
    assert "Board 21 cleared." in page.said and "No slip or hint: not earned." in page.said


def test_relentless_refuses_a_size_at_once_and_offers_the_nearest():
    page = Page("?mode=no-guess&difficulty=expert")
    page.do("picker.choose_logic", value="relentless")
    page.wait()
    assert "The nearest size is 16 by 16, with 53 mines." in page.notice
    page.use("nearest-size")
    page.host.ms_per_look = 5
    page.click(8, 8)
    page.wait(300)
    assert "<progress" in page.drawn["panel-body", "html"]
    page.use(page.controls()[0])
    page.wait(300)
    assert page.status == "new" and not page.play.jobs and not page.notice


def test_the_face_says_what_it_does():
    page = at_level(2)
    assert page.drawn["face", "aria-label"] == "Start again"
    clear(page)
    assert page.drawn["face", "aria-label"] == "Continue: board 3"
