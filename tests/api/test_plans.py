"""Deck plans and their pictures on a real server: who gets them, and where they travel."""

import base64
import json
import re

import msgspec
import pytest

from combat.engine.commands import AddUnits, EndBattle, LayPlan, PlaceUnit, Resolve
from combat.engine.state import DeckPlan
from combat.play.messages.requests import Redo, SendAway, Undo
from combat.rulesets import find_ruleset
from tests.support.battles import fight, spec
from tests.support.images import image_file
from tests.support.map_files import tomb
from tests.support.plain_units import RIFLEMAN
from tests.support.seats import join, new_battle, ok, send, view_of
from tests.support.skirmish import skirmish

SHIP = next(each.sheet for each in find_ruleset("wcrpg").templates() if each.key == "transport")


class Campaign:
    def __init__(self, gm, key=None):
        self.gm = gm
        self.id = key or ok(gm.post("/api/campaigns", json={"name": "Decks"}))["id"]
        self.path = f"/api/campaigns/{self.id}"
        self.shelf = f"{self.path}/library/wcrpg"

    def import_map(self, colour="tan"):
        data = tomb(picture=image_file(colour=colour))
        answer = ok(self.gm.post(f"{self.path}/maps", params={"square": 2}, content=data))
        return msgspec.convert(answer["view"]["plan"], DeckPlan)

    def picture(self, plan):
        return self.gm.get(f"{self.path}/plan-pictures/{plan.picture.id}")

    def battle(self):
        """Ann and Bob are in the fight "main", and the "cellar" is hidden."""
        rats = [spec(side, side, RIFLEMAN, fight="cellar") for side in ("blue", "red")]
        setup = skirmish(*rats, fights=[fight("cellar", hidden=True, method="live")])
        return new_battle(self.gm, setup, self.id)["id"]

    def shelve(self, plan):
        key = ok(self.gm.post(f"{self.path}/plans", content=msgspec.json.encode(plan)))["id"]
        ok(self.gm.post(self.shelf, json={"units": [{"name": "Ark", "sheet": SHIP, "plan": key}]}))

    def plans(self):
        """Of the library's craft, by name."""
        return {
            unit["name"]: msgspec.convert(
                ok(self.gm.get(f"{self.path}/plans/{unit['plan']}"))["plan"], DeckPlan
            )
            for entry in ok(self.gm.get(self.shelf))
            if "plan" in (unit := entry["unit"])
        }


@pytest.fixture
def campaign(host):
    return Campaign(host)


def fetch(client, battle, plan, **query):
    return client.get(f"/api/battles/{battle}/plan-pictures/{plan.picture.id}", params=query)


def test_a_picture_reaches_only_those_who_see_its_fight(host, campaign):
    battle, plan = campaign.battle(), campaign.import_map()
    ann = join(host, battle, "ann")
    ok(send(host, battle, LayPlan("cellar", plan=plan)))
    assert fetch(host, battle, plan).content == campaign.picture(plan).content
    assert fetch(host, battle, plan, spectator=True).status_code == 404
    assert fetch(ann, battle, plan).status_code == 404
    ok(send(host, battle, LayPlan("main", plan=plan)))
    assert fetch(ann, battle, plan).headers["Content-Type"] == "image/webp"

    then = ok(ann.get(f"/api/battles/{battle}"))["at"]
    ok(send(host, battle, LayPlan("main")))
    assert fetch(ann, battle, plan).status_code == 404
    assert fetch(ann, battle, plan, at=then).status_code == 200


def test_the_portrait_of_a_unit_out_of_sight_is_kept_back(host, campaign):
    battle = campaign.battle()
    for command in PlaceUnit("ann", to=(3, 1)), PlaceUnit("bob", to=(13, 1)):
        ok(send(host, battle, command))
    pictures, ann = f"/api/battles/{battle}/pictures", join(host, battle, "ann")
    whose = {"kind": "portrait", "subject": "bob"}
    face = ok(host.post(pictures, params=whose, content=image_file()))
    assert ok(ann.get(pictures)) == [face]
    ok(send(host, battle, LayPlan("main", plan=campaign.import_map())))
    assert (ok(ann.get(pictures)), ann.get(f"{pictures}/{face['id']}").status_code) == ([], 404)


def test_a_picture_stays_in_its_campaign_whatever_a_plan_names(host, campaign):
    plan, other = campaign.import_map(), Campaign(host)
    battle = other.battle()
    ok(send(host, battle, LayPlan("main", plan=plan)))
    assert other.picture(plan).status_code == fetch(host, battle, plan).status_code == 404
    assert b"plan_picture" not in host.get(f"/api/battles/{battle}/export").content


def test_a_picture_outlasts_an_undo_and_goes_with_forks_adventures_and_exports(host, campaign):
    battle, plan = campaign.battle(), campaign.import_map()
    picture = campaign.picture(plan).content
    ok(send(host, battle, LayPlan("cellar", plan=plan)))
    at = ok(host.get(f"/api/battles/{battle}"))["at"]
    branch = ok(host.post(f"/api/battles/{battle}/forks", json={"at": at}))["id"]
    adventure = ok(send(host, branch, SendAway("cellar")))["battle"]
    ok(send(host, battle, Undo()))
    files = [host.get(f"/api/battles/{each}/export").content for each in (battle, branch)]
    assert [file.count(base64.b64encode(picture)) for file in files] == [1, 1]
    (copy,) = ok(host.post("/api/imports", content=files[0]))["battles"]
    ok(send(host, copy["id"], Redo()))
    for each in (branch, adventure, copy["id"]):
        assert view_of(host, each).plans["cellar"].plan == plan
        assert fetch(host, each, plan).content == picture


