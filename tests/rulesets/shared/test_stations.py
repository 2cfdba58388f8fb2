"""Changing posts, leaving them and ejecting, which the three games share."""

import pytest

from combat.engine.audience import Audience
from combat.engine.commands import Harm, SetStatus
from combat.engine.errors import Refused
from combat.engine.state import Ability, Action, Condition, Effect
from combat.engine.views.menu import proposals
from combat.simulation.autoplay import play_out
from tests.rulesets.altered_realms import units as realms
from tests.rulesets.playing import acts
from tests.rulesets.solar_blades import units as blades
from tests.rulesets.wcrpg import forces
from tests.support.battles import Table, fight, setup_of, spec

SHEETS = {
    "wcrpg": (forces.fighter(forces.cannon(), crew=0, speed=3), forces.character(forces.gun())),
    "solar_blades": (blades.craft("starship", crew=0), blades.person()),
    "altered_realms": (
        realms.vehicle(realms.gun(1), scale="hecto", crew=0, top_speed=9),
        realms.creature(realms.gun(1), trained=True),
    ),
}
HELMS = {"wcrpg": "pilot", "solar_blades": "pilot", "altered_realms": "driver"}
pytestmark = pytest.mark.parametrize("game", SHEETS)


def crewed(game, *others, fights=None):
    """Ann steers "ship" and Bo works its guns, beside "foe"."""
    craft, person = SHEETS[game]
    units = [
        spec("ship", "blue", craft),
        spec("ann", "blue", person, aboard="ship", post=HELMS[game], player="ann"),
        spec("bo", "blue", person, aboard="ship", post="gunner", player="bo"),
        spec("foe", "red", craft | {"crew": 1}, x=1),
    ]
    return Table(game, [*units, *others], fights)


def boarded(game, method="live"):
    person = SHEETS[game][1]
    inside = (
        spec("pirate", "red", person, fight="inside", x=3),
        spec("guard", "blue", person, fight="inside"),
    )
    return crewed(game, *inside, fights=[fight(), fight("inside", "ship", method=method)])


def test_a_craft_that_players_fly_has_no_orders_of_its_own(game):
    table = crewed(game)
    assert {key for key, each in table.view().orders.items() if each.awaited} == {
        "ann",
        "bo",
        "foe",
    }
    assert [each.unit for each in proposals(table.state, table.referee)] == ["foe"]


def test_taking_a_post_is_an_exchange_and_takes_the_whole_turn(game):
    table, swap = crewed(game), Action("take_post", text=HELMS[game])
    with pytest.raises(Refused):
        table.declare("bo", Action("attack", "foe", 0), swap)
    table.play_round(bo=swap)
    assert (table["ann"].post, table["bo"].post) == ("gunner", HELMS[game])


def test_a_gunner_who_fights_boarders_leaves_the_guns_until_they_are_beaten(game):
    table = boarded(game)
    table.play_round(bo=Action("fight_boarders"))
    assert (table["bo"].fight, table["bo"].post) == ("inside", None)
    with pytest.raises(Refused):
        table.declare("bo", Action("attack", "foe", 0))
    table.send(SetStatus(("pirate",), "surrendered"))
    assert (table["bo"].fight, table["bo"].post) == (None, "gunner")


def test_the_computer_does_not_play_someone_who_has_just_left_a_post(game):
    table = boarded(game, "auto")
    events = table.play_round(bo=Action("fight_boarders"))
    assert table["bo"].fight == "inside"
    assert not [act for act in acts(events) if act.actor == "bo" and act.target == "pirate"]


def test_those_who_eject_are_adrift_until_a_friend_flies_over_and_picks_them_up(game):
    craft = SHEETS[game][0] | {"crew": 1}
    away = {"wcrpg": 2 * forces.SPACE, "solar_blades": 20, "altered_realms": 200}[game]
    table = crewed(game, spec("friend", "blue", craft, x=-away, facing=90))
    table.play_round(ann=Action("eject"))
    assert table["ship"].status == "down"
    assert all(table[key].escapee and table[key].status == "active" for key in ("ann", "bo"))

    (choice,) = [each for each in table.menu("friend").choices if each.label == "Pick up"]
    assert choice.options[0].label == "Move toward ann"
    table.play_round(friend=choice.options[0].action)
    table.play_round(friend=Action("pick_up", "ann"))
    assert table["ann"].aboard == "friend"


