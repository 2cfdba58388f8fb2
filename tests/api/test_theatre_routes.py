"""A war over HTTP and the war room's socket, with a real worker."""

import json
import uuid

import pytest

from tests.support.images import image_file
from tests.support.processes import wait_until
from tests.support.seats import ok, open_socket
from tests.support.theatres import SMALL_WAR


class War:
    def __init__(self, gm):
        self.gm, self.id = gm, ok(gm.post("/api/campaigns", json={"name": "War"}))["id"]
        self.path = f"/api/campaigns/{self.id}"
        ok(gm.post(f"{self.path}/theatre/file", json={"id": "file", "text": SMALL_WAR}))

    def send(self, kind, on_day=None, **fields):
        body = {"id": uuid.uuid4().hex, "day": on_day, "command": {"type": kind, **fields}}
        return self.gm.post(f"{self.path}/theatre/commands", json=body)

    def get(self, path="/theatre", **query):
        return self.gm.get(self.path + path, params=query)


@pytest.fixture
def war(host):
    return War(host)


def test_a_day_is_settled_by_a_worker_and_stays_on_the_map_and_the_records(host, war):
    ok(war.send("march", force="levy", to="moon"))
    with open_socket(host, f"/ws/campaigns/{war.id}/dashboard") as socket:
        (battle,) = ok(war.send("advance_day", days=5))["view"]["battles"]
        wait_until(lambda: not ok(war.get())["view"]["gm"]["needs"])
        while json.loads(socket.recv(60)).get("war") != ok(war.get())["version"]:
            pass
    assert war.send("advance_day", on_day=2).status_code == 409
    assert ok(war.send("advance_day", on_day=3))["view"]["day"] == 4

    def levy(day):
        forces = ok(war.get(day=day))["view"]["forces"]
        return next((f["place"], f.get("progress", 0)) for f in forces if f["id"] == "levy")

    assert [levy(1), levy(2)] == [("keep", 0), ("keep", 1)]
    assert [each["id"] for each in ok(war.get(day=3))["view"]["battles"]] == [battle["id"]]
    assert war.get(day=5).status_code == 404
    lamp = next(each for each in ok(war.get("/records")) if each["unit"]["name"] == "Lamp")
    service = ok(war.get(f"/records/{lamp['id']}"))["service"]
    # If it got away, it has met the pickets on the next day as well.
    fought = [(each["battle"], each["name"]) for each in service if each["day"] == 3]
    assert fought == [(battle["id"], "Moon, day 3")]


def test_the_gms_picture_lies_under_the_map_and_travels_with_an_export(host, war):
    assert war.send("configure", changes={"picture": "0" * 64}).status_code == 404
    picture = ok(host.post(f"{war.path}/plan-pictures", content=image_file()))["id"]
    ok(war.send("configure", changes={"picture": picture}))
    twin = ok(host.post("/api/imports", content=war.get("/export").content))["campaign"]
    drawn = host.get(f"/api/campaigns/{twin}/theatre/picture").raise_for_status()
    assert drawn.content == war.get("/theatre/picture").content
