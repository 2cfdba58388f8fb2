"""Replay, causes, forks and exports, asked of a real server."""

import json
import re

import msgspec
import pytest

from combat.engine.commands import (
    Amend,
    Begin,
    Declare,
    EditUnits,
    EndBattle,
    ForceRoll,
    Harm,
    Note,
    Resolve,
    SetFight,
    SetStatus,
)
from combat.engine.display import View
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.state import Action
from combat.play.messages.requests import SendAway, Undo
from tests.support import torpedo
from tests.support.battles import fight, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.processes import echelon
from tests.support.seats import Watch, join, new_battle, ok, send, view_of
from tests.support.skirmish import skirmish

PAGES = ("replay", "replay/timeline", "report", "report/file", "report/file?format=csv", "export")


def get(client, battle, page, **query):
    return ok(client.get(f"/api/battles/{battle}/{page}", params=query))


def all_pages(client, battle):
    responses = [client.get(f"/api/battles/{battle}/{page}") for page in PAGES]
    assert all(response.is_success for response in responses)
    return [response.text for response in responses]


@pytest.fixture
def wreck(host):
    imported = ok(host.post("/api/imports", content=torpedo.exported(torpedo.wrecked())))
    return imported["battles"][0]["id"]


def find_line(client, battle, number, text):
    return next(
        {"at": frame["at"], "line": line} | ({} if detail is None else {"detail": detail})
        for frame in get(client, battle, "replay/reel", round=number)["frames"]
        for line, top in enumerate(frame["patch"].get("log", ()))
        for detail, entry in [*enumerate(top.get("details", ())), (None, top)]
        if entry["text"].startswith(text)
    )


def test_why_follows_a_death_back_to_the_launch_and_the_replay_file_agrees(host, wreck):
    marine = join(host, wreck, "marine")
    causes = get(marine, wreck, "why", **find_line(marine, wreck, 3, "Boarder 2 is dead"))
    story = [(cause["round"], cause["entry"]["text"].partition(":")[0]) for cause in causes]
    assert story == [
        (3, "Boarder 2 is dead (lost with the craft)"),
        (3, "Boarder 2 tries to get out"),
        (3, "Heron is destroyed"),
        (3, "Heron takes 1200 damage to the core (Core Damage 100%) (300 overkill)"),
        (3, "Vulture's Torpedo 1 strikes Heron"),
        (2, "Vulture's Torpedo 1 is in flight"),
        (2, "Vulture launches Torpedo at Heron"),
    ]
    page = marine.get(f"/api/battles/{wreck}/export?format=html").text
    reels = [json.loads(text) for text in re.findall(r'class="reel">(.*?)</script>', page)]
    answers = [each for frame in reels[2]["frames"] for each in frame.get("why", {}).values()]
    assert [cause["entry"] for cause in causes] in [[c["entry"] for c in each] for each in answers]
    assert "Lurker" not in page


def test_the_gms_link_to_a_secret_line_tells_a_player_nothing(host):
    table = torpedo.about_to_strike()
    table.send(EditUnits(("vulture",), hidden=True))
    table.send(Harm(("marine",), 5, "character"))
    battle = ok(host.post("/api/imports", content=torpedo.exported(table)))["battles"][0]["id"]
    marine = join(host, battle, "marine")
    secret = find_line(host, battle, 3, "Edited Vulture")
    assert get(host, battle, "why", **secret)[0]["entry"]["secret"]
    assert "Edited" not in marine.get(f"/api/battles/{battle}/why", params=secret).text


def test_a_link_opens_its_moment_until_that_is_undone(host, wreck):
    at = find_line(host, wreck, 2, "Vulture launches")["at"]
    for client in (host, join(host, wreck, "marine")):
        opened = get(client, wreck, "replay", at=at)
        log = opened["reel"]["frames"][opened["step"]]["patch"]["log"]
        assert any(entry.get("highlight") == "launch" for entry in log)
    end = get(host, wreck, "replay")["until"]
    ok(send(host, wreck, Undo()))
    assert "undone" in host.get(f"/api/battles/{wreck}/replay", params={"at": end}).json()["detail"]


