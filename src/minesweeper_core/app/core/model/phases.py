"""The state of play as one value, and every way in which it can change."""

from enum import Enum, auto


class Phase(Enum):
    READY = auto()  # the clock has not started; there may be marks
    DEALING = auto()
    REFUSED = auto()  # no board of the kind asked for can be dealt
    RUNNING = auto()
    PAUSED = auto()
    ENDED = auto()


class Trigger(Enum):
    SEARCH = auto()
    STOP_SEARCH = auto()  # found or cancelled
    REFUSE = auto()
    RECONSIDER = auto()
    START = auto()
    PAUSE = auto()
    RESUME = auto()
    FINISH = auto()
    UNDO = auto()
    UNDO_ALL = auto()


_TRANSITIONS = {
    Phase.READY: {
        Trigger.SEARCH: Phase.DEALING,
        Trigger.REFUSE: Phase.REFUSED,
        Trigger.START: Phase.RUNNING,
        Trigger.FINISH: Phase.ENDED,
    },
    Phase.DEALING: {Trigger.STOP_SEARCH: Phase.READY, Trigger.REFUSE: Phase.REFUSED},
    Phase.REFUSED: {Trigger.RECONSIDER: Phase.READY, Trigger.SEARCH: Phase.DEALING},
    Phase.RUNNING: {
        Trigger.PAUSE: Phase.PAUSED,
        Trigger.FINISH: Phase.ENDED,
        Trigger.UNDO: Phase.RUNNING,
        Trigger.UNDO_ALL: Phase.READY,
    },
    Phase.PAUSED: {Trigger.RESUME: Phase.RUNNING},
    Phase.ENDED: {Trigger.UNDO: Phase.RUNNING, Trigger.UNDO_ALL: Phase.READY},
}
TAKING_MOVES = (Phase.READY, Phase.REFUSED, Phase.RUNNING)


def after(phase: Phase, trigger: Trigger) -> Phase | None:
    """The phase that a trigger leads to, or None where it does not apply."""
    return _TRANSITIONS[phase].get(trigger)
