"""What is out of a side's sight reaches it by no route of a real server."""

import json

from msgspec.structs import replace

from combat.engine.commands import Declare, Harm, PlaceUnit, SetDoor
from tests.support.battles import fight, setup_of
from tests.support.decks import FIRST_DOOR, SECOND_DOOR, move, three_rooms
from tests.support.plain_units import marine
from tests.support.seats import Watch, join, new_battle, ok, send, view_of

PAGES = (
    *("", "/log", "/pictures", "/replay", "/replay/timeline", "/replay/reel?round=1"),
    *("/report", "/report/file", "/report/file?format=csv", "/export", "/export?format=html"),
)


def ambush():
    units = [marine("ann", "blue", player="ann", x=6, y=2), marine("Skulker", "red", x=14, y=6)]
    setup = setup_of("wcrpg", units, [replace(fight(close_quarters=True), plan="deck")])
    return replace(setup, plans={"deck": three_rooms("shut", "secret")})


def all_sent(client, battle, watch):
    watch.drain()
    pages = [client.get(f"/api/battles/{battle}{page}").raise_for_status() for page in PAGES]
    assert watch.view == view_of(client, battle)
    return json.dumps(watch.messages) + "".join(page.text for page in pages)


def test_units_and_doors_out_of_sight_are_sent_only_once_they_are_seen(host):
    battle = new_battle(host, ambush())["id"]
    ann, spectator = join(host, battle, "ann"), join(host, battle)
    with Watch(ann, battle) as phone, Watch(spectator, battle) as television:
        for command in (
            Harm(("Skulker",), 5, "character"),
            SetDoor("main", SECOND_DOOR, "broken"),
            Declare({"ann": (), "Skulker": (move(14, 3),)}),
            PlaceUnit("Skulker", to=(14, 2)),
        ):
            ok(send(host, battle, command))
        for sent in all_sent(ann, battle, phone), all_sent(spectator, battle, television):
            assert "Skulker" not in sent
            assert FIRST_DOOR in sent
            assert SECOND_DOOR not in sent
        ok(send(host, battle, Declare({"ann": (move(12, 2),), "Skulker": ()})))
        for sent in all_sent(ann, battle, phone), all_sent(spectator, battle, television):
            assert "Skulker comes into view" in sent
            assert "Skulker moves" not in sent
            assert SECOND_DOOR in sent
