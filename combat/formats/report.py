"""The after-action report. It is made from an audience's reels, so it knows no more than they."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.display import Entry, GoalView, Patch, Shown, UnitView, View
from combat.engine.state import Phase, Status
from combat.engine.views import apply_patch
from combat.formats.causes import chain, spots
from combat.formats.reels import Reel

LOST = ("down", "dead", "destroyed", "surrendered")
_TOLD = ("loss", "capture", "boarding", "launch", "impact", "critical", "system", "note")


class Tallies(Struct, kw_only=True):
    """Damage is in the game's smallest scale."""

    hits: int = 0
    misses: int = 0
    dealt: int = 0
    taken: int = 0
    kills: int = 0


class UnitReport(Tallies, kw_only=True):
    name: str
    side: str
    """The side that it began on."""
    symbol: str
    status: Status = "active"
    captured: bool = False
    lost_in: int | None = None
    lost_to: str | None = None
    """The name of the unit that put it out of the fight."""

    @property
    def is_lost(self) -> bool:
        return self.captured or self.status in LOST


class SideReport(Tallies, kw_only=True):
    id: str
    name: str
    units: int
    lost: int


class FightReport(Shown, frozen=True):
    name: str
    aboard: str | None
    """The craft's name."""
    winner: str | None
    result: str
    goals: tuple[GoalView, ...]
    strength: dict[str, list[float]]
    """By side, at the start and after each round: units standing, each by its share of health."""


class StoryLine(Shown, frozen=True):
    text: str
    kind: str
    fight: str
    """The fight's name."""
    by: str | None = None
    """For a loss, the name of the unit that caused it."""


class RoundReport(Shown, frozen=True):
    round: int
    at: str
    hits: int
    misses: int
    lines: list[StoryLine]


class Report(Shown, frozen=True):
    name: str
    ruleset: str
    phase: Phase
    sides: list[SideReport]
    fights: list[FightReport]
    units: list[UnitReport]
    rounds: list[RoundReport]
    unmeasured: int
    """Wounds whose size the reader could not see, which the sums leave out."""


def report_of(reels: Iterable[Reel]) -> Report:
    ledger = _Ledger()
    for reel in reels:
        seen = ledger.read(reel)
    return ledger.report(seen)


