"""A record has each kill that led to its battle's end, in whichever stream it was made."""

import pytest

from combat.engine.commands import Declare, EditUnits, ForceRoll, SetStatus
from combat.play.campaign.battles import delete_battle
from combat.play.history import side_adventures, survivors
from combat.play.runtime.writing import write_now
from tests.support.plain_units import shoot
from tests.support.theatres import Table, Theatre, forked, row

FIRING_SQUAD = """
version: 1
name: Firing squad
ruleset: wcrpg
places: [{name: Yard, x: 0, y: 0}]
forces:
  - name: Guard
    side: League
    at: Yard
    units:
      - name: Ann
        player: Ann
        stats: {hp: 500, weapons: [{name: Rifle, damage: 500, optimal: 90}]}
  - name: Marks
    side: Tithe
    at: Yard
    units:
      - name: Mark
        count: 3
        player: Bo
        stats: {hp: 1, hd: 95, speed: 0, weapons: [{name: Sling, damage: 1, optimal: 90}]}
"""


@pytest.fixture
def theatre(database):
    return Theatre(FIRING_SQUAD)


@pytest.fixture
def battle(theatre):
    return theatre.advance()["yard"]


def fell(battle, *names):
    for name in names:
        ann, shot = battle.unit("Ann").id, shoot(battle.unit(name).id)
        waiting = {unit.id: () for unit in battle.state.active("main")}
        battle.do(ForceRoll(ann, (1,)), Declare(waiting | {ann: (shot,)}))
        assert battle.unit(name).status != "active"


def send_away(battle):
    write_now(battle.id, lambda draft: side_adventures.start(draft, row(battle), "main"))
    return Table(row(battle).side_adventures.latest("sent_at").id)


def bring_back(battle):
    write_now(battle.id, lambda draft: side_adventures.merge(draft, "main"))


def test_an_adopted_fork_has_the_kills_made_before_it_and_no_later_ones(theatre, battle):
    forks = []
    for name in ("Mark 1", "Mark 2", "Mark 3"):
        fell(battle, name)
        forks.append(forked(battle))
    assert theatre.record("Ann").kills == 3
    for copy in forks[:2]:
        copy.end()
    for kills, copy in enumerate(forks, start=1):
        survivors.adopt(row(copy))
        assert theatre.record("Ann").kills == kills


@pytest.mark.parametrize(
    "change",
    [
        Table.undo,
        lambda battle: battle.do(SetStatus(battle.ids("Mark 1"), "active")),
        lambda battle: delete_battle(row(battle)),
    ],
    ids=["undone", "revived", "deleted"],
)
def test_a_fork_keeps_its_kills_whatever_becomes_of_its_source(theatre, battle, change):
    fell(battle, "Mark 1")
    copy = forked(forked(battle))
    change(battle)
    copy.end()
    survivors.adopt(row(copy))
    assert theatre.record("Ann").kills == 1


def test_kills_in_side_adventures_come_home_when_they_end_the_battle(theatre, battle):
    fell(battle, "Mark 1")
    adventure = send_away(battle)
    fell(adventure, "Mark 2")
    fell(send_away(adventure), "Mark 3")
    bring_back(adventure)
    bring_back(battle)
    assert theatre.record("Ann").kills == 3
    survivors.adopt(row(forked(battle)))
    assert theatre.record("Ann").kills == 3


def test_a_kill_in_a_side_adventure_is_lost_when_the_fallen_is_revived(theatre, battle):
    fell(send_away(battle), "Mark 1", "Mark 2")
    bring_back(battle)
    battle.do(SetStatus(battle.ids("Mark 1"), "active"), SetStatus(battle.ids("Mark 1"), "dead"))
    battle.end()
    assert theatre.record("Ann").kills == 1


def test_a_side_adventure_that_is_undone_brings_no_kills(theatre, battle):
    fell(send_away(battle), "Mark 1")
    bring_back(battle)
    battle.undo()
    battle.undo()
    battle.do(SetStatus(battle.ids("Mark 1"), "dead"))
    battle.end()
    assert (theatre.record("Ann").battles, theatre.record("Ann").kills) == (1, 0)


@pytest.mark.parametrize("turncoat", ["Ann", "Mark 1"])
def test_a_kill_stands_when_either_changes_sides_afterwards(theatre, battle, turncoat):
    fell(battle, "Mark 1")
    copy = forked(battle)
    for each in (battle, copy):
        (other,) = each.state.sides.keys() - {each.unit(turncoat).side}
        each.do(EditUnits(each.ids(turncoat), side=other))
        if each.state.phase != "ended":
            each.end()
    assert theatre.record("Ann").kills == 1
    survivors.adopt(row(copy))
    assert theatre.record("Ann").kills == 1
