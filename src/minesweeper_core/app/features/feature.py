"""What a feature is, and how a command finds its method."""

from importlib import import_module

from ..scenes.play.scene import PlayScene
from ..shell.shell import Shell


class Feature:
    """One for each module here, named after it. It lasts the visit, and owns what its dialog remembers."""

    def __init__(self, shell: Shell, scene: PlayScene) -> None:
        self._shell = shell
        self._scene = scene
        self._current = scene.play.current


class Features:
    def __init__(self, shell: Shell, scene: PlayScene) -> None:
        self._shell = shell
        self._scene = scene
        self._made: dict[str, Feature] = {}

    def __getitem__(self, name: str) -> Feature:
        if name not in self._made:
            module = import_module(f".{name}", __package__)
            self._made[name] = getattr(module, name.title())(self._shell, self._scene)
        return self._made[name]
