"""Days of a war, with the battles that they make, on a real store."""

from io import BytesIO

import pytest

from combat.engine.commands import (
    Declare,
    EditUnits,
    Harm,
    Note,
    PlaceUnit,
    Resolve,
    SetFight,
    SetStatus,
)
from combat.engine.errors import Refused
from combat.engine.state import Action
from combat.formats.archive.lines import Archive
from combat.formats.roster.game_columns import RosterUnit
from combat.play.campaign import campaigns, war_room
from combat.play.campaign.battles import delete_battle
from combat.play.campaign.house_rules import change_house_numbers
from combat.play.history.exporting import export_campaign
from combat.play.history.importing import import_archive
from combat.rulesets import all_rulesets
from combat.store.reading import read_header
from combat.store.tables.battles import Campaign, StoredBattle, StoredCommit
from combat.war.commands import (
    AdvanceDay,
    Assign,
    ConfigureWar,
    EditRecord,
    Enlist,
    March,
    RedoWar,
    SendToBattle,
    SetForce,
    SetPlace,
    UndoWar,
)
from combat.war.records import form_of
from combat.war.state import Place
from combat.war.views import theatre_view, viewer_for
from tests.support.battles import fight
from tests.support.theatres import CARRIER_WAR, Table, Theatre, run_workers


@pytest.fixture
def theatre(sqlite_database):
    return Theatre()


def party_at_the_gate(theatre):
    theatre.do(March("party", "gate"))
    return theatre.advance()["gate"]


def test_forces_that_meet_make_a_battle_that_is_ready_to_play(theatre):
    battle = party_at_the_gate(theatre)
    state, kite, ann = battle.state, battle.unit("Kite"), battle.unit("Ann")
    assert (state.name, state.round, state.fights["main"].now.method) == ("Gate, day 2", 1, "live")
    assert (ann.aboard, ann.post, state.players[ann.player].name) == (kite.id, "pilot", "Ann")
    assert kite.plan is not None
    assert len({(unit.x, unit.y) for unit in state.members("main")}) == 4
    assert theatre.record("Ann").battle == battle.id
    with pytest.raises(Refused, match="Gate, day 2 is still being fought"):
        theatre.advance()


def test_a_worker_settles_a_battle_without_players_and_its_results_come_home(database):
    theatre = Theatre()
    theatre.do(March("levy", "moon"))
    battle = theatre.advance(days=9)["moon"]
    assert theatre.war.day == 3, "the days stop at the battle"
    run_workers()
    assert battle.state.phase == "ended"
    assert theatre.war.battles[battle.id].ended
    fighters = [theatre.record(name) for name in ("Lamp", "Exactor")]
    assert [(each.battle, each.battles) for each in fighters] == [(None, 1)] * 2
    assert any(each.unit.tracks for each in fighters)
    assert sum(each.kills for each in fighters) == sum(e.status == "destroyed" for e in fighters)
    theatre.advance()
    assert battle.id not in theatre.war.battles | war_room.rows(theatre.campaign.id)


@pytest.mark.parametrize(
    "rules", [r for r in all_rulesets().values() if not r.manual], ids=lambda r: r.key
)
def test_any_games_forces_start_near_enough_to_fight_and_count_their_kills(sqlite_database, rules):
    sheets = [each for each in rules.templates() if form_of(each.sheet, rules) != "ordnance"]
    units = tuple(RosterUnit(each.name, each.sheet, count=2) for each in sheets)
    theatre = Theatre(None)
    theatre.do(SetPlace(Place("field", "Field")))
    for side in ("Blue", "Red"):
        theatre.do(SetForce(side, side, side, "field"), Enlist(rules.key, units, side))
    theatre.advance()
    run_workers()
    records = theatre.war.records.values()
    assert {record.battles for record in records} == {1}
    assert 0 < sum(each.kills for each in records) <= sum(e.status != "active" for e in records)


def test_a_unit_that_withdraws_falls_back_with_its_crew_and_undo_returns_it(theatre):
    battle = party_at_the_gate(theatre)
    before = theatre.war
    battle.do(SetStatus(battle.ids("Kite"), "withdrawn"))
    fleeing = theatre.force_of("Kite")
    assert (fleeing.name, fleeing.path) == ("Party (withdrawn)", ("yard",))
    assert (theatre.record("Ann").force, theatre.record("Ann").battle) == (fleeing.id, None)
    assert theatre.record("Tern").battle == battle.id
    battle.undo()
    assert (theatre.war.records, theatre.war.forces) == (before.records, before.forces)
    battle.redo()
    theatre.advance(anyway=True)
    assert theatre.force_of("Kite").place == "yard"
    with pytest.raises(Refused, match="undo the days since day 2"):
        battle.undo()


