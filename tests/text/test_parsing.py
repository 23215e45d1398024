import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_core import Board, Clues, InputError
from minesweeper_core.rules.text.decoding import decode_text, printable
from tests.formats.strategies import boards

BOARD = "..*..\n*....\n.....\n...**"
POSITION = "001..\n112..\n.....\n..3.."


def spaced(text, gap, before="", after=""):
    return "\n".join(before + gap.join(row) + after for row in text.split())


def numbered(text, first):
    rows = [f"{first + at} | {' '.join(row)}" for at, row in enumerate(text.split())]
    return "\n".join(["    " + " ".join(str(first + at) for at in range(5)), "  +----------", *rows])


STYLES = {
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "cr": lambda text: text.replace("\n", "\r"),
    "bom and end mark": lambda text: f"\ufeff{text}\n\x1a",
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n") + "\n\n",
    "indented": lambda text: spaced(text, "", "    ", "  ").lstrip(),
    "spaces": lambda text: spaced(text, " "),
    "no-break spaces": lambda text: spaced(text, "\xa0"),
    "commas": lambda text: spaced(text, ", "),
    "semicolons": lambda text: "sep=;\n" + spaced(text, ";"),
    "tabs": lambda text: spaced(text, "\t"),
    "spreadsheet": lambda text: ",My board,,,,,\n,,,,,,\n" + spaced(text, '","', ',"', '",'),
    "markdown": lambda text: "|a|b|c|d|e|\n|---|---|---|---|---|\n" + spaced(text, " | ", "| ", " |"),
    "fenced": lambda text: f"```text\n{text}\n```",
    "boxed": lambda text: f"┌─────┐\n{spaced(text, '', '│', '│')}\n└─────┘",
    "ruled": lambda text: f"-----\n{text}\n-----",
    "json": lambda text: json.dumps(text.split(), indent=1),
    "json on a line": lambda text: json.dumps(text.split()),
    "slashes": lambda text: " / ".join(text.split()),
    "autocorrected": lambda text: text.replace("...", "…"),
    "full width": lambda text: "\n".join("".join(chr(ord(c) + 0xFEE0) for c in row) for row in text.split()),
    "from 0": lambda text: numbered(text, 0),
    "from 1": lambda text: "A game\n" + numbered(text, 1),
}
TITLES = [
    "Expert",
    "Board",
    "Board 1",
    "Game 12",
    "# Minesweeper",
    "*** My board ***",
    "**Hi**",
    "My board\n========",
    "Saved 2024-01-02 10:30:00\nby Ann",
    "2024-12-25",
    "Summer 2024",
    "5x4",
    "5 4 4",
    "5x4/4",
    "Beginner 9x9, 10 mines",
    "Width: 5\nHeight: 4\nBoard:",
    "扫雷",
    "https://example.org/#board=10A0A",
]


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_every_style_reads_like_the_clean_text(style):
    assert str(Board.parse(style(BOARD))) == BOARD
    assert str(Clues.parse(style(POSITION), 4)) == POSITION


@pytest.mark.parametrize("title", TITLES)
def test_titles_and_footnotes_are_skipped(title):
    for pattern in ("{title}\n{rows}", "{title}\n\n{rows}", "{rows}\n{title}"):
        assert str(Board.parse(pattern.format(title=title, rows=BOARD))) == BOARD
        assert str(Clues.parse(pattern.format(title=title, rows=POSITION), 4)) == POSITION


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    text = f"Café\r\n{BOARD}"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("mine", "safe"), ["x.", "X-", "M_", "B0", "*0", "*o", "XO", "#.", "*#", "o.", "10", "90", "💣⬜", "■□"]
)
def test_characters_of_a_board(mine, safe):
    assert str(Board.parse(BOARD.translate({ord("*"): mine, ord("."): safe}))) == BOARD


def test_a_board_may_show_its_numbers():
    assert str(Board.parse("11100 / 1*210 / 12*10 / 01121 / 0001*")) == ".....\n.*...\n..*..\n.....\n....*"
    assert str(Board.parse("[[0, 1, -1],\n [0, 1, 1]]")) == "..*\n..."


