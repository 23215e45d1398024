"""What a scene is, and the stack of scenes and dialogs that says where the player is."""

from collections.abc import Callable
from typing import NamedTuple

from ...rules.board import Board
from ...rules.game import Status
from ...rules.record import Record
from ..engine.events import Key, Viewed
from ..engine.jobs import Jobs
from ..engine.pointers import Gesture
from ..engine.session import Session
from ..engine.slots import Slot
from .html import Content
from .views import Dialog, SceneView


class OwnGame(NamedTuple):
    """A finished game of the player's own."""

    identity: str
    won: bool  # false if its loss was undone
    ms: int
    assisted: bool


class Shareable(NamedTuple):
    """What a scene has that can be shared, exported or played on from."""

    board: Board | None = None
    record: Record | None = None  # only of a finished game or a replay: its file gives the mines away
    moves_made: int = 0  # how many of the record's moves lead to the position on show
    source: bytes = b""  # the file that the record came from, which holds more than its moves
    ended_at: int | None = None  # when the record's game ended, in Unix time, if that is known
    slot: Slot | None = None  # that of the game in play
    own: OwnGame | None = None

    @classmethod
    def of(cls, session: Session) -> "Shareable":
        game = session.game
        won = game.status is Status.WON and not session.loss_undone
        return cls(
            board=game.board,
            record=Record.of(game) if game.over and not session.is_placeholder else None,
            moves_made=len(game.moves),
            ended_at=session.ended_at,
            slot=session.slot,
            own=OwnGame(session.identity, won, session.clock.read(0), session.assisted)
            if game.over
            else None,
        )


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

    @property
    def is_saved(self) -> bool:
        """Whether a reload would bring back all that the player has done in it."""
        return False

    def viewed(self, view: Viewed) -> None:
        """The player has zoomed or scrolled."""

    def on_storage_changed(self) -> None:
        """Another tab, or a restore, may have changed what is stored."""

    def wake(self) -> None:
        """Called when a timer fires: the one that `wake_at` asked for, or any other."""

    def wake_at(self) -> float | None:
        return None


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
    def game(self) -> Scene:
        """The scene of the game in play, which is always at the bottom."""
        return self._levels[0][0]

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
