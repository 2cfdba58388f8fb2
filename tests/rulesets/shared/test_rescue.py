"""In every game, a player whose character has fallen can get back into the fight."""

import pytest

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.errors import Refused
from combat.engine.state import Action, Options
from tests.support.battles import Table, spec
from tests.support.plain_units import tank

CRAFT = {
    "wcrpg": {"kind": "vehicle", "medium": "space", "size": 10},
    "solar_blades": {"kind": "craft", "scale": "starship"},
    "altered_realms": {"kind": "vehicle", "scale": "hecto"},
}
ALL_ESCAPE = {"escape_chance": 100}
PASSING_ROLL = {"wcrpg": (0,), "solar_blades": (2,), "altered_realms": (20,)}
AID, PICK_UP = Action("aid", "ann"), Action("pick_up", "ann")


def knock_out(table):
    table.send(commands.Harm(("ann",), 999, next(iter(table.rules.damage_scales))))
    assert table["ann"].status == "down"


def on_foot(game, **more):
    units = [spec("ann", "blue", {}, player="ann"), spec("pal", "blue", {})]
    far = [spec("far", "blue", {}, x=900), spec("foe", "red", {}, x=900, player="bob")]
    return Table(game, [*units, *far], **more)


@pytest.mark.parametrize("game", CRAFT)
def test_a_friend_beside_them_gets_them_up(game):
    table = on_foot(game)
    knock_out(table)
    assert table.option("far", AID).refusal.startswith("out of range")
    assert 0 < table.option("pal", AID).preview.chance < 1
    table.send(commands.ForceRoll("pal", PASSING_ROLL[game]))
    table.play_round(pal=AID)
    assert table["ann"].status == "active"
    assert "ann" in table.view().clock.waiting_for


@pytest.mark.parametrize("game", CRAFT)
@pytest.mark.parametrize("down", [False, True])
def test_a_craft_picks_up_one_who_is_adrift(game, down):
    craft = [spec(name, "blue", CRAFT[game]) for name in ("lost", "boat")]
    far = spec("far", "blue", CRAFT[game], x=10**8)
    others = [far, spec("foe", "red", CRAFT[game]), spec("doc", "blue", {}, aboard="boat")]
    ann = spec("ann", "blue", {}, aboard="lost", player="ann")
    table = Table(game, [*craft, *others, ann], house=ALL_ESCAPE)
    table.send(commands.SetStatus(("lost",), "destroyed"))
    assert table["ann"].escapee
    if down:
        knock_out(table)
    assert table.option("far", PICK_UP).refusal == "too far: move beside ann first"
    with pytest.raises(Refused, match="not a friend who is adrift or down"):
        table.declare("foe", PICK_UP)
    table.play_round(boat=PICK_UP)
    assert (table["ann"].aboard, table["ann"].escapee) == ("boat", False)
    if down:
        table.send(commands.ForceRoll("doc", PASSING_ROLL[game]))
        table.play_round(doc=AID)
    assert table["ann"].status == "active"


@pytest.mark.parametrize("autopilot", [False, True])
def test_a_unit_that_is_handed_over_takes_their_orders_in_the_same_round(autopilot):
    table = on_foot("wcrpg", options=Options(autopilot=autopilot))
    knock_out(table)
    table.declare("pal")
    table.send(commands.EditUnits(("pal",), player="ann"))
    assert "ann" in table.view().clock.waiting_for
    table.declare("pal", AID, by=Audience(player="ann"))
    assert (table.state.round, table["pal"].orders) == (1, (AID,))


def test_a_pilot_who_is_adrift_in_space_is_offered_only_what_they_can_do():
    game = "wcrpg"
    craft = [spec(name, "blue", CRAFT[game]) for name in ("lost", "boat")]
    ann = spec("ann", "blue", {}, aboard="lost", player="ann")
    table = Table(game, [*craft, spec("foe", "red", CRAFT[game], x=10**8), ann], house=ALL_ESCAPE)
    table.send(commands.SetStatus(("lost",), "destroyed"))
    choices = table.menu("ann").choices
    assert "move" not in {choice.action.verb for choice in choices}
    assert all(not all(o.refusal for o in c.options) for c in choices if c.needs == "option")


def test_a_tanks_crew_can_walk_away():
    units = [tank("lost", "blue"), tank("other", "blue"), tank("foe", "red", x=9000)]
    ann = spec("ann", "blue", {}, aboard="lost", player="ann")
    table = Table("wcrpg", [*units, ann], house=ALL_ESCAPE)
    table.send(commands.SetStatus(("lost",), "destroyed"))
    assert "move" in {choice.action.verb for choice in table.menu("ann").choices}