def test_secrets_stay_until_the_gm_opens_the_finished_battle(host, tmp_path):
    battle = new_battle(host, skirmish(spec("Lurker", "red", RIFLEMAN)), begin=False)["id"]
    for command in (
        EditUnits(("Lurker",), hidden=True),
        Begin(),
        Harm(("Lurker",), 10**7, "character"),
    ):
        ok(send(host, battle, command))
    ann, openness = join(host, battle, "ann"), f"/api/battles/{battle}/replay/openness"
    assert "once it has ended" in host.put(openness, json={"disclosed": True}).text
    ok(send(host, battle, EndBattle()))
    assert not any("Lurker" in page for page in all_pages(ann, battle))

    file = tmp_path / "ann.echelon"
    file.write_bytes(ann.get(f"/api/battles/{battle}/export").content)
    replayed = json.loads(echelon("replay", file, "--json").stdout)
    assert msgspec.convert(replayed["view"], View) == view_of(ann, battle)
    assert "player's export" in host.post("/api/imports", content=file.read_bytes()).text

    ok(host.put(openness, json={"disclosed": True}))
    assert all("Lurker" in page and '"commit"' not in page for page in all_pages(ann, battle))
    for command in (Undo(), EndBattle()):
        ok(send(host, battle, command))
        assert not any("Lurker" in page for page in all_pages(ann, battle))


def test_a_conduct_is_kept_by_forks_exports_and_undo_and_shown_only_to_the_gm(host):
    battle = new_battle(host, skirmish())["id"]
    ann, conduct = join(host, battle, "ann"), {"skill": "green", "stance": "hunt", "unit": "bob"}

    def conducts(key):
        seen = view_of(host, key)
        return msgspec.to_builtins([seen.head.sides[0].conduct, seen.orders["ann"].conduct])

    ok(send(host, battle, EditUnits(("ann",), conduct=conduct)))
    ok(send(host, battle, Amend("side", {"conduct": conduct}, "blue")))
    pages = [*all_pages(ann, battle), json.dumps(get(ann, battle, "replay/reel", round=1))]
    assert not any(re.search("conduct|hunt", page) for page in pages)
    assert "hunting bob" in json.dumps(get(host, battle, "replay/reel", round=1))

    now = ok(host.get(f"/api/battles/{battle}"))["at"]
    fork = ok(host.post(f"/api/battles/{battle}/forks", json={"at": now}))["id"]
    file = host.get(f"/api/battles/{battle}/export").content
    imported = ok(host.post("/api/imports", content=file))["battles"][0]["id"]
    assert conducts(fork) == conducts(imported) == [conduct, conduct]
    ok(send(host, battle, Undo()))
    assert conducts(battle) == [None, conduct]


def test_a_fork_begins_at_its_moment_and_outlives_its_source(host, wreck):
    marine = join(host, wreck, "marine")
    reel = get(host, wreck, "replay/reel", round=3)
    forks, body = f"/api/battles/{wreck}/forks", {"at": reel["frames"][0]["at"]}
    private = ok(host.post(forks, json=body))["id"]
    shared = ok(host.post(forks, json=body | {"name": "Plan B", "keep_seats": True}))["id"]
    assert marine.get(f"/api/battles/{private}").status_code == 403
    assert view_of(marine, shared).units["heron"].status == "active"
    assert view_of(host, private).units == msgspec.convert(reel["view"], View).units
    branches = [(b["battle"]["id"], b["parted_in"]) for b in get(host, shared, "forks")]
    assert branches == [(wreck, 3), (private, 3)]
    ok(host.delete(f"/api/battles/{wreck}"))
    with Watch(host, shared) as gm:
        gm.do(Resolve())
        gm.until(lambda: gm.view.units["heron"].status == "destroyed")
    assert get(host, shared, "replay")["rounds"][0] == 3


def test_a_fork_in_the_middle_of_a_round_waits_for_the_gm(host, wreck):
    at = find_line(host, wreck, 2, "Vulture launches")["at"]
    made = ok(host.post(f"/api/battles/{wreck}/forks", json={"at": at}))
    assert (made["hold"], made["round"], made["phase"]) == ("paused", 2, "resolving")


