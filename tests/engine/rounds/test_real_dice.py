import pytest

from combat.engine import commands
from combat.engine.audience import Audience
from combat.engine.errors import Refused
from combat.engine.rounds.real_dice import run_step
from combat.engine.sheets.units import bring_in
from combat.engine.state import Options
from tests.support.battles import Table
from tests.support.plain_units import marine, shoot

ANN, BOB = Audience(player="ann"), Audience(player="bob")


def waiting_for_ann():
    units = [marine("a", "blue", player="ann"), marine("z", "red", {"hp": 500}, player="bob")]
    table = Table("wcrpg", units, options=Options(allow_real_dice=True))
    table.send(commands.UseRealDice(True), ANN)
    table.play_round(a=[shoot("z"), shoot("z")])
    return table


def test_a_turn_waits_for_each_typed_roll_and_the_log_marks_it():
    table = waiting_for_ann()
    assert (table.view(ANN).clock.roll.dice, table.view(BOB).clock.roll) == ("d%", None)
    table.send(commands.TypeRoll((0,)), ANN)
    assert table["z"].tracks["hp"] == 500
    table.send(commands.TypeRoll((99,)), ANN)
    assert [line for line in table.story(BOB) if "fires" in line] == [
        "a fires Rifle at z: critical hit (real dice)",
        "a fires Rifle at z: critical miss (real dice)",
    ]
    assert (table["z"].tracks["hp"], table.state.round) == (440, 2)


@pytest.mark.parametrize(
    ("faces", "by", "cause"),
    [
        ((100,), ANN, "reads 0 to 99"),
        ((1, 2), ANN, "needs 1 face"),
        ((5,), BOB, "no roll of yours"),
    ],
)
def test_a_bad_answer_is_refused(faces, by, cause):
    with pytest.raises(Refused, match=cause):
        waiting_for_ann().send(commands.TypeRoll(faces), by)


def test_the_round_goes_on_when_the_roller_is_removed():
    table = waiting_for_ann()
    table.send(commands.SetStatus(("a",), "removed"))
    assert (table.state.roll_request, table.state.phase) == (None, "ended")


def test_real_dice_need_the_gms_leave():
    table = Table("wcrpg", [marine("a", "blue", player="ann"), marine("z", "red")])
    for command in (commands.UseRealDice(True), commands.RollDice("1d6", faces=(6,))):
        with pytest.raises(Refused, match="has not allowed real dice"):
            table.send(command, ANN)


def test_the_server_rolls_for_a_unit_that_the_step_itself_makes():
    options = Options(allow_real_dice=True, gm_real_dice=True)
    table = Table("wcrpg", [marine("a", "blue"), marine("z", "red")])
    table.send(commands.Configure(options=options))

    def arrive_and_roll(battle):
        battle.roll(battle.rules.dice("d10"), bring_in(battle, marine("new", "red")))

    state = run_step(table.state, table.referee, arrive_and_roll).state
    assert "new" in state.units
    assert state.roll_request is None
