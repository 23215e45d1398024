"""Picture files of each kind, whole and broken, as `minesweeper solve` takes them."""

import json
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin, features

from benchmarks.screenshots import read_image
from minesweeper_core.cli.files import read_bytes_or_picture
from minesweeper_core.formats.limits import MAX_FILE_BYTES
from tests.screenshot.drawn import drawn

SHOT = drawn(5)
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(100)


def saved(picture, format_name="PNG", **options):
    file = BytesIO()
    picture.save(file, format_name, **options)
    return file.getvalue()


def with_long_text():
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "a" * 3_000_000, zip=True)
    return saved(SHOT.picture, pnginfo=text)


def turned_exif():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "A maker with a long name"})
    return exif.tobytes()


FILES = {
    "bmp": lambda: saved(SHOT.picture, "BMP"),
    "long text": with_long_text,
    "turned": lambda: saved(SHOT.picture.rotate(90, expand=True), exif=turned_exif()),
    "cut exif": lambda: saved(SHOT.picture, exif=turned_exif()[:11]),
    "over the limit of other files": lambda: saved(SHOT.picture) + bytes(MAX_FILE_BYTES),
} | ({"avif": lambda: saved(SHOT.picture, "AVIF", speed=10)} if "avif" in features.get_supported() else {})


@pytest.mark.parametrize("kind", FILES)
def test_a_picture_is_read_whatever_its_file(command, tmp_path, kind):
    (path := tmp_path / "shot").write_bytes(FILES[kind]())
    assert json.loads(command("solve", path, "--json")[1])["rows"] == SHOT.rows


def test_a_gif_is_read_as_its_pixels_are(tmp_path):
    (few_colours := SHOT.picture.quantize()).save(path := tmp_path / "shot.gif")
    assert read_bytes_or_picture(str(path)).position == read_image(few_colours).position


def test_sixteen_bit_grey_is_read_as_its_upper_eight_bits(tmp_path):
    grey = drawn(5).picture.convert("L")
    grey.convert("I").point(lambda value: value * 257).convert("I;16").save(path := tmp_path / "shot.png")
    assert read_bytes_or_picture(str(path)).position == read_image(grey).position


def test_a_large_picture_is_read_from_a_pipe(monkeypatch):
    pipe = type("Pipe", (BytesIO,), {"seekable": lambda _: False})
    plain = Image.new("RGB", (2000, 1800), "white")
    plain.paste(SHOT.picture)  # the last rows of a BMP are the top ones
    monkeypatch.setattr("sys.stdin", type("Input", (), {"buffer": pipe(saved(plain, "BMP"))}))
    assert read_bytes_or_picture("-").position.picture == "".join(SHOT.rows)


def test_the_box_of_a_halved_picture_is_in_the_files_pixels(command, tmp_path, monkeypatch):
    monkeypatch.setattr("minesweeper_core.screenshot.picture._MOST_KEPT", 1000)
    SHOT.picture.resize([2 * side + 1 for side in SHOT.picture.size]).save(path := tmp_path / "shot.png")
    found = json.loads(command("solve", path, "--json")[1])
    assert found["rows"] == SHOT.rows and found["box"] == pytest.approx(
        [2 * each for each in SHOT.box], abs=6
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: saved(Image.new("RGB", (300, 300))), "was found in this picture. Crop it to the board"),
        (lambda: saved(Image.new("RGB", (1, 900))), "1 × 900 pixels has no room"),
        (lambda: saved(SHOT.picture)[:3000], "PNG picture is damaged"),
        (lambda: saved(SHOT.picture, "GIF")[:20], "GIF picture is damaged"),
        (lambda: saved(Image.new("1", (8000, 8000))), "40 megapixels"),
        (lambda: HEIC, "HEIC picture cannot be decoded here"),
        (lambda: HEIC.replace(b"heic", b"avif"), "AVIF picture cannot be decoded here"),
    ],
)
def test_a_picture_that_cannot_be_read_is_refused_with_the_cause(refused, tmp_path, data, cause):
    (path := tmp_path / "shot").write_bytes(data())
    assert cause in refused("solve", path)
