import random

import pytest
from msgspec.structs import replace

from benchmarks.armies import GAMES
from combat.engine import commands
from combat.engine.audience import SPECTATOR
from combat.engine.battle import Battle
from combat.engine.dice import seeded
from combat.engine.events import Acted, Damaged, UnitMoved
from combat.engine.rounds.background import play_round
from combat.engine.state import Condition, Conduct, DeckPlan, Goal, Knowledge, Terrain
from combat.engine.terrain.ground import Ground, ground_of
from combat.engine.terrain.stock import stock_plan
from combat.engine.views.menu import proposals
from combat.simulation.computer import choose_orders
from combat.simulation.odds import opening, unattended
from combat.simulation.referee import referee_for
from tests.support.battles import Table, fight, setup_of
from tests.support.decks import FIRST_DOOR, box, move, on_deck, three_rooms, walls
from tests.support.generated_battles import SIDES, built, deck_draft
from tests.support.plain_units import cruiser, fighter, marine, of_template

both_methods = pytest.mark.parametrize("method", ["simple", "computer"])
HOLD = Conduct(stance="hold")
STILL = {"speed": 0, "weapons": []}
SLOW = {"speed": 1, "hp": 1000}
SOLDIERS = {
    "wcrpg": "marine",
    "solar_blades": "soldier",
    "altered_realms": "rifleman",
    "tin_soldiers": "fusilier",
}


def proposal(table, unit_id):
    return next(p for p in proposals(table.state, table.referee) if p.unit == unit_id)


def to_the_end(table):
    """Returns the events."""
    events = []
    while table.state.fights["main"].status == "open":
        events += table.send(commands.Resolve())
    return events


def ending(table):
    outcome = table.state.fights["main"].outcome
    return outcome.winner, outcome.reason


def aboard(units, plan=None, house=None, **setup):
    """A fight "main" in Red's ship, which a cruiser of Blue's is too far off to hurt."""
    ships = [cruiser("ship", "red", STILL, fight="space")]
    ships.append(cruiser("raider", "blue", STILL, fight="space", x=10**9, player="ann"))
    main = replace(fight("main", "ship", close_quarters=True, **setup), plan="deck")
    whole = setup_of("wcrpg", ships + units, [fight("space"), main], house=house)
    return Table.of(replace(whole, plans={"deck": plan or three_rooms()}))


# Routes


@both_methods
@pytest.mark.parametrize(
    ("game", "key"),
    [
        ("wcrpg", "marine"),
        ("altered_realms", "rifleman"),
        ("altered_realms", "scout_car"),
        ("tin_soldiers", "fusilier"),
    ],
)
def test_a_wall_in_two_pieces_does_not_keep_them_apart(method, game, key):
    wall = Terrain("wall", (10, -20), (11, 0)), Terrain("wall", (10, 0), (11, 20))
    units = [of_template(game, key, "a", "blue"), of_template(game, key, "z", "red", x=20)]
    table = Table(game, units, [fight(method=method, terrain=wall)])
    assert any(isinstance(event, Damaged) for event in to_the_end(table))


@both_methods
@pytest.mark.parametrize("game", SOLDIERS)
def test_it_forces_a_locked_door_and_finds_the_enemy_behind_it(method, game):
    units = [
        of_template(game, SOLDIERS[game], "a", "blue", x=1, y=7),
        of_template(game, SOLDIERS[game], "z", "red", x=24, y=7, conduct=HOLD),
    ]
    table = on_deck(units, three_rooms("locked"), game, method=method)
    assert any(isinstance(event, Damaged) for event in to_the_end(table))
    assert table.state.fights["main"].doors[FIRST_DOOR] == "broken"


