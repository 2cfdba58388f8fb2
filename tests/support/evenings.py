"""Plays the samples with the computer on both sides, and says what kind of evening each makes."""

from collections import Counter, defaultdict
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle, Referee
from combat.engine.dice import seeded
from combat.engine.events import StatusChanged
from combat.engine.rounds.background import play_round
from combat.engine.rounds.goals import main_fight
from combat.engine.state import Conduct
from combat.formats.scenario import read_scenario
from combat.rulesets import find_ruleset
from combat.simulation.computer import choose_orders
from combat.simulation.odds import opening, unattended

EXAMPLES = Path(__file__).parents[2] / "examples"
SAMPLES = sorted(path.stem for path in EXAMPLES.glob("*.yaml"))


class Evenings(Struct):
    runs: int
    wins: int
    """Of the players' side, in the main fight."""
    rounds: int
    single_seaters: Counter
    """Those that were lost: "destroyed", "abandoned" or "no crew left"."""
    turns: Counter
    """By game and post."""
    picks: dict
    """By game and post, in how many of those turns each verb was ordered."""

    def usual_picks(self, post):
        return {verb for verb, n in self.picks[post].items() if n >= self.turns[post] / 10}


def nothing_yet():
    return Evenings(0, 0, 0, Counter(), Counter(), defaultdict(Counter))


def play(sample, seeds, skill="regular", into=None):
    setup, found = read_scenario((EXAMPLES / f"{sample}.yaml").read_bytes()), into or nothing_yet()
    sides = [replace(s, conduct=replace(s.conduct or Conduct(), skill=skill)) for s in setup.sides]
    start = unattended(opening(replace(setup, sides=tuple(sides))), "full")
    rules, main = find_ruleset(setup), main_fight(start).id

    def noting(battle, units):
        decisions = choose_orders(battle, units)
        for unit in [each for each in units if each.post]:
            found.turns[rules.key, unit.post] += 1
            found.picks[rules.key, unit.post].update({a.verb for a in decisions[unit.id].actions})
        return decisions

    for seed in seeds:
        battle = Battle(start, Referee(rules, seeded(seed), noting))
        while battle.state.fights[main].status == "open":
            found.rounds += 1
            for event in [event for step in play_round(battle) for event in step]:
                if type(event) is StatusChanged and event.status in ("down", "destroyed"):
                    unit = battle.units[event.unit]
                    if rules.dogfights(unit) and rules.stats(unit).crew <= 1:
                        found.single_seaters[
                            event.why if event.status == "down" else "destroyed"
                        ] += 1
        found.runs += 1
        found.wins += battle.state.fights[main].outcome.winner == setup.players[0].side
    return found
