import pytest

from combat.engine.commands import Resolve
from tests.rulesets.wcrpg.forces import cannon, character, duel, gun, hp_lost, tank, tube


@pytest.mark.parametrize(
    ("sheet", "index"),
    [
        (character(gun(20), gun(35), hp=60, armour=15, shields=5), 115),
        (character(cannon(7), hp=60), 130),
        (tank(cannon(7), gun(40), tube(900), shields=10, armour=20), 41),
    ],
)
def test_a_card_gives_the_index_in_the_units_own_points(sheet, index):
    assert ("Strength Index", str(index)) in duel(sheet, character()).view().cards["a"].stats


def test_a_side_that_can_hurt_nobody_deals_no_damage():
    table = duel(character(gun(non_lethal=True)), tank(gun(), armour=20), method="simple")
    fresh = table["b"].tracks
    while table.state.phase != "ended":
        table.send(Resolve())
    assert table["b"].tracks == fresh
    assert hp_lost(table, "a") > 0


def test_a_craft_with_no_crew_deals_no_damage():
    table = duel(tank(cannon(), crew=0), character(gun()), method="simple")
    table.send(Resolve())
    assert hp_lost(table) == 0
