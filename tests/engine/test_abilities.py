"""Rulings saved on a unit, as buttons, in every game and for the computer."""

import re

import pytest
from msgspec.structs import replace

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.errors import Refused
from combat.engine.events import Damaged, evolve
from combat.engine.gm.repeat_turn import past_rolls, play_again
from combat.engine.state import (
    Ability,
    Action,
    Condition,
    Conduct,
    Effect,
    Goal,
    Options,
    Side,
    Terrain,
)
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import cruiser, marine

GAMES = {"wcrpg": "hp", "solar_blades": "hit_points", "altered_realms": "hit_points"}
BOLT = Ability("Bolt", range=30, dice="d20", needs=6, success=(Effect(damage="2d6"),))
GRENADE = Ability("Grenade", "area", range=30, area=6, uses=3, success=(Effect(damage="7"),))
MEND = Ability("Mend", "friend", range=2, success=(Effect(heal="5"),))


def use(ability, target=None, **more):
    return Action("ability", target, text=ability.name, **more)


def unarmed(game, unit_id, side, **more):
    return spec(unit_id, side, {GAMES[game]: 40}, **more)


def duel(game="wcrpg", *abilities, fights=None, **more):
    own = unarmed(game, "a", "blue", abilities=abilities, player="ana")
    return Table(game, [own, unarmed(game, "z", "red", x=10)], fights, **more)


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_ruling_is_a_button_whose_preview_matches_its_roll(game):
    table = duel(game)
    table.send(commands.EditUnits(("a",), abilities=(BOLT,)))
    preview = table.option("a", use(BOLT, "z")).preview
    assert (preview.chance, preview.damage, preview.effect) == (0.75, 5.25, "2d6 damage")
    table.load_dice("d20", 5)
    table.play_round(a=use(BOLT, "z"))
    assert "a uses Bolt on z: failure" in table.story()
    table.load_dice("d20+2d6", 6, 3, 4)
    events = table.play_round(a=use(BOLT, "z"))
    assert table["z"].tracks[GAMES[game]] == 33
    assert [event.by for event in events if type(event) is Damaged] == ["a"]


def test_a_spell_checks_a_skill_and_costs_a_counter_even_when_it_fails():
    backlash = Effect(condition=Condition("Shaken"), on="user")
    spell = Ability("Hex", range=30, skill="intellect", counter="HP", cost=15, failure=(backlash,))
    table = duel("solar_blades", spell)
    for left in 25, 10:
        table.load_dice("d20", 20)
        table.play_round(a=use(spell, "z"))
        assert table["a"].tracks["hit_points"] == left
    assert [each.name for each in table["a"].conditions] == ["Shaken"]
    assert table.option("a", use(spell, "z")).refusal == "it has too little HP"


def test_an_engineer_reroutes_power_to_its_own_craft():
    power = Ability("Reroute power", "craft", success=(Effect(counter="shields", change=30),))
    ship = cruiser("ship", "blue", {"shields": 100}, tracks={"shields": 80})
    rider = marine("a", "blue", aboard="ship", post="engineer", abilities=(power,))
    table = Table("wcrpg", [ship, rider, cruiser("z", "red")])
    assert table.option("a", use(power, "ship")).preview.effect == "shields +30"
    with pytest.raises(Refused, match="only be used on ship"):
        table.declare("a", use(power, "z"))
    table.play_round(a=use(power))
    assert table["ship"].tracks["shields"] == 100


def test_a_grenade_catches_all_in_its_area_whom_no_wall_shelters():
    units = [
        marine("a", "blue", abilities=(GRENADE,)),
        marine("friend", "blue", x=18),
        marine("hidden", "red", x=20, y=2, hidden=True),
        marine("behind", "red", x=23),
        marine("far", "red", x=20, y=4),
    ]
    table = Table("wcrpg", units, [fight(terrain=(Terrain("wall", (21, -9), (22, 9)),))])
    with pytest.raises(Refused, match="wall"):
        table.declare("a", use(GRENADE, to=(24, 0)))
    with pytest.raises(Refused, match="out of range: 31 m, reach 30 m"):
        table.declare("a", use(GRENADE, to=(0, 31)))
    with pytest.raises(Refused, match="no such target"):
        table.declare("a", use(GRENADE, "hidden"))
    table.play_round(a=use(GRENADE, to=(20, 0)))
    hurt = {key for key, unit in table.state.units.items() if unit.tracks["hp"] == 93}
    assert hurt == {"friend", "hidden"}


def test_among_zones_a_zone_counts_for_20_metres_and_an_area_fills_one():
    units = [unarmed("solar_blades", "a", "blue", abilities=(GRENADE,))]
    units += [
        unarmed("solar_blades", f"z{n}", "red", x=x, y=9 * n) for n, x in enumerate([10, 12, 20])
    ]
    table = Table("solar_blades", units)
    assert table.option("a", use(GRENADE, "z2")).refusal == "out of range: 40 m, reach 30 m"
    table.play_round(a=use(GRENADE, "z0"))
    assert [table[f"z{n}"].tracks["hit_points"] for n in range(3)] == [33, 33, 40]


