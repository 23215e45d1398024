"""The game's colours. The site's build writes them into the styles, and exported pictures use them too."""

Colours = dict[str, str]  # by the name of the CSS property

_WHITE = "#ffffff"
_LIGHT = {
    **{"ink": "#1c2529", "faint": "#515c61", "on-accent": _WHITE},
    **{"danger": "#b31d25", "good": "#136532", "caution": "#7d4e00", "clue": "#b35900"},
    **{"n1": "#1d5bd0", "n2": "#187a38", "n3": "#c92a2a", "n4": "#5b2fb5"},
    **{"n5": "#96450b", "n6": "#087180", "n7": "#1c2529", "n8": "#5d6578"},
}
_DARK = {
    **{"page": "#0f1517", "card": "#1a2326", "ink": "#eef2f2", "faint": "#a9b6ba", "on-accent": "#0f1517"},
    **{"danger": "#ff958a", "good": "#74dd9b", "caution": "#ffcd5c", "clue": "#ffb84d"},
    **{"n1": "#7fb0ff", "n2": "#6bd68f", "n3": "#ff8d85", "n4": "#c3a6ff"},
    **{"n5": "#ffb866", "n6": "#5ad6e0", "n7": "#eef2f2", "n8": "#a9b6ba"},
}


def _palette(page: str, card: str, hidden: str, flag: str, accent: str) -> Colours:
    return {"page": page, "card": card, "hidden": hidden, "on-hidden": _WHITE, "flag": flag, "accent": accent}


# Each palette's light form, and what its dark form changes. The first is the default.
PALETTES: dict[str, tuple[Colours, Colours]] = {
    "harbour": (_palette("#f5f1e8", "#fffdf8", "#1f7a8c", "#ffd166", "#15606e"), {"accent": "#6fd0e0"}),
    "meadow": (_palette("#f1f4e8", "#fdfef8", "#47833b", "#ffe08a", "#326627"), {"accent": "#97d788"}),
    "dusk": (_palette("#f3f0f8", "#fefdff", "#6b5bb5", "#ffd166", "#55479a"), {"accent": "#bdb0fa"}),
    "rose": (_palette("#faf0ee", "#fffcfb", "#b8506a", "#ffe9a8", "#993550"), {"accent": "#f7a3b8"}),
    "ember": (_palette("#f8f0e6", "#fffcf7", "#ba5a18", "#fff3c4", "#93430e"), {"accent": "#f7b27d"}),
    "ink": (
        _palette("#efefed", _WHITE, "#3a3f47", "#ff8a70", "#2d323a"),
        {"accent": "#d5dae2", "hidden": "#66707c", "flag": "#ffc2b0"},
    ),
    "sky": (
        _palette("#f2f4fa", _WHITE, "#9db8f2", "#c4121f", "#2752cc") | {"on-hidden": "#14203d"},
        {"accent": "#8fb2ff", "hidden": "#42588a", "on-hidden": _WHITE, "flag": "#ffa699"},
    ),
}


def mixed(start: str, end: str, fraction: float) -> str:
    """The colour that lies this fraction of the way from one to the other."""
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(low + (high - low) * fraction) for low, high in pairs).hex()


def colours(palette: str = "harbour", *, dark: bool = False) -> Colours:
    light, dark_changes = PALETTES[palette]
    given = light | _DARK | dark_changes if dark else _LIGHT | light
    page, card, hidden, ink = (given[name] for name in ("page", "card", "hidden", "ink"))
    return given | {
        "opened": card,
        "soft": mixed(card, ink, 0.08) if dark else mixed(page, ink, 0.045),
        "line": mixed(card if dark else page, ink, 0.12),
        "grid": mixed(card if dark else page, ink, 0.05 if dark else 0.03),
        "hidden-edge": mixed(hidden, "#000000", 0.2),
        "hover": mixed(hidden, _WHITE, 0.14),
        "dimmed": mixed(hidden, card, 0.62 if dark else 0.72),
    }
