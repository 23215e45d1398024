"""The analysis board, diagrams in articles, and what goes in and out of them."""

import json
import re
import struct
from html import unescape
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

import pytest

from minesweeper_core.app.engine.effects import Download, DownloadAsPng, KeepFragment, ShareText, Sleep
from minesweeper_core.app.engine.events import PlatformChanged, Turn
from minesweeper_core.formats import position_code
from minesweeper_core.rules.position import Position
from tests.app.driver import LEFT, NOON, SITE, Page, example, field
from tests.solver.brute import THREE_LAYOUTS

SAMPLES = Path(__file__).parents[1] / "formats" / "notations" / "samples"
CASES = [json.loads(line) for line in (SAMPLES / "expected.jsonl").read_text().splitlines()]
WALL = "...../11211/00000"
# As the first release of the analysis board stored it.
STORED_V1 = '{"version":1,"code":"105030030052zygjrkWLS"}'


def fragment(rows, mines=None):
    return "#position=" + position_code.encode(
        Position(len(rows.split("/")[0]), rows.replace("/", ""), mines)
    )


def study_record(rows, mines=None, **options):
    page = Page(fragment(rows, mines), **options)
    page.wait()
    return page


def diagram(rows, more=""):
    page = Page(f"?embed=1#diagram={quote(rows.replace('/', chr(10)))}{more}")
    page.wait()
    return page


def address(page):
    return page.asked(KeepFragment)[-1].fragment


def test_it_shows_safe_squares_and_mines_and_explains_a_picked_one():
    page = study_record(WALL, 2)
    assert page.picture == WALL and page.text("position-headline") == "3 squares are safe"
    marks = page.having("data-hint")
    assert [marks[column, 0] for column in range(5)] == ["safe", "mine", "safe", "mine", "safe"]
    page.click(1, 0)
    assert page.text("position-headline") == "That square is a mine." and "ringed" in page.text("hint-text")
    assert "That square is a mine." in page.said and "the 1 at row 2, column 4" in page.said
    page.use("position-all")
    assert page.having("data-hint") == marks and page.picture == WALL


def test_odds_and_a_guess_come_only_with_a_total():
    page = study_record("1../.../...")
    assert not page.having("data-odds") and "only what the numbers prove" in page.text("hint-text")
    page.click(1, 1)
    assert "odds are unknown" in page.text("hint-text")
    page.do("scene.resize", width="3", height="3", mines="2")
    page.wait()
    assert (page.having("data-odds")[1, 1], page.having("data-odds")[2, 2]) == ("33", "20")
    assert len(page.having("data-best")) == 1 and page.text("position-headline").startswith("Best guess: ")


def test_a_searched_endgame_says_how_often_it_is_won():
    assert "Best play wins 2 times in 3." in study_record(THREE_LAYOUTS, 9).text("hint-text")


def test_an_impossible_position_rings_the_numbers_that_clash():
    page = study_record("3..1/0...")
    assert (
        page.having("data-hint") == {(0, 0): "clue"}
        and page.text("position-headline") == "Impossible position"
    )
    assert "the 3 at row 1, column 1" in page.said
    assert "need at least 2" in study_record(WALL, 1).text("hint-text")


def test_painting_by_touch_mouse_and_keyboard_with_undo():
    page = Page()
    page.do("analysis.show")
    page.do("scene.resize", width="4", height="2", mines="")
    page.use("brush-2")
    page.tap(0, 0)
    page.tap(1, 0, ms=600)
    page.use("brush-0")
    for column in (1, 2, 3):
        page.mouse(LEFT, (column, 1))
    page.mouse(0, (3, 1))
    assert page.picture == "2F../.000"
    page.press("z", modified=True)
    assert page.picture == "2F../...."
    page.press("y", modified=True)
    page.press("PageUp", "3", "1", "7", "Backspace", "f")
    assert page.picture == "2F.3/1F00" and "row 2, column 2: flagged" in page.said
    page.do("scene.new_game")
    assert page.picture == "..../...."
    page.press("u")
    assert page.picture == "2F.3/1F00"


