import gc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # The collector would spend a sixth of the time on the tests' own modules and parameters.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def reference_data():
    """Other people's replays and the full reference sets, which live beside the checkout."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data is not beside this checkout")
    return folder
