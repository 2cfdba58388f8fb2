"""The report agrees with the log, and its figures add up."""

import random
import re
from collections import Counter

import pytest

from combat.engine import commands
from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.errors import Refused
from combat.engine.events import BattleCopied, Commit
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.log import narrate, unfolded
from combat.engine.state import LOST
from combat.formats.scenario import read_scenario
from combat.replay.causes import chain, positioned_lines
from combat.replay.reels import record_reels
from combat.replay.report import report_of
from combat.replay.tallies import Fate
from combat.simulation.autoplay import play_out
from tests.support.battles import Table, fight, setup_of
from tests.support.decks import on_deck
from tests.support.evenings import EXAMPLES
from tests.support.plain_units import cruiser, marine, shoot
from tests.support.random_battles import GAMES, play_at_random, random_setup

WOUND = re.compile(r" takes ([\d.]+) ")


def report(commits, audience=GM):
    return report_of(record_reels(enumerate(commits[1:] or commits), audience))


def row(told, name, side):
    (found,) = (unit for unit in told.units if (unit.name, unit.side) == (name, side))
    return found


def with_an_adventure(table, seed):
    open_fights = [each for each in table.state.open_fights() if table.state.members(each.id)]
    try:
        key = random.Random(seed).choice(open_fights).id if open_fights else ""
        parent, first = send_away(table.state, key, table.referee)
    except Refused:
        return
    child = Table.of(random_setup(table.state.ruleset, seed), seed)
    table.commits.append(parent)
    child.commits = [first]
    list(play_at_random(child, seed + 1000, 12))
    list(play_at_random(table, seed + 2000, 4))
    try:
        table.commits.append(bring_back(table.state, key, child.state, table.referee))
    except Refused:
        return


def meddled(game, seed):
    """A battle with the GM's edits and a side adventure, and a fork of it."""
    table = Table.of(random_setup(game, seed), seed)
    list(play_at_random(table, seed, 12))
    with_an_adventure(table, seed)
    parting = len(table.commits)
    copy = Commit([BattleCopied(table.state)], table.state)
    list(play_at_random(table, seed + 3000, 25))
    return table.commits, [copy, copy, *table.commits[parting:]]


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("game", GAMES)
def test_the_figures_add_up(game, seed):
    for commits in meddled(game, seed):
        for audience in (GM, SPECTATOR):
            told = report(commits, audience)
            log = [e for commit in commits[1:] for e in unfolded(narrate(commit, audience))]
            kinds, accounts = Counter(entry.kind for entry in log), [*told.sides, told.other]

            def total(figure, accounts=accounts):
                return sum(getattr(each, figure) for each in accounts)

            wounds = [entry for entry in log if entry.kind == "damage"]
            assert total("dealt") == total("taken") == sum(entry.amount for entry in wounds)
            assert (total("hits"), total("misses")) == (
                kinds["hit"] + kinds["critical"] + kinds["impact"],
                kinds["miss"],
            )
            assert total("kills") == total("lost", told.sides)
            assert all(0 <= side.lost <= side.units and side.kills >= 0 for side in told.sides)
            if game != "tin_soldiers":  # whose lines count in words
                written = [found[1] for e in wounds if (found := WOUND.search(e.text))]
                shown = [n for each in accounts for n in each.taken_by_scale.values()]
                assert sum(shown) == pytest.approx(sum(map(float, written)))
        ours = {(row.name, row.side): row for row in report(commits).units if not row.captured}
        for unit in commits[-1].state.units.values():
            if (found := ours.get((unit.name, unit.side))) and unit.status != "away":
                assert found.status == unit.status
                if unit.status != "removed":
                    assert (found.lost_in is not None or found.lost_before) == (unit.status in LOST)


def boarded(**more):
    units = [cruiser("ship", "blue"), cruiser("escort", "blue"), cruiser("enemy", "red")]
    units += [marine("guard", "blue", fight="deck"), marine("raider", "red", fight="deck")]
    return Table("wcrpg", units, [fight(), fight("deck", "ship")], **more)


