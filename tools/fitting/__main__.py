"""Makes the data, fits both networks and writes them as a module. It needs NumPy and a C++20 compiler."""

import argparse
import json
from functools import partial
from pathlib import Path
from zlib import crc32

import numpy as np

from minesweeper_core import solver
from minesweeper_core.cli.workers import cores, progress_bar, results_of
from minesweeper_core.rules.sizes import DIFFICULTIES

from .descent import fit
from .samples import Samples, samples_of
from .trials import Source, Trial, compile_referee, trials_of_game

SOURCES = {
    "beginner": Source(DIFFICULTIES["beginner"], range(2_000), 81, 64),
    "intermediate": Source(DIFFICULTIES["intermediate"], range(4_000), 256, 64),
    "expert": Source(DIFFICULTIES["expert"], range(10_000), 480, 64),
    # Late in a game, guesses differ most and are quickest to play out.
    "late-expert": Source(DIFFICULTIES["expert"], range(1_000_000, 1_036_000), 230, 128),
}
CHUNK = 250  # games in a file, and in a step of the descent

_MODULE = '''"""The fitted weights. Written by `python -m tools.fitting`: do not edit."""

from .network import Network, Weights

_GLANCE = """
{glance}
"""

_LOOK = """
{look}
"""

WEIGHTS = Weights(Network.parse(_GLANCE), Network.parse(_LOOK))
'''


def chunk_of(folder: Path, name: str, index: int) -> Samples:
    """Both steps keep their files, so a stopped run carries on, and new traits need no new play-outs."""
    source = SOURCES[name]
    seeds = source.seeds[index * CHUNK :][:CHUNK]
    played = folder / f"{name}-{seeds[0]}.json"
    code = Path(solver.__path__[0], "traits.py").read_bytes()
    measured = played.with_suffix(f".{crc32(code):08x}.npz")
    draft = played.with_suffix(".part")
    if not played.exists():
        trials = [trial for seed in seeds for trial in trials_of_game(folder / "referee.so", source, seed)]
        draft.write_text(json.dumps(trials))
        draft.replace(played)
    if not measured.exists():
        trials = [Trial(*each) for each in json.loads(played.read_text())]
        with draft.open("wb") as file:
            np.savez(file, *samples_of(trials, source.size.mines))
        draft.replace(measured)
    with np.load(measured) as arrays:
        return Samples(*arrays.values())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fitting", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the data, and for weights.py at the end")
    parser.add_argument("--seed", type=int, default=0, help="of the descent (default: %(default)s)")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one for each core)")
    arguments = parser.parse_args()
    folder: Path = arguments.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    compile_referee(folder)
    data = []
    for name, source in SOURCES.items():
        indexes = range(len(source.seeds) // CHUNK)
        work = results_of(partial(chunk_of, folder, name), indexes, arguments.jobs, 1)
        with work as chunks, progress_bar(len(indexes)) as advance:
            for chunk in chunks:
                data.append(chunk)
                advance(name)
    positions = sum(int(each.position_of_guess[-1]) + 1 for each in data)
    print(f"Fitting {sum(int(each.tries.sum()) for each in data):,} play-outs from {positions:,} positions")
    glance = fit(data, sums=16, epochs=80, glance=True, seed=arguments.seed)
    look = fit(data, sums=40, epochs=70, glance=False, seed=arguments.seed)
    (folder / "weights.py").write_text(_MODULE.format(glance=glance, look=look))
    print(
        f"Wrote {folder / 'weights.py'}. Judge it with: python -m tools.fitting.duel {folder / 'weights.py'}"
    )


if __name__ == "__main__":
    main()
