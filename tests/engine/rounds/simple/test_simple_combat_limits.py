"""What stops a shot under the full rules stops it under Simple Combat."""

import pytest

from combat.engine import commands
from combat.engine.events import Acted, Damaged
from combat.engine.state import Conduct
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import CANNON, tank

both_methods = pytest.mark.parametrize("method", ["simple", "computer"])
TOUGH = {"size": 20, "shields": 100_000}


def table_of(method, units, first, game="wcrpg", **more):
    table = Table(game, units, [fight(method=method)], **more)
    table.send(commands.EditUnits((first,), initiative=999))
    return table


def wounds_by(events, unit_id):
    return [event for event in events if isinstance(event, Damaged) and event.by == unit_id]


@both_methods
def test_a_weapon_knocked_out_before_its_turn_does_not_fire(method):
    knocked_out = 0
    for seed in range(40):
        gun = {"weapons": [CANNON | {"damage": 250, "refire": 1}]}
        units = [tank("a", "blue", TOUGH | gun), tank("z", "red", {"crew": 50}, x=1000)]
        table = table_of(method, units, "a", seed=seed)
        events = table.send(commands.Resolve())
        if table["z"].tracks["Cannon out"]:
            knocked_out += 1
            assert not wounds_by(events, "z")
    assert knocked_out


@both_methods
def test_a_lock_needs_range_and_is_lost_without_it(method):
    missile = CANNON | {"kind": "missile", "lock": 3, "optimal": 2, "maximum": 2}
    runner = tank(
        "z", "red", TOUGH | {"weapons": [], "speed": 2}, x=2000, conduct=Conduct(None, "hold")
    )
    hunter = tank("a", "blue", TOUGH | {"weapons": [missile], "speed": 0})
    table = table_of(method, [hunter, runner], "z")
    table.send(commands.Resolve())
    assert table["a"].tracks["lock"] == 1
    table.send(commands.EditUnits(("z",), conduct={"stance": "flee"}))
    table.send(commands.Resolve())
    assert table["a"].tracks["lock"] == 0


@both_methods
def test_turning_to_bring_a_weapon_to_bear_costs_a_shot(method):
    bow_gun = TOUGH | {"weapons": [CANNON | {"arc": "front", "refire": 2}]}
    units = [
        tank("a", "blue", bow_gun),
        tank("z", "red", TOUGH | {"speed": 0, "weapons": []}, x=900),
    ]
    table = table_of(method, units, "a", seed=1)
    assert [len(wounds_by(table.send(commands.Resolve()), "a")) for _ in range(2)] == [1, 2]


@both_methods
def test_no_blast_is_aimed_at_a_friend_who_got_out_of_a_wreck(method):
    def vehicle(unit_id, side, weapon, hit_points=900, speed=0, **more):
        sheet = {"kind": "vehicle", "scale": "deca", "hit_points": hit_points, "top_speed": speed}
        return spec(unit_id, side, sheet | {"weapons": [weapon | {"bonus": 30}]}, **more)

    lance = {"name": "Lance", "damage": "1d4+20", "range": 5}
    shell = {"name": "Shell", "scale": "hecto", "damage": "1", "range": 900}
    rider = spec("rider", "blue", {"hit_points": 900}, aboard="car", post="engineer")
    units = [
        vehicle("gun", "blue", shell, x=-900),
        vehicle("car", "blue", lance, 1, 40, x=200, facing=90),
        rider,
        vehicle("z", "red", lance, x=400),
    ]
    table = table_of(method, units, "z", "altered_realms", house={"escape_chance": 100})
    while table["car"].status == "active":
        table.send(commands.Resolve())
    events = table.send(commands.Resolve())
    assert not [e for e in events if isinstance(e, Acted) and e.actor == "gun"]
