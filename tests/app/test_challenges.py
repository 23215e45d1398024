"""Rules 43 and 44: a race against a friend, there and back."""

from textwrap import fill, indent

import pytest

from minesweeper_core import Board
from minesweeper_core.app.engine.effects import ShareText
from minesweeper_core.app.store.replays import replay_key
from minesweeper_core.formats import challenge
from minesweeper_core.rules.grid import squares
from minesweeper_core.rules.race import FULL, Run
from tests.app.driver import DAY, SITE, Host, Page, backup_of, field, restore


def clear(page, ms_a_move):
    for square in squares(page.game.board.safe):
        if not page.game.opened >> square & 1:
            page.click(*page.grid.position(square))
            page.wait(ms_a_move * (not page.game.over))


def sent(page):
    if page.drawn["root", "data-scene"] == "review":
        page.use("review-details")
    page.use("challenge")
    link = field(page, "share-link")
    assert page.asked(ShareText)[-1].text.endswith(link)
    page.back()
    return link.removeprefix(SITE)


def challenger(address="", *, hint=False):
    page = Page(address, host=Host(3))
    if not page.game.board:
        page.click(4, 4)
    page.opening = page.picture
    page.press(*"h" * hint)
    clear(page, 1000)
    return page, sent(page)


def race(page):
    return page.drawn.get(("race", "data-target-ms")), page.drawn.get(("race", "data-result"))


