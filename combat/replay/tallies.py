"""Adds up hits, damage and kills for the report, from the lines of the log alone."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from combat.engine.display import Entry, UnitView
from combat.engine.state import LOST, Side, Status

_SOURCES = {"gm": "the GM", "adventure": "the side adventure"}


class Tallies(Struct, kw_only=True):
    """`dealt` and `taken` are in the game's smallest scale."""

    hits: int = 0
    misses: int = 0
    dealt: int = 0
    taken: int = 0
    kills: int = 0
    dealt_by_scale: dict[str, float] = {}
    taken_by_scale: dict[str, float] = {}
    """The same damage as the log gives it: each wound in the scale of the unit that took it."""

    def add(self, other: "Tallies") -> None:
        self.hits += other.hits
        self.misses += other.misses
        self.dealt += other.dealt
        self.taken += other.taken
        self.kills += other.kills
        for scale, points in other.dealt_by_scale.items():
            _add_points(self.dealt_by_scale, scale, points)
        for scale, points in other.taken_by_scale.items():
            _add_points(self.taken_by_scale, scale, points)


def _add_points(sums: dict[str, float], scale: str, points: float) -> None:
    if points:
        sums[scale] = round(sums.get(scale, 0) + points, 6)


class Fate(Struct, frozen=True):
    what: str
    """A status, "captured" or "changed sides"."""
    round: int
    by: str | None = None


class UnitReport(Tallies, kw_only=True):
    """A unit's time on one side. One that changes sides has a row on each."""

    name: str
    side: str
    symbol: str
    status: Status = "active"
    captured: bool = False
    """It went to another side."""
    prize: bool = False
    """It came from another side."""
    lost_before: bool = False
    """It was already out of the fight when the count began, so it is in none of the sums."""
    fates: list[Fate] = []
    lost_in: int | None = None
    lost_to: str | None = None
    """The round in which its side lost it, and the name of who did that."""


