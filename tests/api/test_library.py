"""A campaign's own units, its survivors and its house rules, on a real server."""

import base64
import json

import pytest

from combat.engine.commands import EditUnits, EndBattle, Note, SetStatus, SpendCounter
from combat.play.messages.requests import Redo, Undo
from tests.support.cluster import Cluster
from tests.support.laptop import Laptop
from tests.support.seats import ok, send, view_of

ANKA = {"name": "Anka", "sheet": {"hp": 44}}


@pytest.fixture(scope="module", params=[Laptop, Cluster])
def gm(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("server")) as server:
        if isinstance(server, Cluster):
            server.add_gm()
        yield server.gm_client()


class Campaign:
    def __init__(self, gm):
        self.gm = gm
        self.path = "/api/campaigns/" + ok(gm.post("/api/campaigns", json={"name": "Tést"}))["id"]
        self.shelf = f"{self.path}/library/wcrpg"

    def add(self, *units, update=False):
        return self.gm.post(self.shelf, json={"units": units, "update": update})

    def entries(self):
        return {entry["unit"]["name"]: entry for entry in ok(self.gm.get(self.shelf))}

    def battle(self, *ours, **head):
        units = [{"side": "Us", **unit} for unit in ours] + [{"template": "pirate", "side": "Them"}]
        fights = [{"method": "live", "units": units}]
        scenario = {"version": 1, "name": "Raid", "ruleset": "wcrpg", "fights": fights, **head}
        body = {"scenario": json.dumps(scenario), "begin": True}
        return ok(self.gm.post(f"{self.path}/battles", json=body))["id"]

    def fought(self, *commands, veteran=None):
        """An ended battle, with Anka in it as a recruit or as a veteran."""
        anka = {"name": "Anka", "stats": ANKA["sheet"]}
        if veteran:
            anka |= {"origin": veteran["id"], "tracks": veteran["unit"].get("tracks", {})}
        battle = self.battle(anka)
        for command in commands:
            ok(send(self.gm, battle, command))
        if view_of(self.gm, battle).clock.phase != "ended":  # Anka's death ends it.
            ok(send(self.gm, battle, EndBattle()))
        return battle

    def bring_home(self, battle, *units):
        return self.gm.put(f"/api/battles/{battle}/survivors", json={"units": units})


@pytest.fixture
def campaign(gm):
    return Campaign(gm)


def wound(hp):
    return EditUnits(("anka",), tracks={"hp": hp})


def test_units_are_added_changed_and_deleted(gm, campaign):
    (key,) = ok(campaign.add(ANKA))["ids"]
    ok(gm.put(f"{campaign.shelf}/{key}", json=ANKA | {"tracks": {"hp": 9}}))
    assert campaign.entries()["Anka"]["likeness"]["gauges"][0]["value"] == 9
    other = Campaign(gm)
    assert gm.put(f"{other.shelf}/{key}", json=ANKA).status_code == 404
    ok(gm.delete(f"{other.shelf}/{key}"))
    assert list(campaign.entries()) == ["Anka"]
    ok(gm.delete(f"{campaign.shelf}/{key}"))
    assert campaign.entries() == {}


def test_edits_from_two_screens_both_hold_and_a_bad_one_changes_nothing(gm, campaign):
    (key,) = ok(campaign.add(ANKA))["ids"]
    for changes in ({"tracks": {"hp": 9}}, {"notes": "Limps"}):
        ok(gm.patch(f"{campaign.shelf}/{key}", json={"changes": changes}))
    refused = gm.patch(f"{campaign.shelf}/{key}", json={"changes": {"name": None, "notes": ""}})
    assert "name" in refused.json()["detail"]
    unit = campaign.entries()["Anka"]["unit"]
    assert (unit["tracks"], unit["notes"]) == ({"hp": 9}, "Limps")
    for _ in range(2):
        ok(gm.patch(f"{campaign.shelf}/{key}", json={"changes": {"tracks": {"hp": None}}}))
    assert "tracks" not in campaign.entries()["Anka"]["unit"]


def test_a_veteran_keeps_its_own_counters_and_notes(gm, campaign):
    own = {"own_counters": [{"name": "Luck", "maximum": 3}], "own_notes": [{"name": "Vow"}]}
    battle = campaign.battle({"name": "Anka", "stats": own})
    for command in (SpendCounter("anka", "Luck"), EndBattle()):
        ok(send(gm, battle, command))
    ok(campaign.bring_home(battle, "anka"))
    unit = campaign.entries()["Anka"]["unit"]
    assert (unit["sheet"], unit["tracks"]) == (own, {"own: Luck": 2})


def test_one_bad_unit_keeps_all_out(campaign):
    refused = campaign.add(ANKA, {"name": "Ghost", "sheet": {"hp": 0}})
    assert refused.json()["detail"].startswith("Ghost: ")
    assert campaign.entries() == {}


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_importing_an_export_changes_nothing(gm, campaign, form):
    ok(campaign.add(ANKA | {"tracks": {"hp": 9}}, {"name": "=1+1", "sheet": {}, "count": 2}, ANKA))
    before = ok(gm.get(campaign.shelf))
    file = gm.get(f"{campaign.path}/roster/wcrpg", params={"format": form}).content
    upload = {"file": base64.b64encode(file).decode()}
    preview = ok(gm.post("/api/rulesets/wcrpg/roster", json=upload))
    ok(campaign.add(*(entry["unit"] for entry in preview["entries"]), update=True))
    assert ok(gm.get(campaign.shelf)) == before


