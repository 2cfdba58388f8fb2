"""Dogfights. "a" starts two squares west of "b", and they face each other."""

import pytest

from combat.engine.commands import SetStatus
from combat.engine.errors import Refused
from combat.engine.state import Action
from combat.engine.views.menu import proposals
from tests.rulesets.wcrpg.forces import (
    MISS,
    SPACE,
    attack,
    battle,
    cannon,
    core_damage,
    duel,
    fighter,
    move,
    play,
    preview,
    tube,
)
from tests.support.battles import spec

TAIL, SHAKE = Action("tail", "b"), Action("shake", "a")


def single_seater(*weapons):
    return fighter(*weapons or [cannon(optimal=5)], crew=1, speed=3)


def pair(a=None, b=None):
    return duel(a or single_seater(), b or single_seater(), gap=2 * SPACE)


def test_a_single_seaters_guns_fire_forward_unless_its_sheet_says_otherwise():
    for gun, refusal in ((cannon(optimal=5), "arc"), (cannon(optimal=5, arc="all"), "")):
        table = pair(single_seater(gun))
        play(table, "a", Action("move", facing=270))
        assert refusal in table.option("a", attack()).refusal
        assert bool(table.option("a", attack()).refusal) == bool(refusal)


def test_a_pursuer_sits_behind_its_quarry_hits_more_often_and_cannot_be_fired_on():
    table = pair()
    before = preview(table).chance
    play(table, "a", TAIL)
    assert (table["a"].tailing, table["a"].x, table["a"].facing) == ("b", 3 * SPACE, 270)
    assert preview(table).chance == pytest.approx(before + 0.2)
    assert table.option("b", attack("a")).refusal


def test_a_pursuer_follows_a_move_and_loses_a_craft_that_burns_away():
    table = pair()
    play(table, "a", TAIL)
    play(table, "b", move(SPACE))
    assert (table["a"].tailing, table["a"].x) == ("b", 2 * SPACE)
    assert "a stays on the tail of b" in table.story()
    play(table, "b", Action("burn", to=(-8 * SPACE, 0)))
    assert table["a"].tailing is None


def test_a_pilot_who_fails_overshoots_and_is_easier_to_hit():
    table = pair()
    play(table, "a", TAIL, roll=MISS)
    assert table["a"].tailing is None
    assert [(each.name, each.defence) for each in table["a"].conditions] == [("Overshooting", -10)]


@pytest.mark.parametrize(("roll", "tailing"), [(1, None), (MISS, "b")])
def test_shaking_off_a_pursuer_takes_a_check(roll, tailing):
    table = pair()
    play(table, "a", TAIL)
    play(table, "b", SHAKE, roll=roll)
    assert table["a"].tailing == tailing


def test_a_shot_after_a_try_for_a_tail_says_what_its_odds_assume():
    (shot,) = [c for c in pair().menu("a", TAIL).choices if c.action.verb == "attack"]
    assert "when “Get on its tail → b” works" in shot.hint


def test_a_burn_covers_three_moves_ahead_and_takes_the_round():
    table = pair()
    for actions, why in [
        ([Action("burn", to=(10 * SPACE, 0))], "too far"),
        ([Action("burn", to=(-SPACE, 0))], "front arc"),
        ([attack(), Action("burn", to=(SPACE, 0))], "full round"),
    ]:
        with pytest.raises(Refused, match=why):
            table.declare("a", *actions)
    play(table, "a", Action("burn", to=(9 * SPACE, 0)))
    assert table["a"].x == 9 * SPACE


@pytest.mark.parametrize(
    ("weapon", "fooled"),
    [(cannon(kind="missile", optimal=5), True), (tube(lock=0, optimal=5), False)],
)
def test_a_decoy_fools_missiles_and_never_heavy_ordnance(weapon, fooled):
    table = pair(single_seater(weapon), single_seater() | {"blast_hd": 70})
    before, decoys = preview(table).chance, table["b"].tracks["decoys"]
    table.play_round(b=Action("decoy"))
    assert preview(table).chance == pytest.approx(before - 0.3 * fooled)
    assert table["b"].tracks["decoys"] == decoys - 1


def test_a_ram_costs_both_three_quarters_of_the_rammers_core():
    table = pair()
    play(table, "a", Action("ram", "b"))
    assert core_damage(table, "a") == core_damage(table, "b") == 750


def test_no_more_than_two_go_for_one_players_fighter_while_there_are_others():
    wing = [spec(f"p{n}", "blue", single_seater(), y=n * SPACE, player=f"p{n}") for n in range(3)]
    flight = [spec(f"e{n}", "red", single_seater(), x=SPACE, facing=270) for n in range(6)]
    table = battle(*wing, *flight)
    aims = [each.actions[-1].target for each in proposals(table.state, table.referee)]
    assert sorted(aims) == ["p0", "p0", "p1", "p1", "p2", "p2"]


def test_a_turn_says_once_that_its_target_is_gone():
    others = [spec(key, "red", single_seater(), x=SPACE) for key in "bc"]
    table = battle(spec("a", "blue", single_seater(), facing=90), *others)
    table.declare("a", Action("manoeuvre", "b"), attack())
    table.send(SetStatus(("b",), "destroyed"))
    table.play_round()
    assert sum("finds the target gone" in line for line in table.story()) == 1
