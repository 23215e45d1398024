"""`make test` runs every test. `make test-thorough` runs the slow ones on more cases."""

import os

THOROUGH = bool(os.environ.get("THOROUGH"))


def count(quick, *, thorough):
    return thorough if THOROUGH else quick


def cases(*quick, thorough):
    return [*quick, *thorough] if THOROUGH else list(quick)
