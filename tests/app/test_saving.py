import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_core.app.analysis.edits import POSITIONS
from minesweeper_core.app.engine.documents import VERSION
from minesweeper_core.app.journey.progress import LESSONS_DONE, PROGRESS
from minesweeper_core.app.puzzles import documents as puzzles
from minesweeper_core.app.sitting.practice import BEST_TIMES
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.stats.totals import Category
from tests import effort
from tests.app.driver import Host, Page, Storage, backup_of, restore
from tests.formats.strategies import damaged

FIXTURES = Path(__file__).with_name("fixtures")
STORED = json.loads((FIXTURES / "storage-v1.json").read_text())
BACKUP = (FIXTURES / "backup-v1.json").read_bytes()
GAME = "game.classic.9x9x10"
BEGINNER = Category("classic", DIFFICULTIES["beginner"])
SCREENS = "statistics.show", "calendar.show", "help.show", "picker.show", "settings.show"


def total(page):
    return page.saves.results.ledger().total(BEGINNER)


def visit_everything(page):
    for command in *SCREENS, "backups.save", "backups.save_history":
        page.do(command)
    page.do("page.close_dialogs")
    page.press("h", "u", " ")
    page.wait(1000)


def check_version_1(page):
    page.load("?difficulty=beginner&mode=classic")
    assert not page.notice
    assert (page.status, page.text("timer"), page.text("mines-left")) == ("playing", "7", "9")
    assert (page.app.settings.theme, page.app.settings.hold_ms) == ("dark", 300)
    assert total(page)[:2] == (2, 1) and "Best 12.34 s" in page.text("mode-name")
    assert len(page.history) == 3
    page.do("calendar.show")
    assert "Streak: 1 day." in page.text("dialog-body")
    assert page.saves.read(LESSONS_DONE)
    page.do("statistics.show")
    page.use(next(each for each in page.controls() if each["data-do"] == "review.watch"))
    page.wait(5000)
    assert (page.status, page.text("timer")) == ("playing", "5")
    page.wait(8000)
    assert page.status == "won"


def test_every_format_version_has_its_fixtures():
    for version in range(1, VERSION + 1):
        assert {path.name for path in FIXTURES.glob(f"*-v{version}.json")} >= {
            f"storage-v{version}.json",
            f"backup-v{version}.json",
        }


def test_version_1_storage_opens_whole():
    check_version_1(Page(storage=STORED))


def test_a_version_1_backup_restores_whole():
    page = Page(host=Host(5))
    restore(page, BACKUP)
    assert page.notice.startswith("Backup restored: 5 games were added.")
    assert page.status == "playing"
    check_version_1(page)


def check_release_1_1(page):
    page.load("?difficulty=beginner&mode=classic")
    assert (page.notice, page.status, page.text("timer")) == ("", "playing", "3")
    assert len(page.play.earlier()) == 2 and "Best 12.34 s" in page.text("mode-name")
    assert (page.app.settings.theme, page.app.settings.quick_flags) == ("dark", True)
    assert total(page)[:2] == (2, 1) and len(page.saves.read(puzzles.REPEATS)) == 2
    assert [each.picture[0] for each in page.saves.read(POSITIONS)] == ["2", "1"]
    page.load("?difficulty=beginner&mode=daily")
    assert "1 day in a row" in page.text("panel-body") and not page.store.keys("aside.")


def test_storage_of_release_1_1_opens_whole_with_the_games_of_its_starter():
    page = Page(storage=json.loads((FIXTURES / "storage-v1-release-1.1.json").read_text()))
    assert (page.session.slot.key, page.status) == ("classic.16x16x40", "playing")
    assert len(page.history) == 4 and not page.store.keys("inbox.")
    check_release_1_1(page)


def test_a_backup_of_release_1_1_restores_whole():
    page = Page(host=Host(5))
    restore(page, (FIXTURES / "backup-v1-release-1.1.json").read_bytes())
    assert page.notice.startswith("Backup restored: 6 games were added.")
    check_release_1_1(page)


