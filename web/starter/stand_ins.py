"""What the package uses of Python that MicroPython lacks, as far as it uses it. lower.py calls for these."""

from typing import Any

import js

Enum = StrEnum = Protocol = NullTranslations = GNUTranslations = auto = object


class NamedTuple:
    _fields: tuple[str, ...]
    _field_defaults: dict[str, Any]

    def __init__(self, *values: Any, **named: Any) -> None:
        given = merge_dicts(self._field_defaults, dict(zip(self._fields, values, strict=False)), named)
        self._values = tuple(given[name] for name in self._fields)
        for name in self._fields:
            setattr(self, name, given[name])

    def _replace(self, **changes: Any) -> Any:
        return type(self)(*[changes.get(name, getattr(self, name)) for name in self._fields])

    def __getitem__(self, index: Any) -> Any:
        return self._values[index]

    def __iter__(self) -> Any:
        return iter(self._values)

    def __eq__(self, other: Any) -> bool:
        return bool(self._values == getattr(other, "_values", other))

    def __hash__(self) -> int:
        return hash(self._values)


class re:
    """MicroPython's own is too small for the reader of links, so this borrows the browser's."""

    IGNORECASE, DOTALL = {"i"}, {"s"}

    @staticmethod
    def search(pattern: str, text: str, flags: Any = "") -> Any:
        flags = "is" if pattern.startswith("(?is)") else "".join(flags)
        return js.RegExp.new(pattern.replace("(?is)", ""), flags).exec(text)

    @staticmethod
    def split(pattern: str, text: str, maxsplit: int) -> list[str]:
        found = re.search(pattern, text)
        return text.split(found[0], maxsplit) if found else [text]

    @staticmethod
    def sub(pattern: str, replacement: str, text: str) -> str:
        while found := re.search(pattern, text):
            text = text.replace(found[0], replacement)
        return text


def TypeVar(name: str) -> None:
    """Only annotations use it, and they are gone."""


def lru_cache(maxsize: int) -> Any:
    return lambda function: function


def cached_property(method: Any) -> Any:
    def get(self: Any) -> Any:
        name = "_cached_" + method.__name__
        if not hasattr(self, name):
            setattr(self, name, method(self))
        return getattr(self, name)

    return property(get)


def comb(count: int, chosen: int) -> int:
    ways = 1
    for taken in range(chosen):
        ways = ways * (count - taken) // (taken + 1)
    return ways


def merge_dicts(*tables: Any) -> dict[Any, Any]:
    return {key: table[key] for table in tables for key in table}


def spread(*items: Any) -> Any:
    return items


def both(one: Any, other: Any) -> Any:
    """MicroPython's `True & True` is 1."""
    return (one and other) if isinstance(one, bool) else one & other


def value(member: Any) -> Any:
    """A StrEnum's members are plain strings here."""
    return member if isinstance(member, str) else getattr(member, "value")  # noqa: B009  # or it is lowered


def backwards(items: Any) -> Any:
    return "".join(reversed(items)) if isinstance(items, str) else type(items)(reversed(items))


def binary(number: int) -> str:
    """In pieces, since MicroPython divides the whole number for each digit."""
    pieces = []
    while number:
        pieces.append(bin(number & 0xFFFFFFF | 0x10000000)[3:])
        number >>= 28
    return "".join(reversed(pieces)).lstrip("0")


def bit_count(number: int) -> int:
    return binary(number).count("1")


def bit_length(number: int) -> int:
    return len(binary(number))


def maketrans(old: bytes, new: bytes) -> dict[int, int]:
    return dict(zip(old, new, strict=True))


def translate(data: bytes, table: dict[int, int]) -> bytes:
    """`bytes.translate`."""
    assert not set(table) & set(table.values())
    for old, new in table.items():
        data = data.replace(bytes([old]), bytes([new]))
    return data


def format_map(template: str, values: Any) -> str:
    return template.format(**values)


def removeprefix(text: str, prefix: str) -> str:
    return text[len(prefix) :] if text.startswith(prefix) else text


def isascii(text: str) -> bool:
    return len(text) == len(text.encode())


def isalnum(text: str) -> bool:
    return bool(text) and all(letter.isalpha() or letter.isdigit() for letter in text)


def isdecimal(text: str) -> bool:
    return text.isdigit()
