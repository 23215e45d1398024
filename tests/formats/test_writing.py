import json
import struct

import pytest
from hypothesis import given

from minesweeper_core import Board, Game, InputError
from minesweeper_core.formats import evf, files, rawvf
from minesweeper_core.formats.files import WRITTEN_SUFFIXES, convert, read, write
from minesweeper_core.rules.grid import grid_of
from minesweeper_core.rules.record import Record
from minesweeper_core.rules.sizes import Size
from minesweeper_core.stats.figures import game_figures
from tests.formats import samples
from tests.formats.strategies import boards, recordings, records

REPLAY_SUFFIXES = (".evf", ".rawvf")


def peer_figures(data):
    video = pytest.importorskip("ms_toollib").EvfVideo("", list(data))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    clicks = (video.left, video.right, video.double)
    return (video.rtime_ms, video.bbbv, video.bbbv_solved, *clicks, video.is_completed)


def outcome(record):
    game = record.replay()
    return game.board, game.status, game.opened, game.flags


@given(boards())
def test_every_writer_keeps_a_board(board):
    for suffix in WRITTEN_SUFFIXES:
        record = Record(board.size, board)
        assert read(write(record, suffix)).record == record


@pytest.mark.parametrize("suffix", WRITTEN_SUFFIXES)
def test_the_largest_board(suffix):
    grid = grid_of(100, 100)
    game = Game(Board(grid, grid.everything >> 1))
    game.open(99, 99)
    assert read(write(Record.of(game), suffix)).record.board == game.board


@given(records())
def test_our_games_keep_their_figures(record):
    for suffix in REPLAY_SUFFIXES:
        imported = read(write(record, suffix))
        assert imported.figures == game_figures(record)
        assert outcome(imported.record) == outcome(record)
        assert [move.ms for move in imported.record.moves] == [move.ms for move in record.moves]


@given(records())
def test_ms_toollib_finds_the_same_figures_in_our_evf(record):
    assert peer_figures(write(record, ".evf")) == game_figures(record)


def test_rawvf_keeps_question_marks_even_when_the_setting_changes():
    game = Game(Board.parse("\n".join(samples.ROWS)))
    game.open(0, 0)
    for question_marks in (True, True, True, False, False, True, True):
        game.mark(3, 0, question_marks=question_marks)
    assert read(write(Record.of(game), ".rawvf")).record == Record.of(game)


def test_a_useless_chord_on_a_blank_stays_useless():
    game = Game(Board.parse("\n".join(samples.ROWS)))
    game.mark(1, 0)
    game.open(0, 0)
    game.mark(1, 0)
    game.chord(0, 0)
    assert outcome(read(write(Record.of(game), ".evf")).record) == outcome(Record.of(game))


def test_the_text_of_a_rawvf_file():
    game = Game(Board.parse("*.\n.."))
    game.mark(0, 0)
    game.open(1, 0)
    assert write(Record.of(game), ".RAWVF").decode().split("\n") == [
        *("RawVF_Version: Rev6.1", "Program: minesweeper-core", "Level: Custom", "Width: 2", "Height: 2"),
        *("Mines: 1", "Marks: Off", "Mode: Classic", "Time: 0.000", "BBBV: 3", "Board:", "*0", "00"),
        *("Events:", "0.000 start", "0.000 rc 1 1 (8 8)", "0.000 rr 1 1 (8 8)"),
        *("0.000 lc 2 1 (24 8)", "0.000 lr 2 1 (24 8)", ""),
    ]


