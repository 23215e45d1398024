"""Opens a visit's first game, after finishing whatever earlier visits left undone."""

from collections.abc import Mapping

from ...core.model.slots import DAILY
from ...core.play import Play
from ...modes.daily.days import slot_at_start
from ...modes.mode import Mode
from ...saving.games.inbox import migrate_inbox
from ...shell.shell import Shell
from .recording import record_unrecorded_games


def open_first_game(shell: Shell, play: Play, modes: Mapping[str, Mode]) -> None:
    saves, hand_over = shell.saves, shell.visit.hand_over
    saves.complete()
    last_in_inbox = migrate_inbox(saves.games)
    if hand_over:
        play.store_handed_over(hand_over)
    # Saving through `saves.games` would make it forget which game is in play.
    record_unrecorded_games(shell, modes, saves.games_of(shell.address.embed))
    if hand_over:
        play.take_over(hand_over)
        return
    slot = play.current.slot_asked_for(shell.address)
    if last_in_inbox and not (shell.address.mode or shell.address.size):
        slot = last_in_inbox.slot
    play.current.open(slot_at_start(shell, slot) if slot.mode == DAILY else slot)
    play.restore_flagging()
