"""All that is worked out from a state's units and kept, so that rules need not search them."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from combat.engine.nearness import Crowd

if TYPE_CHECKING:
    from combat.engine.state import Unit


class Index(Struct):
    """Who is where, in order of arrival and whatever their status."""

    in_fight: dict[str, list[str]]
    aboard: dict[str, list[str]]
    ordnance: list[str]
    coming: list[str]
    """Those that have yet to arrive."""
    crowds: dict[str, dict[str, Crowd]]
    """By fight and side, for searches by distance. They are made on first use in each round."""

    @classmethod
    def of(cls, units: Iterable["Unit"]) -> "Index":
        index = cls({}, {}, [], [], {})
        for unit in units:
            if unit.fight is not None:
                index.in_fight.setdefault(unit.fight, []).append(unit.id)
            if unit.aboard is not None:
                index.aboard.setdefault(unit.aboard, []).append(unit.id)
            if unit.form == "ordnance":
                index.ordnance.append(unit.id)
            if unit.arrival is not None:
                index.coming.append(unit.id)
        return index

    def copy(self) -> "Index":
        return Index(self.in_fight, self.aboard, self.ordnance, self.coming, self.crowds.copy())

    def crowds_in(self, fight_id: str, units: Mapping[str, "Unit"]) -> dict[str, Crowd]:
        if fight_id not in self.crowds:
            sides: dict[str, list[Unit]] = {}
            for key in self.in_fight.get(fight_id, ()):
                sides.setdefault(units[key].side, []).append(units[key])
            self.crowds[fight_id] = {side: Crowd(members) for side, members in sides.items()}
        return self.crowds[fight_id]

    def note_move(self, unit: "Unit") -> None:
        if crowds := self.crowds.get(unit.fight or ""):
            crowds[unit.side].note(unit)
