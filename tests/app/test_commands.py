"""Commands are sent by name, so these tests do for them what mypy does for a call."""

import ast
import re
from collections import defaultdict
from pathlib import Path

PROJECT = Path(__file__).parents[2]
APP = PROJECT / "src" / "minesweeper_core" / "app"
TREES = [ast.parse(path.read_text(encoding="utf-8")) for path in sorted(APP.rglob("*.py"))]
PAGE = "".join(
    path.read_text(encoding="utf-8")
    for path in [PROJECT / "web" / "index.html", *(PROJECT / "web" / "page").glob("*.js")]
)


def declared():
    """Each command's name, and the arguments of every method that answers it."""
    commands = defaultdict(list)
    for owner in (node for tree in TREES for node in tree.body if isinstance(node, ast.ClassDef)):
        prefix = "scene" if owner.name.endswith("Scene") else owner.name.lower()
        for method in owner.body:
            if "command" in map(ast.unparse, getattr(method, "decorator_list", ())):
                commands[f"{prefix}.{method.name}"].append({each.arg for each in method.args.args[1:]})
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
    assert [name for name in COMMANDS if name not in texts and f'"{name}"' not in PAGE] == []


def test_each_command_that_is_sent_has_a_method_that_takes_its_arguments():
    sent = [(name, set()) for name in re.findall(r'(?:data-do=|"Command", |command\()"([\w.]+)"', PAGE)]
    sent += [
        (call.args[0].value, {each.arg for each in call.keywords} - {None})
        for call in CALLS
        if isinstance(call.args[0], ast.Constant)
    ]
    assert len(sent) > 100
    for name, given in sent:
        assert name in COMMANDS and all(given <= taken for taken in COMMANDS[name]), name
