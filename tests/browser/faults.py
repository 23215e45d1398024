"""Ways for a test's server to answer badly."""

import hashlib
import threading


def missing(handler):
    handler.send_error(404)


def whole(handler):
    """A folder's page at the folder's own name, where the usual server would add the slash."""
    content = handler.content()
    handler.begin(len(content), "text/html")
    handler.wfile.write(content)


def cut(handler):
    content = handler.content()
    handler.begin(len(content))
    handler.wfile.write(content[: len(content) // 2])
    handler.close_connection = True


def truncated(handler):
    """Half of the file, passed off as all of it."""
    content = handler.content()
    handler.begin(len(content) // 2)
    handler.wfile.write(content[: len(content) // 2])


def mistyped(handler):
    content = handler.content()
    handler.begin(len(content), "text/plain")
    handler.wfile.write(content)


def trickling(handler):
    """Slower in all than the loader's patience with silence."""
    content, pieces = handler.content(), 20
    handler.begin(len(content))
    for piece in range(pieces):
        handler.wfile.write(content[len(content) * piece // pieces : len(content) * (piece + 1) // pieces])
        handler.server.stopped.wait(0.5)


class Gate:
    """Sends half of the file, and the rest once opened."""

    def __init__(self):
        self._opened = threading.Event()
        self.open = self._opened.set

    def __call__(self, handler):
        content = handler.content()
        handler.begin(len(content))
        handler.wfile.write(content[: len(content) // 2])
        self._opened.wait(60)
        handler.wfile.write(content[len(content) // 2 :])


def missing_unless_current(handler):
    """As a host that has only the newest version of each file."""
    is_current = handler.path.partition("v=")[2][:16] == hashlib.sha256(handler.content()).hexdigest()[:16]
    (mistyped if is_current else missing)(handler)
