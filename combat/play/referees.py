"""The rules and the dice of live play."""

from typing import Any

from combat.engine.battle import Referee
from combat.engine.dice import unpredictable
from combat.engine.ruleset import Ruleset
from combat.engine.state import State
from combat.rulesets import Played, find_ruleset
from combat.simulation.referee import referee_for

CHANCE = unpredictable()


def live_referee(played: Played) -> Referee:
    return referee_for(played, CHANCE)


def rules_of(state: State) -> Ruleset[Any]:
    return find_ruleset(state)
