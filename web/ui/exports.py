"""Gives the player a file or a text: by a download, the share sheet or the clipboard."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import document, window

from minesweeper_core.app.engine.effects import Download, DownloadAsPng, ShareText

from .browser import Js, element, in_background, to_js

_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "svg": "image/svg+xml",
    "txt": "text/plain",
    "rawvf": "text/plain",
}
_PNG_SCALE = 2
_LONGEST_PNG_PX = 4096  # iPhones refuse a larger canvas
_last_download: list[str] = []


def give_file(download: Download) -> None:
    kind = _TYPES.get(download.name.rpartition(".")[2], "application/octet-stream")
    _share_or_download(window.File.new(to_js([download.data]), download.name, to_js({"type": kind})))


async def give_png(picture: DownloadAsPng) -> None:
    image = window.Image.new()
    image.src = "data:image/svg+xml," + window.encodeURIComponent(picture.svg)
    await image.decode()
    scale = min(_PNG_SCALE, _LONGEST_PNG_PX / max(image.width, image.height))
    canvas = window.OffscreenCanvas.new(round(image.width * scale), round(image.height * scale))
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    _share_or_download(
        window.File.new(to_js([await canvas.convertToBlob()]), picture.name, to_js({"type": "image/png"}))
    )


def _share_or_download(file: Js) -> None:
    navigator, offer = window.navigator, to_js({"files": [file]})
    # In the installed iOS app a download link saves nothing. A Mac's Dock app is standalone too,
    # but has no touch screen, and its share menu cannot save.
    if (
        getattr(navigator, "standalone", False)
        and navigator.maxTouchPoints > 0
        and hasattr(navigator, "canShare")
        and navigator.canShare(offer)
    ):
        in_background(_await_sheet(navigator.share(offer), lambda: _download(file)))
    else:
        _download(file)


async def _await_sheet(sharing: Js, if_refused: Callable[[], None]) -> None:
    try:
        await sharing
    except JsException as error:
        # An abort is the player closing the sheet.
        if getattr(error, "name", "") != "AbortError":
            if_refused()


def _download(file: Js) -> None:
    if _last_download:
        window.URL.revokeObjectURL(_last_download.pop())
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(file)
    link.download = file.name
    link.click()
    _last_download.append(link.href)


def give_text(share: ShareText) -> None:
    """Safari shares and copies only during the click, so only the outcome is left to the background."""
    if share.by_sheet and hasattr(window.navigator, "share"):
        offer = to_js({"url" if share.text.startswith("http") else "text": share.text})
        in_background(_await_sheet(window.navigator.share(offer), lambda: _copy(share)))
    else:
        _copy(share)


def _copy(share: ShareText) -> None:
    # A page that is not served over HTTPS has no clipboard.
    clipboard = getattr(window.navigator, "clipboard", None)
    copying = clipboard.writeText(share.text) if clipboard else window.Promise.reject(window.Error.new())
    in_background(_report_copy(copying, share))


async def _report_copy(copying: Js, share: ShareText) -> None:
    outcome = share.copied
    try:
        await copying
    except JsException:
        outcome = share.failed
        if field := document.querySelector("#dialog [readonly]"):
            field.select()
    if line := element("share-outcome"):
        line.textContent = outcome
