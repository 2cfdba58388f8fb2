"""What damage does to one unit: it empties gauges in order, and what is left over picks a level."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Literal

from combat.engine.display import Counter, Gauge
from combat.engine.sheets.scalars import plain
from combat.engine.state import Unit
from combat.rulesets.games import outline
from combat.rulesets.games.counting import Chances, summed, turned
from combat.rulesets.games.outline import Level

LEVEL = "wound_level"
"""The track that counts the lasting levels reached."""
_STRIKING_STEPS = 25

Tracks = Mapping[str, int]


class Wounds:
    """All its figures are in the unit's own points."""

    def __init__(self, gauges: Sequence[tuple[outline.Gauge, int]], levels: Sequence[Level]):
        self._gauges = {plain(gauge.name): gauge for gauge, _ in gauges}
        self.fresh = {plain(gauge.name): max(int(gauge.out), full) for gauge, full in gauges}
        self._taking = [key for key, gauge in self._gauges.items() if gauge.takes_damage]
        self._vital = [key for key, gauge in self._gauges.items() if gauge.out]
        self._levels = [(level.least, level) for level in reversed(levels) if level.least]
        self._lasting = [level for level in levels if not level.rounds]
        self._passing = {level.name.capitalize(): level for level in levels if level.rounds}
        self._out_at = next((n for n, level in enumerate(self._lasting, 1) if level.out), 0)
        last = next((key for key in self._taking if key in self._vital), None)
        self._counted = self._taking[: self._taking.index(last) + 1] if last else self._taking
        self.step = 0
        """What a level counts for: an even share of the one blow that puts the unit out."""
        if self._out_at and not last:
            self.step = max(1, (self._lasting[self._out_at - 1].least or 0) // self._out_at)
        if self._lasting:
            self.fresh[LEVEL] = 0
        self.has_levels, self.can_stop = bool(levels), any(each.immobile for each in levels)
        self.can_fall = bool(last or (self.step and self._levels))
        self.full = self.health(self.fresh)
        self._held = sum([self.fresh[key] for key in self._taking])
        self._worst = self._held + max([least for least, _ in self._levels], default=0)
        """A blow of more points does no more."""

    def is_beaten(self, tracks: Tracks) -> bool:
        for key in self._vital:
            if tracks[key] <= 0:
                return True
        return bool(self._out_at) and tracks[LEVEL] >= self._out_at

    def health(self, tracks: Tracks) -> int:
        if self.is_beaten(tracks):
            return 0
        levels = self.step and self.step * (self._out_at - tracks[LEVEL])
        return levels + sum([tracks[key] for key in self._counted])

    def struck(self, tracks: Tracks, points: int) -> tuple[dict[str, int], Level | None]:
        """The tracks that change, and the level of the blow itself."""
        changed = {}
        for key in self._taking:
            if lost := min(points, tracks[key]):
                changed[key], points = tracks[key] - lost, points - lost
        level = next((level for least, level in self._levels if least <= points), None)
        if level and not level.rounds:
            worse = min(tracks[LEVEL] + 1, len(self._lasting))
            changed[LEVEL] = max(worse, self._lasting.index(level) + 1)
        return changed, level

    def expected_loss(self, tracks: Tracks, points: Chances, shots: int) -> float:
        """Of its health, to so many shots that each have these chances."""
        before, points = self.health(tracks), self._capped(points)
        if not self.step:  # Its gauges put it out, so only the sum of the shots matters.
            totals = reduce(summed, [points] * shots)
            return sum([chance * min(total, before) for total, chance in totals.items()])
        states: Mapping[tuple[tuple[str, int], ...], float] = {tuple(tracks.items()): 1.0}
        for _ in range(shots):
            after: defaultdict[tuple[tuple[str, int], ...], float] = defaultdict(float)
            for state, chance in states.items():
                now = dict(state)
                for blow, share in points.items():
                    after[tuple((now | self.struck(now, blow)[0]).items())] += chance * share
            states = after
        return sum([chance * (before - self.health(dict(end))) for end, chance in states.items()])

    def steps_to_expect(self, points: Chances, shots: int) -> int:
        """The most that `expected_loss` takes."""
        blows = self._capped(points)
        gap = math.gcd(*blows) or 1
        ends = [min(len(blows) ** n, max(blows) * n // gap + 1) for n in range(shots)]
        if not self.step:
            return len(blows) * sum(ends)
        states = sum([min(each, self._held + 1 + len(self._lasting)) for each in ends])
        return len(blows) * states * (_STRIKING_STEPS + len(self.fresh) + len(self._levels))

    def _capped(self, points: Chances) -> Chances:
        return turned(points, lambda blow: min(blow, self._worst))

    def healed(self, tracks: Tracks, points: int) -> dict[str, int]:
        """What was lost last comes back first."""
        changed = {}
        if levels := min(tracks.get(LEVEL, 0), math.ceil(points / (self.step or 1))):
            changed[LEVEL], points = tracks[LEVEL] - levels, max(0, points - levels * self.step)
        for key in reversed(self._taking):
            if gained := min(points, self.fresh[key] - tracks[key]):
                changed[key], points = tracks[key] + gained, points - gained
        return changed

    def revived(self, tracks: Tracks) -> dict[str, int]:
        level = {LEVEL: min(tracks[LEVEL], self._out_at - 1)} if self._out_at else {}
        return {**tracks, **level} | {key: max(1, tracks[key]) for key in self._vital}

    def lasting(self, tracks: Tracks) -> Level | None:
        return self._lasting[tracks[LEVEL] - 1] if tracks.get(LEVEL) else None

    def penalty(self, tracks: Tracks) -> int:
        """That of its lasting level."""
        return self._lasting[level - 1].penalty if (level := tracks.get(LEVEL)) else 0

    def suffered(self, unit: Unit) -> list[Level]:
        """Its lasting level, and those that have yet to wear off."""
        passing = [self._passing.get(each.name) for each in unit.conditions]
        return [level for level in (self.lasting(unit.tracks), *passing) if level]

    def counters(self) -> dict[str, Counter]:
        counters = {
            k: Counter(g.name, self.fresh[k], self.fresh[k]) for k, g in self._gauges.items()
        }
        if self._lasting:
            counters[LEVEL] = Counter("Wound level", 0, len(self._lasting))
        return counters

    def gauges(self, tracks: Tracks) -> list[Gauge]:
        gauges = [
            Gauge(gauge.name, tracks[key], full, self._kind(key))
            for key, gauge in self._gauges.items()
            if (full := self.fresh[key])
        ]
        if self._lasting:
            level, most = self.lasting(tracks), self._out_at or len(self._lasting)
            left = max(0, most - tracks[LEVEL])
            gauges.append(Gauge("Wounds", left, most, "vital", level.name if level else "unhurt"))
        return gauges

    def _kind(self, key: str) -> Literal["vital", "shield", "other"]:
        """The map's bar is the one that puts it out, so it is never empty while it stands."""
        if key not in self._counted:
            return "other"
        return "vital" if key in self._vital else "shield"

    def flags(self, tracks: Tracks) -> tuple[str, ...]:
        """The word of the last gauge that is empty."""
        words = [g.empty for key, g in self._gauges.items() if self.fresh[key] and not tracks[key]]
        return tuple(filter(None, words))[-1:]
