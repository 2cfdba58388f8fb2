"""A round of its own, in which one side does not act."""

import pytest

from combat.engine import commands
from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.rounds.background import isolate, play_round
from combat.engine.state import Action, Goal
from tests.support.battles import Table, fight, spec
from tests.support.plain_units import cruiser, marine, shoot

WARY = {"hd": 10, "flat_hd": 80, "hp": 1000}


def ambush(**setup):
    units = [marine("a", "blue"), marine("z", "red", WARY)]
    return Table("wcrpg", units, [fight(surprised="red", **setup)])


def test_it_comes_after_initiative_and_before_round_one():
    table = ambush()
    assert (table.state.round, len(table.view().fights["main"].initiative)) == (0, 2)
    assert [key for key, each in table.view().orders.items() if each.awaited] == ["a"]
    assert table.option("a", shoot("z")).preview.working.startswith("FHD 80")
    table.play_round(z=shoot("a"), a=())
    assert (table.state.round, table["a"].tracks["hp"], table["z"].conditions) == (1, 100, ())
    assert table.option("a", shoot("z")).preview.working.startswith("HD 10")
    assert [e.text for e in table.log() if e.kind == "round"] == ["Surprise round", "Round 1"]


def test_it_is_not_one_of_the_rounds_that_a_side_must_hold_for():
    table = ambush(goals={"red": Goal("hold", rounds=1)})
    table.play_round()
    assert table.state.phase == "declaring"
    table.play_round()
    assert table.state.phase == "ended"


def test_the_gm_can_set_it_later_and_call_it_off():
    ship = [cruiser("ship", "red"), marine("z", "red", aboard="ship", post="gunner")]
    table = Table("wcrpg", [cruiser("a", "blue"), *ship])
    for side, can_act in ("red", False), (None, True):
        table.send(commands.Amend("fight", {"surprised": side}, "main"))
        assert [table[key].can_act for key in ("a", "ship", "z")] == [True, can_act, can_act]
    with pytest.raises(Refused, match="no side 'pink'"):
        table.send(commands.Amend("fight", {"surprised": "pink"}, "main"))


@pytest.mark.parametrize("game", ["solar_blades", "altered_realms"])
def test_the_other_games_make_the_surprised_two_easier_to_hit(game):
    sheet = {"weapons": [{"name": "Axe"}]}
    units = [spec("a", "blue", sheet), spec("z", "red", sheet)]
    table = Table(game, units, [fight(surprised="red")])
    surprised = table.option("a", Action("attack", "z", 0)).preview.chance
    table.play_round()
    assert surprised - table.option("a", Action("attack", "z", 0)).preview.chance == pytest.approx(
        0.1
    )


@pytest.mark.parametrize("method", ["simple", "computer"])
def test_it_holds_with_nobody_playing(method):
    table = ambush(method=method)
    wounds = []
    for _ in range(40):
        battle = Battle(isolate(table.commits[0].state, ["main"]), table.referee)
        play_round(battle)
        assert (battle.units["a"].tracks["hp"], battle.units["z"].can_act) == (100, True)
        wounds.append(battle.units["z"].tracks["hp"] < 1000)
    assert sum(wounds) > 25  # About 34 at FHD 80, and 6 at HD 10.
