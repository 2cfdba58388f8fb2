import pytest

from combat.engine.errors import Refused
from combat.engine.terrain.editing import tidied
from combat.engine.terrain.ground import Ground
from combat.engine.terrain.stock import STOCK_NAMES, stock_plan
from combat.engine.views.decks import plan_view

each_plan = pytest.mark.parametrize("name", STOCK_NAMES)


@each_plan
def test_every_room_is_closed_and_has_one_name(name):
    plan = tidied(stock_plan(name))
    rooms = plan_view(plan, gm=True).rooms
    assert sorted(room.label for room in rooms if room.rings) == sorted(r.label for r in plan.rooms)
    assert {"airlock", "bridge", "engineering"} <= {room.kind for room in rooms}


@each_plan
def test_every_room_is_reached_from_the_airlock_with_no_locked_or_secret_door(name):
    plan = stock_plan(name)
    ground = Ground.of_plan(plan)
    airlock = next(ground.nearest_place(r.at) for r in plan.rooms if r.kind == "airlock")
    for room in plan.rooms:
        goal = ground.nearest_place(room.at)
        route = ground.route(airlock, goal)
        assert route, room.label
        assert route[-1] == goal, room.label
        assert all(map(ground.allows_straight, route, route[1:])), room.label
    assert ground.route(airlock, (0, -100)) is None


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(Refused, match=r"'barge'.*shuttle, freighter, cruiser, station"):
        stock_plan("barge")
