import json
import random

import pytest

from minesweeper_core.cli.rates import Lead, Score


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
    assert Score(100, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Score(10, 0).interval == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(("gain", "loss"), [(0.02, 0.01), (0.1, 0.3)])
def test_the_paired_interval_holds_the_truth_19_times_in_20(gain, loss):
    chance, held = random.Random(1), 0
    for _ in range(1000):
        boards = chance.choices("gl=", [gain, loss, 1 - gain - loss], k=400)
        low, high = Lead(400, boards.count("g"), boards.count("l")).interval
        held += low <= gain - loss <= high
    assert 935 <= held <= 980
    assert Lead(5, 0, 0).interval[1] > 0.3 and Lead(5, 0, 5).interval[0] == -1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--games 0", "--games takes"),
        ("--start 30,0", "outside"),
        ("--width 9", "--height"),
        ("--seed -1", "seed"),
        ("--save-losses out", "needs --bot"),
        ("--move-seconds -1", "--move-seconds takes"),
        ("--bot absent.py", "absent.py: No such file"),
    ],
)
def test_bad_options(refused, words, cause):
    assert cause in refused("autoplay", *words.split())
