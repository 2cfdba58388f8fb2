"""Our rulings for Solar Blades, where its rules are silent or disagree."""

from combat.engine.ruleset import HouseRule
from combat.rulesets.shared.aid import aid_rule
from combat.rulesets.shared.house import common_rules

HOUSE_RULES = (
    HouseRule(
        "room_length",
        "On a deck plan: length of a room (m)",
        "The same room is close, and each doorway crossed adds a band. A shot longer than this "
        "counts at least a band for each such length. A Movement goes 10 m.",
        "The game has bands and no map, and a cave or a hangar has no doors to count.",
        default=20,
        minimum=2,
    ),
    HouseRule(
        "larger_attacker",
        "A larger attacker's damage",
        "Dice and bonus are multiplied by 2, 3 or 4 for one, two or three steps of scale.",
        "The text speaks of doubling for each step, but its own examples give ×2 and ×3.",
    ),
    HouseRule(
        "extra_dice",
        "Positive and Negative Dice",
        "They cancel one for one, and however many are left, only one more d20 is rolled. "
        "A roll that the GM has set stands alone.",
        "The rules that we follow do not say how several combine.",
    ),
    HouseRule(
        "turn_order",
        "Turn order",
        "Highest Agility goes first. A craft has its pilot's, capped by Maneuverability.",
        "The order is fixed once, and we could not confirm by what.",
    ),
    HouseRule(
        "levels",
        "Hit Dice and Level",
        "Non-player units use Hit Dice as Level, and a craft uses its pilot's. A unit that has a "
        "player rolls as a player character. Attributes on a sheet replace 10 + Hit Dice.",
        "The rules set player characters against the GM's units, but any two units can meet here.",
    ),
    HouseRule(
        "difficulty",
        "Difficulty",
        "Difficulty is never below 0. A critical hits whatever the Difficulty, and a fumble "
        "simply misses. The GM's conditions change Difficulty, or a non-player's roll.",
        "No face of the die lies below 1, and no attack should be hopeless or certain.",
    ),
    HouseRule(
        "zones",
        "Zones",
        "Units stand in zones along a line. The same zone is close; one, two and three away are "
        "short, medium and long; farther is distant. A Movement crosses one zone, and the Action "
        "may be spent as a second Movement. A weapon of close range is a melee weapon.",
        "Range bands alone cannot say where three or more units stand.",
    ),
    HouseRule(
        "extra_shots",
        "Extra shots",
        "Every shot of a burst is rolled by itself, at one target, and carries the Difficulty of "
        "all the extra shots. A non-player takes that off its roll.",
        "The rules give the cost of an extra shot, and not which rolls bear it.",
    ),
    HouseRule(
        "ramming",
        "Ramming",
        "A ram is the pilot's Agility attack at close range. Both take half the Hull that the "
        "rammer has left, rounded down and at least 1, whatever their armour or scale.",
        "The rules do not say whose Hull is halved.",
    ),
    HouseRule(
        "gunners",
        "Gunners",
        "Maneuverability does not cap the Agility of a rider posted as gunner.",
        "The cap is on the pilot, and a turret turns by itself.",
    ),
    HouseRule(
        "cover",
        "Cover and walls",
        "Terrain lies right across the line of zones. Cover in the way gives a Negative Die; a "
        "wall stops shots and Movement.",
        "A Negative Die is the game's own way of saying that something is harder.",
    ),
    HouseRule(
        "withdrawal_zones",
        "Withdrawing",
        "A unit may withdraw when every enemy is at least this many zones away.",
        "Four zones is distant range, past the reach of most weapons.",
        default=4,
        minimum=1,
        maximum=100,
    ),
    HouseRule(
        "checks",
        "Checks",
        "Everyone rolls at or under the attribute or skill. A skill that goes with an attribute "
        "adds to it. A penalty is the test's Difficulty, and a bonus adds to the score.",
        "The rules that we follow have no scores for skills.",
    ),
    aid_rule(3),
    *common_rules(steerer="pilot", crew_damage_dice=1),
)
