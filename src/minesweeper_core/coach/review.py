"""Judges each move of a game on what was visible when it was made."""

from enum import StrEnum
from typing import NamedTuple

from ..messages import InputError, Message, msg, nmsg
from ..rules.clues import Clues
from ..rules.game import Game
from ..rules.grid import squares
from ..rules.moves import Action, Move
from ..rules.record import Record
from ..solver.analysis import Analysis, analysing
from ..solver.budget import PAGE
from ..solver.guess import choose_from_survey
from ..solver.reasons.proof import Kind
from ..work import Work
from .explanations import summarise_plan
from .hints import is_reduced, too_hard
from .logic import LogicClassifier
from .plans import Plan, distance, hardest, plan_proof
from .remarks import Remark, percent, remark

_PROVEN = msg("A proven move.")

_TICKED_WAS_SAFE = msg("The ticked square was safe.")


class Verdict(StrEnum):
    LOGICAL = "logical"
    FORCED_GUESS = "forced-guess"
    NEEDLESS_GUESS = "needless-guess"
    MISTAKE = "mistake"


class Judgement(NamedTuple):
    """Of `record.moves[index]`. The remark's marks belong on the position before that move.

    `lesson` is the key of the lesson that teaches what was missed. `credit` is what the move adds to the
    accuracy, from 0 to 1, or None where the solver ran out of budget and the verdict may be wrong.
    `headline` is the verdict in a few words, which the remark does not repeat.
    """

    index: int  # type: ignore[assignment]  # hides tuple.index, which nobody needs here
    verdict: Verdict
    remark: Remark
    lesson: str | None = None
    credit: float | None = None
    headline: Message = _PROVEN

    @property
    def is_poor_guess(self) -> bool:
        """Whether a guess was needed, but a safer one was there."""
        return self.lesson == "guessing"

    @property
    def is_bad_luck(self) -> bool:
        """Of a fatal move: whether it was as good as any."""
        return self.verdict is Verdict.FORCED_GUESS and self.lesson is None and self.credit is not None


class Review(NamedTuple):
    """`accuracy` is the mean credit, or None if no move has any."""

    judgements: tuple[Judgement, ...]
    accuracy: float | None


def _lesson_for(clues: Clues, plan: Plan) -> str:
    found = hardest(plan)
    if found.kind is Kind.ONE_NUMBER:
        return "numbers" if found.safe else "flags"
    if found.kind is Kind.TWO_NUMBERS:
        if found.pattern:
            return "reducing" if is_reduced(clues, found) else found.pattern
        return "two-numbers"
    if found.kind is Kind.MINE_COUNT:
        return "counting"
    return "several-numbers" if found.clues.bit_count() <= 3 else "long-chains"


