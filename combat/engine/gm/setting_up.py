"""Setting a battle up: its sides, players, fights and units, at the start or later."""

from collections.abc import Iterable, Sequence

from combat.engine.battle import Battle
from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.errors import Refused, concerning
from combat.engine.events import BattleConfigured, BattleCreated, FightOpened, PlayerSet, SideSet
from combat.engine.gm.conduct import check_conduct
from combat.engine.gm.plans import NamedPlans
from combat.engine.nesting import defeat
from combat.engine.rounds.goals import check_goals
from combat.engine.rounds.reinforcements import admit_unless_resolving, arrival_of
from combat.engine.rounds.transfers import defend_if_unopposed
from combat.engine.sheets.house_numbers import house_numbers
from combat.engine.sheets.units import bring_in, check_can_host, check_unit
from combat.engine.state import MAX_FIGHTS, MAX_UNITS, Fight, Part, Side
from combat.engine.terrain.laying import bring_in_strays, lay_plan
from combat.engine.terrain.sightings import look, look_elsewhere

MAX_SIDES = 32
MAX_PLAYERS = 200


def set_up(battle: Battle, setup: Setup) -> None:
    if not setup.fights:
        raise Refused("a battle needs at least one fight")
    house = house_numbers(battle.rules, setup.house)
    battle.emit(BattleCreated(setup.name, setup.ruleset, house, battle.rules.source))
    if setup.options != battle.state.options:
        battle.emit(BattleConfigured(setup.name, setup.options, house))
    _check_distinct("side", (side.id for side in setup.sides))
    _check_distinct("player", (player.id for player in setup.players))
    _check_distinct("fight", (fight.id for fight in setup.fights))
    for side in setup.sides:
        set_side(battle, side)
    for player in setup.players:
        set_player(battle, player)
    plans = NamedPlans(setup.plans)
    for spec in setup.fights:
        open_fight(battle, spec, plans)
    add_units(battle, setup.units, plans, placed=True)
    for side in setup.sides:
        with concerning(side.name):
            check_conduct(battle.state, side)
    for fight in list(battle.state.fights.values()):
        check_fight(battle, fight)
        defend_if_unopposed(battle, fight)


def _check_distinct(kind: str, ids: Iterable[str]) -> None:
    seen = set()
    for each in ids:
        if each in seen:
            raise Refused(f"the {kind} id {each!r} is used twice")
        seen.add(each)


def set_side(battle: Battle, side: Side, what: str = "") -> None:
    battle.emit(SideSet(side, what))
    if len(battle.state.sides) > MAX_SIDES:
        raise Refused(f"a battle has at most {MAX_SIDES} sides")


def set_player(battle: Battle, player: Part) -> None:
    state = battle.state
    with concerning(player.name):
        state.side(player.side)
        if any(u.player == player.id and u.side != player.side for u in state.units.values()):
            raise Refused("a player's units must be on the player's side")
    battle.emit(PlayerSet(player))
    if len(state.players) > MAX_PLAYERS:
        raise Refused(f"a battle has at most {MAX_PLAYERS} players")


def open_fight(battle: Battle, spec: FightSpec, plans: NamedPlans) -> None:
    state = battle.state
    if len(state.fights) >= MAX_FIGHTS:
        raise Refused(f"a battle has at most {MAX_FIGHTS} fights")
    if spec.aboard is not None and (other := state.fight_aboard(spec.aboard)):
        raise Refused(f"{spec.setup.name}: {other.setup.name} is already aboard that craft")
    battle.emit(FightOpened(spec.id, spec.setup, spec.aboard))
    craft = state.units.get(spec.aboard or "")
    if spec.plan is not None:
        with concerning(spec.setup.name):
            lay_plan(battle, plans[spec.plan], spec.id, craft.id if craft else None)
    elif craft is not None and craft.plan is not None:
        lay_plan(battle, state.plans[craft.plan], spec.id, craft.id)


def check_fight(battle: Battle, fight: Fight) -> None:
    with concerning(fight.setup.name):
        if fight.aboard is not None and fight.status != "ended":
            check_can_host(craft := battle.state.unit(fight.aboard))
            if craft.arrival is not None:
                raise Refused(f"there can be no fight aboard {craft.name} before it arrives")
        if fight.setup.surprised is not None:
            battle.state.side(fight.setup.surprised)
        check_goals(battle, fight)


def add_units(
    battle: Battle, specs: Sequence[UnitSpec], plans: NamedPlans, *, placed: bool = False
) -> None:
    """They may refer to each other in any order."""
    if len(battle.units) + len(specs) > MAX_UNITS:
        raise Refused(f"a battle has at most {MAX_UNITS:,} units")
    state, units, by_id = battle.state, [], {spec.id: spec for spec in specs}
    decks = {f.aboard: f.plan for f in state.fights.values() if f.plan and f.status != "ended"}
    # A craft with a plan comes before its passengers, or they would be seen to arrive.
    hosts = {spec.aboard for spec in specs if spec.fight is None} if state.phase != "setup" else ()
    for spec in sorted(specs, key=lambda spec: not (spec.plan and spec.id in hosts)):
        with concerning(spec.name):
            units.append(unit := bring_in(battle, spec, arrival_of(state, spec, by_id)))
            if spec.id in decks or spec.plan:
                check_can_host(unit)
                plan = state.plans[decks[spec.id]] if spec.id in decks else plans[spec.plan or ""]
                inner = state.fight_aboard(spec.id)
                lay_plan(battle, plan, inner.id if inner else None, spec.id)
    for unit in units:
        with concerning(unit.name):
            check_unit(battle, unit)
            check_conduct(battle.state, unit)
    if state.plans:
        bring_in_strays(battle, units, placed=placed)
        look_elsewhere(battle)
        for fight in state.open_fights():
            look(battle, fight.id)
    for unit in units:
        if battle.rules.is_beaten(unit):
            defeat(battle, unit, "of old wounds")
    admit_unless_resolving(battle)
