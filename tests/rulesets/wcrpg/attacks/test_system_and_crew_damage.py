import pytest

from combat.engine.commands import EditUnits, Harm
from combat.engine.errors import Refused
from combat.engine.state import Action, Goal
from tests.rulesets.wcrpg.forces import (
    attack,
    battle,
    cannon,
    capital,
    character,
    duel,
    fighter,
    gun,
    hp_lost,
    lock,
    move,
    preview,
    shoot,
    tank,
    tube,
)
from tests.support.battles import fight, spec


def crew_hits(table):
    return sum("takes crew damage" in line for line in table.story())


@pytest.mark.parametrize(("blows", "times"), [([59], 0), ([60], 1), ([59, 1, 59], 1), ([185], 3)])
def test_each_full_tenth_of_the_core_does_crew_damage(blows, times):
    table = duel(tank(), tank(size=6))
    for blow in blows:
        table.send(Harm(("b",), blow, "vehicle"))
    assert crew_hits(table) == times


@pytest.mark.parametrize(
    ("pick", "system"), [(1, "engines"), (2, "shields"), (3, "sensors"), (4, "Gun")]
)
def test_the_system_is_picked_evenly(pick, system):
    table = duel(tank(), tank(cannon(), shields=1))
    table.load_dice("d4", pick)
    table.send(Harm(("b",), 61, "vehicle"))
    assert table.view().units["b"].flags == (f"{system} out",)


@pytest.mark.parametrize(
    ("track", "action", "cause"),
    [
        ("engines out", move(5), "engines are out"),
        ("engines out", Action("evade"), "engines are out"),
        ("sensors out", lock(weapon=1), "sensors are out"),
        ("Gun out", attack(), "Gun is knocked out"),
    ],
)
def test_a_lost_system_cannot_be_used(track, action, cause):
    table = duel(tank(cannon(), tube()), tank())
    table.send(EditUnits(("a",), tracks={track: 1}))
    with pytest.raises(Refused, match=cause):
        table.declare("a", action)


def test_lost_shields_do_not_regenerate_and_lost_sensors_spoil_the_aim():
    table = duel(tank(cannon(), shields=9, shield_regen=9), tank())
    table.send(EditUnits(("a",), tracks={"shields": 0, "shields out": 1, "sensors out": 1}))
    table.play_round()
    assert table["a"].tracks["shields"] == 0
    assert preview(table).working == "HD 40, -10 sensors out = 30"


@pytest.mark.parametrize(("lethal", "crew", "status"), [(59, 1, "active"), (60, 0, "down")])
def test_a_craft_that_loses_its_last_hand_is_out_of_the_fight(lethal, crew, status):
    table = duel(tank(), tank(crew=1, hp=60))
    table.load_dice("d5+d1+d%", 1, 1, lethal)
    table.send(Harm(("b",), 300, "vehicle"))
    assert (table["b"].tracks["crew"], table["b"].status) == (crew, status)


def test_only_an_automated_craft_acts_with_no_crew():
    with pytest.raises(Refused, match="a has no crew"):
        duel(tank(cannon(), crew=0), tank()).declare("a", attack())
    assert shoot(duel(tank(cannon(), crew=0, automated=True), tank())) == "hit"


def test_a_hit_on_the_craft_wounds_someone_inside():
    table = battle(
        spec("a", "blue", tank(cannon(300))),
        spec("b", "red", tank(crew=0)),
        spec("driver", "red", character(), aboard="b", post="pilot"),
    )
    table.load_dice("d5+d1+d%", 1, 1, 37)
    shoot(table)
    assert hp_lost(table, "driver") == 37


def test_what_boarders_disable_cannot_be_repaired():
    table = battle(
        spec("b", "red", capital(cannon())),
        spec("escort", "blue", fighter()),
        spec("a", "blue", character(gun(200)), fight="deck"),
        spec("guard", "red", character(), fight="deck"),
        fights=[fight(), fight("deck", "b", goals={"blue": Goal("disable", system="weapons")})],
    )
    shoot(table, target="guard")
    assert table.view().units["b"].flags == ("Gun out",)
    with pytest.raises(Refused, match="nothing that can be repaired"):
        table.declare("b", Action("repair"))


@pytest.mark.parametrize(("damage", "cockpit_hit"), [(299, False), (300, True)])
def test_a_cockpit_is_safe_until_half_the_core_is_gone(damage, cockpit_hit):
    table = duel(tank(), fighter(size=6, crew=1, hp=200))
    table.load_dice("d5+d1+d%", 1, 1, 37)
    table.send(Harm(("b",), damage, "vehicle"))
    assert table["b"].tracks["crew wounds"] == 37 * cockpit_hit
    assert table["b"].tracks["engines out"] == (not cockpit_hit)
