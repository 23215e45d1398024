"""Clears away what embeds on other pages have left, so that their keys cannot pile up."""

from collections.abc import Mapping

from ....work import Work
from ...modes.mode import Mode
from ...saving.games.embeds import MOST_FINISHED_EMBEDS, forget_oldest, is_finished
from ...saving.games.inbox import migrate_inbox
from ...saving.games.preview import PREVIEW
from ...shell.shell import Shell
from .recording import record_unrecorded_games


def tidy_embeds(shell: Shell, modes: Mapping[str, Mode]) -> Work[None]:
    """Record other embeds' finished games, and then remove the oldest finished embeds."""
    finished = []
    for name in shell.saves.embed_names():
        if name not in (shell.address.embed, PREVIEW):
            yield None
            games = shell.saves.games_of(name)
            migrate_inbox(games)
            record_unrecorded_games(shell, modes, games)
            finished += [games] * is_finished(games)
    if len(finished) > MOST_FINISHED_EMBEDS:
        forget_oldest(finished)
