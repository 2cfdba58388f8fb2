"""Every counter has bounds, whichever way a value comes in."""

import pytest

from combat.engine import commands
from combat.engine.errors import Refused
from combat.rulesets import all_rulesets
from tests.support.battles import Table, spec
from tests.support.random_battles import play_at_random, random_setup


@pytest.mark.parametrize(
    ("game", "stats", "tracks", "why"),
    [
        ("solar_blades", {"kind": "craft", "crew": 4}, {"crew": 10**9}, "Crew must be 0 to 4"),
        ("wcrpg", {}, {"shields": -200}, "Shields must be 0, not -200"),
        ("wcrpg", {"hp": 70}, {"hp": 9999}, "HP must be 0 to 70, not 9,999"),
        ("wcrpg", {"armour": 10}, {"armour": -50}, "Armour must be 0 to 10, not -50"),
        (
            "altered_realms",
            {"kind": "vehicle", "scale": "deca", "hit_points": 30},
            {"hit_points": 305},
            "DHP must be 0 to 30, not 30.5",
        ),
        ("tin_soldiers", {}, {"tin": 3}, "Tin must be 0 to 2, not 3"),
    ],
)
def test_a_counter_out_of_bounds_is_refused_at_every_way_in(game, stats, tracks, why):
    wrong = spec("odd", "blue", stats, tracks=tracks)
    with pytest.raises(Refused, match=why):
        Table(game, [wrong])
    table = Table(game, [spec("a", "blue", stats), spec("z", "red", stats)])
    for command in (commands.AddUnits((wrong,)), commands.EditUnits(("a",), tracks=tracks)):
        with pytest.raises(Refused, match=why):
            table.send(command)


def test_a_lower_maximum_brings_a_wounded_unit_down_to_it():
    table = Table("wcrpg", [spec("a", "blue", {"hp": 900}), spec("z", "red", {})])
    table.send(commands.Harm(("a",), 70, "character"))
    table.send(commands.EditUnits(("a",), stats={"hp": 100}))
    gauge = table.view().units["a"].gauges[0]
    assert (gauge.value, gauge.maximum) == (100, 100)
    assert "Edited a: its sheet's hp from 900 to 100, HP from 830 to 100" in table.story()[-1]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", all_rulesets())
def test_the_rules_keep_every_counter_within_its_bounds(game, seed):
    table = Table.of(random_setup(game, seed), seed)
    for _ in play_at_random(table, seed, 40):
        for unit in table.state.units.values():
            counters = table.rules.counters(table.rules.stats(unit))
            assert counters.keys() == unit.tracks.keys()
            for key, value in unit.tracks.items():
                assert counters[key].minimum <= value <= counters[key].maximum, (unit.name, key)
