"""War files: YAML or JSON in, the command that adds their places, routes and forces out."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, field
from msgspec.structs import asdict, replace

from combat.engine.errors import BadField, Refused, at
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.scalars import choose, slug
from combat.engine.sheets.validation import in_words, type_info
from combat.engine.state import Amount, Id, Name, Options, Text, Value
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.scenario import Games, rules_named_in
from combat.formats.scenario.assembly import assemble
from combat.formats.scenario.document import locate, read_document
from combat.formats.scenario.outline import FightEntry, Scenario, UnitEntry
from combat.formats.scenario.type_checking import fit
from combat.war import commands
from combat.war.state import MAX_FORCES, MAX_PLACES, MAX_ROUTES, Across, Place, TheatreRoute


class PlaceEntry(Value, frozen=True):
    name: Name
    x: Across
    y: Across
    side: Name | None = None
    repairs: bool = False
    heals: bool = False
    rearms: bool = False
    notes: Text = ""


class RouteEntry(Value, frozen=True):
    start: Name = field(name="from")
    end: Name = field(name="to")
    days: Annotated[int, Meta(ge=1, le=1000)] = 1


class ForceEntry(Value, frozen=True):
    name: Name
    side: Name
    at: Name
    to: Name | None = None
    units: tuple[UnitEntry, ...] = ()


class WarOutline(Value, frozen=True, kw_only=True):
    version: Literal[1]
    name: Name
    description: Text = ""
    ruleset: Id
    house_rules: dict[Id, Amount] = {}
    options: Options = Options()
    places: Annotated[tuple[PlaceEntry, ...], Meta(min_length=1, max_length=MAX_PLACES)]
    routes: Annotated[tuple[RouteEntry, ...], Meta(max_length=MAX_ROUTES)] = ()
    forces: Annotated[tuple[ForceEntry, ...], Meta(max_length=MAX_FORCES)] = ()


def read_war(data: bytes, games: Games | None = None) -> commands.ChangeWar:
    """Raises `Refused` with the line and field of the first fault."""
    root = read_document(data)
    try:
        rules = rules_named_in(root, games)
        fitted = fit(root, type_info(WarOutline), sheet=type_info(rules.sheet_type))
        outline = msgspec.convert(fitted | {"ruleset": rules.key}, WarOutline)
        return commands.ChangeWar(tuple(_changes(outline, rules)))
    except BadField as fault:
        raise Refused(locate(root, fault)) from None
    except msgspec.ValidationError as error:
        raise Refused(in_words(error, WarOutline)) from None


def _changes(outline: WarOutline, rules: Ruleset[Any]) -> Iterator[commands.WarChange]:
    places = _ids("places", [each.name for each in outline.places])
    forces = _ids("forces", [each.name for each in outline.forces])

    def place(name: str, *path: str | int) -> str:
        with at(*path):
            return places.get(name) or places[choose(name, places, "one of the places")]

    options = msgspec.to_builtins(outline.options)
    yield commands.ConfigureWar({"house": outline.house_rules, "options": options})
    for each in outline.places:
        yield commands.SetPlace(Place(places[each.name], **asdict(each)))
    for index, route in enumerate(outline.routes):
        ends = place(route.start, "routes", index, "from"), place(route.end, "routes", index, "to")
        yield commands.SetRoute(TheatreRoute(ends, route.days))
    for index, force in enumerate(outline.forces):
        key = forces[force.name]
        yield commands.SetForce(key, force.name, force.side, place(force.at, "forces", index, "at"))
        if force.units:
            yield commands.Enlist(rules.key, _units(force, index, rules), key)
        if force.to is not None:
            yield commands.March(key, place(force.to, "forces", index, "to"))


def _ids(kind: str, names: list[str]) -> dict[str, str]:
    ids: dict[str, str] = {}
    taken = set[str]()
    for index, name in enumerate(names):
        if name in ids:
            raise BadField((kind, index, "name"), f"{name} is listed twice")
        stem = slug(name).encode("ascii", "ignore").decode().strip("-")
        ids[name] = stem if stem and stem not in taken else f"{stem}_{index + 1}"
        taken.add(ids[name])
    return ids


def _units(force: ForceEntry, index: int, rules: Ruleset[Any]) -> tuple[RosterUnit, ...]:
    """They are read as a scenario's would be."""
    fight = FightEntry(units=tuple([replace(unit, side=force.side) for unit in force.units]))
    try:
        setup = assemble(
            Scenario(version=1, name=force.name, ruleset=rules.key, fights=(fight,)), rules
        ).setup
    except BadField as fault:
        raise BadField(("forces", index, *fault.path[2:]), str(fault)) from None
    if len(setup.fights) > 1 or setup.plans:
        raise BadField(("forces", index), "a force has no fight aboard it, and only stock plans")
    names = {unit.id: unit.name for unit in setup.units}
    players = {part.id: part.name for part in setup.players}
    return tuple(
        RosterUnit(
            name=unit.name,
            sheet=unit.sheet,
            tracks=unit.tracks,
            player=players.get(unit.player or ""),
            group=unit.group,
            aboard=names.get(unit.aboard or ""),
            post=unit.post,
            plan=unit.plan,
            abilities=unit.abilities,
        )
        for unit in setup.units
    )
