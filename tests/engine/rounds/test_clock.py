import pytest

from combat.engine import commands
from combat.engine.audience import SPECTATOR, Audience
from combat.engine.errors import Refused
from combat.engine.events import Acted
from combat.engine.log import narrate
from combat.engine.state import Condition, Options, Part
from tests.support.battles import Table, fight
from tests.support.plain_units import cruiser, marine, shoot, tank

ANN, BOB = Audience(player="ann"), Audience(player="bob")
FIRST, LAST = {"initiative": 100}, {"initiative": -100}


def squad(**more):
    units = [
        marine("a", "blue", FIRST, player="ann"),
        marine("b", "blue", player="bob"),
        marine("near", "red", LAST, x=10),
        marine("far", "red", LAST, x=50),
    ]
    return Table("wcrpg", units, **more)


def shots(events):
    return [(e.actor, e.target) for e in events if isinstance(e, Acted) and "fires" in e.deed]


def test_the_round_resolves_when_the_last_unit_has_orders():
    table = squad()
    table.declare("a", shoot("near"), by=ANN)
    table.declare("b", by=BOB)
    assert (table.state.round, table.view(ANN).clock.waiting_for_gm) == (1, True)
    assert shots(table.send(commands.DeclareByComputer()))[0] == ("a", "near")
    assert table.state.round == 2


def test_a_declaration_is_secret_even_from_an_ally():
    table = squad()
    before = table.view(BOB)
    table.declare("a", shoot("near"), by=ANN)
    after = table.view(BOB)
    assert table.view(ANN).orders["a"].summary == "Attack with Rifle → near"
    assert (after.units, after.orders) == (before.units, before.orders)
    assert after.clock.waiting_for == ("bob",)
    assert narrate(table.commits[-1], BOB) == []


def test_a_declaration_can_be_taken_back():
    table = squad()
    table.declare("a", shoot("near"), by=ANN)
    table.send(commands.Declare({"a": None}), ANN)
    assert table.view(ANN).clock.waiting_for == ("ann", "bob")


@pytest.mark.parametrize(
    ("command", "by", "cause"),
    [
        (commands.Declare({"b": ()}), ANN, "you do not command b"),
        (commands.Declare({"a": (), "near": ()}), ANN, "you do not command near"),
        (commands.Declare({"a": ()}), SPECTATOR, "a spectator can only watch"),
        (commands.Resolve(), ANN, "only the GM"),
        (commands.Declare({"a": (shoot("nobody"),)}), ANN, "a: there is no such target"),
    ],
)
def test_a_command_that_is_not_allowed_names_the_cause(command, by, cause):
    with pytest.raises(Refused, match=cause):
        squad().send(command, by)


@pytest.mark.parametrize(("absent", "fires"), [("hold", False), ("computer", True)])
def test_the_gm_resolves_without_a_player_who_is_away(absent, fires):
    table = squad()
    table.declare("a", by=ANN)
    shooters = [actor for actor, _ in shots(table.send(commands.Resolve(absent)))]
    assert ("b" in shooters, "a" in shooters, table.state.round) == (fires, False, 2)


def test_nobody_waits_for_a_player_with_a_stand_in():
    table = squad(options=Options(autopilot=True))
    table.send(commands.SetPlayer(Part("bob", "bob", "blue", stand_in=True)))
    assert "b" in dict(shots(table.declare("a", by=ANN)))


def test_a_battle_in_which_nobody_is_asked_does_not_play_itself():
    table = Table("wcrpg", [marine("a", "blue"), marine("z", "red")], options=Options(True))
    assert (table.state.round, table.state.phase) == (1, "declaring")


def test_an_attack_whose_target_is_gone_takes_the_nearest_enemy():
    table = squad()
    table.send(commands.AddUnits((marine("gone", "red", x=5),)))
    table.declare("a", shoot("gone"))
    table.send(commands.SetStatus(("gone",), "removed"))
    assert shots(table.play_round()) == [("a", "near")]


