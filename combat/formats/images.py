"""An uploaded image, drawn afresh as WebP, so that nothing of the file but its pixels is kept."""

from io import BytesIO
from typing import Literal

from PIL import Image, ImageOps, UnidentifiedImageError

from combat.engine.errors import Refused

PictureKind = Literal["portrait", "backdrop"]

MAX_BYTES = 20 * 2**20
MAX_PIXELS = 52_000_000
PORTRAIT_SIDE = 256
BACKDROP_SIDE = 4096
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_LARGE = f"a picture has at most {MAX_PIXELS // 10**6} million pixels: shrink this one"


def reencode(data: bytes, kind: PictureKind) -> bytes:
    """A portrait is cropped to a square, and a backdrop is shrunk to fit one."""
    image = _read(data, PORTRAIT_SIDE if kind == "portrait" else BACKDROP_SIDE)
    if kind == "portrait":
        # Above the middle, where a face is.
        image = ImageOps.fit(image, (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.25))
    else:
        image.thumbnail((BACKDROP_SIDE, BACKDROP_SIDE))
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=82, method=2)
    return encoded.getvalue()


def _read(data: bytes, side: int) -> Image.Image:
    try:
        image = Image.open(BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        image.draft(None, (side, side))
        upright = ImageOps.exif_transpose(image)
        return upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise Refused(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise Refused("this is not a PNG, JPEG, WebP or GIF picture") from None
    except (OSError, SyntaxError, ValueError) as error:  # what Pillow's decoders raise
        raise Refused(f"this picture is damaged: {error}") from None
