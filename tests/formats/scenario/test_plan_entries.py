import re

import jsonschema
import msgspec
import pytest
import yaml

from combat.engine.errors import Refused
from combat.engine.terrain.ground import Ground
from combat.engine.terrain.stock import stock_plan
from combat.formats.maps.universal_vtt import read_map
from combat.formats.scenario import read_scenario, read_whole, write_scenario
from combat.formats.scenario.schema import scenario_schema
from combat.simulation.odds import opening
from tests.support.map_files import tomb
from tests.support.processes import ROOT

HUT = "{walls: [[[0, 0], [10 m, 0]], {start: [4.4, 0], end: [4.4, 9], kind: window}]}"


def field(plan, *units, more="", ruleset="wcrpg"):
    """The plan is on line 5, and the first unit on line 7."""
    head = f"version: 1\nname: Test\nruleset: {ruleset}\nfights:\n  - plan: {plan}\n    units:\n"
    return (head + "".join(f"      - {{{unit}}}\n" for unit in units) + more).encode()


def aboard(*units, craft="plan: {stock: cruiser}", fight=""):
    inside = ", ".join(f"{{{unit}}}" for unit in units)
    ship = f"template: cruiser, side: Crew, {craft}, fight: {{{fight}units: [{inside}]}}"
    return field("", ship, "template: frigate, side: Pirates")


def with_tomb(data):
    return read_whole(data, lambda _, square: read_map(tomb(), square))


def rooms_by_name(data):
    """The room of the stock cruiser in which each unit aboard it starts."""
    plan = stock_plan("cruiser")
    room_at, state = Ground.of_plan(plan).room_at, opening(read_scenario(data))
    labels = {room_at(room.at): room.label for room in plan.rooms}
    units = [unit for unit in state.units.values() if state.fights[unit.fight].aboard]
    assert len({(unit.x, unit.y) for unit in units}) == len(units)
    return {unit.name: labels[room_at((unit.x, unit.y))] for unit in units}


@pytest.mark.parametrize(
    "where", [{}, {"craft": "hidden: no", "fight": "plan: Cruiser, "}], ids=["craft", "fight"]
)
def test_units_start_in_their_rooms(where):
    rooms = rooms_by_name(
        aboard(
            "name: Cook, template: marine, count: 2, room: mess",
            "name: Gunner, template: marine, room: gun deck",
            "name: Guard, template: marine, count: 2",
            "name: Boarder, template: pirate, side: Pirates",
            "name: Tank, template: tank, side: Pirates",
            **where,
        )
    )
    assert rooms == {
        "Cook 1": "Mess",
        "Cook 2": "Mess",
        "Gunner": "Gun deck",
        "Guard 1": "Bridge",
        "Guard 2": "Engineering",
        "Boarder": "Airlock",
        "Tank": "Hangar",
    }


def test_a_plan_means_close_quarters_and_sight_unless_the_file_says_otherwise():
    for fields, expected in ("", True), ("close_quarters: no, sight: no, ", False):
        state = opening(read_scenario(aboard("template: marine", fight=fields)))
        (deck,) = (fight for fight in state.fights.values() if fight.aboard)
        assert (deck.setup.close_quarters, deck.has_sight) == (expected, expected)


def test_a_place_between_whole_metres_stays_on_its_side_of_the_wall():
    hall = "{walls: [[[4.1, -9], [4.1, 9]]]}"
    units = (f"template: marine, side: A, at: [{x}, 0]" for x in (4.4, "3.7 m"))
    assert [unit.x for unit in read_scenario(field(hall, *units)).units] == [5, 3]


def test_a_map_file_takes_a_square_and_names_for_its_rooms():
    plan = "{file: tomb.dd2vtt, square: 2 m, rooms: [{at: [12 m, 4 m], name: Crypt}]}"
    units = "template: marine, side: A, at: [3, 3]", "template: pirate, side: B, room: crypt"
    assert [(u.x, u.y) for u in with_tomb(field(plan, *units)).setup.units] == [(3, 3), (12, 4)]


