"""Decodes a screenshot with Pillow, and has the core read it."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from ..rules.position import SIDES
from ..screenshot.picture import damaged, too_large, working_size
from ..screenshot.reader import BoardReading, read_box, read_picture
from ..work import finish


def read_screenshot(data: bytes, cut: str = SIDES) -> tuple[BoardReading, float]:
    """The reading with those sides cut, and how many of the file's pixels make one of the reading's."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            working_size(*picture.size)  # refuses a huge one before it is decoded
            upright = ImageOps.exif_transpose(picture).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, SyntaxError):
        raise damaged() from None
    size = working_size(*upright.size)
    pixels = Image.alpha_composite(
        Image.new("RGBA", size, "white"), upright.resize(size, Image.Resampling.BILINEAR)
    )
    reading = finish(read_picture(*size, pixels.tobytes()))
    return finish(
        read_box(reading.sheet, reading.box, cut)
    ) if cut != SIDES else reading, upright.width / size[0]
