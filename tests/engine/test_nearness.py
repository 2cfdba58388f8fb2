import random

import pytest

from combat.engine.battle import Battle
from combat.engine.events import StatusChanged, UnitMoved
from combat.engine.geometry import distance
from tests.support.battles import Table
from tests.support.plain_units import marine


@pytest.mark.parametrize("spread", [2, 300])
def test_enemies_come_nearest_first_in_every_copy_of_a_state(spread):
    rng = random.Random(spread)

    def spot():
        return {axis: rng.randint(-spread, spread) for axis in "xy"}

    units = [marine(f"u{n}", ("blue", "red", "green")[n % 3], **spot()) for n in range(240)]
    table = Table("wcrpg", units)
    battles = [Battle(table.state, table.referee)]
    for _ in range(300):
        battle, unit = rng.choice(battles), rng.choice(units)
        battle.emit(UnitMoved(unit.id, **spot(), facing=0))
        if rng.random() < 0.2:
            battle.emit(StatusChanged(unit.id, rng.choice(["down", "active"])))
            battles.append(Battle(battle.state, table.referee))
        looker = battle.units[rng.choice(units).id]
        assert [distance(looker, enemy) for enemy in battle.nearest_enemies(looker)] == sorted(
            distance(looker, enemy) for enemy in battle.enemies(looker)
        )
