import pytest
from msgspec.structs import replace

from combat.engine.battle import Battle, Referee
from combat.engine.commands import SetStatus
from combat.engine.dice import seeded
from combat.engine.errors import Refused
from combat.rulesets.wcrpg.attacks.ordnance import launch
from combat.rulesets.wcrpg.stats import stats_of
from tests.rulesets.wcrpg.forces import (
    CRITICAL,
    HIT,
    SPACE,
    attack,
    battle,
    cannon,
    capital,
    core_damage,
    duel,
    fighter,
    lock,
    play,
    shoot,
    torpedo,
    tube,
)
from tests.support.battles import spec


def bombing_run(squares=6, **weapon):
    table = duel(fighter(tube(**weapon)), capital(blast_hd=50), squares * SPACE)
    table.play_round(a=lock())
    return table


def in_flight(table):
    return [unit for unit in table.state.active("main") if unit.form == "ordnance"]


def incoming(squares, facing=270, **warhead):
    return battle(
        spec("a", "blue", capital(cannon(500))),
        spec("launcher", "red", fighter(), y=50 * SPACE),
        spec("b", "red", torpedo(**warhead), x=squares * SPACE, facing=facing, target="a"),
    )


def test_a_launch_needs_the_whole_lock_period():
    table = duel(fighter(tube(lock=2)), capital())
    with pytest.raises(Refused, match="needs a lock: held for 1 of 2 rounds"):
        table.declare("a", lock(), attack())
    with pytest.raises(Refused, match="“Lock on” is for once a round"):
        table.declare("a", lock(), lock())


def test_a_round_without_a_lock_action_breaks_the_lock():
    table = bombing_run()
    table.play_round()
    with pytest.raises(Refused, match="held for 1 of 2"):
        table.declare("a", lock(), attack())


def test_a_lock_does_not_carry_over_to_another_target():
    table = battle(
        spec("a", "blue", fighter(tube())), spec("b", "red", capital()), spec("c", "red", capital())
    )
    table.play_round(a=lock("c"))
    with pytest.raises(Refused, match="held for 1 of 2"):
        table.declare("a", lock("b"), attack("b"))


def test_from_launch_it_is_a_unit_with_the_stats_of_the_book():
    table = bombing_run()
    play(table, "a", lock(), attack())
    (shot,) = in_flight(table)
    card = table.view().cards[shot.id]
    assert card.kind == "Heavy ordnance, size 1"
    book = {"HD": "15", "BHD": "29", "FHD": "21", "Evasive Maneuvers": "5", "Initiative": "+11"}
    assert dict(card.stats).items() >= book.items()
    assert (shot.tracks["shields"], shot.tracks["front armour"]) == (300, 100)
    assert (shot.x, table["a"].tracks["Torpedo ammo"]) == (0, 1)


@pytest.mark.parametrize(("unseen_by", "name"), [((), "a's Torpedo 1"), (("green",), "Torpedo")])
def test_it_is_named_for_its_launcher_only_if_every_side_sees_that(unseen_by, name):
    table = bombing_run()
    launcher = replace(table["a"], unseen_by=unseen_by)
    draft = Battle(table.state, Referee(table.rules, seeded(0)))
    launch(draft, launcher, stats_of(launcher).mounts[0], table["b"], critical=False)
    assert [draft.units[key].name for key in draft.state.index.ordnance] == [name]


def test_a_failed_launch_breaks_the_lock_and_keeps_the_round():
    table = bombing_run(squares=4)
    play(table, "a", lock(), attack(), roll=66)
    assert any(entry.working.startswith("BHD 50, +15 size = 65") for entry in table.log())
    assert (table["a"].tracks["lock"], table["a"].tracks["Torpedo ammo"]) == (0, 2)
    assert not in_flight(table)


@pytest.mark.parametrize(("roll", "damage"), [(HIT, 70), (CRITICAL, 140)])
def test_it_strikes_when_its_course_says_and_a_critical_launch_doubles(roll, damage):
    table = bombing_run(squares=6, damage=70, speed=2)
    play(table, "a", lock(), attack(), roll=roll)
    (course,) = table.view().courses.values()
    assert course.rounds_to_impact == 2
    table.play_round()
    assert (in_flight(table)[0].x, core_damage(table)) == (4 * SPACE, 0)
    table.play_round()
    assert (in_flight(table), core_damage(table)) == ([], damage)


def test_it_turns_at_most_45_degrees_in_a_move():
    table = incoming(20, facing=90)
    course = table.view().courses["b"]
    table.play_round()
    assert table["b"].facing in (0, 180)
    assert (table["b"].x, table["b"].y) == course.path[2]


def test_starting_in_the_square_of_its_target_hits_whichever_way_it_faces():
    table = incoming(0, facing=90)
    table.play_round()
    assert core_damage(table, "a") == 100


def test_it_lasts_as_many_rounds_as_its_optimal_range():
    table = incoming(9, optimal=2, speed=2)
    assert table.view().courses["b"].rounds_to_impact is None
    table.play_round()
    assert table["b"].status == "active"
    table.play_round()
    assert (table["b"].status, core_damage(table, "a")) == ("spent", 0)


def test_it_can_be_shot_down():
    table = incoming(7, speed=1)
    shoot(table, CRITICAL)
    assert table["b"].status == "destroyed"


def test_it_outlives_its_launcher_and_keeps_the_fight_open():
    table = incoming(7)
    table.send(SetStatus(("launcher",), "destroyed"))
    table.play_round()
    assert table.state.fights["main"].status == "open"
    table.play_round()
    assert core_damage(table, "a") == 100


def test_it_expires_when_its_target_is_gone():
    table = incoming(7)
    table.send(SetStatus(("a",), "withdrawn"))
    table.play_round()
    assert (table["b"].status, core_damage(table, "a")) == ("spent", 0)
