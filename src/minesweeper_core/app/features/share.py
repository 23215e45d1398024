"""Links to boards, and the snippet that embeds the game."""

from binascii import crc32
from html import escape
from typing import TYPE_CHECKING

from ...formats.share import decode, encode
from ...generator.grades import Grade, grading
from ...messages import InputError, Message, msg
from ...rules.board import Board
from ..address import query_for
from ..commands import command
from ..session import opened_at_start, startable
from ..slots import SHARED, Slot
from ..view.html import Content, actions, button, does, tag
from ..view.look import Dialog
from ..view.names import MODE_NAMES, labelled, size_name

if TYPE_CHECKING:
    from ..app import App


def slot_of(board: Board, purpose: str = "") -> Slot:
    fingerprint = crc32(f"{board.mines:x} {board.start} {purpose}".encode())
    return Slot(SHARED, board.size, f"{fingerprint:08x}")


def play_board(app: "App", board: Board, *, again: bool = True) -> None:
    """Open a board in a slot of its own, so that no game in progress is touched."""
    play, slot = app.play, slot_of(board)
    app.say(labelled(MODE_NAMES[SHARED], size_name(board.size)))
    saved = play.shelf.load(slot)
    if saved and saved.game.board == board and not (again and saved.game.over):
        play.open(slot)
        return
    session = play.fresh(slot, opened_at_start(board))
    play.replace(session)

    def graded(grade: Grade | None) -> None:
        session.grade = grade and grade.value
        play.save()

    app.jobs.start("grade", grading(board), graded, at_once=False)


@command
def follow(app: "App", fragment: str) -> None:
    board = decode(fragment)
    play_board(app, board, again=False)
    app.do("keep_fragment", fragment)


@command
def pasted(app: "App", link: str) -> None:
    app.notices.clear()
    play_board(app, decode(link))


@command
def board(app: "App") -> None:
    shown = app.scene.game.board
    if shown is None:
        raise InputError(msg("Open a square first. The link holds the board and the square where it starts."))
    link = f"{app.visit.site}#board={encode(startable(shown))}"
    field = tag(
        "input",
        id="share-link",
        readonly=True,
        value=link,
        aria_label=msg("Link to this board"),
        autofocus=True,
    )
    offer(
        app,
        msg("Share this board"),
        msg("Whoever opens the link plays this board from its start."),
        field,
        link,
    )


@command
def embed(app: "App") -> None:
    attributes = "".join(f' {name}="{value}"' for name, value in query_for(app.play.home).items())
    script = f'<script type="module" src="{escape(app.visit.site)}embed.js"></script>'
    snippet = f"{script}\n<mine-sweeper{attributes}></mine-sweeper>"
    about = msg("Paste this into your page. The game downloads only when a reader starts it.")
    offer(
        app,
        msg("Embed in a website"),
        about,
        text_box(snippet, msg("Embed in a website")),
        snippet,
        sheet=False,
    )


def text_box(text: str, label: Message) -> Content:
    return tag("textarea", text, id="share-text", readonly=True, rows=5, aria_label=label, autofocus=True)


def offer(
    app: "App", title: Message, about: Message, field: Content, text: str, *, sheet: bool = True
) -> None:
    """Hand text over by the share sheet or the clipboard. It stays selectable in case both fail."""
    copy = button(msg("Copy"), does("share.copy", text=text), "copy", class_="primary", id="copy")
    outcome = tag("p", id="share-outcome", class_="note", role="status")
    app.open_dialog("share", Dialog(title, [tag("p", about), field, actions(copy, outcome)]))
    _hand_over(app, "share" if sheet else "copy", text)


@command
def copy(app: "App", text: str) -> None:
    _hand_over(app, "copy", text)


def _hand_over(app: "App", effect: str, text: str) -> None:
    copied, failed = msg("Copied."), msg("Select the text and copy it.")
    app.do(effect, text, copied.render(app.catalogue), failed.render(app.catalogue))
