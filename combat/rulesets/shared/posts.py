"""Who works a craft: a rider at a post, or else its nameless crew."""

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.conditions import condition_terms
from combat.engine.dice import Term
from combat.engine.errors import Impossible, Refused
from combat.engine.state import Unit

CREW = "crew"
PILOT, DRIVER, GUNNER, ENGINEER = "pilot", "driver", "gunner", "engineer"
OUT = {"engines": "engines_out", "weapons": "weapons_out"}
"""The track that marks each system as disabled."""

_SYSTEM_AT = {PILOT: "engines", DRIVER: "engines", GUNNER: "weapons"}


def worker(battle: Battle, body: Unit, post: str) -> Unit | None:
    """Who does a post's work. On foot, one does one's own."""
    if body.form != "craft":
        return body
    crew = body.tracks[CREW]
    rider = battle.posted(body, post)
    if rider is None and post == GUNNER and crew <= 1:
        rider = battle.posted(body, battle.rules.posts[0])
    return rider or (body if crew > 0 else None)


def at_the_controls(battle: Battle, body: Unit) -> Unit:
    """Whose skill keeps a craft out of harm's way. The game's first post steers."""
    if body.form != "craft":
        return body
    return battle.posted(body, battle.rules.posts[0]) or body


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


def check_post(battle: Battle, unit: Unit, post: str) -> Unit:
    """Returns what the unit moves or fires: itself, or the craft whose post it works."""
    body = battle.state.body(unit)
    if why := hindrance(battle, unit, body, post):
        raise (Refused if worker(battle, body, post) == unit else Impossible)(why)
    return body


def conditions_between(unit: Unit, body: Unit, target: Unit, steerer: Unit) -> tuple[Term, ...]:
    """The conditions of a craft and of whoever works it both count."""
    if not (unit.conditions or body.conditions or target.conditions or steerer.conditions):
        return ()
    return tuple(condition_terms(_together(unit, body), _together(target, steerer)))


def _together(one: Unit, other: Unit) -> Unit:
    if one.id == other.id:
        return one
    return replace(one, conditions=one.conditions + other.conditions)