def test_a_fork_takes_back_a_fight_that_was_away(host):
    scouts = [spec(side, side, RIFLEMAN, fight="cave") for side in ("blue", "red")]
    battle = new_battle(host, skirmish(*scouts, fights=[fight("cave")]))["id"]
    ok(send(host, battle, SendAway("cave")))
    at = get(host, battle, "replay")["until"]
    seen = view_of(host, ok(host.post(f"/api/battles/{battle}/forks", json={"at": at}))["id"])
    assert (seen.fights["cave"].status, seen.units["red"].status) == ("open", "active")


def test_the_timeline_comes_in_pages_that_match_the_reels(host):
    battle = new_battle(host, skirmish())["id"]
    with Watch(host, battle) as gm:
        for _ in range(300):
            gm.do(Note("on and on"))
        gm.do(Resolve("computer"))
        gm.until(lambda: gm.view.clock.round == 2)
    first = get(host, battle, "replay/timeline")
    rest = get(host, battle, "replay/timeline", round=first["later"])
    assert "later" not in rest
    assert [(each["round"], each["steps"]) for each in first["chapters"] + rest["chapters"]] == [
        (number, len(get(host, battle, "replay/reel", round=number)["frames"])) for number in (1, 2)
    ]


def why(host, table, number, text):
    battle = ok(host.post("/api/imports", content=torpedo.exported(table)))["battles"][0]["id"]
    return [
        each["entry"] for each in get(host, battle, "why", **find_line(host, battle, number, text))
    ]


def test_why_goes_from_a_loss_after_a_side_adventure_to_the_torpedo(host):
    table = torpedo.about_to_strike()
    deck = table["marine"].fight
    parent, first = send_away(table.state, deck, table.referee)
    table.commits.append(parent)
    table.play_round()
    table.commits.append(bring_back(table.state, deck, first.state, table.referee))
    story = [
        e["text"].partition(":")[0]
        for e in why(host, table, table.state.round, "Boarder 2 is dead")
    ]
    assert story[2:4] == ["Heron was destroyed while those aboard were away", "Heron is destroyed"]
    assert story[-1] == "Vulture launches Torpedo at Heron"


def test_why_goes_from_a_capture_to_the_last_blow(host):
    table = torpedo.about_to_strike()
    table.send(SetStatus(tuple(table.state.index.ordnance), "removed"))
    table.send(EditUnits(("marine",), tracks={"hp": 1, "armour": 0}))
    table.send(ForceRoll("boarder-1", (0,)))
    table.send(SetFight(fight("elsewhere")))
    table.play_round(**{"boarder-1": Action("attack", "marine", 0)})
    kinds = [entry.get("kind") for entry in why(host, table, 3, "Heron is captured")]
    assert kinds == ["capture", "fight", "loss", "damage", "critical"]


def test_branches_are_compared_from_where_they_part_to_the_round_asked_for(host):
    battle = new_battle(host, skirmish())["id"]
    with Watch(host, battle) as gm:
        gm.do(Harm(("bob",), 7, "character"))
        parting = get(host, battle, "replay/reel", round=1)["frames"][-1]["at"]
        gm.do(Harm(("bob",), 20, "character"))
        gm.do(Declare({"ann": (), "bob": ()}))
        gm.do(Resolve())
        gm.until(lambda: gm.view.clock.round > 1)
        gm.do(Harm(("bob",), 300, "character"))
    fork = ok(host.post(f"/api/battles/{battle}/forks", json={"at": parting}))["id"]
    with Watch(host, fork) as gm:
        gm.do(Harm(("bob",), 4000, "character"))

    def by_the_gm(one, **query):
        return get(host, one, "report", **query)["other"]["dealt"]

    assert by_the_gm(battle) == 327
    assert by_the_gm(battle, beside=fork) == 320
    assert (by_the_gm(battle, beside=fork, through=1), by_the_gm(fork, beside=battle)) == (20, 4000)
    player = join(host, battle, "ann")
    assert player.get(f"/api/battles/{battle}/report", params={"beside": fork}).status_code == 403
