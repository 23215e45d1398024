"""Decodes a screenshot with Pillow, and has the core read it."""

import struct
import warnings
from contextlib import suppress
from typing import BinaryIO

from PIL import ExifTags, Image, PngImagePlugin

from ..formats.incoming import picture_format
from ..messages import InputError, untranslated_error
from ..screenshot.picture import Picture, check_size, too_large, undecodable
from ..screenshot.reader import NoBoard, read_picture
from ..screenshot.reading import BoardReading
from ..work import finish

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "AVIF")
_DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, struct.error)
# By EXIF orientation. Pillow's `exif_transpose` also rewrites the EXIF, and fails on a cut one.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# A browser ignores a PNG's text, so one large chunk of it may be as large as Pillow lets all of it be.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY


def read_screenshot(file: BinaryIO) -> BoardReading:
    picture = as_picture(_decoded(file))
    try:
        return finish(read_picture(picture))
    except NoBoard as error:
        raise untranslated_error(f"{error} Crop it to the board, and try again.") from None


def as_picture(image: Image.Image) -> Picture:
    """What is clear in it becomes white, as in the page."""
    picture = Picture(*image.size)
    while area := picture.next_band():
        band = image.crop(area)
        if band.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
            band = band.convert("I").point(lambda value: value / 256)
        white = Image.new("RGBA", band.size, "white")
        picture.add(Image.alpha_composite(white, band.convert("RGBA")).tobytes())
    return picture


def _decoded(file: BinaryIO) -> Image.Image:
    format_name = picture_format(file.read(64))
    Image.init()
    with warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(file, formats=[each for each in _FORMATS if each in Image.OPEN])
            check_size(*image.size)  # before it is decoded
            image.load()
        except InputError:
            raise
        except Image.DecompressionBombError:
            raise too_large() from None
        except _DECODING_ERRORS:
            raise undecodable(format_name) from None
        # A browser shows a picture with broken EXIF unturned.
        with suppress(KeyError, *_DECODING_ERRORS):
            return image.transpose(_TURNS[image.getexif()[ExifTags.Base.Orientation]])
    return image
