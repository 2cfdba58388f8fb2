"""Battles at the edge of every limit can be stored, read back and played on."""

import msgspec
import pytest
from msgspec.structs import replace

from combat.engine import commands
from combat.engine.errors import Refused
from combat.engine.events import Commit, TracksSet, evolve
from combat.engine.state import MAX_COORDINATE, MAX_DEPTH, Condition, Goal, State
from combat.formats.stored_events import encode_events, encode_readable
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import cruiser, marine
from tests.support.random_battles import GAMES, play_at_random, random_setup


@pytest.mark.parametrize("edge", [MAX_COORDINATE, -MAX_COORDINATE])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_all_that_happens_at_the_edge_of_the_map_can_be_read_back(game, seed, edge):
    setup, inward = random_setup(game, seed), -1 if edge > 0 else 1
    fleeing = {side.id: Goal("escape", 5) for side in setup.sides[seed % 2 :: 2]}
    at_the_edge = replace(
        setup,
        units=tuple(replace(u, x=edge + inward * u.x, y=edge + inward * u.y) for u in setup.units),
        fights=tuple(replace(f, setup=replace(f.setup, goals=fleeing)) for f in setup.fights),
    )
    table = Table.of(at_the_edge, seed)
    list(play_at_random(table, seed, 15))
    for commit in table.commits:
        encode_readable(commit.events)
    history = [event for commit in table.commits for event in commit.events] * 20
    assert encode_readable(history) == encode_events(history)
    assert msgspec.json.decode(msgspec.json.encode(table.state), type=State) == table.state


def as_version_1_could_store(table, unit, tracks):
    events = [TracksSet(unit, tracks)]
    table.commits.append(Commit(events, evolve(table.state, events)))


def test_a_vast_crew_abandons_its_craft_on_a_few_draws():
    table = Table("solar_blades", [spec("ark", "blue", {"kind": "craft"}), spec("z", "red", {})])
    as_version_1_could_store(table, "ark", {"crew": 10**9 + 1})
    table.send(commands.SetStatus(("ark",), "destroyed"))
    line = next(text for text in table.story() if "abandoned" in text)
    assert int(line.split()[-4]) == pytest.approx(5 * 10**8, rel=0.001)


def test_counters_that_version_1_stored_out_of_bounds_stop_nothing():
    units = [marine("a", "blue"), marine("b", "blue"), marine("z", "red")]
    table = Table("wcrpg", units, [fight(method="simple")])
    as_version_1_could_store(table, "z", {"shields": -200})
    as_version_1_could_store(table, "a", {"hp": 9999})
    table.send(commands.Harm(("a",), -5, "character"))
    assert table["a"].tracks["hp"] == 9999
    table.send(commands.Resolve())
    assert table.state.fights["main"].rounds == 1


def test_craft_cannot_be_nested_past_the_limit_from_the_inside_out():
    table = Table("wcrpg", [cruiser(f"c{n}", "blue") for n in range(MAX_DEPTH + 2)])
    for n in range(MAX_DEPTH):
        table.send(commands.PlaceUnit(f"c{n}", aboard=f"c{n + 1}"))
    assert len(table.state.hosts(table["c0"])) == MAX_DEPTH
    with pytest.raises(Refused, match="nest at most 32 deep"):
        table.send(commands.PlaceUnit(f"c{MAX_DEPTH}", aboard=f"c{MAX_DEPTH + 1}"))


def test_a_unit_can_start_with_as_many_conditions_as_it_can_hold():
    many = tuple(Condition(f"state {n}") for n in range(30))
    read = msgspec.convert(
        msgspec.to_builtins(marine("a", "blue", conditions=many)), commands.UnitSpec
    )
    assert len(Table("wcrpg", [read])["a"].conditions) == 30