def test_a_captured_ship_works_for_the_side_that_holds_her():
    table = boarded()
    table.send(commands.SetStatus(("guard",), "dead"))
    table.load_dice("d%", 50)
    table.play_round(ship=shoot("escort"))
    told = report(table.commits)
    assert row(told, "ship", "blue").fates == [Fate("captured", 1, "Red")]
    assert (row(told, "ship", "blue").dealt, row(told, "ship", "red").dealt) == (0, 1000)
    blue, red, _ = told.sides
    assert (blue.lost, red.kills, told.other.kills, red.dealt_by_scale) == (
        2,
        1,
        1,
        {"vehicle": 100},
    )


def test_those_lost_with_a_ship_that_the_gm_destroys_are_lost_to_the_gm():
    table = boarded(house={"escape_chance": 0})
    table.send(commands.Harm(("ship",), 5000, "vehicle"))
    told = report(table.commits)
    assert {unit.lost_to for unit in told.units if unit.lost_in} == {"the GM"}
    assert (told.other.kills, told.other.dealt) == (3, 20_000)


def test_each_fate_has_its_own_round():
    units = [
        marine("a", "blue"),
        marine("y", "red", {"hp": 30}),
        marine("z", "red"),
        marine("x", "red"),
    ]
    table = Table("wcrpg", units)
    table.load_dice("d%", 50)
    table.play_round(a=shoot("y"))
    table.send(commands.SetStatus(("x",), "removed"))
    table.play_round()
    table.send(commands.SetStatus(("y",), "dead"))
    told = report(table.commits)
    assert row(told, "y", "red").fates == [Fate("down", 1, "a"), Fate("dead", 3, "the GM")]
    assert (row(told, "x", "red").status, row(told, "x", "red").fates) == (
        "removed",
        [Fate("removed", 2)],
    )
    assert (told.sides[0].kills, told.sides[1].lost, told.unmeasured) == (1, 1, 0)


def test_an_enemy_who_leaves_sight_counts_as_last_seen_and_one_never_seen_does_not():
    enemies = marine("Scout", "red", x=2, y=6), marine("Skulker", "red", x=22, y=6)
    table = on_deck([marine("ann", "blue", player="ann", x=6, y=2), *enemies])
    table.send(commands.PlaceUnit("Scout", to=(14, 6)))
    table.send(commands.Harm(("Scout",), 20, "character"))
    assert "Scout" not in table.view(Audience(player="ann")).units
    told = report(table.commits, Audience(player="ann"))
    assert told.fights[0].strength["red"] == [1, 1]
    assert [unit.name for unit in told.units] == ["ann", "Scout"]


@pytest.mark.parametrize("method", ["simple", "full"])
def test_every_shot_is_a_hit_or_a_miss_by_either_method(method):
    sheet = {"hp": 300, "hd": 50, "weapons": [{"name": "Rifle", "damage": 35, "optimal": 9}]}
    units = [marine(f"{side}{n}", side, sheet, y=n) for side in ("blue", "red") for n in range(3)]
    commits = list(play_out(setup_of("wcrpg", units), method, 1))
    lines = [line for commit in commits for line in unfolded(narrate(commit, GM))]
    sides = report(commits).sides
    assert sum(side.hits for side in sides) == sum(line.kind == "damage" for line in lines) > 0
    missed = [line for line in lines if line.text.endswith("miss") and not line.details]
    assert sum(side.misses for side in sides) == len(missed) > 0


def test_a_torpedo_in_simple_combat_is_a_hit_only_when_it_arrives():
    setup = read_scenario((EXAMPLES / "torpedo-run.yaml").read_bytes())
    commits = [commit for seed in range(3) for commit in play_out(setup, "simple", seed)]
    logs = [narrate(commit, GM) for commit in commits]
    launches = [
        chain(log, at) for log in logs for at, e in positioned_lines(log) if e.kind == "launch"
    ]
    assert launches
    assert not [each for causes in launches for each in causes if each.kind == "hit"]