def test_it_closes_in_when_a_doorway_puts_the_enemy_out_of_reach():
    game, knife = "solar_blades", {"weapons": [{"name": "Knife", "range": "close"}]}
    units = [
        of_template(game, "soldier", "a", "blue", knife, x=7, y=2),
        of_template(game, "soldier", "z", "red", x=10, y=2),
    ]
    table = on_deck(units, three_rooms("open"), game)
    chosen = proposal(table, "a")
    assert (chosen.actions[0].to, chosen.reason) == ((9, 2), "closes in for a shot")
    events = table.play_round(a=chosen.actions)
    assert [e.target for e in events if isinstance(e, Acted) and "Knife" in e.deed] == ["z"]


def test_it_steps_behind_a_line_of_cover():
    plan = DeckPlan(box(-0.5, -0.5, 40.5, 8.5) + walls((5.2, 5), (5.2, 7), kind="cover"), square=1)
    table = on_deck(
        [marine("a", "blue", {"hd": 50}, x=2, y=2), marine("z", "red", x=38, y=6)], plan
    )
    chosen = proposal(table, "a")
    assert (chosen.actions[0].to, chosen.reason) == ((4, 6), "takes cover")


# Sight and searching


def scrambled(state, side, luck):
    """With other enemies elsewhere, other doors and other enemy memories, where it cannot see."""
    state, main = state.copy(), state.fights["main"]
    ground = ground_of(state, main)
    eyes = [(unit.x, unit.y) for unit in state.active("main") if unit.side == side]
    for unit in state.members("main"):
        if unit.is_hidden_from(side):
            x, y = ground.nearest_place((luck.uniform(0, 30), luck.uniform(-5, 5)))
            status = luck.choice(["active", "active", "down", "removed"])
            state.place(replace(unit, x=x, y=y, status=status, held_shot=None))
    in_view = {key for eye in eyes for key in ground.doors_seen_from(eye)}
    doors = {
        key: door if key in in_view or door == "secret" else luck.choice(["open", "locked", "shut"])
        for key, door in main.doors.items()
    }
    known = {key: each if key == side else Knowledge(doors) for key, each in main.known.items()}
    state.fights["main"] = replace(main, doors=doors, known=known)
    return state


