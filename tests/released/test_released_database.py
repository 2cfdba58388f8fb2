"""Today's `echelon play` on a database that release 0.1.0 made; see `keep_database.py`."""

import json
import lzma
from pathlib import Path

import pytest

from tests.released.keep_database import DATABASE, FACTS, Battle, shown
from tests.released.keep_samples import without_new_counters
from tests.support.laptop import Laptop
from tests.support.processes import Client, wait_until
from tests.support.seats import Watch, ok, send

FOLDER = Path(__file__).parent / "samples" / "v1"
KEPT = json.loads((FOLDER / FACTS).read_text("utf-8"))
BATTLES = KEPT["shown"]["battles"]


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """The tests share it, and each plays on in a battle of its own."""
    laptop = Laptop(tmp_path_factory.mktemp("released"), {"ECHELON_COMMANDS_PER_SECOND": "0"})
    laptop.data.mkdir()
    (laptop.data / "echelon.sqlite3").write_bytes(lzma.decompress((FOLDER / DATABASE).read_bytes()))
    with laptop, laptop.gm_client() as gm:
        laptop.first_shown = shown(gm)
        (campaign,) = KEPT["shown"]["campaigns"]
        laptop.first_export = gm.get(f"/api/campaigns/{campaign}/export").raise_for_status().content
        yield laptop


@pytest.fixture
def gm(upgraded):
    logged = len(upgraded.output)
    with Client(upgraded.url) as client:
        assert client.get(KEPT["gm_link"]).status_code == 302
        yield client
    assert "Traceback" not in upgraded.output[logged:], upgraded.output[logged:]


def kept(gm, name):
    return Battle(gm, KEPT["battles"][name])


def as_seen_by(person, battle):
    """With the cookies that the release gave their browser."""
    return Battle(Client(battle.client.base_url, cookies=KEPT["cookies"][person]), battle.id)


def test_all_is_shown_as_it_was(upgraded):
    assert without_new_counters(upgraded.first_shown, KEPT["shown"]) == KEPT["shown"]
    assert "Traceback" not in upgraded.output


@pytest.mark.parametrize("key", BATTLES, ids=lambda key: BATTLES[key]["name"])
@pytest.mark.parametrize("viewpoint", [{}, {"spectator": True}], ids=["gm", "spectator"])
def test_the_whole_past_can_be_read(gm, key, viewpoint):
    battle = Battle(gm, key)
    number = battle.clock["round"]
    assert battle.get("/report", **viewpoint)["rounds"][-1]["round"] == number
    while number:
        assert battle.get("/replay/reel", round=number, **viewpoint)["round"] == number
        number = battle.get("/log", round=number, **viewpoint).get("earlier")


def test_the_campaign_exports_and_imports_whole(upgraded, gm):
    def fates(battles):
        return sorted(json.dumps([b["name"], b["round"], b["units"]]) for b in battles)

    campaign = ok(gm.post("/api/imports", content=upgraded.first_export))["campaign"]
    names = {each["id"]: each["name"] for each in ok(gm.get("/api/me"))["campaigns"]}
    assert names[campaign].endswith(" (imported)")
    copies = [each for each in shown(gm)["battles"].values() if each["campaign"] == campaign]
    assert fates(copies) == fates(upgraded.first_shown["battles"].values())


def test_a_seats_token_still_works(gm):
    (campaign,) = KEPT["shown"]["campaigns"].values()
    for seat in campaign["seats"].values():
        with Client(gm.base_url, headers={"Authorization": f"Bearer {seat['token']}"}) as bot:
            for battle, part in seat["places"].items():
                assert Battle(bot, battle).get()["you"].get("player") == part
            assert ok(bot.get("/api/me"))["campaigns"][0]["gm"] == seat["gm"]


def test_an_invitation_still_opens_the_first_side(gm):
    with Client(gm.base_url) as newcomer:
        joined = ok(newcomer.post(KEPT["invitations"]["rolling"], json={"player": "scout"}))
        assert Battle(newcomer, joined["battle"]).get()["you"]["player"] == "scout"


def test_a_round_resolves_when_the_last_player_declares(gm):
    battle = kept(gm, "declared")
    with Watch(as_seen_by("Player 1", battle).client, battle.id) as sergeant:
        as_seen_by("Player 2", battle).do("declare", orders={"kestrel-lead": []})
        sergeant.until(
            lambda: sergeant.view.clock.round > 2 or sergeant.view.clock.phase == "ended"
        )
    assert sergeant.story


def test_a_roll_is_typed_and_an_attempt_is_ruled_on(gm):
    battle = kept(gm, "rolling")
    player = as_seen_by("Player 3", battle)
    player.do("type_roll", faces=[low + sides - 1 for low, sides in player.clock["roll"]["each"]])
    wait_until(lambda: battle.clock["round"] == 3)
    battle.do("rule_on", unit="asta")
    assert "attempt" not in battle.get()["view"]["orders"]["asta"]


def test_redo_and_undo_go_on_from_where_they_were(gm):
    battle = kept(gm, "undone")
    battle.do("redo")
    assert battle.clock["round"] == 3
    battle.do("undo_to_round", round=1)
    assert battle.clock["round"] == 1
    battle.play_a_round()


def test_a_battle_and_its_fork_play_on(gm):
    source = kept(gm, "forked")
    for key in (source.id, *BATTLES[source.id]["forks"]):
        Battle(gm, key).play_a_round()


def test_a_side_adventure_comes_back(gm):
    battle = kept(gm, "split")
    away = Battle(gm, battle.get()["side_adventures"]["fight-gun-deck"])
    assert as_seen_by("Player 1", away).get()["you"]["player"] == "champion"
    away.do("edit_units", units=["dame-orrin"], name="Dame Orrin the Bold")
    battle.do("bring_back", fight="fight-gun-deck")
    assert battle.get()["view"]["units"]["dame-orrin"]["name"] == "Dame Orrin the Bold"
    battle.play_a_round()


def test_a_workers_result_is_accepted(gm):
    battle = kept(gm, "settled")
    (job,) = BATTLES[battle.id]["jobs"]
    battle.do("accept_result", job=job["id"])
    assert battle.get()["view"]["fights"][job["fight"]]["status"] == "ended"


def test_a_veteran_fights_again_and_an_undo_calls_the_survivors_back(gm):
    ((key, campaign),) = KEPT["shown"]["campaigns"].items()

    def veterans():
        library = ok(gm.get(f"/api/campaigns/{key}/library/wcrpg"))
        return {entry["unit"]["name"]: entry for entry in library if entry.get("veteran")}

    doc = veterans()["Doc"]
    sample = ok(gm.post("/api/samples/infantry-meets-a-tank", json={"campaign": key}))
    battle = Battle(gm, sample["id"])
    unit = {"id": "old", "name": "Old Doc", "side": "militia", "fight": "fight-orchard-farm"}
    carried = {"sheet": doc["unit"]["sheet"], "tracks": doc["unit"]["tracks"], "origin": doc["id"]}
    battle.do("add_units", units=[unit | carried])
    wounds = campaign["library"][doc["id"]]["tracks"]
    assert wounds.items() <= battle.get("/record", unit="old")["tracks"].items()
    assert battle.get()["view"]["head"]["house"]["cover_penalty"] == 20
    battle.play_a_round()

    ended = kept(gm, "ended")
    refused = send(gm, ended.id, {"type": "undo_to_round", "round": 3})
    assert "Doc came home from this battle, and is now in Infantry meets a tank" in refused.text
    ok(gm.delete(battle.path))
    ended.do("undo_to_round", round=3)
    assert not veterans()
    ended.play_a_round()
