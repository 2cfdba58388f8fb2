"""A campaign's own games, on a real server with its workers."""

import json

import pytest

from combat.engine.commands import EndBattle, Harm
from combat.play.messages.requests import RunFight, SendAway
from tests.support.own_games import edited
from tests.support.processes import wait_until
from tests.support.seats import join, ok, send, view_of

MINE = ("name: Cold Margin", "name: Mine")


class Campaign:
    def __init__(self, gm, *changes):
        self.gm, self.id = gm, ok(gm.post("/api/campaigns", json={"name": "Own"}))["id"]
        self.path = f"/api/campaigns/{self.id}"
        if changes:
            self.game = ok(gm.post(f"{self.path}/games", content=edited("cold_margin", *changes)))

    def change(self, *changes, revision=1):
        body = {"text": edited("cold_margin", MINE, *changes), "revision": revision}
        return self.gm.put(f"{self.path}/games/mine", json=body)

    def battle(self, ruleset="mine", template="patrol_ship"):
        units = [{"template": template, "side": side, "name": side} for side in ("Us", "Them")]
        fights = [{"name": "Main", "method": "live", "units": units}]
        scenario = {"version": 1, "name": "Duel", "ruleset": ruleset, "fights": fights}
        body = {"scenario": json.dumps(scenario), "begin": True}
        return self.gm.post(f"{self.path}/battles", json=body)

    def worth(self, **scope):
        games = ok(self.gm.get("/api/rulesets", params={"campaign": self.id, **scope}))
        return next(game["damage_scales"]["Ship"] for game in games if game["key"] == "mine")

    def library(self, **scope):
        return ok(self.gm.get(f"{self.path}/library/mine", params=scope))


@pytest.fixture
def gm(shared_laptop):
    return shared_laptop.gm_client()


def test_a_battle_keeps_its_version_and_two_campaigns_games_never_mix(gm):
    ours, theirs = Campaign(gm, MINE), Campaign(gm, MINE, ("worth: 50", "worth: 7"))
    old = ok(ours.battle())["id"]
    ok(ours.change(("worth: 50", "worth: 100")))
    new = ok(ours.battle())["id"]
    assert [ours.worth(battle=old), ours.worth(battle=new), theirs.worth()] == [50, 100, 7]
    assert ours.change().status_code == 409
    ok(gm.patch(ours.path, json={"house_changes": {"mine": {"own_cover_penalty": 5}}}))
    assert view_of(gm, old).head.house["own_cover_penalty"] == 5
    assert "mine" not in [game["key"] for game in ok(gm.get("/api/rulesets"))]
    assert "is not a ruleset" in Campaign(gm).battle().text
    player = join(gm, old)
    assert player.get("/api/rulesets", params={"campaign": ours.id}).status_code == 403
    assert ok(player.get(f"/api/battles/{old}/report"))["scales"]["Ship"] == 50
    assert "delete those first" in gm.delete(f"{ours.path}/games/mine").text
    ok(gm.delete(f"{theirs.path}/games/mine"))


def test_workers_play_it_and_its_export_brings_it_to_a_campaign_that_lacks_it(gm):
    ours, other = Campaign(gm, MINE), Campaign(gm)
    battle = ok(ours.battle())["id"]
    odds = f"/api/battles/{battle}/odds"
    study = ok(gm.post(odds, json={"runs": 20}))["id"]
    wait_until(lambda: ok(gm.get(f"{odds}/{study}"))["status"] == "done")
    file = gm.get(f"/api/battles/{battle}/export").content
    ok(gm.post("/api/imports", params={"campaign": other.id}, content=file))
    (copy,) = [each["id"] for each in ok(gm.get("/api/battles", params={"campaign": other.id}))]
    ok(send(gm, copy, RunFight(next(iter(view_of(gm, copy).fights)), method="full")))
    wait_until(lambda: "ready" in gm.get(f"/api/battles/{copy}/jobs").text)
    assert other.worth() == 50
    ok(send(gm, battle, SendAway(next(iter(view_of(gm, battle).fights)))))
    listed = ok(gm.get("/api/battles", params={"campaign": ours.id}))
    ok(ours.change(("worth: 50", "worth: 100")))
    assert [ours.worth(battle=each["id"]) for each in listed] == [50, 50]


def test_library_units_outlive_changes_to_their_game(gm):
    ours = Campaign(gm, MINE)
    sheet = {"kind": "Ship", "armour": 9, "skill": 8, "speed": 77, "hull": 20}
    unit = {"name": "Old", "sheet": sheet, "tracks": {"hull": 3}}
    ok(gm.post(f"{ours.path}/library/mine", json={"units": [unit]}))
    battle = ok(ours.battle())["id"]
    assert "Old: its scale, Ship, would be gone" in ours.change(("Ship", "Barge")).text
    renames = [
        ("{name: Ship,", "{name: Starship, formerly: Ship,"),
        ("kind: Ship", "kind: Starship"),
        ("{name: Armour}", "{name: Plating, formerly: Armour}"),
        (" armour: ", " plating: "),
        ("{name: Hull, for: craft, full", "{name: Skin, formerly: Hull, for: craft, full"),
    ]
    ok(ours.change(*renames, ("least: -3, most: 10", "most: 4")))
    (now,) = ours.library()
    assert {"kind": "Starship", "plating": 9, "skill": 4}.items() <= now["unit"]["sheet"].items()
    assert now["unit"]["tracks"] == {"skin": 3}
    assert ours.library(battle=battle)[0]["unit"]["sheet"].items() >= sheet.items()
    hurt = next(iter(view_of(gm, battle).units))
    for command in (Harm((hurt,), 5, "Ship"), EndBattle()):
        ok(send(gm, battle, command))
    ok(gm.put(f"/api/battles/{battle}/survivors", json={"units": [hurt]}))
    assert ours.library()[-1]["unit"]["tracks"] == {"skin": 19}

    sequel = ok(gm.post(f"/api/battles/{battle}/next", json={"id": "next", "units": [hurt]}))["id"]
    (veteran,) = view_of(gm, sequel).units.values()
    assert (veteran.gauges[0].label, veteran.gauges[0].value) == ("Skin", 19)
    assert ok(gm.get(f"{ours.path}/records"))[0]["likeness"]["scale"] == "Starship"

    copy = ok(gm.post("/api/imports", content=gm.get(f"{ours.path}/export").content))["campaign"]
    there = f"/api/campaigns/{copy}"
    assert gm.get(f"{there}/games/mine").text == gm.get(f"{ours.path}/games/mine").text
    assert ok(gm.get(f"{there}/library/mine"))[0]["unit"] == now["unit"]


def test_two_games_of_one_name_can_be_told_apart(gm):
    ours = Campaign(gm, MINE)
    ok(gm.post(f"{ours.path}/games", content=edited("cold_margin", MINE)))
    for listed in (gm.get(f"{ours.path}/games"), gm.get(f"/api/rulesets?campaign={ours.id}")):
        assert [game["name"] for game in ok(listed)][-2:] == ["Mine", "Mine (mine_2)"]


def test_a_server_opens_no_game_that_a_scenario_names_by_its_path(gm):
    assert "only the command line" in Campaign(gm).battle("games/mine.yaml").text


def test_a_manual_battle_has_no_odds_and_no_workers(gm):
    battle = ok(Campaign(gm).battle("manual", "person"))["id"]
    assert "played by hand" in gm.post(f"/api/battles/{battle}/odds", json={}).text
    run = RunFight(next(iter(view_of(gm, battle).fights)), method="simple")
    assert "played by hand" in send(gm, battle, run).text
