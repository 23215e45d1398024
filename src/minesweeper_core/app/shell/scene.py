"""What a scene is. The one on top has the board, and every control acts on it."""

from typing import NamedTuple

from ...rules.board import Board
from ...rules.race import Run
from ...rules.record import Record
from ..core.input.gestures import Gesture
from ..core.jobs import Jobs
from ..core.model.events import Key, Viewed
from ..core.model.slots import Slot
from ..view.html import Content
from ..view.scene_view import SceneView


class Shareable(NamedTuple):
    """What a scene has that can be shared, exported or played on from."""

    board: Board | None = None
    record: Record | None = None  # only of a finished game or a replay: its file gives the mines away
    moves_made: int = 0  # how many of the record's moves lead to the position on show
    source: bytes = b""  # the file that the record came from, which holds more than its moves
    ended_at: int | None = None  # when the record's game ended, in Unix time, if that is known
    slot: Slot | None = None  # set only for a game of the player's own
    run: Run | None = None  # set only for a finished game of the player's own


class Scene:
    """Each method's default suits a scene that has no use for it. Only the top scene's jobs advance."""

    def __init__(self, jobs: Jobs) -> None:
        self.jobs = jobs

    def view(self) -> SceneView:
        raise NotImplementedError

    def menu_actions(self) -> list[Content]:
        """Two buttons at most."""
        return []

    def shareable(self) -> Shareable:
        return Shareable()

    def on_shown(self) -> None:
        """Called when the scene comes to the top of the stack, for the first time or again."""

    def close(self) -> None:
        """Called when the scene leaves the stack, unless another of its class replaces it."""

    def set_active(self, active: bool) -> None:
        """Told after each event: whether it is on top, in a visible page, with no dialog over it."""

    def gesture(self, gesture: Gesture) -> None:
        """Handle a press on one of the scene's squares."""

    def key(self, key: Key) -> bool:
        """A key, before the usual shortcuts get it. True if it was used."""
        return False

    def before_analysis(self) -> None:
        """Something else is about to show what the solver knows of the position on show."""

    def back(self) -> None:
        """Handle Close, Escape or Back, in the bottom scene or while there are `steps_inside`."""

    @property
    def steps_inside(self) -> int:
        """How many steps Back takes within the scene, before it closes it."""
        return 0

    def viewed(self, view: Viewed) -> None:
        """The player has zoomed or scrolled."""

    def on_storage_changed(self) -> None:
        """Another tab, or a restore, may have changed what is stored."""

    def wake(self) -> None:
        """Called when a timer fires: the one that `wake_at` asked for, or any other."""

    def wake_at(self) -> float | None:
        return None
