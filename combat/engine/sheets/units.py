"""Reads a unit's stats, adds the unit to a battle, and checks that it can be where it is."""

from collections.abc import Mapping
from typing import Any

import msgspec

from combat.engine.abilities.terms import check_abilities_of
from combat.engine.battle import Battle
from combat.engine.commands import UnitSpec
from combat.engine.conditions import imposed
from combat.engine.errors import Refused
from combat.engine.events import UnitArrived
from combat.engine.ruleset import Ruleset, StatsT, upgraded
from combat.engine.sheets.amending import read_as
from combat.engine.sheets.counters import checked_tracks
from combat.engine.sheets.extras import check_extras, fresh_tracks_of
from combat.engine.state import EXTRAS, MAX_DEPTH, Arrival, Sheet, State, Unit


def read_stats(rules: Ruleset[StatsT], values: Mapping[str, Any], version: int = 1) -> StatsT:
    stats = read_as(rules.sheet_type, upgraded(rules.upgrades[version - 1 :], "sheet", values))
    check_extras(rules, stats)
    return stats


def sheet_of(stats: msgspec.Struct, version: int = 1) -> Sheet:
    # Through JSON, so that a sheet equals itself after it has been stored and read again.
    values = msgspec.json.decode(msgspec.json.encode(stats))
    return Sheet({k: v for k, v in values.items() if v or k not in EXTRAS}, version)


def bring_in(battle: Battle, spec: UnitSpec, arrival: Arrival | None = None) -> Unit:
    """Adds a unit. What comes from outside the rules also needs `check_unit`."""
    if spec.id in battle.units:
        raise Refused(f"the id {spec.id!r} is taken")
    stats = read_stats(battle.rules, spec.sheet)
    profile = battle.rules.profile(stats)
    aboard = spec.aboard if spec.fight is None else battle.state.fight(spec.fight).aboard
    if spec.aboard not in (None, aboard):
        raise Refused(f"the fight {spec.fight!r} is not aboard {spec.aboard!r}")
    unit = Unit(
        id=spec.id,
        name=spec.name,
        side=spec.side,
        sheet=sheet_of(stats, battle.rules.version),
        form=profile.form,
        scale=profile.scale,
        symbol=profile.symbol,
        tracks=fresh_tracks_of(battle.rules, stats)
        | checked_tracks(battle.rules, stats, spec.tracks),
        fight=spec.fight,
        aboard=aboard,
        post=spec.post,
        x=spec.x,
        y=spec.y,
        facing=spec.facing,
        player=spec.player,
        group=spec.group,
        hidden=spec.hidden or arrival is not None,
        status="coming" if arrival else "active",
        arrival=arrival,
        target=spec.target,
        conditions=tuple(map(imposed, spec.conditions)),
        origin=spec.origin,
        conduct=spec.conduct,
        abilities=spec.abilities,
    )
    battle.emit(UnitArrived(unit))
    return unit


def check_unit(battle: Battle, unit: Unit) -> None:
    """Refuses a unit that names things which do not exist, or is somewhere that it cannot be."""
    state, posts = battle.state, battle.rules.posts
    side = state.side(unit.side)
    if unit.player is not None and (player := state.player(unit.player)).side != unit.side:
        raise Refused(f"{player.name} does not play for {side.name}")
    if unit.fight is None and unit.aboard is None:
        raise Refused("it must be in a fight or aboard a craft")
    if unit.fight is not None and state.fights[unit.fight].status == "away":
        raise Refused("its fight is away on a side adventure")
    if unit.post is not None and unit.fight is not None:
        raise Refused("only a unit that rides a craft can take a post")
    if unit.post is not None and (unit.post not in posts or unit.form != "person"):
        raise Refused(f"a post is for a person, and one of: {', '.join(posts) or 'none'}")
    if unit.target is not None and unit.target not in state.units:
        raise Refused(f"there is no unit {unit.target!r} to target")
    if unit.form == "ordnance" and (unit.target is None or unit.fight is None):
        raise Refused("ordnance needs a fight to fly in and a target")
    craft = state.units.get(unit.aboard or "") if unit.fight is None else None
    if craft is not None and (craft.arrival is None) != (unit.arrival is None):
        raise Refused(f"{(craft if craft.arrival else unit).name} has not arrived yet")
    if unit.abilities:
        check_abilities_of(battle, unit)
    _check_hosts(state, unit)


def _check_hosts(state: State, unit: Unit) -> None:
    inner, depth = unit, 0
    while inner.aboard is not None and depth <= MAX_DEPTH:
        inner, depth = state.unit(inner.aboard), depth + 1
        check_can_host(inner)
        if inner.id == unit.id:
            raise Refused("it would be aboard itself")
    if depth:
        check_depth(state, unit, depth)


def check_depth(state: State, unit: Unit, depth: int) -> None:
    """With this many craft around the unit. What it carries lies deeper still."""
    aboard, level = state.index.aboard, [unit.id]
    while level and depth <= MAX_DEPTH:
        level, depth = [inside for key in level for inside in aboard.get(key, ())], depth + 1
    if level:
        raise Refused(f"craft nest at most {MAX_DEPTH} deep")


def check_can_host(craft: Unit) -> None:
    if craft.form != "craft":
        raise Refused(f"{craft.name} is not a craft, so nothing can be aboard it")
    if craft.status == "destroyed":
        raise Refused(f"{craft.name} is destroyed")
    if craft.status == "away":
        raise Refused(f"{craft.name} is away on a side adventure")
