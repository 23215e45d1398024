"""How the benchmarks write a set of times."""

import statistics
from collections.abc import Sequence


def spread(times: Sequence[float], places: int = 1) -> str:
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    figures = {"median": statistics.median(times), "p95": p95, "worst": max(times)}
    return ", ".join(f"{name} {ms:.{places}f} ms" for name, ms in figures.items()) + f" ({len(times)} times)"
