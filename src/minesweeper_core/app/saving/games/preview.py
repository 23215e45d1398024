"""The storage of the Embed dialog's preview, where trying a game must not touch the player's records."""

from ...core.model.host import Storage
from ...core.saving import helped

PREVIEW = "preview"  # its name as an embed


class PreviewStorage:
    """Reads the real storage, but keeps writes in memory, except its own games and the helped boards."""

    def __init__(self, real: Storage) -> None:
        self._real = real
        self._changed: dict[str, str | None] = {}

    @staticmethod
    def _is_kept(key: str) -> bool:
        return key == helped.KEY or key.startswith(f"embed.{PREVIEW}.")

    def get(self, key: str) -> str | None:
        return self._changed[key] if key in self._changed else self._real.get(key)

    def set(self, key: str, text: str) -> bool:
        if self._is_kept(key):
            return self._real.set(key, text)
        self._changed[key] = text
        return True

    def remove(self, key: str) -> None:
        if self._is_kept(key):
            self._real.remove(key)
        else:
            self._changed[key] = None

    def keys(self, prefix: str) -> list[str]:
        keys = {*self._real.keys(prefix), *(key for key in self._changed if key.startswith(prefix))}
        return [key for key in keys if self._changed.get(key, "") is not None]

    def used(self) -> int:
        return self._real.used()
