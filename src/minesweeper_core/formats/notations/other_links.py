"""Any other address, such as a game's page on minesweeper.online. The layout stays on its server."""

from ..reading import Reading, Request
from .common import no_layout


def read(_text: str, _request: Request) -> list[Reading]:
    raise no_layout()
