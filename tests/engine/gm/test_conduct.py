"""Setting the skill and stance with which the computer plays."""

import pytest

from combat.engine.audience import GM
from combat.engine.commands import AddUnits, Amend, EditUnits, Harm, SetSide, SetStatus
from combat.engine.errors import Refused
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.state import Conduct, Side
from combat.engine.views import apply_patch
from combat.engine.views.patches import patches
from tests.support.battles import Table, fight
from tests.support.plain_units import marine

HUNT = {"stance": "hunt", "unit": "z"}


@pytest.fixture
def table():
    units = [marine("a", "blue", player="ann"), marine("b", "blue"), marine("z", "red")]
    cave = [marine("c", "blue", fight="cave"), marine("y", "red", fight="cave")]
    return Table("wcrpg", [*units, *cave], [fight(), fight("cave")])


def change(table, who, **conduct):
    """For a side or a unit. Gives its conduct afterwards."""
    if who in table.state.sides:
        table.send(Amend("side", {"conduct": conduct}, who))
        return table.state.sides[who].conduct
    table.send(EditUnits((who,), conduct=conduct))
    return table[who].conduct


@pytest.mark.parametrize("who", ["blue", "a"])
def test_only_what_is_named_changes(table, who):
    change(table, who, **HUNT)
    assert change(table, who, skill="ace") == Conduct("ace", "hunt", "z")
    assert change(table, who, unit="y") == Conduct("ace", "hunt", "y")
    assert change(table, who, stance="guard") == Conduct("ace", "guard")
    assert change(table, who, skill=None, stance=None) is None


def test_several_units_keep_their_own_stances_under_one_skill(table):
    change(table, "a", **HUNT)
    table.send(EditUnits(("a", "b"), conduct={"skill": "green"}))
    assert [table[key].conduct for key in "ab"] == [Conduct("green", "hunt", "z"), Conduct("green")]


@pytest.mark.parametrize(
    ("conduct", "why"),
    [
        (Conduct(None, "hunt", "nobody"), "there is no unit 'nobody'"),
        (Conduct(None, "flee", "z"), "only the stances guard and hunt name a unit"),
        (Conduct(None, None, "z"), "only the stances guard and hunt name a unit"),
        (Conduct(None, "guard", "z"), "cannot guard z, which is on another side"),
        (Conduct(None, "hunt", "b"), "cannot hunt b, which is on its own side"),
    ],
)
def test_a_stance_must_fit_its_unit_however_it_is_given(table, conduct, why):
    fields = {"stance": conduct.stance, "unit": conduct.unit}
    blue = Side("blue", "Blue", conduct=conduct)
    for command in (
        EditUnits(("a",), conduct=fields),
        AddUnits((marine("new", "blue", conduct=conduct),)),
        Amend("side", {"conduct": fields}, "blue"),
        SetSide(blue),
    ):
        with pytest.raises(Refused, match=why):
            table.send(command)
    with pytest.raises(Refused, match=f"Blue: .*{why}"):
        Table("wcrpg", [marine("b", "blue"), marine("z", "red")], sides=(blue, Side("red", "Red")))


@pytest.mark.parametrize("stance", ["guard", "hunt"])
def test_a_unit_cannot_name_itself(table, stance):
    with pytest.raises(Refused, match=f"a: it cannot {stance} itself"):
        change(table, "a", stance=stance, unit="a")


@pytest.mark.parametrize("who", ["blue", "a"])
def test_an_unknown_skill_is_refused(table, who):
    with pytest.raises(Refused, match="skill"):
        change(table, who, skill="godlike")


@pytest.mark.parametrize("who", ["blue", "a"])
def test_a_quarry_that_has_gone_blocks_no_other_change(table, who):
    change(table, who, **HUNT)
    table.send(SetStatus(("z",), "removed"))
    assert change(table, who, skill="green").skill == "green"


def test_a_unit_that_changes_sides_leaves_its_conduct_behind(table):
    change(table, "b", skill="ace", **HUNT)
    table.send(EditUnits(("b",), side="red"))
    assert table["b"].conduct is None


def test_the_gms_log_says_what_changed(table):
    change(table, "blue", skill="ace", **HUNT)
    change(table, "a", stance="guard", unit="b")
    assert table.story()[-2:] == [
        "Changed Blue: skill from regular to ace, stance from following its goal to hunting z",
        "Edited a: stance from following its side to guarding b",
    ]


def test_the_gms_patches_keep_a_units_conduct_current(table):
    seen = table.view()
    for command, conduct in (
        (EditUnits(("y",), conduct={"skill": "green"}), Conduct("green")),
        (Harm(("y",), 1, "character"), Conduct("green")),
        (EditUnits(("y",), conduct={"skill": None}), None),
    ):
        before, first = table.state, len(table.commits)
        table.send(command)
        sent = patches(before, table.commits[first:], [GM], table.rules)
        seen = apply_patch(seen, sent[GM])
        assert seen == table.view()
        assert getattr(seen.orders.get("y"), "conduct", None) == conduct


def test_a_conduct_goes_on_a_side_adventure_and_comes_back(table):
    hunting, green = change(table, "c", **HUNT), change(table, "red", skill="green")
    left, first = send_away(table.state, "cave", table.referee)
    table.commits.append(first)
    assert (table["c"].conduct, table.state.sides["red"].conduct) == (hunting, green)
    change(table, "c", skill="green")
    table.play_round()
    back = bring_back(left.state, "cave", table.state, table.referee).state
    assert back.units["c"].conduct == Conduct("green", "hunt", "z")
