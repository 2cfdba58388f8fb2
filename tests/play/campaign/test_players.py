"""One lasting link for each player: their page, and the battles that seat them."""

import uuid

import pytest

from combat.engine.commands import AddUnits, EndBattle, Harm
from combat.play.messages.requests import Undo
from tests.support.battles import setup_of, spec
from tests.support.images import image_file
from tests.support.plain_units import RIFLEMAN
from tests.support.processes import Client, wait_until
from tests.support.seats import Watch, invite_path, join, new_battle, ok, send
from tests.support.skirmish import shoots, skirmish


class War:
    """Ann's force is a day from the enemy's, and Cy's a day behind hers. Spies are far away."""

    def __init__(self, gm):
        self.gm, self.id = gm, ok(gm.post("/api/campaigns", json={"name": "War"}))["id"]
        self.path = f"/api/campaigns/{self.id}"
        forces = [("ann", "Blue", "home"), ("cy", "Blue", "home")]
        forces += [("foe", "Red", "ford"), ("spy", "Red", "far")]
        for place in ("home", "ford", "far"):
            self.do("set_place", place={"id": place, "name": place, "notes": "plot"})
        self.do("set_route", route={"ends": ["home", "ford"]})
        for name, side, place in forces:
            self.do("set_force", force=name, name=name, side=side, place=place)
            player = name.title() if side == "Blue" else None
            unit = {"name": f"{name}'s rifle", "sheet": RIFLEMAN, "player": player}
            self.do("enlist", ruleset="wcrpg", units=[unit], force=name)

    def do(self, kind, **fields):
        body = {"id": uuid.uuid4().hex, "command": {"type": kind, **fields}}
        return ok(self.gm.post(f"{self.path}/theatre/commands", json=body))["view"]

    def link(self, name):
        return ok(self.gm.post(f"{self.path}/players", json={"name": name}))

    def phone(self, name):
        client = Client(str(self.gm.base_url))
        client.get(f"/seat/{self.link(name)['token']}")
        return client

    def meet(self):
        self.do("march", force="ann", to="ford")
        return self.do("advance_day")["battles"][0]["id"]

    def fork(self, battle):
        at = ok(self.gm.get(f"/api/battles/{battle}"))["at"]
        return ok(self.gm.post(f"/api/battles/{battle}/forks", json={"at": at}))["id"]

    def home(self, client):
        return ok(client.get(f"{self.path}/home"))

    def parts(self, client):
        return [(each["id"], each.get("part")) for each in self.home(client)["battles"]]


@pytest.fixture
def war(host):
    return War(host)


def test_a_day_and_a_reinforcement_seat_their_players(war):
    ann, cy = war.phone("Ann"), war.phone("cy.")
    battle = war.meet()
    assert (war.parts(ann), war.parts(cy)) == ([(battle, "Ann")], [])
    assert war.home(ann)["battles"][0]["waits_for"] == "orders"
    war.do("send_to_battle", force="cy", battle=battle)
    assert war.parts(cy) == [(battle, "Cy")]
    assert ok(cy.get(f"/api/battles/{battle}"))["you"]["role"] == "player"


def test_the_builder_seats_those_whose_records_it_uses(war):
    ann, cy = war.phone("Ann"), war.phone("Cy")
    records = {r["unit"].get("player"): r["id"] for r in ok(war.gm.get(f"{war.path}/records"))}
    units = [spec("a", "blue", RIFLEMAN, player="Ann", origin=records["Ann"])]
    units += [spec("c", "red", RIFLEMAN, player="Cy")]
    battle = new_battle(war.gm, setup_of("wcrpg", units), war.id)["id"]
    assert (war.parts(ann), war.parts(cy)) == ([(battle, "Ann")], [])

    more = AddUnits((spec("d", "red", RIFLEMAN, player="Cy", origin=records["Cy"]),))
    fork = war.fork(battle)
    ok(send(war.gm, fork, more))
    assert war.parts(cy) == []
    ok(send(war.gm, battle, more))
    assert war.parts(cy) == [(battle, "Cy")]


def test_forks_and_imports_seat_nobody_until_one_is_adopted(war):
    ann, battle = war.phone("Ann"), war.meet()
    fork = war.fork(battle)
    export = war.gm.get(f"/api/battles/{battle}/export").content
    ok(war.gm.post("/api/imports", params={"campaign": war.id}, content=export))
    assert len(ok(war.gm.get("/api/battles", params={"campaign": war.id}))) == 3
    assert war.parts(ann) == [(battle, "Ann")]
    ok(war.gm.post(f"/api/battles/{fork}/adoption"))
    assert war.parts(ann) == [(fork, "Ann"), (battle, "Ann")]


def test_a_link_made_late_joins_the_battle_under_way_and_is_made_once(war):
    battle = war.meet()
    assert war.parts(war.phone("Ann")) == [(battle, "Ann")]
    assert war.link("Ann") == war.link("ANN")
    assert war.gm.post(f"{war.path}/players", json={"name": "Nobody"}).status_code == 422
    assert len(ok(war.gm.get(f"{war.path}/seats"))) == 1


