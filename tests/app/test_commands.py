"""Every command is answered: by its feature, or by one of the scenes."""

import pytest

from minesweeper_core.app.core.model import commands
from minesweeper_core.app.features.feature import Features
from tests.app.driver import Page, example

COMMANDS = [value for name, value in vars(commands).items() if name.isupper() and isinstance(value, str)]
FOR_SCENES = {command for command in COMMANDS if command.startswith("scene.")}


@pytest.mark.parametrize("command", sorted({*COMMANDS} - FOR_SCENES))
def test_a_feature_answers_each_command_that_names_it(command):
    app = Page().app
    assert Features(app.shell, app.scene).handler(command).__name__ == command.partition(".")[2]


def test_the_scenes_answer_all_the_others():
    page = example()
    page.lose()
    for opener in commands.REVIEW, commands.PUZZLES, commands.ANALYSIS_BOARD:
        page.do(opener)
    page.do(commands.LESSON, key="numbers")
    assert {name for scene in page.app.shell.scenes.all for name, _ in scene.handlers()} == FOR_SCENES
