"""Runs the benchmarks named on the command line, or all of them."""

import sys
from importlib import import_module

NAMES = (
    *(
        "page.start",
        "page.move",
        "page.long_game",
        "page.response",
        "page.solver",
        "page.history",
        "page.soak",
        "page.monkey",
    ),
    *("solver", "generator", "hints", "win_rate"),
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {min(unknown)}. The choices are: {', '.join(NAMES)}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n== {name}", flush=True)
    import_module(f".{name}", __package__).main()
