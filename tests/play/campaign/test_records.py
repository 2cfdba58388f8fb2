"""Records in battles that the GM makes: one at a time, edits, copies, and the next battle."""

from contextlib import suppress
from io import BytesIO
from itertools import count

import pytest
from django.db import OperationalError, connection

from combat.engine.commands import Begin, EditUnits, Harm, SetStatus, Setup, UnitSpec
from combat.engine.errors import Refused
from combat.engine.state import Part, Side
from combat.formats.archive.lines import Archive
from combat.formats.roster.game_columns import RosterUnit
from combat.play.campaign import war_room
from combat.play.campaign.battles import delete_battle, start_battle
from combat.play.campaign.player_home import home_of
from combat.play.history import survivors
from combat.play.history.exporting import export_battle
from combat.play.history.importing import import_archive
from combat.store.heads import Draft
from combat.store.reading import read_header
from combat.store.tables.battles import BattleSeat, Seat, StoredBattle, StoredCommit
from combat.store.wars import homecomings
from combat.war.commands import AdvanceDay, EditRecord, Enlist, March, UndoWar
from combat.war.following import service
from tests.support.agreeing_wars import disagreements
from tests.support.battles import fight
from tests.support.theatres import Table, Theatre, forked, row

SHEET = {"hp": 44}


@pytest.fixture
def theatre(sqlite_database):
    theatre = Theatre(None)
    theatre.do(Enlist("wcrpg", (RosterUnit("Anka", SHEET, side="Us", player="Ann"),)))
    return theatre


def battle_with(theatre, origin, name="Raid"):
    anka = UnitSpec("anka", "Anka", "us", SHEET, "main", player="ann", origin=origin)
    units = anka, UnitSpec("foe", "Foe", "them", {"hp": 9}, "main", x=50)
    sides = Side("us", "Us"), Side("them", "Them")
    setup = Setup(name, "wcrpg", sides, (fight("main"),), units, (Part("ann", "Ann", "us"),))
    return Table(start_battle(theatre.campaign, setup, begin=True).id)


def raid(theatre, name="Raid"):
    return battle_with(theatre, theatre.record("Anka").id, name)


def wound(hp):
    return EditUnits(("anka",), tracks={"hp": hp})


def test_a_record_is_in_one_battle_at_a_time(theatre):
    first = raid(theatre)
    with pytest.raises(Refused, match="Anka is in Raid, and can be in only one battle"):
        raid(theatre, "Parallel")
    assert theatre.campaign.battles.count() == 1
    first.do(SetStatus(("anka",), "dead"))
    with pytest.raises(Refused, match="Anka is dead"):
        raid(theatre)


def test_edits_made_meanwhile_survive_the_homecoming_its_undo_and_its_redo(theatre):
    battle, key = raid(theatre), theatre.record("Anka").id
    theatre.do(EditRecord(key, {"notes": "Owes money", "sheet": {"armour": 5}}))
    battle.do(wound(30), EditUnits(("anka",), stats={"shields": 3}))
    battle.end()
    theatre.do(EditRecord(key, {"name": "Anka the Bold"}))
    home = theatre.war.records[key].unit
    assert (home.notes, home.sheet) == ("Owes money", SHEET | {"armour": 5, "shields": 3})
    assert home.tracks["hp"] == 30
    battle.undo()
    assert theatre.war.records[key].unit == RosterUnit(
        "Anka the Bold", SHEET | {"armour": 5}, side="Us", player="Ann", notes="Owes money"
    )
    battle.redo()
    assert theatre.war.records[key].unit == home


def test_an_edit_outlasts_a_deleted_battle_and_the_redo_of_the_one_before(theatre):
    first = raid(theatre)
    first.end()
    theatre.do(EditRecord(theatre.record("Anka").id, {"sheet": {"hp": 61}}))
    delete_battle(row(raid(theatre, "Abandoned")))
    first.undo()
    first.redo()
    assert theatre.record("Anka").unit.sheet == {"hp": 61}


def test_a_set_up_older_than_an_edit_does_not_undo_it(theatre):
    theatre.do(EditRecord(theatre.record("Anka").id, {"sheet": {"hp": 61}}))
    raid(theatre).end()
    assert theatre.record("Anka").unit.sheet == {"hp": 61}


def test_a_change_to_an_ended_battle_comes_home_once(theatre):
    battle = raid(theatre)
    battle.end()
    battle.do(Harm(("anka",), 500, "character"))
    anka = theatre.record("Anka")
    assert (anka.status, anka.battles) == (battle.unit("Anka").status, 1)
    assert anka.status != "active"


def test_a_fork_sends_nothing_home_until_it_is_adopted_in_place_of_its_source(theatre):
    source = raid(theatre)
    copy = forked(source)
    for battle, hp in ((source, 30), (copy, 5)):
        battle.do(wound(hp))
        battle.end()
    assert theatre.record("Anka").unit.tracks == {"hp": 30}
    survivors.adopt(row(copy))
    anka = theatre.record("Anka")
    assert (anka.unit.tracks, anka.battles, anka.last_battle) == ({"hp": 5}, 1, copy.id)
    source.undo()
    assert theatre.record("Anka") == anka
    raid(theatre, "Later").end()
    with pytest.raises(Refused, match="has since fought in Later"):
        survivors.adopt(row(source))
    assert list(disagreements(theatre.campaign.id)) == []