def test_marks_before_the_first_opening_are_saved():
    page = Page()
    page.flag(2, 2)
    page.load()
    assert (page.status, page.at(2, 2)) == ("new", "F")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("", "damaged"),
        (STORED[GAME][:-9], "damaged"),
        ("[" * 100_000, "damaged"),
        (STORED[GAME].replace('"moves":"', '"moves":"o999@0 '), "damaged"),
        (STORED[GAME].replace('"version":1', '"version":2'), "newer version"),
    ],
    ids=range(5),
)
def test_a_bad_save_is_set_aside_and_the_rest_kept(text, word):
    page = Page(storage=STORED | {GAME: text})
    assert word in page.notice and page.status == "new"
    assert page.app.settings.theme == "dark" and "Best 12.34" in page.text("mode-name")
    page.win()
    page.reload()
    assert page.storage.items[f"aside.1.{GAME}"] == text and not page.notice
    assert json.loads(backup_of(page))["aside"] == {f"aside.1.{GAME}": text}


def test_a_bad_save_is_left_in_place_if_there_is_no_room_beside_it():
    storage = Storage({GAME: "nonsense"})
    storage.quota = storage.used()
    page = Page(storage=storage)
    page.win()
    assert storage.items == {GAME: "nonsense"}


def test_a_full_quota_costs_replays_first_and_is_then_survived():
    page = Page(storage=STORED)
    page.storage.quota, stored = page.storage.used(), list(page.storage.items)
    page.load("?width=10&height=6&mines=25")
    page.flag(0, 0)
    assert not page.notice and len(page.store.keys("replay.")) < 3
    page.storage.quota = 0
    page.click(5, 3)
    assert "storage is full" in page.notice and page.status == "playing"
    assert {key for key in stored if not key.startswith(("replay.", "frame"))} <= page.storage.items.keys()
    page.storage.quota = None
    page.flag(0, 0)
    picture = page.picture
    page.load()
    assert page.picture == picture


def test_two_tabs_keep_each_others_records_and_settings():
    one = Page()
    other = Page("?difficulty=intermediate", one.storage, Host(2))
    one.win(3000)
    one.do("settings.change", name="theme", value="dark")
    other.win(9000)
    other.do("settings.change", name="sound", value="on")
    third = Page(storage=one.storage)
    assert [result.ms for result in third.history] == [3000, 9000]
    assert len(third.saves.results.ledger().best) == 2
    assert (third.app.settings.theme, third.app.settings.sound) == ("dark", True)


def test_a_stale_tab_neither_undoes_moves_nor_counts_a_game_again():
    one = Page()
    one.click(0, 0)
    stale, staler = (Page(storage=one.storage, host=Host(seed)) for seed in (2, 3))
    one.win()
    stale.reload()
    assert stale.status == "won"
    staler.win()
    assert total(one).games == 1


def check_release_1_2(page):
    page.load("?difficulty=beginner&mode=classic")
    assert (page.notice, page.status, page.text("timer")) == ("", "playing", "3")
    assert len(page.play.earlier()) == 1 and "Best 12.34 s" in page.text("mode-name")
    assert (page.app.settings.theme, page.app.settings.palette) == ("dark", "rose")
    assert len(page.history) == len(page.saves.replays.all_keys()) == 4
    assert [each.cut for each in page.saves.read(POSITIONS)] == ["", "", "rl", ""]
    assert len(page.saves.read(puzzles.TRIES)) == 2 and page.saves.read(puzzles.REPEATS)
    page.load("#challenge=1090900A00e0MblQR1U00252044888YYYdddhhhlllqqquuuzezWOm")
    assert page.drawn["race", "data-result"] == "lost"
    page.load("?difficulty=beginner&mode=daily")
    assert "1 day in a row" in page.text("panel-body") and not page.store.keys("aside.")


def test_storage_of_release_1_2_opens_whole_in_its_puzzle_and_with_its_switch():
    page = Page(storage=json.loads((FIXTURES / "storage-v1-release-1.2.json").read_text()))
    assert page.picture.startswith("1110000/2F20000") and "Puzzle 4 of 10" in page.text("panel-body")
    page.back()
    page.reload()
    assert page.drawn["mode", "aria-pressed"] == "true"
    check_release_1_2(page)


@pytest.mark.parametrize("name", ["backup-v1-release-1.2.json", "progress-v1.txt"])
def test_a_backup_of_release_1_2_restores_whole(name):
    page = Page(host=Host(5))
    page.do("files.receive", name=name, data=(FIXTURES / name).read_bytes())
    assert page.notice.startswith("Backup restored: 6 games were added.")
    check_release_1_2(page)


def check_release_1_3(page):
    page.load("?mode=journey&level=3")
    assert (page.notice, page.status, page.picture.count("F")) == ("", "playing", 1)
    assert {number: each.marks for number, each in page.saves.read(PROGRESS).items()} == {1: 7, 2: 5, 3: 0}
    assert page.app.settings.race_best and page.saves.read(BEST_TIMES) == {"chords": 12_340}