class _Ledger:
    def __init__(self) -> None:
        self.units: dict[str, UnitReport] = {}
        self.ordnance: dict[str, UnitView] = {}
        self.launchers: dict[str, str] = {}
        self.stray: dict[str, Tallies] = {}
        """By side, the work of ordnance that nobody was seen to launch."""
        self.strengths: list[dict[tuple[str, str], float]] = []
        self.rounds: list[RoundReport] = []
        self.unmeasured = 0

    def read(self, reel: Reel) -> View:
        seen, lines, kinds = reel.view, [], Counter[str]()
        # Gathered and applied once, since each patch would copy a large battle's tables.
        whole = Patch(seen.head, seen.clock, dict(seen.fights), dict(seen.units))
        self._meet(whole)
        if not self.strengths:
            self.strengths.append(_strengths(seen))
        for frame in reel.frames:
            patch, log = frame.patch, frame.patch.log
            whole = replace(whole, head=patch.head or whole.head, clock=patch.clock or whole.clock)
            whole.fights.update(patch.fights)
            whole.units.update(patch.units)
            arrived = self._meet(patch)
            for spot, entry in spots(log):
                kinds[entry.kind] += 1
                by = None
                if entry.kind == "loss":
                    by = self._fell(entry, chain(log, spot), reel.round)
                elif entry.kind == "damage" or entry.actor in arrived:
                    self._credit(entry, chain(log, spot)[-1].actor)
                elif entry.kind in ("hit", "critical", "miss"):
                    shooter = self._account(entry.actor)
                    shooter.hits += entry.kind != "miss"
                    shooter.misses += entry.kind == "miss"
                if entry.kind in _TOLD or (entry.kind == "fight" and not entry.details):
                    fight = whole.fights.get(entry.fight or "")
                    lines.append(StoryLine(entry.text, entry.kind, fight.name if fight else "", by))
        seen = apply_patch(seen, whole)
        self.strengths.append(_strengths(seen))
        hits = kinds["hit"] + kinds["critical"]
        self.rounds.append(RoundReport(reel.round, reel.frames[0].at, hits, kinds["miss"], lines))
        return seen

    def _meet(self, patch: Patch) -> set[str]:
        """Notes what has become of each unit, and returns the ordnance that is new."""
        arrived = set()
        for key, unit in patch.units.items():
            if unit is None:
                continue
            if unit.form == "ordnance":
                if key not in self.ordnance:
                    arrived.add(key)
                self.ordnance[key] = unit
                continue
            if key not in self.units:
                self.units[key] = UnitReport(name=unit.name, side=unit.side, symbol=unit.symbol)
            row = self.units[key]
            row.name, row.status, row.captured = unit.name, unit.status, unit.side != row.side
            if not row.is_lost:
                row.lost_in = row.lost_to = None
        return arrived

    def _credit(self, entry: Entry, root: str | None) -> None:
        """`root` is the unit whose action set this off."""
        if entry.kind == "damage":
            self.unmeasured += not entry.amount
            if entry.target in self.units:
                self.units[entry.target].taken += entry.amount
                by = entry.actor or root
                self._account(None if by == entry.target else by).dealt += entry.amount
        elif entry.actor and root and root != entry.actor:
            self.launchers[entry.actor] = root

    def _fell(self, entry: Entry, causes: Sequence[Entry], number: int) -> str | None:
        """Names who did it. A unit that was down already is not lost a second time."""
        victim = self.units.get(entry.actor or "")
        if victim is None or victim.lost_in is not None:
            return None
        victim.lost_in = number
        wounds = (cause.actor for cause in causes if cause.kind == "damage")
        by = next(filter(None, wounds), causes[-1].actor)
        if by is not None and by != entry.actor:
            self._account(by).kills += 1
            by = self.launchers.get(by, by)
            killer = self.units.get(by) or self.ordnance.get(by)
            victim.lost_to = killer.name if killer else None
        return victim.lost_to

    def _account(self, unit: str | None) -> Tallies:
        """Ordnance works for the unit that launched it."""
        key = self.launchers.get(unit or "", unit or "")
        if key in self.ordnance:
            return self.stray.setdefault(self.ordnance[key].side, Tallies())
        return self.units.get(key) or Tallies()

    def report(self, last: View) -> Report:
        units = list(self.units.values())
        sides = [self._side(side.id, side.name) for side in last.head.sides]
        fights = [self._fight(last, key) for key in last.fights]
        head, phase = last.head, last.clock.phase
        return Report(
            head.name, head.ruleset, phase, sides, fights, units, self.rounds, self.unmeasured
        )

    def _side(self, side: str, name: str) -> SideReport:
        own = [unit for unit in self.units.values() if unit.side == side]
        accounts = [*own, self.stray.get(side, Tallies())]
        sums = {f: sum(getattr(each, f) for each in accounts) for f in Tallies.__struct_fields__}
        lost = sum(unit.is_lost for unit in own)
        return SideReport(id=side, name=name, units=len(own), lost=lost, **sums)

    def _fight(self, last: View, key: str) -> FightReport:
        fight = last.fights[key]
        host = last.units.get(fight.aboard or "")
        strength = {
            side.id: [round(each.get((key, side.id), 0), 2) for each in self.strengths]
            for side in last.head.sides
            if any((key, side.id) in each for each in self.strengths)
        }
        aboard = host.name if host else None
        return FightReport(fight.name, aboard, fight.winner, fight.result, fight.goals, strength)


def _strengths(seen: View) -> dict[tuple[str, str], float]:
    """By fight and side."""
    sums: dict[tuple[str, str], float] = {}
    for unit in seen.units.values():
        if unit.fight and unit.form != "ordnance" and unit.status == "active" and not unit.escapee:
            vital = next((g for g in unit.gauges if g.kind == "vital" and g.maximum > 0), None)
            share = min(1, max(0, vital.value / vital.maximum)) if vital else 1
            sums[unit.fight, unit.side] = sums.get((unit.fight, unit.side), 0) + share
    return sums
