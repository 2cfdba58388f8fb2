from pathlib import Path

import pytest

from combat.engine.audience import Audience
from combat.engine.commands import Resolve
from combat.engine.events import Acted, Damaged
from combat.formats.scenario import read_scenario
from tests.support.battles import Table

EXAMPLES = Path(__file__).parents[3] / "examples"


def sample(name):
    return read_scenario((EXAMPLES / f"{name}.yaml").read_bytes())


def test_each_player_of_the_boarding_action_has_an_attack_in_round_one():
    table = Table.of(sample("boarding-action"))
    heroes = [unit for unit in table.state.units.values() if unit.player]
    assert len({unit.player for unit in heroes}) == 4
    for unit in heroes:
        choices = table.menu(unit.id, by=Audience(player=unit.player)).choices
        options = [option for choice in choices for option in choice.options]
        assert any(each.action.verb == "attack" and not each.refusal for each in options)


def test_the_patrol_is_left_to_a_worker():
    fights = Table.of(sample("boarding-action")).view().fights.values()
    assert [(f.name, f.setup.auto_accept) for f in fights if f.background] == [
        ("Outer patrol", True)
    ]


@pytest.mark.parametrize("seed", range(10))
def test_the_torpedo_wounds_someone_aboard_in_round_one(seed):
    table = Table.of(sample("boarding-action"), seed)
    table.send(Resolve())
    (impact,) = (
        commit
        for commit in table.commits
        if any(isinstance(event, Acted) and event.mark == "impact" for event in commit.events)
    )
    ship, *inside = (impact.state.units[e.unit] for e in impact.events if isinstance(e, Damaged))
    assert (ship.name, ship.status) == ("Meridian", "active")
    assert any(unit.form == "person" for unit in inside)
