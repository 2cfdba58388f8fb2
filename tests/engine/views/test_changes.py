"""A patch costs what has changed, however large the rest of the battle is."""

from combat.engine.events import FightEnded, FightRoundEnded, UnitRevealed, evolve
from combat.engine.state import Outcome
from combat.engine.views.changes import Changes
from combat.formats.scenario import read_scenario
from combat.simulation.odds import opening

TWO_DECKS = b"""
version: 1
name: Two decks
ruleset: wcrpg
fights:
  - name: Orbit
    units:
      - name: Heron
        template: cruiser
        side: Blue
        fight: {name: Hold, units: [{name: Ann, template: marine}]}
      - name: Vulture
        template: cruiser
        side: Red
        hidden: true
        fight: {name: Bay, units: [{name: Bob, template: marine}]}
"""


def changes_by(event):
    before = opening(read_scenario(TWO_DECKS))
    changed = Changes(before, evolve(before, [event]), ())
    return {*changed.units, *changed.cards, *changed.orders}, set(changed.fights)


def test_the_end_of_a_fight_leaves_other_fights_alone():
    ending = FightEnded("fight-hold", Outcome("blue", ("blue",), "goal"))
    assert changes_by(ending) == ({"ann"}, {"fight-hold"})


def test_the_count_of_a_fights_rounds_changes_no_view():
    assert changes_by(FightRoundEnded("fight-hold")) == (set(), set())


def test_revealing_a_craft_reaches_only_what_is_around_and_within_it():
    reached = {"vulture", "bob"}, {"fight-orbit", "fight-bay"}
    assert changes_by(UnitRevealed("vulture")) == reached
