"""Our rulings, where the book is silent or we could not confirm it."""

from combat.engine.ruleset import HouseRule
from combat.rulesets.shared.house import CHANGING_POSTS
from combat.rulesets.shared.stations.dogfight import tail_rule

_NO_NUMBER = "The chapter names the effect and gives no number."
_NO_PROCEDURE = "The chapter gives no procedure for it."

_RANGE = (
    HouseRule(
        "metres",
        "Positions in metres",
        "Positions are kept in whole metres, so slow units make progress on a large grid and a "
        "change of increment moves nobody.",
        "The increment changes as units come and go, and the chapter does not say what happens "
        "to the map.",
    ),
    HouseRule(
        "own_increments",
        "Own increments",
        "Speed and range are read in the unit's or weapon's own increment; spacecraft and ordnance "
        "counted as air read 20 km. Vehicle-scale and anti-vehicle weapons always reach their own "
        "square. A part of an increment counts as a whole one.",
        "Otherwise a knife would reach 20 km whenever a jet flew past.",
    ),
    HouseRule(
        "who_counts",
        "Who sets the increment",
        "Ordnance, escapees, wrecks and the craft around a fight do not count toward its increment "
        "or its largest scale.",
        "One torpedo should not change the map for everyone.",
    ),
    HouseRule(
        "initiative",
        "Initiative",
        "A d10 reads 0 to 9. The roll stays, and the scale bonus is worked out each round. Ties go "
        "to the higher rating, then the earlier arrival. A crew acts on its craft's initiative: "
        "officers, gunners, then the pilot.",
        "The largest scale present can change in mid-fight.",
    ),
)

_HITTING = (
    HouseRule(
        "skill_step",
        "Skill points for +1",
        "Effective HD is HD + the attacker's bonuses - the defender's - range - cover. The weapon "
        "skill, Combat Maneuvers, Evasive Maneuvers and Dodge each give 1 for this many points.",
        "We could not confirm the book's formula.",
        default=5,
        minimum=1,
        maximum=100,
    ),
    HouseRule(
        "critical_step",
        "Skill points for a wider critical",
        "A roll at or below the weapon skill divided by this is a critical hit.",
        "The chapter uses criticals without defining them.",
        default=10,
        minimum=1,
        maximum=100,
    ),
    HouseRule(
        "critical_miss",
        "Critical miss from",
        "A roll at or above this, plus the width of the critical, always misses; so does 99.",
        "The chapter uses criticals without defining them.",
        default=90,
        minimum=50,
        maximum=99,
    ),
    HouseRule(
        "range_penalty",
        "Range penalty",
        "Taken off HD for each increment past optimal range, up to maximum range.",
        _NO_NUMBER,
        default=5,
    ),
    HouseRule(
        "cover_penalty",
        "Cover",
        "Taken off HD when a shot crosses cover. A wall stops shots, moves and ordnance.",
        _NO_NUMBER,
        default=15,
    ),
    HouseRule(
        "size_pairs",
        "When size counts",
        "The size modifier applies to every HD rating of a pair that differs in kind or medium, or "
        "includes heavy ordnance. Equal Size Classes get none.",
        "The chapter's own example sets a fighter against a capital ship, both in space.",
    ),
    HouseRule(
        "flat_footed",
        "Surprise",
        "A surprised unit has a helpless condition. A unit that cannot act is attacked at its FHD "
        "and gets no Dodge or Evasive Maneuvers.",
        "Who is surprised is the GM's call.",
    ),
)

