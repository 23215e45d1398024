"""The settings in force: the stored ones, but for a theme or language that the address asks for."""

from gettext import NullTranslations

from ...messages import ENGLISH
from ..model.address import Address
from ..model.host import Host
from ..model.language import load_catalogue
from ..saving.settings import change_settings, read_settings
from ..saving.store import Store


class Preferences:
    def __init__(self, store: Store, host: Host, address: Address, browser_language: str) -> None:
        self._store = store
        self._host = host
        self._browser_language = browser_language
        asked = {"theme": address.theme, "language": address.language}
        self._for_this_visit = {name: value for name, value in asked.items() if value}
        self.language = "en"
        self.catalogue: NullTranslations = ENGLISH
        self.reload()

    def change(self, **changes: object) -> None:
        """What the player picks beats what the link asked for."""
        for name in changes:
            self._for_this_visit.pop(name, None)
        change_settings(self._store, changes)
        self.reload()

    def reload(self) -> None:
        self.settings = read_settings(self._store)._replace(**self._for_this_visit)  # type: ignore[arg-type]
        wanted = self._browser_language if self.settings.language == "auto" else self.settings.language
        # A catalogue that is still on its way is asked for again when the page hears of it.
        if wanted != self.language and (catalogue := load_catalogue(self._host, wanted)):
            self.language, self.catalogue = wanted, catalogue
