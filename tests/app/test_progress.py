"""Progress carried between devices as text."""

import zlib
from base64 import b64encode
from textwrap import fill, indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_core import InputError
from minesweeper_core.app.dialogs import backups
from minesweeper_core.app.engine.effects import Download, ShareText
from minesweeper_core.app.store import backup as progress
from tests.app.driver import Host, Page, backup_of, statistics


def copied(page):
    page.do("backups.copy_progress")
    page.back()
    return page.asked(ShareText)[-1].text


@given(st.binary(max_size=400), st.integers(5, 80))
def test_a_text_reads_back_whole_from_a_wrapped_and_quoted_mail(data, width):
    header, _, body = progress.pack(data).partition(":")
    lines = [body[at : at + width] for at in range(0, len(body), width)]
    assert progress.unpack(f"Here: {header}:" + "\r\n> ".join(lines) + "\n\nSent from my phone") == data


@given(st.binary(min_size=1, max_size=400), st.data())
def test_a_cut_or_changed_text_is_refused_or_still_whole(data, choose):
    text = progress.pack(data)
    at = choose.draw(st.integers(text.index(":") + 1, len(text) - 1))
    for damaged in text[:at], text[:at] + "Q" + text[at + 1 :]:
        try:
            assert progress.unpack(damaged) == data
        except InputError as error:
            assert "damaged or cut short" in str(error)


def test_a_text_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit of 10 MB"):
        progress.unpack("minesweeper-progress-1:" + b64encode(zlib.compress(bytes(50_000_000), 1)).decode())


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from(["win", "lose", "carry"]), st.integers(0, 1)), max_size=10))
def test_progress_carried_back_and_forth_loses_and_doubles_nothing(steps):
    pages, played = [Page(host=Host(1)), Page(host=Host(2))], []
    for step, at in [*steps, ("carry", 0), ("carry", 1), ("carry", 0)]:
        if step == "carry":
            pages[1 - at].do("files.paste", link=copied(pages[at]))
        else:
            getattr(pages[at], step)()
            pages[at].press("n")
            played.append(step)
    for page in pages:
        figures = statistics(page)
        assert (figures["Games"], figures["Wins"], len(page.history)) == (
            len(played),
            played.count("win"),
            len(played),
        )


@pytest.mark.parametrize("text_of", [copied, lambda page: backup_of(page).decode()])
def test_a_first_launch_takes_progress_or_a_backups_json(text_of):
    old, new = Page(), Page(host=Host(2), is_installed=True)
    assert "paste-progress" not in [each["id"] for each in old.controls()]
    old.win()
    new.use("paste-progress")
    new.do("files.paste", link=text_of(old))
    assert "1 game was added" in new.notice and not new.drawn.get(("dialog", "open"))
    assert "Dailies" in new.text("panel-body")


def test_45_a_long_text_holds_every_replay_says_its_length_and_offers_the_file(monkeypatch):
    old, new = Page(), Page(host=Host(2))
    for _ in range(4):
        old.win()
        old.press("n")
    old.do("backups.copy_progress")
    assert "too long" not in old.text("dialog-body")
    monkeypatch.setattr(backups, "LONGEST_MESSAGE", 100)
    old.do("backups.copy_progress")
    text = old.asked(ShareText)[-1].text
    assert f"in {len(text)} characters. That is too long for a message" in old.text("dialog-body")
    old.use("save-backup")
    assert old.asked(Download)
    new.do("files.paste", link=text)
    assert (len(new.history), len(new.saves.replays.all_keys())) == (4, 4)


@pytest.mark.parametrize("width", [5, 12, 21, 76])
def test_a_text_is_read_wherever_a_mail_has_wrapped_it(width):
    old, new = Page(), Page(host=Host(2))
    old.win()
    new.do("files.paste", link=indent(fill(copied(old), width), "> "))
    assert new.history == old.history
