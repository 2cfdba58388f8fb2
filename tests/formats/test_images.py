from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from combat.formats import images
from tests.support.images import image_file


@pytest.mark.parametrize("kind", ["portrait", "backdrop"])
def test_a_dark_sixteen_bit_grey_stays_dark(kind):
    drawn = images.reencode(image_file(colour=40 * 257, mode="I;16"), kind)
    assert Image.open(BytesIO(drawn)).getpixel((5, 5)) == pytest.approx((40, 40, 40), abs=2)


def test_shrinking_in_strips_leaves_no_seams(monkeypatch):
    monkeypatch.setattr(images, "_STRIP_PIXELS", 3000)
    noise = Image.frombytes("RGB", (301, 211), Random(1).randbytes(301 * 211 * 3))
    difference = ImageChops.difference(images._shrunk(noise, 130, 91), noise.resize((130, 91)))
    assert max(most for _, most in difference.getextrema()) <= 1
