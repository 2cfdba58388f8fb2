import pytest

from combat.engine import commands
from combat.engine.audience import SPECTATOR, Audience
from combat.engine.errors import Refused
from combat.engine.events import Commit, Damaged
from combat.engine.log import narrate
from combat.engine.state import Options, Part, Side
from combat.engine.views import apply_patch
from combat.engine.views.patches import patches
from tests.support.battles import Table, fight
from tests.support.plain_units import cruiser, marine, shoot, tank

ANN = Audience(player="ann")


def ambush(*extra, **more):
    return Table("wcrpg", [marine("a", "blue", player="ann"), marine("z", "red"), *extra], **more)


def test_a_hidden_tank_changes_nothing_that_a_player_sees():
    plain, with_tank = ambush(), ambush(tank("tank", "red", hidden=True))
    assert with_tank.view(ANN) == plain.view(ANN)
    assert with_tank.log(ANN) == plain.log(ANN)
    assert with_tank.menu("a", by=ANN) == plain.menu("a", by=ANN)


def test_a_player_who_changes_sides_loses_one_sides_secrets_and_gains_the_others():
    table = ambush(marine("spy", "blue", hidden=True), tank("tank", "red", hidden=True))
    table.send(commands.EditUnits(("a",), side="red"))
    before, first, seen = table.state, len(table.commits), table.view(ANN)
    table.send(commands.SetPlayer(Part("ann", "ann", "red")))
    patch = patches(before, table.commits[first:], [ANN], table.rules)[ANN]
    assert apply_patch(seen, patch) == table.view(ANN)
    assert (patch.units["spy"], patch.units["tank"].name) == (None, table["tank"].name)


def test_what_the_gm_does_to_a_hidden_unit_sends_a_player_nothing():
    table = ambush(tank("tank", "red", hidden=True))
    before, first = table.state, len(table.commits)
    table.send(commands.PlaceUnit("tank", to=(900, 0)))
    table.send(commands.Harm(("tank",), 5, "vehicle"))
    table.declare("tank", shoot("a"))
    table.send(commands.AddUnits((marine("more", "red", hidden=True),)))
    assert patches(before, table.commits[first:], [ANN, SPECTATOR], table.rules) == {}


def test_skills_and_stances_reach_nobody_but_the_gm():
    plain, table = ambush(), ambush()
    before, first = table.state, len(table.commits)
    table.send(commands.EditUnits(("a", "z"), conduct={"skill": "ace", "stance": "flee"}))
    for side, quarry in (("blue", "z"), ("red", "a")):
        table.send(commands.Amend("side", {"conduct": {"stance": "hunt", "unit": quarry}}, side))
    assert patches(before, table.commits[first:], [ANN, SPECTATOR], table.rules) == {}
    for audience in (ANN, SPECTATOR):
        assert table.view(audience) == plain.view(audience)
        assert table.log(audience) == plain.log(audience)


@pytest.mark.parametrize(
    "attempt", [lambda t: t.declare("a", shoot("tank"), by=ANN), lambda t: t.menu("tank", by=ANN)]
)
def test_a_hidden_unit_is_refused_in_the_words_for_one_that_does_not_exist(attempt):
    words = set()
    for table in (ambush(), ambush(tank("tank", "red", hidden=True))):
        with pytest.raises(Refused) as refusal:
            attempt(table)
        words.add(str(refusal.value))
    assert len(words) == 1


def test_a_note_on_a_sheet_is_sent_to_its_own_side_alone():
    table = ambush()
    for notes in ([{"name": "Secret", "text": "A spy"}], None):
        before, first, seen = table.state, len(table.commits), table.view(ANN)
        table.send(commands.EditUnits(("a",), stats={"own_notes": notes}))
        sent = patches(before, table.commits[first:], [ANN, SPECTATOR], table.rules)
        assert apply_patch(seen, sent[ANN]) == table.view(ANN) != seen
        assert SPECTATOR not in sent


def test_attacking_reveals():
    table = ambush(marine("sniper", "red", hidden=True))
    table.play_round(sniper=shoot("a"))
    assert "sniper" in table.view(ANN).units


def test_a_harmless_blow_is_not_told_as_a_wound_when_numbers_are_kept_back():
    table = ambush(sides=(Side("blue", "Blue"), Side("red", "Red", "rough")))
    blow = Damaged("z", {}, 0, "0 damage: armour stops 4", "a")
    (line,) = narrate(Commit([blow], table.state), ANN)
    assert (line.text, line.vague) == ("z takes no damage", False)


@pytest.mark.parametrize(("shown", "gauges"), [("rough", [(3, 4)]), ("none", [])])
def test_an_enemys_numbers_can_be_kept_back(shown, gauges):
    table = ambush(sides=(Side("blue", "Blue"), Side("red", "Red", shown)))
    assert table.menu("a", by=ANN).choices
    table.load_dice("d%", 50)
    table.play_round(a=shoot("z"))
    seen, lines = table.view(ANN), table.log(ANN)
    assert [(gauge.value, gauge.maximum) for gauge in seen.units["z"].gauges] == gauges
    assert seen.cards["z"].stats == ()
    assert [(line.text, line.working) for line in lines if line.target == "z"] == [
        ("a fires Rifle at z: hit", ""),
        ("z takes damage", ""),
    ]
    previews = [o.preview for c in table.menu("a", by=ANN).choices for o in c.options]
    assert not any("HD" in preview.working for preview in previews if preview)


def test_secret_rolls_keep_the_working_of_the_gms_units_from_players():
    table = ambush(options=Options(secret_rolls=True))
    table.play_round(a=shoot("z"), z=shoot("a"))
    table.send(commands.RollDice("2d6", secret=True))
    workings = {line.actor: line.working for line in table.log(ANN) if "fires" in line.text}
    assert (bool(workings["a"]), workings["z"]) == (True, "")
    assert "The GM rolls 2d6" in table.story()[-1]
    assert "rolls 2d6" not in table.story(ANN)[-1]


def test_a_hidden_units_turn_does_not_show_as_a_pause():
    def turn_by_turn(*extra):
        return ambush(*extra, fights=[fight(turn_by_turn=True)])

    lurker = marine("lurker", "red", {"initiative": 100}, hidden=True)
    plain, table = turn_by_turn(), turn_by_turn(lurker)
    assert table.view().clock.turn[0] == "lurker"
    assert table.view(ANN) == plain.view(ANN)
    (shown,) = table.view(ANN).clock.turn
    table.declare(shown)
    table.declare("lurker")
    plain.declare(shown)
    assert table.view(ANN) == plain.view(ANN)


def test_the_crew_of_a_hidden_craft_do_not_bear_its_name():
    ship = cruiser("ship", "blue", {"crew": 9}, hidden=True, name="Nightjar")
    boarder = marine("spy", "red", fight="deck", player="spy")
    table = Table("wcrpg", [ship, boarder], [fight(), fight("deck", "ship")])
    seen = table.view(Audience(player="spy"))
    assert len(seen.units) > 1
    assert "Nightjar" not in repr(seen)
