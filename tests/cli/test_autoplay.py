import json

import pytest

from minesweeper_core.cli.autoplay import Tally


@pytest.mark.parametrize(("rule", "start"), [("opening", [3, 3]), ("safe", [0, 0])])
def test_a_seed_gives_one_result_on_any_number_of_cores(command, rule, start):
    words = f"autoplay --difficulty easy --games 100 --seed 5 --first-click {rule} --json --jobs".split()
    one, two = (json.loads(command(*words, jobs)[1]) for jobs in (1, 2))
    assert one["wins"] == two["wins"] >= 85 and one["start"] == start
    assert one["interval"][0] < one["win_rate"] <= one["interval"][1]


def test_the_default_is_expert(command):
    output = command("autoplay", "--games", 2, "--jobs", 1)[1]
    assert output.startswith("30x16/99, from an opening at (3, 3)") and "95% interval" in output


def test_the_interval_is_wilsons():
    assert Tally(100, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Tally(10, 0).interval == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--games 0", "--games takes"),
        ("--start 30,0", "outside"),
        ("--width 9", "--height"),
        ("--seed -1", "seed"),
    ],
)
def test_bad_options(refused, words, cause):
    assert cause in refused("autoplay", *words.split())
