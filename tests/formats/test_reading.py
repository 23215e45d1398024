import json
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minesweeper_core import InputError
from minesweeper_core.formats import avf, buttons, evf, mvf, rawvf, rmv
from minesweeper_core.formats.files import MAX_FILE_BYTES, read
from minesweeper_core.rules.game import Status
from minesweeper_core.stats.figures import board_figures
from tests.formats import samples
from tests.formats.samples import BOARDS, FIGURES, FILES, GAME, REPLAYS, ROWS
from tests.formats.strategies import damaged


@pytest.mark.parametrize("name", REPLAYS)
@pytest.mark.parametrize("given_name", ["", "wrong.mbf", "wrong.evf", "wrong.txt"])
def test_every_replay_format_gives_the_same_game_whatever_its_name(name, given_name):
    imported = read(REPLAYS[name], given_name)
    assert imported.format == name.split(".")[1].upper()
    assert imported.figures._asdict() == FIGURES
    assert imported.player == "Ann"
    assert str(imported.record.board).split() == ROWS
    assert imported.record.board.start == 0
    assert [(move.action, move.square, move.ms) for move in imported.record.moves] == [
        ("open", 0, 0),
        ("flag", 3, 500),
        ("chord", 7, 1100),
        ("open", 4, 70_100),
        ("chord", 8, 70_300),
        ("open", 15, 300_250),
    ]


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_has_no_moves(name):
    imported = read(BOARDS[name], "wrong.rawvf")
    assert (str(imported.record.board).split(), imported.record.moves) == (ROWS, ())
    assert not imported.is_replay


def test_an_mbf_board_as_wide_as_an_evf_version_is_still_mbf():
    assert str(read(bytes.fromhex("0302000202000001")).record.board) == "..*\n*.."


def test_a_typed_board_with_a_header_is_not_rawvf():
    assert str(read(b"Width: 3\nHeight: 2\nBoard:\n..x\nx..").record.board) == "..*\n*.."


def test_real_replays_have_their_known_figures(reference_data):
    folder = reference_data / "replays"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        imported = read((folder / name).read_bytes())
        board = imported.record.board
        found = board.size._asdict() | board_figures(board)._asdict() | imported.figures._asdict()
        found |= {"time": found.pop("ms") / 1000, "rows": str(board).split()}
        assert found == {key: expected[key] for key in found}, name
        assert imported.record.replay().status is (Status.WON if expected["won"] else Status.LOST)


@pytest.mark.parametrize(
    "restyle",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.upper().replace("ANN", "Ann").encode(),
        lambda text: ("My best game\n" + text.replace("\n", " \n\n  ")).encode(),
        lambda text: text.replace(" ", "\t").replace(".", ",").encode(),
        lambda text: text.replace("Events:\n", "").replace("RawVF_Version: Rev5\n", "").encode(),
        lambda text: text.replace(" 9 9", "").replace(" (l)", "").encode(),
    ],
)
def test_rawvf_as_people_save_it(restyle):
    assert read(restyle(samples.rawvf().decode())) == read(samples.rawvf())


def test_rawvf_may_scroll():
    assert read(samples.rawvf() + b"1.00 sx 3 (48 0)\n") == read(samples.rawvf())


@pytest.mark.parametrize(("tail", "player"), [(125, "Ann"), (113, "Ann"), (13, "")])
def test_the_oldest_mvf_with_each_of_its_tails(tail, player):
    imported = read(samples.old_mvf(tail))
    assert (imported.format, imported.player, imported.record.board.size) == ("MVF", player, (8, 8, 1))
    assert (imported.figures.won, imported.figures.ms, imported.figures.left) == (True, 1250, 2)


def test_mvf_without_its_banner_and_from_a_hacked_build():
    assert read(bytes(7) + samples.mvf(2005)[74:]) == read(samples.mvf(2005))
    assert (mvf.read(samples.mvf(2005)).mode, mvf.read(samples.mvf(2008)).mode) == (0, 1)


@settings(max_examples=30)
@given(st.sampled_from([2005, 2006]), st.integers(0, 0xFFFF))
def test_mvf_is_unscrambled_with_any_key(year, key):
    assert read(samples.mvf(year, key)).figures._asdict() == FIGURES


def test_real_mvf_replays_have_their_known_figures(reference_data):
    folder = reference_data / "mvf"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        found = read((folder / name).read_bytes()).figures._asdict()
        assert (found.pop("won"), found.pop("ms") / 1000) == (expected["result"] == "won", expected["time"])
        assert found == {key: expected[key] for key in found}, name


def test_rawvf_square_size():
    assert read(samples.rawvf(header="SquareSize: 30\n", side=30)).figures._asdict() == FIGURES


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("王芳".encode(), "王芳"),
        ("王芳".encode("gbk"), "王芳"),
        ("Wang 王芳".encode("gbk"), "Wang 王芳"),
        ("Jörg Müller".encode("cp1252"), "Jörg Müller"),
        (b"\x1b[31m<b>Ann\x07", "[31m<b>Ann"),
    ],
)
def test_names_are_decoded_and_harmless(raw, name):
    rawvf_file = samples.rawvf().replace(b"Ann", raw)
    for data in (samples.avf(name=raw), samples.rmv(1, name=raw), samples.evf(4, name=raw), rawvf_file):
        assert read(data).player == name


def test_rmv_falls_back_on_the_nickname():
    assert read(samples.rmv(2, name=b"")).player == "nick"