@pytest.mark.parametrize("skill", ["regular", "ace"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_out_of_its_sight_changes_its_orders(game, skill):
    reasons, referee = set(), referee_for(game, seeded(0))
    for seed in range(4):
        setup = built(deck_draft(referee.rules, seed), (4, 4), conducts=[Conduct(skill)] * 2)
        battle, luck = Battle(unattended(opening(setup), "full"), referee), random.Random(seed)
        while battle.state.fights["main"].status == "open":
            for side in SIDES:
                own = [unit for unit in battle.state.active("main") if unit.side == side]
                orders = choose_orders(Battle(battle.state, referee), own)
                other = Battle(scrambled(battle.state, side, luck), referee)
                assert choose_orders(other, own) == orders
                reasons |= {each.reason for each in orders.values()}
            play_round(battle)
    assert {"searches", "lies in ambush", "joins the fire on one target"} <= reasons


def test_it_advances_with_a_shot_at_the_first_enemy_seen():
    table = on_deck([marine("a", "blue", x=2, y=2), marine("z", "red", x=24, y=7)])
    step, shot = proposal(table, "a").actions
    assert (step.to, shot.verb, shot.on_sight) == ((9, 2), "attack", True)


def test_it_goes_to_where_an_enemy_was_last_seen_and_then_searches():
    units = [marine("a", "blue", x=2, y=2), marine("z", "red", {"speed": 9}, x=15, y=2)]
    table = on_deck(units, three_rooms("open"))
    table.send(commands.PlaceUnit("z", to=(24, 7)))
    chosen = proposal(table, "a")
    assert (chosen.actions[0].to, chosen.reason) == (
        (15, 2),
        "goes to where an enemy was last seen",
    )
    table.play_round(a=move(15, 2))
    assert proposal(table, "a").reason == "searches"


@both_methods
def test_neither_a_lull_nor_the_round_limit_ends_a_search_that_is_making_headway(method):
    plan = replace(stock_plan("cruiser"), rooms=())
    rooms = {room.label: room.at for room in stock_plan("cruiser").rooms}
    hiding = ("Port drive", "Armoury", "Computer", "Chart room")
    (x, y), *places = (Ground.of_plan(plan).nearest_place(rooms[n]) for n in ("Airlock", *hiding))
    units = [marine(f"z{n}", "red", STILL, x=x, y=y) for n, (x, y) in enumerate(places)]
    house = {"lull_rounds": 6, "simple_rounds": 30, "computer_rounds": 30}
    main = replace(fight(method=method, goals={"blue": Goal("destroy")}), plan="deck")
    setup = setup_of("wcrpg", [marine("a", "blue", SLOW, x=x, y=y), *units], [main], house=house)
    battle = Battle(opening(replace(setup, plans={"deck": plan})), referee_for("wcrpg", seeded(1)))
    battle.state.phase = "declaring"
    while battle.state.open_fights():
        play_round(battle)
    assert battle.state.fights["main"].outcome.reason == "Red was beaten"
    assert battle.state.fights["main"].rounds > 30


@both_methods
def test_a_search_for_an_enemy_behind_a_secret_door_ends_and_says_why(method):
    units = [marine("a", "blue", x=2, y=2), marine("z", "red", STILL, x=24, y=7)]
    table = on_deck(units, three_rooms(second="secret"), method=method)
    to_the_end(table)
    assert ending(table) == (None, "nobody can find any enemy")
    assert table.state.fights["main"].rounds < 25


@pytest.mark.parametrize("method", ["simple", "full"])
@pytest.mark.parametrize("game", GAMES)
def test_it_plays_both_sides_through_the_corridors_to_a_win(game, method):
    referee = referee_for(game, seeded(0))
    for seed in range(6):
        state = opening(built(deck_draft(referee.rules, seed), (5, 3)))
        battle = Battle(unattended(state, method), referee)
        while battle.state.open_fights():
            play_round(battle)
        assert battle.state.fights["main"].outcome.winner


# Rooms


@both_methods
def test_boarders_make_for_the_bridge(method):
    units = [marine("a", "blue", x=2, y=7), marine("z", "red", STILL | {"hp": 9000}, x=2, y=20)]
    plan = replace(three_rooms(), walls=three_rooms().walls + box(-0.5, 18.5, 4.5, 22.5))
    table = aboard(units, plan, method=method)
    to_the_end(table)
    assert ending(table) == ("blue", "Blue took the bridge")


def test_boarders_whose_fleet_is_outside_take_engineering_if_it_is_the_nearer():
    units = [marine("a", "blue", x=2, y=7), marine("z", "red", x=24, y=7)]
    table = aboard(units)
    assert proposal(table, "a").reason == "makes for engineering"
    assert [(a.verb, a.on_sight) for a in proposal(table, "z").actions] == [
        ("attack", True),
        ("evade", False),
    ]
    table.send(commands.SetStatus(("raider",), "withdrawn"))
    assert proposal(table, "a").reason == "makes for the bridge"


def test_boarders_who_came_to_stop_the_engines_make_for_engineering_first():
    units = [marine("a", "blue", x=2, y=7), marine("z", "red", x=24, y=7)]
    table = aboard(units, goals={"blue": Goal("disable", system="engines")})
    assert proposal(table, "a").reason == "makes for engineering"
    table.play_round(a=move(13, 7))
    assert proposal(table, "a").reason == "makes for the bridge"


def test_defenders_lie_in_ambush_and_retake_a_room_but_leave_the_bridge_guarded():
    plan = three_rooms()
    plan = replace(plan, rooms=(replace(plan.rooms[0], kind="gun_deck"), *plan.rooms[1:]))
    crew = [marine("gunner", "red", x=2, y=7), marine("captain", "red", x=24, y=7)]
    table = aboard([marine("a", "blue", x=13, y=7), *crew], plan)
    assert [proposal(table, each.id).reason for each in crew] == ["lies in ambush"] * 2
    table.play_round()
    reasons = [proposal(table, each.id).reason for each in crew]
    assert reasons == ["retakes engineering", "lies in ambush"]
    table.send(commands.SetStatus(("gunner",), "down"))
    assert proposal(table, "captain").reason == "retakes engineering"


@both_methods
@pytest.mark.parametrize("stops", ["moves", "attacks", "launches"])
def test_a_ship_does_nothing_that_a_condition_stops(method, stops):
    tough, near = {"shields": 50_000}, stops != "moves"
    gun = {"weapons": [{"name": "Gun", "scale": "vehicle", "damage": 9, "optimal": 2}], "speed": 1}
    units = [cruiser("ship", "blue", tough | gun), cruiser("z", "red", tough | STILL, x=10**7)]
    units[1] = units[1] if near else replace(units[1], x=2 * 10**8)
    if stops == "launches":
        units.append(fighter("wasp", "blue", aboard="ship"))

    def deeds(*conditions):
        table = Table("wcrpg", units, [fight(method=method)])
        for condition in conditions:
            table.send(commands.SetCondition(("ship",), condition))
        events = table.send(commands.Resolve())
        place = table.state.fights["main"].footings.get("ship", table["ship"])
        assert not [e for e in events if isinstance(e, Acted) and "loses an action" in e.deed]
        attacks = any(isinstance(event, Damaged) for event in events)
        launches = stops == "launches" and table["wasp"].fight is not None
        return {"moves": place.x > 0, "attacks": attacks, "launches": launches}[stops]

    assert deeds()
    assert not deeds(Condition("Boarded", stops=stops))


@both_methods
def test_a_ship_that_is_adrift_when_its_side_breaks_surrenders(method):
    fleet = [cruiser(key, "blue", {"shields": 9000}) for key in ("ship", "free", "b", "c", "d")]
    table = Table(
        "wcrpg", [*fleet, cruiser("z", "red", {"shields": 10**6})], [fight(method=method)]
    )
    table.send(commands.SetCondition(("ship",), Condition("Adrift", stops="moves")))
    table.send(commands.SetStatus(("b", "c", "d"), "destroyed"))
    table.send(commands.Resolve())
    assert (table["ship"].status, table["free"].status) == ("surrendered", "withdrawn")


# Simple Combat


@pytest.mark.parametrize(("plan", "is_shown"), [(None, True), ("shuttle", False)])
def test_its_working_does_not_count_passengers_whom_a_hull_hides(plan, is_shown):
    tough = {"shields": 9000}
    units = [cruiser("ship", "blue", tough, player="ann"), cruiser("z", "red", tough, plan=plan)]
    wasp = fighter("wasp", "red", aboard="z", conduct=HOLD)
    table = Table("wcrpg", [*units, wasp], [fight(method="simple")])
    table.send(commands.Resolve())
    assert any("strength" in line.working for line in table.log(SPECTATOR)) == is_shown


def test_simple_combat_walks_its_units_and_shows_its_working_only_to_the_gm():
    units = [marine("a", "blue", SLOW, x=2, y=2), marine("z", "red", SLOW, x=24, y=7, player="ann")]
    table = on_deck(units, method="simple")
    events = to_the_end(table)
    assert any(isinstance(event, UnitMoved) for event in events)
    assert any("Its 2d10 shows" in line.working for line in table.log())
    assert not any("strength" in line.working for line in table.log(SPECTATOR))


@pytest.mark.parametrize(("face", "hits"), [(0, 4), (9, 16)])
def test_among_walls_a_sides_roll_sets_how_many_of_its_declared_shots_hit(face, hits):
    squad = [marine(f"b{n}", "blue", x=1, y=2) for n in range(10)]
    post = marine("r", "red", STILL | {"hd": 49, "hp": 5000}, x=6, y=2)
    table = on_deck([*squad, post], method="simple")
    table.load_dice("2d10", face, face)
    assert sum(isinstance(e, Damaged) for e in table.send(commands.Resolve())) == hits
