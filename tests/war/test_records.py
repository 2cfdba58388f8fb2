"""Records' names, sides and lists, with no store."""

import pytest

from combat.engine.events import Damaged, StatusChanged
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.unit_preview import unit_preview
from combat.replay.kills import Kills
from combat.rulesets import find_ruleset
from combat.war import commands
from combat.war.state import Place
from combat.war.views import by_side
from tests.support.battles import Table
from tests.support.plain_units import marine
from tests.war.test_days import small_war


def enlisting(name, force=None, side=None):
    return commands.Enlist("wcrpg", (RosterUnit(name, {}, side=side),), force)


def test_units_of_one_template_get_names_of_their_own_across_forces():
    war = small_war(enlisting("Marine", "party"), enlisting("Marine", "levy"))
    assert [each.unit.name for each in war.records.values()][-2:] == ["Marine", "Marine 2"]


def test_the_map_spells_a_side_as_its_records_do():
    war = small_war(
        enlisting("Zoë", side="Drifters"), commands.SetPlace(Place("a", "A", side="drifters"))
    )
    assert war.places["a"].side == "Drifters"


def test_records_are_listed_a_few_of_each_side_and_the_players_first():
    war = small_war(enlisting("Stray"), enlisting("Abbot", side="Abbey"))

    def listed(search):
        found = by_side(war, search, 1)
        return [(each.side, each.count, *[r.unit.name for r in each.records]) for each in found]

    assert listed("") == [
        ("League", 4, "Kite"),
        ("Abbey", 1, "Abbot"),
        ("Tithe", 3, "Picket 1"),
        (None, 1, "Stray"),
    ]
    assert [each for each in listed(" EXACT") if each[1]] == [("Tithe", 1, "Exactor")]


@pytest.mark.parametrize(
    ("game", "key", "tracks", "worn"),
    [
        ("solar_blades", "tramp_freighter", {"durability": 0}, ("Durability",)),
        ("wcrpg", "frigate", {"crew": 3}, ("Crew",)),
        ("altered_realms", "scout_car", {}, ()),
    ],
)
def test_a_likeness_names_every_gauge_that_is_worn(game, key, tracks, worn):
    rules = find_ruleset(game)
    sheet = next(each.sheet for each in rules.templates() if each.key == key)
    assert unit_preview(rules, sheet, tracks).worn == worn


@pytest.mark.parametrize(
    ("fates", "kills"),
    [
        ([("down", "a"), ("dead", "b")], {"a": 1}),
        ([("down", "y"), ("dead", "b")], {}),
        ([("down", "a"), ("active", None), ("down", "b")], {"b": 1}),
        ([("down", "a"), ("active", None), ("surrendered", "b")], {}),
    ],
)
def test_a_kill_goes_to_whoever_felled_an_enemy_for_good(fates, kills):
    units = [marine("a", "blue"), marine("b", "blue"), marine("x", "red"), marine("y", "red")]
    first = Table("wcrpg", units).commits[0].events
    commits = [[Damaged("x", {}, 1, "", by), StatusChanged("x", fate)] for fate, by in fates]
    assert Kills([first, *commits]).by_unit() == kills