@pytest.mark.parametrize("hidden", "?#-_xHF*🚩⬜")
def test_characters_of_a_position(hidden):
    assert str(Clues.parse(POSITION.replace(".", hidden), 4)) == POSITION


def test_dots_are_blanks_where_blocks_are_hidden():
    assert str(Clues.parse(".1#\n.1F\n.1#", 1)) == "01.\n01.\n01."
    assert str(Clues.parse("11#\n..#", 1)) == "11.\n..."


def test_a_row_of_dashes_among_dashes_is_a_row():
    assert str(Board.parse("---\n-*-\n---")) == "...\n.*.\n..."


def test_a_column_that_happens_to_count_up_is_kept():
    assert str(Clues.parse("1 . .\n2 . .\n3 . .\n. . .", 5)) == "1..\n2..\n3..\n..."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no rows"),
        ("Dear diary", "no rows"),
        ("..Z..\n*....\n.....", "Line 1.*“Z”"),
        ("..*.\n*....\n.....", "Line 1 has a row of length 4, but line 2 has one of length 5"),
        (".....\n*....\n..", "Line 3 has a row of length 2"),
        ("..abc..*\n*......\n.......", "Line 1.*“a”"),
        ("sssss\n*....\n.....", "Line 1.*“s”"),
        ("Row one: ..*..\n*....\n.....", "Line 1.*“R”"),
        ("..*.. (this is the first row)\n*....\n.....", "Line 1"),
        ("#DIV/0!,0,1\n1,0,0\n0,0,0", "Line 1.*“D”"),
        (".,*,note\n.,.,note", "Line 1.*“n”"),
        (".*.\nnext one\n.*.", "Line 2.*“n”"),
        ("*.\n.\x1b", "Line 2.*U\\+001B"),
        ("*,,.\n.,*,", "Line 1 needs exactly one character"),
        (",*,.\n.,*,", "Line 2 needs exactly one character"),
        ("*.#\n...", "Line 1.*“#”"),
        ("01.\n01.", "Line 1: the 1 does not match"),
        ("." * 101, "1 to 100 squares a side, not 101 by 1"),
        ("*.\n" * 101, "not 2 by 101"),
        pytest.param("*.\n" * 100_000, "too long", id="many lines"),
        pytest.param("." * 10**7, "too long", id="one long line"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("091\n...", "Line 1.*“9”"),
        ("1 1.\n.1 1", "Line 1 needs exactly one character"),
        ("1.5,1.0\n1.0,2.0", "Line 1.*“1.5”"),
        ("1.0,1.0\n1.0,2.25", "Line 2.*“2.25”"),
        (".1?\n.1?", "hidden or blank"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Clues.parse(text, 1)


@pytest.mark.parametrize("mines", [-1, 4, 1.5, "1", None, True])
def test_the_mine_total_must_fit(mines):
    with pytest.raises(InputError, match="whole number from 0 to 3"):
        Clues.parse("01.\n01.\n01.", mines)


@given(boards(), st.integers(0, 2**144), st.sampled_from(["", " ", ","]))
def test_what_is_printed_is_read_back(board, opened, gap):
    assert Board.parse(spaced(str(board), gap)) == board
    clues = Clues.of(board, opened & board.safe)
    assert Clues.parse(spaced(str(clues), gap), clues.mines) == clues


@given(boards(least=4), st.sampled_from([0, -1]), st.integers(0, 11), st.text("zQé?/~ ", max_size=3))
def test_a_damaged_outer_row_is_never_dropped(board, row, column, damage):
    rows = str(board).split()
    column %= board.width
    rows[row] = rows[row][:column] + damage + rows[row][column + 1 :]
    with pytest.raises(InputError, match="Line"):
        Board.parse("\n".join(rows))


@given(st.text('.*019x#?-F ,;|/\t\n"a²٣') | st.binary().map(decode_text))
def test_any_text_gives_a_result_or_our_error(text):
    for parse in (Board.parse, lambda text: Clues.parse(text, 0)):
        try:
            result = parse(text)
        except InputError as error:
            assert str(error).isprintable()
        else:
            assert parse(str(result)) == result


def test_printable_removes_escapes_and_line_breaks():
    assert printable("\x1b[2JAnn\n\u202e") == "[2JAnn"
