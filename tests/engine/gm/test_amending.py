"""Changes that name what they change, and what becomes of declared orders."""

import pytest

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.errors import Refused
from combat.engine.state import Action, Goal, Terrain
from tests.support.battles import Table, fight, spec

RIFLE, PISTOL = {"name": "Rifle"}, {"name": "Pistol", "damage": 5}
SHOT = Action("attack", "z", 0)
ANA, RIVAL = Audience(player="ana"), Audience(player="rival")


@pytest.fixture
def table():
    units = [
        spec("a", "blue", {"weapons": [RIFLE, PISTOL], "dodge": 20}, player="ana"),
        spec("z", "red", {}, x=25, player="rival"),
    ]
    return Table("wcrpg", units, [fight(goals={"blue": Goal("destroy")})])


def test_two_walls_drawn_from_the_same_view_both_stand(table):
    first, second = (Terrain("wall", (x, 50), (x + 1, 60)) for x in (0, 9))
    table.send(commands.ChangeTerrain("main", add=(first,)))
    table.send(commands.ChangeTerrain("main", add=(second,)))
    assert table.state.fights["main"].setup.terrain == (first, second)
    table.send(commands.ChangeTerrain("main", remove=(first,)))
    assert table.state.fights["main"].setup.terrain == (second,)


def test_an_amendment_leaves_every_other_field_alone(table):
    table.send(commands.Amend("options", {"timer": 30}))
    table.send(commands.Amend("options", {"secret_rolls": True}))
    table.send(commands.Amend("fight", {"goals": {"red": {"kind": "hold", "rounds": 2}}}, "main"))
    table.send(commands.EditUnits(("a",), stats={"melee": 30}))
    assert (table.state.options.timer, table.state.options.secret_rolls) == (30, True)
    goals = table.state.fights["main"].setup.goals
    assert goals == {"blue": Goal("destroy"), "red": Goal("hold", 2)}
    assert (table["a"].sheet.values["dodge"], table["a"].sheet.values["melee"]) == (20, 30)
    table.send(commands.Amend("options", {"timer": None}))
    assert table.state.options.timer is None


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (commands.Amend("options", {"timer": 1}), "timer"),
        (commands.Amend("side", {"id": "other"}, "blue"), "an id cannot be changed"),
        (commands.Amend("player", {"side": "red"}, "ana"), "must be on the player's side"),
        (commands.Amend("fight", {"name": "x"}, "nowhere"), "there is no fight"),
    ],
)
def test_an_amendment_is_checked_like_the_whole(table, command, why):
    with pytest.raises(Refused, match=why):
        table.send(command)


def test_the_log_names_each_setting_that_changed(table):
    table.send(commands.Amend("options", {"timer": 30, "secret_rolls": True}))
    table.send(commands.Configure(house={"escape_chance": 75}))
    assert table.story()[-2:] == [
        "Changed the battle's settings: secret rolls on, seconds to declare from none to 30",
        "Changed the battle's settings: Chance to escape a destroyed craft (%) from 50 to 75",
    ]


def test_an_order_stands_when_the_gm_edits_a_stat(table):
    table.declare("a", SHOT, by=ANA)
    table.send(commands.EditUnits(("a",), stats={"marksmanship": 60}))
    assert table["a"].orders == (SHOT,)


@pytest.mark.parametrize(
    "change",
    [
        commands.EditUnits(("a",), stats={"weapons": [PISTOL]}),
        commands.PlaceUnit("a", to=(-9000, 0)),
    ],
)
def test_an_order_that_no_longer_holds_is_taken_back_and_only_its_side_is_told(table, change):
    table.declare("a", SHOT, by=ANA)
    table.send(change)
    assert table.view(ANA).orders["a"].actions is None
    assert table.log(ANA)[-1].kind == "orders"
    assert table.story(ANA)[-1].startswith("a needs new orders: the GM has changed it")
    assert not [entry for entry in table.log(RIVAL) if entry.kind == "orders"]
