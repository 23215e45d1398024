"""The settings in force: the stored ones, but for a theme or language that the address asks for."""

from .address import Address
from .settings import change_settings, read_settings
from .store import Store


class Preferences:
    def __init__(self, store: Store, address: Address) -> None:
        self._store = store
        asked = {"theme": address.theme, "language": address.language}
        self._for_this_visit = {name: value for name, value in asked.items() if value}
        self.reload()

    def change(self, **changes: object) -> None:
        """Store new settings. They also override any theme or language that the URL asked for."""
        for name in changes:
            self._for_this_visit.pop(name, None)
        change_settings(self._store, changes)
        self.reload()

    def reload(self) -> None:
        self.settings = read_settings(self._store)._replace(**self._for_this_visit)  # type: ignore[arg-type]
