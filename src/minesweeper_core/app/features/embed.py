"""The snippet that embeds the game in another page."""

from html import escape

from ...messages import msg
from ..model.address import query_for
from ..view.forms import copyable
from ..view.html import tag
from ..view.scene_view import Dialog
from .feature import Feature


class Embed(Feature):
    def show(self) -> None:
        shell, title = self._shell, msg("Embed in a website")
        attributes = "".join(
            f' {name}="{value}"' for name, value in query_for(self._play.table.last_own_slot).items()
        )
        script = f'<script type="module" src="{escape(shell.visit.site)}embed.js"></script>'
        snippet = f"{script}\n<mine-sweeper{attributes}></mine-sweeper>"
        about = msg("Paste this into your page. The game downloads only when a reader starts it.")
        shell.open_dialog(Dialog("embed", title, [tag("p", about), copyable("share-text", title, snippet)]))
