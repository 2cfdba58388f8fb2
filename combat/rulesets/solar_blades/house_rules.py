"""Our rulings for Solar Blades, where its rules are silent or disagree."""

from combat.engine.ruleset import HouseRule
from combat.rulesets.shared.aid import aid_rule
from combat.rulesets.shared.house import common_rules
from combat.rulesets.shared.stations.dogfight import tail_rule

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
        "Difficulty is never below 0. A critical hits whatever the Difficulty. "
        "The GM's conditions change Difficulty, or a non-player's roll.",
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
        "Both take half of the rammer's total Hull, rounded down and at least 1. Each one's DR "
        "counts as it would against a weapon of the other's scale.",
        "The rules do not say how it is rounded, or how scale bears on it.",
    ),
    HouseRule(
        "criticals",
        "Criticals and fumbles",
        "A player chooses ahead what theirs do, and the choice stands. Until then a critical does "
        "damage and a fumble gives a Negative Die. A fumble that hurts falls on the fumbler. The "
        "GM's units always take the damage, and their fumbles simply miss.",
        "No round should wait for a choice, and a GM with forty units wants no forty conditions.",
    ),
    HouseRule(
        "destruction",
        "A ship's criticals",
        "Radiation does crew damage each round. A 5 knocks out the engines and a 6 the weapons. "
        "Fire and radiation are mended as the first two are. Luck is 10 + Hit Dice if not given.",
        "The drafts that we saw stop after the fourth result.",
    ),
    HouseRule(
        "ship_actions",
        "Boosts, jamming, shields and autofire",
        "Each try at a boost uses one Durability, and a boost takes in all the guns. Jamming lasts "
        "through the next round, and attacks past short range are sensor tests. Shields absorb "
        "what gets past armour. Autofire is one roll, and reaches the target's zone. A craft in a "
        "traction beam cannot move through the next round, and is easier to hit by a post's bonus.",
        "The drafts name these, and leave out the details.",
    ),
    tail_rule(
        2,
        "craft with a crew of two or fewer and a Maneuverability of 14 or more, within one zone",
        "a Movement and a test of Maneuverability",
    ),
    HouseRule(
        "tail_difficulty",
        "Difficulty of getting on a tail, or shaking one off",
        "The other pilot's Hit Dice are added to this, and one's own taken off.",
        "It should come off about half the time.",
        default=2,
        maximum=20,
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
    *common_rules(steerer="pilot", crew_damage_dice=1, crew_damage_step=None),
)
