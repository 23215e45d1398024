"""What a feature is, and how a command finds its method."""

from collections.abc import Callable
from importlib import import_module

from ..model.commands import Do
from ..scenes.play.scene import PlayScene
from ..shell.shell import Shell


class Feature:
    """One for each module here, named after it. It lasts the visit, and owns what its dialog remembers."""

    def __init__(self, shell: Shell, play: PlayScene) -> None:
        self._shell = shell
        self._play = play


class Features:
    def __init__(self, shell: Shell, play: PlayScene) -> None:
        self._shell = shell
        self._play = play
        self._loaded: dict[str, Feature] = {}

    def handler(self, command: Do) -> Callable[..., object]:
        name, _, method = command.partition(".")
        if name not in self._loaded:
            feature = getattr(import_module(f".{name}", __package__), name.title())
            self._loaded[name] = feature(self._shell, self._play)
        handler: Callable[..., object] = getattr(self._loaded[name], method)
        return handler
