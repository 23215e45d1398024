"""The markup that puts the game, a board or a position into someone else's page."""

from collections.abc import Mapping
from html import escape
from typing import NamedTuple

_SQUARE_PX, _BARS_PX, _CARD_PX = 36, 260, 100
_NARROWEST, _WIDEST = 360, 1088


class Embedded(NamedTuple):
    """`settings` are both attributes and a query. `attributes` and `diagram` say what the `fragment` does."""

    columns: int
    rows: int
    settings: Mapping[str, str]
    fragment: str = ""
    attributes: Mapping[str, str] = {}
    diagram: str = ""
    has_card: bool = False

    def address(self, site: str, **more: str) -> str:
        query = "&".join(
            f"{name}={value.replace('#', '%23')}" for name, value in {**self.settings, **more}.items()
        )
        return site + (query and f"?{query}") + self.fragment

    def element(self, site: str, link_text: str) -> str:
        """What is inside the element shows where its script cannot load."""
        attributes = "".join(
            f' {name}="{escape(value)}"' for name, value in {**self.attributes, **self.settings}.items()
        )
        link = f'<a href="{escape(self.address(site))}">{escape(link_text)}</a>'
        inside = f"<pre>\n{self.diagram}\n</pre>" if self.diagram else link
        script = f'<script type="module" data-cfasync="false" src="{escape(site)}embed.js"></script>'
        return f"{script}\n<mine-sweeper{attributes}>{inside}</mine-sweeper>"

    def frame(self, site: str, title: str) -> str:
        width = min(max(_NARROWEST, _SQUARE_PX * self.columns + 8), _WIDEST)
        height = _SQUARE_PX * self.rows + _BARS_PX + _CARD_PX * self.has_card
        return (
            f'<iframe src="{escape(self.address(site, load="touch"))}" title="{escape(title)}"'
            f' width="{width}" height="{height}" loading="lazy" allow="clipboard-write; web-share"'
            ' style="border:0;max-width:100%"></iframe>'
        )
