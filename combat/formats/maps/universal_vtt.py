"""Reads a Universal VTT map (.dd2vtt, .uvtt, .df2vtt) into a deck plan and its picture."""

import binascii
from codecs import BOM_UTF8
from collections.abc import Iterable
from functools import partial
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.sheets.validation import in_words
from combat.engine.state import DeckPlan, FinePoint, PlanPicture
from combat.formats.images import PlanImage, plan_image

MAX_BYTES = 128 * 2**20
MAX_POINTS = 1_000_000
USUAL_SQUARE = 1.5
"""Metres. The format does not say, and most maps are drawn for five feet."""

_Squares = Annotated[float, Meta(ge=-(10**6), le=10**6)]
_Extent = Annotated[float, Meta(ge=1, le=10**4)]


class _Point(Struct, frozen=True, gc=False):
    x: _Squares
    y: _Squares


class _Size(Struct):
    x: _Extent
    y: _Extent


class _Resolution(Struct):
    map_size: _Size
    map_origin: _Point = _Point(0, 0)


class _Portal(Struct):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _File(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None


class MapFile(Struct, frozen=True):
    plan: DeckPlan
    """In metres from the picture's top left corner, with a frame of walls round it."""
    picture: PlanImage | None
    remarks: list[str]


def read_map(
    data: bytes, square: float = USUAL_SQUARE, name: str | None = None, *, picture: bool = True
) -> MapFile:
    """Without its `picture`, a large map takes a fraction of the time and memory."""
    from combat.formats.maps.tracing import trace  # noqa: PLC0415 - a laptop starts sooner

    file = _decode(data)
    size, portals = file.resolution.map_size, file.portals or []
    corner = round(size.x * square, 3), round(size.y * square, 3)
    in_metres = partial(_in_metres, origin=file.resolution.map_origin, square=square)
    outlines = [*(file.line_of_sight or ()), *(file.objects_line_of_sight or ())]
    traced = trace(
        walls=map(in_metres, outlines),
        windows=(in_metres(each.bounds) for each in portals if not each.closed),
        doors=(in_metres(each.bounds) for each in portals if each.closed),
        corner=corner,
        square=square,
    )
    if traced.is_bare and not file.image:
        raise Refused("this map has neither walls nor a picture")
    has_windows = any(wall.kind == "window" for wall in traced.plan.walls)
    remarks = {
        "This map has no walls, so it is only a picture: draw them on it.": traced.is_bare,
        "This map has no picture, so its walls are drawn plain.": not file.image,
        "Walls and doors outside the picture were left out.": traced.was_cropped,
        "Open portals became windows: redraw any that is a doorway.": has_windows,
    }
    encoded = _picture_bytes(file.image) if file.image and picture else None
    del file  # Its base64 is larger still, and decoding takes all the memory that there is.
    image = None if encoded is None else plan_image(encoded)
    laid = PlanPicture(image.id, (0.0, 0.0), corner) if image else None
    plan = replace(traced.plan, picture=laid, name=name)
    return MapFile(plan, image, [text for text, applies in remarks.items() if applies])


def _decode(data: bytes) -> _File:
    if len(data) > MAX_BYTES:
        raise Refused(f"the map is larger than {MAX_BYTES // 2**20} MB")
    if not data:
        raise Refused("the file is empty")
    text = memoryview(data)[len(BOM_UTF8) if data.startswith(BOM_UTF8) else 0 :]
    if not bytes(text[:1000]).lstrip().startswith(b"{"):
        raise Refused("this is not a Universal VTT map (a .dd2vtt, .uvtt or .df2vtt file)")
    # Counted before they take any memory. A picture's base64 has no brackets.
    if max(data.count(b"{"), data.count(b"[")) > MAX_POINTS:
        raise Refused(f"the map has more than {MAX_POINTS:,} points")
    try:
        return msgspec.json.decode(text, type=_File)
    except msgspec.ValidationError as error:
        raise Refused(f"this is not a Universal VTT map: {in_words(error, _File)}") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(f"this map is cut off or damaged, so export it again ({error})") from None


def _in_metres(line: Iterable[_Point], origin: _Point, square: float) -> list[FinePoint]:
    return [
        (round((each.x - origin.x) * square, 3), round((each.y - origin.y) * square, 3))
        for each in line
    ]


def _picture_bytes(text: str) -> bytes:
    try:
        return binascii.a2b_base64(text.rpartition(",")[2])  # It may be a data: address.
    except ValueError:
        raise Refused("the map's picture is damaged: it is not base64") from None
