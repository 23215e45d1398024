"""What a feature and a mode are. Each method's default suits one that has no use for it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from ...messages import Message, msg
from ...rules.moves import Move
from ...rules.record import Record
from ...rules.sizes import NAMED_SIZES, PHONE_SIZES
from ...stats.totals import Result
from ...work import Work
from ..engine.frame import Draft
from ..engine.mode import BaseMode
from ..engine.session import Session
from ..engine.slots import Slot
from ..store.document_type import DocumentType
from .app import App
from .html import Content, Element
from .registry import FEATURES, command
from .scenes import Shareable
from .views import Dialog, EndingCard, Offer, Panel, ResultCardExtras, ShareOption

if TYPE_CHECKING:
    from ...coach.pace import Pace
    from ...coach.remarks import Remark
    from ...formats.reading import Reading


class Feature:
    """It lasts the visit, and owns what its dialog remembers."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._play = app.play

    def dialog(self) -> Dialog:
        raise NotImplementedError

    @command
    def show(self) -> None:
        self._app.open_dialog(self.dialog)

    def open_link(self, fragment: str) -> None:
        """Open one of the links that its entry in the registry names."""

    def reopen(self, part: str) -> None:
        """Open its scene, because the URL names it as the mode or the last visit ended in it."""

    def picker_tab(self) -> Content:
        """For a feature that has a tab in the picker, and offers no sizes."""

    # Hooks. Only those that its entry in the registry names are called.

    def documents(self) -> list[DocumentType[Any]]:
        """Those that it stores, and that go into backups."""
        return []

    def offer(self) -> Offer | None:
        """An optional suggestion, shown between games."""
        return None

    def open_text(self, text: str) -> bool:
        """Open a pasted text if it is this feature's, before it is read as a board or position."""
        return False

    def open_reading(self, reading: "Reading", source: bytes, name: str) -> bool:
        """Open what was read from a text or from the file `name`, if it is this feature's kind."""
        return False

    def share_option(self, shareable: Shareable) -> ShareOption | None:
        """How to share the result of the game on show."""
        return None

    def share_button(self, shareable: Shareable) -> Element | None:
        """For the card or the review of a won game."""
        return None

    def statistics(self, results: list[Result]) -> Content:
        """Its card in the statistics, for the games that the filter shows, oldest first."""

    def column(self) -> Content:
        """What stands beside the board on a desktop. Return the same object while nothing changes."""

    def race_overlay(self, session: Session) -> Draft | None:
        """Asked while Race my best is on, for a game whose mode draws nothing over the board."""
        return None

    def use_idle_time(self) -> Work[None]:
        """Work to do while nobody is playing. It is dropped when somebody is."""
        yield from ()

    def study(self, result: Result, record: Record, pace: "Pace") -> Work[None]:
        """Learn from a finished game while nobody is playing. The same game may come again."""
        yield from ()

    def games_dropped(self, until: int) -> None:
        """Room is short, and the history has lost its games up to this Unix time."""


class Mode(BaseMode, Feature):
    """A feature that deals boards, says whether a game counts, and may add to the screen."""

    about: Message  # its sentence in the picker
    has_one_attempt = False  # so it has no custom size, and its game cannot be removed

    def __init__(self, app: App) -> None:
        super().__init__(app.host, app.saves.games)
        Feature.__init__(self, app)

    def slot_at_start(self, asked: Slot) -> Slot:
        return asked

    def slot_instead(self, session: Session, opened_on: str) -> Slot | None:
        """The slot to go to, if the game that was opened on that date is out of date."""
        return None

    def slot_for_repeat(self, session: Session) -> Slot | None:
        """Where the same board can be played again, if anywhere."""
        return session.slot if session.game.board else None

    def picker_slots(self, name: str) -> list[Slot]:
        sizes = NAMED_SIZES if self._app.visit.mouse else PHONE_SIZES | NAMED_SIZES
        return [Slot(name, size) for size in sizes.values()]

    def picker_status(self, slot: Slot) -> Content:
        """How the game in one of those slots ended, if that is to be shown."""

    def picker_rows(self) -> Content:
        """What follows the sizes in the picker."""

    def panel(self, session: Session) -> Panel | None:
        """What to show before the first move, in place of any offer."""
        return None

    def titles(self, session: Session) -> tuple[Message, Message | str] | None:
        """The two lines of the difficulty button, if they are not the size and the mode."""
        return None

    def face_label(self, session: Session) -> Message | None:
        """What pressing the face does, if it is not a new game."""
        return None

    def new_game(self) -> None:
        """The face has been pressed."""
        self._play.new_game()

    def refuse(self, session: Session, move: Move) -> "tuple[Remark, ...]":
        """Why a move is not to be played, step by step. It is empty for one that is played."""
        return ()

    def explain_idle_move(self, session: Session, square: int) -> Message | None:
        """What to write by the board, when a press on this square has opened nothing."""
        return None

    def on_help(self, session: Session) -> None:
        """The player is about to get a hint, the odds, an analysis or an undo."""

    def ending(self, session: Session) -> EndingCard | None:
        """What follows a game, in place of the usual result card."""
        return None

    def counts(self, session: Session) -> bool:
        """Whether a finished game enters the statistics."""
        return session.ranked

    def save_result(self, session: Session, result: Result) -> None:
        """Store the result of a game that counts. It may be called again with the same."""
        self._app.saves.results.commit(result, {})

    def recorded_outcome(self, session: Session) -> tuple[bool, int] | None:
        """Whether the game is recorded as won, and in what time."""
        result = self._app.saves.results.find(session.identity)
        return result and (result.won, result.ms)

    def unranked_note(self, session: Session) -> tuple[Message, ...]:
        """Why a win that enters no statistics sets no best time."""
        is_new = session.slot.is_shared and not session.assisted
        return (
            msg("A shared board sets no best time.") if is_new else msg("A known board sets no best time."),
        )

    def result_card(self, session: Session) -> ResultCardExtras:
        return ResultCardExtras(others=tuple(share_buttons(self._app, Shareable.of(session))))


def features_with(app: App, hook: str) -> Iterator[Feature]:
    return (app.feature(name) for name, entry in FEATURES.items() if hook in entry.split())


def mode_named(app: App, name: str) -> Mode:
    mode: Mode = app.feature(name)
    return mode


def side_column(app: App) -> Content:
    features = features_with(app, "column") if app.visit.mouse and not app.address.embed else ()
    return next(filter(None, (each.column() for each in features)), None)


def share_buttons(app: App, shareable: Shareable) -> list[Element]:
    found = (each.share_button(shareable) for each in features_with(app, "share_button"))
    return [button for button in found if button]


def backed_up_documents(app: App) -> list[DocumentType[Any]]:
    from ..store.backup import DOCUMENTS

    return [*DOCUMENTS, *(kind for each in features_with(app, "documents") for kind in each.documents())]
