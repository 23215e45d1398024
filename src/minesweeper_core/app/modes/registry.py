"""The modes, by the name in a slot."""

from ..core.model.slots import CHALLENGE, CLASSIC, DAILY, NO_GUESS, SHARED
from ..shell.shell import Shell
from .challenge import ChallengeMode
from .daily.mode import DailyMode
from .mode import Mode
from .no_guess import NoGuessMode

MODES = {CLASSIC: Mode, NO_GUESS: NoGuessMode, DAILY: DailyMode, SHARED: Mode, CHALLENGE: ChallengeMode}


def make_modes(shell: Shell) -> dict[str, Mode]:
    return {name: mode(shell) for name, mode in MODES.items()}