def test_a_unit_that_falls_before_its_turn_does_not_act():
    table = squad()
    table.send(commands.EditUnits(("near",), tracks={"hp": 1}))
    table.load_dice("d%", 50)
    assert shots(table.play_round(a=shoot("near"), near=shoot("a"))) == [("a", "near")]
    assert table.state.round == 2


def test_removing_the_only_unit_that_is_awaited_lets_the_round_go_on():
    table = squad(options=Options(autopilot=True))
    table.declare("a", by=ANN)
    table.send(commands.SetStatus(("b",), "removed"))
    assert table.state.round == 2


def test_turn_by_turn_an_order_takes_effect_at_once_and_only_in_its_turn():
    table = squad(fights=[fight(turn_by_turn=True)])
    assert table.view(BOB).clock.turn == ("a",)
    with pytest.raises(Refused, match="not its turn"):
        table.declare("b", by=BOB)
    assert shots(table.declare("a", shoot("far"), by=ANN)) == [("a", "far")]
    table.send(commands.SetStatus(("b",), "removed"))
    assert table.view().clock.turn in [("near",), ("far",)]


def test_a_round_begun_turn_by_turn_ends_so_and_nobody_loses_a_turn():
    table = squad(fights=[fight(turn_by_turn=True)])
    table.declare("a", shoot("far"), by=ANN)
    (key,) = table.state.fights
    table.send(commands.Amend("fight", {"turn_by_turn": False}, key))
    assert (table.state.round, table.view(BOB).clock.turn) == (1, ("b",))
    assert shots(table.declare("b", shoot("far"), by=BOB)) == [("b", "far")]
    while table.state.round == 1:
        table.send(commands.Resolve())
    assert (table.state.phase, table.view().clock.turn) == ("declaring", ())


def fleet(**inner):
    units = [
        marine("guard", "blue", FIRST, fight="deck"),
        marine("raider", "red", LAST, fight="deck"),
        tank("tank", "blue", fight="ground"),
        tank("foe", "red", {"size": 90}, fight="ground"),
        cruiser("ship", "blue"),
        cruiser("enemy", "red"),
    ]
    return Table("wcrpg", units, [fight("deck", "ship", **inner), fight("ground"), fight()])


@pytest.mark.parametrize(
    ("criticality", "order"), [(0, ["ship", "tank", "guard"]), (1, ["guard", "ship", "tank"])]
)
def test_fights_resolve_by_criticality_and_then_largest_first(criticality, order):
    table = fleet(criticality=criticality)
    events = table.play_round(guard=shoot("raider"), tank=shoot("foe"), ship=shoot("enemy"))
    assert [actor for actor, _ in shots(events)] == order


def test_a_group_has_one_initiative_and_one_line_in_the_log():
    marines = [marine(f"m{n}", "blue", group="Marines") for n in range(30)]
    table = Table("wcrpg", [*marines, marine("wall", "red", {"hp": 9999})])
    assert len({table[unit.id].initiative for unit in marines}) == 1
    for _ in marines:
        table.load_dice("d%", 50)
    table.play_round(**{unit.id: shoot("wall") for unit in marines})
    (line,) = (e for commit in table.commits for e in narrate(commit, SPECTATOR) if e.details)
    assert (line.text, len(line.details)) == ("Marines: 30 hits", 60)


@pytest.mark.parametrize(
    ("ends", "acts_in"), [("turn_start", 3), ("turn_end", 3), ("round_end", 3)]
)
def test_a_condition_ends_at_its_stated_moment(ends, acts_in):
    table = squad()
    table.send(commands.SetCondition(("a",), Condition("stunned", 2, ends, helpless=True)))
    acted = [bool(shots(table.play_round(a=shoot("far")))) for _ in range(3)]
    assert acted.index(True) + 1 == acts_in


def test_a_gunners_order_is_taken_back_when_the_gm_removes_the_gun():
    gunner = marine("a", "blue", aboard="t", post="gunner")
    table = Table("wcrpg", [tank("t", "blue"), gunner, marine("z", "red")])
    table.declare("a", shoot("z"))
    table.send(commands.EditUnits(("t",), sheet={**table["t"].sheet.values, "weapons": []}))
    assert table.view().orders["a"].actions is None
    assert table.story()[-1].startswith("a needs new orders")