@pytest.mark.parametrize(
    "typed", [("0", "3", ""), ("3", "101", ""), ("3", "3", "10"), ("3", "3", "-1"), ("x", "", "")]
)
def test_a_bad_size_is_named_and_changes_nothing(typed):
    page = study_record(WALL)
    page.do("scene.resize", **dict(zip(("width", "height", "mines"), typed, strict=True)))
    assert "whole number" in page.notice and page.picture == WALL


def test_an_edit_survives_a_reload_a_close_a_backup_and_another_link():
    page = study_record(WALL, 2)
    page.flag(1, 0)
    edited = page.picture
    page.reload(address(page))
    assert page.picture == edited == ".F.../11211/00000" and page.text("mines-left") == "1"
    page.back()
    assert address(page) == "" and page.drawn["root", "data-scene"] == "play"
    page.do("page.follow_link", fragment=fragment("1./.."))
    page.do("scene.undo")
    assert page.picture == "1./.."
    page.do("backups.save")
    other = Page()
    other.do("backups.restore", name="backup.json", data=page.asked(Download)[-1].data)
    other.do("analysis.ask")
    other.use("stored-0")
    assert other.picture == edited


def stored(page):
    page.do("analysis.ask")
    links = [
        json.loads(each["data-with"])["fragment"]
        for each in page.controls()
        if "stored-" in each.get("id", "")
    ]
    page.back()
    return links


def test_41_pasting_clearing_and_a_friends_link_lose_nothing():
    page = Page()
    page.do("files.paste", link=WALL.replace("/", "\n"))
    page.back()
    page.reload(fragment("1./.."))
    page.flag(1, 0)
    page.flag(1, 1)
    page.do("scene.new_game")
    assert "Undo brings it back" in page.text("hint-text")
    page.click(0, 1)
    assert stored(page) == [fragment("../1."), fragment("1F/.F"), fragment(WALL)]


def test_closing_an_explanation_stays_on_the_board():
    page = study_record(WALL)
    page.click(0, 0)
    page.back()
    assert page.drawn["root", "data-scene"] == "position" and not page.having("data-played")
    page.back()
    assert page.drawn["root", "data-scene"] == "play"


def test_a_finger_drags_an_area_is_filled_and_verdicts_wait_for_done():
    page = Page(touch=True)
    page.do("analysis.show")
    page.do(page.drawn["difficulty", "data-do"])
    page.use("size-expert")
    assert (page.grid.width, page.text("mines-left")) == (30, "99")
    page.do("scene.resize", width="3", height="3", mines="")
    for phase, column in ("down", 0), ("move", 1), ("move", 1), ("move", 2), ("up", 2):
        page.touch(phase, (column, 1), x=30 * column)
    page.use("brush-fill")
    page.tap(0, 2)
    assert page.picture == ".../111/000" and not page.having("data-hint")
    for control, picture in ("undo", ".../111/..."), ("undo", ".../.../..."), ("redo", ".../111/..."):
        page.use(f"position-{control}")
        assert page.picture == picture
    page.use("position-redo")
    page.use("position-edit")
    assert page.having("data-hint") == {(0, 0): "safe", (1, 0): "mine", (2, 0): "safe"}


def test_42_nothing_is_proven_by_what_lies_beyond_a_cut_edge():
    page = study_record(".../111/000")
    page.do("scene.cut", name="lr", value="on")
    page.reload(address(page))
    assert not page.having("data-hint") and page.drawn["board", "data-cut"] == "rl"
    assert "A best guess needs all of it" in page.text("hint-text")
    page.click(0, 0)
    assert "cannot be proven" in page.text("panel-body")


@pytest.mark.parametrize("side", "tb")
def test_a_hint_on_a_cut_position_speaks_of_its_own_squares(side):
    page = study_record("..../1111/0000" if side == "t" else "0000/1111/....")
    page.do("scene.cut", name=side, value="on")
    page.press("h")
    assert "the 1 at row 2" in page.said and "the 0" not in page.said and "the ." not in page.said


def test_32_a_game_that_is_shown_on_its_side_is_still_known():
    page = Page("?difficulty=expert")
    page.click(15, 8)
    page.begin()
    page.do("files.paste", link="\n".join(map("".join, zip(*page.picture.split("/"), strict=True))))
    page.reload("?difficulty=expert")
    assert page.session.assisted


