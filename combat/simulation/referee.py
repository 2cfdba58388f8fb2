"""The referee that the product uses: a game, a source of chance, and the computer player."""

from combat.engine.battle import Referee
from combat.engine.dice import Chance
from combat.rulesets import Played, find_ruleset
from combat.simulation.computer import choose_orders


def referee_for(ruleset_key: str | Played, chance: Chance) -> Referee:
    return Referee(find_ruleset(ruleset_key), chance, choose_orders)
