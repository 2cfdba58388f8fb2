"""Who works a craft: a rider at a post, or else its nameless crew."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.conditions import condition_terms
from combat.engine.dice import Term
from combat.engine.errors import Impossible, Refused
from combat.engine.state import Unit

CREW = "crew"
PILOT, DRIVER, GUNNER, ENGINEER = "pilot", "driver", "gunner", "engineer"
SPOTTER = "spotter"
OUT = {"engines": "engines_out", "weapons": "weapons_out"}
"""The track that marks each system as disabled."""

_SYSTEM_AT = {PILOT: "engines", DRIVER: "engines", GUNNER: "weapons"}


class Posts:
    """Who fills a craft's posts. The game's first post steers."""

    most_gunners = 1

    def has_own_crew(self, craft: Unit) -> bool:
        return craft.tracks[CREW] > 0

    def falls_to_steerer(self, craft: Unit, post: str) -> bool:
        """Whether the rider who steers also works this post, when nobody is at it."""
        return post == GUNNER and craft.tracks[CREW] <= 1

    def worker(self, battle: Battle, body: Unit, post: str, weapon: int = 0) -> Unit | None:
        """Who does a post's work. On foot, one does one's own. Gunners take weapons in rotation."""
        if body.form != "craft":
            return body
        if body.id in battle.state.index.aboard:
            able = [each for each in battle.state.riders(body.id) if each.post and each.can_act]
            posted = [each for each in able if each.post == post]
            if not posted and self.falls_to_steerer(body, post):
                posted = [each for each in able if each.post == battle.rules.posts[0]]
            if posted:
                return posted[weapon % min(len(posted), self.most_gunners)]
        return body if self.has_own_crew(body) else None


worker = Posts().worker


def at_the_controls(battle: Battle, body: Unit) -> Unit:
    """Whose skill keeps a craft out of harm's way."""
    if body.form != "craft":
        return body
    return battle.posted(body, battle.rules.posts[0]) or body


def is_at_the_helm(battle: Battle, unit: Unit) -> bool:
    craft = battle.state.body(unit)
    return craft.form == "craft" and at_the_controls(battle, craft).id == unit.id


def hindrance(battle: Battle, unit: Unit, body: Unit, post: str) -> str:
    """Why a unit cannot do a post's work now; empty if it can."""
    if body.form != "craft":
        return ""
    holder = worker(battle, body, post)
    if holder is None:
        return f"{body.name} has no {post}"
    if holder.id != unit.id:
        return f"only the {post} of {body.name} can do that"
    if body.tracks[OUT[_SYSTEM_AT[post]]]:
        return f"the {_SYSTEM_AT[post]} of {body.name} are out"
    return "" if body.can_act else f"{body.name} cannot act"


def has_lost_its_system(unit: Unit, craft: Unit) -> bool:
    """Whether the engines or weapons that its post works are out."""
    return unit.post in _SYSTEM_AT and bool(craft.tracks[OUT[_SYSTEM_AT[unit.post]]])


def check_post(battle: Battle, unit: Unit, post: str) -> Unit:
    """Returns what the unit moves or fires: itself, or the craft whose post it works."""
    body = battle.state.body(unit)
    if why := hindrance(battle, unit, body, post):
        raise (Refused if worker(battle, body, post) == unit else Impossible)(why)
    return body


def tail_terms(battle: Battle, body: Unit, target: Unit) -> tuple[Term, ...]:
    if body.tailing == target.id:
        return (("on its tail", battle.house["tail_bonus"]),)
    return (("on our tail", -battle.house["tail_bonus"]),) if target.tailing == body.id else ()


def conditions_between(unit: Unit, body: Unit, target: Unit, steerer: Unit) -> tuple[Term, ...]:
    """The conditions of a craft and of whoever works it both count."""
    if not (unit.conditions or body.conditions or target.conditions or steerer.conditions):
        return ()
    return tuple(condition_terms(_together(unit, body), _together(target, steerer)))


def _together(one: Unit, other: Unit) -> Unit:
    if one.id == other.id:
        return one
    return replace(one, conditions=one.conditions + other.conditions)
