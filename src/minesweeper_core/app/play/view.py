"""What the game in play shows beyond its board: the panel, the coach's marks and the menu's buttons."""

from ...messages import InputError, Message, msg, nmsg
from ...stats.totals import Best, Category
from ..engine.frame import Draft
from ..engine.names import duration
from ..engine.play import DEALING_JOB, Play
from ..engine.session import TAKING_MOVES, Phase, Session
from ..engine.slots import CLASSIC, Slot
from ..shell.app import App
from ..shell.features import features_with, mode_named, side_column
from ..shell.html import Content, actions, button, dotted, icon_button, sends, tag
from ..shell.screen import odds_legend
from ..shell.views import EndingCard, Panel, SceneView, close_button, working
from ..shell.words import GRADE_NAMES, WORDS, dimensions
from .advice import HINT_JOB, HINT_WARNING, Advice
from .offers import Offers


def waiting_panel(play: Play) -> Panel | None:
    jobs = play.jobs
    if not jobs:
        return None
    cancel = button(msg("Cancel"), sends("scene.back"))
    if jobs.is_long(DEALING_JOB):
        text = msg("Finding a board that needs no guess…")
        return working(text, jobs.progress(DEALING_JOB), play.can_cancel_dealing and cancel)
    return working(msg("Thinking…"), jobs.progress(HINT_JOB), cancel) if jobs.is_long(HINT_JOB) else None


def advice_panel(advice: Advice) -> Panel | None:
    note = advice.note and tag("p", advice.note, id="help-note", class_="note")
    if advice.is_warning:
        accept = button(msg("Show it"), sends("game.accept_hint"), class_="primary", id="hint-more")
        return Panel("line", tag("div", accept, close_button("scene.back"), class_="beside"))
    if advice.hint.remarks:
        more = advice.hint.has_more and button(
            msg("More") if advice.hint.marks else msg("Where?"),
            sends("scene.hint"),
            class_="primary",
            id="hint-more",
        )
        return Panel("line", [note, tag("div", more, close_button("scene.back"), class_="beside")])
    if advice.odds:
        study = icon_button("study", msg("Analyse"), sends("analysis.analyse"), id="study")
        buttons = tag("div", study, close_button("scene.odds"), class_="beside")
        return Panel("line", [odds_legend(advice.odds), note, buttons])
    return Panel("line", [note, tag("div", close_button("scene.back"), class_="beside")]) if note else None


def take_back_panel() -> Panel:
    return Panel("optional", button(WORDS["takeBack"], sends("scene.take_back"), class_="quiet"))


def refusal_panel(slot: Slot, error: InputError, logic: str) -> Panel:
    from ...generator.no_guess import NoBoardFound

    nearest = error.nearest if isinstance(error, NoBoardFound) else None
    choices = [button(msg("Play Classic"), sends("picker.choose", slot=Slot(CLASSIC, slot.size).key))]
    if nearest:
        fewer = nmsg("Use {count} mine", "Use {count} mines", nearest.mines)
        label = fewer if nearest[:2] == slot.size[:2] else dimensions(nearest)
        choose = sends("picker.choose", slot=slot._replace(size=nearest).key)
        choices.insert(0, button(label, choose, class_="primary", id="nearest-size"))
    if logic != "any":
        choices.append(button(msg("Allow any logic"), sends("picker.choose_logic", value="any")))
    return Panel("card", actions(choices))


class PlayView:
    def __init__(self, app: App) -> None:
        self._app = app
        self._play = app.play
        self.offers = Offers(app)
        self._best = app.derived(self._best_time, lambda: app.play.session.slot)

    def of(
        self, advice: Advice, ending: EndingCard | None, refusal: InputError | None, *, has_put_aside: bool
    ) -> SceneView:
        session, board = self._play.session, self._play.view()
        paused = session.phase is Phase.PAUSED
        loss, said = advice.loss if ending else None, advice.hint
        if session.game.over:
            panel = ending.panel() if ending else None
        elif refusal and session.phase is Phase.REFUSED:
            panel = refusal_panel(session.slot, refusal, self._app.settings.logic)
        elif paused:
            panel = None
        else:
            panel = waiting_panel(self._play) or advice_panel(advice) or self._quiet_panel(has_put_aside)
        mode = mode_named(self._app, session.slot.mode)
        titles = mode.titles(session)
        title, subtitle = titles or (board.title, dotted(board.subtitle, self._difficulty_note(advice)))
        return SceneView(
            scene="play",
            board=board._replace(
                title=title,
                subtitle=subtitle,
                face=mode.face_label(session) or board.face,
                overlay=board.overlay or self._race_overlay(),
            ),
            panel=panel,
            hint=(HINT_WARNING,) if advice.is_warning else said.sentences,
            marks=loss.remark.marks if loss else said.marks,
            known_mines=said.known_mines,
            odds=None if paused else advice.odds,
            played=advice.refused,
            dims=bool(advice.hint.remarks),
            is_record=bool(ending and ending.is_record),
            column=side_column(self._app),
            behind_pause=session.game.picture() if paused else "",
            is_steady=True,
        )

    def _race_overlay(self) -> Draft | None:
        # In an embed, the bar would come with Python and push the board from under a finger.
        is_on = self._app.settings.race_best and not self._app.address.embed
        features = features_with(self._app, "race_overlay") if is_on else ()
        return next((each.race_overlay(self._play.session) for each in features), None)

    def _best_time(self) -> Best | None:
        slot = self._play.session.slot
        return self._app.saves.results.ledger().fastest(Category(slot.mode, slot.size))

    def _difficulty_note(self, advice: Advice) -> Message | None:
        """The one extra fact on the difficulty button: help used, the grade, or the best time."""
        session = self._play.session
        if session.assisted and session.ranked and not (advice.has_told_cost or session.game.over):
            return msg("With help")
        best = None if session.assisted else self._best()
        return GRADE_NAMES.get(session.grade or "") or (best and msg("Best {time}", time=duration(best.ms)))

    def _quiet_panel(self, has_put_aside: bool) -> Panel | None:
        if self._play.session.in_progress:
            return self.offers.tip()
        if has_put_aside and self._play.offers_take_back:
            return take_back_panel()
        session = self._play.session
        return mode_named(self._app, session.slot.mode).panel(session) or self.offers.panel()


def menu_buttons(session: Session, advice: Advice) -> list[Content]:
    odds = button(
        msg("Odds"),
        sends("scene.odds"),
        "odds",
        id="odds",
        aria_pressed=str(advice.shows_odds).lower(),
    )
    undo = button(msg("Undo"), sends("scene.undo"), "undo", id="menu-undo")
    return [session.can_undo and undo, session.phase in TAKING_MOVES and odds]
