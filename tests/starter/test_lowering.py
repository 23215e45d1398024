import ast

import pytest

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
        ("import decimal", "decimal"),
        ("def f():\n    from decimal import Decimal", "decimal.Decimal"),
        ("Pair = tuple[int, int]", "generic types outside"),
        ("Press = Mouse | Touch | None", "unions outside"),
        ("from collections.abc import Mapping\nisinstance(x, Mapping)", "Mapping outside"),
        ("class A:\n    def translate(self): pass", "the method translate"),
        ("x = f'{y:#b}'", "binary formats"),
        ("x[f()] &= y", "&= on a target"),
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


def test_only_what_is_declared_an_alias_is_dropped():
    names = {}
    exec(ast.unparse(lower("Empty = (0, 0)\nPair: TypeAlias = tuple[int, int]", "some.py", set())), names)
    assert (names["Empty"], names["Pair"]) == ((0, 0), None)
