"""Charts as SVG, with the same facts in words and as a table."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10

from ...messages import Message, msg, nmsg
from ..engine.names import decimal
from .html import Content, Element, tag

_WIDTH, _HEIGHT = 1000, 100
_MOST_POINTS = 100
_MOST_STEPS = 3  # steps on the upright axis, before it is widened to round values
_FINEST_SPAN = 0.03  # an axis spans at least this, since labels have two decimals

Written = Callable[[float], Message | str]


def seconds(ms: float) -> Message:
    """A time in seconds to one decimal place, for a move or an average."""
    return msg("{seconds}\u00a0s", seconds=decimal(ms / 1000, 1))


def chart(
    title: Message | str,
    across: Message,
    values: Sequence[float],
    written: Written,
    summary: Message,
) -> Content:
    """A line through the values, oldest first. A long run is drawn as the averages of equal groups.

    `across` says what the values are counted in.
    """
    if len(values) < 2:
        return None
    group = -(-len(values) // _MOST_POINTS)
    starts = range(0, len(values), group)
    points = [sum(part) / len(part) for part in (values[start : start + group] for start in starts)]
    ticks = round_ticks(min(points), max(points))
    high, low = ticks[0], ticks[-1]
    heights = [(value - low) / (high - low) if high > low else 0.5 for value in points]
    line = " ".join(
        f"{_WIDTH * index / (len(points) - 1):.0f},{_HEIGHT * (1 - height):.1f}"
        for index, height in enumerate(heights)
    )
    rules = "".join(f"M0 {_HEIGHT * at // (len(ticks) - 1)}h{_WIDTH}" for at in range(len(ticks) - 1))
    picture = tag(
        "svg",
        tag("path", d=rules),
        tag("polygon", points=f"0,{_HEIGHT} {line} {_WIDTH},{_HEIGHT}"),
        tag("polyline", points=line),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=summary,
    )
    rows = [
        tag(
            "tr",
            tag("td", start + 1, group > 1 and f"–{min(start + group, len(values))}"),
            tag("td", written(value)),
        )
        for start, value in zip(starts, points, strict=True)
    ]
    table = tag("table", tag("tr", tag("th", across), tag("th", title)), rows)
    averaged = nmsg(
        "Each point is the average of {count} result.", "Each point is the average of {count} results.", group
    )
    upright, level = _axis("upright", *map(written, ticks)), _axis("level", 1, across, len(values))
    return [
        tag("div", upright, picture, level, class_="chart"),
        group > 1 and tag("p", averaged, class_="note"),
        tag("details", tag("summary", summary), table),
    ]


def round_ticks(low: float, high: float) -> list[float]:
    """A few multiples of 1, 2 or 5 times a power of ten that span the values, the highest first."""
    least_step = max(high - low, high / 10, _FINEST_SPAN) / _MOST_STEPS
    power = 10.0 ** floor(log10(least_step))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least_step)
    first = floor(low / step)
    return [round(step * count, 9) for count in range(max(ceil(high / step), first + 1), first - 1, -1)]


def _axis(name: str, *labels: Content) -> Element:
    return tag("div", [tag("small", label) for label in labels], class_=name, aria_hidden="true")


def wins_chart(title: Message | str, values: Sequence[float], written: Written) -> Content:
    """A chart with one value for each win."""
    if len(values) < 2:
        return None
    summary = nmsg(
        "{count} win: lowest {low}, highest {high}, average {mean}, latest {last}.",
        "{count} wins: lowest {low}, highest {high}, average {mean}, latest {last}.",
        len(values),
        low=written(min(values)),
        high=written(max(values)),
        mean=written(sum(values) / len(values)),
        last=written(values[-1]),
    )
    return chart(title, msg("Wins"), values, written, summary)


def bar(fraction: float) -> Element:
    return tag(
        "svg", tag("rect", width=f"{fraction:.0%}", height="100%", rx=3), class_="length", aria_hidden="true"
    )


def bars(rows: Sequence[tuple[Message, float, Content]], lead: int | None) -> Element:
    """A name, a length and its figure in each row. The `lead` row stands out."""
    longest = max(length for _, length, _ in rows) or 1
    entries = [
        tag(
            "div",
            tag("dt", name),
            tag(
                "dd",
                bar(length / longest),
                tag("span", figure),
            ),
            data_lead=at == lead,
        )
        for at, (name, length, figure) in enumerate(rows)
    ]
    return tag("dl", entries, class_="bars")
