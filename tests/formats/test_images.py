from concurrent.futures import ThreadPoolExecutor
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


def test_pictures_are_opened_one_at_a_time(monkeypatch):
    read, at_work, crowds = images._read, [], []

    def watched(data, kind):
        at_work.append(data)
        image = read(data, kind)
        crowds.append(len(at_work))
        at_work.pop()
        return image

    monkeypatch.setattr(images, "_read", watched)
    with ThreadPoolExecutor(4) as uploads:
        list(uploads.map(images.reencode, [image_file((1500, 1500))] * 4, ["portrait"] * 4))
    assert crowds == [1, 1, 1, 1]
