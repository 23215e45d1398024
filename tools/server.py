"""A static host on loopback for the tests and benchmarks. It counts requests, and can misbehave."""

import gzip
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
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
        elif self.server.link:
            self.server.link.serve(self)
        else:
            super().do_GET()

    def site_headers(self) -> dict[str, str]:
        return super().site_headers() | self.server.headers

    def content(self) -> bytes:
        return self.file().read_bytes()

    def file(self) -> Path:
        path = Path(self.translate_path(self.path))
        return path / "index.html" if path.is_dir() else path

    def begin(self, length: int, kind: str | None = None) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind or self.guess_type(self.path.partition("?")[0]))
        self.send_header("Content-Length", str(length))
        self.end_headers()


class SlowLink:
    """One line shared by all requests, to a host that gzips text and WebAssembly."""

    PIECE = 2800
    HEADER_BYTES = 300
    COMPRESSED = (".html", ".css", ".js", ".json", ".svg", ".wasm")

    def __init__(self, bits_a_second: float, delay: float) -> None:
        self._rate, self._delay = bits_a_second / 8, delay
        self._turn = threading.Lock()
        self._free_at = 0.0
        self.sent = 0

    @staticmethod
    @cache
    def body(file: Path) -> bytes:
        content = file.read_bytes()
        return gzip.compress(content, 6) if file.suffix in SlowLink.COMPRESSED else content

    def serve(self, handler: Handler) -> None:
        time.sleep(self._delay)
        file = handler.file()
        if not file.is_file():
            handler.send_error(404)
            return
        body = self.body(file)
        self._carry(self.HEADER_BYTES)
        handler.send_response(200)
        handler.send_header("Content-Type", handler.guess_type(file))
        handler.send_header("Content-Length", str(len(body)))
        handler.send_header("Last-Modified", handler.date_time_string(file.stat().st_mtime))
        if file.suffix in self.COMPRESSED:
            handler.send_header("Content-Encoding", "gzip")
        handler.end_headers()
        for at in range(0, len(body), self.PIECE):
            piece = body[at : at + self.PIECE]
            self._carry(len(piece))
            handler.wfile.write(piece)

    def _carry(self, count: int) -> None:
        with self._turn:
            # A sleep that overran by a moment must not cost the line that time.
            done = self._free_at = max(self._free_at, time.monotonic() - 0.005) + count / self._rate
            self.sent += count
        time.sleep(max(0, done - time.monotonic()))


class Server(SiteServer):
    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.requests: Counter[str] = Counter()
        self.faults: dict[str, Fault] = {}  # by the end of the path
        self.headers: dict[str, str] = {}
        self.link: SlowLink | None = None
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
