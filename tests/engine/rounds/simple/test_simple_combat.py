import re

import pytest

from combat.engine import commands
from combat.engine.audience import SPECTATOR
from combat.engine.events import Damaged, SidesClashed
from combat.engine.rounds.background import accept, fingerprint, play_apart
from combat.engine.state import Condition, Side, Terrain
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import RIFLE, cruiser, fighter, marine

STRENGTH_1000 = {"hp": 970}
EVENS = {"hd": 49, "hp": 5000}
"""Hit on 00 to 49."""


def simple(units, terrain=(), **more):
    return Table("wcrpg", units, [fight(method="simple", terrain=terrain)], **more)


def play(table, *rolls):
    """A round in which each side's 2d10 shows this face twice. Returns its events."""
    if rolls:
        for _ in table.state.units.keys() - table.state.fights["main"].footings.keys():
            table.load_dice("d%", 0)  # Its initiative.
        table.load_dice("2d10", rolls[0], rolls[0])
    return table.send(commands.Resolve())


def wounds(events, unit_id):
    return [event for event in events if isinstance(event, Damaged) and event.unit == unit_id]


@pytest.mark.parametrize(("face", "hits"), [(0, 4), (3, 8), (5, 11), (9, 16)])
def test_a_sides_roll_sets_how_many_of_its_shots_hit(face, hits):
    squad = [marine(f"b{n}", "blue") for n in range(10)]
    events = play(simple([*squad, marine("r", "red", EVENS | {"weapons": []})]), face)
    (clash,) = (event for event in events if isinstance(event, SidesClashed))
    assert len(wounds(events, "r")) == hits
    assert "fires 20 and can expect 10.0 to hit" in str(clash.working)
    assert f"Its 2d10 shows {face} + {face}" in str(clash.working)
    assert f"rolls in 100: {hits} hits." in str(clash.working)


def test_the_working_accounts_for_every_hit_that_lands():
    units = [
        marine(f"{side}{n}", side, {"hd": 40 + 9 * n}, y=n)
        for side in ("blue", "red")
        for n in range(6)
    ]
    for seed in range(20):
        events = play(simple(units, seed=seed))
        (working,) = (str(event.working) for event in events if isinstance(event, SidesClashed))
        figures = re.findall(r"(in 100:|Less|Plus) (\d+)", working)
        total = sum(int(count) * (-1 if word == "Less" else 1) for word, count in figures)
        assert total == sum(isinstance(event, Damaged) for event in events)


def test_played_live_again_units_stand_where_simple_combat_had_got_them():
    short = {"weapons": [RIFLE | {"optimal": 1}]}
    table = simple([marine("b", "blue", short | {"speed": 0}), marine("r", "red", short, x=500)])
    play(table)
    table.send(commands.PlaceUnit("b", to=(-50, 0)))
    table.send(commands.SetFight(fight(method="live")))
    assert (table["b"].x, table["r"].x) == (-50, 400)


def test_ammunition_is_spent_and_runs_out():
    one_load = {"weapons": [RIFLE | {"ammo": 3}]}
    table = simple(
        [marine("b", "blue", one_load), marine("r", "red", EVENS | {"speed": 0, "weapons": []})]
    )
    play(table)
    assert table["b"].tracks["Rifle ammo"] == 1
    play(table)
    assert table["b"].tracks["Rifle ammo"] == 0


def test_the_side_with_the_longer_reach_fires_first_and_nothing_moves_on_the_map():
    def reach(squares):
        return STRENGTH_1000 | {
            "speed": 1,
            "weapons": [RIFLE | {"optimal": squares, "maximum": squares}],
        }

    table = simple(
        [marine("long", "blue", reach(10) | {"speed": 0}), marine("short", "red", reach(2), x=250)]
    )
    early = [event for _ in range(3) for event in play(table)]
    assert wounds(early, "short")
    assert not wounds(early, "long")
    assert wounds([event for _ in range(3) for event in play(table)], "long")
    assert (table["long"].x, table["short"].x) == (0, 250)


@pytest.mark.parametrize(
    ("terrain", "conditions", "expected"),
    [
        ((), (), "1.0"),
        ((Terrain("cover", (90, -9), (110, 9)),), (), "0.7"),
        ((), (Condition("Dug in", defence=20),), "0.6"),
    ],
)
def test_cover_and_the_gms_conditions_count(terrain, conditions, expected):
    post = marine("r", "red", EVENS | {"speed": 0, "weapons": []}, x=100, conditions=conditions)
    events = play(simple([marine("b", "blue"), post], terrain))
    assert f"can expect {expected} to hit" in str(
        next(e for e in events if isinstance(e, SidesClashed)).working
    )


def test_a_craft_that_has_withdrawn_with_its_pilot_takes_no_part():
    crewed = [fighter("ship", "blue"), marine("pilot", "blue", aboard="ship", post="pilot")]
    table = simple([*crewed, marine("b", "blue", EVENS), marine("r", "red", EVENS)])
    table.send(commands.SetStatus(("ship",), "withdrawn"))
    assert {wound.by for wound in wounds(play(table, 9), "r")} <= {"b"}
    assert table.state.fights["main"].rounds == 1


def test_launched_units_keep_their_place_in_the_order_of_arrival():
    game = "solar_blades"
    tough = {"hit_points": 500, "weapons": [{"name": "Gun", "damage": "1"}]}
    ship = spec("ship", "blue", tough | {"kind": "craft", "scale": "vehicle", "crew": 3})
    units = [spec("a", "blue", tough, aboard="ship"), spec("z", "red", tough), ship]
    table = Table(game, units, [fight(method="simple")])
    play(table)
    footings = table.state.fights["main"].footings
    assert sorted(footings, key=lambda key: footings[key].turn) == ["a", "z", "ship"]


def test_a_carrier_launches_what_it_carries():
    tough = {"shields": 5000}
    carrier = cruiser("ship", "blue", tough | {"weapons": []})
    table = simple(
        [carrier, fighter("wasp", "blue", tough, aboard="ship"), cruiser("r", "red", tough)]
    )
    events = play(table) + play(table) + play(table)
    assert table["wasp"].fight == "main"
    assert {wound.by for wound in wounds(events, "r")} == {"wasp"}


def test_the_working_is_kept_from_those_who_may_not_know_a_sides_stats():
    sides = (Side("blue", "Blue"), Side("red", "Red", shown="none"))
    table = simple([marine("b", "blue", EVENS), marine("r", "red", EVENS)], sides=sides)
    play(table)
    assert any("strength" in line.working for line in table.log())
    assert not any("strength" in line.working for line in table.log(SPECTATOR))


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


def test_a_fight_that_switches_midway_counts_its_rounds_from_there():
    units = [marine("b", "blue", STRENGTH_1000), marine("r", "red", STRENGTH_1000)]
    table = Table("wcrpg", units, house={"simple_rounds": 2})
    for _ in range(3):
        table.play_round()
    table.send(commands.SetFight(fight(method="simple")))
    play(table)
    assert table.state.fights["main"].outcome is None
    play(table)
    assert table.state.fights["main"].outcome.reason == "2 rounds have passed"
