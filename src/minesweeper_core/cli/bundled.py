"""Finds the built site that ships inside this package."""

from pathlib import Path

from ..messages import InputError, msg


def bundled_site() -> Path:
    site = Path(__file__).with_name("site")
    if not (site / "index.html").is_file():
        raise InputError(msg("The site is not built yet. In the checkout, run `make site` or `make play`."))
    return site
