from io import BytesIO

import pytest
from PIL import ExifTags, Image

from combat.engine.commands import EditUnits
from combat.play.messages.requests import SendAway
from tests.support.battles import fight, spec
from tests.support.images import image_file
from tests.support.plain_units import RIFLEMAN
from tests.support.seats import Watch, join, new_battle, ok, send
from tests.support.skirmish import skirmish


@pytest.fixture
def battle(host):
    sniper = spec("sniper", "red", RIFLEMAN, hidden=True)
    rats = [spec(side, side, RIFLEMAN, fight="cellar") for side in ("blue", "red")]
    return new_battle(host, skirmish(sniper, *rats, fights=[fight("cellar", hidden=True)]))["id"]


def upload(host, battle, subject, data=None, kind="portrait"):
    query = {"kind": kind, "subject": subject}
    return host.post(f"/api/battles/{battle}/pictures", params=query, content=data or image_file())


def subjects(client, battle, **viewpoint):
    listed = ok(client.get(f"/api/battles/{battle}/pictures", params=viewpoint))
    return sorted(picture["subjects"] for picture in listed)


def address(battle, picture):
    return f"/api/battles/{battle}/pictures/{picture['id']}"


def test_a_hidden_subjects_picture_reaches_nobody_else_until_it_is_revealed(host, battle):
    ann = join(host, battle, "ann")
    with Watch(ann, battle) as watch:
        face = ok(upload(host, battle, "sniper"))
        floor = ok(upload(host, battle, "cellar", kind="backdrop"))
        ok(host.post(f"/api/battles/{battle}/chat", json={"text": "after the uploads"}))
        assert watch.expect("pictures", "said")["type"] == "said"
        assert subjects(host, battle) == [["cellar"], ["sniper"]]
        assert subjects(ann, battle) == subjects(host, battle, spectator=True) == []
        assert {ann.get(address(battle, each)).status_code for each in (face, floor)} == {404}

        ok(host.put(address(battle, face), json={"subjects": ["sniper", "bob"]}))
        watch.expect("pictures")
    assert subjects(ann, battle) == [["bob"]]
    ok(send(host, battle, EditUnits(("sniper",), hidden=False)))
    assert subjects(ann, battle) == [["sniper", "bob"]]
    assert ann.get(address(battle, face)).headers["Content-Type"] == "image/webp"


def test_a_photograph_is_turned_upright_and_loses_its_metadata(host, battle):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    photo = image_file((5000, 1000), kind="JPEG", exif=exif, comment="private") + b"private"
    served = host.get(address(battle, ok(upload(host, battle, "main", photo, "backdrop")))).content
    assert Image.open(BytesIO(served)).size == (819, 4096)
    assert b"private" not in served


@pytest.mark.parametrize(
    ("mode", "kind"), [("P", "GIF"), ("RGBA", "WEBP"), ("CMYK", "JPEG"), ("LA", "PNG")]
)
def test_any_usual_file_becomes_a_square_portrait(host, battle, mode, kind):
    picture = ok(upload(host, battle, "ann", image_file(kind=kind, mode=mode, colour=0)))
    assert Image.open(BytesIO(host.get(address(battle, picture)).content)).size == (256, 256)


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG, WebP or GIF"),
        (lambda: image_file(kind="TIFF"), "not a PNG, JPEG, WebP or GIF"),
        (lambda: image_file((900, 900))[:200], "damaged"),
        (lambda: image_file((8000, 8000), 0, mode="1"), "at most 52 million pixels"),
        (lambda: bytes(21 * 2**20), "larger than 20 MB"),
    ],
)
def test_a_bad_upload_is_refused_and_the_old_picture_stays(host, battle, make, reason):
    old = ok(upload(host, battle, "ann"))
    assert reason in upload(host, battle, "ann", make()).json()["detail"]
    assert ok(host.get(f"/api/battles/{battle}/pictures")) == [old]


def test_a_picture_goes_when_its_last_subject_leaves_it(host, battle):
    shared = ok(upload(host, battle, "ann"))
    ok(host.put(address(battle, shared), json={"subjects": ["ann", "bob"]}))
    ok(upload(host, battle, "ann"))
    assert subjects(host, battle) == [["ann"], ["bob"]]
    last = ok(upload(host, battle, "bob"))
    assert host.get(address(battle, shared)).status_code == 404
    ok(host.put(address(battle, last), json={"subjects": []}))
    assert subjects(host, battle) == [["ann"]]
    assert "no unit 'nobody'" in upload(host, battle, "nobody").json()["detail"]


def test_a_side_adventure_shares_the_pictures_of_those_who_went(host, battle):
    for unit in ("ann", "red"):
        ok(upload(host, battle, unit))
    adventure = ok(send(host, battle, SendAway("cellar")))["battle"]
    assert subjects(host, adventure) == [["red"]]
    ok(host.delete(f"/api/battles/{battle}"))
