"""The rules and the dice of live play."""

from functools import cache
from typing import Any

from combat.engine.battle import Referee
from combat.engine.dice import unpredictable
from combat.engine.ruleset import Ruleset
from combat.engine.state import State
from combat.simulation.referee import referee_for


@cache
def live_referee(ruleset: str) -> Referee:
    return referee_for(ruleset, unpredictable())


def rules_of(state: State) -> Ruleset[Any]:
    return live_referee(state.ruleset).rules
