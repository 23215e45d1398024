"""The race as a mode, with its link, its share option and its result card."""

import re
from typing import Any

from ...formats import challenge
from ...messages import Message, msg
from ...rules.board import Board
from ...rules.moves import Action
from ...rules.race import Run, run_of
from ..engine.names import duration
from ..engine.session import Session, with_start
from ..shell.features import Mode
from ..shell.html import Element, button, joined, sends, tag
from ..shell.scenes import Shareable
from ..shell.views import Panel, ResultCardExtras, ShareOption
from ..store.document_type import DocumentType
from .comparison import comparison, race_chart
from .races import KEY, Race, RacedMode, is_won_by_its_start, parse_races, with_races

_WRAP = r"[\s>]{0,20}"
RACES: DocumentType[list[Race]] = DocumentType(
    KEY, parse_races, list, lambda document, races: with_races(document, races, older=True)
)


class Challenge(Mode, RacedMode):
    def documents(self) -> list[DocumentType[Any]]:
        return [RACES]

    def open_link(self, fragment: str) -> None:
        app, play, found = self._app, self._play, challenge.decode(fragment)
        if found.board:
            slot = self.accept(found.board, found.runs)
            app.scenes.return_to_game()
            play.open_link(found.board, fragment, slot)
        else:
            app.run("daily.open_challenge", found=found)
        if race := self.race_in(play.session.slot):
            app.announce(race.headline)

    def open_text(self, text: str) -> bool:
        # Mail may have wrapped the link before its code.
        sign = re.search(rf"(?i)(?:#|%23){_WRAP}{_WRAP.join('challenge')}{_WRAP}(?:=|%3D)", text)
        if not sign:
            return False
        self.open_link(f"#challenge={challenge.encode(challenge.decode('#challenge=' + text[sign.end() :]))}")
        return True

    def panel(self, session: Session) -> Panel | None:
        """Offer a new board if the race already has a result."""
        race = self.race_in(session.slot)
        if self._app.address.embed or not (race and race.own):
            return None
        return Panel("optional", tag("div", _new_board_button("primary"), class_="beside"))

    def unranked_note(self, session: Session) -> tuple[Message, ...]:
        return ()

    def result_card(self, session: Session) -> ResultCardExtras:
        race = self.race_in(session.slot)
        if not (race and race.own) or race.is_reply:
            return super().result_card(session)
        is_first = race.own.ms == max(session.clock.read(0), 1)
        return ResultCardExtras(
            headline=None if is_first and race.own.beats(race.rival) else msg("Board cleared"),
            meaning=comparison(race.own, race.rival)
            if is_first
            else (msg("Your first ending is the one that counts."),),
            main=button(msg("Reply"), sends("share.send_result"), "send", class_="primary", id="challenge"),
            others=(_new_board_button(),),
            picture=is_first and race.own.won and race_chart(race.own, race.rival),
        )

    def share_button(self, shareable: Shareable) -> Element | None:
        # The link is not made here, since its pace takes a replay of the whole game.
        own, reply = shareable.own, self._reply_runs(shareable)
        if not (own and own.won and shareable.record):
            return None
        if not _can_be_raced(_board_with_start(shareable), reply[0].ms if reply else own.ms):
            return None
        return button(msg("Challenge"), sends("share.send_result"), "send", id="challenge")

    def share_option(self, shareable: Shareable) -> ShareOption | None:
        board, runs = _board_with_start(shareable), self._reply_runs(shareable) or _winning_run(shareable)
        if not (board and runs and _can_be_raced(board, runs[0].ms)):
            return None
        code = challenge.encode(challenge.Challenge(board.size, board, 0, runs))
        link = f"{self._app.visit.site}#challenge={code}"
        mine, time = runs[0], duration(runs[0].ms)
        if len(runs) == 1:
            about = msg(
                "Your friend races your time on this board. The link holds the mines, but does not show them."
            )
            words = msg("I cleared this Minesweeper board in {time}. Can you beat me?", time=time)
        else:
            about = msg("The reply carries both times. The link holds the mines, but does not show them.")
            yours = duration(runs[1].ms)
            words = (
                msg("My {time} against your {yours}.", time=time, yours=yours)
                if mine.won
                else msg("I hit a mine, so your {yours} stands.", yours=yours)
            )
        sentences = joined([words, *[msg("I had help.")] * (mine.won and mine.assisted)])
        return ShareOption(msg("Result"), about, link, f"{self._app.render(sentences)}\n{link}")

    def _reply_runs(self, shareable: Shareable) -> tuple[Run, ...]:
        """The player's run and the challenger's, where the player has run a race."""
        race = shareable.slot and self.race_in(shareable.slot)
        return (race.own, race.rival) if race and race.own and not race.is_reply else ()


def _winning_run(shareable: Shareable) -> tuple[Run, ...]:
    own, record = shareable.own, shareable.record
    return (run_of(record.replay(), own.ms, own.assisted),) if own and own.won and record else ()


def _can_be_raced(board: Board | None, ms: int) -> bool:
    return board is not None and not is_won_by_its_start(board) and ms <= challenge.LONGEST_MS


def _new_board_button(look: str | None = None) -> Element:
    return button(msg("New board"), sends("scene.new_game"), "new", class_=look, id="again")


def _board_with_start(shareable: Shareable) -> Board | None:
    """The board, with the square that was opened first as its start."""
    board, moves = shareable.board, shareable.record.moves if shareable.record else ()
    opened = (move.square for move in moves if move.action is Action.OPEN)
    return board and with_start(
        Board(board.grid, board.mines, next(opened, None)) if board.start is None else board
    )
