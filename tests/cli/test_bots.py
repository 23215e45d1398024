import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper_core import Clues, Game, Status, generate
from minesweeper_core.coach.review import explaining_loss
from minesweeper_core.formats.files import read
from minesweeper_core.work import finish

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"
RANDOM = (
    "import random\ndef choose(clues):\n    print('hm')\n    return random.choice(clues.hidden_squares)\n"
)


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """The words that play a bot with this source on Beginner."""
    monkeypatch.setattr(sys, "path", list(sys.path))

    def bot(source, games=20, jobs=1, encoding="utf-8"):
        path = tmp_path / "my bot.py"
        path.write_text(source, encoding=encoding)
        return (
            "autoplay",
            "--bot",
            path,
            "--difficulty",
            "easy",
            "--seed",
            7,
            "--games",
            games,
            "--jobs",
            jobs,
        )

    return bot


def results(command, *words):
    status, output, _ = command(*words, "--json")
    assert status == 0
    return json.loads(re.sub(r'"cpu_seconds_per_game": [^,}]+', '"cpu_seconds_per_game": 0', output))


def test_the_manuals_bot_is_short_and_never_blunders(command, bot):
    source = re.search(r"```python\n(from [^`]*def choose[^`]*)```", MANUAL.read_text(encoding="utf-8"))[1]
    facts = results(command, *bot(source, games=60))
    assert len(source.splitlines()) <= 10 and facts["wins"] >= 54
    assert facts["losses"]["forced-guess"] == 60 - facts["wins"]


def test_the_solver_as_a_bot_ties_with_itself(command, bot):
    words = *bot("from minesweeper_core import best_move as choose", games=10), "--mines", 20
    facts = results(command, *words)
    assert 0 < facts["wins"] < 10 and facts["guesses_per_game"] > 0
    assert {name: facts[name] for name in facts["solver"]} == facts["solver"]
    assert facts["difference"]["only_bot_won"] == facts["difference"]["only_solver_won"] == 0
    assert "Too close to call: +0.00 points" in command(*words)[1]


def test_a_random_bot_that_prints_gives_one_result_on_any_number_of_cores(command, bot):
    one, two = (results(command, *bot(RANDOM, jobs=jobs)) for jobs in (1, 2))
    alone = results(command, "autoplay", *bot("")[3:])
    assert one == two and one["solver"]["wins"] == alone["wins"] > one["wins"]
    assert one["difference"]["win_rate"] == pytest.approx(one["win_rate"] - alone["win_rate"])
    assert one["difference"]["interval"][1] < 0 and sum(one["losses"].values()) == 20 - one["wins"]


def test_losses_are_saved_as_replays_under_their_verdicts(command, bot, tmp_path):
    folder = tmp_path / "new" / "losses"
    words = *bot(RANDOM), "--save-losses", folder
    losses = results(command, *words)["losses"]
    assert losses["mistake"] and losses["needless-guess"]
    for verdict, count in losses.items():
        assert len(list(folder.glob(f"{verdict}-*.evf"))) == count
    for path in folder.iterdir():
        verdict, _, seed = path.stem.rpartition("-")
        record = read(path.read_bytes()).record
        assert record.board == generate(9, 9, 10, start=(3, 3), seed=int(seed))
        assert record.replay().status is Status.LOST and finish(explaining_loss(record)).verdict == verdict

    path.write_text("mine")
    assert re.search(f"{losses['mistake']} +mistake .*seeds? \\d", command(*words)[1])
    assert path.read_text() == "mine" and len(list(folder.iterdir())) == sum(losses.values()) + 1


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "raised ZeroDivisionError: division by zero (my bot.py, line 2)"),
        ("raise ValueError('two\\nlines')", "raised ValueError: two lines"),
        ("raise SystemExit", "raised SystemExit (my bot.py"),
        ("import asyncio; raise asyncio.CancelledError", "raised CancelledError (my bot.py"),
        ("return clues.board", "AttributeError"),
        ("pass", "returned None, which is not"),
        ("return 40", "returned 40, which is not"),
        ("return 1.0, 2", "returned (1.0, 2), which is not"),
        ("return 1, 2, 3", "returned (1, 2, 3), which is not"),
        ("return {0, 8}", "which is not"),
        ("return '88'", "which is not"),
        ("return -1, 0", "chose (-1, 0), which is outside the board's 9 columns and 9 rows"),
        ("return 10**5000, 0", "chose a number too long to print, which is outside"),
        ("return 10**5000", "returned a number too long to print"),
        ("raise ValueError(10**5000)", "raised ValueError (my bot.py, line 2)"),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt"),
        ("clues.opened = 0; return [3, 3]", "chose (3, 3), which is already open"),
    ],
)
def test_a_fault_names_the_seed_and_the_position(refused, bot, body, cause):
    line = refused(*bot(f"def choose(clues):\n    {body}\n", jobs=2))
    game = Game(generate(9, 9, 10, start=(3, 3), seed=7))
    game.open(3, 3)
    assert cause in line and "--seed 7 --games 1" in line
    assert Clues.parse(re.search(r"position (\S+) with 10 mines", line)[1], 10) == game.clues


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def choose(clues)\n", "SyntaxError: expected ':' (my bot.py, line 1)"),
        ("\nimport absent_module", "No module named 'absent_module' (my bot.py, line 2)"),
        ("def pick(clues): pass", "needs a function choose(clues)"),
        ("raise BaseException('no')", "could not be loaded: BaseException: no"),
        ("\0", "could not be loaded"),
        ("def choose(): pass", "takes 0 positional arguments"),
        ("import os\ndef choose(clues): os._exit(3)", "crashed or was killed, at seed 7, with status 3"),
        ("import os\ndef choose(clues): os._exit(0)", "exited, crashed or was killed, at seed 7"),
        ("import os\nos._exit(0)", "exited, crashed or was killed, at seed 7"),
    ],
)
def test_a_file_that_is_no_bot_says_why(refused, bot, source, cause):
    assert cause in refused(*bot(source, jobs=1))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bot_is_an_ordinary_script(command, bot, tmp_path, encoding):
    (tmp_path / "beside_the_bot.py").write_text("def first(squares): return squares[0]")
    source = """from __future__ import annotations
import dataclasses, beside_the_bot  # é
@dataclasses.dataclass
class Memory: moves: int = 0
def choose(clues): return beside_the_bot.first(clues.hidden_squares)
if __name__ == "__main__": raise SystemExit(1)
"""
    assert results(command, *bot(source, games=2, encoding=encoding))["games"] == 2


