"""The commands that start or resume the puzzles."""

from ..core.model.address import PUZZLES
from ..core.model.effects import ForgetAddress
from ..saving.learning.puzzles import ON_SHOW, ROUNDS, OnShow
from ..scenes.puzzle.scene import PuzzleScene
from ..shell.commands import command
from .feature import Feature


class Puzzles(Feature):
    @command
    def start(self, topic: str = "") -> None:
        self._push_scene(self._left_at(topic))

    @command
    def practise(self, topic: str = "") -> None:
        """Like `start`, but the player's own positions come first."""
        self._push_scene(OnShow(topic, round=self._left_at(topic).round), own_first=True)

    @command
    def resume(self) -> None:
        """Return to the stored puzzle, when the URL asks for puzzles or the last visit ended in them."""
        shell = self._shell
        is_open = shell.saves.was_in_puzzles and not shell.address.embed
        self._push_scene(shell.saves.read(ON_SHOW) if is_open else self._left_at(""))

    def _left_at(self, topic: str) -> OnShow:
        rounds = {} if self._shell.address.embed else self._shell.saves.read(ROUNDS)
        left = rounds.get(topic, OnShow(topic))
        return left if left.puzzle else left._replace(repeat=None)

    def _push_scene(self, start: OnShow, *, own_first: bool = False) -> None:
        shell = self._shell
        # A reload must come back here, not to a game that the URL names.
        if shell.address.mode != PUZZLES:
            shell.emit(ForgetAddress())
        shell.scenes.push(PuzzleScene(shell, start, own_first=own_first))
