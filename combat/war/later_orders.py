"""What the GM has done since a homecoming, which holds when that is worked out again."""

from collections.abc import Iterable

from msgspec import Struct

from combat.engine.state import State
from combat.war import results
from combat.war.events import Returned
from combat.war.state import Record, War


class LaterOrders(Struct):
    """A battle that is replaced hands these on to the one that is adopted."""

    standings: results.Standings
    """In the battle that now counts. Those with a result will come home again at once."""
    placed: dict[str, Record] = {}
    """Those that stay in the force that they are in, as they were."""
    forces: set[str] = set()
    """Those that keep their marching orders."""

    def note(self, war: War, records: Iterable[Record], homecoming: Returned, was: State) -> None:
        units = results.fielded(was)
        for record in (each for each in records if self.standings.get(each.id)):
            if "force" in record.edited:
                self.placed[record.id] = record
            if (force := war.forces.get(record.force or "")) and not force.retreating:
                if record.id in units and results.falls_back(was, units[record.id]):
                    self.placed[record.id] = record
                if force not in homecoming.forces:
                    self.forces.add(force.id)

    def edits_of(self, key: str) -> tuple[str, ...]:
        """Those that say where a record is."""
        edited = self.placed[key].edited if key in self.placed else ()
        return tuple([each for each in edited if each in ("force", "side", "aboard", "post")])