def test_an_imported_battle_holds_copies_until_it_is_adopted(theatre):
    source = raid(theatre)
    export_battle(file := BytesIO(), row(source))
    source.end()
    (copy,) = import_archive(Archive(file), theatre.campaign).battles
    Table(copy.id).do(wound(5))
    Table(copy.id).end()
    assert theatre.record("Anka").unit.tracks == {}
    survivors.adopt(copy)
    assert theatre.record("Anka").unit.tracks == {"hp": 5}


def test_the_next_battle_makes_records_of_a_first_plain_battles_party(database):
    theatre = Theatre(None)
    first = battle_with(theatre, None)
    first.do(wound(30))
    first.end()
    assert not StoredBattle.streams.filter(is_war=True).exists(), "one battle needs no war"
    made = [survivors.next_battle(row(first), "press", None).id for _ in range(2)]
    second = Table(made[0])
    (anka,) = second.state.units.values()
    assert made == [second.id] * 2
    assert (second.state.name, second.state.phase) == ("Raid, part 2", "setup")
    assert (anka.tracks["hp"], anka.player, list(second.state.sides)) == (30, "ann", ["us", "them"])
    second.do(Begin())
    second.end()
    battles = service(theatre.record("Anka"), homecomings(theatre.campaign.id))
    assert [each.engagement.name for each, _ in battles] == ["Raid, part 2", "Raid"]


def test_a_second_press_finds_the_battle_that_the_party_went_on_to(theatre):
    first = raid(theatre)
    first.end()
    second = Table(survivors.next_battle(row(first), "one tab", None).id)
    assert survivors.next_battle(row(first), "another", None).id == second.id
    second.do(Begin())
    second.end()
    assert survivors.next_battle(row(first), "a week later", None).id == second.id
    delete_battle(row(second))
    assert survivors.next_battle(row(first), "again", None).id != second.id


def test_the_war_does_not_undo_what_a_later_battle_rests_on(theatre):
    battle = raid(theatre)
    with pytest.raises(Refused, match="Anka has since gone into Raid"):
        theatre.do(UndoWar())
    battle.end()
    delete_battle(row(battle))
    with pytest.raises(Refused, match="Anka has since fought in a battle that is deleted"):
        theatre.do(UndoWar())


def test_the_checker_sees_a_battle_that_the_war_did_not_follow(theatre, monkeypatch):
    battle = raid(theatre)
    monkeypatch.setattr(Draft, "by_the_war", True)
    battle.end()
    found = {each.split(":")[0] for each in disagreements(theatre.campaign.id)}
    assert found == {"not where its battle says", "came home 0 times from 1 battles"}


def test_a_move_that_fails_at_any_statement_leaves_nothing_on_either_stream(database):
    theatre = Theatre()
    theatre.do(March("party", "gate"))

    def fail_at_each_statement(move):
        for allowed in range(100):
            commits, war, writes = StoredCommit.objects.count(), theatre.war, count()

            def failing(execute, sql, *arguments, allowed=allowed, writes=writes):
                if sql.lstrip().startswith(("INSERT", "UPDATE")) and next(writes) == allowed:
                    raise OperationalError("the database has gone")
                return execute(sql, *arguments)

            with suppress(OperationalError), connection.execute_wrapper(failing):
                move()
                return allowed
            assert (StoredCommit.objects.count(), theatre.war) == (commits, war)
        raise AssertionError("the move never succeeds")

    assert fail_at_each_statement(lambda: theatre.do(AdvanceDay())) > 3
    battle = Table(theatre.record("Ann").battle)
    for move in (battle.end, battle.undo, lambda: theatre.do(UndoWar(day=True))):
        assert fail_at_each_statement(move) > 1
        assert list(disagreements(theatre.campaign.id)) == []


def test_a_battle_that_a_fork_replaces_no_longer_needs_the_gm(theatre):
    source = raid(theatre)
    copy = forked(source)
    copy.end()
    survivors.adopt(row(copy))
    rows = war_room.rows(theatre.campaign.id)
    assert (rows[source.id].archived, rows[copy.id].archived) == (True, False)
    assert read_header(source.id).hold == "paused"


def test_a_players_page_says_which_battle_counts(theatre):
    source = raid(theatre)
    copy, seat = forked(source), Seat.objects.create(campaign=theatre.campaign, name="Someone")
    for battle in (source, copy):
        BattleSeat.objects.create(seat=seat, battle_id=battle.id)
    copy.end()
    survivors.adopt(row(copy))
    copies = {each.id: each.holds_copies for each in home_of(seat).battles}
    assert copies == {source.id: True, copy.id: False}


def test_a_fate_is_no_longer_asked_for_once_the_character_has_gone_on(theatre):
    first, campaign = raid(theatre), theatre.campaign.id
    first.do(SetStatus(("anka",), "down"))
    before = war_room.versions(campaign)[first.id]
    assert war_room.rows(campaign)[first.id].need == "fate"
    theatre.do(EditRecord(theatre.record("Anka").id, {"tracks": {"hp": 9}}, status="active"))
    assert war_room.versions(campaign)[first.id] != before
    assert war_room.rows(campaign)[first.id].need == "ended"
