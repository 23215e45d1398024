"""The languages on offer, each under its own name."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from ...messages import ENGLISH
from .host import Host

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "de": "Deutsch",
    "fr": "Français",
    "ja": "日本語",
    "zh": "简体中文",
}


def load_catalogue(host: Host, language: str) -> NullTranslations | None:
    if language == "en":
        return ENGLISH
    data = host.catalogue(language)
    return None if data is None else GNUTranslations(BytesIO(data))
