"""Made-up screenshots that need no fonts but Pillow's own."""

from random import Random

from tools.screenshots.boards import draw_screenshot


def drawn(seed, style="gaps"):
    return draw_screenshot(Random(seed), None, (style,))
