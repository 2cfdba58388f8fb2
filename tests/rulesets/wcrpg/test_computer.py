"""The turns that `engage` plans are legal."""

import pytest

from combat.engine.battle import Battle
from combat.engine.rounds.turns import check_orders
from combat.rulesets.wcrpg import ruleset
from tests.rulesets.wcrpg.forces import battle
from tests.support.battles import spec

SHEETS = {each.key: each.sheet for each in ruleset.templates() if each.key != "torpedo"}


@pytest.mark.parametrize("attacker", SHEETS)
def test_every_template_gets_a_legal_turn_against_every_other(attacker):
    enemies = [
        spec(key, "red", sheet, x=40 * 2**place, y=7 * place)
        for place, (key, sheet) in enumerate(SHEETS.items())
    ]
    table = battle(spec("a", "blue", SHEETS[attacker]), *enemies)
    scene = Battle(table.state, table.referee)
    turns = [ruleset.engage(scene, table["a"], table[key]) for key in SHEETS]
    for turn in turns:
        check_orders(scene, table["a"], turn)
    assert any(action.verb == "attack" for turn in turns for action in turn)