@pytest.mark.parametrize("name", samples.REPLAYS)
def test_converting_keeps_the_game_the_player_and_the_path(name):
    original = read(samples.REPLAYS[name])
    for suffix, reader in ((".evf", evf), (".rawvf", rawvf)):
        converted = convert(samples.REPLAYS[name], suffix)
        assert read(converted)[1:] == original[1:]
        recording = reader.read(converted)
        path = [(event.ms, event.x // recording.side) for event in recording.events if event.kind == "mv"]
        assert (200, 2) in path
    assert convert(samples.REPLAYS[name], ".mbf") == samples.mbf()


def test_converting_keeps_a_mode_that_gave_the_player_an_advantage():
    assert b"Mode: UPK" in convert(samples.evf(4, mode=1), ".rawvf")
    assert evf.read(convert(samples.rawvf(header="Mode: cheat\n"), ".evf")).mode == 2


@given(recordings())
def test_converting_any_buttons_keeps_the_figures(recording):
    header = {
        "RawVF_Version": "Rev5",
        "Width": recording.board.width,
        "Height": recording.board.height,
        "SquareSize": recording.side,
        "Marks": "On" if recording.question_marks else "Off",
        "SuperClick": "On" if recording.left_click_chords else "Off",
    }
    lines = [*(f"{key}: {value}" for key, value in header.items()), "Board:", str(recording.board)]
    lines += [f"{ms / 1000:.3f} {kind} ({x} {y})" for ms, kind, x, y in recording.events]
    data = "\n".join(lines).encode()
    original = read(data)
    for suffix in REPLAY_SUFFIXES:
        converted = read(convert(data, suffix))
        assert converted.figures == original.figures
        assert outcome(converted.record) == outcome(original.record)


def test_a_path_too_long_to_read_back_is_left_out(monkeypatch):
    wandering = [*samples.GAME[:2], *[(100, "mv", 1, 1)] * 200, *samples.GAME[2:]]
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1000)
    converted = convert(samples.avf(wandering), ".rawvf")
    assert len(converted) <= 1000
    assert read(converted).figures._asdict() == samples.FIGURES


def test_real_replays_convert_with_their_figures(reference_data):
    folder = reference_data / "replays"
    for name in json.loads((folder / "expected.json").read_text()):
        data = (folder / name).read_bytes()
        original = read(data)
        for suffix in REPLAY_SUFFIXES:
            assert read(convert(data, suffix))[1:] == original[1:], name
            assert read(write(original.record, suffix))[1:3] == original[1:3], name
        assert peer_figures(convert(data, ".evf")) == original.figures, name
        assert peer_figures(write(original.record, ".evf")) == original.figures, name


def evf_header(data):
    """Whether it is marked as converted, its start and end in seconds, and its first three strings."""
    start, end = struct.unpack_from(">QQ", data, 18)
    return bool(data[1] & 8), start / 1e6, end / 1e6, data[34:].decode("latin-1").split("\0")[:3]


def test_our_own_game_has_its_start_time_and_is_not_marked_as_converted():
    data = write(read(samples.avf()).record, ".evf", started=1_700_000_000.5)
    assert evf_header(data) == (False, 1_700_000_000.5, 1_700_000_300.75, ["minesweeper-core", "", ""])


@pytest.mark.parametrize(
    ("source", "started", "program", "encoding"),
    [
        (samples.avf(name="王芳".encode("gbk")), 1_580_551_200, "Minesweeper Arbiter", "gbk"),
        (samples.evf(2), 1_600_000_000, "A program", "utf-8"),
        (samples.mvf(2007), 1_267_679_167, "Minesweeper Clone", "utf-8"),
        (samples.rawvf(header="Program: P\nTimestamp: 2020-02-01T10:00:00\n"), 1_580_551_200, "P", "utf-8"),
        (samples.rmv(2), 1_234, "A program", "utf-8"),
    ],
    ids=["avf", "evf", "mvf", "rawvf", "no time of its own"],
)
def test_a_converted_evf_says_so_and_keeps_the_start_time(source, started, program, encoding):
    data = convert(source, ".evf", started=1_234)
    assert evf_header(data) == (True, started, started + 300.25, [program, "minesweeper-core", encoding])


def test_what_cannot_be_written_is_named():
    with pytest.raises(InputError, match=r"“\.avf” cannot be written"):
        convert(samples.mbf(), ".avf")
    with pytest.raises(InputError, match="nothing to export"):
        write(Record(Size(9, 9, 10), None), ".mbf")
