"""A friend's challenge as a mode: the race of core/race.py, and the card that compares the two runs."""

from ...messages import Message, msg
from ...rules.race import Run
from ..core.model.session import Session
from ..core.names import gap
from ..core.race import Racing
from ..view.html import Element, button, sends, tag
from .mode import Mode, ResultCardExtras

_WIDTH, _HEIGHT = 300, 40
# For each third of the board, where the player gained most and where they lost most.
_GAINED = (
    msg("You gained most at the start."),
    msg("You gained most in the middle."),
    msg("You gained most at the end."),
)
_LOST = (
    msg("You lost most at the start."),
    msg("You lost most in the middle."),
    msg("You lost most at the end."),
)


class ChallengeMode(Mode, Racing):
    def result_card(self, session: Session) -> ResultCardExtras:
        race = self.race_of(session.slot)
        if not (race and race.own):
            return ResultCardExtras()
        is_first = race.own.ms == max(session.clock.read(0), 1)
        return ResultCardExtras(
            headline=None if is_first and race.own.beats(race.rival) else msg("Board cleared"),
            meaning=comparison(race.own, race.rival)
            if is_first
            else (msg("Your first ending is the one that counts."),),
            main=button(msg("Reply"), sends("share.send_result"), "send", class_="primary", id="challenge"),
            others=(button(msg("New board"), sends("scene.new_game"), "new", id="again"),),
            picture=is_first and race.own.won and _race_chart(race.own, race.rival),
        )


def comparison(own: Run, rival: Run) -> tuple[Message, ...]:
    if not (own.won and rival.won):
        return ()
    time = gap(own.ms, rival.ms)
    gains = [theirs - ours for ours, theirs in zip(_time_by_third(own), _time_by_third(rival), strict=True)]
    helped = [msg("Your friend had help.")] * rival.assisted
    if own.beats(rival):
        return msg("{time} ahead.", time=time), _GAINED[gains.index(max(gains))], *helped
    return msg("{time} behind.", time=time), _LOST[gains.index(min(gains))], *helped


def _time_by_third(run: Run) -> list[float]:
    """The time that each third of the board took."""
    times = [run.ms * step / 100 for step in range(101)]
    first, second = (
        next(ms for ms in times if run.cleared_at(ms) >= fraction) for fraction in (1 / 3, 2 / 3)
    )
    return [first, second - first, run.ms - second]


def _race_chart(own: Run, rival: Run) -> Element:
    """Both players' progress over time, in the colours of their bars."""

    def line(run: Run, who: str) -> Element:
        times = [run.ms * at / len(run.pace) for at in range(len(run.pace) + 1)]
        scale = _WIDTH / max(own.ms, rival.ms)
        points = " ".join(f"{ms * scale:.0f},{_HEIGHT * (1 - run.cleared_at(ms)):.1f}" for ms in times)
        return tag("polyline", points=points, class_=who)

    return tag(
        "svg",
        line(rival, "rival"),
        line(own, "own"),
        id="race-chart",
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=msg("Squares cleared over time, by you and by your friend"),
    )