def test_people_adrift_fall_back_and_a_prize_joins_its_captors(theatre):
    change_house_numbers(theatre.campaign, "wcrpg", {"escape_chance": 100})
    battle = party_at_the_gate(theatre)
    battle.do(
        EditUnits(battle.ids("Tern"), side="tithe"), Harm(battle.ids("Kite"), 10**6, "vehicle")
    )
    assert battle.state.phase == "ended"
    kite, ann = theatre.record("Kite"), theatre.record("Ann")
    assert (kite.status, kite.force, ann.carrier) == ("destroyed", None, None)
    assert (theatre.force_of("Ann").path, theatre.force_of("Tern").id) == (("yard",), "pickets")


def lost_with_the_kite(theatre):
    change_house_numbers(theatre.campaign, "wcrpg", {"escape_chance": 0})
    battle = party_at_the_gate(theatre)
    battle.do(Harm(battle.ids("Kite"), 10**6, "vehicle"))
    battle.end()
    return battle


def test_the_day_waits_for_the_fate_of_a_character_who_is_down(theatre):
    battle = lost_with_the_kite(theatre)
    ann = theatre.record("Ann")
    assert (ann.status, ann.carrier, ann.unit.aboard, ann.unit.post) == ("down", None, None, None)
    with pytest.raises(Refused, match="Ann is down: decide their fate"):
        theatre.advance()
    battle.do(SetStatus(battle.ids("Ann"), "dead"))
    theatre.advance()
    assert theatre.record("Ann").status == "dead"


def test_a_battle_that_the_war_has_left_behind_cannot_part_from_its_records(theatre):
    battle = lost_with_the_kite(theatre)
    theatre.advance(anyway=True)
    death = SetStatus(battle.ids("Ann"), "dead")
    for change in (death, EditUnits(battle.ids("Tern"), tracks={"shields": 1})):
        with pytest.raises(Refused, match="change the record instead"):
            battle.do(change)
    theatre.do(EditRecord(theatre.record("Ann").id, status="dead"))
    battle.do(death, EditUnits(battle.ids("Tern"), name="Old Tern"))
    assert (battle.unit("Ann").status, theatre.record("Ann").status) == ("dead", "dead")


def test_a_beaten_ship_arrives_in_the_partys_battle_in_round_3(database):
    theatre = Theatre()
    theatre.do(March("levy", "moon"))
    theatre.advance()
    theatre.do(March("party", "gate"))
    battles = theatre.advance()
    party, other = battles["gate"], battles["moon"]
    other.do(SetStatus(other.ids("Lamp"), "withdrawn"))
    assert theatre.force_of("Lamp").path == ("gate",)
    theatre.do(SendToBattle("patrol", party.id))
    seen = {force.name for force in theatre.war.seen["Tithe"].values() if force.place == "gate"}
    assert seen == {"Party"}, "the enemy does not see it coming"
    party.do(
        EditUnits(
            party.ids("Picket 1", "Picket 2"), stats={"shields": 10**6}, tracks={"shields": 10**6}
        )
    )
    party.do(Resolve())
    assert (party.state.round, party.unit("Lamp").status) == (2, "coming")
    party.do(Resolve())
    assert (party.state.round, party.unit("Lamp").status) == (3, "active")
    with pytest.raises(Refused, match="is now in Gate, day 3"):
        other.undo()
    with pytest.raises(Refused, match="Gate, day 3 has been played since"):
        theatre.do(UndoWar())


def test_sending_a_force_is_undone_and_redone_in_the_battle_too(theatre):
    battle = party_at_the_gate(theatre)
    theatre.do(SendToBattle("patrol", battle.id, round=5), UndoWar())
    assert "Lamp" not in {unit.name for unit in battle.state.units.values()}
    assert (theatre.record("Lamp").battle, theatre.force_of("Lamp").place) == (None, "moon")
    theatre.do(RedoWar())
    assert (battle.unit("Lamp").status, theatre.record("Lamp").battle) == ("coming", battle.id)
    battle.end()
    assert (theatre.record("Lamp").battle, theatre.record("Lamp").battles) == (None, 0)


def test_a_force_that_reaches_a_battle_under_way_joins_it(theatre):
    battle = party_at_the_gate(theatre)
    theatre.do(March("patrol", "gate"))
    assert theatre.advance(anyway=True)["gate"].id == battle.id
    assert (battle.unit("Lamp").status, theatre.record("Lamp").battle) == ("coming", battle.id)


def test_an_undo_in_the_war_does_not_put_back_a_unit_that_a_battle_has_let_go(theatre):
    battle = party_at_the_gate(theatre)
    theatre.do(SetPlace(Place("far", "Far")))
    battle.do(SetStatus(battle.ids("Tern"), "removed"))
    theatre.do(UndoWar())
    assert theatre.record("Tern").battle is None


