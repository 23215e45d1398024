"""What a feature is, and how a command finds its method."""

from collections.abc import Callable
from importlib import import_module

from ..core.model.commands import Handlers
from ..scenes.play.scene import PlayScene
from ..shell.shell import Shell


class Feature:
    """One for each module here, named after it. It lasts the visit, and owns what its dialog remembers."""

    def __init__(self, shell: Shell, scene: PlayScene) -> None:
        self._shell = shell
        self._scene = scene
        self._current = scene.play.current

    def handlers(self) -> Handlers:
        raise NotImplementedError


class Features:
    def __init__(self, shell: Shell, scene: PlayScene) -> None:
        self._shell = shell
        self._scene = scene
        self._handlers: dict[str, Callable[..., object]] = {}

    def handler(self, command: str) -> Callable[..., object]:
        if command not in self._handlers:
            name = command.partition(".")[0]
            feature: Feature = getattr(import_module(f".{name}", __package__), name.title())(
                self._shell, self._scene
            )
            self._handlers.update(feature.handlers())
        return self._handlers[command]
