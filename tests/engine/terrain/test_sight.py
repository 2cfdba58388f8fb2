"""Moving through doors, ambushes, and what each side is told of them."""

from itertools import pairwise

import msgspec
import pytest

from combat.engine import commands
from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.errors import Refused
from combat.engine.events import Acted
from combat.engine.state import Action, DeckPlan, PlanParts, Terrain
from combat.engine.views import projection
from combat.engine.views.patches import patches
from combat.rulesets import find_ruleset
from tests.support.battles import Table, fight, spec
from tests.support.decks import FIRST_DOOR, SECOND_DOOR, move, on_deck, three_rooms, walls
from tests.support.plain_units import RIFLE, RIFLEMAN, marine, shoot, tank

ANA = Audience(player="ana")
ON_SIGHT = Action("attack", weapon=0, on_sight=True)
QUICK, SLOW = {"initiative": 40, "speed": 2}, {"initiative": 0, "speed": 2}


def ana(x=4, y=2, **stats):
    return marine("ana", "blue", {**SLOW, "hp": 1000, **stats}, player="ana", x=x, y=y)


def lurker(x=14, y=2, **more):
    return marine("lurker", "red", {**QUICK, "hp": 1000}, x=x, y=y, **more)


def told(table, audience=ANA):
    """All that it has been sent since the battle was made, and its menus."""
    sent = patches(table.commits[0].state, table.commits[1:], [audience], table.rules)
    seen = table.view(audience)
    menus = [table.menu(key, move(15, 2), by=audience) for key in seen.orders]
    return msgspec.json.encode([seen, list(sent.values()), table.lines(audience), menus]).decode()


def shots(events):
    return [(e.actor, e.target) for e in events if type(e) is Acted and e.deed.startswith("fires")]


def test_a_move_opens_a_door_and_stops_at_the_sight_of_an_enemy():
    table = on_deck([ana(), lurker()])
    assert "lurker" not in told(table) + told(table, SPECTATOR)
    table.play_round(ana=[move(16, 6), move(16, 6)])
    assert (table["ana"].x, table["ana"].y) == (8, 2)
    assert table.story(ANA)[-5:-1] == [
        "ana moves 4 m east",
        "ana opens a door",
        "lurker comes into view",
        "ana stops at the sight of an enemy",
    ]
    assert "lurker" in table.view(ANA).units
    assert table.view(ANA).decks["main"].doors[FIRST_DOOR].state == "open"


def test_one_can_advance_and_fire_at_the_first_enemy_seen():
    table = on_deck([ana(), lurker()])
    assert table.option("ana", ON_SIGHT, move(16, 2)).refusal == ""
    assert shots(table.play_round(ana=[move(16, 2), ON_SIGHT])) == [("ana", "lurker")]


@pytest.mark.parametrize("waiting", [ON_SIGHT, Action("ready", weapon=0)], ids=["held", "readied"])
def test_a_weapon_that_waits_fires_once_at_whoever_steps_into_view(waiting):
    table = on_deck([ana(), lurker()])
    events = table.play_round(lurker=waiting, ana=[move(16, 2), ON_SIGHT])
    assert shots(events) == [("lurker", "ana"), ("ana", "lurker")]


def test_a_held_shot_lasts_until_its_next_turn():
    table = on_deck([ana(), lurker()])
    table.play_round(ana=ON_SIGHT)
    assert shots(table.play_round(lurker=move(4, 4))) == [("ana", "lurker")]
    table = on_deck([ana(), lurker()])
    table.play_round(ana=ON_SIGHT)
    table.play_round()
    assert shots(table.play_round(lurker=move(4, 4))) == []


def test_one_who_is_shot_down_on_the_way_goes_no_farther():
    spotter = marine("spotter", "blue", x=0, y=2)
    table = on_deck([ana(4, 6, hp=10), spotter, lurker()], three_rooms("open"))
    short = {"weapons": [RIFLE | {"optimal": 1, "maximum": 1}]}
    table.send(commands.EditUnits(("lurker",), stats=short))
    table.declare("ana", move(13, 2), move(13, 2))
    table.load_dice("d%", 50)
    table.play_round(lurker=Action("ready", weapon=0), spotter=[])
    assert table["ana"].status == "down"
    assert table["ana"].x < 13


def test_one_who_stands_still_is_revealed_by_anothers_move_and_marked_when_lost_to_sight():
    table = on_deck([ana(4, 7), lurker()], three_rooms("open"))
    assert "lurker" not in table.view(ANA).units
    table.play_round(ana=move(4, 2))
    table.play_round(ana=move(4, 2))
    assert "lurker" in table.view(ANA).units
    table.play_round(lurker=move(14, 8))
    seen = table.view(ANA)
    assert "lurker" not in seen.units
    mark = seen.decks["main"].last_seen["lurker"]
    assert (mark.x, mark.y) == (14, 3)
    assert table.story(ANA)[-2] == "lurker moves 1 m south"
    assert table.story()[-2] == "lurker moves 6 m south"


