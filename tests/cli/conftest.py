import pytest

from minesweeper_core.cli.main import main


@pytest.fixture
def command(capsys):
    """Runs the command line, and gives its status, output and errors."""

    def command(*words):
        try:
            status = main(list(map(str, words)))
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def refused(command):
    """The one line with which the command line turns these words down."""

    def refused(*words):
        status, output, errors = command(*words)
        assert status and not output and errors.count("\n") == 1
        return errors

    return refused
