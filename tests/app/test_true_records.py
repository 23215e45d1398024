"""Rules 32 to 34: records are true."""

import json

import pytest

from minesweeper_core.app.engine import helped
from minesweeper_core.app.engine.documents import encode, parse_json
from minesweeper_core.app.engine.effects import Download, ShareText
from minesweeper_core.app.shell.positions import position_fragment
from minesweeper_core.app.store import history
from minesweeper_core.formats import files
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.position import Position
from minesweeper_core.rules.sizes import DIFFICULTIES
from minesweeper_core.stats.figures import lone_numbers
from minesweeper_core.stats.totals import Category, Result
from tests.app.driver import DAY, NOON, Host, Killed, Page, Storage, backup_of, field, restore, statistics
from tests.formats import samples

BEGINNER = Category("classic", DIFFICULTIES["beginner"])


def best_times(page):
    return [best for times in page.saves.results.ledger().best.values() for best in times]


def own_link(page):
    page.do("share.show")
    link = field(page, "share-link")
    page.back()
    return "#" + link.partition("#")[2]


def veteran(games, first=0, seed=1):
    page = Page(host=Host(seed))
    for number in range(first, first + games):
        page.saves.results.commit(
            Result(NOON - 9000 + number, f"g{number}", BEGINNER, True, 50_000, 9, 9, 9), {}
        )
    page.reload()
    return page


def odds_on_the_same_board(page):
    page.do("scene.same_board")
    page.press("o")
    page.do("scene.take_back")


def lose_on_own_link(page):
    page.reload(own_link(page))
    page.lose()
    page.press("n")


def hint_in_an_embed(page):
    embed = Page("?embed=1" + own_link(page), page.storage, Host(5))
    embed.press("h")


def review_a_file_of_it(page):
    twin = Page(storage=page.storage.items, host=Host(5))
    twin.lose()
    twin.do("files.export", suffix=".evf")
    page.do("files.receive", name="game.evf", data=twin.asked(Download)[-1].data)
    page.back()


def lose_and_restore_an_earlier_backup(page):
    backup = backup_of(page)
    page.lose()
    page.do("statistics.delete")
    page.back()
    page.press("n")
    restore(page, backup)


def hint_with_storage_full(page):
    page.storage.quota = page.storage.used()
    page.wait(10_000)
    page.press("h")
    page.storage.quota = None
    page.load()


@pytest.mark.parametrize(
    "peek",
    [
        odds_on_the_same_board,
        lose_on_own_link,
        hint_in_an_embed,
        review_a_file_of_it,
        lose_and_restore_an_earlier_backup,
        hint_with_storage_full,
    ],
)
def test_32_help_belongs_to_the_board(peek):
    page = Page()
    picture = page.begin()
    peek(page)
    assert page.picture == picture
    page.win()
    assert not best_times(page) and "sets no best time" in page.text("panel-body")
    assert [result.category.assisted for result in page.history] == [True]


def test_32_odds_before_a_dailys_first_move_and_then_the_face():
    page = Page("?mode=daily")
    page.press("o", "n")
    page.reload("?mode=daily")
    page.win()
    assert not best_times(page)


@pytest.mark.parametrize("key", "hou")
def test_32_the_screen_says_so_when_it_first_applies(key):
    page = Page()
    page.begin()
    assert "help" not in page.text("mode-name")
    page.press(key)
    assert "sets no best time" in page.text("panel-body") and "sets no best time" in page.said
    page.begin()
    page.press("h")
    assert "help" not in page.text("mode-name") + page.text("panel-body")
    page.win()
    assert "help" not in page.text("mode-name") + page.text("panel-body")


def test_32_a_waiting_game_outlasts_the_bound_on_layouts(monkeypatch):
    monkeypatch.setattr(helped, "MOST_LAYOUTS", 2)
    page = Page()
    page.begin()
    lose_on_own_link(page)
    page.reload("?difficulty=expert&mode=classic")
    for _ in range(3):
        page.lose()
        page.press("n")
    assert len(json.loads(page.storage.items["helped"])["layouts"].split()) == 2
    page.reload("?difficulty=beginner")
    page.win()
    assert not best_times(page)


