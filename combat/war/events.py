"""What happened in a war. As in a battle, events record outcomes, and their tags are stored."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from combat.war.state import Engagement, Force, Place, Record, Settings, Sighting, TheatreRoute, War

S = TypeVar("S", bound=Struct)
Fields = dict[str, Any]
"""Some fields of a struct, as plain data. A struct among them has only some of its own."""


def difference(old: S, new: S) -> Fields:
    pairs = ((key, getattr(old, key), getattr(new, key)) for key in old.__struct_fields__)
    return {
        key: difference(was, now) if isinstance(now, Struct) else msgspec.to_builtins(now)
        for key, was, now in pairs
        if was is not now and was != now
    }


def patched(old: S, fields: Mapping[str, Any]) -> S:
    types, changes = _types(type(old)), {}
    for key, value in fields.items():
        was = getattr(old, key)
        is_struct = isinstance(was, Struct)
        changes[key] = patched(was, value) if is_struct else msgspec.convert(value, types[key])
    return replace(old, **changes)


@cache
def _types(kind: type[Struct]) -> dict[str, Any]:
    return {each.name: each.type for each in msgspec.structs.fields(kind)}


class Event(Struct, tag_field="type", omit_defaults=True):
    def apply(self, war: War) -> None:
        """Writes the outcome to a private copy of the war."""


def evolve(war: War, events: Iterable[Event]) -> War:
    after = war.copy()
    for event in events:
        event.apply(after)
    return after


class Configured(Event, tag="configured"):
    settings: Settings

    def apply(self, war: War) -> None:
        war.settings = self.settings


class DayBegan(Event, tag="day_began"):
    day: int

    def apply(self, war: War) -> None:
        war.day = self.day
        war.battles = {key: each for key, each in war.battles.items() if not each.ended}


# Records


class Enlisted(Event, tag="enlisted"):
    record: Record

    def apply(self, war: War) -> None:
        war.records[self.record.id] = self.record


class RecordChanged(Event, tag="record_changed"):
    record: str
    fields: Fields

    def apply(self, war: War) -> None:
        war.records[self.record] = patched(war.records[self.record], self.fields)


class Discharged(Event, tag="discharged"):
    record: str

    def apply(self, war: War) -> None:
        del war.records[self.record]


# The theatre


class PlaceSet(Event, tag="place_set"):
    place: Place

    def apply(self, war: War) -> None:
        war.places[self.place.id] = self.place


class PlaceRemoved(Event, tag="place_removed"):
    place: str

    def apply(self, war: War) -> None:
        del war.places[self.place]
        for side, seen in war.seen.items():
            war.seen[side] = {key: each for key, each in seen.items() if each.place != self.place}
        war.battles = {key: each for key, each in war.battles.items() if each.place != self.place}


class RouteSet(Event, tag="route_set"):
    ends: tuple[str, str]
    days: int | None
    """With none, the route is gone."""

    def apply(self, war: War) -> None:
        ends = self.ends, self.ends[::-1]
        others = tuple([route for route in war.routes if route.ends not in ends])
        war.routes = (*others, TheatreRoute(self.ends, self.days)) if self.days else others
        war.__dict__.pop("neighbours", None)


class ForceSet(Event, tag="force_set"):
    force: Force

    def apply(self, war: War) -> None:
        war.forces[self.force.id] = self.force


class ForceRemoved(Event, tag="force_removed"):
    force: str

    def apply(self, war: War) -> None:
        del war.forces[self.force]


class Sighted(Event, tag="sighted"):
    side: str
    forces: dict[str, Sighting | None]
    """`None` for one that is no longer where it was seen."""

    def apply(self, war: War) -> None:
        known = {**war.seen.get(self.side, {}), **self.forces}
        war.seen[self.side] = {key: each for key, each in known.items() if each is not None}


# Battles


class BattleEvent(Event):
    battle: str


class BattleSet(BattleEvent, tag="battle_set"):
    engagement: Engagement | None

    def apply(self, war: War) -> None:
        if self.engagement is None:
            del war.battles[self.battle]
        else:
            war.battles[self.battle] = replace(self.engagement, id=self.battle)


class Entered(BattleEvent, tag="entered"):
    records: tuple[str, ...]
    by: str = ""
    """Who put them in: the war, "opening" the battle or "joining" it; or else the battle."""
    sequence: int = 0
    """The battle's last commit once the war had done so."""

    def apply(self, war: War) -> None:
        for key in self.records:
            record = replace(war.records[key], battle=self.battle, unlike_unit=())
            war.records[key] = replace(record, edited=(), edited_before=record.edited)


class Returned(BattleEvent, tag="returned"):
    """Heads a homecoming, whose changes follow. It keeps all that is needed to take it back."""

    engagement: Engagement
    day: int
    was: dict[str, Fields]
    """By record, the fields that it changed, as they were."""
    forces: tuple[Force, ...] = ()
    """Theirs, as they were."""
    new: tuple[str, ...] = ()
    """The records that it made."""


class TakenBack(BattleEvent, tag="taken_back"):
    """Heads the changes that reverse a homecoming."""


AnyEvent = (
    Configured
    | DayBegan
    | Enlisted
    | RecordChanged
    | Discharged
    | PlaceSet
    | PlaceRemoved
    | RouteSet
    | ForceSet
    | ForceRemoved
    | Sighted
    | BattleSet
    | Entered
    | Returned
    | TakenBack
)


class Change:
    """Works on its own copy of a war, so a refusal halfway leaves nothing behind."""

    def __init__(self, war: War) -> None:
        self.state = war.copy()
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        event.apply(self.state)

    def set_record(self, record: Record) -> None:
        if fields := difference(self.state.records[record.id], record):
            self.emit(RecordChanged(record.id, fields))

    def set_force(self, force: Force) -> None:
        if force != self.state.forces.get(force.id):
            self.emit(ForceSet(force))

    def set_battle(self, battle: str, engagement: Engagement | None) -> None:
        if engagement != self.state.battles.get(battle):
            self.emit(BattleSet(battle, engagement))