def test_a_unit_does_not_enter_a_battle_twice_though_it_has_fought_elsewhere_since(theatre):
    first = party_at_the_gate(theatre)
    first.do(SetStatus(first.ids("Tern", "Picket 1"), "withdrawn"))
    theatre.advance(anyway=True)["yard"].end()
    with pytest.raises(Refused, match="has withdrawn from Gate, day 2"):
        theatre.do(SendToBattle(theatre.force_of("Picket 1").id, first.id))


def test_undoing_a_day_takes_back_what_workers_settled_and_redo_returns_it(database):
    theatre = Theatre()
    theatre.do(March("levy", "moon"))
    theatre.advance()
    before, battle = theatre.war, theatre.advance()["moon"]
    run_workers()
    theatre.do(March("party", "moon"))
    after = theatre.war
    theatre.do(UndoWar(day=True))
    assert theatre.war == before
    assert war_room.rows(theatre.campaign.id) == {}
    theatre.do(RedoWar())
    assert theatre.war == after
    assert list(war_room.rows(theatre.campaign.id)) == [battle.id]


def test_a_day_that_is_undone_before_its_worker_has_run_is_settled_after_a_redo(theatre):
    theatre.do(March("levy", "moon"))
    battle = theatre.advance(2)["moon"]
    theatre.do(UndoWar())
    run_workers()
    assert (battle.state.phase, theatre.record("Lamp").battles) == ("declaring", 0)
    theatre.do(RedoWar())
    run_workers()
    assert (battle.state.phase, theatre.record("Lamp").battles) == ("ended", 1)


def test_a_day_whose_battle_people_have_played_stays(theatre):
    battle = party_at_the_gate(theatre)
    battle.do(Harm(battle.ids("Tern"), 1, "vehicle"))
    with pytest.raises(Refused, match="Gate, day 2 has been played since"):
        theatre.do(UndoWar(day=True))
    battle.undo()
    theatre.do(UndoWar(day=True))
    assert (theatre.war.day, read_header(battle.id).hold) == (1, "undone")


def test_undoing_a_later_command_keeps_the_results_of_an_earlier_battle(theatre):
    battle = party_at_the_gate(theatre)
    theatre.do(March("levy", "moon"))
    battle.do(EditUnits(battle.ids("Ann"), tracks={"hp": 7}))
    battle.end()
    theatre.do(UndoWar())
    assert theatre.war.forces["levy"].path == ()
    assert (theatre.record("Ann").unit.tracks, theatre.record("Ann").battles) == ({"hp": 7}, 1)
    battle.undo()
    theatre.do(RedoWar())
    assert theatre.war.forces["levy"].path == ("moon",)
    assert (theatre.record("Ann").battle, theatre.record("Ann").battles) == (battle.id, 0)


def test_a_repeated_day_passes_once(database):
    theatre = Theatre()
    theatre.do(March("party", "gate"))
    theatre.do(AdvanceDay(anyway=True), AdvanceDay(anyway=True), request="same")
    theatre.do(AdvanceDay(), request="same")
    assert (theatre.war.day, theatre.campaign.battles.count()) == (2, 1)


def test_repairs_take_days_at_the_gms_rates_and_only_where_they_can_be_made(theatre):
    def armour(name):
        return theatre.record(name).unit.tracks.get("core damage", 0)

    for name in ("Kite", "Lamp"):
        theatre.do(EditRecord(theatre.record(name).id, {"tracks": {"core damage": 1000}}))
    theatre.do(ConfigureWar({"house": {"repair_rate": 0}}), AdvanceDay())
    assert armour("Kite") == 1000
    theatre.do(ConfigureWar({"house": {"repair_rate": 5}}), AdvanceDay())
    assert 0 < armour("Kite") < 1000
    theatre.advance(days=20)
    assert (armour("Kite"), armour("Lamp")) == (0, 1000)


def test_the_days_stop_when_the_party_is_whole_again(theatre):
    theatre.do(EditRecord(theatre.record("Ann").id, {"tracks": {"hp": 30}}))
    theatre.advance(days=30)
    assert (theatre.war.day, theatre.record("Ann").unit.tracks) == (4, {})


def test_deleting_a_battle_frees_its_records(theatre):
    battle = party_at_the_gate(theatre)
    delete_battle(StoredBattle.objects.get(id=battle.id))
    assert (theatre.record("Ann").battle, theatre.war.battles) == (None, {})
    theatre.do(UndoWar(day=True), RedoWar())
    assert (theatre.record("Ann").battle, theatre.war.battles) == (None, {})