_DAMAGE = (
    HouseRule(
        "conversion",
        "Converting damage",
        "Each hit converts on its own. Non-lethal damage does nothing to craft.",
        "The chapter converts Lethal damage only, and does not say whether hits add up first.",
    ),
    HouseRule(
        "layers",
        "Shields, armour, core",
        "Damage takes shields, the armour of the arc facing the attacker, then the core; from "
        "inside, the core alone. Core Damage is core points / Size Class, in percent, and 100% "
        "destroys. Shields regenerate as the round ends. A character is down at 0 HP or 0 "
        "non-lethal HP, and the GM decides on death.",
        "We could not confirm the book's damage tables.",
    ),
    HouseRule(
        "core_step",
        "Core Damage for each system hit",
        "Each full step of this many percent knocks out the engines, shields, sensors or one "
        "weapon, picked evenly, and one person aboard takes d% Lethal.",
        "We could not confirm the book's damage tables.",
        default=10,
        minimum=1,
        maximum=100,
    ),
    HouseRule(
        "sensors_penalty",
        "Sensors out",
        "A craft without sensors cannot lock and takes this off its attacks. Without engines it "
        "cannot move or evade; without shields it loses its SHP.",
        _NO_NUMBER,
        default=10,
    ),
    HouseRule(
        "crew",
        "Crew",
        "Wounds fall on one of the unnamed crew until that one is lost. A craft with no crew "
        "cannot act, and with nobody standing aboard it is out of the fight.",
        "Tracking each of 400 crew would slow the table.",
    ),
)

_ACTIONS = (
    HouseRule(
        "actions",
        "Actions",
        "Move, attack, lock, reload, evade, repair, give aid, board and ready are standard "
        "actions; withdrawing is declared and takes the round. An attack is one shot, refire is "
        "shots a round, and ammunition is counted. A move may end on any facing.",
        "The chapter lists no actions.",
    ),
    HouseRule(
        "ready",
        "Ready",
        "A readied weapon fires as the round ends, at the nearest enemy then in reach.",
        "Declarations are simultaneous, so a trigger must not need a ruling.",
    ),
    HouseRule(
        "evade_bonus",
        "Evade",
        "Taken off the unit's HD until its next turn, or with a named pilot until the next round "
        "ends.",
        _NO_NUMBER,
        default=10,
    ),
    HouseRule(
        "check_base",
        "Checks in a fight: base chance",
        "Repair, aid and the work of a post succeed on a d% at or below this plus the skill or "
        "Discipline; 99 fails. "
        "A repair restores one system, unless boarders disabled it.",
        _NO_PROCEDURE,
        default=25,
        minimum=0,
        maximum=99,
    ),
    HouseRule(
        "armour_patch",
        "Armour repaired",
        "A repair can instead restore this percent of the weakest arc.",
        _NO_PROCEDURE,
        default=10,
        minimum=1,
        maximum=100,
    ),
    HouseRule(
        "aid_hp",
        "HP restored by aid",
        "Aid reaches one increment, and brings a character who is down back into the fight.",
        _NO_PROCEDURE,
        default=15,
        minimum=1,
    ),
    HouseRule(
        "posts",
        "Posts",
        "Each of the seven officers has a turn, and uses their own skills. Two gunners share out "
        "the weapons and the craft's two shots. The craft's crew steers, fires and repairs where "
        "nobody is posted; in a single-seater the pilot does.",
        "Everyone aboard should have a turn, and a full bridge should fire no more often.",
    ),
    HouseRule(
        "hangar_gap",
        "Size Classes by which a craft must be smaller to board another",
        "A unit boards a larger craft within one of its own increments.",
        "A scout car does not fit inside a tank.",
        default=5,
        minimum=1,
        maximum=50,
    ),
    HouseRule(
        "defenders",
        "Crew who take up arms when boarded",
        "Up to this many of the unnamed crew join the fight aboard. One stays at the controls.",
        "One boarder should not take a cruiser unopposed.",
        default=6,
        maximum=100,
    ),
    HouseRule(
        "checks",
        "What a skill goes with",
        "Melee goes with Power, Dodge with Finesse, and the gunnery and piloting skills with "
        "Tactical. An Attribute or a Discipline alone is checked against its own score.",
        "We could confirm how a DC is made, but not these.",
    ),
    HouseRule(
        "locks",
        "Holding a lock",
        "A lock grows by one for each round running with a lock action, and ends with a shot or a "
        "round without one. A failed launch keeps the round in the tube.",
        "The chapter does not say what holding a lock costs.",
    ),
    HouseRule(
        "ordnance_moves",
        "Heavy ordnance: moves a round",
        "It flies from the round after launch, and hits by starting in or passing through its "
        "target's square. It outlives its launcher and expires if its target is gone.",
        "The chapter gives its speed and turning, and not when it moves.",
        default=2,
        minimum=1,
        maximum=10,
    ),
)