def test_an_impossible_text_that_a_cut_would_explain_says_so():
    page = study_record("0001/0002/0001/1112/..../....")
    assert "cut from a larger board" in page.text("hint-text")
    page.use("position-cut")
    assert page.drawn["board", "data-cut"] == "r" and "safe" in page.text("position-headline")


def test_show_me_explains_a_fifty_fifty():
    page = Page("?embed=1#diagram=..%0A11%0A00")
    page.use("diagram-answer")
    assert "cannot be proven" in page.text("diagram-verdict")


def test_version_1_of_the_stored_position_opens():
    page = Page(storage={"position": STORED_V1})
    page.do("analysis.ask")
    page.use("stored-0")
    assert (page.picture, page.text("mines-left"), page.notice) == (WALL, "2", "")


def test_studying_a_game_is_help_and_leaves_it_as_it_was():
    page = example()
    page.flag(1, 1)
    before = page.picture
    page.do("analysis.analyse")
    assert page.picture == before and "sets no best time" in page.text("hint-text")
    page.click(0, 0)
    page.do("scene.new_game")
    page.back()
    assert page.picture == before and page.session.assisted


def test_analysing_a_paused_game_is_help_and_a_lost_one_hides_its_mines():
    page = example()
    before = page.picture
    page.do("scene.pause")
    page.do("analysis.analyse")
    assert page.picture == before and page.session.assisted
    page = example()
    page.lose()
    page.do("analysis.analyse")
    assert (page.picture, page.text("mines-left")) == (before, "3")


@pytest.mark.parametrize("route", ["link", "paste", "diagram", "another position"])
def test_the_position_of_a_stored_game_is_help_by_any_route(route):
    page = example()
    rows = page.picture.replace("2", "3") if route == "another position" else page.picture
    if route == "paste":
        page.do("files.paste", link=rows)
    elif route == "diagram":
        Page(f"?embed=1#diagram={rows}", page.storage).click(0, 0)
    else:
        Page(fragment(rows), page.storage)
    page.reload("?width=5&height=5&mines=3")
    assert page.session.assisted == (route != "another position")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
@pytest.mark.parametrize("way", ["file", "paste"])
def test_every_sample_opens_and_the_page_says_what_it_read(case, way):
    page, data = Page(), (SAMPLES / case["file"]).read_bytes()
    if way == "file" or "replay" in case:
        page.do("files.receive", name=case["file"], data=data)
    else:
        page.do("files.paste", link=data.decode())
    if not case["rows"]:
        assert "line" in page.notice.lower()
        return
    if page.dialog == "readings":
        assert page.text("dialog-body").count("Read a ") == 2
        page.use(next(each for each in page.controls() if f"#{case['kind']}=" in each["data-with"]))
    elif "replay" in case:
        assert case["file"][-3:].upper() in page.text("panel-body") + page.text("review-heading")
    else:
        assert f"Read a {case['kind']} from" in page.text("hint-text") + page.text("panel-body")
    shown = page.app.scenes.top.shareable().board or page.picture.replace("F", ".").replace("/", "\n")
    assert (str(shown).split(), page.notice) == (case["rows"], "")


def test_a_text_with_two_readings_is_asked_about():
    page = Page()
    page.do("files.paste", link=".1?\n.1?")
    page.use("reading-1")
    assert (page.picture, page.dialog) == ("01./01.", None)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (fragment(WALL)[:-2], "cut short"),
        ("#diagram=hello", "no rows"),
        ("#diagram=1./..&mines=many", "whole number"),
        ("#diagram=Mines:%201%0A1.%0A..&mines=2", "gives 1 as its mine total"),
        ("#diagram=Mines:%2099%0A1.%0A..", "from 0 to 4"),
    ],
)
def test_a_bad_link_gets_a_notice_and_a_playable_game(link, cause):
    page = Page(link)
    assert cause in page.notice and page.status == "new"


