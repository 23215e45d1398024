"""WCAG's contrast ratio, for colours written as `#rrggbb` or `rgb(…)`."""

import re


def contrast(*colours):
    def luminance(colour):
        parts = bytes.fromhex(colour[1:]) if colour[0] == "#" else map(int, re.findall(r"\d+", colour)[:3])
        channels = [part / 255 for part in parts]
        linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, colours))
    return lighter / darker
