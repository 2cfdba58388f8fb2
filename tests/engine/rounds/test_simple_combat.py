import pytest

from combat.engine import commands
from combat.engine.rounds.background import accept, fingerprint, play_apart
from combat.engine.state import Goal
from combat.simulation.odds import opening, tally
from tests.support.battles import Table, fight, setup_of
from tests.support.plain_units import cruiser, marine, tank

STRENGTH_1000 = {"hp": 970}


def duel(goals=None, blue=STRENGTH_1000, red=STRENGTH_1000):
    units = [marine("b", "blue", blue), marine("r", "red", red)]
    return Table("wcrpg", units, [fight(method="simple", goals=goals or {})])


def clash(table, blue, red):
    for total in (blue, red):
        table.load_dice("2d10", total // 2, total - total // 2)
    table.send(commands.Resolve())
    return table.state.fights["main"].outcome


@pytest.mark.parametrize(
    ("blue", "red", "losses"), [(12, 9, (70, 160)), (9, 9, (100, 100)), (3, 15, (340, 0))]
)
def test_the_margin_sets_both_sides_losses(blue, red, losses):
    table = duel()
    clash(table, blue, red)
    assert (970 - table["b"].tracks["hp"], 970 - table["r"].tracks["hp"]) == losses


@pytest.mark.parametrize(("ratio", "share"), [(1.5, 0.72), (2, 0.86), (3, 0.96)])
def test_strength_tells_as_the_rules_say(ratio, share):
    def army(side, count):
        return [marine(f"{side}{n}", side, STRENGTH_1000) for n in range(count)]

    state = opening(setup_of("wcrpg", army("blue", int(2 * ratio)) + army("red", 2)))
    wins = tally(state, "simple", 1, range(1000)).winners["main"]
    assert wins["blue"] / 1000 == pytest.approx(share, abs=0.04)


def test_a_side_breaks_at_half_its_strength():
    table = duel()
    assert clash(table, 18, 0) is None
    assert clash(table, 10, 0).winner == "blue"
    assert table["r"].status == "withdrawn"


def test_a_side_that_is_to_be_destroyed_cannot_break_off():
    table = duel({"blue": Goal("destroy")})
    while not (outcome := clash(table, 18, 0)):
        pass
    assert (outcome.met, table["r"].status) == (("blue",), "down")


def test_a_side_that_can_hurt_nobody_deals_no_damage():
    table = duel(red={"hp": 1000, "weapons": []})
    clash(table, 0, 18)
    assert table["b"].tracks["hp"] == 970


def test_holding_ends_the_fight_after_its_rounds():
    table = duel({"red": Goal("hold", rounds=2)})
    assert clash(table, 9, 9) is None
    assert clash(table, 9, 9).winner == "red"


def test_both_sides_can_succeed():
    table = duel({"red": Goal("escape", rounds=1)})
    outcome = clash(table, 8, 9)
    assert (outcome.winner, outcome.met) == (None, ("blue", "red"))


def test_twenty_rounds_give_a_draw():
    unarmed = {"weapons": []}
    table = duel(blue=unarmed, red=unarmed)
    outcomes = [clash(table, 9, 9) for _ in range(20)]
    assert outcomes[:19] == [None] * 19
    assert (outcomes[19].winner, outcomes[19].met) == (None, ())


def test_a_broken_side_leaves_the_prize_behind():
    armoured = {"armour": 900}
    units = [tank("hunter", "blue", armoured), tank("prize", "red", armoured)]
    goals = {"blue": Goal("capture", unit="prize")}
    table = Table("wcrpg", units, [fight(method="simple", goals=goals)])
    while not (outcome := clash(table, 18, 0)):
        pass
    assert (outcome.winner, table["prize"].side) == ("blue", "blue")


def with_a_patrol():
    units = [
        cruiser("ship", "blue", player="ann"),
        cruiser("enemy", "red"),
        marine("guard", "blue", STRENGTH_1000, fight="deck"),
        marine("raider", "red", STRENGTH_1000, fight="deck"),
        marine("scout", "blue", fight="patrol"),
        marine("picket", "red", fight="patrol"),
    ]
    places = [("main", None), ("deck", "ship"), ("patrol", None)]
    return Table("wcrpg", units, [fight(*place, method="auto") for place in places])


def test_a_simple_fight_aboard_a_live_one_keeps_step_and_a_separate_one_waits_for_a_worker():
    table = with_a_patrol()
    table.play_round()
    assert {key: each.rounds for key, each in table.state.fights.items()} == {
        "main": 1,
        "deck": 1,
        "patrol": 0,
    }


def test_a_workers_result_outlives_live_rounds_but_not_a_change_to_its_fight():
    table = with_a_patrol()
    before = fingerprint(table.state, ["patrol"])
    rounds = list(play_apart(table.state, ["patrol"], table.referee))
    table.play_round()
    assert fingerprint(table.state, ["patrol"]) == before
    landed = accept(table.state, rounds, table.referee)[-1].state
    assert (landed.fights["patrol"].status, landed.round) == ("ended", 2)
    table.send(commands.Harm(("scout",), 1, "character"))
    assert fingerprint(table.state, ["patrol"]) != before


def test_a_fight_turns_live_when_a_player_arrives():
    table = with_a_patrol()
    table.send(commands.AddUnits((marine("hero", "blue", fight="patrol", player="ann"),)))
    assert set(table.state.fights["patrol"].now.initiative) == {"scout", "picket", "hero"}


def test_fights_side_by_side_share_their_rounds_on_the_clock():
    units = [marine(f"{side}-{at}", side, fight=at) for side in ("blue", "red") for at in "ab"]
    table = Table("wcrpg", units, [fight(at, method="simple") for at in "ab"])
    for at in "ab":
        rounds = list(play_apart(table.state, [at], table.referee))
        table.commits += accept(table.state, rounds, table.referee)
    longest = max(each.rounds for each in table.state.fights.values())
    assert table.state.phase == "ended"
    assert table.state.round in (longest, longest + 1)


def test_a_fight_that_switches_midway_counts_strength_and_rounds_from_there():
    units = [marine("b", "blue", STRENGTH_1000), marine("r", "red", STRENGTH_1000)]
    table = Table("wcrpg", units, house={"simple_rounds": 2})
    for _ in range(3):
        table.play_round()
    table.send(commands.Harm(("b", "r"), 700, "character"))
    table.send(commands.SetFight(fight(method="simple")))
    assert clash(table, 9, 9) is None
    assert clash(table, 9, 9).reason == "2 rounds have passed"
