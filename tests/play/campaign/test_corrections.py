"""What comes home is the same however a battle reached its end: played, corrected or adopted."""

import pytest

from combat.engine.commands import (
    EditUnits,
    Harm,
    PlaceUnit,
    SetFight,
    SetStatus,
)
from combat.play.history import survivors
from combat.war.commands import Assign, March, SetForce, UndoWar
from tests.support.agreeing_wars import disagreements
from tests.support.battles import fight
from tests.support.theatres import CARRIER_WAR, Theatre, forked, row


@pytest.fixture
def theatre(sqlite_database):
    return Theatre(CARRIER_WAR)


@pytest.fixture
def battle(theatre):
    return theatre.advance()["gate"]


def placing(theatre):
    war = theatre.war
    assert list(disagreements(theatre.campaign.id)) == []
    return war.forces, {
        r.unit.name: (r.unit.side, r.status, r.force, r.carrier) for r in war.records.values()
    }


def board(battle):
    battle.do(PlaceUnit(battle.unit("Rat").id, aboard=battle.unit("Ark").id))
    battle.do(SetFight(fight("deck", aboard=battle.unit("Ark").id)))
    return tuple(unit.id for unit in battle.state.members("deck") if unit.side == "league")


def lose_the_ark(battle):
    """The fighters flee, and the Tithe keeps the field and the carrier."""
    battle.do(PlaceUnit(battle.unit("Gull").id, fight="main"))
    battle.do(SetStatus(board(battle), "surrendered"))
    battle.do(SetStatus(battle.ids("Tern", "Gull"), "withdrawn"))
    assert (battle.state.phase, battle.unit("Ark").side) == ("ended", "tithe")


def win_with_the_gull_out(battle):
    battle.do(PlaceUnit(battle.unit("Gull").id, fight="main"))
    battle.do(SetStatus(battle.ids("Fang"), "withdrawn"))


def leave_one_by_one(battle):
    battle.do(SetStatus(battle.ids("Tern"), "withdrawn"), SetStatus(battle.ids("Ark"), "withdrawn"))


@pytest.mark.parametrize("ending", [lose_the_ark, win_with_the_gull_out, leave_one_by_one])
def test_correcting_anyones_wounds_moves_nobody(theatre, battle, ending):
    ending(battle)
    before = placing(theatre)
    for name in ("Tern", "Ark", "Gull", "Fang", "Rat"):
        battle.do(Harm(battle.ids(name), 1, "character" if name == "Rat" else "vehicle"))
        assert theatre.record(name).unit.tracks
        assert placing(theatre) == before, name


def test_a_prize_that_withdraws_afterwards_takes_its_captors_and_undo_returns_it(theatre, battle):
    lose_the_ark(battle)
    before = placing(theatre)
    assert theatre.force_of("Ark").id == "pack"
    battle.do(SetStatus(battle.ids("Ark"), "withdrawn"))
    assert theatre.force_of("Ark").name == theatre.force_of("Rat").name == "Pack (withdrawn)"
    assert theatre.force_of("Tern").retreating
    battle.undo()
    assert placing(theatre) == before


def test_a_prize_that_leaves_alone_before_the_end_has_a_force(theatre, battle):
    battle.do(PlaceUnit(battle.unit("Gull").id, fight="main"))
    battle.do(EditUnits(battle.ids("Gull"), side="tithe"))
    battle.do(SetStatus(battle.ids("Gull"), "withdrawn"))
    assert theatre.force_of("Gull").name == "Pack (withdrawn)"


def move_the_gull(theatre):
    theatre.do(SetForce("scouts", "Scouts", "League", "yard"))
    theatre.do(Assign((theatre.record("Gull").id,), "scouts"))


def march_all(theatre):
    theatre.do(*[March(key, "yard") for key in theatre.war.forces])


def halt_all(theatre):
    theatre.do(*[March(key, None) for key in theatre.war.forces])