STUBBORN = """
    while True:
        try:
            time.sleep(60)
        except BaseException:
            pass
"""
COMMAND = """import multiprocessing, signal, sys
multiprocessing.set_start_method(sys.argv.pop(1))
signal.signal(signal.SIGINT, signal.default_int_handler)
from minesweeper_core.cli.main import main
sys.exit(main())"""


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (
            "import time\ndef choose(clues):" + STUBBORN,
            "over 1 s for one move; see --move-seconds. This was on seed 7",
        ),
        ("def choose(clues): return 10**10**10", "took over 1 s for one move"),
        ("import time\nif True:" + STUBBORN, "took over 1 s to load"),
    ],
)
def test_an_endless_bot_is_stopped_and_named(refused, bot, source, cause):
    assert cause in refused(*bot(source), "--move-seconds", 1)


def started(method, words, **options):
    return subprocess.Popen([sys.executable, "-c", COMMAND, method, *map(str, words)], **options)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(
    ("method", "ending", "status"),
    [("fork", "SIGINT", 130), ("spawn", "SIGINT", 130), ("fork", "SIGTERM", 143), ("spawn", "SIGKILL", -9)],
)
def test_ending_the_command_ends_a_stuck_bot_and_its_programs(bot, method, ending, status):
    source = """import subprocess, time
def choose(clues):
    subprocess.Popen(["sleep", "60"])
    print("thinking", flush=True)"""
    with started(method, bot(source + STUBBORN, games=1), stderr=subprocess.PIPE) as run:
        assert run.stderr.readline() == b"thinking\n"
        run.send_signal(getattr(signal, ending))
        # The pipe closes only when all that share it have ended.
        assert run.communicate(timeout=20)[1] == b"" and run.returncode == status


def test_what_a_bots_programs_print_stays_out_of_the_json(bot):
    source = "import os\nos.system('echo hello')\n" + RANDOM
    with started("spawn", [*bot(source, games=2), "--json"], stdout=subprocess.PIPE) as run:
        assert json.loads(run.communicate()[0])["games"] == 2


def test_a_debugger_can_be_used(bot):
    words = *bot("def choose(clues):\n    breakpoint()", games=1), "--move-seconds", 0
    with started("spawn", words, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert b"(Pdb) 1000" in run.communicate(b"p clues.mines * 100\nc\n")[1]


def test_a_bot_that_meddles_with_its_grid_or_folder_spoils_nothing(command, bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "elsewhere").mkdir()
    source = """import os
os.chdir("elsewhere")
def choose(clues):
    clues.grid.not_last_column = 0
    return clues.hidden_squares[0]
"""
    alone = results(command, "autoplay", *bot("", games=4)[3:])
    facts = results(command, *bot(source, games=4), "--save-losses", "losses")
    assert facts["solver"]["wins"] == alone["wins"]
    assert len(list((tmp_path / "losses").iterdir())) == 4 - facts["wins"] > 0


def test_the_manual_shows_a_run():
    assert re.search(r"--bot bot\.py.*\n.*seed 1\nBot won ", MANUAL.read_text(encoding="utf-8"))
