"""Stores what the board and bars last showed. web/page/first-paint.js applies it before Python arrives."""

from .documents import encode
from .frame import PICTURE, Frame
from .games import SavedGames
from .host import Host, seconds_until_midnight
from .play import Play
from .slots import DAILY, size_key

KEY = "frame"
_TIMER = ("timer", "text")
_KEPT = (
    PICTURE,
    *(("board", "data-status"), ("board", "data-still"), ("face", "data-status"), ("mode", "aria-pressed")),
    *(("mines-left", "text"), ("size-name", "text"), ("mode-name", "text"), ("resume", "hidden")),
)


class FirstPaint:
    def __init__(self, host: Host, games: SavedGames, play: Play) -> None:
        self._host = host
        self._games = games
        self._play = play
        self._stored: list[str | None] = []

    def store(self, frame: Frame, *, with_timer: bool) -> None:
        """Unless `with_timer`, a frame that differs from the last only in its timer is not worth a write."""
        shown, slot = [frame[key] for key in _KEPT], self._play.session.slot
        if shown == self._stored and not with_timer:
            return
        self._stored = shown
        document = {
            "changes": [[*key, frame[key]] for key in (*_KEPT, _TIMER)],
            # The frame is used only if the URL asks for no other mode, size, date or link.
            "answers": {
                "mode": slot.mode,
                "size": size_key(slot.size),
                "date": slot.tag,
                "link": self._play.link,
            },
            "expires": slot.mode == DAILY and self._host.unix_time() + seconds_until_midnight(self._host),
        }
        store, key = self._games.store, self._games.prefix + KEY
        if not store.put_quickly(key, encode(document)):
            store.put(key, None)
