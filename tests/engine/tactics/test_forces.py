import pytest

from combat.engine.battle import Battle
from combat.engine.commands import Harm
from combat.engine.rounds.background import play_round
from combat.engine.tactics.forces import Forces, forces_in, strength_by_side
from combat.engine.tactics.kinds import Table as KindTable
from combat.rulesets import find_ruleset
from combat.simulation.odds import opening, tally, unattended
from tests.support.battles import Table
from tests.support.generated_battles import built, draft
from tests.support.plain_units import CANNON, RIFLE, cruiser, fighter, marine, tank

GAMES = ("wcrpg", "solar_blades", "altered_realms")


def blues(*units):
    table = Table("wcrpg", units)
    return strength_by_side(Battle(table.state, table.referee))["blue"]


def test_strength_is_the_root_of_a_rounds_damage_times_the_damage_that_it_can_take():
    # Two shots of 30, each hitting on 00 to 49 and doubled on 00.
    evens = marine("r", "red", {"hd": 49})
    assert blues(marine("b", "blue"), evens) == pytest.approx((2 * 30 * 0.51 * 100) ** 0.5)


@pytest.mark.parametrize(
    ("own", "enemy"),
    [
        ({}, {"hd": 20}),
        ({"weapons": [RIFLE | {"refire": 1}]}, {}),
        ({"weapons": [RIFLE | {"ammo": 3}]}, {}),
        ({"weapons": [RIFLE | {"lock": 2}]}, {}),
        ({"weapons": [RIFLE | {"optimal": 2}]}, {}),
    ],
    ids=["chance to hit", "rate of fire", "ammunition", "locking", "outranged"],
)
def test_it_counts_what_the_force_can_do_to_this_enemy(own, enemy):
    usual = blues(marine("b", "blue"), marine("r", "red"))
    assert blues(marine("b", "blue", own), marine("r", "red", enemy)) < 0.8 * usual


def test_a_weapon_that_cannot_hurt_this_enemy_counts_for_next_to_nothing():
    stunner = marine("b", "blue", {"weapons": [RIFLE | {"non_lethal": True}]})
    assert blues(stunner, tank("r", "red")) < 0.1 * blues(stunner, marine("r", "red"))


def test_carried_craft_count_as_if_launched():
    ship, enemy = cruiser("ship", "blue", {"weapons": [CANNON]}), cruiser("r", "red")
    carried = blues(ship, fighter("wasp", "blue", aboard="ship"), enemy)
    assert carried == blues(ship, fighter("wasp", "blue"), enemy) > blues(ship, enemy)


def test_a_sides_strength_does_not_move_with_the_enemys_losses():
    table = Table("wcrpg", [marine("b", "blue"), marine("r", "red"), tank("t", "red")])
    before = strength_by_side(Battle(table.state, table.referee))
    table.send(Harm(("t",), 10**6, "vehicle"))
    after = strength_by_side(Battle(table.state, table.referee))
    assert (after["blue"], after["red"] < before["red"]) == (before["blue"], True)


def battles(game):
    return [opening(built(draft(find_ruleset(game), seed), (5, 5))) for seed in range(10)]


@pytest.mark.parametrize("method", ["simple", "full"])
@pytest.mark.parametrize("game", GAMES)
def test_forces_kept_between_rounds_match_those_made_afresh(game, method):
    def seen(forces):
        pieces = [piece for side in forces.standing.values() for piece in side]
        return forces.strength, forces.full, [(p.id, p.x, p.y, p.kind, p.health) for p in pieces]

    for state in battles(game):
        battle = Battle(unattended(state, method), Table(game, []).referee)
        while battle.state.open_fights():
            play_round(battle)
            for fight in battle.state.open_fights():
                kept, fresh = forces_in(battle, fight), Forces(battle, fight)
                fresh.table = kept.table
                fresh.refresh()
                assert seen(kept) == seen(fresh)


@pytest.mark.parametrize("game", GAMES)
def test_odds_do_not_depend_on_what_the_table_already_knew(game, monkeypatch):
    states = battles(game)[:5]
    warm = [tally(state, method, 1, range(3)) for state in states for method in ("simple", "full")]
    monkeypatch.setattr(KindTable, "_all", {})
    cold = [
        tally(s, method, 1, range(3)) for s in reversed(states) for method in ("full", "simple")
    ]
    assert cold == warm[::-1]
