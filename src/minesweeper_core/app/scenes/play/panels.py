"""The panel by a game that has not ended: progress, a refusal, a hint, the odds or a quiet offer."""

from ....messages import InputError, msg, nmsg
from ...core.model.slots import CLASSIC, Slot
from ...core.play import DEALING_JOB, Play
from ...view.html import actions, button, icon_button, sends, tag
from ...view.odds import odds_legend
from ...view.panels import close_button, working
from ...view.scene_view import Panel
from ...view.words import WORDS
from .advice import HINT_JOB, Advice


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
    if advice.hint.remarks:
        more = advice.hint.has_more and button(
            msg("More") if advice.hint.marks else msg("Where?"),
            sends("scene.hint"),
            class_="primary",
            id="hint-more",
        )
        return Panel("line", [note, tag("div", more, close_button("scene.back"), class_="beside")])
    if advice.odds:
        study = icon_button("study", msg("Analyse"), sends("positions.analyse"), id="study")
        buttons = tag("div", study, close_button("scene.odds"), class_="beside")
        return Panel("line", [odds_legend(advice.odds), note, buttons])
    return Panel("line", [note, tag("div", close_button("scene.back"), class_="beside")]) if note else None


def rematch_panel() -> Panel:
    """For a race that is decided already, as one is that a friend's reply has opened."""
    again = button(msg("New board"), sends("scene.new_game"), "new", class_="primary", id="again")
    return Panel("optional", tag("div", again, class_="beside"))


def take_back_panel() -> Panel:
    return Panel("optional", button(WORDS["takeBack"], sends("scene.take_back"), "take-back", class_="quiet"))


def refusal_panel(slot: Slot, error: InputError, logic: str) -> Panel:
    from ....generator.limits import NoBoardFound

    fewer = error.fewer_mines if isinstance(error, NoBoardFound) else None
    choices = [button(msg("Play Classic"), sends("picker.choose", slot=Slot(CLASSIC, slot.size).key))]
    if fewer:
        smaller = slot._replace(size=slot.size._replace(mines=fewer))
        label = nmsg("Use {count} mine", "Use {count} mines", fewer)
        choices.insert(0, button(label, sends("picker.choose", slot=smaller.key), class_="primary"))
    if logic != "any":
        choices.append(button(msg("Allow any logic"), sends("picker.choose_logic", value="any")))
    return Panel("card", actions(choices))
