"""A test of whether counts come from a uniform distribution."""

from collections import Counter


def assert_uniform(samples, outcomes):
    """Every outcome occurs, and chi-squared is within five standard deviations of its mean."""
    counts = Counter(samples)
    assert set(counts) == set(outcomes)
    expected, freedom = counts.total() / len(counts), len(counts) - 1
    assert (
        sum((count - expected) ** 2 / expected for count in counts.values())
        < freedom + 5 * (2 * freedom) ** 0.5
    )
