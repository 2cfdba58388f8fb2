"""Our rulings for Altered Realms, where its rules are silent or we could not confirm them."""

from combat.engine.ruleset import HouseRule
from combat.rulesets.shared.aid import aid_rule
from combat.rulesets.shared.house import common_rules
from combat.rulesets.shared.stations.dogfight import tail_rule

HOUSE_RULES = (
    HouseRule(
        "tiles",
        "Tiles and points",
        "A tile's side is 1, 10 or 100 m, and the map uses the largest present. Range runs to the "
        "edge of the target's tile. Amounts are kept in standard points.",
        "Nothing is rounded away between scales, and a blade can reach the side of a truck.",
    ),
    HouseRule(
        "attack_roll",
        "Attacks, saves and initiative",
        "Each is d20 + bonus. An attack hits at or above Armour Class, and a save passes at or "
        "above its number. No face hits or misses by itself.",
        "The vehicle rules take the basic roll for granted.",
    ),
    HouseRule(
        "turn",
        "The parts of a turn",
        "The Action may be spent as a Movement, and either as the Motion. Boarding and "
        "withdrawing take a Movement; getting out takes the Motion. A vehicle is driven once a "
        "round.",
        "Top Speed is a limit on the round, however the driver pays for it.",
    ),
    HouseRule(
        "volleys",
        "Volleys",
        "A volley is one unit's weapons at one target in one Action. Each that can join in and "
        "reaches rolls to hit, and the hits are summed.",
        "The rules sum a volley without saying what one is.",
    ),
    HouseRule(
        "wear",
        "Worn armour",
        "DR stops at 0. A creature's DR is the same threshold, but does not wear out.",
        "The rules give wear to vehicles alone, and no meaning to DR below 0.",
    ),
    HouseRule(
        "rotation",
        "Rotation",
        "A step of rotation is 45 degrees. A vehicle rotates first, and shares its Handling "
        "between steps and tiles sideways. It has no reverse.",
        "Eight facings fit a map of square tiles.",
    ),
    HouseRule(
        "controls",
        "At the controls",
        "The creature within melee range of the controls is the rider posted as driver, or else "
        "one of the vehicle's own crew, who are trained. A module's figure replaces the limit on "
        "acceleration or braking, and a driver's skill adds to it.",
        "Riders have no place on a map, and the rules leave the overrides open.",
    ),
    HouseRule(
        "coasting_drag",
        "With nobody driving",
        "A vehicle that is not driven rolls straight on, and loses this much speed, up to what "
        "it can brake. It halts before a wall.",
        "Speed can fall only so fast, so not driving cannot be a way to stop dead.",
        default=1,
        maximum=100,
    ),
    HouseRule(
        "area_armour_class",
        "Areas",
        "An area is one tile of the weapon's scale, centred where it is aimed, and is hit on a "
        "roll against this number. A miss harms nobody.",
        "The rules give an area neither a size nor a number to hit.",
        default=10,
        maximum=50,
    ),
    HouseRule(
        "blasts",
        "Who is caught",
        "A direct hit also strikes the area around its target. A blast catches friend and foe: "
        "every creature, and vehicles of a smaller scale than the weapon. Riders are safe inside.",
        "A shell that kills the oxen should not spare the cart beside them.",
    ),
    HouseRule(
        "saves",
        "Saves",
        "Convert, then halve, rounding down. Whoever is hit directly, or cannot act, gets no "
        "save. A vehicle saves with its driver's Dexterity. A condition's defence adds to saves.",
        "Halving first would round away up to half a point of the larger scale.",
    ),
    HouseRule(
        "size_bands",
        "Small targets",
        "Only the tightest size band applies, and only against a target of a smaller scale than "
        "the weapon.",
        "Otherwise the bands would pile up, and two cars could hardly hit each other.",
    ),
    HouseRule(
        "fate_die",
        "The Fate Die",
        "A die with this many sides is subtracted from the roll.",
        "The Fate Die is defined nowhere; a d6 keeps the size bands in order.",
        default=6,
        minimum=1,
        maximum=20,
    ),
    HouseRule(
        "cover",
        "Cover and walls",
        "Cover in the way takes this much off an attack. A wall stops shots, blasts and movement.",
        "The vehicle rules have no terrain.",
        default=2,
        maximum=20,
    ),
    HouseRule(
        "repair_number",
        "The roll at a post",
        "The work of a post succeeds when d20 + a bonus reaches this number: an engineer's repair "
        "bonus, a gunner's attack bonus, a spotter's initiative, a driver's Dexterity save.",
        "It matches the easiest save.",
        default=12,
        maximum=50,
    ),
    HouseRule(
        "withdrawal_tiles",
        "Withdrawing",
        "A unit may withdraw when every enemy is more than this many of the map's tiles away.",
        "A fight needs an edge, and this one is a few rounds' flight from its middle.",
        default=20,
    ),
    HouseRule(
        "check_number",
        "Checks",
        "A check passes when d20 + the skill + its attribute's modifier reaches this DC. An "
        "attribute's modifier is half of what it has over 10, rounded down.",
        "It is the game's Easy DC. We could not confirm how a modifier is worked out.",
        default=12,
        maximum=50,
    ),
    HouseRule(
        "ramming",
        "Ramming",
        "Under way and from the next tile, a driver's roll deals half the vehicle's full hit "
        "points to both, less DR. Neither takes more than the other's full hit points.",
        "The text has no ramming, and drivers will try it.",
    ),
    tail_rule(
        2,
        "Hecto-scale vehicles with a crew of two or fewer, within Top Speed",
        "a Motion and a driver's roll, plus the lead in Handling,",
    ),
    aid_rule(5),
    *common_rules(steerer="driver", crew_damage_dice=2),
)
