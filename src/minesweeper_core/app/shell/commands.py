"""A command is a method that a button, field or form may call. Its name is its owner's, a dot, and its own.

The owner `scene` is the scene on top, which ignores a command that it lacks. Any other owner is a feature.
"""

from collections.abc import Callable
from typing import TypeVar

Method = TypeVar("Method", bound=Callable[..., None])


def command(method: Method) -> Method:
    """Declare a command. The page gives its arguments by name, as text. A field adds its `value`."""
    vars(method)["is_command"] = True
    return method


def find_command(owner: object, name: str) -> Callable[..., None] | None:
    method = getattr(owner, name, None)
    return method if hasattr(method, "is_command") else None
