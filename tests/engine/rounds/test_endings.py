"""Goals, breaking and stalemate, which are the same under both automatic methods."""

from pathlib import Path

import pytest

from combat.engine import commands
from combat.engine.errors import Refused
from combat.engine.state import Action, Goal, Options, Terrain
from combat.formats.scenario import read_scenario
from combat.simulation.autoplay import play_out
from tests.support.battles import Table, fight, setup_of
from tests.support.plain_units import RIFLE, cruiser, marine, tank

EXAMPLES = Path(__file__).parents[3] / "examples"
UNARMED, FIXED = {"weapons": []}, {"speed": 0}
SHORT = {"weapons": [RIFLE | {"optimal": 1}]}
PEASHOOTER = {"hp": 2000, "weapons": [RIFLE | {"damage": 1}]}


@pytest.fixture(params=["simple", "full"])
def ending(request):
    def play(units, fights=None, **setup):
        *_, last = play_out(setup_of("wcrpg", units, fights or [fight(**setup)]), request.param, 1)
        main = last.state.fights["main"]
        return main.outcome, main.rounds, last.state.units

    return play


def rout():
    return [marine("b", "blue", {"hp": 5000}), marine("r", "red", {"hp": 1000})]


def test_a_side_breaks_at_half_its_strength_and_the_result_says_so(ending):
    outcome, _, units = ending(rout())
    assert (outcome.winner, outcome.reason) == ("blue", "Red broke and fled")
    assert units["r"].status == "withdrawn"
    assert 100 < units["r"].tracks["hp"] <= 250  # Strength goes by the root of its health.


def test_a_veteran_with_old_wounds_breaks_only_at_half_of_what_it_began_with(ending):
    veteran = marine("r", "red", {"hp": 10_000}, tracks={"hp": 1000})
    _, _, units = ending([marine("b", "blue", {"hp": 5000}), veteran])
    assert units["r"].status == "withdrawn"
    assert 100 < units["r"].tracks["hp"] <= 260


def test_of_two_worn_sides_the_stronger_stays(ending):
    outcome, _, units = ending(
        [marine("b", "blue", {"hp": 3000}), marine("r", "red", {"hp": 3000})]
    )
    stays, leaves = ("b", "r") if outcome.winner == "blue" else ("r", "b")
    assert units[stays].tracks["hp"] > units[leaves].tracks["hp"]
    assert (units[stays].status, units[leaves].status) == ("active", "withdrawn")


def test_a_result_tells_nothing_of_hidden_units(ending):
    lurker = marine("lurker", "red", UNARMED | FIXED | {"hp": 1}, hidden=True)
    units = [marine("b", "blue", {"hp": 5000}), marine("r", "red", {"hp": 1}), lurker]
    outcome, _, after = ending(units, goals={"red": Goal("protect", unit="lurker")})
    assert after["lurker"].status == "withdrawn"
    assert outcome.reason == "Red met its goal"


@pytest.mark.parametrize(
    ("goal", "reason"),
    [(Goal("destroy"), "Red was beaten"), (Goal("eliminate", unit="r"), "r is down")],
)
def test_a_side_that_the_enemy_came_for_cannot_break_off(ending, goal, reason):
    outcome, _, _ = ending(rout(), goals={"blue": goal, "red": Goal("protect", unit="r")})
    assert (outcome.winner, outcome.reason) == ("blue", reason)


def test_a_protector_wins_by_breaking_the_hunters(ending):
    goals = {"red": Goal("eliminate", unit="b"), "blue": Goal("protect", unit="b")}
    outcome, _, _ = ending(rout(), goals=goals)
    assert (outcome.winner, outcome.reason) == ("blue", "Red broke and fled, and b is safe")


def test_holding_ends_the_fight_after_its_rounds(ending):
    outcome, rounds, _ = ending(rout(), goals={"red": Goal("hold", rounds=2)})
    assert (outcome.winner, outcome.reason, rounds) == ("red", "Red held for 2 rounds", 2)


def test_escaping_means_getting_clear_and_is_no_win_for_the_pursuer(ending):
    runner = marine("r", "red", {"hp": 1000, "speed": 6}, x=50)
    units = [marine("b", "blue", {"speed": 1}), runner]
    outcome, rounds, _ = ending(units, goals={"red": Goal("escape")})
    assert (outcome.winner, outcome.met, outcome.reason) == ("red", ("red",), "Red got away")
    assert rounds == 3


