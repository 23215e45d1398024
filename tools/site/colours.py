"""The palettes as CSS. A swatch shows one by carrying `data-palette` itself."""

from minesweeper_core.rules.text.palettes import PALETTES, Colours, colours

_DARK = ':where([data-theme="dark"],[data-theme="system"][data-system-dark])'


def _rule(selector: str, values: Colours) -> str:
    return selector + "{" + ";".join(f"--{name}:{value}" for name, value in values.items()) + "}"


def palette_styles() -> str:
    rules = []
    for scope, dark in ("", False), (_DARK, True):
        usual, forms = colours(dark=dark), {name: colours(name, dark=dark) for name in PALETTES}
        # A dark form must also undo whatever its light form has set.
        varying = [key for key in usual if len({colours(name)[key] for name in PALETTES}) > 1]
        rules.append(_rule(f"{scope}:root", usual))
        for name, form in forms.items():
            own = f'[data-palette="{name}"]'
            selector = f"{scope}{own},{scope} {own}" if dark else own
            rules.append(_rule(selector, {key: form[key] for key in varying}))
    return "".join(rules)
