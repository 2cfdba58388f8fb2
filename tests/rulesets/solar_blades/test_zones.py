import pytest

from combat.engine.errors import Refused
from combat.engine.state import Action, Terrain
from tests.rulesets.playing import preview, results
from tests.rulesets.solar_blades.units import FIRE, craft, duel, person, shoot

BANDS = ["close", "short", "medium", "long", "distant"]
CLOSE_IN = Action("move", "b")


def to_zone(zone):
    return Action("move", to=(zone * 10, 0))


@pytest.mark.parametrize("zones", range(4))
def test_a_weapon_reaches_its_own_band_and_no_farther(zones):
    weapon = person(reach=BANDS[zones])
    assert not duel(weapon, person(), zone=-zones).option("a", FIRE).refusal
    with pytest.raises(Refused, match=f"out of range: {BANDS[zones + 1]}"):
        duel(weapon, person(), zone=zones + 1).declare("a", FIRE)


def test_all_beyond_long_is_distant():
    assert not duel(person(reach="distant"), person(), zone=30).option("a", FIRE).refusal


def test_a_movement_crosses_one_zone_and_the_action_may_be_another():
    table = duel(person(), person(), zone=5)
    with pytest.raises(Refused, match="too far: 2 zones"):
        table.declare("a", to_zone(2))
    table.play_round(a=[to_zone(1), to_zone(2)])
    assert table["a"].x == 20


@pytest.mark.parametrize(
    "turn", [[FIRE, FIRE], [CLOSE_IN, CLOSE_IN, FIRE], [FIRE, Action("evade")]]
)
def test_a_turn_is_a_movement_and_an_action(turn):
    with pytest.raises(Refused, match="a Movement and an Action"):
        duel(person(), person(), zone=3).declare("a", *turn)


def test_two_who_close_in_on_each_other_meet_and_do_not_pass():
    table = duel(person(reach="close", agility=5), person(), zone=1)
    events = table.play_round(a=[CLOSE_IN, FIRE], b=[Action("move", "a")])
    assert table["a"].x == table["b"].x == 0
    assert len(results(events)) == 1


def test_a_fixed_unit_stays_put():
    with pytest.raises(Refused, match="fixed in place"):
        duel(craft("space_station", fixed=True), person()).declare("a", to_zone(1))


def test_the_order_is_by_agility_and_stays():
    table = duel(person(agility=9), person(agility=12))
    shoot(table, 2)
    assert table.state.fights["main"].now.initiative == {"b": 12, "a": 9}
    assert list(table.state.fights["main"].now.initiative) == ["b", "a"]


def test_a_wall_across_the_line_stops_shots_and_movement_but_not_away_from_it():
    table = duel(person(), person(), terrain=(Terrain("wall", (4, 30), (6, 40)),))
    for action in (FIRE, CLOSE_IN, to_zone(1)):
        with pytest.raises(Refused, match="a wall is in the way"):
            table.declare("a", action)
    table.play_round(a=to_zone(-1))
    assert table["a"].x == -10


def test_cover_hinders_shots_into_it_and_not_out_of_it():
    table = duel(person(), person(), terrain=(Terrain("cover", (6, 0), (14, 5)),))
    assert preview(table, "a", FIRE).chance == pytest.approx(0.45**2)
    assert preview(table, "b", Action("attack", "a", 0)).chance == pytest.approx(0.45)


@pytest.mark.parametrize(("house", "zones"), [(None, 4), ({"withdrawal_zones": 6}, 6)])
def test_withdrawing_takes_the_house_number_of_zones(house, zones):
    with pytest.raises(Refused, match="too close to withdraw"):
        duel(person(), person(), zone=zones - 1, house=house).declare("a", Action("withdraw"))
    table = duel(person(), person(), zone=zones, house=house)
    table.play_round(a=Action("withdraw"))
    assert table["a"].status == "withdrawn"