def test_a_broken_side_leaves_the_prize_behind(ending):
    units = [tank("hunter", "blue", {"armour": 9000}), tank("prize", "red", {"armour": 2000})]
    outcome, _, after = ending(units, goals={"blue": Goal("capture", unit="prize")})
    assert (outcome.winner, outcome.reason) == ("blue", "prize is taken")
    assert after["prize"].side == "blue"


def test_a_craft_that_cannot_move_is_left_behind_when_its_side_flees(ending):
    hulk = tank("hulk", "red", UNARMED | FIXED | {"armour": 9000}, x=5000)
    runners = [tank(f"r{n}", "red", {"armour": 300}) for n in range(2)]
    units = [tank("hunter", "blue", {"armour": 90_000}), hulk, *runners]
    outcome, _, after = ending(units)
    assert after["hulk"].status == "surrendered"
    assert outcome.winner == "blue"


def test_a_craft_cannot_withdraw_without_engines():
    hulk = tank("hulk", "red", x=10**6, tracks={"engines out": 1})
    with pytest.raises(Refused, match="the engines are out"):
        Table("wcrpg", [tank("hunter", "blue"), hulk]).declare("hulk", Action("withdraw"))


def test_boarders_take_the_prize_that_their_goal_names(ending):
    party = [marine(f"m{n}", "blue", aboard="boat") for n in range(4)]
    boat = tank("boat", "blue", {"medium": "space", "size": 9, "shields": 9000} | UNARMED)
    prize = cruiser("prize", "red", UNARMED | FIXED, x=6 * 10**7)
    outcome, _, after = ending([boat, *party, prize], goals={"blue": Goal("capture", unit="prize")})
    assert (outcome.winner, after["prize"].side, after["m0"].aboard) == ("blue", "blue", "prize")


@pytest.mark.parametrize(
    ("blue", "red", "more", "reason", "rounds"),
    [
        (UNARMED | FIXED, UNARMED | FIXED, {}, "nobody can hurt any enemy in sight", 1),
        ({}, UNARMED, {"hidden": True}, "nobody can hurt any enemy in sight", 1),
        (SHORT | FIXED, SHORT | FIXED, {}, "nobody can get in range within 60 rounds", 1),
        (SHORT, SHORT, {"x": 10**6}, "nobody can get in range within 60 rounds", 1),
        (
            PEASHOOTER,
            UNARMED | FIXED | {"shields": 100, "shield_regen": 100},
            {},
            "nobody has gained anything in 10 rounds",
            11,
        ),
    ],
)
def test_a_fight_that_is_stuck_stops_and_says_why(ending, blue, red, more, reason, rounds):
    units = [marine("b", "blue", blue), marine("r", "red", red, **{"x": 200, **more})]
    outcome, fought, _ = ending(units)
    assert (outcome.winner, outcome.reason, fought) == (None, reason, rounds)


def test_sides_walled_off_from_each_other_stop(ending):
    wall = Terrain("wall", (90, -(10**6)), (110, 10**6))
    units = [marine("b", "blue", FIXED), marine("r", "red", FIXED, x=200)]
    outcome, rounds, _ = ending(units, terrain=(wall,))
    assert (outcome.winner, rounds) == (None, 11)


def test_a_side_alone_wins_at_once(ending):
    outcome, rounds, _ = ending([marine("b", "blue")])
    assert (outcome.winner, outcome.reason, rounds) == ("blue", "nobody opposed it", 1)


@pytest.mark.parametrize(("player", "ends"), [(None, True), ("ann", False)])
def test_a_live_fight_is_stopped_only_if_the_computer_plays_everyone(player, ends):
    units = [
        marine("b", "blue", UNARMED | FIXED, player=player),
        marine("r", "red", UNARMED | FIXED),
    ]
    table = Table("wcrpg", units, options=Options(autopilot=True))
    table.send(commands.Resolve())
    assert (table.state.phase == "ended") == ends


@pytest.mark.parametrize("method", ["simple", "full"])
def test_a_task_force_never_wins_by_running_from_the_bombers(method):
    setup, reasons = read_scenario((EXAMPLES / "torpedo-run.yaml").read_bytes()), set()
    for seed in range(12):
        *_, last = play_out(setup, method, seed)
        (outcome,) = (each.outcome for each in last.state.fights.values())
        reasons.add((outcome.winner, outcome.reason))
    assert reasons == {
        ("strike-wing", "Long Vigil is destroyed"),
        ("task-force", "Strike wing broke and fled, and Long Vigil is safe"),
    }
