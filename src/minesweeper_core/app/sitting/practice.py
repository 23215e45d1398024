"""Timed practice at flagging and chording: ten positions against the clock, in which a wasted click costs."""

from ...coach.click_drills import click_drill
from ...coach.remarks import remark
from ...generator.chance import Chance
from ...messages import Message, msg, nmsg
from ...rules.moves import Move
from ..engine.documents import Document, typed, whole
from ..engine.effects import FocusOn
from ..engine.frame import BoardView
from ..engine.host import Clock
from ..engine.names import duration
from ..engine.pointers import Gesture
from ..shell import speech
from ..shell.app import App
from ..shell.html import Content, actions, button, joined, sends, tag
from ..shell.registry import command
from ..shell.scenes import Scene
from ..shell.views import Panel, SceneView, heading, pips
from ..shell.words import labelled
from ..store.document_type import DocumentType
from .views import PRACTICE_NAMES

POSITIONS, PENALTY_MS = 10, 1000
_TASKS = {
    "chords": msg("Flag the ringed number’s mines, and then press the number to open the rest around it."),
    "flags": msg(
        "Open the safe squares around the ringed number in the fewest clicks. "
        "Flag and chord only where that saves some."
    ),
}
_COST = msg("Each wasted click adds a second.")


def _parse(document: Document) -> dict[str, int]:
    return {topic: whole(ms) for topic, ms in typed(document["best"], dict).items()}


def _with_times(document: Document, others: dict[str, int]) -> Document:
    ours = document.get("best", {})
    return {"best": ours | {topic: min(ms, ours.get(topic, ms)) for topic, ms in others.items()}}


BEST_TIMES = DocumentType("practice-times", _parse, dict, _with_times)  # by topic


class PracticeScene(Scene):
    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app.new_jobs())
        self._app, self._topic = app, topic
        self._begin()

    def _begin(self) -> None:
        chance = Chance(self._app.host.seed())
        # In practice at flagging, a chord pays in half of the positions.
        self._drills = [
            click_drill(chance, chord_pays=self._topic == "chords" or at % 2 == 0) for at in range(POSITIONS)
        ]
        self._drills.sort(key=lambda _: chance.bits64())
        self._best = self._app.saves.read(BEST_TIMES).get(self._topic)
        self._clock, self._has_begun = Clock(), False
        self._wasted: list[int] = []  # the clicks, in each position that is done
        self._remark: Message | None = None  # on the last position
        self._set_up()

    def _set_up(self) -> None:
        self._drill = self._drills[len(self._wasted)]
        self._game, self._clicks = self._drill.game(), 0

    @property
    def _is_over(self) -> bool:
        return len(self._wasted) == POSITIONS

    @property
    def _ms(self) -> int:
        return self._clock.read(self._app.host.monotonic_ms()) + PENALTY_MS * sum(self._wasted)

    def on_shown(self) -> None:
        if not self._is_over:
            self._point(*(self._words if not self._has_begun else ()))

    def _point(self, *sentences: Message) -> None:
        app, number = self._app, self._drill.number
        app.announce(*sentences)
        app.describe(self._game, remark(clue=1 << number))
        app.controls.cursor = number
        app.focus_board()

    def set_active(self, active: bool) -> None:
        self._clock.run(self._app.host.monotonic_ms(), active and self._has_begun and not self._is_over)

    def wake_at(self) -> float | None:
        return self._clock.next_second(self._app.host.monotonic_ms())

    @command
    def new_game(self) -> None:
        self._begin()
        self.on_shown()

    @command
    def toggle_flagging(self, value: str = "") -> None:
        self._app.controls.toggle_flagging(value)

    def gesture(self, gesture: Gesture) -> None:
        app, game, drill = self._app, self._game, self._drill
        steps = app.controls.steps(gesture, game, app.settings)
        if self._is_over or not steps:
            return
        self._has_begun = True
        self._clicks += 1
        for action, square in steps:
            opened = game.opened
            if game.targets(Move(action, square)) & ~drill.safe:
                self._remark = msg("That is not one of the ringed number’s safe squares.")
                app.announce(self._remark)
            else:
                game.play(Move(action, square))
                app.announce(*speech.move(game, action, square, opened, brief=True))
                app.sound("open" if game.opened != opened else "mark")
        if not drill.safe & ~game.opened:
            self._finish_position()

    def _finish_position(self) -> None:
        app, drill = self._app, self._drill
        self._wasted.append(max(self._clicks - drill.fewest_clicks, 0))
        way = msg("Flags and a chord") if drill.chord_clicks == drill.fewest_clicks else msg("No flags")
        better = nmsg(
            "Fewest for the last one: {count} click · {way}.",
            "Fewest for the last one: {count} clicks · {way}.",
            drill.fewest_clicks,
            way=way,
        )
        self._remark = better if self._wasted[-1] else None
        if self._is_over:
            self.set_active(False)
            app.saves.add(BEST_TIMES, {self._topic: self._ms})
            app.sound("win")
            app.announce(*self._words)
            app.emit(FocusOn("practice-again"))
        else:
            self._set_up()
            self._point(*[better] * bool(self._remark))

    @property
    def _words(self) -> tuple[Message, ...]:
        if not self._is_over:
            return (self._remark,) if self._remark else (_TASKS[self._topic], _COST)
        wasted = nmsg("{count} click was wasted.", "{count} clicks were wasted.", sum(self._wasted))
        time = joined([labelled(msg("Time"), duration(self._ms)), wasted])
        if self._best is None:
            return (time,)
        return time, msg("New best time!") if self._ms < self._best else labelled(
            msg("Best time"), duration(self._best)
        )

    def _buttons(self) -> Content:
        other = next(topic for topic in PRACTICE_NAMES if topic != self._topic)
        return actions(
            button(PRACTICE_NAMES[other], sends("sitting.practise", topic=other), id="practice-other"),
            button(msg("Again"), sends("scene.new_game"), class_="primary", id="practice-again"),
        )

    def view(self) -> SceneView:
        game, is_over = self._game, self._is_over
        progress = pips(["missed" if each else "done" for each in self._wasted], POSITIONS)
        head = tag("div", heading(tag("strong", PRACTICE_NAMES[self._topic])), progress, id="practice")
        return SceneView(
            scene="practice",
            board=BoardView(
                status="won" if is_over else "playing",
                grid=game.grid,
                picture=game.picture(),
                mines_left=game.mines_left,
                title=msg("Practice"),
                subtitle=msg("{done} of {total}", done=len(self._wasted) + (not is_over), total=POSITIONS),
                face=msg("Start again"),
                bar=() if is_over else ("mode",),
                ms=self._ms,
                pressed=0 if is_over else self._app.controls.pressed(game),
            ),
            panel=Panel("card", [head, is_over and self._buttons()]),
            hint=self._words,
            marks={} if is_over else {self._drill.number: "clue"},
            dims=False,
        )