def test_a_shot_is_told_even_if_the_shooter_is_out_of_sight_by_the_end_of_its_turn():
    table = on_deck([ana(), lurker()], three_rooms("open"))
    table.play_round(lurker=[shoot("ana"), move(14, 8)])
    assert any(line.startswith("lurker fires") for line in table.story(ANA))
    assert "lurker" not in table.view(ANA).units


def test_what_is_done_before_coming_into_view_is_not_told():
    table = on_deck([ana(), lurker(14, 7)], three_rooms("open"))
    table.play_round(lurker=[Action("evade"), move(14, 2)])
    assert [line for line in table.story(ANA) if "lurker" in line][:1] == ["lurker comes into view"]


@pytest.mark.parametrize("second", ["open", "locked", "broken"])
def test_nothing_that_a_side_is_sent_depends_on_what_it_does_not_see(second):
    def played(door, x):
        table = on_deck([ana(), lurker(x, 6)], three_rooms("shut", door))
        table.play_round(ana=move(6, 6), lurker=move(x, 3))
        far = table.menu("ana", move(24, 4), move(24, 4), by=ANA)
        return told(table), far, told(table, SPECTATOR)

    assert played(second, 14) == played("shut", 22)


def test_an_unseen_unit_cannot_be_named():
    table = on_deck([ana(), lurker()])
    for target in ("lurker", "nobody"):
        for action in (shoot(target), Action("move", target)):
            with pytest.raises(Refused, match="ana: there is no such target here"):
                table.declare("ana", action, by=ANA)


def test_an_unseen_tank_does_not_change_the_increment_and_its_move_is_capped():
    table = on_deck([ana(), tank("tank", "red", {"speed": 3}, x=25, y=2)])
    assert table.view(ANA).fights["main"].grid.increment == 5
    table.play_round(tank=move(0, 2))
    assert table["tank"].x == 10
    table.play_round(tank=move(0, 2))
    assert table.view(ANA).fights["main"].grid.increment == 1000


def test_spectators_see_only_what_every_side_with_players_sees():
    bo = marine("bo", "green", player="bo", x=22, y=2)
    table = on_deck([ana(), lurker(), bo], three_rooms("open"))
    assert table.view(ANA).units.keys() == {"ana", "lurker"}
    assert (table.view(SPECTATOR).units, table.view(SPECTATOR).fields) == ({}, {})
    table.send(commands.SetDoor("main", SECOND_DOOR, "open"))
    assert table.view(SPECTATOR).units.keys() == {"ana", "lurker", "bo"}


def test_a_secret_door_is_a_wall_until_the_gm_opens_it():
    table = on_deck([ana(), lurker(22)], three_rooms("secret"))
    assert FIRST_DOOR not in msgspec.json.encode(table.view(ANA)).decode()
    with pytest.raises(Refused, match="there is no way there"):
        table.declare("ana", move(12, 2), by=ANA)
    with pytest.raises(Refused, match="sees no such door"):
        table.declare("ana", Action("open_door", door=FIRST_DOOR), by=ANA)
    table.send(commands.SetDoor("main", FIRST_DOOR, "shut"))
    table.play_round(ana=move(12, 2))
    assert table["ana"].x == 12


@pytest.mark.parametrize(
    "breaking",
    [Action("force_door", door=FIRST_DOOR), Action("shoot_door", weapon=0, door=FIRST_DOOR)],
    ids=["forced", "shot"],
)
def test_a_locked_door_stops_a_move_until_it_is_broken(breaking):
    table = on_deck([ana(weapons=[RIFLE | {"ammo": 5}]), lurker(22)], three_rooms("locked"))
    table.play_round(ana=move(12, 2))
    assert (table["ana"].x, table.story(ANA)[-2]) == (8, "ana is stopped by a locked door")
    assert table.option("ana", breaking).preview.chance in (0.5, 0.65)
    for roll, x in (99, 8), (0, 12):
        table.load_dice("d%", roll)
        table.play_round(ana=[breaking, move(12, 2)])
        assert table["ana"].x == x
    assert table.state.fights["main"].doors[FIRST_DOOR] == "broken"
    left = [gauge.value for gauge in table.view().units["ana"].gauges if gauge.kind == "ammo"]
    assert left == [3 if breaking.verb == "shoot_door" else 5]


def test_a_door_can_be_shut_on_an_enemy():
    table = on_deck([ana(7), lurker()], three_rooms("open"))
    table.play_round(ana=Action("shut_door", door=FIRST_DOOR))
    assert "lurker" not in table.view(ANA).units


@pytest.mark.parametrize("then", [ON_SIGHT, move(16, 2)], ids=["shot", "move"])
def test_a_route_shows_no_further_move_once_the_turn_is_full(then):
    table = on_deck([ana(2, 2, speed=1), lurker(22)])
    first, _ = table.menu("ana", move(16, 2), then, by=ANA).picked
    assert first.preview.route.stops == ((7, 2),)