def test_storage_and_a_backup_of_release_1_3_open_whole():
    check_release_1_3(Page(storage=json.loads((FIXTURES / "storage-v1-release-1.3.json").read_text())))
    page = Page(host=Host(5))
    restore(page, (FIXTURES / "backup-v1-release-1.3.json").read_bytes())
    check_release_1_3(page)


def test_restoring_merges_and_twice_changes_nothing():
    page = Page(host=Host(9))
    page.win(20_000)
    page.press("n")
    page.click(4, 4)
    mine = page.picture
    restore(page, BACKUP)
    once = dict(page.storage.items)
    assert total(page)[:2] == (3, 2) and page.picture == mine
    restore(page, BACKUP)
    assert page.notice == "Backup restored: 0 games were added."
    restore(page, backup_of(page))
    assert page.storage.items == once
    page.do("picker.show")
    times = []
    for control in [each for each in page.controls() if each["data-do"] == "picker.choose_earlier"]:
        page.use(control)
        times.append(page.text("timer"))
    assert sorted(times) == ["0", "7"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_saved_again_by_an_editor_restores(encoding):
    page = Page()
    text = json.dumps(json.loads(BACKUP), indent=2).replace("\n", "\r\n")
    page.do("files.receive", name="backup.txt", data=text.encode(encoding))
    assert total(page).games == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (BACKUP[:-1], "damaged or cut short"),
        (BACKUP.replace(b'"version":1', b'"version":7'), "newer version"),
        (BACKUP.replace(b'"slot":"classic.9x9x10"', b'"slot":"daily.9x9x10.2026-02-31"'), "damaged"),
        (b'{"name": "other"}', "not a Minesweeper backup"),
        (b" " * 11_000_000, "10 MB"),
    ],
    ids=range(5),
)
def test_a_bad_backup_is_refused_by_its_cause(data, cause):
    page = Page()
    before = dict(page.storage.items)
    restore(page, data)
    assert cause in page.notice and page.storage.items == before


ODD_VALUES = [None, True, -1, 0, 1.5, 10**30, "", "x", "9" * 5000, [], [[]], {}, {"": 0}]


@st.composite
def spoiled(draw, data):
    """Cut, with bytes changed, or with one value of the JSON replaced."""
    way = draw(st.integers(0, 3))
    if way == 0:
        return data[: draw(st.integers(0, len(data) - 1))]
    if way == 1:
        return draw(damaged(data))
    document = node = json.loads(data)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.integers(0, 5))):
            node[key] = draw(st.sampled_from(ODD_VALUES))
            return json.dumps(document).encode()
        node = node[key]


@settings(max_examples=effort.count(80, thorough=400))
@given(st.sampled_from(sorted(STORED)), st.data())
def test_any_damage_to_storage_leaves_a_playable_game_and_loses_nothing(key, data):
    text = data.draw(spoiled(STORED[key].encode())).decode(errors="replace")
    page = Page(storage=STORED | {key: text})
    visit_everything(page)
    assert [kept for name, kept in page.storage.items.items() if name.startswith("aside.")] in ([], [text])
    page.press("n")
    page.win()


@settings(max_examples=effort.count(80, thorough=400))
@given(spoiled(BACKUP))
def test_any_damage_to_a_backup_restores_soundly_or_changes_nothing(data):
    page = Page()
    before = dict(page.storage.items)
    restore(page, data)
    if not page.notice.startswith("Backup restored"):
        assert page.notice.endswith("Nothing was changed.") and page.storage.items == before
    visit_everything(page)
    assert page.store.keys("aside.") in ([], ["aside.1.backup"])


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("storage-*.json")), ids=lambda path: path.stem)
def test_each_stored_key_is_in_the_manual_and_in_a_backup_unless_it_belongs_to_this_device(path):
    def kinds(page):
        page.wait()
        return {key.partition(".")[0] for key in page.store.keys("")}

    manual = (Path(__file__).parents[2] / "docs" / "saves.md").read_text(encoding="utf-8")
    page, other = Page(storage=json.loads(path.read_text(encoding="utf-8"))), Page(host=Host(2))
    restore(other, backup_of(page))
    assert [kind for kind in kinds(page) if f"`{kind}" not in manual] == []
    assert kinds(page) - kinds(other) <= {"scene", "views", "embed", "summed"}