def test_a_veteran_carries_wounds_from_battle_to_battle_and_may_fall(gm, campaign):
    first = campaign.fought(wound(30))
    ok(campaign.bring_home(first, "anka"))
    veteran = campaign.entries()["Anka"]
    assert (veteran["veteran"], veteran["unit"]["tracks"]) == (True, {"hp": 30})

    second = campaign.fought(veteran=veteran)
    assert view_of(gm, second).units["anka"].gauges[0].value == 30
    ok(campaign.bring_home(second, "anka"))
    ok(campaign.bring_home(campaign.fought(SetStatus(("anka",), "dead"), veteran=veteran)))
    (fallen,) = ok(gm.get(campaign.shelf))
    assert (fallen["id"], fallen["fallen"]) == (veteran["id"], True)


def test_a_repeat_changes_nothing_even_after_the_gm_has_healed_them(gm, campaign):
    battle = campaign.fought(wound(30))
    ok(campaign.bring_home(battle, "anka"))
    ok(gm.put(f"{campaign.shelf}/{campaign.entries()['Anka']['id']}", json=ANKA))
    healed = ok(gm.get(campaign.shelf))
    ok(campaign.bring_home(battle, "anka"))
    assert ok(gm.get(campaign.shelf)) == healed


def test_another_choice_takes_the_place_of_the_first(campaign):
    battle = campaign.fought()
    ok(campaign.bring_home(battle, "anka"))
    ok(campaign.bring_home(battle, "raider"))
    assert list(campaign.entries()) == ["Raider"]


def test_only_survivors_of_an_ended_battle_come_home(campaign):
    running = campaign.battle({"name": "Anka", "template": "marine"})
    assert "once the battle has ended" in campaign.bring_home(running, "anka").text
    lost = campaign.fought(SetStatus(("anka",), "dead"))
    assert "not a survivor" in campaign.bring_home(lost, "anka").text
    assert campaign.entries() == {}


def test_whoever_defended_their_own_ship_comes_home_aboard_it(gm, campaign):
    deck = [{"name": "Cy", "template": "marine", "side": "Us"}]
    deck.append({"template": "pirate", "side": "Them"})
    battle = campaign.battle({"name": "Magpie", "template": "frigate", "fight": {"units": deck}})
    ok(send(gm, battle, EndBattle()))
    ok(campaign.bring_home(battle, "cy"))
    assert campaign.entries()["Cy"]["unit"]["aboard"] == "Magpie"


def test_a_redo_brings_the_same_survivors_home_again(gm, campaign):
    battle = campaign.fought(wound(30))
    ok(campaign.bring_home(battle, "anka"))
    home = campaign.entries()["Anka"]["unit"]
    for _ in range(2):
        ok(send(gm, battle, Undo()))
        assert campaign.entries() == {}
        ok(send(gm, battle, Redo()))
        assert {name: each["unit"] for name, each in campaign.entries().items()} == {"Anka": home}


def test_an_undo_across_a_homecoming_reverses_it(gm, campaign):
    first = campaign.fought(wound(30))
    ok(campaign.bring_home(first, "anka"))
    after_first = campaign.entries()
    second = campaign.fought(wound(5), veteran=after_first["Anka"])
    ok(campaign.bring_home(second, "anka"))

    ok(send(gm, second, Note("An afterthought")))
    ok(send(gm, second, Undo()))
    assert campaign.entries()["Anka"]["unit"]["tracks"] == {"hp": 5}

    assert "Anka came home" in (refused := send(gm, first, Undo()).text)
    assert "has since fought in Raid" in refused
    assert view_of(gm, first).clock.phase == "ended"

    ok(send(gm, second, Undo()))
    assert campaign.entries() == {"Anka": after_first["Anka"] | {"battle": second}}
    assert "is now in Raid" in send(gm, first, Undo()).text
    ok(gm.delete(f"/api/battles/{second}"))
    assert campaign.entries() == after_first
    ok(send(gm, first, Undo()))
    assert campaign.entries() == {}


def test_a_campaign_with_veterans_can_be_deleted(gm, campaign):
    ok(campaign.bring_home(campaign.fought(), "anka"))
    ok(gm.delete(campaign.path))
    assert gm.get(campaign.shelf).status_code == 404


def test_a_house_number_reaches_running_battles_and_leaves_the_past_alone(gm, campaign):
    marine = {"template": "marine"}
    ended, running = campaign.fought(), campaign.battle(marine, house_rules={"break_point": 10})
    ok(gm.patch(campaign.path, json={"house": {"wcrpg": {"escape_chance": 80}}}))

    def numbers(battle):
        house = view_of(gm, battle).head.house
        return house["escape_chance"], house["break_point"]

    assert [numbers(each) for each in (ended, running)] == [(50, 50), (80, 10)]
    assert numbers(campaign.battle(marine)) == (80, 50)
    ok(gm.patch(campaign.path, json={"house": {"wcrpg": {}}}))
    assert numbers(running) == (50, 10)