def test_the_next_battle_needs_no_invitation_and_a_stand_in_takes_nothing_home(host):
    made = new_battle(host, skirmish())
    ann, guest = join(host, made["id"], "ann"), join(host, made["id"], name="Guest")
    path = f"/api/campaigns/{made['campaign']}"

    def after(battle):
        ok(send(host, battle, EndBattle()))
        return ok(host.post(f"/api/battles/{battle}/next", json={"id": battle}))["id"]

    second = after(made["id"])
    assert ok(ann.get(f"/api/battles/{second}"))["you"]["player"] == "ann"
    seat = ok(guest.get(f"{path}/my-seat"))["id"]
    ok(host.post(f"/api/battles/{second}/seating", json={"seat": seat, "player": "ann"}))
    third = after(second)
    assert ok(ann.get(f"/api/battles/{third}"))["you"]["player"] == "ann"
    assert guest.get(f"/api/battles/{third}").status_code == 403
    assert ok(guest.get(f"{path}/home"))["characters"] == []


def test_the_page_has_a_character_as_it_is_now_and_only_what_its_side_knows(war):
    ann, battle = war.phone("Ann"), war.meet()

    def gauges():
        (character,) = war.home(ann)["characters"]
        assert (character["name"], character["battle"]) == ("ann's rifle", battle)
        return character["likeness"]["gauges"]

    fresh = gauges()
    (unit,) = ok(ann.get(f"/api/battles/{battle}"))["view"]["orders"]
    ok(send(war.gm, battle, Harm((unit,), 60, "character")))
    assert gauges() != fresh
    ok(send(war.gm, battle, Undo()))
    assert gauges() == fresh
    assert {force["id"] for force in war.home(ann)["theatre"]["forces"]} == {"ann", "cy", "foe"}
    assert "plot" not in ann.get(f"{war.path}/home").text
    assert "theatre" not in war.home(join(war.gm, battle))


def test_only_the_maps_own_picture_is_given_to_a_player(war):
    ann = war.phone("Ann")
    shown, other = (
        ok(war.gm.post(f"{war.path}/plan-pictures", content=image_file(size)))["id"]
        for size in ((8, 8), (9, 9))
    )
    war.do("configure", changes={"picture": shown})
    statuses = [ann.get(f"{war.path}/home/pictures/{key}").status_code for key in (shown, other)]
    assert statuses == [200, 404]


def test_a_revoked_players_characters_go_to_whoever_next_takes_the_part(war):
    key, battle = war.link("Ann"), war.meet()
    ok(war.gm.delete(f"{war.path}/seats/{key['id']}"))
    assert [each["seat"] for each in ok(war.gm.get(f"{war.path}/players"))] == [None, None]
    heir = join(war.gm, battle, "ann")
    assert "theatre" in war.home(heir)
    ok(war.gm.put(f"{war.path}/players", json={"name": "Ann", "seat": None}))
    assert "theatre" not in war.home(heir)


def test_a_replaced_link_shuts_out_every_device_and_keeps_the_part(host):
    made = new_battle(host, skirmish())
    battle, path = made["id"], f"/api/campaigns/{made['campaign']}"
    lost, claim = Client(str(host.base_url)), {"player": "ann", "id": uuid.uuid4().hex}
    ok(lost.post(invite_path(host, battle), json=claim))
    old = ok(lost.get(f"{path}/my-seat"))
    with Watch(lost, battle) as watch:
        ok(host.post(f"{path}/seats/{old['id']}/link"))
        assert watch.expect("problem")["code"] == "forbidden"
    assert lost.get(f"/seat/{old['token']}").status_code == 404
    assert lost.post(invite_path(host, battle), json=claim).status_code == 422
    lost.get(f"/seat/{ok(host.get(f'{path}/seats/' + old['id']))['token']}")
    ok(send(lost, battle, shoots("ann")))


def test_a_part_of_the_same_name_in_another_battle_takes_no_character(war):
    ann = join(war.gm, war.meet(), "ann")
    namesake = join(war.gm, new_battle(war.gm, skirmish(), war.id)["id"], "ann")
    assert ["theatre" in war.home(each) for each in (ann, namesake)] == [True, False]


def test_an_undone_day_leaves_the_page_and_its_redo_is_not_told_again(war, chat):
    ann, reminders = war.phone("Ann"), f"{war.path}/reminders"
    ok(war.gm.put(reminders, json={"url": f"{chat.url}/topic"}))
    battle = war.meet()
    wait_until(lambda: chat.texts)
    war.do("undo", day=True)
    assert war.parts(ann) == []
    war.do("redo")
    assert war.parts(ann) == [(battle, "Ann")]
    ok(war.gm.post(f"{reminders}/test"))
    wait_until(lambda: chat.texts[-1].startswith("This is a test"))
    assert len(chat.texts) == 2


def test_the_page_has_the_craft_that_a_character_crews_in_and_out_of_battle(host):
    path = f"/api/campaigns/{ok(host.post('/api/sample-war'))['campaign']}"
    token = ok(host.post(f"{path}/players", json={"name": "Gunner"}))["token"]
    gunner = Client(str(host.base_url), headers={"Authorization": f"Bearer {token}"})

    def characters():
        listed = ok(gunner.get(f"{path}/home"))["characters"]
        return [(each["likeness"]["form"], "battle" in each) for each in listed]

    assert characters() == [("person", False), ("craft", False)]
    ok(host.post(f"{path}/theatre/commands", json={"id": "a", "command": {"type": "advance_day"}}))
    assert characters() == [("person", True), ("craft", True)]
