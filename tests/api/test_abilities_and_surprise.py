"""On a real server: where a unit's abilities travel, and a battle that opens with round 0."""

from msgspec.structs import replace

from combat.engine.commands import EditUnits, EndBattle, Resolve
from combat.engine.state import Ability, Effect
from combat.play.messages.requests import Redo, Undo
from tests.support.battles import fight
from tests.support.seats import new_battle, ok, send, view_of
from tests.support.skirmish import skirmish

BOLT = Ability("Bolt", range=30, success=(Effect(damage="2d6"),))
AS_JSON = {"name": "Bolt", "range": 30, "success": [{"damage": "2d6"}]}


def test_they_go_home_with_a_veteran_and_outlast_a_roster_that_updates_it(host):
    campaign = ok(host.post("/api/campaigns", json={"name": "Spells"}))["id"]
    battle, shelf = (
        new_battle(host, skirmish(), campaign)["id"],
        f"/api/campaigns/{campaign}/library/wcrpg",
    )
    for step, expected in (
        (EditUnits(("ann",), abilities=(BOLT,)), [AS_JSON]),
        (Undo(), None),
        (Redo(), [AS_JSON]),
    ):
        ok(send(host, battle, step))
        record = ok(host.get(f"/api/battles/{battle}/record", params={"unit": "ann"}))
        assert record.get("abilities") == expected
    ok(send(host, battle, EndBattle()))
    ok(host.put(f"/api/battles/{battle}/survivors", json={"units": ["ann"]}))
    (veteran,) = ok(host.get(shelf))
    row = {"name": veteran["unit"]["name"], "sheet": {"hp": 7}}
    ok(host.post(shelf, json={"units": [row], "update": True}))
    (entry,) = ok(host.get(shelf))
    assert (entry["unit"]["sheet"]["hp"], entry["unit"]["abilities"]) == (7, [AS_JSON])
    refused = host.post(shelf, json={"units": [row | {"abilities": [{"name": "Bolt"}]}]})
    assert "Bolt: it needs a range" in refused.text


def test_a_surprise_round_is_played_undone_and_reported(host):
    battle = new_battle(host, replace(skirmish(), fights=(fight(surprised="red"),)))["id"]
    assert view_of(host, battle).fights["main"].surprise
    ok(send(host, battle, Resolve("computer")))
    assert view_of(host, battle).clock.round == 1
    assert "Surprise round" in host.get(f"/api/battles/{battle}/log?round=0").text
    assert ok(host.get(f"/api/battles/{battle}/report"))["rounds"]
    ok(send(host, battle, Undo()))
    assert view_of(host, battle).clock.round == 0
