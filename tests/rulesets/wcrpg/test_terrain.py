import pytest

from combat.engine.errors import Refused
from combat.engine.state import Terrain
from tests.rulesets.wcrpg.forces import attack, character, duel, gun, hp_lost, move, play, preview


def across(kind, start=(40, -10), end=(45, 10)):
    return duel(character(gun()), character(gun()), 100, terrain=(Terrain(kind, start, end),))


def test_cover_in_the_line_of_fire_lowers_hd():
    assert preview(across("cover")).working == "HD 43, -15 cover = 28"


def test_cover_beside_the_line_of_fire_does_nothing():
    assert preview(across("cover", (40, 5), (45, 10))).working == "HD 43"


def test_cover_protects_the_unit_in_it_without_spoiling_its_aim():
    table = across("cover", (-5, -5), (5, 5))
    assert preview(table, "a", "b").working == "HD 43"
    assert preview(table, "b", "a").working == "HD 43, -15 cover = 28"


def test_a_wall_stops_shots_and_moves_go_round_it():
    table = across("wall")
    with pytest.raises(Refused, match="a wall is in the way"):
        table.declare("a", attack())
    assert len(table.menu("a", move(50)).picked[0].preview.route.path) > 2


def test_a_step_aside_opens_the_line():
    table = across("wall")
    play(table, "a", move(0, 40), attack())
    assert hp_lost(table) == 10
