"""What a battle says of the records that it holds."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from combat.engine import events
from combat.engine.errors import Refused
from combat.engine.rounds.goals import standing_sides
from combat.engine.rounds.transfers import mustered
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.counters import fitted_tracks
from combat.engine.sheets.extras import fresh_tracks_of, lasting_tracks_of
from combat.engine.sheets.units import read_stats
from combat.engine.state import State, Unit
from combat.formats.roster.game_columns import RosterUnit
from combat.war.records import BY_KEY, differing
from combat.war.state import FALLEN, SERVING, Fate, Record

Standings = dict[str, object]
"""By record: `None` while it fights on, and then a value that differs whenever its result does."""

_FATES: dict[str, Fate] = {fate: fate for fate in ("down", "surrendered", *FALLEN)}
_IDENTITY = ("name", "sheet", "side", "player", "group", "aboard", "post", "plan", "abilities")
_result = attrgetter("tracks", "status", *_IDENTITY)


def fielded(state: State) -> dict[str, Unit]:
    """By record. Those that were removed, or never arrived, were never there."""
    absent = ("removed", "coming") if state.phase == "ended" else ("removed",)
    units = state.units.values()
    return {
        u.origin: u for u in units if u.origin and u.status not in absent and u.form != "ordnance"
    }


def standings(state: State) -> Standings:
    over = state.phase == "ended"
    return {
        key: (_result(unit), _defenders(state, unit))
        if over or has_withdrawn(state, unit)
        else None
        for key, unit in fielded(state).items()
    }


def naming(state: State, origins: Mapping[str, str | None]) -> events.Commit:
    """Says which records these units stand for."""
    edits: list[events.Event] = [
        events.UnitEdited(replace(state.units[key], origin=origin))
        for key, origin in origins.items()
    ]
    return events.Commit(edits, events.evolve(state, edits))


def has_withdrawn(state: State, unit: Unit) -> bool:
    """Itself or with a craft, aboard which all fighting is over."""
    if unit.aboard is None and unit.status != "withdrawn":
        return False
    chain = (unit, *state.hosts(unit))
    return any(each.status == "withdrawn" for each in chain) and not any(
        state.fight_aboard(each.id) for each in chain if each.form == "craft"
    )


def falls_back(state: State, unit: Unit) -> bool:
    """So do people adrift, if their side has left the field."""
    if unit.escapee and not unit.holds_ground and unit.fight and unit.aboard is None:
        return unit.side not in standing_sides(state, state.fights[unit.fight])
    return has_withdrawn(state, unit)


def fate_of(state: State, unit: Unit) -> Fate:
    is_taken = _is_left_behind(state, unit) or _yields_with_its_craft(state, unit)
    return "surrendered" if is_taken else _FATES.get(unit.status, "active")


def _yields_with_its_craft(state: State, unit: Unit) -> bool:
    """But a player's character who is down waits for the GM."""
    if unit.status not in (("active",) if unit.player else SERVING):
        return False
    return any(h.status == "surrendered" and h.side == unit.side for h in state.hosts(unit))


def _is_left_behind(state: State, unit: Unit) -> bool:
    """A craft with nobody to fly it, or a fallen boarder, falls to whoever holds the field.

    The fate of a player's character is the GM's to decide.
    """
    if unit.status != "down" or unit.fight is None:
        return False
    host = state.units.get(unit.aboard or "")
    is_boarder = host and host.side != unit.side and not unit.player
    if not (is_boarder or (unit.form == "craft" and not host)):
        return False
    standing = standing_sides(state, state.fights[unit.fight])
    return bool(standing) and unit.side not in standing


def carrier_of(state: State, unit: Unit) -> Unit | None:
    """Boarders do not stay aboard an enemy, nor the living aboard a wreck."""
    host = state.units.get(unit.aboard or "")
    is_lost = host and (host.status in FALLEN or _is_left_behind(state, host))
    if is_lost and unit.status not in FALLEN:
        return None
    return host if host and (host.side == unit.side or not unit.fight) else None


def tracks_taken_home(state: State, unit: Unit, rules: Ruleset[Any]) -> dict[str, int]:
    tracks, defenders = lasting_tracks_of(rules, unit), _defenders(state, unit)
    return tracks | rules.stand_down(unit, defenders) if defenders else tracks


def _defenders(state: State, craft: Unit) -> int:
    """How many of its nameless crew can go back to their work."""
    return sum(unit.status == "active" for unit in mustered(state, craft))


def as_it_left(
    state: State, unit: Unit, rules: Ruleset[Any], was: RosterUnit, plans: Mapping[str, str]
) -> RosterUnit:
    """`plans` are the campaign's ids for the battle's plans."""
    stats, host, side = rules.stats(unit), carrier_of(state, unit), state.sides[unit.side].name
    fresh, tracks = fresh_tracks_of(rules, stats), tracks_taken_home(state, unit, rules)
    if tracks := {key: value for key, value in tracks.items() if value != fresh.get(key)}:
        tracks = fitted_tracks(rules, stats, tracks)
    absent_player = was.player if side == was.side else None
    return replace(
        was,
        name=unit.name,
        sheet=unit.sheet.values,
        tracks=tracks,
        side=side,
        player=state.players[unit.player].name if unit.player else absent_player,
        group=unit.group,
        aboard=host and host.name,
        post=unit.post if host else None,
        plan=plans.get(unit.plan or "", was.plan),
        abilities=unit.abilities,
    )


def unlike(record: Record, unit: Unit, side: str) -> tuple[str, ...]:
    """A set-up may be older than the record's last edit, and must not undo it."""
    given = RosterUnit(unit.name, unit.sheet.values, side=side, abilities=unit.abilities)
    own = ("name", "sheet", "abilities", *(["side"] if record.force else []))
    return tuple(differing(record.unit, given, own))


def keeping_edits(
    new: RosterUnit, own: RosterUnit, edited: Iterable[str], rules: Ruleset[Any]
) -> RosterUnit:
    """With its `own` value for all that is `edited`."""
    for field, _, key in (path.partition(".") for path in edited):
        if field in BY_KEY:
            others = {name: value for name, value in getattr(new, field).items() if name != key}
            kept = {name: value for name, value in getattr(own, field).items() if name == key}
            new = replace(new, **{field: others | kept})
        elif field in new.__struct_fields__:
            new = replace(new, **{field: getattr(own, field)})
    if edited and new.sheet != own.sheet:
        try:
            read_stats(rules, new.sheet)
        except Refused:  # The two sets of changes do not go together.
            return replace(new, sheet=own.sheet)
    return new