def test_a_player_knows_only_what_their_side_has_seen(theatre):
    def known():
        view = theatre_view(theatre.war, viewer_for(theatre.war, ["ann"]))
        assert not any(place.notes for place in view.places)
        return {each.name: (each.place, each.seen) for each in view.forces if each.side == "Tithe"}

    assert known() == {}
    party_at_the_gate(theatre).end()
    theatre.do(
        March("party", "yard"), AdvanceDay(), March("pickets", "keep"), March("patrol", "yard")
    )
    assert known() == {"Pickets": ("gate", 2)}


def test_a_war_is_exported_whole_and_plays_on(database):
    theatre = Theatre()
    battle = party_at_the_gate(theatre)
    battle.do(SetStatus(battle.ids("Tern"), "withdrawn"))
    theatre.do(March("levy", "moon"), UndoWar())
    export_campaign(file := BytesIO(), theatre.campaign)
    (copy,) = import_archive(Archive(file), twin := Campaign(name="Twin")).battles
    other, before = Theatre(None, twin), theatre.war
    assert repr(other.war).replace(copy.id, battle.id) == repr(before)
    Table(copy.id).undo()
    other.do(RedoWar())
    assert (other.record("Tern").battle, other.war.forces["levy"].path) == (copy.id, ("moon",))
    assert theatre.war == before
    campaigns.delete(twin)
    campaigns.delete(theatre.campaign)
    assert not StoredCommit.objects.exists()


def test_play_that_moves_no_record_writes_nothing_to_the_war(theatre):
    battle = party_at_the_gate(theatre)
    before = StoredCommit.objects.filter(battle__is_war=True).count()
    battle.do(Note("Hello"), Harm(battle.ids("Kite"), 1, "vehicle"))
    battle.undo()
    assert StoredCommit.objects.filter(battle__is_war=True).count() == before


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (March("party", "gate"), "the orders to Party"),
        (SetPlace(Place("ford", "Ford", 5, 5)), "the adding of Ford"),
        (SetForce("party", "Heroes", "League", "yard"), "the change to Party"),
        (AdvanceDay(), "day 2"),
    ],
)
def test_an_undo_and_a_redo_say_what_they_changed(theatre, command, words):
    assert theatre.do(command, UndoWar(), RedoWar()) == ["", f"Undid {words}", f"Redid {words}"]


def test_a_craft_with_nobody_to_fly_it_falls_to_the_enemy_who_holds_the_field(theatre):
    battle = party_at_the_gate(theatre)
    battle.do(Declare({battle.unit("Picket 1").id: (Action("eject"),)}))
    holding = [battle.unit(name).id for name in ("Tern", "Picket 2", "Ann")]
    battle.do(Declare(dict.fromkeys(holding, ())), SetStatus(battle.ids("Picket 2"), "withdrawn"))
    fates = [theatre.record(name).status for name in ("Picket 1", "Picket 2")]
    assert fates == ["surrendered", "active"]


def test_the_players_side_comes_first_so_it_keeps_its_colour(theatre):
    theatre.do(SetForce("late", "Late", "League", "gate"))
    theatre.do(Assign((theatre.record("Kite").id,), "late"))
    assert [side.name for side in theatre.advance()["gate"].state.sides.values()] == [
        "League",
        "Tithe",
    ]


@pytest.mark.parametrize("fate", ["active", "withdrawn", "destroyed"])
def test_a_launched_craft_lands_if_its_carrier_leaves_with_it(database, fate):
    theatre = Theatre(CARRIER_WAR)
    battle = theatre.advance()["gate"]
    battle.do(PlaceUnit(battle.unit("Gull").id, fight=battle.unit("Ark").fight))
    battle.do(SetStatus(battle.ids("Ark"), fate), SetStatus(battle.ids("Fang"), "destroyed"))
    gull, ark = theatre.record("Gull"), theatre.record("Ark")
    assert gull.battle is None
    assert (gull.carrier, gull.unit.aboard) == (
        (ark.id, "Ark") if fate == "active" else (None, None)
    )


def test_a_boarder_who_falls_aboard_an_enemy_is_taken_prisoner(database):
    theatre = Theatre(CARRIER_WAR)
    battle = theatre.advance()["gate"]
    battle.do(PlaceUnit(battle.unit("Rat").id, aboard=battle.unit("Ark").id))
    battle.do(SetFight(fight("deck", aboard=battle.unit("Ark").id)))
    battle.do(SetStatus(battle.ids("Rat"), "down"), SetStatus(battle.ids("Fang"), "destroyed"))
    assert theatre.record("Rat").status == "surrendered"
    assert "pack" not in theatre.war.forces
