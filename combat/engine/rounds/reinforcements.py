"""Units that arrive on a stated round. Until then they are "coming": hidden, and off the map."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.commands import SetArrival, UnitSpec
from combat.engine.errors import Refused
from combat.engine.events import FightAssessed, UnitArrived, UnitEdited
from combat.engine.nesting import defeat
from combat.engine.rounds.assessment import assess
from combat.engine.rounds.transfers import places_for
from combat.engine.state import MAX_DEPTH, Arrival, Fight, State, Step, Unit
from combat.engine.tactics.forces import Forces
from combat.engine.terrain.laying import bring_in_strays
from combat.engine.terrain.sightings import look_elsewhere


def _lead_of_the_clock(state: State, fight: Fight) -> int:
    """The battle's round, less the rounds that the fight had fought when that round began."""
    is_counted = state.phase == "ended" or Step("close", fight.id) in state.queue[: state.cursor]
    return max(state.round, 1) - fight.rounds + is_counted


def round_of_arrival(state: State, unit: Unit) -> int:
    assert unit.arrival is not None
    return unit.arrival.after + _lead_of_the_clock(state, state.fights[unit.fight or ""])


def _rounds_before(state: State, fight_id: str | None, number: int) -> int:
    return max(number, state.round) - _lead_of_the_clock(state, state.fight(fight_id))


def arrival_of(state: State, spec: UnitSpec, specs: dict[str, UnitSpec]) -> Arrival | None:
    """A rider comes with its craft, which may be among the `specs` sent with it."""
    outer = spec
    for _ in range(MAX_DEPTH):
        if outer.fight is not None or outer.aboard not in specs:
            break
        outer = specs[outer.aboard]
    if spec.fight is None and spec.arrives not in (None, outer.arrives if outer.fight else None):
        raise Refused("a rider arrives with its craft, so give the round to that")
    if outer.arrives is None or outer.fight is None:
        return None
    if state.phase == "setup" and outer.arrives == 1 and not outer.forms_up:
        return None
    return Arrival(_rounds_before(state, outer.fight, outer.arrives), spec.hidden, outer.forms_up)


def set_arrival(battle: Battle, command: SetArrival) -> None:
    state = battle.state
    for unit in map(state.unit, command.units):
        if unit.status != "coming" or unit.arrival is None or unit.fight is None:
            raise Refused(f"{unit.name} is not on its way to a fight")
        arrival = replace(unit.arrival, after=_rounds_before(state, unit.fight, command.round))
        battle.emit(UnitEdited(replace(unit, arrival=arrival), f"due in round {command.round}"))
    admit_unless_resolving(battle)


def admit_unless_resolving(battle: Battle) -> None:
    if battle.state.phase != "resolving":
        admit_those_due(battle)


def admit_those_due(battle: Battle) -> None:
    state = battle.state
    for fight in state.open_fights() if state.index.coming else ():
        waiting = state.expected(fight.id)
        if due := [u for u in waiting if u.arrival and u.arrival.after <= fight.rounds]:
            _admit(battle, fight, due)


def _admit(battle: Battle, fight: Fight, due: Sequence[Unit]) -> None:
    state, before = battle.state, _forces(battle, fight)
    for (_, forms_up), run in groupby(due, lambda u: (u.side, u.arrival and u.arrival.forms_up)):
        party = list(run)
        given = [(unit.x, unit.y) for unit in party]
        places = places_for(battle, fight, party, from_outside=True) if forms_up else given
        for unit, (x, y) in zip(party, places, strict=True):
            _enter(battle, [replace(unit, x=x, y=y)])
    if state.plans:
        bring_in_strays(battle, [state.units[unit.id] for unit in due], placed=True)
        look_elsewhere(battle)
    assess(battle, [state.fights[fight.id]])
    _count_afresh(battle, state.fights[fight.id], before)


def _enter(battle: Battle, units: Iterable[Unit]) -> None:
    """Each with all that ride it."""
    for unit in units:
        assert unit.arrival is not None
        here = replace(
            unit, status="active", hidden=unit.arrival.hidden, arrival=None, unseen_by=()
        )
        riders = [battle.units[key] for key in battle.state.index.aboard.get(unit.id, ())]
        with battle.causing(UnitArrived(here)):
            _enter(battle, [rider for rider in riders if rider.status == "coming"])
        if battle.rules.is_beaten(here):
            defeat(battle, here, "of old wounds")


def _forces(battle: Battle, fight: Fight) -> Forces:
    forces = Forces(battle, fight)
    forces.refresh()
    return forces


def _count_afresh(battle: Battle, fight: Fight, before: Forces) -> None:
    """The round limit starts again, and wounds that newcomers bring are not their side's losses."""
    after, worn = _forces(battle, fight), {}
    for side, strength in after.strength.items():
        lost = before.full.get(side, 0) * before.now.worn.get(side, 1) - before.strength.get(
            side, 0
        )
        if (share := round((strength + lost) / after.full[side], 2)) < 1:
            worn[side] = share
    now = replace(fight.now, since=fight.rounds, worn=worn)
    battle.emit(FightAssessed(fight.id, now, fight.sides))
