"""Checks an uploaded image and encodes it again as WebP, keeping nothing but its pixels."""

import math
from contextlib import closing
from hashlib import sha256
from io import BytesIO
from typing import Literal

from msgspec import Struct
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from combat.engine.errors import Refused

PictureKind = Literal["portrait", "backdrop"]

MAX_BYTES = 20 * 2**20
MAX_PIXELS = 52_000_000
MAX_PLAN_PIXELS = 270_000_000
"""Map editors export up to 16,384 pixels a side."""
PORTRAIT_SIDE = 256
BACKDROP_SIDE = 4096
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_STRIP_PIXELS = 2**20

Image.MAX_IMAGE_PIXELS = MAX_PLAN_PIXELS


class PlanImage(Struct, frozen=True):
    """A deck plan's picture, as it is stored."""

    id: str
    data: bytes
    width: int
    height: int


def reencode(data: bytes, kind: PictureKind) -> bytes:
    """A portrait is cropped to a square, and a backdrop is shrunk to fit one."""
    image = _read(data, kind, MAX_PIXELS)
    if kind == "portrait":
        # Above the middle, where a face is.
        image = ImageOps.fit(image, (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.25))
    return _encoded(image)


def plan_image(upload: bytes) -> PlanImage:
    image = _read(upload, "backdrop", MAX_PLAN_PIXELS)
    data = _encoded(image)
    return PlanImage(sha256(data).hexdigest(), data, *image.size)


def check_plan_image(key: str, data: bytes) -> None:
    """For one that comes back in a file. Encoded again, it would no longer have its id."""
    if sha256(data).hexdigest() != key:
        raise Refused("this picture is damaged: its id is not the SHA-256 of its bytes")
    if data[8:12] != b"WEBP":
        raise Refused("a plan's picture must be WebP")
    _read(data, "backdrop", BACKDROP_SIDE**2)


def _encoded(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=82, method=2)
    return encoded.getvalue()


def _read(data: bytes, kind: PictureKind, most_pixels: int) -> Image.Image:
    """Upright, and no larger than its kind needs."""
    try:
        with closing(Image.open(BytesIO(data), formats=_FORMATS)) as image:
            width, height = image.size
            if width * height > most_pixels:
                raise Image.DecompressionBombError
            wanted = (
                PORTRAIT_SIDE / min(width, height)
                if kind == "portrait"
                else BACKDROP_SIDE / max(width, height)
            )
            share = min(1, wanted)
            size = max(1, round(width * share)), max(1, round(height * share))
            image.draft(None, size)
            small = _shrunk(image, *size)
            orientation = ExifTags.Base.Orientation
            small.getexif()[orientation] = image.getexif().get(orientation, 1)
        ImageOps.exif_transpose(small, in_place=True)
    except Image.DecompressionBombError:
        most = f"{most_pixels // 10**6} million"
        raise Refused(f"a picture has at most {most} pixels: shrink this one") from None
    except UnidentifiedImageError:
        raise Refused("this is not a PNG, JPEG, WebP or GIF picture") from None
    except (OSError, SyntaxError, ValueError) as error:  # what Pillow's decoders raise
        raise Refused(f"this picture is damaged: {error}") from None
    return small


def _shrunk(image: Image.Image, width: int, height: int) -> Image.Image:
    """Works a strip at a time, since converting or resizing it whole would copy it whole."""
    image.load()
    small = Image.new("RGBA" if image.has_transparency_data else "RGB", (width, height))
    step = image.height / height
    rows = math.ceil(_STRIP_PIXELS / image.width / step)
    margin = math.ceil(2 * step)  # as far as the filter reaches
    for top in range(0, height, rows):
        bottom = min(height, top + rows)
        first = max(0, int(top * step) - margin)
        last = min(image.height, math.ceil(bottom * step) + margin)
        strip = image.crop((0, first, image.width, last))
        if strip.mode == "I;16":
            strip = strip.point(lambda grey: grey / 257)  # Converting clips at 255.
        box = 0, top * step - first, strip.width, min(last, bottom * step) - first
        small.paste(strip.convert(small.mode).resize((width, bottom - top), box=box), (0, top))
    return small
