"""Marching, meeting and mending, with no store."""

import pytest

from combat.engine.errors import Refused
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.unit_preview import unplaced
from combat.rulesets import all_rulesets
from combat.store.tables.battles import new_id
from combat.war import commands
from combat.war.days import pass_day
from combat.war.decide import decide
from combat.war.events import Change
from combat.war.files import read_war
from combat.war.house_rules import house_of
from combat.war.mending import days_to_mend, mended
from combat.war.state import Place, Record, TheatreRoute, War
from tests.support.theatres import SMALL_WAR


def small_war(*changes):
    war = decide(War(), read_war(SMALL_WAR.encode()), new_id).state
    return decide(war, commands.ChangeWar(changes), new_id).state


def days(war, number):
    for _ in range(number):
        meetings = pass_day(change := Change(war), past={}.__getitem__)
        war = change.state
    return war, {each.place: [force.id for force in each.forces] for each in meetings}


def test_a_force_takes_the_quickest_way_and_can_turn_round():
    war = small_war(
        commands.SetRoute(TheatreRoute(("keep", "yard"), 3)), commands.March("levy", "yard")
    )
    assert war.forces["levy"].path == ("yard",)
    war, _ = days(war, 1)
    levy = decide(war, commands.March("levy", "keep"), new_id).state.forces["levy"]
    assert (levy.place, levy.path, levy.progress) == ("yard", ("keep",), 2)


def test_of_two_ways_as_quick_a_force_takes_the_one_with_fewer_stops():
    direct = commands.SetRoute(TheatreRoute(("yard", "moon"), 2))
    assert small_war(direct, commands.March("party", "moon")).forces["party"].path == ("moon",)


def test_enemies_do_not_pass_each_other_on_a_route():
    war = small_war(commands.March("levy", "moon"), commands.March("patrol", "keep"))
    war, meetings = days(war, 2)
    assert (meetings, war.forces["levy"].held) == ({"keep": ["patrol", "levy"]}, True)


@pytest.mark.parametrize(("fate", "hinders"), [("active", True), ("down", False)])
def test_only_an_enemy_who_can_fight_shuts_a_yard_or_blocks_a_route(fate, hinders):
    war = small_war(commands.SetForce("pickets", "Pickets", "Tithe", "yard"))
    ids = {record.unit.name: key for key, record in war.records.items()}
    changes = (
        *[commands.EditRecord(ids[name], status=fate) for name in ("Picket 1", "Picket 2", "Lamp")],
        commands.EditRecord(ids["Ann"], {"tracks": {"hp": 1}}),
        commands.March("patrol", "keep"),
        commands.March("levy", "moon"),
    )
    war, _ = days(decide(war, commands.ChangeWar(changes), new_id).state, 1)
    assert (war.records[ids["Ann"]].unit.tracks == {"hp": 1}) == hinders
    assert war.forces["levy"].held == hinders


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (commands.RemovePlace("gate"), "Pickets is at Gate"),
        (commands.SetRoute(TheatreRoute(("gate", "gate"))), "two different places"),
        (commands.March("party", "nowhere"), "there is no place 'nowhere'"),
        (commands.ConfigureWar({"house": {"repair_rate": 101}}), "must be 0 to 100"),
        (commands.ConfigureWar({"house": {"repair": 1}}), "not a house number"),
        (commands.Enlist("solar_blades", (RosterUnit("A", {}),), "party"), "belong to"),
    ],
)
def test_a_bad_change_says_why(change, why):
    with pytest.raises(Refused, match=why):
        small_war(change)


def test_a_crew_goes_with_its_craft_and_follows_its_name():
    war = small_war(commands.March("party", None))
    kite, ann = (
        next(r.id for r in war.records.values() if r.unit.name == n) for n in ("Kite", "Ann")
    )
    changes = commands.Assign((kite,), "levy"), commands.EditRecord(kite, {"name": "Prize"})
    moved = decide(war, commands.ChangeWar(changes), new_id).state.records[ann]
    assert (moved.force, moved.unit.side, moved.unit.aboard) == ("levy", "Tithe", "Prize")
    with pytest.raises(Refused, match="aboard itself"):
        decide(war, commands.EditRecord(kite, {"aboard": "Kite"}), new_id)


def test_a_fault_in_a_war_file_is_given_with_its_line():
    with pytest.raises(Refused, match=r"line 12, .*'Mars'"):
        read_war(SMALL_WAR.replace("{from: Gate, to: Moon}", "{from: Gate, to: Mars}").encode())


@pytest.mark.parametrize("rules", all_rulesets().values(), ids=all_rulesets())
def test_each_ready_made_unit_mends_over_days_in_its_own_games_counters(rules):
    house, nowhere = house_of(War()), Place("field", "Field")
    for template in rules.templates():
        unit = unplaced(rules, template.sheet, {})
        counters = rules.counters(rules.stats(unit))
        worst = {
            key: counters[key].minimum if counters[key].fresh else counters[key].maximum
            for key in rules.lasting_tracks(unit)
            if not counters[key].internal
        }
        if unit.form != "ordnance":
            record = Record("r", rules.key, RosterUnit("Wreck", template.sheet, worst), "down")
            assert mended(record, nowhere, house, rules).status == "down"
            assert 1 < days_to_mend(record, house, rules) < 30, template.key