def test_the_menu_shows_the_way_and_how_far_each_move_gets():
    table = on_deck([ana(2, 2, speed=1), lurker(22)])
    (picked,) = table.menu("ana", move(16, 2), by=ANA).picked
    assert picked.label == "Move → Engineering"
    assert (picked.preview.route.stops, picked.preview.route.metres) == (((7, 2), (12, 2)), 14)
    table.declare("ana", move(16, 2), move(16, 2), by=ANA)
    assert [r.stops for r in table.view(ANA).orders["ana"].routes] == [((7, 2),), ((12, 2),)]
    table.play_round()
    assert table["ana"].x == 12


def test_a_round_being_resolved_does_not_route_everyone_again_at_each_turn(monkeypatch):
    walkers = [marine(f"w{n}", "blue", x=1, y=n) for n in range(8)]
    table, routed = on_deck([*walkers, lurker(22)]), []
    first = len(table.commits)
    table.play_round(**{each.id: move(6, each.y) for each in walkers})
    monkeypatch.setattr(projection, "declared_routes", lambda _, unit: routed.append(unit.id))
    for before, commit in pairwise(table.commits[first - 1 :]):
        patches(before.state, [commit], [GM], table.rules)
    assert [table[each.id].x for each in walkers] == [6] * 8
    assert len(routed) <= 2 * len(walkers)


def test_a_wall_drawn_over_a_unit_moves_it_and_hides_those_beyond():
    table = Table("wcrpg", [ana(5, 0), lurker(10, 0)])
    table.send(commands.ChangePlan("main", add=PlanParts(walls((5.1, -9), (5.1, 9)))))
    assert table["ana"].x == 4
    assert "ana cannot stand in a wall or a doorway" in table.story()
    assert "lurker" not in table.view(ANA).units
    table.send(commands.Amend("fight", {"sight": False}, "main"))
    assert "lurker" in table.view(ANA).units


def test_rectangles_hide_nobody_and_are_walked_round():
    halves = Terrain("wall", (10, -20), (11, 0)), Terrain("wall", (10, 0), (11, 20))
    units = [spec("west", "blue", RIFLEMAN, player="ana"), spec("east", "red", RIFLEMAN, x=20)]
    table = Table("wcrpg", units, [fight(terrain=halves)])
    assert "east" in table.view(ANA).units
    table.play_round(west=[move(20, 1), move(20, 1)])
    assert table["west"].x > 11


@pytest.mark.parametrize(("x", "band"), [(7, "close"), (14, "short"), (19, "medium")])
def test_in_solar_blades_a_band_counts_the_rooms_crossed(x, band):
    knife = {"weapons": [{"name": "Knife", "damage": "1d6", "range": "close"}]}
    units = [spec("ana", "blue", knife, x=1, y=2), spec("foe", "red", knife, x=x, y=2)]
    table = on_deck(units, three_rooms("open", "open"), "solar_blades")
    refusal = table.option("ana", shoot("foe")).refusal
    assert refusal == ("" if band == "close" else f"out of range: {band}, and Knife reaches close")


def test_in_solar_blades_a_player_is_told_the_band_of_each_target():
    gun = {"weapons": [{"name": "Gun", "damage": "1d6", "range": "long"}]}
    units = [spec("ana", "blue", gun, player="ana", x=7, y=2), spec("foe", "red", gun, x=10, y=2)]
    table = on_deck(units, three_rooms("open", "open"), "solar_blades")
    options = [option for choice in table.menu("ana", by=ANA).choices for option in choice.options]
    assert [o.preview.band for o in options if o.action == shoot("foe")] == ["short range"]


def test_a_game_that_knows_nothing_of_plans_is_held_to_them():
    sheet = find_ruleset("tin_soldiers").templates()[0].sheet
    units = [spec("ana", "blue", sheet, x=7, y=2), spec("foe", "red", sheet, x=12, y=6)]
    table = on_deck(units, ruleset="tin_soldiers")
    with pytest.raises(Refused, match="a wall is in the way"):
        table.declare("ana", Action("march", to=(9, 5)))
    table.play_round(ana=Action("march", to=(10, 2)))
    assert table.state.fights["main"].doors[FIRST_DOOR] == "open"
    assert table["foe"].unseen_by == ("green",)


@pytest.mark.parametrize(
    ("game", "blade"),
    [
        ("wcrpg", {"kind": "melee", "damage": 30, "optimal": 1}),
        ("solar_blades", {"damage": "1d6", "range": "close"}),
        ("altered_realms", {"damage": "1d6", "range": 1}),
    ],
)
def test_no_blow_passes_a_window(game, blade):
    sheet = {"weapons": [{"name": "Axe", **blade}]}
    units = [spec("ana", "blue", sheet, x=1), spec("foe", "red", sheet, x=2)]
    table = on_deck(units, DeckPlan(walls((1.5, -2), (1.5, 2), kind="window")), game)
    assert table.option("ana", shoot("foe")).refusal == "a window is in the way"
