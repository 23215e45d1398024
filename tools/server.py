"""A static host on loopback for the tests and benchmarks. It counts requests, and can misbehave."""

import socket
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from minesweeper_core.cli.serve import SiteHandler, SiteServer

Fault = Callable[["Handler"], None]


class Handler(SiteHandler):
    server: "Server"

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        self.server.requests[path] += 1
        fault = next((fault for ending, fault in self.server.faults.items() if path.endswith(ending)), None)
        if fault:
            fault(self)
        else:
            super().do_GET()

    def site_headers(self) -> dict[str, str]:
        return super().site_headers() | self.server.headers

    def content(self) -> bytes:
        return Path(self.translate_path(self.path)).read_bytes()

    def begin(self, length: int, kind: str | None = None) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind or self.guess_type(self.path.partition("?")[0]))
        self.send_header("Content-Length", str(length))
        self.end_headers()


class Server(SiteServer):
    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.requests: Counter[str] = Counter()
        self.faults: dict[str, Fault] = {}  # by the end of the path
        self.headers: dict[str, str] = {}
        self.stopped = threading.Event()
        self._connections: list[socket.socket] = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        self._connections.append(connection)
        return connection, address

    def stop(self) -> None:
        """Kept-alive connections go too, as they would if the process ended."""
        self.stopped.set()
        self.shutdown()
        self.socket.close()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
