"""What a scene wants on the screen, as plain values, and the parts that several scenes share."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from ...messages import Message, msg
from ..engine.frame import BoardView
from .forms import switch
from .html import Content, Element, button, icon_button, sends, tag
from .words import WORDS

if TYPE_CHECKING:
    from ...coach.remarks import Remark

Marks = Mapping[int, str]  # by square: clue, area, safe, mine or guess


class Panel(NamedTuple):
    """What stands by the board. An `optional` one shows only where there is room to spare.

    For a `line` (a sentence and its buttons) and a `card`, the board's view gives way, but never its squares.
    """

    kind: Literal["optional", "line", "card"]
    content: Content


class Odds(NamedTuple):
    percents: Mapping[int, int]  # by hidden square; 0 and 100 are kept for what is proven
    interior: int  # the mask of the squares that touch no number, if they share one figure
    exact: bool
    best: int | None = None  # the best guess, where no square is safe

    def label(self, square: int) -> str:
        percent = self.percents[square]
        return f"{'' if self.exact or percent in (0, 100) else '~'}{percent}"


class Pointer(NamedTuple):
    """A replay's mouse pointer."""

    towards: str  # the place on the screen, in squares, and the milliseconds that it takes to get there
    click: Content


class SceneView(NamedTuple):
    scene: str
    board: BoardView
    panel: Panel | None = None
    hint: tuple[Message, ...] = ()
    marks: Mapping[int, str] = {}
    known_mines: int = 0  # those of the marked mines that were proven before the words on show
    odds: Odds | None = None
    played: int | None = None  # the square of the move under review
    pointer: Pointer | None = None
    dims: bool = True  # the squares that its marks are not near
    is_record: bool = False
    cut: str = ""  # the sides where the board runs on
    behind_pause: str = ""  # the picture that a pause covers
    size_command: str = "picker.show"  # sent by the button that names the size
    column: Content = None  # beside the board on a desktop, under any card
    is_steady: bool = False  # its squares keep their size, whatever the panel needs


class Dialog(NamedTuple):
    name: str
    title: Message
    content: Content


class Offer(NamedTuple):
    content: Content
    told: tuple[str, str] | None = None  # the key and occasion to note, if it is to be shown only once


class ShareOption(NamedTuple):
    name: Message
    about: Message
    link: str
    text: str = ""  # sent in place of the bare link


class ResultCardExtras(NamedTuple):
    """What a mode adds to the card that follows a game."""

    meaning: tuple[Message, ...] = ()
    warning: tuple[Message, ...] = ()  # follows the meaning, and is never left out for room
    main: Element | None = None  # the main button, if it is not New game
    others: tuple[Element, ...] = ()
    headline: Message | None = None  # replaces the headline of a win, unless that is a record
    link: Content = None  # follows the meaning
    picture: Content = None


class EndingCard:
    """What follows a game."""

    @property
    def is_record(self) -> bool:
        """Whether the board's flags turn gold."""
        return False

    def celebrate(self) -> None:
        """Call it once, when the game has just been won."""

    def toggle_details(self) -> None:
        """For a card that has them."""

    def panel(self) -> Panel:
        raise NotImplementedError


class RemarkSteps(NamedTuple):
    """The coach's remarks, shown one at a time. With no remarks, nothing is on show."""

    remarks: Sequence["Remark"] = ()
    at: int = 0

    @property
    def sentences(self) -> tuple[Message, ...]:
        return self.remarks[self.at].sentences if self.remarks else ()

    @property
    def marks(self) -> Marks:
        return self.remarks[self.at].marks if self.remarks else {}

    @property
    def known_mines(self) -> int:
        return self.remarks[self.at].known_mines if self.remarks else 0

    @property
    def remark(self) -> "Remark":
        return self.remarks[self.at]

    @property
    def has_more(self) -> bool:
        return self.at + 1 < len(self.remarks)

    def next_step(self) -> "RemarkSteps":
        """The next step, or the last one again."""
        return self._replace(at=self.at + self.has_more)


_PROGRESS_STEPS = 50


def close_button(command: str = "page.back") -> Element:
    return icon_button("close", WORDS["close"], sends(command), id="panel-close")


def paste_progress_button() -> Element:
    return button(msg("Paste my progress"), sends("backups.ask_for_progress"), id="paste-progress")


def race_best_switch(name: str, is_on: bool) -> Element:
    return switch(name, msg("Race my best"), is_on, sends("settings.change", name="race_best"))


def heading(*content: Content, tool: Content = None) -> Element:
    """The first line of a scene's card, with the button that leaves the scene."""
    return tag("div", tag("p", *content, class_="grow"), tool, close_button(), class_="beside heading")


def working(text: Message, progress: float | None, cancel: Content) -> Panel:
    done = None if progress is None else round(progress * _PROGRESS_STEPS)
    bar = tag("progress", max=_PROGRESS_STEPS, value=done, aria_label=text)
    return Panel(
        "line", tag("div", tag("div", tag("p", text), bar, class_="grow"), cancel, class_="beside grow")
    )


def confetti() -> Element:
    return tag("div", [tag("i")] * 10, class_="confetti")


def pips(states: list[str], total: int) -> Element:
    """A short bar for each step: `done`, `missed`, or still to come. Words beside them say the same."""
    bars = [tag("i", data_pip=states[at] if at < len(states) else None) for at in range(total)]
    return tag("span", bars, class_="pips", aria_hidden="true")
