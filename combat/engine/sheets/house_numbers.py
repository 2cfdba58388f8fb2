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
        "picking_up",
        "Picking up",
        "For an action, a craft takes aboard a friend who is adrift or down, from its own square "
        "or zone or the next.",
        "Someone adrift is too slow to reach a craft, and someone who is down cannot board.",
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
        "longest_move",
        "On a deck plan: longest move of a vehicle (m)",
        "It also caps people who move at long range. Moves follow a route, open shut doors on the "
        "way, and stop at a locked door or at an enemy that their side had not seen.",
        "A tank's move of kilometres would cross any ship at once.",
        default=15,
        minimum=3,
    ),
    HouseRule(
        "sight",
        "Sight",
        "A side sees what any of its active units has a line to. An attack can wait for the first "
        "enemy seen, until its unit's next turn. A larger unit counts for the increment once "
        "every side sees it. A craft with a plan hides its passengers.",
        "None of the games has rules for walls, and orders are given before a door opens.",
    ),
    HouseRule(
        "force_door",
        "Chance to force a locked door (%)",
        "It takes an action beside the door, which then stays open. Anything of a larger scale "
        "than a person always succeeds.",
        "None of the games has rules for doors.",
        default=50,
        maximum=100,
    ),
    HouseRule(
        "shoot_door",
        "Chance to shoot through a door (%)",
        "As for forcing it, but from as far as a weapon reaches, and it uses up a shot.",
        "None of the games has rules for doors.",
        default=65,
        maximum=100,
    ),
    HouseRule(
        "held_rooms",
        "Rooms that boarders hold",
        "A side takes a room by standing in it alone at the end of a round. Engineering stops the "
        "craft, the gun deck silences it, the hangar and the airlock close to its side's craft "
        "and people, and the bridge wins the fight aboard.",
        "A boarding action should matter outside before it is over.",
    ),
    HouseRule(
        "side_adventures",
        "Side adventures",
        "A side adventure has its own clock. Crew damage does not reach it; if its craft is "
        "destroyed meanwhile, its survivors roll to escape when it is merged back.",
        "Two clocks cannot share a moment.",
    ),
    HouseRule(
        "simple_combat",
        "Simple Combat",
        "Units close to their best range and pick targets as the computer would. Each side rolls "
        "2d10, and its roll sets how many of its shots hit: a middling roll gives what the "
        "chances lead you to expect. The hits land in initiative order, as real wounds.",
        "The text only points to Simple Combat. Ours gives nearly the odds of the full rules.",
    ),
    HouseRule(
        "strength_against",
        "Strength",
        "A unit's strength is the square root of the damage that it can expect to deal this enemy "
        "in a round, times the damage that it can still take. A side's is the sum.",
        "The Strength Index ignores the chance to hit, armour, reach and carried craft.",
    ),
    HouseRule(
        "break_point",
        "A side breaks at (% of its starting strength)",
        "In a fight without players it then leaves, or surrenders if aboard a craft, unless it is "
        "still the strongest or the enemy came to destroy it. In a live fight, the computer tries "
        "to withdraw.",
        "Few forces fight to the last.",
        default=50,
        maximum=99,
    ),
    HouseRule(
        "lull_rounds",
        "Rounds without headway until a draw",
        "A fight that the computer plays alone is over when nobody has been worn down or come "
        "nearer for this long, or half as long with nobody in range. It is over at once when "
        "nobody can hurt or reach anybody.",
        "A fight that is stuck should stop and say why.",
        default=10,
        minimum=2,
        maximum=500,
    ),
    HouseRule(
        "simple_rounds",
        "Simple Combat: rounds until a draw",
        "A fight that has not ended by then is over.",
        "Every fight must end.",
        default=60,
        minimum=1,
        maximum=500,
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
