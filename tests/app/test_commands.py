"""Commands are sent by name, so these tests do for them what mypy does for a call."""

import ast
import re
from collections import defaultdict
from inspect import signature
from pathlib import Path

from minesweeper_core.app.play.scene import PlayScene
from minesweeper_core.app.shell.features import Feature
from minesweeper_core.app.shell.registry import FEATURES, find_command, load
from minesweeper_core.app.shell.scenes import Scene
from tests.app.test_two_browsers import OPENERS

PROJECT = Path(__file__).parents[2]
APP = PROJECT / "src" / "minesweeper_core" / "app"
TREES = [ast.parse(path.read_text(encoding="utf-8")) for path in sorted(APP.rglob("*.py"))]
PAGE = "".join(
    path.read_text(encoding="utf-8")
    for path in [PROJECT / "web" / "index.html", *(PROJECT / "web" / "page").glob("*.js")]
)


def declared():
    """Each command's name, and every method that answers it."""
    commands = defaultdict(list)
    load("journey.lesson.LessonScene")  # its feature imports it only on first use
    owners = [(name, load(entry)) for name, entry in FEATURES.items()]
    for prefix, owner in [
        *owners,
        ("game", PlayScene),
        *(("scene", each) for each in Scene.__subclasses__()),
    ]:
        for name in dir(owner):
            if method := find_command(owner, name):
                commands[f"{prefix}.{name}"].append(method)
    return commands


COMMANDS = declared()
NODES = [node for tree in TREES for node in ast.walk(tree)]
CALLS = [
    node
    for node in NODES
    if isinstance(node, ast.Call) and re.fullmatch(r"sends|.*\.run", ast.unparse(node.func)) and node.args
]


def test_each_command_is_sent():
    texts = {node.value for node in NODES if isinstance(node, ast.Constant)}
    sent = {each for name in COMMANDS if name in texts or f'"{name}"' in PAGE for each in COMMANDS[name]}
    assert {method for methods in COMMANDS.values() for method in methods} == sent


def test_each_command_that_is_sent_has_a_method_that_takes_its_arguments():
    sent = [(name, set()) for name in re.findall(r'(?:data-do=|"Command", |command\()"([\w.]+)"', PAGE)]
    sent += [
        (call.args[0].value, {each.arg for each in call.keywords} - {None})
        for call in CALLS
        if isinstance(call.args[0], ast.Constant)
    ]
    sent += [(name, set()) for name in OPENERS]
    assert len(sent) > 100
    for name, given in sent:
        assert name in COMMANDS and all(
            given <= signature(each).parameters.keys() for each in COMMANDS[name]
        ), name


def test_the_registry_names_each_hook_that_a_feature_has():
    names = list(vars(Feature))
    hooks = [name for name in names[names.index("documents") :] if not name.startswith("_")]
    for entry in FEATURES.values():
        path, *named = entry.split()
        overridden = {hook for hook in hooks if getattr(load(path), hook) is not getattr(Feature, hook)}
        assert {each for each in named if each[0] != "#"} == overridden, path
