from collections import Counter

import pytest

from combat.engine import commands
from combat.engine.errors import Refused
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.state import Action, Goal
from tests.support.battles import Table, fight
from tests.support.plain_units import cruiser, fighter, marine, shoot, tank

TENTH_OF_THE_CORE = commands.Harm(("ship",), 200, "vehicle")
WRECK = commands.EditUnits(("ship",), tracks={"core damage": 2000})


def boarded(*extra, player=None, goals=None, fights=(), **more):
    units = [
        cruiser("ship", "blue"),
        cruiser("escort", "blue"),
        cruiser("enemy", "red"),
        marine("guard", "blue", fight="deck", player=player),
        marine("raider", "red", fight="deck"),
        *extra,
    ]
    return Table(
        "wcrpg", units, [fight(), fight("deck", "ship", goals=goals or {}), *fights], **more
    )


def wounded(table):
    return [unit.id for unit in table.state.units.values() if unit.tracks.get("hp", 100) < 100]


def test_with_a_player_aboard_the_lowest_group_takes_crew_damage_and_ties_roll_again():
    table = boarded(marine("third", "green", fight="deck"), player="ann")
    table.load_dice("d%", 0)  # Which system is hit.
    for face in (3, 3, 9, 7, 2):
        table.load_dice("1d10", face)
    table.send(TENTH_OF_THE_CORE)
    assert [line.split()[0] for line in table.story() if "against crew damage" in line] == [
        *("guard", "raider", "third"),
        *("guard", "raider"),
    ]
    assert wounded(table) == ["raider"]


def test_with_no_player_aboard_each_person_is_as_likely_to_be_hurt():
    victims = Counter()
    for seed in range(300):
        table = boarded(marine("mate", "red", fight="deck"), seed=seed)
        table.send(TENTH_OF_THE_CORE)
        victims.update(wounded(table))
    assert all(75 < victims[name] < 125 for name in ("guard", "raider", "mate"))


def test_a_destroyed_craft_ends_the_fight_inside_and_the_lucky_land_outside():
    table = boarded()
    table.load_dice("d%", 49)
    table.load_dice("d%", 50)
    table.send(WRECK)
    assert (table["guard"].fight, table["guard"].escapee) == ("main", True)
    assert (table["raider"].status, table.state.fights["deck"].status) == ("dead", "ended")
    assert table.state.fights["main"].now.grid.increment == 10_000_000


def test_a_lost_craft_passes_its_fate_on_and_a_player_character_is_only_down():
    inside = [tank("tank", "red", fight="deck"), marine("driver", "red", aboard="tank", player="a")]
    table = boarded(*inside, house={"escape_chance": 0})
    table.send(WRECK)
    assert (table["tank"].status, table["driver"].status) == ("destroyed", "down")
    table.send(commands.SetStatus(("driver",), "active"))
    assert (table["driver"].status, table["driver"].fight) == ("active", "main")


def test_winning_aboard_captures_the_craft_for_the_outer_fight():
    table = boarded()
    table.send(commands.Surrender("deck", "blue"))
    assert table["ship"].side == "red"
    assert table.option("ship", shoot("escort")).refusal == ""


def test_a_goal_to_disable_a_system_leaves_the_craft_its_own():
    table = boarded(goals={"red": Goal("disable", system="engines")})
    table.send(commands.Surrender("deck", "blue"))
    assert table["ship"].side == "blue"
    assert table["ship"].tracks["engines out"]


def test_defenders_who_win_keep_their_craft():
    table = boarded()
    table.send(commands.Surrender("deck", "red"))
    assert (table["ship"].side, table.state.fights["deck"].outcome.winner) == ("blue", "blue")


def test_a_player_at_any_depth_makes_every_fight_around_them_live():
    units = [
        cruiser("ship", "blue"),
        cruiser("enemy", "red"),
        tank("tank", "red", fight="deck"),
        marine("guard", "blue", fight="deck"),
        marine("hero", "blue", fight="turret", player="ann"),
        marine("loader", "red", fight="turret"),
        marine("scout", "blue", fight="patrol"),
        marine("picket", "red", fight="patrol"),
    ]
    places = [("main", None), ("deck", "ship"), ("turret", "tank"), ("patrol", None)]
    table = Table("wcrpg", units, [fight(*place, method="auto") for place in places])
    assert {key: (each.method, each.background) for key, each in table.view().fights.items()} == {
        "main": ("live", False),
        "deck": ("live", False),
        "turret": ("live", False),
        "patrol": ("simple", True),
    }


