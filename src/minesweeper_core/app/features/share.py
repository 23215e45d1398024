"""The dialog that asks what to send: the result, the board or the position."""

from typing import NamedTuple

from ...formats import challenge
from ...formats.share import encode
from ...messages import Message, msg
from ...rules.board import Board
from ...rules.moves import Action
from ...rules.position import Position
from ...rules.race import Run
from ..core.model.effects import Download, DownloadAsPng
from ..core.model.session import with_start
from ..core.names import duration
from ..core.race import Racing
from ..modes.daily import sharing
from ..modes.daily.days import ended_attempt_at
from ..saving.results.dailies import WON
from ..shell.commands import command
from ..shell.scene import Shareable
from ..view import forms
from ..view.html import Content, joined, row, sends, tag
from ..view.positions import position_fragment, position_on_show
from ..view.scene_view import Dialog
from .feature import Feature

_RESULT, _BOARD, _POSITION = "result", "board", "position"


class _ShareOption(NamedTuple):
    name: Message
    about: Message
    link: str
    text: str = ""  # sent in place of the bare link


class Share(Feature):
    _chosen = _BOARD

    @command
    def show(self, value: str = "") -> None:
        """Nothing is sent or copied yet. The tabs send their choice as `value`."""
        offers = self._share_options()
        self._chosen = next(each for each in (value, _BOARD, _POSITION) if each in offers)
        shareable = self._shell.scenes.top.shareable()
        if self._chosen == _RESULT and shareable.run and (board := _board_with_start(shareable)):
            racing = Racing(self._shell.host, self._shell.saves.games)
            race = shareable.slot and racing.race_of(shareable.slot)
            racing.note_sent(board, (race and race.own) or shareable.run)
        self._shell.open_dialog(self._dialog)

    @command
    def send_result(self) -> None:
        self.show(_RESULT)
        if self._chosen == _RESULT:
            self.send()

    def _share_options(self) -> dict[str, _ShareOption]:
        shell, scene = self._shell, self._shell.scenes.top
        shareable, position, offers = scene.shareable(), position_on_show(scene.view()), {}
        if result := self._result_option(shareable):
            offers[_RESULT] = result
        if shareable.board:
            about = msg("Whoever opens the link plays this board from its start. The link holds the mines.")
            offers[_BOARD] = _ShareOption(
                msg("Board"), about, f"{shell.visit.site}#board={encode(with_start(shareable.board))}"
            )
        if position:
            about = msg("The link holds the numbers and flags, but not where the mines are.")
            offers[_POSITION] = _ShareOption(
                msg("Position"), about, shell.visit.site + position_fragment(position)
            )
        about = msg("Open a square first to share this very board.")
        return offers or {_BOARD: _ShareOption(msg("Game"), about, shell.visit.site)}

    def _result_option(self, shareable: Shareable) -> _ShareOption | None:
        shell, slot, board, run = self._shell, shareable.slot, _board_with_start(shareable), shareable.run
        if slot and (attempt := ended_attempt_at(shell, slot)):
            about = (
                msg("Whoever opens the link plays this daily against you. It gives nothing away.")
                if attempt.outcome == WON
                else msg("Whoever opens the link plays this daily. It gives nothing away.")
            )
            return _ShareOption(
                msg("Result"),
                about,
                sharing.share_link(shell, slot, attempt),
                sharing.share_text(shell, slot, attempt),
            )
        race = slot and Racing(shell.host, shell.saves.games).race_of(slot)
        runs: tuple[Run, ...] = (
            (race.own, race.rival) if race and race.own else (run,) if run and run.won else ()
        )
        if (
            not (board and any(each.won for each in runs))
            or max(each.ms for each in runs) > challenge.LONGEST_MS
        ):
            return None
        code = challenge.encode(challenge.Challenge(board.size, board, 0, runs))
        link = f"{shell.visit.site}#challenge={code}"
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
        return _ShareOption(msg("Result"), about, link, f"{shell.render(sentences)}\n{link}")

    def _dialog(self) -> Dialog:
        offers, title = self._share_options(), msg("Share")
        chosen = self._chosen if self._chosen in offers else next(iter(offers))
        offer, names = offers[chosen], {key: each.name for key, each in offers.items()}
        embed = row(msg("Embed in a website"), None, sends("embed.show"), "code", id="open-embed")
        words = offer.text.removesuffix(offer.link).strip()
        content = [
            len(offers) > 1
            and forms.segments("sharing", msg("What to share"), names, chosen, sends("share.show")),
            tag("p", offer.about, class_="note about"),
            words and tag("p", words, id="share-text"),
            forms.copyable("share-link", msg("Link"), offer.link, offer.text, send=sends("share.send")),
            tag("div", chosen == _POSITION and self._position_rows(), embed, class_="rows"),
        ]
        return Dialog("share", title, content)

    def _position_rows(self) -> Content:
        view = self._shell.scenes.top.view()
        marked = sends("share.picture", marked="yes")
        return [
            row(msg("Save a picture"), None, sends("share.picture"), "picture", id="position-picture"),
            bool(view.marks or view.odds)
            and row(msg("Save a picture with the marks"), None, marked, "hint", id="position-marked"),
            row(
                msg("Save as SVG"),
                None,
                sends("share.picture", marked="yes", svg="yes"),
                "folder",
                id="position-svg",
            ),
            row(msg("Copy as text"), None, sends("share.text"), "copy", id="position-text"),
        ]

    @property
    def _shown_position(self) -> Position | None:
        return position_on_show(self._shell.scenes.top.view())

    @command
    def text(self) -> None:
        if position := self._shown_position:
            title, text = msg("Copy as text"), str(position)
            about = tag("p", msg("A dot is a hidden square, and F is a flag."))
            self._shell.open_dialog(
                lambda: Dialog("share text", title, [about, forms.copyable("share-text", title, text)])
            )
            self.copy(text)

    @command
    def picture(self, marked: str = "", svg: str = "") -> None:
        from ...text.svg import draw

        view = self._shell.scenes.top.view()
        if not (position := self._shown_position):
            return
        marks, odds = dict(view.marks if marked else {}), {}
        if marked and view.odds:
            odds = {square: percent / 100 for square, percent in view.odds.percents.items()}
            marks |= {} if view.odds.best is None else {view.odds.best: "guess"}
        drawing = draw(position.picture, position.width, marks=marks, odds=odds)
        self._shell.emit(
            Download("minesweeper-position.svg", drawing.encode())
            if svg
            else DownloadAsPng("minesweeper-position.png", drawing)
        )

    @command
    def send(self) -> None:
        if offer := self._share_options().get(self._chosen):
            self._shell.send_text(offer.text or offer.link, by_sheet=True)

    @command
    def copy(self, text: str) -> None:
        self._shell.send_text(text, by_sheet=False)


def _board_with_start(shareable: Shareable) -> Board | None:
    """The board, with the square that was opened first as its start."""
    board, moves = shareable.board, shareable.record.moves if shareable.record else ()
    opened = (move.square for move in moves if move.action is Action.OPEN)
    return board and with_start(
        Board(board.grid, board.mines, next(opened, None)) if board.start is None else board
    )
