"""A war at one moment. Sides and players go by their names. Nothing here grows with its length."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.engine.state import Id, Name, Options, Text, Value
from combat.formats.roster.game_columns import RosterUnit
from combat.rulesets import find_ruleset

MAX_PLACES = 1000
MAX_ROUTES = 5000
MAX_FORCES = 2000
MAX_RECORDS = 50_000

Key = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,80}\Z")]
"""An id that can be part of an address."""
Across = Annotated[float, Meta(ge=0, le=1000)]
Fate = Literal["active", "down", "surrendered", "dead", "destroyed"]
FALLEN: tuple[Fate, ...] = ("dead", "destroyed")
SERVING: tuple[Fate, ...] = ("active", "down")


class Record(Value, frozen=True):
    """One character or craft. While it is in a `battle`, this is how it went in."""

    id: str
    ruleset: str
    unit: RosterUnit
    status: Fate = "active"
    carrier: str | None = None
    """The record of the craft that it is aboard."""
    force: str | None = None
    battle: str | None = None
    kills: int = 0
    battles: int = 0
    last_battle: str | None = None
    returned_at: int = 0
    """The commit in which it last came home. That names the one before, and so on."""
    edited: tuple[str, ...] = ()
    """What the GM has changed since it last went into battle, such as "sheet.hp"."""
    edited_before: tuple[str, ...] = ()
    """The same until then, in case it turns out never to have been in that battle."""
    unlike_unit: tuple[str, ...] = ()
    """How its unit there differed from it at the start. The battle changes none of these."""
    rivals: tuple[str, ...] = ()
    """The battles that all held it before records were kept, until the GM picks one."""

    @property
    def is_worn(self) -> bool:
        return bool(self.unit.tracks) or self.status == "down"


class Place(Value, frozen=True):
    """`x` and `y` are thousandths of the map's width and height."""

    id: Key
    name: Name
    x: Across = 500
    y: Across = 500
    side: Name | None = None
    """It serves that side alone, and tells it who is there. With none, it serves anyone."""
    repairs: bool = False
    heals: bool = False
    rearms: bool = False
    notes: Text = ""
    """For the GM alone."""


class TheatreRoute(Value, frozen=True):
    ends: tuple[Key, Key]
    days: Annotated[int, Meta(ge=1, le=1000)] = 1


class Force(Value, frozen=True):
    id: str
    name: str
    side: str
    place: str
    """Where it is, or the place that it last left."""
    path: tuple[str, ...] = ()
    """The places that it has yet to reach."""
    progress: int = 0
    """The days that it has gone toward the first of them."""
    came_from: str | None = None
    retreating: bool = False
    """It is falling back from a battle, so no enemy on the route holds it up."""
    held: bool = False
    """It could not set out today, because an enemy is coming the other way."""
    joining: bool = False
    """It came to a battle under way, so only that battle shows it to the enemy."""


class Sighting(Value, frozen=True):
    """An enemy force, as a side last saw it."""

    name: str
    side: str
    place: str
    units: int
    """Those that are not aboard another."""
    day: int


class Engagement(Value, frozen=True):
    """A battle that holds records. One at a `place` stays for the rest of the day that it ends."""

    id: str
    name: str
    place: str | None = None
    sides: tuple[str, ...] = ()
    """Those with records in it."""
    live: bool = False
    ended: bool = False
    winner: str | None = None


class Settings(Value, frozen=True):
    picture: Id | None = None
    """One of the campaign's stored pictures, to lie under the map."""
    house: dict[Id, int] = {}
    """The war's house numbers that differ from the defaults."""
    options: Options = Options()
    """For the live battles that a day makes."""


class War(Struct, omit_defaults=True, dict=True):
    """Only `Event.apply` writes to a war, and only to a private `copy`."""

    day: int = 1
    settings: Settings = Settings()
    records: dict[str, Record] = {}
    places: dict[str, Place] = {}
    routes: tuple[TheatreRoute, ...] = ()
    forces: dict[str, Force] = {}
    battles: dict[str, Engagement] = {}
    seen: dict[str, dict[str, Sighting]] = {}
    """By side, then by force."""

    def copy(self) -> "War":
        tables = ("records", "places", "forces", "battles", "seen")
        twin = msgspec.structs.replace(self, **{key: getattr(self, key).copy() for key in tables})
        twin.find_game = self.find_game
        return twin

    @cached_property
    def find_game(self) -> Callable[[str], Ruleset[Any]]:
        """It is not stored. The store sets it, to find the campaign's own games as they are now."""
        return find_ruleset

    @cached_property
    def neighbours(self) -> dict[str, dict[str, int]]:
        """From each place, the days to each that a route joins it to."""
        found: dict[str, dict[str, int]] = {}
        for route in self.routes:
            for here, there in (route.ends, route.ends[::-1]):
                found.setdefault(here, {})[there] = route.days
        return found

    def members(self) -> dict[str, list[Record]]:
        """By force."""
        found: dict[str, list[Record]] = {key: [] for key in self.forces}
        for record in self.records.values():
            if record.force is not None:
                found[record.force].append(record)
        return found

    def record(self, key: str) -> Record:
        if key not in self.records:
            raise Refused(f"there is no record {key!r}")
        return self.records[key]

    def place(self, key: str) -> Place:
        if key not in self.places:
            raise Refused(f"there is no place {key!r}")
        return self.places[key]

    def force(self, key: str) -> Force:
        if key not in self.forces:
            raise Refused(f"there is no force {key!r}")
        return self.forces[key]
