"""The one table of commands agrees with the page and with the code that answers it."""

import re
from pathlib import Path

import pytest

from minesweeper_core.app.features.feature import Features
from minesweeper_core.app.model.commands import Do
from tests.app.driver import Page

PROJECT = Path(__file__).parents[2]
APP = PROJECT / "src" / "minesweeper_core" / "app"


def sources(*folders):
    return "".join(path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob("*.py"))


@pytest.mark.parametrize("command", Do)
def test_every_command_is_answered(command):
    if command.is_for_scene:
        assert command is Do.HINT or f"Do.{command.name}:" in sources(APP / "scenes")
    else:
        app = Page().app
        assert callable(Features(app.shell, app.play).handler(command))


def test_every_command_is_sent_and_the_page_sends_no_other():
    in_page = set(re.findall('data-do="(.*?)"', (PROJECT / "web" / "index.html").read_text(encoding="utf-8")))
    named = set(re.findall(r"\bDo\.([A-Z_]+)\b(?!:)", sources(APP, PROJECT / "web" / "ui")))
    assert {Do[name] for name in named} | in_page == set(Do)