class TallyKeeper:
    """All that is taken was dealt by someone, and every loss is someone's kill."""

    def __init__(self, scales: Mapping[str, int]) -> None:
        self.rows: dict[tuple[str, str], UnitReport] = {}
        self.unassigned: dict[str, Tallies] = {}
        """By side: its captures, and what its ordnance did with no known launcher, or took."""
        self.other = Tallies()
        """What no side did: the GM, accidents, side adventures, and attackers unseen."""
        self.unmeasured = 0
        self._scales = {worth: name for name, worth in scales.items()}
        self._current: dict[str, UnitReport] = {}
        self._ordnance: dict[str, UnitView] = {}
        self._launchers: dict[str, UnitReport] = {}
        self._killers: dict[int, Tallies] = {}
        """By the identity of a row that is lost, whose kill it is."""
        self._seen: Mapping[str, UnitView | None] = {}
        self._launched: set[str] = set()
        self._round = 0
        self._side_names: dict[str, str] = {}

    def begin_action(
        self, units: Mapping[str, UnitView | None], sides: Sequence[Side], round_number: int
    ) -> None:
        """`units` are those that the action changed, as it left them."""
        at_the_start = not self._side_names
        self._side_names = {side.id: side.name for side in sides}
        self._seen, self._round, self._launched = units, round_number, set()
        for key, unit in units.items():
            if unit is not None and unit.form == "ordnance":
                self._launched |= set() if key in self._ordnance else {key}
                self._ordnance[key] = unit
            elif unit is not None and key not in self._current:
                self._add_row(key, unit, unit.status if at_the_start else "active")

    def read(self, causes: Sequence[Entry]) -> str | None:
        """Takes a line, followed by its causes. For a loss, gives the name of who did it."""
        entry = causes[0]
        row = self._current.get(entry.actor or "")
        if entry.kind == "damage":
            self._wound(entry, self._attacker(causes, entry.target)[0])
        elif entry.kind in ("hit", "critical", "impact", "miss"):
            shooter = self._tallies_of(entry.actor)[0]
            shooter.hits += entry.kind != "miss"
            shooter.misses += entry.kind == "miss"
        elif entry.kind == "capture" and (unit := self._seen.get(entry.actor or "")):
            self._change_sides(entry.actor or "", unit, captured=entry.source != "gm")
        elif entry.status is not None and row is not None:
            attacker, name = self._attacker(causes, entry.actor)
            self._set_status(row, entry.status, attacker, name)
            return name if entry.kind == "loss" else None
        elif entry.actor in self._launched and (by := self._current.get(causes[-1].actor or "")):
            self._launchers[entry.actor] = by
        return None

    def end_action(self) -> None:
        """What has changed with no line that the reader could see is nobody's doing."""
        for key, unit in self._seen.items():
            if unit is not None and key in self._current:
                self._change_sides(key, unit, captured=False)
                row = self._current[key]
                row.name = unit.name
                self._set_status(row, unit.status, self.other, None)

    def _add_row(self, key: str, unit: UnitView, status: Status) -> UnitReport:
        new = UnitReport(name=unit.name, side=unit.side, symbol=unit.symbol)
        new.prize = key in self._current
        row = self._current[key] = self.rows.setdefault((key, unit.side), new)
        row.status, row.captured = "active" if status == "away" else status, False
        row.lost_before = status in LOST and row.lost_in is None
        return row

    def _tallies_of(self, unit: str | None) -> tuple[Tallies, str | None]:
        """With its name. Ordnance works for the unit that launched it."""
        key = unit or ""
        if row := self._launchers.get(key) or self._current.get(key):
            return row, row.name
        if ordnance := self._ordnance.get(key):
            return self._of_side(ordnance.side), ordnance.name
        return self.other, None

    def _of_side(self, side: str) -> Tallies:
        return self.unassigned.setdefault(side, Tallies())

    def _attacker(self, causes: Sequence[Entry], victim: str | None) -> tuple[Tallies, str | None]:
        root = causes[-1]
        for cause in causes[1:]:
            if cause.kind == "capture" and (prize := self._current.get(cause.actor or "")):
                return self._of_side(prize.side), self._side_names[prize.side]
        if root.source:
            return self.other, _SOURCES[root.source]
        wounders = (cause.actor for cause in causes if cause.kind == "damage")
        by = next(filter(None, wounders), None if root.kind == "wreck" else root.actor)
        return self._tallies_of(None if by == victim else by)

    def _wound(self, entry: Entry, attacker: Tallies) -> None:
        ordnance = self._ordnance.get(entry.target or "")
        victim = self._of_side(ordnance.side) if ordnance else self._tallies_of(entry.target)[0]
        scale, points = self._scales[entry.per_point], entry.amount / entry.per_point
        self.unmeasured += entry.vague
        victim.taken += entry.amount
        attacker.dealt += entry.amount
        _add_points(victim.taken_by_scale, scale, points)
        _add_points(attacker.dealt_by_scale, scale, points)

    def _set_status(
        self, row: UnitReport, status: Status, attacker: Tallies, by: str | None
    ) -> None:
        if status in (row.status, "away"):
            return
        row.status = status
        row.fates.append(Fate(status, self._round, by if status in LOST else None))
        if status in LOST:
            self._lose(row, attacker, by)
        elif status != "removed":
            self._regain(row)

    def _change_sides(self, key: str, unit: UnitView, *, captured: bool) -> None:
        old = self._current.get(key)
        if old is None or old.side == unit.side:
            return
        taker = self._side_names[unit.side] if captured else None
        old.captured = True
        old.fates.append(Fate("captured" if captured else "changed sides", self._round, taker))
        if captured:
            self._lose(old, self._of_side(unit.side), taker)
        if (row := self._add_row(key, unit, old.status)).status not in LOST:
            self._regain(row)

    def _lose(self, row: UnitReport, attacker: Tallies, by: str | None) -> None:
        """A unit that was down already is not lost a second time."""
        if row.lost_in is None and not row.lost_before:
            row.lost_in, row.lost_to = self._round, by
            self._killers[id(row)] = attacker
            attacker.kills += 1

    def _regain(self, row: UnitReport) -> None:
        row.lost_in, row.lost_to, row.lost_before = None, None, False
        if (attacker := self._killers.pop(id(row), None)) is not None:
            attacker.kills -= 1