@pytest.mark.parametrize("orders", [[march_all], [halt_all], [move_the_gull, march_all]])
@pytest.mark.parametrize("ending", [lose_the_ark, win_with_the_gull_out, leave_one_by_one])
def test_the_gms_later_orders_outlast_corrections_and_adoptions(theatre, battle, ending, orders):
    ending(battle)
    copy = forked(battle)
    for give in orders:
        give(theatre)
    before = placing(theatre)
    for adopted in (copy, battle, copy):
        survivors.adopt(row(adopted))
        assert placing(theatre) == before
    copy.do(Harm(copy.ids("Ark"), 1, "vehicle"))
    assert placing(theatre) == before


def test_an_adopted_fork_brings_home_all_that_changed_in_it(theatre, battle):
    battle.do(EditUnits(battle.ids("Fang"), name="Fang II", stats={"marksmanship": 61}))
    lose_the_ark(battle)
    units = [record.unit for record in theatre.war.records.values()]
    survivors.adopt(row(forked(battle)))
    assert [record.unit for record in theatre.war.records.values()] == units
    assert theatre.force_of("Ark").id == "pack"


@pytest.mark.parametrize("fallen", [0, 2])
def test_crew_who_beat_off_boarders_go_back_to_their_work(theatre, battle, fallen):
    crew, defenders = battle.unit("Ark").tracks["crew"], board(battle)
    battle.do(SetStatus(battle.ids("Rat"), "dead"), SetStatus(battle.ids("Fang"), "destroyed"))
    for key, fate in zip(defenders[:fallen], ("dead", "down"), strict=False):
        battle.do(SetStatus((key,), fate))
    assert len(defenders) == 6
    assert theatre.record("Ark").unit.tracks.get("crew", crew) == crew - fallen
    assert {unit.name for unit in survivors.survivors(battle.state)} == {"Tern", "Ark", "Gull"}


@pytest.mark.parametrize("fate", ["surrendered", "active"])
def test_nobody_comes_home_aboard_an_enemy(theatre, battle, fate):
    deck = board(battle)
    battle.do(SetStatus(battle.ids("Tern"), "withdrawn"), SetStatus(deck, "surrendered"))
    battle.do(SetStatus(battle.ids("Gull"), fate))
    gull = theatre.record("Gull")
    assert (theatre.record("Ark").unit.side, gull.unit.side) == ("Tithe", "League")
    assert (gull.status, gull.carrier, gull.unit.aboard) == (fate, None, None)
    assert theatre.record("Rat").carrier == theatre.record("Ark").id


@pytest.mark.parametrize("rider", ["active", "down"])
def test_those_aboard_a_craft_that_surrenders_share_its_fate(theatre, battle, rider):
    battle.do(SetStatus(battle.ids("Rat"), rider), SetStatus(battle.ids("Fang"), "surrendered"))
    rat = theatre.record("Rat")
    assert (rat.status, rat.force, rat.carrier) == ("surrendered", None, theatre.record("Fang").id)
    assert theatre.advance() == {}
    theatre.do(UndoWar(day=True))
    battle.do(SetStatus(battle.ids("Fang"), "withdrawn"))
    assert (theatre.record("Rat").status, theatre.force_of("Rat").id) == (rider, "pack")


def test_a_prisoner_does_not_sail_on_with_her_own_side(theatre, battle):
    battle.do(SetStatus(battle.ids("Gull"), "surrendered"))
    battle.do(SetStatus(battle.ids("Fang"), "destroyed"))
    assert (theatre.record("Gull").status, theatre.record("Gull").carrier) == ("surrendered", None)


def test_retaking_a_craft_frees_those_who_were_taken_with_it(theatre, battle):
    defenders = board(battle)
    battle.do(SetStatus(defenders, "surrendered"))
    assert battle.unit("Gull").status == "surrendered"
    battle.do(SetStatus(defenders[:1], "active"), SetStatus(battle.ids("Rat"), "dead"))
    battle.do(SetStatus(battle.ids("Fang"), "destroyed"))
    assert {battle.state.units[key].status for key in defenders} == {"active"}
    gull = theatre.record("Gull")
    assert (gull.status, gull.force, gull.carrier) == ("active", "fleet", theatre.record("Ark").id)
