"""The languages on offer, each under its own name."""

LANGUAGES = {
    "en": "English",
    "es": "Español",
    "de": "Deutsch",
    "fr": "Français",
    "ja": "日本語",
    "zh": "简体中文",
}
