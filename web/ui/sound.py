"""Quiet tones, made on the spot, so there are no sound files to download."""

from functools import cache

from pyscript import window

from .browser import Js

_VOLUME = 0.06
_SILENT = 0.0001
# Each note is a pitch in hertz and a length in seconds.
_TUNES = {
    "open": [(520, 0.05)],
    "mark": [(780, 0.07)],
    "win": [(523, 0.1), (659, 0.1), (784, 0.1), (1047, 0.35)],
    "lose": [(196, 0.16), (131, 0.45)],
}


@cache
def _context() -> Js:
    return window.AudioContext.new()


def play(name: str) -> None:
    if not hasattr(window, "AudioContext"):
        return
    context = _context()
    if context.state != "running":
        context.resume()
    start = context.currentTime
    for pitch, length in _TUNES[name]:
        tone, envelope = context.createOscillator(), context.createGain()
        tone.type, tone.frequency.value = "triangle", pitch
        envelope.gain.setValueAtTime(_VOLUME, start)
        envelope.gain.exponentialRampToValueAtTime(_SILENT, start + length)
        tone.connect(envelope).connect(context.destination)
        tone.start(start)
        tone.stop(start + length)
        start += length
