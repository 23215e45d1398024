"""Clears away what embeds on other pages have left, so that their keys cannot pile up."""

from collections.abc import Mapping

from ....work import Work
from ...core.saving.games import SavedGames
from ...modes.mode import Mode
from ...saving.embeds import MOST_FINISHED_EMBEDS, embed_names, forget_oldest, is_finished
from ...saving.preview import PREVIEW
from ...shell.shell import Shell
from .recording import record_owed_results
from .startup import take_in_inbox


def tidying_embeds(shell: Shell, modes: Mapping[str, Mode]) -> Work[None]:
    """A reader may have left before Pyodide came, so their results are recorded first."""
    store, finished = shell.saves.store, []
    for name in embed_names(store):
        if name not in (shell.address.embed, PREVIEW):
            yield None
            games = SavedGames(store, name)
            take_in_inbox(shell, games)
            record_owed_results(shell, modes, games)
            finished += [games] * is_finished(games)
    if len(finished) > MOST_FINISHED_EMBEDS:
        forget_oldest(finished)