def test_33_a_restore_without_room_changes_nothing():
    page, backup = veteran(500, first=500), backup_of(veteran(500, seed=2))
    page.storage.quota = page.storage.used() + 2000
    before = dict(page.storage.items)
    restore(page, backup)
    assert "no room" in page.notice and page.storage.items == before
    page.storage.quota = None
    restore(page, backup)
    assert [result.identity for result in page.history] == [f"g{number}" for number in range(1000)]
    assert statistics(page) == {"Games": 1000, "Wins": 1000, "Streak": 1000}


def test_33_a_long_restore_keeps_every_own_game_and_counts_all(monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    page, backup = veteran(6), backup_of(veteran(30, first=100, seed=2))
    own = page.history
    for _ in range(2):
        restore(page, backup)
        assert page.history[:6] == own and statistics(page)["Games"] == 36


def test_33_a_write_that_waited_is_merged_with_what_is_stored_by_then():
    one = Page()
    one.begin()
    one.storage.quota = 0
    one.win()
    one.do("settings.change", name="theme", value="dark")
    one.back()
    one.storage.quota = None
    other = Page(storage=one.storage, host=Host(2))
    other.do("settings.change", name="sound", value="on")
    other.back()
    for _ in range(20):
        other.press("n")
        other.win()
    one.press("n")
    third = Page(storage=one.storage.items)
    assert len(third.history) == statistics(third)["Games"] == 21
    assert (third.app.settings.theme, third.app.settings.sound) == ("dark", True)


def before_the_winning_move():
    page = Page("?mode=daily")
    game = page.game
    last = next(squares(lone_numbers(game.board)))
    page.begin()
    page.wait(3000)
    for square in squares(game.board.safe ^ 1 << last):
        page.click(*page.grid.position(square))
    assert page.status == "playing"
    return page.storage.items, page.grid.position(last)


def assert_whole_or_absent(storage, last, quota=None):
    page = Page("?mode=daily", storage.items, Host(3))
    page.storage.quota = quota
    page.load("?mode=daily")
    if not page.history:
        assert not best_times(page) and not page.saves.results.ledger().tallies
        page.storage.quota = None
        page.click(*last)
    (result,) = page.history
    assert page.status == "won" and statistics(page) == {"Games": 1, "Wins": 1, "Streak": 1}
    assert page.saves.results.attempts()["2026-12-25/beginner"][3:5] == ("won", result.ms)
    assert len(best_times(page)) == (not result.category.assisted)
    page.storage.quota = None
    page.reload()
    assert not page.store.keys("result.") and page.history == [result]
    assert (
        sum(each[0] for each in json.loads(page.storage.items["records"])["tallies"].popitem()[1].values())
        == 1
    )


def test_33_a_win_is_whole_after_a_kill_before_any_write():
    items, last = before_the_winning_move()
    for writes in range(99):
        page = Page("?mode=daily", items)
        page.storage.writes_until_kill = writes
        try:
            page.click(*last)
        except Killed:
            assert_whole_or_absent(page.storage, last)
        else:
            break
    assert 6 < writes < 20


@pytest.mark.parametrize("free", range(0, 900, 30))
def test_33_a_win_is_whole_with_any_amount_of_room(free):
    items, last = before_the_winning_move()
    page = Page("?mode=daily", items)
    page.storage.quota = page.storage.used() + free
    page.click(*last)
    assert statistics(page)["Wins"] == 1 and "1 day in a row" in page.text("panel-body")
    assert_whole_or_absent(page.storage, last, page.storage.quota)
    if free >= 200:
        assert Page(storage=page.storage.items).history == page.history


def test_33_a_restore_that_is_cut_leaves_totals_that_match_and_can_be_repeated():
    backup, items = backup_of(veteran(250, seed=2)), veteran(3, first=300).storage.items
    for writes in range(8):
        page = Page(storage=items)
        page.storage.writes_until_kill = writes
        try:
            restore(page, backup)
        except Killed:
            page = Page(storage=page.storage.items, host=Host(4))
        page.storage.writes_until_kill = None
        assert page.saves.results.ledger().total(BEGINNER).games == len(page.history) >= 3
        restore(page, backup)
        assert statistics(page)["Games"] == 253


def test_33_a_streak_carries_on_across_a_restore():
    page = Page(host=Host(2))
    restore(page, backup_of(veteran(3)))
    page.win()
    assert statistics(page) == {"Games": 4, "Wins": 4, "Streak": 4}


@pytest.mark.parametrize("there", ["win", "lose"])
def test_33_a_game_finished_in_two_browsers_counts_once(there):
    one, other = Page(), Page(host=Host(2))
    one.begin()
    restore(other, backup_of(one))
    one.win(5000)
    getattr(other, there)()
    own = one.history
    for _ in range(2):
        restore(one, backup_of(other))
        restore(other, backup_of(one))
    assert one.history == own and [best.ms for best in best_times(one)] == [5000]
    assert statistics(one) == {"Games": 1, "Wins": 1, "Streak": 1} and statistics(other)["Games"] == 1


def test_33_a_second_restore_leaves_the_players_own_choice():
    source = Page()
    source.do("settings.change", name="theme", value="dark")
    page, backup = Page(), backup_of(source)
    restore(page, backup)
    assert page.drawn["root", "data-theme"] == "dark"
    page.do("settings.change", name="theme", value="system")
    restore(page, backup)
    assert page.drawn["root", "data-theme"] == "system"


def test_33_a_shared_game_never_counts_whatever_its_backup_says():
    source = Page()
    source.begin()
    source.reload(link := own_link(source))
    source.begin()
    page = veteran(3)
    restore(page, backup_of(source).replace(b'"ranked":false', b'"ranked":true'))
    page.reload(link)
    page.win()
    page.reload("?mode=classic")
    assert statistics(page)["Games"] == len(page.history) == 3 and not page.store.keys("aside.")


@pytest.mark.parametrize(
    "text", ['{"a":' + "[" * 50_000, "[" * 9999 + "]" * 9999, '{"a":' * 9999, '["\\"]",' * 9999], ids=range(4)
)
def test_deep_json_is_refused_before_it_is_parsed(text, monkeypatch):
    page = Page()
    with monkeypatch.context() as patched:
        patched.setattr(json, "loads", None)
        with pytest.raises(ValueError, match="too deeply"):
            parse_json(text)
    restore(page, text.encode())
    assert "not a Minesweeper backup" in page.notice
    restore(page, b'{"kind":"minesweeper-backup","b":' + text.encode())
    assert "damaged" in page.notice


def test_brackets_in_text_are_no_depth():
    value = {"name": "[{" * 500, "rows": [[1]] * 500}
    assert parse_json(json.dumps(value)) == value


@pytest.mark.parametrize(
    "data", [b"", b"hello", b"{", b"\x89PNG\r\n", b"[1, 2]", samples.evf(4)], ids=range(6)
)
def test_other_files_are_not_called_damaged_backups(data):
    page = Page()
    restore(page, data)
    assert "not a Minesweeper backup" in page.notice


def with_names_from_the_future(text):
    return text.replace("classic/", "zen/").replace("classic.", "zen.").replace('"dark"', '"sepia"')


def test_stored_names_that_are_not_understood_are_kept():
    page = Page()
    page.do("settings.change", name="theme", value="dark")
    page.do("settings.change", name="hold_ms", value="300")
    page.back()
    page.win()
    page.press("n")
    page.begin()
    future = {
        with_names_from_the_future(key): with_names_from_the_future(text)
        for key, text in page.storage.items.items()
    }
    future["preferences"] = encode(json.loads(future["preferences"]) | {"language": "tlh", "zoom": 3})
    future["dailies"] = encode({"attempts": {"2026-12-01/giant": ["a", 1, True, "won", 1, False]}})
    page = Page(storage=future, host=Host(2))
    assert (page.notice, page.drawn["root", "data-theme"], page.app.settings.hold_ms) == (
        "",
        "system",
        300,
    )
    page.win()
    page.reload("?mode=daily")
    page.win()
    page.do("settings.change", name="sound", value="on")
    assert page.storage.items["game.zen.9x9x10"] == future["game.zen.9x9x10"]
    assert not page.store.keys("aside.") and len(page.history) == 3
    backup = backup_of(page).decode()
    for kept in '"sepia"', '"tlh"', '"zoom":3', '"zen/9x9x10":{', '"slot":"zen.9x9x10"', "2026-12-01/giant":
        assert kept in backup

    elsewhere = Page(host=Host(3))
    restore(elsewhere, backup.encode())
    assert "2 games were added" in elsewhere.notice and elsewhere.app.settings.hold_ms == 300
    keepers = {key for key, text in elsewhere.storage.items.items() if "zen" in text}
    assert keepers == {"aside.1.backup", "feats"}
    assert all(kept in backup_of(elsewhere).decode() for kept in ("sepia", "zen.9x9x10", "giant"))


def test_a_bad_document_is_copied_before_it_is_removed():
    for writes in range(3):
        storage = Storage({"records": "nonsense"})
        storage.writes_until_kill = writes
        with pytest.raises(Killed):
            Page(storage=storage)
        assert "nonsense" in storage.items.values()


@pytest.mark.parametrize("suffix", [".evf", ".rawvf"])
def test_an_imported_replay_is_exported_with_its_player_and_path(suffix):
    page, data = Page(), samples.FILES["game.avf"]
    page.do("files.receive", name="game.avf", data=data)
    page.do("files.export", suffix=suffix)
    exported = page.asked(Download)[-1].data
    assert (
        exported == files.convert(data, suffix)
        and files.read(exported).player == files.read(data).player != ""
    )


def test_34_a_loss_that_is_undone_stays_a_loss_everywhere():
    page = Page("?mode=daily")
    page.lose()
    page.press("u")
    assert "still counts as a loss" in page.text("panel-body")
    page.win()
    page.reload()
    assert "still counts as a loss" in page.text("panel-body") and "You won" not in page.text("panel-body")
    page.use("share-result")
    assert "Lost after" in page.asked(ShareText)[-1].text
    page.do("calendar.show")
    assert next(each for each in page.controls() if each.get("aria-current"))["data-outcome"] == "lost"
    page.back()
    assert statistics(page) == {"Games": 1, "Wins": 0, "Streak": 0}


def test_34_the_card_says_what_the_time_means():
    page = Page()
    for ms, words in [
        (9000, "You won! Your first win here, and the time to beat."),
        (7000, "New best time! 2.00 s faster than before."),
        (7500, "You won! 2nd fastest. 0.50 s slower than your best."),
        (8000, "You won! 3rd fastest. 1.00 s slower than your best."),
        (20_000, "You won! 13.00 s slower than your best."),
    ]:
        page.press("n")
        page.win(ms)
        assert page.text("panel-body").startswith(words.replace("!", f"! {ms / 1000:.2f} s", 1))
        assert page.drawn["panel-body", "html"].count('class="primary"') == 1


def test_33_a_backups_newer_games_follow_the_own(monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    page = veteran(6)
    restore(page, backup_of(veteran(4, first=6, seed=2)))
    page.win()
    assert [result.identity for result in page.history][:-1] == [f"g{number}" for number in range(10)]


def test_33_a_restore_counts_games_in_progress_and_brings_every_position():
    other, page = Page(host=Host(2)), Page()
    other.begin()
    for each, numbers in (other, "12"), (page, "3"):
        for number in numbers:
            each.do("page.follow_link", fragment=position_fragment(Position(3, f"....{number}....")))
            each.flag(0, 0)
            each.back()
    restore(page, backup_of(other))
    assert "1 game was added" in page.notice
    for at, number in enumerate("321"):
        page.do("analysis.ask")
        page.use(f"stored-{at}")
        assert page.at(1, 1) == number


def test_an_old_replay_is_exported_with_its_own_date():
    page = Page()
    page.win(5000)
    page.do("files.export", suffix=".evf")
    page.press("n")
    page.host.unix += 30 * DAY
    page.do("review.watch", key=page.store.keys("replay.")[0])
    page.do("files.export", suffix=".evf")
    on_the_day, later = page.asked(Download)
    assert on_the_day.data == later.data


def test_finished_embeds_do_not_pile_up_and_lose_no_result():
    storage = Storage()
    picture = Page("?embed=waiting", storage).begin()
    for number in range(30):
        host = Host(number + 2)
        host.unix += 60 * number
        Page(f"?embed=1p{number}", storage, host, starter=bool(number % 2)).win()
    page = Page(storage=storage)
    page.wait()
    names = {key.split(".")[1] for key in page.store.keys("embed.")}
    assert names == {"waiting", *(f"1p{number}" for number in range(20, 30))}
    assert len(page.history) == 30 and Page("?embed=waiting", storage).picture == picture
