"""The rulings that go with the shared pieces."""

from combat.engine.ruleset import HouseRule

CHANGING_POSTS = HouseRule(
    "changing_posts",
    "Changing posts",
    "Taking a post, leaving one to fight boarders, and ejecting each take the whole turn. Whoever "
    "holds a post takes the other's in exchange. Nobody goes back to a post with an enemy in line "
    "within 10 m or one square, and all go back when the boarders are beaten.",
    "A post left empty should cost something, and so should boarders left alone.",
)


def common_rules(
    *, steerer: str, crew_damage_dice: int, crew_damage_step: int | None = 25
) -> tuple[HouseRule, ...]:
    by_steps = HouseRule(
        "crew_damage_step",
        "When those aboard are hurt",
        "Each time a craft has lost another full share of its hit points, of this many "
        "percent, one person aboard takes crew damage.",
        "The game has no crew damage, and a hit on a craft should reach the fight inside it.",
        default=crew_damage_step,
        minimum=1,
        maximum=100,
    )
    return (
        HouseRule(
            "posts",
            "Posts",
            f"A rider posted as {steerer} or gunner takes that work over from the craft's nameless "
            "crew, with their own turn and skill, on the craft's initiative. "
            "With no gunner and a crew of one "
            f"or none, the {steerer} also fires. Only whoever can move a craft can withdraw it. "
            "A craft with no crew acts only through its posts.",
            "Several players can share a craft, and nothing moves or fires twice in a round.",
        ),
        CHANGING_POSTS,
        HouseRule(
            "station_bonus",
            "A post's bonus",
            "What the work of a post adds to a roll or to a defence, until the end of the next "
            "round. A gunner who targets a system passes a check, and the next hit stops that "
            "system for as long.",
            "Each seat needs more than one thing worth doing.",
            default=2,
            maximum=20,
        ),
        HouseRule(
            "evade",
            "Evading",
            f"An Action spent evading makes a person, or a {steerer}'s craft, this much harder to "
            "hit until their next turn.",
            f"A {steerer} who leaves the guns to someone else still has a use for the Action.",
            default=2,
            maximum=20,
        ),
        HouseRule(
            "surprise",
            "Surprise",
            "The surprised do not act in the surprise round, and are this much easier to hit.",
            "We could not confirm a rule for surprise, and an ambush should pay.",
            default=2,
            maximum=20,
        ),
        HouseRule(
            "repair_die",
            "Repairs",
            "An engineer's successful repair restores a disabled system or, if none is out, one "
            "die of the craft's own hit points. This is the die's number of sides.",
            "The rules that we follow give no repair in combat, and an engineer needs an action.",
            default=6,
            minimum=1,
            maximum=100,
        ),
        *([by_steps] if crew_damage_step else []),
        HouseRule(
            "crew_damage_dice",
            "Crew damage",
            "Crew damage is this many d6. One of the nameless crew falls if it reaches a crew "
            "member's hit points, but the last of them falls only with the craft.",
            "The d% of WCRPG would kill almost anyone in this game.",
            default=crew_damage_dice,
            minimum=1,
            maximum=40,
        ),
        HouseRule(
            "defenders",
            "Repelling boarders",
            "Up to this many of a boarded craft's nameless crew take up arms.",
            "A crewed craft should not fall to the first boarder without a fight.",
            default=4,
            maximum=100,
        ),
        HouseRule(
            "from_inside",
            "Attacks from inside",
            "The craft that a fight is aboard is always in reach, and its armour does not count.",
            "Armour faces outward.",
        ),
        HouseRule(
            "direct_damage",
            "Damage with no attacker",
            "Crew damage, and damage that the GM applies, ignore armour. At 0 hit points a craft "
            "is destroyed and anyone else is down, and can be attacked no further.",
            "The GM's number should be the number that lands, and death is the GM's to decide.",
        ),
    )
