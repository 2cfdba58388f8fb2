"""Our rulings, where the book is silent or we could not confirm it."""

from combat.engine.ruleset import HouseRule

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
        "to the higher rating, then the earlier arrival. A character at a post takes the craft's "
        "bonus.",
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
        "Repair and aid: base chance",
        "Repair and aid succeed on a d% at or below this plus Engineering or Medicine; 99 fails. "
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
        "A pilot moves and evades, gunners share out the weapons, an engineer repairs, each on "
        "their own turn and skills. The craft's crew works the empty posts; in a single-seater "
        "the pilot does.",
        "Everyone aboard should have a turn, and no weapon should fire twice over.",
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

HOUSE_RULES = (*_RANGE, *_HITTING, *_DAMAGE, *_ACTIONS)
