"""Where the player is: scenes, and the dialogs opened over each. Back undoes the last step of either kind."""

from collections.abc import Callable
from typing import NamedTuple

from ..view.scene_view import Dialog
from .scene import Scene


class _OpenDialog(NamedTuple):
    name: str
    build: Callable[[], Dialog]


class SceneStack:
    def __init__(self, moved: Callable[[], None]) -> None:
        """`moved` hears whenever a dialog opens or closes."""
        self._levels: list[tuple[Scene, list[_OpenDialog]]] = []
        self._moved = moved
        self._floor = 0  # the level that Back stops at

    @property
    def top(self) -> Scene:
        return self._levels[-1][0]

    @property
    def all(self) -> list[Scene]:
        return [scene for scene, _ in self._levels]

    @property
    def dialog(self) -> Callable[[], Dialog] | None:
        """What builds the dialog on show."""
        dialogs = self._levels[-1][1]
        return dialogs[-1].build if dialogs else None

    @property
    def depth(self) -> int:
        return (
            sum(1 + scene.steps_inside + len(dialogs) for scene, dialogs in self._levels[self._floor :]) - 1
        )

    def open_dialog(self, name: str, build: Callable[[], Dialog]) -> None:
        """Open a dialog over the top scene. If it is open already, close those above it instead."""
        dialogs = self._levels[-1][1]
        names = [each.name for each in dialogs]
        dialogs[names.index(name) if name in names else len(names) :] = [_OpenDialog(name, build)]
        if names[-1:] != [name]:
            self._moved()

    def close_dialogs(self) -> None:
        """Close every dialog that is open over the top scene."""
        if self.dialog:
            self._levels[-1][1].clear()
            self._moved()

    def push(self, scene: Scene) -> None:
        """Show a scene. It replaces any of its own class, so the stack cannot grow without end."""
        if self._levels and self.dialog:
            self._moved()
        kinds = [type(each) for each in self.all]
        self._set_levels(
            [*self._levels[: kinds.index(type(scene)) if type(scene) in kinds else None], (scene, [])]
        )

    def back(self) -> None:
        if not self.depth:
            return
        if self.dialog:
            self._levels[-1][1].pop()
        elif self.top.steps_inside:
            self.top.back()
        else:
            self._set_levels(self._levels[:-1])
        self._moved()

    def return_to_floor(self) -> None:
        self._return_to(self._floor)

    def return_to_game(self) -> None:
        self._floor = 0
        self._return_to(0)

    def set_floor(self) -> None:
        """Back will not go below the scene that is on top now."""
        self._floor = len(self._levels) - 1

    def _return_to(self, level: int) -> None:
        if self.dialog:
            self._moved()
        self._set_levels([*self._levels[:level], (self._levels[level][0], [])])

    def _set_levels(self, levels: list[tuple[Scene, list[_OpenDialog]]]) -> None:
        kinds = [type(scene) for scene, _ in levels]
        for scene in self.all:
            if type(scene) not in kinds:
                scene.close()
        self._levels = levels
        self.top.on_shown()
