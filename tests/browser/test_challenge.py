"""A challenge between two profiles, there and back."""

from playwright.sync_api import expect

from tests.browser import faults
from tests.browser.tab import PHONE


def test_a_challenge_is_raced_on_a_slow_first_visit_and_answered(new_tab, server):
    sender = new_tab(reduced_motion="no-preference").open(server.url)
    sender.press("#s40")
    board, opening = sender.board(), sender.picture
    expect(sender["#timer"]).to_have_text("2")
    sender.win_at_once()
    sender.press("#challenge")
    link = sender["#share-link"].input_value()

    gate = server.faults["pyodide.asm.wasm"] = faults.Gate()
    friend = new_tab(PHONE, locale="de")
    friend.page.goto(link)
    expect(friend["#race-goal"]).to_contain_text("Zu schlagen")
    assert friend.picture == opening and int(friend["#race"].get_attribute("data-target-ms")) >= 2000
    friend.press(f"#s{board.mines.bit_length() - 1}")
    expect(friend["#race"]).to_have_attribute("data-result", "lost")
    gate.open()
    friend.ready().cached()
    friend.page.context.set_offline(True)
    friend.reload().press("#challenge")

    sender.open(friend["#share-link"].input_value())
    expect(sender["#race"]).to_have_attribute("data-result", "won")
    expect(sender["#rival-time"]).to_have_text("Lost")
