import pytest

from combat.engine.audience import GM, Audience
from combat.engine.commands import Amend, EditUnits, LeaveOrders, Resolve, SetStatus
from combat.engine.errors import Refused
from combat.engine.events import OrdersGiven
from combat.engine.state import Action, StandingOrders
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import RIFLEMAN, fighter

ANN, BOB = Audience(player="ann"), Audience(player="bob")
AT_FAR = (Action("attack", "far", 0),)


def table_of(**setup):
    units = [
        spec("ann", "blue", RIFLEMAN, player="ann"),
        spec("bob", "blue", RIFLEMAN, player="bob", y=5),
        spec("near", "red", RIFLEMAN, x=10),
        spec("far", "red", RIFLEMAN, x=20),
        spec("lurker", "red", RIFLEMAN, x=30, hidden=True),
    ]
    return Table("wcrpg", units, [fight(**setup)])


def leave(table, **standing):
    table.send(LeaveOrders({"ann": StandingOrders(**standing)}), ANN)


def given(events):
    return {event.unit: event.orders for event in events if type(event) is OrdersGiven}


def targets(orders):
    return {action.target for action in orders if action.verb == "attack"}


@pytest.mark.parametrize("quarry", ["near", "far"])
def test_the_computer_plays_the_stance_that_was_left_while_others_hold(quarry):
    table = table_of()
    leave(table, stance="hunt", unit=quarry)
    orders = given(table.send(Resolve()))
    assert (targets(orders["ann"]), orders["bob"]) == ({quarry}, ())
    assert table["ann"].conduct is None


def test_one_told_to_do_nothing_is_not_played_by_the_computer():
    table = table_of()
    leave(table, does="nothing")
    orders = given(table.send(Resolve("computer")))
    assert orders["ann"] == ()
    assert orders["bob"]


def test_last_orders_repeat_until_they_cannot():
    table = table_of()
    leave(table, does="repeat")
    table.play_round(ann=AT_FAR)
    assert given(table.send(Resolve()))["ann"] == AT_FAR
    table.send(SetStatus(("far",), "removed"))
    assert targets(given(table.send(Resolve()))["ann"]) <= {"near", "lurker"}
    assert table["ann"].previous_orders != AT_FAR


def test_they_neither_hurry_the_round_nor_replace_a_declaration():
    table = table_of()
    leave(table, does="nothing")
    assert "ann" in table.view().clock.waiting_for
    table.declare("ann", *AT_FAR, by=ANN)
    assert "ann" not in given(table.send(Resolve()))


@pytest.mark.parametrize("turn_by_turn", [False, True])
def test_no_round_waits_for_a_player_who_is_away(turn_by_turn):
    table = table_of(turn_by_turn=turn_by_turn)
    hunting = {"ann": StandingOrders(stance="hunt", unit="far")}
    events = table.send(LeaveOrders(hunting, away=True), ANN)
    while table.state.round == 1:
        assert "ann" not in table.view().clock.waiting_for
        events += table.play_round()
    assert targets(given(events)["ann"]) == {"far"}
    table.send(LeaveOrders(away=False), ANN)
    assert not table.state.players["ann"].stand_in


def test_a_fight_that_the_computer_plays_ignores_them():
    table = table_of()
    leave(table, does="nothing")
    events = table.send(Amend("fight", {"method": "computer"}, "main"))
    assert given(events + table.send(Resolve()))["ann"]


def test_a_quarry_that_hides_is_no_longer_named():
    table = table_of()
    leave(table, stance="hunt", unit="far")
    table.send(EditUnits(("far",), hidden=True))
    assert table.view(ANN).orders["ann"].standing == StandingOrders(stance="hunt")


def test_only_their_owner_and_the_gm_see_them_and_they_do_not_change_hands():
    table = table_of()
    leave(table, stance="flee")
    assert table.view(ANN).orders["ann"].standing == table.view(GM).orders["ann"].standing
    assert table.view(ANN).orders["ann"].standing.stance == "flee"
    assert "ann" not in table.view(BOB).orders
    table.send(EditUnits(("ann",), player="bob"))
    assert table.view(BOB).orders["ann"].standing is None


@pytest.mark.parametrize(
    ("command", "by", "why"),
    [
        (LeaveOrders({"ann": StandingOrders()}), BOB, "you do not command"),
        (LeaveOrders({"near": StandingOrders()}), GM, "only a player's unit"),
        (LeaveOrders(away=True), GM, "only a player can be away"),
        (LeaveOrders({"ann": StandingOrders("fight", "hunt", "lurker")}), ANN, "no unit 'lurker'"),
        (LeaveOrders({"ann": StandingOrders("fight", "guard", "near")}), ANN, "another side"),
    ],
)
def test_refusals(command, by, why):
    with pytest.raises(Refused, match=why):
        table_of().send(command, by)


@pytest.mark.parametrize("stance", ["hold", "flee"])
def test_a_pilots_stance_is_their_crafts(stance):
    pilot = spec("ann", "blue", RIFLEMAN, player="ann", aboard="ship", post="pilot")
    ship, foe = fighter("ship", "blue", {"speed": 5}), fighter("foe", "red", x=10_000_000)
    table = Table("wcrpg", [ship, pilot, foe])
    table.send(LeaveOrders({pilot.id: StandingOrders(stance=stance)}))
    moves = [action for action in given(table.send(Resolve()))[pilot.id] if action.to]
    assert bool(moves) == (stance == "flee")
