import pytest

from combat.engine.audience import Audience
from combat.engine.commands import SetCondition
from combat.engine.errors import Refused
from combat.engine.state import Action, Condition, Terrain
from tests.rulesets.altered_realms.units import FIRE, creature, duel, gun, play, vehicle
from tests.rulesets.playing import acts, preview, results, wounds
from tests.support.battles import spec

CANNON = vehicle(gun(3, "deca"))
SHELL, AROUND_B = Action("blast", weapon=0, to=(80, 0)), Action("blast", "b", 0)


def taken(events):
    return {wound.unit: wound.amount for wound in wounds(events)}


@pytest.mark.parametrize(("tier", "needs"), [(1, 12), (2, 14), (3, 16)])
@pytest.mark.parametrize(("short_by", "damage"), [(1, 30), (0, 15)])
def test_a_save_by_the_weapons_tier_halves_converted_damage(tier, needs, short_by, damage):
    table = duel(vehicle(gun(3, "deca", tier=tier)), creature(dexterity_save=2))
    assert taken(play(table, SHELL, 10, needs - 2 - short_by)) == {"b": damage}


def test_an_area_is_hit_on_ten_whatever_the_armour_class_of_those_in_it():
    table = duel(CANNON, creature(armour_class=30))
    assert preview(table, "a", AROUND_B).chance == pytest.approx(11 / 20)
    events = play(table, AROUND_B, 9)
    assert (results(events), taken(events)) == (["miss"], {})
    assert acts(events)[0].area == (80, 0, 10)


def test_a_blast_catches_every_creature_in_one_tile_friend_or_foe():
    others = [
        spec("friend", "blue", creature(), x=85, y=-5),
        spec("outside", "red", creature(), x=86),
        spec("truck", "red", vehicle(), x=80),
        spec("rider", "red", creature(), aboard="truck"),
        spec("cart", "red", vehicle(scale="standard", hit_points=99), x=78),
    ]
    table = duel(CANNON, creature(), *others)
    assert preview(table, "a", AROUND_B).effect.endswith("the blast catches 3 (1 friendly)")
    assert taken(play(table, SHELL, 10, 1, 1, 20)) == {"b": 30, "friend": 30, "cart": 15}


def test_a_hecto_blast_is_a_hundred_metres_across_and_meets_a_trucks_armour():
    table = duel(vehicle(gun(1, "hecto")), vehicle(dr=2), gap=130)
    (choice,) = (each for each in table.menu("a").choices if each.action.verb == "blast")
    assert choice.area == 100
    assert taken(play(table, SHELL, 10, 20)) == {"b": 30}
    assert table["b"].tracks["dr"] == 10


def test_a_creature_hit_directly_gets_no_save_but_its_neighbour_does():
    table = duel(CANNON, creature(footprint=100), spec("near", "red", creature(), x=82))
    events = play(table, FIRE, 20, 20)
    assert (results(events), taken(events)) == (["hit", "saved"], {"b": 30, "near": 15})


def test_a_standard_weapon_strikes_no_area():
    table = duel(vehicle(gun(3)), creature(), spec("near", "red", creature(), x=80))
    with pytest.raises(Refused, match="strikes no area"):
        table.declare("a", SHELL)
    assert taken(play(table, FIRE, 20)) == {"b": 3}


def test_a_wall_shields_from_a_blast():
    wall = (Terrain("wall", (82, -9), (83, 9)),)
    table = duel(CANNON, creature(), spec("behind", "red", creature(), x=84), terrain=wall)
    assert taken(play(table, SHELL, 10, 1)) == {"b": 30}


@pytest.mark.parametrize(
    ("condition", "face", "damage"),
    [(Condition("Dug in", defence=3), 9, 15), (Condition("Asleep", helpless=True), 20, 30)],
)
def test_conditions_help_or_deny_a_save(condition, face, damage):
    table = duel(CANNON, creature())
    table.send(SetCondition(("b",), condition))
    assert taken(play(table, SHELL, 10, face)) == {"b": damage}


def test_a_hidden_creature_is_caught_but_not_given_away():
    lurker = spec("lurker", "red", creature(), x=82, hidden=True)
    table = duel(CANNON, creature(), lurker, player="p")
    assert preview(table, "a", AROUND_B).effect.endswith("the blast catches 1")
    assert "lurker" in taken(play(table, SHELL, 10))
    assert "lurker" not in str(table.log(Audience(player="p")))
