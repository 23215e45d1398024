"""`minesweeper serve`: the game on a local web server."""

import argparse
import errno
import socket
import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ..messages import InputError, msg
from .bundled import bundled_site

# Saves belong to an origin, so the address never changes by itself.
HOST, PORT = "127.0.0.1", 8642
_LAST_PORT = 65535


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The system's own table can be wrong, as on Windows for .js.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".css": "text/css",
        ".json": "application/json",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
    }

    def site_headers(self) -> dict[str, str]:
        # Another origin can load embed.js as a module only with the first.
        return {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache"}

    def end_headers(self) -> None:
        for name, value in self.site_headers().items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a line a request."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Server6(SiteServer):
    address_family = socket.AF_INET6


def _parse_port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= len(str(_LAST_PORT)) and int(text) <= _LAST_PORT):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {_LAST_PORT}, not {text!r}")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_parse_port,
        default=PORT,
        metavar="N",
        help=f"default {PORT}; each port has its own saves",
    )
    parser.add_argument(
        "--host", default=HOST, metavar="H", help=f"the address to listen on (default {HOST})"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def _start_server(host: str, port: int) -> SiteServer:
    handler = partial(SiteHandler, directory=str(bundled_site()))
    try:
        return (_Server6 if ":" in host else SiteServer)((host, port), handler)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            cause = "Port {port} is in use, perhaps by the game itself. Choose another with --port."
            raise InputError(msg(cause, port=port)) from None
        reason = getattr(error, "strerror", None) or "not a host name"
        raise InputError(
            msg("Cannot listen on {host} port {port}: {reason}.", host=host, port=port, reason=reason)
        ) from None


def run(arguments: argparse.Namespace) -> None:
    with _start_server(arguments.host, arguments.port) as server:
        host = "localhost" if arguments.host in (HOST, "", "0.0.0.0") else arguments.host
        address = f"http://{f'[{host}]' if ':' in host else host}:{server.server_port}/"
        print(f"Minesweeper is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()
