"""What the GM asks of a war. Whoever sends a command chooses the ids of what it makes."""

from typing import Annotated, Any

from msgspec import Meta

from combat.engine.state import Id, Name, Value
from combat.formats.roster.game_columns import RosterUnit
from combat.war.state import MAX_RECORDS, Fate, Key, Place, TheatreRoute

Keys = Annotated[tuple[Key, ...], Meta(max_length=MAX_RECORDS)]


class WarCommand(Value, frozen=True, tag_field="type"):
    pass


class Enlist(WarCommand, frozen=True, tag="enlist"):
    """Makes a record of each unit, and of each numbered copy. `aboard` names a craft's record."""

    ruleset: Id
    units: Annotated[tuple[RosterUnit, ...], Meta(min_length=1, max_length=MAX_RECORDS)]
    force: Key | None = None


class EditRecord(WarCommand, frozen=True, tag="edit_record"):
    """What it changes holds, whatever a battle under way sends home."""

    record: Key
    changes: dict[str, Any] = {}
    """A JSON merge patch of its `RosterUnit`."""
    status: Fate | None = None


class Restore(WarCommand, frozen=True, tag="restore"):
    """Repairs, heals and rearms at once."""

    records: Keys


class Discharge(WarCommand, frozen=True, tag="discharge"):
    """Deletes records. A battle that holds one keeps a copy."""

    records: Keys


class SetPlace(WarCommand, frozen=True, tag="set_place"):
    place: Place


class RemovePlace(WarCommand, frozen=True, tag="remove_place"):
    """With its routes."""

    place: Key


class SetRoute(WarCommand, frozen=True, tag="set_route"):
    route: TheatreRoute


class RemoveRoute(WarCommand, frozen=True, tag="remove_route"):
    ends: tuple[Key, Key]


class SetForce(WarCommand, frozen=True, tag="set_force"):
    """Makes or renames a force. Given another `place`, it is there at once."""

    force: Key
    name: Name
    side: Name
    place: Key


class RemoveForce(WarCommand, frozen=True, tag="remove_force"):
    """Its records stay in the campaign."""

    force: Key


class Assign(WarCommand, frozen=True, tag="assign"):
    """Moves records, and all aboard them, to a force and its side, or out of any."""

    records: Keys
    force: Key | None


class March(WarCommand, frozen=True, tag="march"):
    """Sends a force by the quickest way. With no place to go `to`, it halts at the next."""

    force: Key
    to: Key | None


class ConfigureWar(WarCommand, frozen=True, tag="configure"):
    changes: dict[str, Any]
    """A JSON merge patch of the `Settings`."""


WarChange = (
    Enlist
    | EditRecord
    | Restore
    | Discharge
    | SetPlace
    | RemovePlace
    | SetRoute
    | RemoveRoute
    | SetForce
    | RemoveForce
    | Assign
    | March
    | ConfigureWar
)


class ChangeWar(WarCommand, frozen=True, tag="together"):
    """Makes all the changes in order, as one step to undo, or none of them."""

    changes: Annotated[tuple[WarChange, ...], Meta(min_length=1, max_length=MAX_RECORDS)]


class AdvanceDay(WarCommand, frozen=True, tag="advance_day"):
    """Stops early on a day that needs the GM, or when players arrive or are whole again.

    Each day is one step to undo.
    """

    days: Annotated[int, Meta(ge=1, le=100)] = 1
    anyway: bool = False
    """The first day passes even with battles under way, whose forces stay where they are."""


class SendToBattle(WarCommand, frozen=True, tag="send_to_battle"):
    """The force arrives on that `round`: by default, one that follows from how far off it is."""

    force: Key
    battle: Key
    round: Annotated[int, Meta(ge=1, le=1000)] | None = None


class PickBattle(WarCommand, frozen=True, tag="pick_battle"):
    """Says whose result counts, for the records that have this battle among their `rivals`."""

    battle: Key
    records: Keys


class UndoWar(WarCommand, frozen=True, tag="undo"):
    """Takes back the last command, or with `day` the present day and all done in it."""

    day: bool = False


class RedoWar(WarCommand, frozen=True, tag="redo"):
    pass


AnyWarCommand = WarChange | ChangeWar | AdvanceDay | SendToBattle | PickBattle | UndoWar | RedoWar
