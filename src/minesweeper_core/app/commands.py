"""Connects the name on a button, such as `games.restart`, to a function in features/."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from .events import Command

if TYPE_CHECKING:
    from .app import App

Handler = TypeVar("Handler", bound=Callable[..., None])

_handlers: dict[str, Callable[..., None]] = {}


def command(handler: Handler) -> Handler:
    """Let the page call this function, with the app and the command's arguments by name."""
    _handlers[f"{handler.__module__.rpartition('.')[2]}.{handler.__name__}"] = handler
    return handler


def run(app: "App", request: Command) -> None:
    import_module(f".features.{request.name.partition('.')[0]}", __package__)
    _handlers[request.name](app, **request.arguments)
