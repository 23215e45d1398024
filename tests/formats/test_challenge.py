import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core import InputError, generate
from minesweeper_core.formats.challenge import LONGEST_MS, SCHEME, Challenge, decode, encode
from minesweeper_core.formats.codes import DIGITS
from minesweeper_core.rules.race import FULL, SAMPLES, Run
from minesweeper_core.rules.sizes import DIFFICULTIES


@st.composite
def runs(draw, won):
    pace = sorted(draw(st.lists(st.integers(0, FULL), min_size=SAMPLES, max_size=SAMPLES)))
    return Run(
        draw(st.integers(1, LONGEST_MS)), won, draw(st.booleans()), (*pace[:-1], FULL if won else pace[-1])
    )


@st.composite
def challenges(draw):
    size = draw(st.sampled_from(list(DIFFICULTIES.values())))
    reply = draw(st.lists(st.booleans().flatmap(runs), max_size=1))
    return Challenge(size, generate(*size, seed=draw(st.integers(0, 999))), 0, (*reply, draw(runs(True))))


@given(challenges())
def test_a_challenge_reads_back_whole_and_is_short(challenge):
    code = encode(challenge)
    assert decode(f"Beat me! https://example.org/#challenge={code}.") == challenge and len(code) <= 200


@given(challenges(), st.data())
def test_any_cut_or_changed_digit_is_refused(challenge, data):
    code = encode(challenge)
    at = data.draw(st.integers(0, len(code) - 1))
    other = data.draw(st.sampled_from(DIGITS.replace(code[at], "")))
    for damaged in code[:at], code[:at] + other + code[at + 1 :]:
        with pytest.raises(InputError, match=r"cut short|altered"):
            decode(f"#challenge={damaged}")


@pytest.mark.parametrize(
    "run", ["000000zzzzzzzz", "zzzzz0zzzzzzzz", "001000zz0zzzzz", "00100000000000", "001009zzzzzzzz"]
)
def test_an_absurd_time_or_pace_is_refused(run):
    with pytest.raises(InputError, match="no game can have"):
        decode(SCHEME.encode((1, 9, 9, 10, 359, 2), run))


def test_a_code_of_version_1_opens():
    assert decode("1090900A05n2008s0059KUVetzOJRJW") == Challenge(
        DIFFICULTIES["beginner"], None, 359, (Run(34_100, True, False, (5, 9, 20, 30, 31, 40, 55, 61)),)
    )
