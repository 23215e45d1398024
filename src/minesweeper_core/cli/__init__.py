"""The `minesweeper` command, one module a subcommand. It is not shipped to the browser."""
