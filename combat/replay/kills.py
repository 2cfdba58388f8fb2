"""Who felled whom in a battle, read from its events."""

from collections import Counter
from collections.abc import Iterable, Sequence

from combat.engine import events
from combat.engine.state import LOST, State


class Kills:
    """Of enemies, by the sides as they were at the time, and only while the fallen stays so."""

    def __init__(self, commits: Iterable[Sequence[events.Event]]) -> None:
        self._sides: dict[str, str] = {}
        """Of all but ordnance, which is nobody's kill."""
        self._launchers: dict[str, str] = {}
        self._killers: dict[str, str | None] = {}
        """For each unit that is lost."""
        for commit in commits:
            self._read(commit)

    def by_unit(self) -> Counter[str]:
        return Counter(filter(None, self._killers.values()))

    def copy_of(self, state: State) -> events.BattleCopied:
        """The first event of a fork, which goes on from these."""
        felled_by = {key: by for key, by in self._killers.items() if by}
        flying = {unit.id for unit in state.units.values() if unit.status == "active"}
        launched_by = {key: by for key, by in self._launchers.items() if key in flying}
        return events.BattleCopied(state, felled_by, launched_by)

    def _read(self, commit: Sequence[events.Event]) -> None:
        hurt_by: dict[str, str | None] = {}
        for index, event in enumerate(commit):
            match event:
                case events.Damaged():
                    hurt_by[event.unit] = event.by
                case events.BattleCopied():
                    self._start_from(event)
                case events.UnitArrived() if event.unit.form != "ordnance":
                    self._sides[event.unit.id] = event.unit.side
                case events.UnitArrived():
                    if isinstance(cause := commit[index - event.cause], events.Acted):
                        self._launchers[event.unit.id] = cause.actor
                case events.SideChanged() if event.unit in self._sides:
                    self._sides[event.unit] = event.side
                case events.StatusChanged() if event.status in LOST:
                    by = None if event.status == "surrendered" else hurt_by.get(event.unit)
                    self._fell(event.unit, self._launchers.get(by or "", by))
                case events.StatusChanged() if event.status != "away":
                    self._killers.pop(event.unit, None)

    def _start_from(self, copy: events.BattleCopied) -> None:
        units = [unit for unit in copy.state.units.values() if unit.form != "ordnance"]
        self._sides = {unit.id: unit.side for unit in units}
        self._killers = {u.id: copy.felled_by.get(u.id) for u in units if u.status in LOST}
        self._launchers = dict(copy.launched_by)

    def _fell(self, unit: str, by: str | None) -> None:
        is_an_enemy = self._sides.get(unit) not in (None, self._sides.get(by or ""))
        self._killers.setdefault(unit, by if is_an_enemy else None)
