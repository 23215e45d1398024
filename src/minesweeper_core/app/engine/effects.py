"""The one-off things that the app can ask of the browser, and the answer that carries them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

Tune: TypeAlias = Literal["open", "mark", "win", "lose"]


class Announce(NamedTuple):
    text: str


class FocusSquare(NamedTuple):
    square: int


class DecodePicture(NamedTuple):
    """Decode the picture that was just measured, and send its size."""


class SendPixels(NamedTuple):
    """Send these rows of the decoded picture."""

    top: int
    rows: int


class FocusOn(NamedTuple):
    element: str


class ScrollIntoView(NamedTuple):
    """Bring squares into view: all if they fit, or else the first. A focus on the board goes along."""

    squares: tuple[int, ...]


class Zoom(NamedTuple):
    way: str  # in, out or fit


class LookAt(NamedTuple):
    square_px: float
    column: float
    row: float


class Animate(NamedTuple):
    """Decorate what the same answer has changed on the board, outward from a square."""

    moment: Literal["open", "plant", "win", "lose"]
    square: int


class PlaySound(NamedTuple):
    tune: Tune


class Vibrate(NamedTuple):
    ms: int


class TellParentPage(NamedTuple):
    """An event for the page that embeds the game."""

    kind: str
    detail: Mapping[str, object]


class ForgetAddress(NamedTuple):
    """The player has left the game that the URL names, so a reload must not go back to it."""


class KeepFragment(NamedTuple):
    fragment: str


class Update(NamedTuple):
    """Reload into the version that is waiting."""


class Sleep(NamedTuple):
    """Give back an embed's memory, until it is near the view again."""


class Install(NamedTuple):
    """Show the browser's own prompt."""


class AskToPersist(NamedTuple):
    """Ask the browser not to evict the storage."""


class Download(NamedTuple):
    name: str
    data: bytes


class DownloadAsPng(NamedTuple):
    name: str
    svg: str


class ShareText(NamedTuple):
    """Text for the share sheet or the clipboard, and what to say once it is copied or cannot be."""

    text: str
    by_sheet: bool
    copied: str
    failed: str


Effect: TypeAlias = (
    Announce | FocusSquare | FocusOn | ScrollIntoView | Zoom | LookAt | Animate | PlaySound | Vibrate
    | TellParentPage | ForgetAddress | KeepFragment | Update | Sleep | Install | AskToPersist | Download
    | ShareText | DownloadAsPng | DecodePicture | SendPixels
)  # fmt: skip
# An element's id, an aspect of it, and the new value. See frame.py.
Change: TypeAlias = tuple[str, str, str | None]


class Answer(NamedTuple):
    changes: list[Change]
    effects: list[Effect]
    wake_at: float | None
    consumed: bool  # the browser should not act on the event as well
