"""Who works a craft: named characters at its posts, or its own crew."""

from combat.engine.battle import Battle
from combat.engine.errors import Impossible, Refused
from combat.engine.state import Unit
from combat.rulesets.shared.posts import CREW, ENGINEER, GUNNER, PILOT, Posts
from combat.rulesets.wcrpg.stats import stats_of

_DUTIES = {PILOT: "has the helm", GUNNER: "works that weapon", ENGINEER: "makes the repairs"}
COMMANDER, SCIENTIST, SIGNALLER, MEDIC = "commander", "science", "communications", "medic"
POSTS = (*_DUTIES, MEDIC, SIGNALLER, SCIENTIST, COMMANDER)
"""The book's Flight, Tactical, Engineering, Medical, Communications, Science and Commanding."""


class _Posts(Posts):
    most_gunners = 2

    def has_own_crew(self, craft: Unit) -> bool:
        return craft.tracks[CREW] > 0 or stats_of(craft).automated

    def falls_to_steerer(self, craft: Unit, post: str) -> bool:
        """The pilot works every empty post of a single-seater, or of a craft with no crew."""
        return stats_of(craft).crew <= 1 or not self.has_own_crew(craft)


MANNING = _Posts()
has_own_crew, worker = MANNING.has_own_crew, MANNING.worker


def works(battle: Battle, unit: Unit, body: Unit, post: str, weapon: int = 0) -> bool:
    holder = worker(battle, body, post, weapon)
    return holder is not None and holder.id == unit.id


def check_worker(battle: Battle, unit: Unit, body: Unit, post: str, weapon: int = 0) -> None:
    holder = worker(battle, body, post, weapon)
    if holder is None:
        raise Refused(f"{body.name} has no crew" + ("" if unit is body else f" to be {post}"))
    if holder.id != unit.id:
        who = "the craft's own crew" if holder is body else f"the {holder.post}"
        raise Impossible(f"{who} {_DUTIES[post]}")
