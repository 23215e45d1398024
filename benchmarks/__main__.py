"""Runs the benchmarks named on the command line, or all of them."""

import sys
from importlib import import_module

_IN_THE_PAGE = (
    "first_move start patches move response relentless screenshot large_picture history embeds monkey"
)
_UNDER_CPYTHON = (
    "solver guesses generator relentless hints wrong_flags puzzles insights mistakes ratings "
    "waste screenshots win_rate"
)
NAMES = (*(f"page.{name}" for name in _IN_THE_PAGE.split()), *_UNDER_CPYTHON.split())

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {min(unknown)}. The choices are: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    import_module(f".{name}", __package__).main()
