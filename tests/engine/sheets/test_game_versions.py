"""A game may change its sheets, counters and house numbers without stranding what is stored."""

import inspect
import sys
from types import ModuleType

import pytest
import tin_soldiers

from combat import rulesets
from combat.engine.audience import GM
from combat.engine.commands import Configure, Harm, Resolve
from combat.engine.errors import Refused
from combat.engine.ruleset import HouseRule, Upgrade, renamed
from combat.play.history import undo
from combat.play.runtime.writing import write_now
from combat.play.table.screens import view_of
from combat.replay.reels import record_reels
from combat.store import heads
from combat.store.reading import Lineage, load_head
from tests.support.battles import setup_of, spec
from tests.support.skirmish import order, stored

pytestmark = pytest.mark.usefixtures("sqlite_database")
FIRST = tin_soldiers.ruleset


def second_edition():
    """Tin becomes lead and the roll to hit gets a new name; paint and a house number are new."""
    source = inspect.getsource(tin_soldiers)
    for old, new in {
        '"tin"': '"lead"',
        "    tin: ": "    lead: ",
        ").tin": ").lead",
        "stats.tin}": 'stats.lead, "paint": 3}',
        '"to_hit"': '"aim"',
        'battle.house["aim"]': 'battle.house["aim"] + battle.house["fog"]',
    }.items():
        source = source.replace(old, new)
    module = sys.modules["tin_soldiers_2"] = ModuleType("tin_soldiers_2")
    exec(source, module.__dict__)
    game, to_lead = module.TinSoldiers, renamed({"tin": "lead"})
    game.house_rules += (HouseRule("fog", "Fog", "Adds to the roll needed.", "Weather.", 0),)
    game.upgrades = (Upgrade(sheet=to_lead, counters=to_lead, house=renamed({"to_hit": "aim"})),)
    return game()


@pytest.fixture
def install(monkeypatch):
    def install(game):
        monkeypatch.setitem(rulesets.all_rulesets(), "tin_soldiers", game)

    return install


def a_battle():
    units = [spec(side, side, {"tin": 9}, tracks={"tin": 8}) for side in ("blue", "red")]
    return stored(setup_of("tin_soldiers", units, house={"to_hit": 2}))


@pytest.mark.parametrize("snapshot_every", [1, 1000])
def test_a_stored_battle_opens_replays_and_plays_on_in_a_later_edition(
    install, monkeypatch, snapshot_every
):
    monkeypatch.setattr(heads, "SNAPSHOT_EVERY", snapshot_every)
    battle = a_battle()
    for command in (Harm(("red",), 3, "dents"), Configure(house={"to_hit": 3})):
        write_now(battle, order(command))
    install(second_edition())

    head = load_head(battle)
    red = head.state.units["red"]
    assert (red.sheet.values["lead"], red.tracks) == (9, {"lead": 5, "paint": 3})
    assert (head.state.house["aim"], head.state.house["fog"]) == (3, 0)
    assert view_of(head, GM).units["red"].gauges[0].value == 5
    past = ((h.sequence, c) for h, c in Lineage(battle, head.header.sequence).walk())
    assert [reel.view.units["red"].gauges[0].value for reel in record_reels(past, GM)] == [8, 8]
    played = write_now(battle, order(Resolve()))
    assert (played.state.round, played.header.hold) == (2, "")
    assert load_head(battle).state == played.state
    assert write_now(battle, undo.undo_last).state == head.state


def test_a_scenario_in_the_old_terms_starts_a_battle_that_an_older_game_refuses(install):
    install(second_edition())
    battle = a_battle()
    assert load_head(battle).state.units["red"].tracks == {"lead": 8, "paint": 3}
    install(FIRST)
    with pytest.raises(Refused, match="saved by a newer Tin Soldiers"):
        load_head(battle)


def test_a_house_number_can_be_added_with_no_upgrade(install):
    battle = a_battle()
    fog = HouseRule("fog", "Fog", "Adds to the roll needed.", "Weather.", 2)
    install(type("Foggy", (type(FIRST),), {"house_rules": (*FIRST.house_rules, fog)})())
    assert load_head(battle).state.house["fog"] == 2
