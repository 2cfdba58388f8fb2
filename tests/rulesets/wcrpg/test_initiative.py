import pytest

from combat.engine.commands import EditUnits, SetStatus
from tests.rulesets.wcrpg.forces import battle, capital, character, fighter, jet, tank, warship
from tests.support.battles import spec


def line_up(*makers):
    return battle(*(spec(f"u{n}", "red" if n else "blue", m()) for n, m in enumerate(makers)))


def bonuses(table):
    totals = table.view().fights["main"].initiative
    return [total - table[unit].initiative for unit, total in sorted(totals)]


@pytest.mark.parametrize(
    ("present", "expected"),
    [
        ((character, tank, jet, capital), [8, 6, 2, 0]),
        ((character, tank), [2, 0]),
        ((fighter, capital), [0, 0]),
        ((character, warship), [4, 0]),
    ],
)
def test_each_step_below_the_largest_scale_gives_two(present, expected):
    assert bonuses(line_up(*present)) == expected


def test_the_roll_stays_and_the_bonus_follows_who_is_present():
    table = line_up(character, tank, jet)
    rolled = table["u0"].initiative
    table.send(SetStatus(("u2",), "removed"))
    table.play_round()
    assert (table["u0"].initiative, bonuses(table)) == (rolled, [2, 0])


def test_two_d10_read_0_to_18():
    table = battle(*(spec(f"u{n}", "blue", character(initiative=100)) for n in range(600)))
    assert {unit.initiative for unit in table.state.units.values()} == set(range(100, 119))


def test_ties_go_to_the_higher_rating_then_the_earlier_arrival():
    ratings = {"first": 1, "second": 1, "quick": 5}
    table = battle(*(spec(name, "blue", character(initiative=n)) for name, n in ratings.items()))
    table.send(EditUnits(tuple(ratings), initiative=10))
    order = [unit for unit, _ in table.view().fights["main"].initiative]
    assert order == ["quick", "first", "second"]


def test_a_crew_acts_on_its_crafts_initiative_and_the_helm_last():
    posts = "pilot", "gunner", "science"
    crew = [spec(post, "blue", character(), aboard="a", post=post) for post in posts]
    table = battle(spec("a", "blue", jet()), spec("b", "red", capital()), *crew)
    order = dict(table.view().fights["main"].initiative)
    assert [key for key in order if key != "b"] == ["science", "gunner", "a", "pilot"]
    assert {order[key] - table["a"].initiative for key in ("a", *posts)} == {2}
