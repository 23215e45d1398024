"""A player at work on one exercise: proven moves are played, and any other is explained instead."""

from ..messages import Message, msg, nmsg
from ..rules.game import Game, Status
from ..rules.moves import Action, Move
from ..solver.analysis import Analysis, analyse
from ..solver.deductions import next_deductions
from ..solver.reasons.proof import Kind, Step
from ..work import finish
from .exercises import Exercise, Task
from .explanations import summarise_plan
from .plans import plan_proof
from .remarks import Remark, percent, remark


class Attempt:
    """Draw `game` and show `remark`, at the start and after each call."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.game = Game(exercise.board)
        self.game.opened, self.game.flags = exercise.opened, exercise.flags
        self.game.status = Status.PLAYING
        self.remark = self._pointing_remark(exercise.instruction)

    @property
    def done(self) -> bool:
        return not self._to_do

    @property
    def _to_do(self) -> int:
        return self.exercise.safe & ~self.game.opened | self.exercise.mines & ~self.game.flags

    def _pointing_remark(self, *sentences: Message) -> Remark:
        exercise = self.exercise
        return remark(*sentences, clue=0 if exercise.unaided else exercise.ringed, area=exercise.choices)

    def play(self, move: Move) -> bool:
        """Apply the move if it is right, and say whether it was."""
        if self.done:
            return False
        if move.action is Action.OPEN and self.game.opened >> move.square & 1:
            move = move._replace(action=Action.CHORD)
        analysis = analyse(self.game.clues)
        if objection := self._objection_to(move, analysis):
            self.remark = objection
            return False
        self.game.play(move)
        if not self.done:
            rest = nmsg("{count} square to go.", "{count} squares to go.", self._to_do.bit_count())
            settling = self.exercise.task is Task.SETTLE
            self.remark = self._pointing_remark(
                msg("Correct."), rest if settling else self.exercise.instruction
            )
        elif self.exercise.task is Task.GUESS:
            self.remark = remark(
                msg("Correct."), _risk_sentence(analysis, move.square), self.exercise.takeaway
            )
        else:
            self.remark = remark(msg("Correct."), self.exercise.takeaway, clue=self.exercise.ringed)
        return True

    def _objection_to(self, move: Move, analysis: Analysis) -> Remark | None:
        """What to show instead of playing the move. For a move that does nothing, that is the instruction."""
        game, exercise, square = self.game, self.exercise, 1 << move.square
        if square & game.flags:
            return self._pointing_remark(msg("That flag is on a mine. Leave it there."))
        if square & game.opened:
            # Every flag here is proven, so a chord that opens anything is safe.
            if game.targets(move):
                return None
            flagged = (game.grid.neighbours(move.square) & game.flags).bit_count()
            if exercise.task is Task.CHORD and flagged < analysis.clues.numbers[move.square]:
                return self._pointing_remark(
                    msg("A chord works only once all the number’s mines are flagged.")
                )
            return self._pointing_remark(exercise.instruction)
        if move.action is Action.FLAG:
            if square & analysis.mine_mask:
                return None
            if square & analysis.safe_mask:
                return self._reason_for(square, msg("That square is safe."))
        elif move.action is not Action.OPEN:
            return self._pointing_remark(exercise.instruction)
        elif square & analysis.mine_mask:
            return self._reason_for(square, msg("That square is a mine."), are_mines=True)
        elif exercise.task is Task.GUESS:
            if square & exercise.safe:
                return None
            if square & exercise.choices:
                return self._pointing_remark(
                    _risk_sentence(analysis, move.square), msg("Another dashed square is safer.")
                )
            return self._pointing_remark(msg("Choose one of the dashed squares."), exercise.instruction)
        elif square & analysis.safe_mask:
            if exercise.task is Task.CHORD:
                return self._pointing_remark(
                    msg("That square is safe, but practise the chord: press the number itself.")
                )
            return None
        doubt = msg("The numbers do not show whether that square is a mine.")
        return self._pointing_remark(doubt, exercise.instruction)

    def _reason_for(self, wanted: int, lead: Message, *, are_mines: bool = False) -> Remark:
        clues, flags = self.game.clues, self.game.flags
        plan = finish(plan_proof(clues, flags, wanted, None, are_mines=are_mines))
        # A reason that rests on squares still to be opened would give the answer away.
        if plan[-1].deduction.known_safe & self._to_do & ~wanted:
            return self._pointing_remark(lead, self.exercise.instruction)
        return finish(summarise_plan(clues, flags, plan, lead))

    def show_answer(self) -> None:
        """Mark all that is left to do, with the reason."""
        exercise, to_do = self.exercise, self._to_do
        if not to_do:
            return
        if exercise.task is Task.GUESS:
            risk = _risk_sentence(analyse(self.game.clues), to_do.bit_length() - 1)
            self.remark = remark(risk, exercise.takeaway, guess=to_do)
            return
        clues, flags = self.game.clues, self.game.flags
        for found in next_deductions(clues, flags) if exercise.task is Task.SETTLE else ():
            # One remark has no room for the reason of several numbers.
            is_short = found.kind is not Kind.SEVERAL_NUMBERS
            if is_short and found.clues == exercise.ringed and found.safe | found.mines == to_do:
                self.remark = finish(summarise_plan(clues, flags, [Step(found, to_do)]))
                return
        rule = exercise.instruction if exercise.task is Task.CHORD else exercise.takeaway
        self.remark = remark(
            rule, clue=exercise.ringed, safe=to_do & exercise.safe, mine=to_do & exercise.mines
        )


def _risk_sentence(analysis: Analysis, square: int) -> Message:
    return msg("That square’s chance of a mine is {risk}%.", risk=percent(analysis.odds(square)))
