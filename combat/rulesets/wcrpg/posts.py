"""Who works a craft: named characters at its posts, or its own crew."""

from combat.engine.battle import Battle
from combat.engine.errors import Impossible, Refused
from combat.engine.state import Unit
from combat.rulesets.wcrpg.stats import stats_of

_DUTIES = {"pilot": "has the helm", "gunner": "works that weapon", "engineer": "makes the repairs"}
POSTS = tuple(_DUTIES)


def has_own_crew(craft: Unit) -> bool:
    return craft.tracks["crew"] > 0 or stats_of(craft).automated


def operator(battle: Battle, body: Unit, post: str, weapon: int = 0) -> Unit | None:
    """The one who does a post's work. Several gunners take the weapons in rotation."""
    if body.form != "craft":
        return body
    if body.id in battle.state.index.aboard:
        hands = [each for each in battle.state.riders(body.id) if each.post and each.can_act]
        posted = [each for each in hands if each.post == post]
        if not posted and (stats_of(body).crew <= 1 or not has_own_crew(body)):
            posted = [each for each in hands if each.post == "pilot"]
        if posted:
            return posted[weapon % len(posted)]
    return body if has_own_crew(body) else None


def works(battle: Battle, unit: Unit, body: Unit, post: str, weapon: int = 0) -> bool:
    worker = operator(battle, body, post, weapon)
    return worker is not None and worker.id == unit.id


def check_duty(battle: Battle, unit: Unit, body: Unit, post: str, weapon: int = 0) -> None:
    worker = operator(battle, body, post, weapon)
    if worker is None:
        raise Refused(f"{body.name} has no crew" + ("" if unit is body else f" to be {post}"))
    if worker.id != unit.id:
        who = "the craft's own crew" if worker is body else f"the {worker.post}"
        raise Impossible(f"{who} {_DUTIES[post]}")
