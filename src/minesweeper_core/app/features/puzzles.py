"""The ways into the puzzles."""

from ..core.model import commands
from ..core.model.address import PUZZLES
from ..core.model.commands import Handlers, on
from ..core.model.effects import ForgetAddress
from ..saving.puzzles import OnShow, read_on_show
from ..scenes.puzzle.scene import PuzzleScene
from .feature import Feature


class Puzzles(Feature):
    def handlers(self) -> Handlers:
        return [on(commands.PUZZLES, self.start), on(commands.RESUME_PUZZLES, self.resume)]

    def start(self, topic: str = "") -> None:
        self._push_scene(OnShow(topic))

    def resume(self) -> None:
        """At the start of a visit that asks for puzzles, or that left off in them."""
        shell = self._shell
        self._push_scene((None if shell.address.embed else read_on_show(shell.saves.store)) or OnShow(""))

    def _push_scene(self, start: OnShow) -> None:
        shell = self._shell
        # A reload must come back here, not to a game that the URL names.
        if shell.address.mode != PUZZLES:
            shell.emit(ForgetAddress())
        shell.scenes.push(PuzzleScene(shell, start))
