import pytest

from combat.engine.commands import EditUnits, SetStatus
from combat.engine.errors import Refused
from combat.engine.state import Action, Condition
from tests.rulesets.wcrpg.forces import (
    SPACE,
    attack,
    battle,
    cannon,
    character,
    core_damage,
    fighter,
    move,
    preview,
    shoot,
)
from tests.support.battles import fight, spec

SKILLS = {"marksmanship": 50, "combat_maneuvers": 35, "evasive_maneuvers": 15, "engineering": 60}


def crewed(*posts, crew=5):
    """Each rider is named after their post; a second gunner is "gunner2"."""
    riders = [
        spec(post, "blue", character(**SKILLS), aboard="a", post=post.rstrip("2")) for post in posts
    ]
    craft = fighter(cannon(), cannon(name="Turret"), crew=crew)
    return battle(spec("a", "blue", craft), spec("b", "red", fighter(cannon())), *riders)


def test_the_gunner_aims_and_the_pilot_flies():
    table = crewed("pilot", "gunner")
    assert preview(table, "gunner").working == "HD 31, +10 Marksmanship, +7 pilot = 48"
    assert preview(table, "b", "a").working == "HD 31, -3 evasion = 28"


def test_the_skills_of_a_gunner_do_not_fly_the_craft():
    assert preview(crewed("gunner"), "gunner").working == "HD 31, +10 Marksmanship = 41"


@pytest.mark.parametrize(
    ("unit", "action", "cause"),
    [
        ("a", attack(), "the gunner works that weapon"),
        ("pilot", attack(), "the gunner works that weapon"),
        ("gunner", move(5), "the pilot has the helm"),
        ("a", move(5), "the pilot has the helm"),
        ("pilot", Action("repair"), "the engineer makes the repairs"),
    ],
)
def test_each_post_keeps_to_its_own_work(unit, action, cause):
    with pytest.raises(Refused, match=cause):
        crewed("pilot", "gunner", "engineer").declare(unit, action)


def test_all_posts_act_in_one_round():
    table = crewed("pilot", "gunner", "engineer")
    table.send(EditUnits(("a",), tracks={"shields out": 1}))
    table.load_dice("2d%", 20, 20)
    table.play_round(pilot=move(SPACE), gunner=attack(), engineer=Action("repair"))
    assert (table["a"].x, core_damage(table), table["a"].tracks["shields out"]) == (SPACE, 10, 0)


def test_two_gunners_share_out_the_weapons():
    table = crewed("gunner", "gunner2")
    assert table.option("gunner2", attack(weapon=1)).refusal == ""
    with pytest.raises(Refused, match="works that weapon"):
        table.declare("gunner2", attack(weapon=0))


def test_the_pilot_fires_only_in_a_single_seater():
    assert shoot(crewed("pilot", crew=1), unit="pilot", roll=20) == "hit"
    with pytest.raises(Refused, match="own crew works that weapon"):
        crewed("pilot", crew=2).declare("pilot", attack())


def test_whoever_takes_over_a_post_cannot_fire_the_same_weapon_again():
    table = battle(
        spec("a", "blue", fighter(cannon())),
        spec("b", "red", fighter(), conditions=(Condition("Adrift", helpless=True),)),
        spec("gunner", "blue", character(initiative=100), aboard="a", post="gunner"),
        fights=[fight(turn_by_turn=True)],
    )
    table.declare("gunner", attack())
    table.send(SetStatus(("gunner",), "down"))
    with pytest.raises(Refused, match="already been fired this round"):
        table.declare("a", attack())
    table.declare("a")
    assert table.option("a", attack()).refusal == ""