def test_uses_run_out_within_a_turn_too():
    table = duel("wcrpg", GRENADE)
    throw = use(GRENADE, "z")
    table.play_round(a=[throw, throw])
    assert "1 of 3 uses left" in table.view().cards["a"].weapons[-1].text
    assert table.option("a", throw, throw).refusal == "it has no uses left"
    with pytest.raises(Refused, match="no uses left"):
        table.declare("a", throw, throw)


def test_healing_gets_a_fallen_friend_up_and_gives_no_hidden_unit_away():
    medic = marine("a", "blue", abilities=(MEND, BOLT), hidden=True)
    table = Table("wcrpg", [medic, marine("b", "blue"), marine("z", "red")])
    table.send(commands.Harm(("b",), 100, "character"))
    with pytest.raises(Refused, match="z is not a friend"):
        table.declare("a", use(MEND, "z"))
    table.play_round(a=use(MEND, "b"))
    assert (table["b"].status, table["b"].tracks["hp"], table["a"].hidden) == ("active", 5, True)
    table.play_round(a=use(BOLT, "z"))
    assert not table["a"].hidden


def test_only_those_who_may_see_its_stats_learn_what_an_ability_does():
    units = [marine("a", "blue", abilities=(BOLT,)), marine("z", "red", player="zed")]
    table = Table("wcrpg", units, sides=(Side("blue", "Blue", "rough"), Side("red", "Red")))
    enemy = Audience(player="zed")
    assert "Bolt" in repr(table.view())
    assert "Bolt" not in repr((table.view(enemy), table.menu("a", by=enemy)))
    table.load_dice("d20", 20)
    table.play_round(a=use(BOLT, "z"))
    assert "a uses Bolt on z: success" in table.story(enemy)
    assert not re.search("2d6|needs 6", repr(table.log(enemy)))


def test_real_dice_and_forced_rolls_cover_its_check_and_its_damage():
    table = duel("wcrpg", BOLT, options=Options(allow_real_dice=True))
    ana = Audience(player="ana")
    table.send(commands.UseRealDice(True), ana)
    table.send(commands.ForceRoll("a", (6, 5)))
    table.play_round(a=use(BOLT, "z"))
    assert (table.state.roll_request.dice, table.state.roll_request.purpose) == ("d20", "Bolt")
    table.send(commands.TypeRoll((6,)), ana)
    assert table["z"].tracks["hp"] == 29


def test_its_roll_can_be_changed_afterwards():
    table = duel("wcrpg", BOLT)
    table.load_dice("d20+2d6", 6, 3, 4)
    table.play_round(a=use(BOLT, "z"))
    at = next(n for n, c in enumerate(table.commits) if any(type(e) is Damaged for e in c.events))
    before, commit = table.commits[at - 1].state, table.commits[at]
    assert [roll.dice for roll in past_rolls(commit)] == ["d20", "2d6"]
    again = play_again(before, commit, 1, (1, 1), table.referee)
    assert evolve(before, again.events).units["z"].tracks["hp"] == 38


def played_out(game, units, method):
    goals = dict.fromkeys(("blue", "red"), Goal("destroy"))
    table = Table(game, units, [fight(method=method, goals=goals)])
    while table.state.phase != "ended":
        table.send(commands.Resolve())
    return table


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("method", ["simple", "computer"])
def test_the_computer_uses_a_damaging_ability_until_it_runs_out(game, method):
    thrower = unarmed(game, "a", "blue", abilities=(GRENADE,))
    enemies = [unarmed(game, key, "red", x=10, conduct=Conduct(stance="hold")) for key in "yz"]
    table = played_out(game, [thrower, *enemies], method)
    assert [table[key].tracks[GAMES[game]] for key in "ayz"] == [40, 19, 19]


@pytest.mark.parametrize("method", ["simple", "computer"])
def test_the_computer_casts_what_each_of_its_units_can_pay_for(method):
    spell = Ability("Wither", range=40, counter="Sanity", cost=2, success=(Effect(damage="1"),))
    sheets = [{"own_counters": [{"name": "Sanity", "maximum": most}]} for most in (1, 5)]
    units = [spec(f"a{n}", "blue", sheet, abilities=(spell,)) for n, sheet in enumerate(sheets)]
    units.append(unarmed("solar_blades", "z", "red", x=10, conduct=Conduct(stance="hold")))
    table = played_out("solar_blades", units, method)
    assert [table[key].tracks["own: Sanity"] for key in ("a0", "a1")] == [1, 1]
    assert table["z"].tracks["hit_points"] == 38


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"range": 0}, "needs a range"),
        ({"area": 5}, "give an area"),
        ({"dice": "lots"}, "not a dice expression"),
        ({"dice": None, "skill": "Juggling"}, "no skill 'Juggling'"),
        ({"counter": "Mana"}, "no counter 'Mana'"),
        ({"success": (Effect(damage="1", scale="huge"),)}, "the damage scales are"),
        ({"success": (Effect(damage="1", heal="1"),)}, "an effect has one of"),
    ],
)
def test_an_ability_that_cannot_work_is_refused_with_the_cause(changes, cause):
    with pytest.raises(Refused, match=cause):
        duel().send(commands.EditUnits(("a",), abilities=(replace(BOLT, **changes),)))


def test_a_ruling_can_check_a_skill():
    table = duel("solar_blades")
    table.send(commands.RuleOn("a", skill="Agility", faces=(20,)))
    assert "a makes a check of Agility: failure (real dice)" in table.story()
