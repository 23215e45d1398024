"""Applies the app's changes to the page."""

from pyscript import document

from minesweeper_core.app.events import Change

from .browser import Js, element, page

# Changes to these can alter the room that the board has.
_ARRANGED = ("root", "notice", "notice-text", "panel", "panel-body", "hint-text", "live-remark", "dialog")


class Screen:
    def __init__(self) -> None:
        self._dimensions = ""
        self._dialog = element("dialog")

    def apply(self, changes: list[Change]) -> None:
        if not changes:
            return
        focused = document.activeElement
        dimensions = self._dimensions
        for name, aspect, value in changes:
            if node := element(name):
                self._apply(node, aspect, value)
        if dimensions != self._dimensions or any(change.element in _ARRANGED for change in changes):
            page.layout.arrange()
            if focused and not (focused.isConnected and focused.checkVisibility()):
                self._refocus(focused.id)

    def _apply(self, node: Js, aspect: str, value: str | None) -> None:
        match aspect:
            case "picture" if value:
                width, height, picture = value.split()
                self._dimensions = f"{width} {height}"
                page.board.draw(int(width), int(height), picture)
            case "text":
                node.textContent = value
            case "html":
                self._fill(node, value or "")
            case "value" if value is not None:
                node.value = value
            case "language":
                page.useLanguage(value)
                page.board.relabel()
            case "open":
                self._show_dialog(value is not None)
            case "at":
                _place_ring(node, value)
            case "tabindex":
                node.tabIndex = int(value or -1)
            case _ if value is None:
                node.removeAttribute(aspect)
            case _:
                node.setAttribute(aspect, value)

    def _fill(self, node: Js, markup: str) -> None:
        """A control that is drawn anew keeps the focus."""
        focused = document.activeElement
        had_focus = focused and focused != node and node.contains(focused)
        node.innerHTML = markup
        if had_focus:
            self._refocus(focused.id)

    def _refocus(self, name: str) -> None:
        target = element(name) if name else None
        if not (target and target.checkVisibility() and not getattr(target, "disabled", False)):
            inside = self._dialog.open
            target = element("dialog-body") if inside else document.querySelector("#board [tabindex='0']")
        if target:
            target.focus(preventScroll=True)

    def _show_dialog(self, wanted: bool) -> None:
        dialog, notice = self._dialog, element("notice")
        # A modal dialog makes all else inert, so the notice goes where it can be seen and heard.
        if wanted:
            element("dialog-head").after(notice)
            if not dialog.open:
                dialog.showModal()
            body = element("dialog-body")
            body.scrollTop = 0
            first = body.querySelector("[autofocus]") or body
            first.focus(preventScroll=True)
            if hasattr(first, "select"):
                first.select()
        else:
            element("tray").prepend(notice)
            dialog.close()


def _place_ring(ring: Js, value: str | None) -> None:
    ring.toggleAttribute("data-on", value is not None)
    if value:
        square, hold_ms = value.split()
        box = element(f"s{square}").getBoundingClientRect()
        ring.style.cssText = (
            f"left:{box.x + box.width / 2}px;top:{box.y + box.height / 2}px;--hold:{hold_ms}ms"
        )