def test_a_shuttle_sends_its_marines_across_and_a_fight_opens_aboard():
    units = [
        cruiser("ship", "blue"),
        marine("cook", "blue", aboard="ship"),
        fighter("shuttle", "red"),
        marine("raider", "red", aboard="shuttle", player="ann"),
    ]
    table = Table("wcrpg", units)
    table.play_round(shuttle=Action("board", "ship"))
    inner = table.state.fight_aboard("ship")
    assert {unit.id for unit in table.state.active(inner.id)} == {"cook", "raider"}
    assert (inner.now.method, table["shuttle"].fight) == ("live", "main")


def test_a_carrier_launches_a_fighter_but_cannot_put_a_marine_into_space():
    riders = [fighter("wasp", "blue", aboard="ship"), marine("cook", "blue", aboard="ship")]
    table = Table("wcrpg", [cruiser("ship", "blue", x=7), cruiser("enemy", "red"), *riders])
    with pytest.raises(Refused, match="could not fare outside"):
        table.declare("ship", Action("deploy", "cook"))
    table.play_round(ship=Action("deploy", "wasp"))
    assert (table["wasp"].fight, table["wasp"].aboard, table["wasp"].x) == ("main", None, 7)
    assert "wasp" in table.state.fights["main"].now.initiative


def test_a_passenger_disembarks():
    units = [tank("truck", "blue"), marine("m", "blue", aboard="truck"), tank("foe", "red")]
    table = Table("wcrpg", units)
    with pytest.raises(Refused, match="a passenger cannot attack"):
        table.declare("m", shoot("foe"))
    table.play_round(m=Action("disembark"))
    assert (table["m"].fight, table["m"].aboard) == ("main", None)


def test_a_craft_cannot_be_put_inside_itself():
    table = boarded(tank("tank", "red", fight="deck"))
    with pytest.raises(Refused, match="aboard itself"):
        table.send(commands.PlaceUnit("ship", aboard="tank"))


def away_and_won_by_red(table):
    parent, first = send_away(table.state, "deck", table.referee)
    table.commits.append(parent)
    child = boarded()
    child.commits = [first]
    child.send(commands.Harm(("guard",), 100, "character"))
    return child


def test_a_side_adventure_has_its_own_clock_and_its_win_captures_on_return():
    table = boarded()
    child = away_and_won_by_red(table)
    table.send(TENTH_OF_THE_CORE)
    assert (table["guard"].status, table.state.round, child.state.phase) == ("away", 1, "ended")
    assert wounded(table) == []
    table.commits.append(bring_back(table.state, "deck", child.state, table.referee))
    assert (table["ship"].side, table["guard"].status) == ("red", "down")


def test_those_away_when_their_craft_is_destroyed_must_escape_on_return():
    table = boarded(house={"escape_chance": 0})
    child = away_and_won_by_red(table)
    table.send(WRECK)
    table.commits.append(bring_back(table.state, "deck", child.state, table.referee))
    assert (table["raider"].status, table["ship"].side) == ("dead", "blue")


def test_a_crew_takes_up_arms_against_boarders():
    table = Table("wcrpg", [cruiser("ship", "blue", {"crew": 400}), marine("raider", "red")])
    table.play_round(raider=Action("board", "ship"))
    defenders = [unit for unit in table.state.aboard("ship") if unit.side == "blue"]
    assert (len(defenders), table["ship"].tracks["crew"], table["ship"].side) == (6, 394, "blue")


def test_capturing_the_last_enemy_ends_the_outer_fight_in_the_same_round():
    table = boarded()
    table.send(commands.SetStatus(("escort",), "removed"))
    table.send(commands.Harm(("guard",), 99, "character"))
    table.load_dice("d%", 50)
    table.play_round(raider=shoot("guard"))
    assert (table.state.fights["main"].outcome.winner, table.state.phase) == ("red", "ended")
