"""A campaign's house numbers at its tables."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from combat.engine.commands import Configure, EndBattle, Note, Resolve
from combat.engine.ruleset import Upgrade, renamed
from combat.play.campaign.battles import start_battle
from combat.play.campaign.house_rules import campaign_numbers
from combat.play.messages.requests import BringBack, Redo, SendAway, Undo, UndoToRound
from combat.rulesets import find_ruleset
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign
from tests.support.battles import fight, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.seats import new_battle, ok, send, view_of
from tests.support.skirmish import skirmish


class Table:
    def __init__(self, host):
        cave = [spec(side, side, RIFLEMAN, fight="cave") for side in ("blue", "red")]
        made = new_battle(host, skirmish(*cave, fights=[fight("cave")]))
        self.host, self.battle, self.campaign = host, made["id"], made["campaign"]

    def patch(self, field="house_changes", **numbers):
        body = {field: {"wcrpg": numbers}}
        return ok(self.host.patch(f"/api/campaigns/{self.campaign}", json=body))

    def do(self, *commands):
        return [ok(send(self.host, self.battle, command)) for command in commands][-1]

    def number(self, key="escape_chance", battle=None):
        return view_of(self.host, battle or self.battle).head.house[key]

    @property
    def round(self):
        return view_of(self.host, self.battle).clock.round


@pytest.fixture
def table(host):
    return Table(host)


def test_two_tabs_that_change_different_numbers_keep_both(table):
    wanted = {"escape_chance": 12, "lull_rounds": 13, "break_point": 14}
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda key: table.patch(**{key: wanted[key]}), wanted))
    assert table.patch()["house"] == {"wcrpg": wanted}
    assert {key: table.number(key) for key in wanted} == wanted


def test_house_replaces_all_the_campaigns_numbers_and_leaves_a_battles_own(table):
    table.patch(escape_chance=12)
    table.do(Configure(house={"break_point": 30}))
    assert table.patch("house", lull_rounds=13)["house"] == {"wcrpg": {"lull_rounds": 13}}
    assert [table.number(key) for key in ("escape_chance", "break_point")] == [50, 30]


def test_a_change_outlasts_undo_and_redo_which_still_mean_the_tables_last_command(table):
    table.do(Resolve("hold"), Resolve("hold"))
    table.patch(escape_chance=12)
    for command, number in [
        (Undo(), 2),
        (Undo(), 1),
        (Redo(), 2),
        (Redo(), 3),
        (UndoToRound(1), 1),
    ]:
        table.do(command)
        assert (table.round, table.number()) == (number, 12)
    table.patch(escape_chance=13)
    table.do(Redo())
    assert (table.round, table.number()) == (3, 13)


def test_a_battles_own_number_is_undone_and_redone_over_the_campaigns(table):
    table.do(Note("first"))
    table.patch(escape_chance=12)
    table.do(Configure(house={"escape_chance": 80}))
    for command, number in [(Undo(), 12), (Undo(), 12), (Redo(), 12), (Redo(), 80)]:
        table.do(command)
        assert table.number() == number
    table.patch(escape_chance=12)
    assert table.number() == 12, "saving it again brings the battle into line"


def test_a_battle_that_was_over_gets_the_change_when_it_is_reopened(table):
    away = table.do(SendAway("cave"))["battle"]
    table.do(BringBack("cave"), EndBattle())
    table.patch(escape_chance=12)
    assert (table.number(), table.number(battle=away)) == (50, 50)
    table.do(Undo(), Undo())
    assert (table.number(), table.number(battle=away)) == (12, 12)
    table.do(Redo())
    assert view_of(table.host, table.battle).fights["cave"].status == "open"


def test_numbers_that_an_older_game_stored_are_read_in_todays_terms(sqlite_database, monkeypatch):
    upgrade = Upgrade(house=renamed({"escape": "escape_chance"}))
    monkeypatch.setattr(type(find_ruleset("wcrpg")), "upgrades", (upgrade,))
    stored = {"escape": 12, "dropped_since": 1, "break_point": 500}
    campaign = Campaign.objects.create(name="Old", house={"wcrpg": stored})
    assert campaign_numbers(campaign, "wcrpg") == {"escape_chance": 12, "break_point": 99}
    assert load_head(start_battle(campaign, skirmish()).id).state.house["escape_chance"] == 12
