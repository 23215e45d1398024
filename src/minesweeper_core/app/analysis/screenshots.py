"""From a picture to the analysis board, by way of a reading that the player confirms."""

from ...messages import InputError, msg, nmsg
from ...rules.grid import Place, squares
from ...rules.position import SIDES
from ...screenshot.picture import damaged, working_size
from ...screenshot.reader import BoardReading, read_box, read_picture
from ...work import Work
from ..engine.effects import DecodePicture
from ..engine.jobs import FIRST_SLICE_MS
from ..shell.features import Feature
from ..shell.registry import command
from ..shell.views import Dialog
from . import reading_view
from .edits import total_from_counter

_JOB = _DIALOG = "screenshot"


class Screenshots(Feature):
    _reading: BoardReading | None = None
    _picked: int | None = None
    _corrects_alike = True
    _is_whole: bool | None = None  # the answer to "Is this the whole board?"

    def _start_afresh(self) -> None:
        self._reading = self._picked = self._is_whole = None
        # By place in the picture, so that they outlast a moved edge.
        self._corrected: dict[Place, str] = {}
        self._app.scenes.top.jobs.cancel(_JOB)
        self._app.open_dialog(self.dialog)

    @command
    def measure(self, width: str = "", height: str = "") -> None:
        """The page has opened a picture. One that it could not open has no size."""
        self._start_afresh()
        if not width:
            raise damaged()
        self._app.emit(DecodePicture(*working_size(int(width), int(height))))

    @command
    def read(self, width: str, data: bytes = b"") -> None:
        self._app.announce(reading_view.READING)
        self._start_reading(read_picture(int(width), len(data) // (4 * int(width)), data), first_ms=0)

    def _start_reading(self, work: Work[BoardReading], *, first_ms: float) -> None:
        app, dialog = self._app, self._app.scenes.dialog

        def while_open() -> Work[BoardReading | None]:
            shown = None
            try:
                while app.scenes.dialog is dialog:
                    yield (progress := next(work))
                    if progress != shown:
                        shown = progress
                        app.refresh_dialog()
            except StopIteration as end:
                reading: BoardReading = end.value
                return reading
            return None

        def failed(error: InputError) -> None:
            app.error = error.message
            app.refresh_dialog()

        app.scenes.top.jobs.start(_JOB, while_open(), self._was_read, failed, first_ms=first_ms)

    def _was_read(self, reading: BoardReading | None) -> None:
        if reading:
            self._reading, self._picked = self._with_corrections(reading), None
            self._app.announce(reading_view.summary(self._reading))
            self._app.refresh_dialog()

    def _with_corrections(self, reading: BoardReading) -> BoardReading:
        position, doubtful = reading.position, reading.doubtful
        for square, place in enumerate(reading.box.places()):
            if place in self._corrected:
                position, doubtful = (
                    position.with_square(square, self._corrected[place]),
                    doubtful & ~(1 << square),
                )
        return reading._replace(position=position, doubtful=doubtful)

    def dialog(self) -> Dialog:
        jobs, reading = self._app.scenes.top.jobs, self._reading
        if reading:
            content = reading_view.check_reading(reading, self._picked, self._corrects_alike, self._is_whole)
        else:
            content = reading_view.progress(jobs.progress(_JOB)) if _JOB in jobs else reading_view.chooser()
        return Dialog(_DIALOG, msg("Solve a screenshot"), content)

    @command
    def pick(self, value: str = "") -> None:
        """Pick a square to correct, or with no `value` the next that is in doubt."""
        if reading := self._reading:
            doubtful = list(squares(reading.doubtful))
            later = [square for square in doubtful if square > (-1 if self._picked is None else self._picked)]
            self._picked = int(value) if value else next(iter(later + doubtful), None)

    @command
    def correct_alike(self, value: str = "") -> None:
        self._corrects_alike = bool(value)

    @command
    def correct(self, brush: str) -> None:
        reading, picked = self._reading, self._picked
        if reading and picked is not None:
            places = reading.box.places()
            self._corrected |= {
                places[square]: brush
                for square in (reading.like(picked) if self._corrects_alike else [picked])
            }
            self._reading, self._picked = self._with_corrections(reading), None

    @command
    def move_edge(self, name: str, value: str = "") -> None:
        """Move the side called `name` outward by `value` squares."""
        if reading := self._reading:
            self._start_reading(
                read_box(reading.sheet, reading.with_edge_moved(name, int(value)), reading.position.cut),
                first_ms=FIRST_SLICE_MS,
            )

    @command
    def answer_whole(self, value: str = "") -> None:
        """After "No" every side is cut, until the player turns off those where the board ends."""
        self._is_whole = value == "yes"
        self.cut(SIDES, "" if self._is_whole else "on")

    @command
    def cut(self, name: str, value: str = "") -> None:
        if reading := self._reading:
            position = reading.position.with_sides(name, are_cut=bool(value))
            # The answer holds at once, though the squares take a moment to be read again.
            self._reading = reading._replace(position=position)
            self._start_reading(read_box(reading.sheet, reading.box, position.cut), first_ms=FIRST_SLICE_MS)

    @command
    def confirm(self, mines: str = "") -> None:
        """`mines` is what the other game shows as its mines left."""
        jobs = self._app.scenes.top.jobs
        while _JOB in jobs:
            jobs.advance()
        if not (reading := self._reading):
            return
        position, doubts = reading.certain, reading.doubtful.bit_count()
        if reading_view.takes_counter(reading):
            position = position._replace(mines=total_from_counter(mines, position))
        note = nmsg(
            "Read from your picture, with {count} unchecked square left hidden.",
            "Read from your picture, with {count} unchecked squares left hidden.",
            doubts,
        )
        self._app.run(
            "analysis.open", position=position, note=note if doubts else msg("Read from your picture.")
        )
