"""A plan belongs to its craft, and so do the rooms that boarders take."""

from textwrap import dedent

import msgspec
import pytest
from msgspec.structs import replace

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.errors import Refused
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.state import Action, PlanParts
from combat.engine.terrain.ground import ground_of
from combat.engine.terrain.stock import stock_plan
from combat.formats.scenario import read_scenario
from tests.support.battles import Table, setup_of
from tests.support.decks import FIRST_DOOR, box, move, three_rooms, walls
from tests.support.plain_units import cruiser, fighter, marine, shoot

ANA = Audience(player="ana")


def fleets(plan=None, **hull):
    units = [
        cruiser("ship", "red", {"speed": 1, **hull}, plan=plan and "own"),
        cruiser("sister", "red", x=10**8, plan=plan and "own"),
        marine("guard", "red", {"speed": 9}, aboard="ship"),
        fighter("shuttle", "blue", {"size": 6}),
        marine("ana", "blue", {"speed": 9}, aboard="shuttle", player="ana"),
    ]
    return Table.of(replace(setup_of("wcrpg", units), plans={"own": plan} if plan else {}))


def boarded(plan=None, **hull):
    table = fleets(plan, **hull)
    table.play_round(shuttle=Action("board", "ship"))
    return table, table["ana"].fight


def test_boarders_come_in_at_the_airlock_and_are_never_told_of_the_defenders():
    table, _ = boarded(three_rooms())
    assert [(table[key].x, table[key].y) for key in ("ana", "guard")] == [(2, 4), (22, 4)]
    views = [table.view(ANA), table.lines(ANA), fleets(three_rooms()).view(ANA)]
    assert "guard" not in msgspec.json.encode(views).decode()


def test_with_no_rooms_named_the_two_sides_start_at_opposite_ends():
    table, _ = boarded(replace(three_rooms(), rooms=()))
    assert (table["ana"].x, table["guard"].x) == (0, 26)


@pytest.mark.parametrize(("size", "stock"), [(13, "shuttle"), (16, "freighter"), (20, "cruiser")])
def test_a_craft_with_no_plan_gets_the_stock_one_nearest_in_size(size, stock):
    table, key = boarded(size=size)
    assert table.state.plans[table.state.fights[key].plan] == stock_plan(stock)
    room_at = ground_of(table.state, table.state.fights[key]).room_at
    airlock = next(room for room in stock_plan(stock).rooms if room.kind == "airlock")
    assert room_at((table["ana"].x, table["ana"].y)) == room_at(airlock.at)


def test_holding_engineering_stops_the_ship_until_it_is_retaken():
    table, key = boarded(three_rooms())
    table.play_round(ana=move(13, 6))
    assert table.view(ANA).decks[key].held == {"engineering": "blue"}
    with pytest.raises(Refused, match="ship is stopped by boarders"):
        table.declare("ship", move(1000, 0))
    assert table.option("ship", shoot("shuttle")).refusal == ""
    moving = next(choice for choice in table.menu("ship").choices if choice.label == "Move")
    assert (moving.needs, moving.options[0].refusal) == ("option", "ship is stopped by boarders")
    assert all(reach.kind != "move" for reach in table.menu("ship").reach)
    table.play_round(ana=move(2, 7))
    assert table.state.fights[key].held == {"engineering": "blue", "airlock": "blue"}
    table.play_round(guard=move(13, 7))
    table.play_round(ship=move(1000, 0))
    assert table["ship"].x == 1000


def test_the_bridge_takes_the_ship():
    table, key = boarded(three_rooms())
    table.send(commands.PlaceUnit("guard", to=(0, 8)))
    table.send(commands.PlaceUnit("ana", to=(13, 2)))
    table.play_round()
    table.play_round(ana=move(22, 4))
    assert table.state.fights[key].outcome.reason == "Blue took the bridge"
    assert (table["ship"].side, table["ship"].conditions) == ("blue", ())
    assert table.view(ANA).units["guard"].status == "surrendered"


def test_a_plan_is_stored_once_and_an_edit_is_small_and_for_one_craft():
    table, key = boarded(stock_plan("cruiser"))
    stream = msgspec.json.encode([commit.events for commit in table.commits])
    assert stream.count(b'"walls"') == 1
    events = table.send(commands.ChangePlan(key, add=PlanParts(walls((-9, -9), (-9, -5)))))
    assert len(msgspec.json.encode(events)) < 400
    assert table["ship"].plan == table.state.fights[key].plan != table["sister"].plan
    table.send(commands.LayPlan(craft="sister"))
    assert list(table.state.plans) == [table["ship"].plan]


def test_a_side_adventure_brings_back_its_plan_and_doors():
    table, key = boarded(three_rooms())
    parent, first = send_away(table.state, key, table.referee)
    child = fleets()
    child.commits = [first]
    child.send(commands.ChangePlan(key, add=PlanParts(walls((3, 6), (3, 8)))))
    child.play_round(ana=move(12, 2))
    merged = bring_back(parent.state, key, child.state, table.referee).state
    fight = merged.fights[key]
    assert (
        merged.plans[merged.units["ship"].plan] == child.state.plans[child.state.fights[key].plan]
    )
    assert fight.doors[FIRST_DOOR] == fight.known["blue"].doors[FIRST_DOOR] == "open"


def test_a_plan_laid_on_open_ground_takes_in_those_who_could_never_get_in():
    table = Table("wcrpg", [marine("ana", "blue", x=-50), marine("thug", "red", x=50)])
    table.send(commands.LayPlan("main", plan=three_rooms()))
    assert [(table[key].x, table[key].y) for key in ("ana", "thug")] == [(2, 4), (22, 4)]


def test_a_new_plan_sends_all_to_their_rooms_and_leaves_no_mark_of_where_they_stood():
    table, key = boarded(three_rooms("open", "open"))
    table.send(commands.PlaceUnit("guard", to=(3, 3)))
    framed = replace(three_rooms(), rooms=(), walls=three_rooms().walls + box(-5, -5, 30, 12))
    table.send(commands.LayPlan(key, plan=framed))
    assert (table["ana"].x, table["guard"].x) == (0, 26)
    assert table.view(ANA).decks[key].last_seen == {}
    table.send(commands.AddUnits((marine("late", "blue", fight=key, x=-3, y=-3),)))
    assert 0 <= table["late"].x < 3


def test_a_broken_door_that_is_moved_stays_broken():
    table, key = boarded(three_rooms("locked"))
    table.send(commands.SetDoor(key, FIRST_DOOR, "broken"))
    door = three_rooms("locked").doors[0]
    moved = replace(door, end=(9.0, 3.0))
    table.send(commands.ChangePlan(key, None, PlanParts(doors=(moved,)), PlanParts(doors=(door,))))
    assert table.state.fights[key].doors[moved.key] == "broken"


@pytest.mark.parametrize(("own", "name"), [("", "Freighter"), ("plan: shuttle", "Shuttle")])
def test_a_scenarios_nearest_plan_is_the_crafts_own_or_else_the_stock_one_of_its_size(own, name):
    text = f"""
    version: 1
    name: Salt run
    ruleset: solar_blades
    fights:
      - units:
          - template: tramp_freighter
            side: Haulers
            {own}
            fight: {{plan: nearest, units: [{{template: freebooter, side: Jackals}}]}}
    """
    (plan,) = Table.of(read_scenario(dedent(text).encode())).state.plans.values()
    assert plan.name == name
