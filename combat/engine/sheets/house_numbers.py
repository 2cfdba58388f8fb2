"""Lists the house rules common to all games, and checks a battle's house numbers."""

from collections.abc import Mapping
from typing import Any

from combat.engine.errors import Refused
from combat.engine.ruleset import HouseRule, Ruleset, upgraded

ENGINE_RULES = (
    HouseRule(
        "secret_declarations",
        "Everyone declares at once",
        "Players declare at the same time and in secret. The GM may run a fight turn by turn. "
        "An attack whose target is gone takes the nearest legal enemy, of the sixteen nearest.",
        "Nobody waits for another's turn.",
    ),
    HouseRule(
        "order_of_fights",
        "Order of fights",
        "The GM sets each fight's criticality. Among equals the largest scale resolves first, "
        "then the older fight. Fights nest to any depth.",
        "The text orders fights by how critical they are, but does not say who decides.",
    ),
    HouseRule(
        "assessment",
        "Who is present",
        "A fight's increment and initiative bonuses are worked out afresh for each round, and at "
        "once when units arrive. A loss changes them from the next round.",
        "Orders stay good for the map on which they were declared.",
    ),
    HouseRule(
        "hidden_units",
        "Hidden units",
        "A hidden unit cannot be targeted, does not count for the increment, bonuses or "
        "withdrawal, and is revealed when it attacks or boards.",
        "Anything else would give it away.",
    ),
    HouseRule(
        "crew_damage",
        "Who takes crew damage",
        "With player characters aboard, each group rolls 1d10 and only those tied for lowest roll "
        "again. The craft's own crew is a group, and so are the ungrouped units of each side. "
        "Without them, one person aboard is picked evenly.",
        "The text does not say what a group is, or who rolls again.",
    ),
    HouseRule(
        "escape_chance",
        "Chance to escape a destroyed craft (%)",
        "Each person, and each craft able to leave, rolls to escape into the outer fight. The "
        "rest are lost; a lost player character is down until the GM decides. People who have "
        "escaped do not keep a fight going.",
        "The text says that everyone aboard suffers, but not how.",
        default=50,
        maximum=100,
    ),
    HouseRule(
        "boarding",
        "Boarding and capture",
        "A craft that boards an enemy sends its passengers across; anything else goes in itself. "
        "The side that wins aboard captures the craft, or disables the system that its goal "
        "names. The old owner's people aboard a captured craft surrender.",
        "The text lets damage run inward only; a boarding action should matter outside too.",
    ),
    HouseRule(
        "side_adventures",
        "Side adventures",
        "A side adventure has its own clock. Crew damage does not reach it; if its craft is "
        "destroyed meanwhile, its survivors roll to escape when it is merged back.",
        "Two clocks cannot share a moment.",
    ),
    HouseRule(
        "simple_loss",
        "Simple Combat: base loss (% of the stake)",
        "Each side rolls 2d10. The stake is the geometric mean of the two sides' Strength Index. "
        "The loser takes this share plus the margin's; the winner this share less the margin.",
        "The text only points to Simple Combat. Strength tells through the losses alone, since a "
        "bonus to the roll as well made 2 to 1 a certainty.",
        default=10,
        maximum=100,
    ),
    HouseRule(
        "simple_margin",
        "Simple Combat: loss for each point of margin (%)",
        "The loser takes this much more of the stake for each point by which it lost.",
        "It makes odds of 1.5, 2 and 3 to 1 win about 72%, 86% and 96% of fights.",
        default=2,
        maximum=20,
    ),
    HouseRule(
        "simple_hits",
        "Simple Combat: most hits by one unit in a round",
        "Losses land as sure hits from real weapons, the last cut down to fit. They ignore range, "
        "use no ammunition, and shields do not regenerate.",
        "Pistols should not grind down a cruiser in six seconds.",
        default=50,
        minimum=1,
        maximum=200,
    ),
    HouseRule(
        "break_point",
        "A side breaks at (% of its starting strength)",
        "In Simple Combat it withdraws, or surrenders if aboard a craft, unless an enemy's goal "
        "is to destroy it. Under the full rules the computer tries to withdraw.",
        "Few forces fight to the last.",
        default=50,
        maximum=99,
    ),
    HouseRule(
        "simple_rounds",
        "Simple Combat: rounds until a draw",
        "A fight that has not ended by then is over.",
        "Every fight must end.",
        default=20,
        minimum=1,
        maximum=200,
    ),
    HouseRule(
        "computer_rounds",
        "Fights played by the computer: rounds until a draw",
        "A fight under the full rules with nobody playing is over after this many rounds.",
        "Every fight must end.",
        default=60,
        minimum=1,
        maximum=500,
    ),
)


def house_rules(rules: Ruleset[Any]) -> tuple[HouseRule, ...]:
    return rules.house_rules + ENGINE_RULES


def house_numbers(rules: Ruleset[Any], changes: Mapping[str, int]) -> dict[str, int]:
    """Every house number of a game: the defaults, with these changes."""
    settable = {rule.key: rule for rule in house_rules(rules)}
    numbers = {key: rule.default for key, rule in settable.items() if rule.default is not None}
    for key, value in upgraded(rules.upgrades, "house", changes).items():
        if key not in numbers:
            raise Refused(f"{rules.name} has no house number {key!r}")
        rule = settable[key]
        if not rule.minimum <= value <= rule.maximum:
            raise Refused(f"{rule.title} must be {rule.minimum} to {rule.maximum}, not {value}")
        numbers[key] = value
    return numbers