@pytest.mark.parametrize(
    ("rows", "square", "verdict"),
    [
        (WALL, (2, 0), "Right: that square is provably safe."),
        (WALL, (1, 0), "That square is a mine."),
        ("1...1/1..../0....", (3, 1), "That was a guess, and another square is safe."),
        ("1./..", (1, 1), "That was a guess, but no square is sure here."),
    ],
)
def test_a_diagram_gives_nothing_away_until_a_square_is_opened(rows, square, verdict):
    page = diagram(rows)
    assert not page.having("data-hint") and not page.having("data-odds")
    page.click(*square)
    assert verdict in page.text("panel-body") and verdict in page.said and page.text("hint-text")
    page.use("diagram-again")
    assert not page.having("data-hint") and "Which square" in page.text("panel-body")


def test_a_diagram_uses_its_total():
    for more, verdict in (("&mines=1", "provably safe"), ("", "a guess")):
        page = diagram("1../...", more)
        page.click(2, 0)
        assert verdict in page.text("panel-body")


def test_share_offers_the_board_or_the_position_as_a_link_a_text_and_a_picture():
    page = example()
    page.flag(1, 1)
    page.do("share.show")
    assert field(page, "share-link").startswith(SITE + "#board=")
    assert "holds the mines" in page.text("dialog-body") and not page.asked(ShareText)
    page.use("sharing-position", value="position")
    assert field(page, "share-link") == SITE + fragment(page.picture, 3)
    page.use("position-picture")
    drawing = ElementTree.fromstring(page.asked(DownloadAsPng)[-1].svg)
    page.use("position-svg")
    assert page.asked(Download)[-1].data.decode() == page.asked(DownloadAsPng)[-1].svg
    assert drawing.find("{*}desc").text == page.picture.replace("/", "\n")
    page.use("position-text")
    assert field(page, "share-text") == "Mines: 3\n" + page.picture.replace("/", "\n")
    assert not page.session.assisted


def test_the_embed_dialog_embeds_what_is_on_screen_and_previews_it():
    page = example()
    page.do("embed.show")
    rows = page.picture.replace("/", "\n")
    assert f'<mine-sweeper mines="3"><pre>\n{rows}\n</pre></mine-sweeper>' in field(page, "share-text")
    page.use("embed-accent", value="#AA0000")
    page.use("embed-squares", value='red" onload="x')
    for kind, scene in (("puzzle", "diagram"), ("analysis", "position"), ("board", "play")):
        page.use(f"embed-kind-{kind}", value=kind)
        assert 'accent="#aa0000"' in field(page, "share-text") and "squares" not in field(page, "share-text")
        source = unescape(re.search('<iframe src="([^"]*)', page.drawn["dialog-body", "html"])[1])
        preview = Page(source.removeprefix(SITE))
        assert "accent=%23aa0000" in source
        assert (preview.picture, preview.drawn["root", "data-scene"]) == (page.picture, scene)
    page.use("embed-frame", value="on")
    assert re.match(r'<iframe src="[^"]*&amp;load=touch#board=', field(page, "share-text"))


def test_an_exported_evf_has_the_time_of_the_game():
    page = example()
    page.win(ms=5000)
    page.wait(60_000)
    page.do("files.export", suffix=".evf")
    assert struct.unpack_from(">QQ", page.asked(Download)[-1].data, 18) == (NOON * 10**6, (NOON + 5) * 10**6)


def editor(width, height, **options):
    page = Page(**options)
    page.do("analysis.show")
    page.do("scene.resize", width=str(width), height=str(height), mines="")
    return page


def test_a_fast_drag_paints_the_squares_that_it_jumps():
    page = editor(6, 3)
    for place in (0, 0), (5, 0), (3, 2):
        page.mouse(LEFT, place)
    page.mouse(0, (3, 2))
    assert page.picture == "111111/....1./...1.."
    page = editor(6, 2, touch=True)
    for phase, place in (
        ("down", (0, 0)),
        ("move", (5, 0)),
        ("move", (5, 0)),
        ("move", (5, 1)),
        ("up", (5, 1)),
    ):
        page.touch(phase, place, x=30 * place[0])
    assert page.picture == "111111/.....1"