def test_rmv_early_flags_and_short_moves():
    recording = rmv.read(samples.rmv(2, flags=[(0, 2)]))
    assert [event[1:] for event in recording.events[2:4]] == [("lr", 3, 5), ("mv", 1, 12)]
    assert buttons.play(recording).record.moves[0] == ("flag", 10, 0)


def test_avf_question_marks():
    game = GAME[:5] + [(700, "rc", 3, 0)]  # noqa: RUF005
    assert read(samples.avf(game, marks=True)).record.moves[-1].action == "question"
    assert read(samples.avf(game, marks=False)).record.moves[-1].action == "clear"


def test_avf_whose_first_click_is_far_to_the_right():
    imported = read(samples.avf([(0, "lc", 55, 1), (0, "lr", 55, 1)], width=60))
    assert imported.record.board.start == 115


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "", "empty"),
        (bytes(range(9, 200)), "", "not a board or replay"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a.avf", "PNG files are not supported"),
        (b"\x11\x4d35\0\0\0\0", "", "MVF file is cut short"),
        (b"\0\1\2\3\4\5", "old.MVF", "MVF file is cut short"),
        (samples.mvf(2007)[:-60], "", "MVF file is cut short"),
        (samples.mvf(2009), "", "MVF version 2009 is not"),
        (samples.rawvf().replace(b"0.50 rc", b"0.50 rx"), "", "Line 15 .* rx"),
        (b"\5" + samples.evf(4)[1:], "", "EVF version 5 is not"),
        (b"\x63" + samples.evf(4)[1:], "a.evf", "EVF version 99 is not"),
        (samples.rmv(3), "", "RMV version 3 is not"),
        (samples.avf(version=0), "", "FreeSweeper"),
        (samples.evf(4, mode=12), "", r"mode 12 \(recursive\)"),
        (samples.evf(3, mode=65535), "", r"mode 65535 \(no rules\)"),
        (samples.rmv(2, mode=11), "", "mode 11"),
        (samples.rawvf(header="Level: marathon\n"), "", "mode Marathon"),
        (samples.rawvf(header="SquareSize: 0\n"), "", "Line 2 .* SquareSize: 0"),
        (samples.rawvf().replace(b"Width: 5\n", b""), "", "no “Width:” line"),
        (samples.rawvf().replace(b"Width: 5", b"Width: 101"), "", "not 101 by 4"),
        (samples.rawvf().replace(b"Height: 4", b"Height: 3"), "", "Line 9 "),
        (samples.rawvf().replace(b"Height: 4", b"Height: 5"), "", "Line 10 .* Events:"),
        (samples.rawvf().replace(b"0.50 rc", b"0.5O rc"), "", "Line 15 "),
        (samples.rawvf().replace(b"(51 5)", b"(51"), "", "Line 15 "),
        (samples.avf()[:120], "", "AVF file is cut short"),
        (samples.rmv(1)[:120], "", "RMV file is cut short"),
        (samples.evf(4)[:120], "", "EVF file is cut short"),
        (samples.mbf()[:-1], "a.mbf", "MBF file is cut short"),
        (samples.mbf() + b"\0", "a.mbf", "damaged at byte 10"),
        (bytes([2, 2, 0, 2, 1, 1, 1, 1]), "", "two mines at column 1, row 1"),
        (bytes([2, 2, 0, 1, 2, 0]), "a.abf", "Column 2, row 0 is outside"),
        (bytes([0, 2, 0, 0]), "a.mbf", "not 0 by 2"),
        (bytes([200, 2, 0, 0]), "", "not 200 by 2"),
        (bytes(MAX_FILE_BYTES + 1), "", "limit of 10 MB"),
        (samples.rawvf([(0, "lc", 0, 0), (4 * 10**9, "lr", 0, 0)]), "", "1000 hours"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, name, cause):
    with pytest.raises(InputError, match=cause):
        read(data, name)


@pytest.mark.parametrize("name", REPLAYS)
def test_the_limits_on_events_and_clicks(name, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(buttons, "MAX_CLICKS", 5)
        with pytest.raises(InputError, match="over the limit"):
            read(REPLAYS[name])
    for module in (avf, evf, mvf, rawvf, rmv):
        monkeypatch.setattr(module, "MAX_EVENTS", 10)
    with pytest.raises(InputError, match="over the limit"):
        read(REPLAYS[name])


def test_a_huge_stated_length_is_not_allocated():
    data = bytearray(samples.rmv(1))
    struct.pack_into(">I", data, 22, 2**32 - 1)
    with pytest.raises(InputError, match="cut short"):
        read(bytes(data))


def check_valid_or_refused(data, name):
    try:
        imported = read(data, name)
    except InputError as error:
        assert str(error).isprintable()
        return
    game = imported.record.replay()
    times = [move.ms for move in imported.record.moves]
    assert tuple(game.moves) == imported.record.moves
    assert (game.status is Status.WON) == imported.figures.won
    assert [0, *times, imported.figures.ms] == sorted([0, *times, imported.figures.ms])
    assert imported.player.isprintable()


@pytest.mark.parametrize("name", [*FILES, "old.mvf"])
def test_every_truncation_and_extreme_byte_is_valid_or_refused(name):
    data = FILES.get(name, samples.old_mvf(113))
    for at in range(len(data)):
        check_valid_or_refused(data[:at], name)
        for byte in (b"\0", b"\xff"):
            check_valid_or_refused(data[:at] + byte + data[at + 1 :], name)


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=150)
@given(st.data())
def test_any_damage_is_valid_or_refused(name, data):
    check_valid_or_refused(data.draw(damaged(FILES[name])), data.draw(st.sampled_from([name, ""])))
