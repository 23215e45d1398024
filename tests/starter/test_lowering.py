import ast

import pytest

from tools.site import starter
from web.starter.lower import lower


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("match x:\n    case 1: pass", "Match"),
        ("\nasync def f(): pass", "line 2: the starter lacks AsyncFunctionDef"),
        ("def f():\n    with x: pass", "With"),
        ("y = x[::2]", "slices with a step"),
        ("isinstance(x, int | str)", "unions in isinstance"),
        ("from dataclasses import dataclass", "dataclasses.dataclass"),
        ("import datetime", "datetime"),
    ],
)
def test_what_is_not_known_is_refused_with_its_place(source, cause):
    with pytest.raises(SyntaxError, match=f"^some.py, .*{cause}"):
        lower(source, "some.py", {"NamedTuple"})


def test_a_lowered_format_string_says_the_same():
    source = 'text = f"{{{word!r}}} {5:0{width}d} {255:x}"'
    lowered, names = ast.unparse(lower(source, "some.py", set())), {"word": "a", "width": 6}
    exec(lowered, names)
    assert names["text"] == "{'a'} 000005 ff" and ".format(" in lowered


def test_without_its_folder_the_starter_is_left_out(monkeypatch, tmp_path):
    monkeypatch.setattr(starter, "PROJECT", tmp_path)
    assert starter.write_starter(tmp_path) == [] and not list(tmp_path.iterdir())
