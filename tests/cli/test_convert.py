import errno
from pathlib import Path

import pytest

from minesweeper_core.cli.main import main
from minesweeper_core.formats.files import read
from tests.formats import samples


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.evf").write_bytes(samples.evf(3))


def names():
    return sorted(path.name for path in Path().iterdir())


def test_a_chain_of_conversions():
    for source, target in (
        ("game.evf", "a.RAWVF"),
        ("a.RAWVF", "b.evf"),
        ("b.evf", "c.txt"),
        ("c.txt", "d.mbf"),
    ):
        assert main(["convert", source, target]) == 0
    assert read(Path("b.evf").read_bytes()).figures._asdict() == samples.FIGURES
    assert Path("c.txt").read_text().split() == samples.ROWS
    assert Path("d.mbf").read_bytes() == samples.mbf()
    assert names() == ["a.RAWVF", "b.evf", "c.txt", "d.mbf", "game.evf"]


@pytest.mark.parametrize("target", ["game.evf", "./game.evf", "link.rawvf"])
def test_the_input_is_never_overwritten(target, capsys):
    Path("link.rawvf").symlink_to("game.evf")
    assert main(["convert", "game.evf", target]) == 1
    assert "is the input file" in capsys.readouterr().err
    assert Path("game.evf").read_bytes() == samples.evf(3)


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("game.evf", "out.avf", "“.avf” cannot be written"),
        ("game.evf", "out", "“out” cannot be written"),
        ("missing.evf", "out.txt", "missing.evf: No such file"),
        ("game.evf", "nowhere/out.txt", "out.txt: No such file"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_nothing(source, target, cause, capsys):
    assert main(["convert", source, target]) == 1
    assert cause in capsys.readouterr().err
    assert names() == ["game.evf"]


def test_a_full_disk_leaves_the_earlier_output_as_it_was(monkeypatch, capsys):
    def write_a_little(path, data):
        path.write_text("partial")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("out.txt").write_text("earlier")
    monkeypatch.setattr(Path, "write_bytes", write_a_little)
    assert main(["convert", "game.evf", "out.txt"]) == 1
    assert "out.txt: No space left" in capsys.readouterr().err
    assert (names(), Path("out.txt").read_text()) == (["game.evf", "out.txt"], "earlier")
