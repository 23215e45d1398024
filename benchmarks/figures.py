"""How the benchmarks write a set of times."""

import statistics
from collections.abc import Sequence


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def spread(times: Sequence[float], places: int = 1) -> str:
    figures = {"median": statistics.median(times), "p95": p95(times), "worst": max(times)}
    return ", ".join(f"{name} {ms:.{places}f} ms" for name, ms in figures.items()) + f" ({len(times)} times)"
