"""What an embed shows when its author's position cannot be read: the reason, and no game in its place."""

from ....grid import grid_of
from ....messages import Message, msg
from ....rules.game import HIDDEN
from ...core.frame import BoardView
from ...shell.scene import Scene
from ...shell.shell import Shell
from ...view.html import tag
from ...view.scene_view import Panel, SceneView

_GRID = grid_of(5, 1)


class UnreadableScene(Scene):
    def __init__(self, shell: Shell, reason: Message) -> None:
        super().__init__(shell.new_jobs())
        self._reason = reason

    def view(self) -> SceneView:
        headline = tag("strong", msg("This position could not be read"), id="diagram-verdict")
        return SceneView(
            scene="diagram",
            board=BoardView(
                status="playing",
                grid=_GRID,
                picture=HIDDEN * _GRID.area,
                mines_left=None,
                title=msg("Puzzle"),
                subtitle="",
                face=msg("Start again"),
            ),
            panel=Panel("card", tag("p", headline, class_="heading")),
            hint=(self._reason,),
        )