@pytest.mark.parametrize("starter", [False, True])
def test_44_the_friend_races_the_senders_board_start_and_time(starter):
    sender, link = challenger()
    ms = sender.history[0].ms
    friend = Page(link, starter=starter)
    assert friend.picture == sender.opening and race(friend) == (str(ms), None)
    assert friend.text("race-goal") == f"The time to beat is {ms / 1000:.2f} s."
    friend.begin()
    friend.wait(ms // 2)
    assert 0 == float(friend.drawn["own-bar", "value"]) < float(friend.drawn["rival-bar", "value"]) < 1
    friend.load(link, starter=starter)
    clear(friend, 0)
    assert race(friend) == (str(ms), "won")
    if starter:
        friend.hand_over()
    assert "ahead. You gained most" in friend.text("meaning") and not friend.history
    sender.load(sent(friend))
    assert race(sender) == (str(max(friend.session.clock.read(0), 1)), "lost")
    assert sender.text("own-time") == friend.text("rival-time") and sender.text("rival-time") == friend.text(
        "own-time"
    )


def test_44_the_first_ending_is_the_result_and_own_games_are_untouched():
    sender, link = challenger()
    friend = Page(host=Host(8))
    own = friend.begin()
    friend.do("files.paste", link=f"Beat this: {SITE}{link}.")
    friend.lose()
    friend.press("u")
    clear(friend, 0)
    assert race(friend)[1] == "lost"
    reply = sent(friend)
    friend.press("n")
    assert friend.picture == own and not friend.drawn["overlay", "markup"]
    friend.load(link)
    clear(friend, 0)
    assert race(friend)[1] == "lost"
    sender.load(reply)
    assert race(sender)[1] == "won" and sender.text("rival-time") == "Lost"


def test_44_a_time_set_with_help_says_so():
    sender, link = challenger(hint=True)
    assert "I had help." in sender.asked(ShareText)[-1].text and "with help" in Page(link).text("race-goal")


def test_44_starting_the_same_board_again_is_help():
    sender, link = challenger()
    friend = Page(link)
    friend.begin()
    friend.do("scene.same_board")
    clear(friend, 0)
    sender.load(sent(friend))
    assert sender.text("race-goal") == "The friend won, with help."


def test_a_dailys_review_and_replay_send_the_dailys_link_which_is_no_race_for_its_sender():
    page, link = challenger("?mode=daily")
    page.use("review")
    assert sent(page) == link
    page.do("review.watch", key=replay_key(*page.history[0][:2]))
    assert sent(page) == link
    page.load(link)
    assert race(page) == (None, None)


def test_33_a_restore_keeps_the_result_of_a_race():
    quick, slow = Page("?mode=daily"), Page("?mode=daily")
    clear(quick, 100)
    clear(slow, 3000)
    page = Page(sent(quick))
    backup = backup_of(page)
    page.load(sent(slow))
    clear(page, 1000)
    restore(page, backup)
    assert race(page) == (str(slow.history[0].ms), "won")


def test_an_old_daily_says_nothing_of_today():
    page, _ = challenger("?mode=daily")
    page.host.unix += DAY
    page.load("?mode=daily")
    clear(page, 0)
    page.load("?mode=daily&date=2026-03-03")
    page.lose()
    page.do("share.send_result")
    assert "in a row" not in page.asked(ShareText)[-1].text and "oday" not in page.text("meaning")
    assert "against you" not in page.text("dialog-body")


def test_a_stored_replay_gives_the_same_challenge():
    page, link = challenger()
    page.press("n")
    page.do("review.watch", key=replay_key(*page.history[0][:2]))
    assert sent(page) == link


def test_a_reply_offers_a_new_board():
    sender, link = challenger()
    friend = Page(link)
    clear(friend, 500)
    sender.do("page.follow_link", fragment=sent(friend))
    assert race(sender)[1] == "lost" and sender.text("panel-body") == "New board"
    sender.use("again")
    assert sender.status == "new" and race(sender) == (None, None)


def test_an_embed_keeps_to_its_challenge():
    page = Page("?embed=1" + challenger()[1])
    opening = page.picture
    page.lose()
    page.press("n")
    assert page.picture == opening and race(page)[1] == "lost"


def test_a_dailys_link_is_a_race_and_the_friends_own_attempt():
    sender, link = challenger("?mode=daily&difficulty=intermediate")
    friend = Page(link)
    assert friend.picture == sender.opening and race(friend) == (str(sender.history[0].ms), None)
    clear(friend, 2000)
    assert (
        race(friend)[1] == "lost"
        and friend.text("result") == "1 day in a row"
        and "behind" in friend.text("meaning")
    )
    early = Page()
    early.host.unix -= 2 * DAY
    early.load(link)
    assert "not out yet" in early.notice and race(early) == (None, None)


@pytest.mark.parametrize(
    ("damage", "words"),
    [(lambda link: link[:-9], "cut short"), (lambda link: link[:30] + "zz" + link[32:], "altered")],
)
def test_a_damaged_link_gets_a_notice_and_a_playable_game(damage, words):
    page = Page(damage(challenger()[1]))
    assert words in page.notice
    page.win()


def test_43_nothing_is_sent_before_the_player_has_chosen():
    page, _ = challenger()
    page.effects.clear()
    page.do("share.show")
    page.use("sharing-position", value="position")
    assert not page.asked(ShareText)
    page.use("send")
    assert page.asked(ShareText)[0].text.startswith(f"{SITE}#position=")


def race_texts(page):
    names = "race-goal", "own-name", "own-time", "rival-name", "rival-time"
    return [*map(page.text, names), *race(page)]


@pytest.mark.parametrize("friend_wins", [True, False])
def test_44_a_link_says_the_same_in_every_browser(friend_wins):
    sender, link = challenger()
    friend = Page(link)
    sender.load(link)
    assert race_texts(sender) == race_texts(friend) and "friend" not in sender.text("race-goal")
    clear(friend, 100) if friend_wins else friend.lose()
    times, reply = (friend.text("rival-time"), friend.text("own-time")), sent(friend)
    for page in sender, friend:
        page.load(reply)
    winner, result = ("friend", "lost") if friend_wins else ("challenger", "won")
    for page in sender, friend, Page(reply), Page(reply, starter=True):
        shown = race_texts(page)
        assert shown[:5] == [f"The {winner} won the race.", "Challenger", times[0], "Friend", times[1]]
        assert shown[-1] == result


def test_44_playing_the_board_of_a_lost_reply_compares_with_no_time():
    link = challenger()[1]
    friend = Page(link)
    friend.lose()
    page = Page(sent(friend))
    clear(page, 100)
    assert len(challenge.decode(sent(page)).runs) == 1 and "against" not in page.asked(ShareText)[-1].text


def test_44_removing_a_race_gives_no_clean_second_try():
    link = challenger()[1]
    friend = Page(link)
    friend.begin()
    friend.do("picker.remove", key=friend.saves.games.key_of(friend.session.slot))
    friend.reload(link)
    clear(friend, 0)
    assert friend.text("race-goal") == "You won the race, with help."


def test_44_a_board_that_one_click_clears_is_no_challenge():
    page = Page("?width=5&height=5&mines=1").lay("...../...../...../...../....*")
    page.click(0, 0)
    assert page.status == "won" and "challenge" not in [each.get("id") for each in page.controls()]
    board = Board(page.game.grid, page.game.board.mines, 0)
    code = challenge.encode(challenge.Challenge(board.size, board, 0, (Run(1, True, False, (FULL,)),)))
    friend = Page(f"#challenge={code}")
    assert "nothing to race" in friend.notice and race(friend) == (None, None)


@pytest.mark.parametrize("width", [20, 29, 33, 72])
def test_a_link_is_read_from_a_mail_that_wrapped_and_quoted_it(width):
    sender, link = challenger()
    friend = Page()
    friend.do("files.paste", link="On Monday you wrote:\n" + indent(fill(SITE + link, width), "> > "))
    assert race(friend) == (str(sender.history[0].ms), None)


def test_a_won_dailys_card_has_one_button_that_shares():
    page, _ = challenger("?mode=daily")
    assert [each["id"] for each in page.controls() if each["data-do"] == "share.send_result"] == ["challenge"]


@pytest.mark.parametrize("is_record", [False, True])
def test_tomorrows_daily_says_that_today_is_still_to_win(is_record):
    east = Page(host=Host(3))
    east.host.unix += DAY
    east.load("?mode=daily")
    clear(east, 5000)
    page = Page("?mode=daily&date=2026-03-03")
    if is_record:
        clear(page, 9000)
    page.load(sent(east))
    clear(page, 100)
    assert (page.text("result") == "New best time!") == is_record
    assert "That was tomorrow’s. Win one of today’s too." in page.text("meaning")


def test_a_tie_is_neither_ahead_nor_behind():
    friend = Page(challenger()[1])
    clear(friend, 1000)
    assert (friend.text("race-goal"), friend.text("meaning")) == ("A tie is not a win.", "")