class _MoveJudge:
    """Follows one game. What was proven once stays proven, which spares most moves a full analysis."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.safe = self.mines = 0
        self._classifier = LogicClassifier(game.clues)

    def judge_move(self, index: int, move: Move) -> Work[Judgement]:
        """Judge a move that is about to open something."""
        game = self.game
        clues, targets = game.clues, game.targets(move)
        if targets & ~self.safe:
            analysis = yield from analysing(clues, PAGE)
            self.safe |= analysis.safe_mask
            self.mines |= analysis.mine_mask
            if targets & ~self.safe:
                return (yield from self._judge_unproven_move(index, move, analysis))
        if move.action is Action.CHORD:
            sentence = msg("The flags beside the ringed number were proven, so this chord was safe.")
            said = remark(sentence, clue=1 << move.square, safe=targets)
        else:
            # Only mines that single numbers show are taken as read, so the words fit the move's logic.
            classifier = self._classifier = LogicClassifier(
                clues, self._classifier.mines, self._classifier.safe
            )
            plan = yield from plan_proof(clues, classifier.mines, targets, move.square)
            said = yield from summarise_plan(clues, game.flags, plan)
        return Judgement(index, Verdict.LOGICAL, said, None, 1.0)

    def _judge_unproven_move(self, index: int, move: Move, analysis: Analysis) -> Work[Judgement]:
        game, clues = self.game, analysis.clues
        targets, known = game.targets(move), game.flags & self.mines
        safe = self.safe & clues.hidden
        chording = move.action is Action.CHORD
        assert game.board is not None
        fatal = targets & game.board.mines
        lesson: str | None
        if targets & self.mines:
            verdict, credit, headline = Verdict.MISTAKE, 0.0, msg("That mine was avoidable.")
            plan = yield from plan_proof(clues, known, targets & self.mines, move.square, are_mines=True)
            said = yield from summarise_plan(clues, game.flags, plan)
            said = _with_safe_square(said, clues, safe, move.square)
            lesson = _lesson_for(clues, plan)
        elif safe:
            verdict, credit = Verdict.NEEDLESS_GUESS, 0.0
            plan = yield from plan_proof(clues, known, safe, move.square)
            headline = msg("That chord was a guess.") if chording else msg("That guess was not needed.")
            said = yield from summarise_plan(clues, game.flags, plan)
            lesson = _lesson_for(clues, plan)
        else:
            verdict = Verdict.FORCED_GUESS
            trusted = game.flags & clues.grid.neighbours(move.square) if chording else 0
            said, credit = yield from _judge_guess(analysis, targets, trusted)
            lesson = "guessing" if credit < 1 else None
            headline = msg("Bad luck.") if fatal else msg("A good guess.")
            if credit < 1:
                headline = msg("There was a safer guess.")
        if chording and fatal:
            headline = msg("A flag was wrong.")
            said, lesson = _wrong_chord(game, move, verdict is Verdict.MISTAKE), "chording"
        elif not analysis.exact and verdict is not Verdict.MISTAKE:
            headline = msg("This move could not be proven safe.")
            said = Remark((too_hard(),), {})
            lesson = None
        sure = analysis.exact or verdict is Verdict.MISTAKE
        return Judgement(index, verdict, said, lesson, credit if sure else None, headline)


def bare_reason(judgement: Judgement) -> Remark:
    """Why the move lost, without the advice on what to have done instead."""
    said = judgement.remark
    if said.sentences[-1] == _TICKED_WAS_SAFE:
        return Remark(said.sentences[:-1], {at: mark for at, mark in said.marks.items() if mark != "safe"})
    is_about_odds = "risk" in said.sentences[0].values
    return Remark(said.sentences[:1], {}) if is_about_odds else said


def _with_safe_square(said: Remark, clues: Clues, safe: int, near: int) -> Remark:
    """Add the nearest safe square, unless the remark has ticks of its own or no room."""
    free = [square for square in squares(safe) if square not in said.marks]
    if not free or "safe" in said.marks.values():
        return said
    square = min(free, key=lambda square: distance(clues.grid, 1 << square, near))
    longer = Remark((*said.sentences, _TICKED_WAS_SAFE), {**said.marks, square: "safe"})
    return longer if longer.fits else said


def _judge_guess(analysis: Analysis, targets: int, trusted: int) -> Work[tuple[Remark, float]]:
    """A forced guess beside the best one, and its credit: the ratio of their chances of survival.

    A chord fails if any of the `trusted` flags is wrong.
    """
    best = yield from choose_from_survey(analysis.clues, analysis.survey, PAGE)
    odds = max(map(analysis.odds, squares(targets)))
    if trusted:
        odds = max(odds, *(1 - analysis.odds(square) for square in squares(trusted)))
        risk = msg(
            "That chord was a guess, and the chance of a mine was at least {risk}%.", risk=percent(odds)
        )
    else:
        risk = msg("You had to guess, and the chance of a mine was {risk}%.", risk=percent(odds))
    if percent(odds) <= percent(best.odds):
        safest = min(chance for chance, _ in analysis.survey.odds)
        if percent(odds) == percent(safest):
            return remark(risk, msg("No square was safer.")), 1.0
        return remark(risk, msg("That was a good choice.")), 1.0
    better = msg("The starred square was the best guess, at {risk}%.", risk=percent(best.odds))
    return remark(risk, better, guess=1 << best.square), (1 - odds) / (1 - best.odds)


def _wrong_chord(game: Game, move: Move, provable: bool) -> Remark:
    assert game.board is not None
    wrong = game.grid.neighbours(move.square) & game.flags & ~game.board.mines
    sentences = [
        nmsg(
            "The chord on the ringed number trusted the dashed flag, and opened a mine.",
            "The chord on the ringed number trusted the dashed flags, and opened a mine.",
            wrong.bit_count(),
        )
    ]
    if not provable:
        sentences.append(msg("Flag only the mines that the numbers prove."))
    return remark(*sentences, clue=1 << move.square, area=wrong)


def reviewing(record: Record) -> Work[Review]:
    """Judge every move that opened something, except the first. Yields the share of the moves done."""
    game = Game(record.board or record.size)
    judge = _MoveJudge(game)
    judgements = []
    for index, move in enumerate(record.moves):
        if game.over:
            break
        if game.opened and game.targets(move):
            judgements.append(
                (yield from _with_progress(judge.judge_move(index, move), index / len(record.moves)))
            )
        game.play(move)
        yield (index + 1) / len(record.moves)
    credits = [judgement.credit for judgement in judgements if judgement.credit is not None]
    return Review(tuple(judgements), sum(credits) / len(credits) if credits else None)


def _with_progress(work: Work[Judgement], progress: float) -> Work[Judgement]:
    """Run some work, but yield the whole review's progress instead of its own."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            judgement: Judgement = end.value
            return judgement
        yield progress


def judge_alone(game: Game, index: int, move: Move) -> Work[Judgement]:
    """Judge the move that is about to be made in `game`, without reviewing those before it."""
    return _MoveJudge(game).judge_move(index, move)


def explaining_loss(record: Record) -> Work[Judgement]:
    """The judgement of the move that lost the game."""
    game = Game(record.board or record.size)
    for index, move in enumerate(record.moves):
        if game.board and not game.over and game.targets(move) & game.board.mines:
            return (yield from judge_alone(game, index, move))
        game.play(move)
        if index % 200 == 199:
            yield None
    raise InputError(msg("This game was not lost."))
