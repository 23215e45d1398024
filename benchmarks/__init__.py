"""Measures every figure that the docs quote. Each module has a `main()` that prints its own."""
