"""What a scene is, and the stack of them. The one on top has the board, and every control acts on it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...rules.board import Board
from ...rules.record import Record
from ..input.gestures import Gesture
from ..model.commands import Do
from ..model.events import Key, Viewed
from ..view.html import Content
from ..view.scene_view import SceneView
from .jobs import Jobs

Commands = Mapping[Do, Callable[..., object]]


class Subject(NamedTuple):
    """What a scene has that can be shared, exported or played on from."""

    board: Board | None = None
    record: Record | None = None  # only of a finished game or a replay: its file gives the mines away
    position: int = 0  # how many of the record's moves are on show
    source: bytes = b""  # the file that the record came from, which holds more than its moves
    result: str = ""  # a daily's text for sharing


class Scene:
    """Each method's default suits a scene that has no use for it. Only the top scene's jobs advance."""

    def __init__(self, jobs: Jobs) -> None:
        self.jobs = jobs

    def view(self) -> SceneView:
        raise NotImplementedError

    def commands(self) -> Commands:
        """The `scene.` commands that it answers."""
        return {}

    def menu_actions(self) -> Content:
        return None

    def subject(self) -> Subject:
        return Subject()

    def activate(self) -> None:
        """It has come to the top, for the first time or again."""

    def close(self) -> None:
        """It has left the stack, and no other of its kind has taken its place."""

    def attend(self, attended: bool) -> None:
        """Told after each event: whether it is on top, in a visible page, with no dialog over it."""

    def gesture(self, gesture: Gesture) -> None:
        """A press on one of its squares."""

    def key(self, key: Key) -> bool:
        """A key, before the usual shortcuts get it. True if it was used."""
        return False

    def hint(self) -> None:
        """The hint button."""

    def before_analysis(self) -> None:
        """Something else is about to show what the solver knows of the position on show."""

    def back(self) -> None:
        """Close, Escape or Back, with nothing open over the bottom scene. Any other scene is closed."""

    def viewed(self, view: Viewed) -> None:
        """The player has zoomed or scrolled."""

    def catch_up(self) -> None:
        """Another tab, or a restore, may have changed what is stored."""

    def wake(self) -> None:
        """The time of `wake_at`, or another, has come."""

    def wake_at(self) -> float | None:
        return None

    @property
    def wants_drawn(self) -> bool:
        return False

    def drawn(self) -> None:
        """Do what was put off until the screen had been drawn."""


class SceneStack:
    def __init__(self, switched: Callable[[], None]) -> None:
        self._scenes: list[Scene] = []
        self._switched = switched

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def all(self) -> tuple[Scene, ...]:
        return tuple(self._scenes)

    @property
    def can_pop(self) -> bool:
        return len(self._scenes) > 1

    def push(self, scene: Scene) -> None:
        """It takes the place of any scene of its own kind, so the stack cannot grow without end."""
        kinds = [type(each) for each in self._scenes]
        self._show([*self._scenes[: kinds.index(type(scene)) if type(scene) in kinds else None], scene])

    def pop(self) -> None:
        self._show(self._scenes[: -1 if self.can_pop else None])

    def return_to_bottom(self) -> None:
        self._show(self._scenes[:1])

    def _show(self, scenes: list[Scene]) -> None:
        kinds = [type(each) for each in scenes]
        for scene in self._scenes:
            if type(scene) not in kinds:
                scene.close()
        self._scenes = scenes
        self._switched()
        self.top.activate()
