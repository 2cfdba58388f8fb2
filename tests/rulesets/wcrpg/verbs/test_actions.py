import pytest

from combat.engine.commands import EditUnits, Harm
from combat.engine.errors import Refused
from combat.engine.state import Action
from tests.rulesets.wcrpg.forces import (
    HIT,
    KM,
    MISS,
    attack,
    battle,
    cannon,
    character,
    core_damage,
    duel,
    gun,
    hp_lost,
    lock,
    move,
    play,
    preview,
    shoot,
    tank,
)
from tests.support.battles import spec

RELOAD, READY = Action("reload", weapon=0), Action("ready", weapon=0)


@pytest.mark.parametrize(
    ("weapon", "actions", "cause"),
    [
        (gun(), [move(1), move(2), move(3)], "two standard actions, not 3"),
        (gun(), [move(1), Action("withdraw")], "full round"),
        (gun(refire=1), [attack(), attack()], "only once a round"),
        (gun(refire=1), [attack(), READY], "only once a round"),
        (gun(ammo=1), [attack(), attack()], "only one shot loaded"),
        (gun(ammo=1, reloads=1), [RELOAD], "fully loaded"),
        (gun(), [attack(weapon=1)], "no weapon number 1"),
        (gun(), [Action("attack", "b")], "needs a weapon"),
        (gun(), [attack("a")], "cannot attack itself"),
        (gun(), [lock()], "needs no lock"),
        (gun(), [Action("move")], "needs a place"),
        (gun(), [Action("repair")], "a craft's crew"),
        (gun(), [Action("aid", "a")], "not a wounded character"),
    ],
)
def test_an_illegal_turn_is_refused_with_its_cause(weapon, actions, cause):
    with pytest.raises(Refused, match=cause):
        duel(character(weapon), character()).declare("a", *actions)


def test_ammunition_is_counted_hit_or_miss():
    table = duel(character(gun(ammo=1, reloads=1)), character())
    shoot(table, MISS)
    assert table.option("a", attack()).refusal == "Gun needs reloading"
    play(table, "a", RELOAD, attack())
    assert (hp_lost(table), table.option("a", attack()).refusal) == (10, "Gun is out of ammunition")


def test_weapons_of_one_name_keep_their_own_ammunition():
    table = duel(character(gun(ammo=1), gun(ammo=1)), character())
    shoot(table)
    assert table.option("a", attack(weapon=1)).refusal == ""


def test_a_fixed_weapon_fires_only_into_its_arc():
    table = duel(tank(cannon(arc="left")), tank(), KM)
    assert table.option("a", attack()).refusal.startswith("out of arc")
    play(table, "a", Action("move", facing=180), attack())
    assert core_damage(table) == 10


def test_evading_lasts_until_the_next_turn():
    table = duel(character(gun()), character())
    table.play_round(b=Action("evade"))
    assert preview(table).working == "HD 43, -10 Evading = 33"
    table.play_round()
    assert preview(table).working == "HD 43"


@pytest.mark.parametrize(("comes_to", "lost"), [(100, 10), (101, 0)])
def test_a_readied_shot_meets_an_enemy_that_comes_in_reach(comes_to, lost):
    table = duel(character(gun(maximum=4), initiative=100), character(), 150)
    table.load_dice("d%", HIT)
    table.play_round(a=READY, b=move(comes_to))
    assert (hp_lost(table), table.view().units["a"].flags) == (lost, ())


@pytest.mark.parametrize(("roll", "out"), [(55, 0), (56, 1)])
def test_a_repair_restores_a_system(roll, out):
    table = duel(tank(engineering=30), tank())
    table.send(EditUnits(("a",), tracks={"engines out": 1}))
    repair = Action("repair", text="engines")
    assert table.option("a", repair).preview.chance == 0.56
    play(table, "a", repair, roll=roll)
    assert table["a"].tracks["engines out"] == out


def test_a_repair_patches_the_weakest_arc():
    table = duel(tank(armour=100), tank())
    table.send(EditUnits(("a",), tracks={"rear armour": 20, "left armour": 50}))
    play(table, "a", Action("repair", text="armour"))
    assert (table["a"].tracks["rear armour"], table["a"].tracks["left armour"]) == (30, 50)


def casualty(gap):
    table = battle(
        spec("a", "blue", character()),
        spec("hurt", "blue", character(), x=gap),
        spec("b", "red", character()),
    )
    table.send(Harm(("hurt",), 500, "character"))
    return table


@pytest.mark.parametrize(("roll", "after"), [(25, ("active", 15)), (26, ("down", 0))])
def test_aid_gets_a_character_up(roll, after):
    table = casualty(25)
    play(table, "a", Action("aid", "hurt"), roll=roll)
    assert (table["hurt"].status, table["hurt"].tracks["hp"]) == after


def test_aid_reaches_one_increment():
    with pytest.raises(Refused, match="out of range: 2 squares"):
        casualty(26).declare("a", Action("aid", "hurt"))


@pytest.mark.parametrize(
    ("boarder", "gap", "cause"), [(character(), 26, "too far"), (tank(size=6), 1, "too large")]
)
def test_boarding_needs_a_larger_craft_close_by(boarder, gap, cause):
    with pytest.raises(Refused, match=cause):
        duel(boarder, tank(size=6), gap).declare("a", Action("board", "b"))


def test_a_character_boards_a_tank_beside_them():
    table = duel(character(), tank(), 25)
    table.play_round(a=Action("board", "b"))
    assert table["a"].aboard == "b"


def test_a_readied_shot_reveals_a_hidden_unit_only_when_it_fires():
    table = battle(
        spec("a", "blue", character(gun(maximum=4)), hidden=True),
        spec("b", "red", character(), x=150),
    )
    table.play_round(a=READY)
    assert table["a"].hidden
    table.play_round(a=READY, b=move(100))
    assert not table["a"].hidden
