"""The whole battle: its clock, and the tables of its fights and units."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from combat.engine.dice import Roll
from combat.engine.errors import Refused
from combat.engine.index import Index
from combat.engine.state.fights import Fight
from combat.engine.state.plans import DeckPlan
from combat.engine.state.units import Part, Side, Unit
from combat.engine.state.values import Phase, Value


class Step(Value, frozen=True, array_like=True):
    """A place in the round's queue: a unit's or group's turn, or something a whole fight does."""

    kind: Literal["turn", "simple", "close"]
    fight: str
    units: tuple[str, ...] = ()


class RollRequest(Value, frozen=True):
    """A step that waits for real dice. It runs again from its start with what is known so far."""

    unit: str
    dice: str
    purpose: str
    each: tuple[tuple[int, int], ...]
    drawn: tuple[float, ...] = ()
    typed: tuple[Roll, ...] = ()


class Options(Value, frozen=True):
    """The GM's choices for the whole battle."""

    autopilot: bool = False
    """The computer declares for the GM's units, so a round waits for the players alone."""
    allow_real_dice: bool = False
    gm_real_dice: bool = False
    secret_rolls: bool = False
    """Only the GM sees the working of the GM's units."""
    timer: Annotated[int, Meta(ge=5, le=14 * 24 * 3600)] | None = None
    """Seconds that the round waits for declarations, a turn or a roll, before it goes on."""


class State(Struct, omit_defaults=True, dict=True):
    """Only `Event.apply` writes to a state, and only to a private `copy`."""

    name: str = ""
    ruleset: str = ""
    house: dict[str, int] = {}
    options: Options = Options()
    round: int = 0
    phase: Phase = "setup"
    sides: dict[str, Side] = {}
    players: dict[str, Part] = {}
    fights: dict[str, Fight] = {}
    units: dict[str, Unit] = {}
    """Nothing leaves this table: a removed unit keeps its name for the log."""
    queue: tuple[Step, ...] = ()
    cursor: int = 0
    roll_request: RollRequest | None = None
    plans: dict[str, DeckPlan] = {}
    """Each once, however many craft and fights have it."""
    game: str = ""
    """The `source` of a game from a file."""

    def copy(self) -> "State":
        twin = msgspec.structs.replace(self, fights=self.fights.copy(), units=self.units.copy())
        if "index" in self.__dict__:
            twin.index = self.index.copy()
        return twin

    @cached_property
    def index(self) -> Index:
        """The one cache. It is made on first use, and is neither stored nor compared."""
        return Index.of(self.units.values())

    def drop_index(self) -> None:
        self.__dict__.pop("index", None)

    def place(self, unit: Unit) -> None:
        """Stores a unit that is new, or whose fight, craft or side has changed."""
        self.units[unit.id] = unit
        self.drop_index()

    def move(self, unit: Unit) -> None:
        """Stores a unit that stands somewhere else in the same fight."""
        self.units[unit.id] = unit
        if "index" in self.__dict__:
            self.index.note_move(unit)

    def unit(self, unit_id: str | None) -> Unit:
        unit = self.units.get(unit_id or "")
        if unit is None or unit.status == "removed":
            raise Refused(f"there is no unit {unit_id!r}")
        return unit

    def fight(self, fight_id: str | None) -> Fight:
        if fight_id not in self.fights:
            raise Refused(f"there is no fight {fight_id!r}")
        return self.fights[fight_id]

    def open_fight(self, fight_id: str) -> Fight:
        fight = self.fight(fight_id)
        if fight.status != "open":
            raise Refused(f"{fight.setup.name} is {'away' if fight.status == 'away' else 'over'}")
        return fight

    def side(self, side_id: str) -> Side:
        if side_id not in self.sides:
            raise Refused(f"there is no side {side_id!r}")
        return self.sides[side_id]

    def player(self, player_id: str) -> Part:
        if player_id not in self.players:
            raise Refused(f"there is no player {player_id!r}")
        return self.players[player_id]

    def members(self, fight_id: str) -> list[Unit]:
        """All units of a fight, whatever their status."""
        units = self.units
        return [units[each] for each in self.index.in_fight.get(fight_id, ())]

    def active(self, fight_id: str) -> list[Unit]:
        return [unit for unit in self.members(fight_id) if unit.status == "active"]

    def expected(self, fight_id: str) -> list[Unit]:
        """The reinforcements on their way to a fight, without their riders."""
        units = (self.units[each] for each in self.index.coming)
        return [unit for unit in units if unit.fight == fight_id and unit.status == "coming"]

    def aboard(self, craft_id: str) -> list[Unit]:
        """Those directly inside a craft, riding or fighting, who are up or down."""
        inside = (self.units[each] for each in self.index.aboard.get(craft_id, ()))
        return [unit for unit in inside if unit.status in ("active", "down", "surrendered")]

    def body(self, unit: Unit) -> Unit:
        """What stands on the map for a unit: itself, or the craft that it rides.

        When a fight aboard a craft has ended, its survivors ride.
        """
        if unit.aboard is None or (unit.fight and self.fights[unit.fight].status != "ended"):
            return unit
        return self.units[unit.aboard]

    def riders(self, craft_id: str) -> list[Unit]:
        """The active units that ride a craft, at a post or as passengers."""
        if craft_id not in self.index.aboard:
            return []
        inside = self.aboard(craft_id)
        return [unit for unit in inside if unit.status == "active" and self.body(unit) is not unit]

    def stage(self, unit: Unit) -> Fight | None:
        """The fight in which a unit acts."""
        return self.fights.get(self.body(unit).fight or "")

    def hosts(self, inner: Unit | Fight) -> list[Unit]:
        """The craft around a unit or fight, from the inside out."""
        chain = []
        while inner.aboard is not None:
            inner = self.units[inner.aboard]
            chain.append(inner)
        return chain

    def root(self, fight: Fight) -> Fight:
        """The outermost fight that this one is part of."""
        if fight.aboard is None:
            return fight
        return self.fights.get(self.hosts(fight)[-1].fight or "", fight)

    def open_fights(self) -> list[Fight]:
        """In the order of resolution: most critical, then largest scale, then oldest."""
        fights = [fight for fight in self.fights.values() if fight.status == "open"]
        return sorted(fights, key=lambda fight: (-fight.setup.criticality, -fight.now.scale))

    def fight_aboard(self, craft_id: str) -> Fight | None:
        """The unfinished fight inside a craft."""
        fights = self.fights.values()
        return next((f for f in fights if f.aboard == craft_id and f.status != "ended"), None)
