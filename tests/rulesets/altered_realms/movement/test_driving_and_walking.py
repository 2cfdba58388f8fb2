import pytest

from combat.engine.errors import Refused
from combat.engine.state import Action, Terrain
from tests.rulesets.altered_realms.units import FIRE, creature, duel, gun, vehicle
from tests.support.battles import spec

CAR = vehicle(gun(1), top_speed=7, handling=2)


def road(speed=0, car=CAR, *riders, **more):
    return duel(car, creature(), *riders, tracks={"speed": speed}, **more)


def at_speed(speed, **more):
    return Action("drive", amount=speed, **more)


def to(x, y, **more):
    return Action("drive", to=(x, y), **more)


def driver(**stats):
    return spec("d", "blue", creature(**stats), aboard="a", post="driver")


def place(table):
    car = table["a"]
    return car.x, car.y, car.facing, car.tracks["speed"]


@pytest.mark.parametrize(
    ("speed", "modules", "skills", "allowed"),
    [
        (0, {}, None, range(5)),
        (7, {}, None, range(5, 8)),
        (4, {}, None, range(2, 8)),
        (0, {"acceleration": 6}, None, range(7)),
        (7, {"braking": 5}, None, range(2, 8)),
        (0, {}, {"extra_acceleration": 1}, range(6)),
        (7, {"braking": 5}, {"extra_braking": 1}, range(1, 8)),
    ],
)
def test_speed_rises_by_half_top_speed_and_falls_by_handling(speed, modules, skills, allowed):
    riders, who = ([driver(trained=True, **skills)], "d") if skills else ([], "a")
    for wanted in range(-1, 10):
        table = road(speed, CAR | modules, *riders)
        if wanted in allowed:
            table.play_round(**{who: at_speed(wanted)})
            assert place(table) == (wanted * 10, 0, 90, wanted)
        else:
            limit = f"at most {allowed[-1]}" if wanted > allowed[-1] else f"at least {allowed[0]}"
            with pytest.raises(Refused, match=limit):
                table.declare(who, at_speed(wanted))


@pytest.mark.parametrize(
    ("order", "after"),
    [
        (to(30, 20, facing=90), (30, 20, 90, 3)),
        (at_speed(3, facing=0), (0, -30, 0, 3)),
        (to(28, 14, facing=135), (28, 14, 135, 3)),
        (to(1, 38), (0, 40, 180, 4)),
        (at_speed(0, facing=180), (0, 0, 180, 0)),
    ],
)
def test_handling_is_spent_on_tiles_sideways_and_steps_of_rotation(order, after):
    table = road()
    table.play_round(a=order)
    assert place(table) == after


@pytest.mark.parametrize(
    "order", [to(30, 30, facing=90), at_speed(1, facing=225), to(10, 30, facing=180)]
)
def test_no_more_handling_than_it_has(order):
    with pytest.raises(Refused, match="takes Handling 3, and it has 2"):
        road().declare("a", order)


def test_a_vehicle_ends_on_each_point_that_the_menu_lists():
    (choice,) = (each for each in road(3).menu("a").choices if each.action.verb == "drive")
    assert len(choice.points) > 50
    for point in choice.points:
        table = road(3)
        table.play_round(a=to(*point))
        assert place(table)[:2] == point


def test_only_a_trained_creature_at_the_controls_may_drive():
    passenger = spec("p", "blue", creature(trained=True), aboard="a")
    empty = CAR | {"crew": 0}
    for table, who, cause in (
        (road(0, empty, driver()), "d", "not trained to drive"),
        (road(0, empty, passenger), "p", "a passenger cannot"),
        (road(0, empty), "a", "has no driver"),
        (road(0, CAR, driver(trained=True)), "a", "only the driver"),
        (road(), "b", "not at the controls"),
    ):
        with pytest.raises(Refused, match=cause):
            table.declare(who, at_speed(1))


def test_driving_costs_the_movement_or_the_action_and_happens_once():
    table = road()
    for turn, cause in (
        ((at_speed(1), at_speed(2)), "once in a round"),
        ((at_speed(1), FIRE, Action("evade")), "an Action, a Movement and a Motion"),
    ):
        with pytest.raises(Refused, match=cause):
            table.declare("a", *turn)
    table.play_round(a=[at_speed(2), FIRE])
    assert place(table) == (20, 0, 90, 2)


@pytest.mark.parametrize("riders", [(), (driver(trained=True),)])
def test_a_vehicle_that_nobody_drives_rolls_on_once_and_slows(riders):
    table = road(5, CAR, *riders)
    table.play_round()
    assert place(table) == (40, 0, 90, 4)


def test_a_wall_refuses_a_drive_and_halts_a_roll():
    table = road(5, terrain=(Terrain("wall", (20, -5), (22, 5)),))
    with pytest.raises(Refused, match="a wall is in the way"):
        table.declare("a", at_speed(5))
    table.play_round()
    assert place(table) == (0, 0, 90, 0)


def test_a_creature_walks_its_speed_for_each_movement():
    table = duel(creature(top_speed=6), creature(), gap=10)
    with pytest.raises(Refused, match="too far: 7 m, and a Movement covers 6 m"):
        table.declare("a", Action("move", to=(7, 0)))
    table.play_round(a=[Action("move", to=(6, 0)), Action("move", "b")])
    assert (table["a"].x, table["a"].y) == (9, 0)
