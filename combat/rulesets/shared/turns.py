"""A turn made of parts, where a greater part can be spent as a lesser one."""

from collections.abc import Mapping, Sequence

from combat.engine.errors import Refused
from combat.engine.state import Action
from combat.rulesets.shared.stations.manning import WHOLE_TURN


class Turn:
    """`parts` runs from the greatest to the least. A verb with no cost takes the greatest."""

    def __init__(self, parts: Sequence[str], costs: Mapping[str, str], refusal: str) -> None:
        self._ranks = {verb: parts.index(part) for verb, part in costs.items()}
        self._refusal = refusal

    def check(self, actions: Sequence[Action]) -> None:
        if len(actions) < 2:
            return
        if any(action.verb in WHOLE_TURN for action in actions):
            raise Refused("changing posts and ejecting take the whole turn")
        ranks = sorted([self._ranks.get(action.verb, 0) for action in actions])
        for part, rank in enumerate(ranks):
            if rank < part:
                raise Refused(self._refusal)
