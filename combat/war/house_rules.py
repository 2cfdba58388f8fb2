"""The rulings of a war, and their numbers."""

from combat.engine.ruleset import HouseRule
from combat.war.state import War

WAR_RULES = (
    HouseRule(
        "repair_rate",
        "Repair in a day (%)",
        "A craft that spends the day at a place that repairs regains this share of what it can "
        "take, by its game's own healing. Its damaged systems mend at the same rate.",
        "None of the games says how long a yard takes.",
        default=20,
        maximum=100,
    ),
    HouseRule(
        "healing_rate",
        "Healing in a day (%)",
        "The same for a person at a place that heals. One who is down is up again once their "
        "game no longer counts them as beaten.",
        "Wounds should cost time.",
        default=25,
        maximum=100,
    ),
    HouseRule(
        "rearming_rate",
        "Rearming in a day (%)",
        "At a place that rearms, each counter that healing does not restore regains this share "
        "of its full value: ammunition, nameless crew and a sheet's own counters.",
        "Stores are quicker to load than a hull is to mend.",
        default=50,
        maximum=100,
    ),
    HouseRule(
        "rounds_a_day",
        "Rounds that a day's travel counts for",
        "A force that is sent to a battle under way arrives this many rounds later for each day "
        "that it is away, unless the GM names the round.",
        "By the clock it would never come in time.",
        default=2,
        maximum=100,
    ),
    HouseRule(
        "meeting",
        "Meeting",
        "Forces of different sides that end a day at one place fight there. A force does not set "
        "out on a route while an enemy is coming the other way.",
        "Enemies should not pass each other unseen.",
    ),
    HouseRule(
        "falling_back",
        "Falling back",
        "Units that withdraw make for a neighbouring place: the one that they came from, or else "
        "one of their side's, or else the nearest. They avoid any that an enemy has to itself.",
        "A unit that leaves a battle has to go somewhere.",
    ),
)
_DEFAULTS = {rule.key: rule.default for rule in WAR_RULES if rule.default is not None}


def house_of(war: War) -> dict[str, int]:
    return _DEFAULTS | war.settings.house
