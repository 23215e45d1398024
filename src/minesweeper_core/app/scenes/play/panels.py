"""The panel by a game that has not ended: progress, a refusal, a hint, the odds or a quiet offer."""

from ....messages import msg, nmsg
from ...model.commands import Do
from ...model.phases import Phase
from ...model.slots import CLASSIC, Slot
from ...shell.jobs import Jobs
from ...shell.shell import Shell
from ...view.html import Content, actions, button, does, icon_button, tag
from ...view.odds import odds_legend
from ...view.panels import close_button, working
from ...view.scene_view import Panel
from ...view.words import WORDS
from . import dealer
from .advice import HINT_JOB, Advice
from .table import Table


def waiting_panel(shell: Shell, table: Table, jobs: Jobs, deal: dealer.Dealer) -> Panel | None:
    cancel = button(msg("Cancel"), does(Do.DISMISS))
    if table.session.phase is Phase.REFUSED:
        return _refusal(table.session.slot, deal.fewer_mines, shell.settings.logic)
    if jobs.is_long(dealer.JOB):
        text = msg("Finding a board that needs no guess…")
        return working(text, jobs.share(dealer.JOB), deal.square is not None and cancel)
    return working(msg("Thinking…"), jobs.share(HINT_JOB), cancel) if jobs.is_long(HINT_JOB) else None


def advice_panel(advice: Advice) -> Panel | None:
    note = advice.note and tag("p", advice.note, id="help-note", class_="note")
    if advice.remarks:
        more = len(advice.remarks) > 1 and button(
            msg("More"), does(Do.HINT), class_="primary", id="hint-more"
        )
        return Panel("line", [note, tag("div", more, close_button(Do.DISMISS), class_="beside")])
    if advice.odds:
        study = icon_button("study", msg("Analyse"), does(Do.ANALYSE), id="study")
        buttons = tag("div", study, close_button(Do.ODDS), class_="beside")
        return Panel("line", [odds_legend(advice.odds), note, buttons])
    return Panel("line", [note, tag("div", close_button(Do.DISMISS), class_="beside")]) if note else None


def take_back_panel() -> Panel:
    return Panel("aside", button(WORDS["takeBack"], does(Do.TAKE_BACK), "undo", class_="quiet"))


def offer_panel(shell: Shell, today: Content) -> Panel | None:
    """Between games."""
    if shell.address.embed:
        return None
    if shell.settings.offer_lesson:
        offer = button(msg("New here? Try a short lesson"), does(Do.LESSON), "learn", class_="quiet")
        return Panel("aside", tag("div", offer, close_button(Do.DECLINE_LESSON), class_="beside"))
    return Panel("aside", today) if today and shell.settings.today_strip else None


def _refusal(slot: Slot, fewer: int | None, logic: str) -> Panel:
    choices = [button(msg("Play Classic"), does(Do.CHOOSE, slot=Slot(CLASSIC, slot.size).key))]
    if fewer:
        smaller = slot._replace(size=slot.size._replace(mines=fewer))
        label = nmsg("Use {count} mine", "Use {count} mines", fewer)
        choices.insert(0, button(label, does(Do.CHOOSE, slot=smaller.key), class_="primary"))
    if logic != "any":
        choices.append(button(msg("Allow any logic"), does(Do.CHOOSE_LOGIC, value="any")))
    return Panel("card", actions(choices))