def test_a_player_who_was_the_craft_ejects_under_the_name_of_their_part(game):
    craft = SHEETS[game][0] | {"crew": 1}
    units = [spec("ship", "blue", craft, player="ann"), spec("foe", "red", craft, x=1)]
    table = Table(game, [*units, spec("friend", "blue", craft)])
    table.play_round(ship=Action("eject"))
    (pilot,) = [unit for unit in table.state.units.values() if unit.escapee]
    assert (pilot.name, pilot.player) == ("ann", "ann")


def test_each_post_has_its_own_actions_first(game):
    table = crewed(game)
    own = {
        key: {
            c.action.verb
            for c in table.menu(key, by=Audience(player=key)).choices
            if c.rank == "station"
        }
        for key in ("ann", "bo")
    }
    assert {"evade", "tail"} <= own["ann"] - own["bo"]
    assert {"attack", "target_system"} <= own["bo"] - own["ann"]


def test_a_fourth_player_has_a_post_to_take_with_three_things_to_do_there(game):
    craft, person = SHEETS[game]
    third = spec("cy", "blue", person, aboard="ship", post="engineer", player="cy")
    fourth = spec("di", "blue", person, aboard="ship", player="di")
    table = crewed(game, third, fourth, spec("friend", "blue", craft | {"crew": 1}))
    table.declare("di", Action("take_post", text="science" if game == "wcrpg" else "spotter"))
    table.play_round()
    own = [choice for choice in table.menu("di").choices if choice.rank == "station"]
    assert sum(not choice.options[0].refusal for choice in own) >= 3


def test_a_passenger_cannot_take_over_a_craft_that_another_player_is(game):
    craft, person = SHEETS[game]
    ship = spec("ship", "blue", craft | {"crew": 1}, player="ann")
    rider = spec("bo", "blue", person, aboard="ship", player="bo")
    table = Table(game, [ship, rider, spec("foe", "red", person)])
    with pytest.raises(Refused, match="another player works ship"):
        table.declare("bo", Action("take_post", text=HELMS[game]))


def proposed(table, unit):
    return next(p.actions for p in proposals(table.state, table.referee) if p.unit == unit)


def test_the_computer_picks_up_a_player_who_is_adrift_beside_it(game):
    table = crewed(game, spec("friend", "blue", SHEETS[game][0] | {"crew": 1}))
    table.play_round(ann=Action("eject"))
    assert "pick_up" in [action.verb for action in proposed(table, "friend")]


def test_the_computer_gets_a_players_character_up(game):
    person = SHEETS[game][1]
    friends = spec("ann", "blue", person, player="ann"), spec("friend", "blue", person)
    table = Table(game, [*friends, spec("foe", "red", person, x=3000)])
    table.send(Harm(("ann",), 500, next(iter(table.rules.damage_scales))))
    assert "aid" in [action.verb for action in proposed(table, "friend")]


@pytest.mark.parametrize("method", ["computer", "simple"])
def test_the_computer_uses_an_ability_that_is_worth_more_than_a_shot(game, method):
    ward = Effect(condition=Condition("Warded", 4, defence=100))
    ability, person = Ability("Ward", "self", uses=1, success=(ward,)), SHEETS[game][1]
    units = spec("mage", "blue", person, abilities=(ability,)), spec("foe", "red", person, x=10)
    setup = setup_of(game, units, [fight(method=method)])
    deeds = [
        act.deed
        for commit in play_out(setup, "simple" if method == "simple" else "full", 0)
        for act in acts(commit.events)
    ]
    assert deeds.count("uses Ward") == 1