def test_a_players_replay_file_has_each_plan_once_and_no_hidden_one(host, campaign):
    battle, plan, secret = campaign.battle(), campaign.import_map(), campaign.import_map("blue")
    ok(send(host, battle, LayPlan("main", plan=plan)))
    ok(send(host, battle, LayPlan("cellar", plan=secret)))
    for _ in range(3):
        ok(send(host, battle, Resolve()))
    export = f"/api/battles/{battle}/export"
    page, lines = (
        join(host, battle).get(export, params={"format": f}).text for f in ("html", "echelon")
    )
    reels = [json.loads(text) for text in re.findall(r'class="reel">(.*)</script>', page)]
    assert [reel.get("same_plans") for reel in reels] == [None, None, {"main": 2}, {"main": 2}]
    assert page.count(base64.b64encode(campaign.picture(plan).content).decode()) == 1
    assert lines.count(plan.picture.id) == 2
    assert secret.picture.id not in page + lines


def test_a_saved_scenario_carries_its_plan_and_picture_to_another_campaign(host, campaign):
    plan, unused = campaign.import_map(), campaign.import_map("blue")
    ships = [{"template": "transport", "side": side, "plan": "ark"} for side in "AB"]
    plans = msgspec.to_builtins({"ark": plan, "unused": unused})
    draft = {"version": 1, "name": "Arks", "ruleset": "wcrpg", "fights": [{"units": ships}]}
    where = {"campaign": campaign.id}
    text = ok(host.post("/api/scenarios/write", params=where, json=draft | {"plans": plans}))[
        "text"
    ]
    assert unused.picture.id not in text

    opened, started = Campaign(host), Campaign(host)
    read = ok(host.post("/api/scenarios/read", params={"campaign": opened.id}, content=text))
    assert (msgspec.convert(read["plans"]["ark"], DeckPlan), read.get("pictures")) == (plan, None)
    ok(host.post(f"{started.path}/battles", json={"scenario": text}))
    assert {each.picture(plan).content for each in (opened, started)} == {
        campaign.picture(plan).content
    }


def test_the_server_opens_no_file_that_a_scenario_names(host, campaign, tmp_path):
    (file := tmp_path / "tomb.dd2vtt").write_bytes(tomb())
    entry = {"file": str(file)}
    draft = {"version": 1, "name": "Tomb", "ruleset": "wcrpg", "fights": [{"plan": entry}]}
    for answer in (
        host.post(f"{campaign.path}/battles", json={"scenario": json.dumps(draft)}),
        host.post("/api/scenarios/read", json=draft),
        host.post("/api/scenarios/preview", json=draft),
        host.post("/api/plans/change", json={"plan": entry}),
    ):
        assert "only the command line reads a map" in answer.text


def test_a_plan_is_edited_with_no_battle(host):
    shuttle = ok(host.get("/api/stock-plans"))["shuttle"]
    room = shuttle["plan"]["rooms"][0]
    change = {"plan": {"stock": "shuttle"}, "add": {"rooms": [{"at": room["at"], "name": "Brig"}]}}
    labels = [
        each.get("label") for each in ok(host.post("/api/plans/change", json=change))["rooms"]
    ]
    assert ("Brig" in labels, room["name"] in labels) == (True, False)


def test_a_library_craft_keeps_its_plan_through_edits_rosters_and_exports(host, campaign):
    plan = campaign.import_map()
    campaign.shelve(plan)
    (entry,) = ok(host.get(campaign.shelf))
    ok(host.patch(f"{campaign.shelf}/{entry['id']}", json={"changes": {"sheet": {"armour": 7}}}))
    roster = host.get(f"{campaign.path}/roster/wcrpg", params={"format": "csv"}).content
    read = ok(
        host.post("/api/rulesets/wcrpg/roster", json={"file": base64.b64encode(roster).decode()})
    )
    ok(host.post(campaign.shelf, json={"units": [read["entries"][0]["unit"]], "update": True}))
    exported = host.get(f"{campaign.path}/export").content
    copy = Campaign(host, ok(host.post("/api/imports", content=exported))["campaign"])
    assert campaign.plans() == copy.plans() == {"Ark": plan}
    assert copy.picture(plan).content == campaign.picture(plan).content


@pytest.mark.parametrize(
    ("unit", "reason"),
    [
        ({"sheet": RIFLEMAN, "plan": "cruiser"}, "only a craft"),
        ({"sheet": SHIP, "plan": "f" * 32}, "neither a stock plan nor one that this campaign"),
    ],
)
def test_the_library_refuses_a_plan_that_cannot_be(host, campaign, unit, reason):
    assert reason in host.post(campaign.shelf, json={"units": [{"name": "Ark"} | unit]}).text


def test_a_craft_comes_home_with_its_plan(host, campaign):
    battle, plan = campaign.battle(), campaign.import_map()
    ships = spec("ark", "blue", SHIP, plan="own"), spec("hulk", "blue", SHIP, plan="freighter")
    ok(send(host, battle, AddUnits(ships, {"own": plan})))
    ok(send(host, battle, EndBattle()))
    for _ in range(2):
        ok(host.put(f"/api/battles/{battle}/survivors", json={"units": ["ark", "hulk"]}))
    ark, hulk = campaign.plans().values()
    assert (ark, hulk.name) == (plan, "Freighter")
    assert ok(host.get(campaign.shelf))[1]["unit"]["plan"] == "freighter"
