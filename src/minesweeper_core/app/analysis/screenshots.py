"""From a picture to the analysis board, by way of a reading that the player confirms."""

from collections.abc import Callable

from ...formats.incoming import picture_format
from ...messages import InputError, msg, nmsg
from ...rules.grid import squares
from ...rules.position import SIDES
from ...screenshot.picture import Area, Picture, check_size, undecodable
from ...screenshot.reader import LONG_SEARCH, read_picture
from ...screenshot.reading import BoardReading
from ...work import Work
from ..engine.effects import DecodePicture, FocusOn, SendPixels
from ..engine.jobs import FIRST_SLICE_MS
from ..shell.features import Feature
from ..shell.html import Content
from ..shell.registry import command
from ..shell.views import Dialog
from . import reading_view
from .edits import total_from_counter
from .reading_view import ZOOMS, Check

_JOB = _DIALOG = "screenshot"
_SLACK = 0.03  # a box is widened by this much of its longer side, as a finger is not exact


class Screenshots(Feature):
    _format: str | None = None
    _picture: Picture | None = None
    _cropped: Area | None = None  # the last box in which no board was found
    _check: Check | None = None
    _earlier: tuple[Check, ...] = ()  # for Undo
    _is_decoding = False

    # The picture arrives

    @command
    def measure(self, width: str = "", height: str = "", data: bytes = b"") -> None:
        """The page has a file that begins with `data`, and gives its size if that can be had undecoded."""
        self._picture = self._cropped = self._check = None
        self._format, self._earlier, self._is_decoding = picture_format(data), (), False
        self._app.scenes.top.jobs.cancel(_JOB)
        self._app.open_dialog(self.dialog)
        if width:
            check_size(int(width), int(height))
        self._is_decoding = True
        self._app.announce(reading_view.READING)
        self._app.emit(DecodePicture())

    @command
    def decoded(self, width: str = "", height: str = "") -> None:
        """A picture that the page could not decode has no size."""
        self._is_decoding = False
        if not width:
            raise undecodable(self._format)
        self._picture = Picture(int(width), int(height))
        self.add_pixels()

    @command
    def add_pixels(self, data: bytes = b"") -> None:
        dialog, picture = self._app.scenes.dialog, self._picture
        if not (picture and dialog and dialog().name == _DIALOG):
            return
        picture.add(data)
        band = picture.next_band()
        self._is_decoding = band is not None
        if band:
            self._app.emit(SendPixels(band.top, band.size[1]))
        else:
            self._start(read_picture(picture), self._found, first_ms=0)

    def _start(
        self, work: Work[BoardReading], done: Callable[[BoardReading], None], *, first_ms: float
    ) -> None:
        app, dialog = self._app, self._app.scenes.dialog

        def while_open() -> Work[None]:
            shown = None
            try:
                while app.scenes.dialog is dialog:
                    yield (progress := next(work))
                    if progress != shown:
                        shown = progress
                        app.refresh_dialog()
            except StopIteration as end:
                done(end.value)
                app.refresh_dialog()

        def failed(error: InputError) -> None:
            app.error = error.message
            app.refresh_dialog()

        app.scenes.top.jobs.start(_JOB, while_open(), failed=failed, first_ms=first_ms)

    def _found(self, reading: BoardReading) -> None:
        self._earlier += (self._check,) if self._check else ()
        self._check, self._cropped = Check(reading), None
        self._app.open_dialog(self.dialog)
        self._app.announce(reading_view.summary(reading))

    def dialog(self) -> Dialog:
        content = (
            reading_view.check_reading(self._check, bool(self._earlier)) if self._check else self._search()
        )
        return Dialog(_DIALOG, msg("Solve a screenshot"), content)

    def _search(self) -> Content:
        jobs = self._app.scenes.top.jobs
        progress = (jobs.progress(_JOB) or 0) if self._is_decoding or _JOB in jobs else None
        # A busy screen takes long to search, and the player can cut that short with a box.
        if progress is not None and progress <= LONG_SEARCH:
            return reading_view.searching(progress)
        if not self._picture:
            return reading_view.chooser()
        return reading_view.cropper(self._picture, self._cropped, progress)

    # The player says where the board is

    @command
    def ask_crop(self) -> None:
        self._settled()
        self._cropped = None
        self._app.open_dialog(lambda: Dialog("screenshot crop", reading_view.CROP, self._search()))

    @command
    def crop(self, box: str = "") -> None:
        """`box` has the x and y of two opposite corners. Without it, the whole picture shows again."""
        self._cropped = None
        if self._picture and box:
            x, y, other_x, other_y = (round(float(each)) for each in box.split())
            area = Area(min(x, other_x), min(y, other_y), max(x, other_x), max(y, other_y))
            area = area.widened(round(_SLACK * max(area.size))).within(self._picture.area)
            self._cropped = area if area.pixels else None
            self._app.announce(reading_view.READING)
            self._start(read_picture(self._picture, area), self._found, first_ms=0)

    # The player checks the reading

    def _settled(self) -> Check | None:
        """The state after the last change has been worked out, since the next one builds on it."""
        jobs = self._app.scenes.top.jobs
        while self._check and _JOB in jobs:
            jobs.advance()
        return self._check

    def _change(self, work: Work[BoardReading], check: Check, *, goes_on: bool = False) -> None:
        """Show `check` while the squares are read again. After that, pick the next doubt if it `goes_on`."""

        def done(reading: BoardReading) -> None:
            self._check = check._replace(reading=reading)
            self._app.announce(reading_view.summary(reading))
            self._pick(self._next_doubt(self._check) if goes_on else None)

        self._earlier += (self._check,) if self._check else ()
        self._check = check
        self._start(work, done, first_ms=FIRST_SLICE_MS)

    @staticmethod
    def _next_doubt(check: Check) -> int | None:
        doubtful = list(squares(check.reading.doubtful))
        later = [square for square in doubtful if check.picked is None or square > check.picked]
        return next(iter(later + doubtful), None)

    def _pick(self, square: int | None) -> None:
        if not (check := self._check):
            return
        self._check = check._replace(picked=square)
        if square is not None:
            self._app.announce(reading_view.square_label(check.reading, square))
        # The card and the form take each other's place, and so the focus has to move.
        if (square is None) != (check.picked is None):
            self._app.emit(FocusOn("screenshot-view" if square is None else "screenshot-choices"))

    @command
    def pick(self, column: str = "", row: str = "") -> None:
        """Pick a square to correct. A place off the board, or no place, picks none."""
        if check := self._settled():
            (width, height), x, y = check.reading.box.size, int(column or -1), int(row or -1)
            self._pick(y * width + x if 0 <= x < width and 0 <= y < height else None)

    @command
    def next_doubt(self) -> None:
        if check := self._settled():
            self._pick(self._next_doubt(check))

    @command
    def zoom(self, step: str) -> None:
        if check := self._settled():
            self._check = check._replace(zoom=min(max(check.zoom + int(step), 0), len(ZOOMS) - 1))

    @command
    def correct_alike(self, value: str = "") -> None:
        if check := self._settled():
            self._check = check._replace(corrects_alike=bool(value))

    @command
    def correct(self, square: str, brush: str) -> None:
        """The button names its square, so that a double tap cannot answer the next doubt too."""
        if (check := self._settled()) and check.picked == (at := int(square)):
            reading = check.reading
            work = reading.with_corrections(reading.like(at) if check.corrects_alike else [at], brush)
            self._change(work, check, goes_on=bool(reading.doubtful >> at & 1))

    @command
    def move_edge(self, name: str, value: str = "") -> None:
        """Move the side called `name` outward by `value` squares."""
        if (check := self._settled()) and (
            box := check.reading.moved_box(name, int(value))
        ) != check.reading.box:
            self._change(check.reading.with_box(box), check)

    @command
    def answer_whole(self, value: str = "") -> None:
        """After "No" every side is cut, until the player turns off those where the board ends."""
        if check := self._settled():
            self._cut(check._replace(is_whole=value == "yes"), SIDES, are_cut=value != "yes")

    @command
    def cut(self, name: str, value: str = "") -> None:
        if check := self._settled():
            self._cut(check, name, are_cut=bool(value))

    def _cut(self, check: Check, sides: str, *, are_cut: bool) -> None:
        position = check.reading.position.with_sides(sides, are_cut=are_cut)
        # The answer shows at once, though the squares take a moment to be read again.
        shown = check._replace(reading=check.reading._replace(position=position))
        self._change(check.reading.with_cut(position.cut), shown)

    @command
    def undo(self) -> None:
        if (check := self._settled()) and self._earlier:
            earlier, self._earlier = self._earlier[-1], self._earlier[:-1]
            self._check = earlier._replace(zoom=check.zoom)
            self._app.announce(reading_view.summary(earlier.reading))
            self._pick(earlier.picked)

    @command
    def confirm(self, mines: str = "") -> None:
        """`mines` is what the other game shows as its mines left."""
        if not (check := self._settled()):
            return
        reading = check.reading
        position, doubts = reading.certain, reading.doubtful.bit_count()
        if reading_view.takes_counter(reading):
            position = position._replace(mines=total_from_counter(mines, position))
        # Back returns to the whole picture, since the page forgets how far it was scrolled.
        self._check = check._replace(zoom=0, mines_left=position.mines_left)
        note = nmsg(
            "Read from your picture, with {count} unchecked square left hidden.",
            "Read from your picture, with {count} unchecked squares left hidden.",
            doubts,
        )
        self._app.run(
            "analysis.open",
            position=position,
            note=note if doubts else msg("Read from your picture."),
            seen_open=reading.seen_open,
        )