def test_backspace_erases_what_was_typed_or_the_number_under_the_cursor():
    page = editor(3, 2)
    page.press("1", "2", "3", "4", "Backspace", "Backspace")
    assert page.picture == "12./..."
    page.press("3", "4", "5", "6", "Backspace")
    assert page.picture == "123/45."
    page.press("ArrowUp", "Backspace")
    assert page.picture == "12./45."


def test_clashing_numbers_stay_ringed_in_the_editor_until_they_are_mended():
    page = study_record("3..1/0...")
    assert [each["id"] for each in page.controls() if each.get("class") == "primary"] == ["position-edit"]
    page.use("position-edit")
    page.wait()
    assert page.having("data-hint") == {(0, 0): "clue"}
    page.use("brush-0")
    page.click(0, 0)
    page.wait()
    assert not page.having("data-hint")


def test_a_cut_position_is_never_said_to_be_cleared():
    page = study_record("1./11")
    assert page.text("position-headline") == "Nothing is left to open"
    page = study_record("001./0011/0000")
    page.do("scene.cut", name="l", value="on")
    page.wait()
    assert page.text("position-headline") != "Nothing is left to open"


def test_a_paused_game_is_shared_as_a_position():
    page = example()
    shown = fragment(page.picture, page.game.size.mines)
    page.do("scene.pause")
    page.do("share.show", value="position")
    assert page.status == "paused" and field(page, "share-link").endswith(shown)


def test_an_upright_game_is_shared_and_analysed_as_it_is_seen():
    page = Page("?difficulty=expert")
    page.send(Turn(True))
    page.click(3, 5)
    upright = "/".join(map("".join, zip(*page.picture.split("/"), strict=True)))
    page.do("share.show", value="position")
    assert field(page, "share-link").endswith(fragment(upright, 99))
    page.do("analysis.analyse")
    assert page.picture == upright and page.session.assisted


def test_a_turned_position_keeps_its_cut_sides():
    assert Position(3, "12..F3", cut="tr").turned() == Position(2, "1.2F.3", cut="bl")


FAR = PlatformChanged(may_sleep=True)


def test_a_diagram_sleeps_and_wakes_with_the_readers_answer_and_flags():
    page = diagram(WALL)
    page.flag(1, 0)
    page.click(0, 0)
    seen = page.picture, page.text("diagram-verdict"), page.text("hint-text")
    page.send(FAR)
    assert page.asked(Sleep)
    page.reload("?embed=1" + address(page))
    page.wait()
    assert (page.picture, page.text("diagram-verdict"), page.text("hint-text")) == seen


def test_an_embed_stays_awake_while_it_has_something_to_lose():
    edited = Page("?embed=1" + fragment(WALL))
    edited.flag(1, 0)
    in_dialog, unsaved, saved = Page("?embed=1"), Page("?embed=1", storage=None), Page("?embed=1")
    in_dialog.do("menu.show")
    for page in edited, in_dialog, unsaved, saved:
        page.send(FAR)
        assert bool(page.asked(Sleep)) == (page is saved)


def test_a_position_is_spoken_of_unturned_when_it_follows_an_upright_game():
    page = Page("?difficulty=expert")
    page.send(Turn(True))
    page.do("files.paste", link=WALL.replace("/", "\n"))
    page.wait()
    assert "row 1, column 5" in page.said and "row 5" not in page.said


def test_32_the_preview_of_an_analysis_embed_says_what_it_costs():
    page = Page()
    page.begin()
    page.do("embed.show")
    page.do("embed.change", name="kind", value="analysis")
    assert page.session.assisted and "sets no best time" in page.text("dialog-body")


def test_the_snippet_of_an_analysis_holds_the_marks_and_odds_that_the_board_draws():
    page = example()
    page.do("embed.show")
    page.do("embed.change", name="kind", value="analysis")
    written = re.findall(r"([smr])(\d+):?(\d*)", field(page, "share-text").split("marks=")[1].split('"')[0])
    page.do("analysis.analyse_game")
    page.wait()
    drawn = {**page.having("data-odds"), **{at: mark[0] for at, mark in page.having("data-hint").items()}}
    assert {page.grid.position(int(at)): risk or mark for mark, at, risk in written} == drawn
    assert {*drawn.values()} == {"s", "m", "50"}