def test_craft_that_share_a_written_plan_store_it_once_and_it_is_saved_whole():
    ships = (f"template: transport, side: {side}, count: 2, plan: hut" for side in "AB")
    read = read_whole(field("", *ships, more=f"plans:\n  hut: {HUT}\n"))
    state = opening(read.setup)
    ((key, plan),) = state.plans.items()
    assert {unit.plan for unit in state.units.values()} == {key}
    assert [(wall.end, wall.kind) for wall in plan.walls] == [
        ((10, 0), "wall"),
        ((4.4, 9), "window"),
    ]
    saved = write_scenario(read.scenario)
    assert read_scenario(saved) == read.setup
    jsonschema.validate(yaml.safe_load(saved), scenario_schema())


def test_an_imported_plan_is_the_same_once_written_out():
    plan = read_map(tomb(), 1.524).plan
    written = field(msgspec.json.encode(plan).decode(), "template: marine, side: A")
    assert list(read_scenario(written).plans.values()) == [plan]


def test_the_manuals_examples_of_plans_can_be_played():
    manual = (ROOT / "docs/scenarios.md").read_text("utf-8").partition("## Deck plans")[2]
    example = re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1]
    assert len(opening(with_tomb(example.encode()).setup).plans) == 3


MARINE = "name: Vale, template: marine, side: A, "
TOMB = "{file: tomb.dd2vtt, square: 2}"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            field(TOMB, MARINE + "at: [8, 1]"),
            r"line 7, at: Vale is at \[8, 1\], which is in a wall",
        ),
        (field(TOMB, MARINE + "at: [8, 3]"), "line 7, at: Vale .* or a doorway; .* is free"),
        (field(TOMB, MARINE + "at: [-3, 3]"), "line 7, at: Vale .* off the plan"),
        (field("cruiser", MARINE + "at: [0, 0]"), "line 7, at: Vale .* off the plan"),
        (aboard(MARINE + "at: [0, 0]"), "line 7, at: Vale .* off the plan"),
        (field("cruiser", MARINE + "room: brige"), "line 7, room: .* did you mean 'Bridge'"),
        (field("", MARINE + "room: bridge"), "line 7, room: Vale is in no fight with a plan"),
        (field("cruiser", MARINE + "room: mess, at: [1, 1]"), "only one of at, places, zone and"),
        (field("cruiser", MARINE + "zone: 1"), "line 7, zone: on a deck plan, give a room"),
        (field("", MARINE + "plan: shuttle"), "line 7, plan: only a craft"),
        (field("{stock: crusier}"), "line 5, plan.stock: .* did you mean 'cruiser'"),
        (field("{stock: cruiser, square: 2}"), "line 5, plan.square: .* squares are 1.5 m"),
        (field("{file: a, stock: cruiser}"), "only one of stock and file"),
        (field("{file: a, square: 5 ft}"), "line 5, plan.square: '5 ft' is not a length"),
        (field("{file: a, square: 0}"), "line 5, plan.square: 0.0 is too low"),
        (field("{walls: [[[0, 0]]]}"), r"line 5, plan.walls\[1\]: expected \[start, end, kind\]"),
        (aboard(fight="plan: shuttle, "), "its craft has another plan"),
        (field("", more=f"pictures: {{{'a' * 64}: AAAA}}"), "line 7, pictures.*damaged"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_fault_is_named_with_its_line(data, message):
    with pytest.raises(Refused, match=message):
        with_tomb(data)


def test_outside_a_building_there_is_ground_to_stand_on():
    walls = (
        "[[[0, 1], [0, 0]], [[0, 0], [6, 0]], [[6, 0], [6, 6]], [[6, 6], [0, 6]], [[0, 6], [0, 3]]]"
    )
    door = "{start: [0, 1], end: [0, 3]}"
    hut = f"{{square: 1.5, walls: {walls}, doors: [{door}], rooms: [at: [3, 3]]}}"
    (vale,) = read_scenario(field(hut, MARINE + "at: [-20, 2]")).units
    assert (vale.x, vale.y) == (-20, 2)


def test_far_from_any_wall_copies_form_up_around_their_place():
    units = read_scenario(field(HUT, MARINE + "count: 3, at: [200, 0]")).units
    assert sorted((unit.x, unit.y) for unit in units) == [(200, -5), (200, 0), (200, 5)]


def test_sides_with_no_places_start_on_a_picture_that_has_no_walls():
    picture = f"{{picture: {{id: {'a' * 64}, top_left: [100, 100], bottom_right: [180, 140]}}}}"
    units = read_scenario(field(picture, *(f"template: marine, side: {s}" for s in "AB"))).units
    assert [(unit.x, unit.y) for unit in units] == [(120, 125), (160, 115)]