_NAMES_ONLY = "We saw only the names of these actions."
_STATIONS = (
    HouseRule(
        "station_bonus",
        "An officer's bonus",
        "Inspiring, rallying, scanning and listening in change HD by this much, jamming and "
        "guiding by twice and plotting fire by three times, until the end of the next round. "
        "Each takes the full round and a check.",
        _NAMES_ONLY,
        default=5,
        maximum=100,
    ),
    HouseRule(
        "station_damage",
        "An officer's effect on damage (%)",
        "Overcharging and a weak spot each add this to a hit, and bracing takes off twice it.",
        _NAMES_ONLY,
        default=10,
        maximum=49,
    ),
    HouseRule(
        "station_range",
        "An officer's reach",
        "In the craft's own increments, for whatever is done to another craft.",
        _NO_NUMBER,
        default=12,
    ),
    HouseRule(
        "shield_recharge",
        "Shields recharged (%)",
        "An engineer restores this much of the full shields.",
        _NAMES_ONLY,
        default=10,
        maximum=100,
    ),
    HouseRule(
        "stimulant_bonus",
        "Stimulants",
        "A medic's stimulants add this to the craft's attacks for three rounds.",
        "A medic needs something to do before anyone is hurt.",
        default=3,
        maximum=100,
    ),
    HouseRule(
        "targeting",
        "Targeting and surrender",
        "After a gunner's check of Tactical, the next hit on that craft by the end of the next "
        "round also knocks out the chosen system. A demand to surrender is a check of "
        "Communications, less the percent of its core that the craft has left.",
        "The book has both, and we could not confirm their numbers.",
    ),
    tail_rule(
        20,
        "air or space vehicles with a crew of two or fewer, within one move",
        "a check of Combat or Evasive Maneuvers, less half of the other pilot's opposite skill,",
    ),
    HouseRule(
        "flying",
        "Forward guns, manoeuvres and burns",
        "A one-seat flier's guns fire forward unless their sheet gives an arc, and never at a "
        "craft on its tail. A manoeuvre is a move that works round behind a unit and ends facing "
        "it, with half the bonus of evading. A burn takes the round, and covers three moves "
        "within the front arc.",
        "Orders are declared before anyone moves, so a pilot must be able to name a target.",
    ),
    HouseRule(
        "decoy_penalty",
        "Decoys",
        "Taken off missiles at the craft until the end of the next round, and never off torpedoes.",
        "The chapter says only that heavy ordnance cannot be spoofed.",
        default=30,
    ),
    HouseRule(
        "ram_damage",
        "Ramming (% of the rammer's core)",
        "Within one move, a check as for getting on a tail deals this much to both.",
        _NAMES_ONLY,
        default=75,
    ),
    HouseRule(
        "cockpit_from",
        "Core Damage from which a cockpit can be hit (%)",
        "A vehicle with a crew of two or fewer loses one system to a hit, however many steps it "
        "crosses. From this much Core Damage, crew damage is a fifth system among the four.",
        "Crew damage at every step killed a lone pilot long before the craft.",
        default=50,
        maximum=100,
    ),
    CHANGING_POSTS,
)

HOUSE_RULES = (*_RANGE, *_HITTING, *_DAMAGE, *_ACTIONS, *_STATIONS)
