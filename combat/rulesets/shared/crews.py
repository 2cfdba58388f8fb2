"""A craft's nameless crew: losing them, and sending them against boarders."""

from collections.abc import Sequence

from combat.engine.battle import Battle
from combat.engine.events import Acted, TracksSet
from combat.engine.ruleset import Ruleset, StatsT, Template
from combat.engine.state import Unit
from combat.rulesets.shared.posts import CREW, Posts


def lose_crew_member(battle: Battle, craft: Unit, other_tracks: dict[str, int]) -> None:
    with battle.causing(Acted(craft.id, "loses one of its crew", mark="crew")):
        battle.emit(TracksSet(craft.id, {CREW: craft.tracks[CREW] - 1} | other_tracks))


class CrewedRuleset(Ruleset[StatsT]):
    """Its craft have a `CREW` track, and its house rules a number of "defenders"."""

    defender: Template
    """What the nameless crew fight as, when their craft is boarded."""
    manning: Posts = Posts()

    def muster(self, battle: Battle, craft: Unit) -> Sequence[Template]:
        """One of the crew stays at the controls."""
        crew = craft.tracks.get(CREW, 0)
        count = max(0, min(crew - 1, battle.house["defenders"]))
        if count:
            battle.emit(TracksSet(craft.id, {CREW: crew - count}))
        return [self.defender] * count

    def stand_down(self, craft: Unit, defenders: int) -> dict[str, int]:
        if CREW not in craft.tracks:
            return {}
        full = self.fresh_tracks(self.stats(craft))[CREW]
        return {CREW: min(full, craft.tracks[CREW] + defenders)}
