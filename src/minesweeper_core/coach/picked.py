"""Explains any one square of a position: safe, a mine, or undecided."""

from typing import NamedTuple

from ..messages import Message, msg
from ..rules.clues import Clues
from ..work import Work
from .explanations import explain_plan, summarise_plan
from .hints import too_hard
from .plans import plan_proof
from .remarks import Remark, percent, remark


class Explanation(NamedTuple):
    """`summary` gives the reason in one remark, and `steps` the whole proof. Neither repeats the headline."""

    headline: Message
    summary: Remark
    steps: tuple[Remark, ...]


def explaining_square(
    clues: Clues,
    square: int,
    safe: int,
    mines: int,
    odds: float | None,
    *,
    flags: int = 0,
    total_known: bool = True,
    exact: bool = True,
) -> Work[Explanation]:
    """`safe` and `mines` are all that the solver has proven, and `odds` is this square's, if it has any.

    Without `total_known`, `clues.mines` is never read. Without `exact`, the solver ran out of budget.
    """
    picked = 1 << square
    if picked & clues.opened:
        return _one_step_explanation(msg("That square is already open."), remark(clue=picked))
    if picked & (safe | mines):
        is_mine = bool(picked & mines)
        plan = yield from plan_proof(
            clues, flags & mines, picked, square, are_mines=is_mine, counting=total_known
        )
        summary = yield from summarise_plan(clues, flags, plan)
        steps = yield from explain_plan(clues, flags, plan)
        headline = msg("That square is a mine.") if is_mine else msg("That square is safe.")
        return Explanation(headline, summary, tuple(steps))
    rings = clues.opened & clues.grid.neighbours(square)
    if not exact:
        sentences = [too_hard()]
    elif rings:
        sentences = [msg("The numbers fit both with a mine on the dashed square and without one.")]
    else:
        sentences = [msg("No number touches the dashed square.")]
    if not total_known:
        sentences.append(msg("Without the mine total, its odds are unknown."))
    elif odds is not None:
        sentences.append(msg("That square’s chance of a mine is {risk}%.", risk=percent(odds)))
    headline = msg("That square cannot be proven.") if exact else msg("No proof was found for that square.")
    return _one_step_explanation(headline, remark(*sentences, clue=rings, area=picked))


def _one_step_explanation(headline: Message, said: Remark) -> Explanation:
    return Explanation(headline, said, (said,))
