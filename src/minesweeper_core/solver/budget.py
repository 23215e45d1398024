"""Effort, counted in steps so that one budget gives one answer on every machine.

A step is about the work of carrying one state of the sweep over one choice.
"""

DEFAULT = 4_000_000
PAGE = 400_000  # the steps allowed while a player waits
_SLICE = 4_000


class OutOfSteps(Exception):
    """The budget is spent. The solver's public functions catch this and settle for less."""


class Meter:
    """Use as `if meter.spend(steps): yield None`."""

    __slots__ = ("_pause_at", "left")

    def __init__(self, budget: int) -> None:
        self.left = budget
        self._pause_at = max(budget - _SLICE, 0)

    def spend(self, steps: int) -> bool:
        """Pay for steps about to be taken. True when it is time to pause."""
        left = self.left = self.left - steps
        if left >= self._pause_at:
            return False
        if left < 0:
            raise OutOfSteps
        self._pause_at = max(left - _SLICE, 0)
        return True
