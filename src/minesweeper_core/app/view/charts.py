"""A line chart as SVG, with the same facts in words and as a table."""

from collections.abc import Callable, Sequence

from ...messages import Message, msg, nmsg
from .html import Content, tag

_WIDTH, _HEIGHT, _MARGIN = 320, 90, 5
_MOST_POINTS = 100


def chart(title: Message | str, values: Sequence[float], written: Callable[[float], Message]) -> Content:
    """One value a win, oldest first. A long run is drawn as the averages of equal groups."""
    if len(values) < 2:
        return None
    group = -(-len(values) // _MOST_POINTS)
    starts = range(0, len(values), group)
    points = [sum(part) / len(part) for part in (values[start : start + group] for start in starts)]
    low, high = min(points), max(points)
    heights = [(value - low) / (high - low) if high > low else 0.5 for value in points]
    line = " ".join(
        f"{_MARGIN + (_WIDTH - 2 * _MARGIN) * index / (len(points) - 1):.1f},"
        f"{_HEIGHT - _MARGIN - (_HEIGHT - 2 * _MARGIN) * height:.1f}"
        for index, height in enumerate(heights)
    )
    summary = nmsg(
        "{count} win: lowest {low}, highest {high}, average {mean}, latest {last}.",
        "{count} wins: lowest {low}, highest {high}, average {mean}, latest {last}.",
        len(values),
        low=written(min(values)),
        high=written(max(values)),
        mean=written(sum(values) / len(values)),
        last=written(values[-1]),
    )
    picture = tag(
        "svg", tag("polyline", points=line), viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=summary
    )
    scale = tag("div", tag("small", written(high)), tag("small", written(low)), aria_hidden="true")
    rows = [
        tag(
            "tr",
            tag("td", start + 1, group > 1 and f"–{min(start + group, len(values))}"),
            tag("td", written(value)),
        )
        for start, value in zip(starts, points, strict=True)
    ]
    table = tag("table", tag("tr", tag("th", msg("Wins")), tag("th", title)), rows)
    return [
        tag("h3", title),
        tag("div", scale, picture, class_="chart"),
        tag("details", tag("summary", summary), table),
    ]
