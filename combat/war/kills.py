"""Who felled whom in a battle, read from its events."""

from collections import Counter
from collections.abc import Iterable, Sequence

from combat.engine import events
from combat.engine.state import LOST, State


class Kills:
    def __init__(self, commits: Iterable[Sequence[events.Event]]) -> None:
        self._launchers: dict[str, str] = {}
        self._killers: dict[str, str | None] = {}
        """For each unit that is lost."""
        for commit in commits:
            self._read(commit)

    def by_unit(self, state: State) -> Counter[str]:
        """The enemies that each felled, itself or with its ordnance, and that stayed so."""
        units = state.units
        felled = [(units[key], units.get(by or "")) for key, by in self._killers.items()]
        return Counter(
            by.id for unit, by in felled if by and unit.form != "ordnance" and unit.side != by.side
        )

    def copy_of(self, state: State) -> events.BattleCopied:
        """The first event of a fork, which goes on from these."""
        felled_by = {key: by for key, by in self._killers.items() if by}
        flying = {unit.id for unit in state.units.values() if unit.status == "active"}
        launched_by = {key: by for key, by in self._launchers.items() if key in flying}
        return events.BattleCopied(state, felled_by, launched_by)

    def _read(self, commit: Sequence[events.Event]) -> None:
        hurt_by: dict[str, str | None] = {}
        for index, event in enumerate(commit):
            if isinstance(event, events.Damaged):
                hurt_by[event.unit] = event.by
            elif isinstance(event, events.BattleCopied):
                lost = (unit.id for unit in event.state.units.values() if unit.status in LOST)
                self._killers = {key: event.felled_by.get(key) for key in lost}
                self._launchers = dict(event.launched_by)
            elif isinstance(event, events.UnitArrived) and event.unit.form == "ordnance":
                if isinstance(cause := commit[index - event.cause], events.Acted):
                    self._launchers[event.unit.id] = cause.actor
            elif isinstance(event, events.StatusChanged):
                if event.status in LOST:
                    by = None if event.status == "surrendered" else hurt_by.get(event.unit)
                    self._killers.setdefault(event.unit, self._launchers.get(by or "", by))
                elif event.status != "away":
                    self._killers.pop(event.unit, None)
