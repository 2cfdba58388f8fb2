"""Going aboard craft and coming out of them."""

from collections.abc import Sequence

from combat.engine.battle import Battle
from combat.engine.commands import UnitSpec
from combat.engine.events import FightOpened, PostLeft, UnitTransferred
from combat.engine.rounds.assessment import assess
from combat.engine.rounds.goals import reopen_if_contested
from combat.engine.sheets.units import bring_in
from combat.engine.state import Fight, FightSetup, Point, State, Unit
from combat.engine.terrain.ground import ground_of
from combat.engine.terrain.laying import choose_short_range, lay_plan
from combat.engine.terrain.rooms import arrival_places
from combat.engine.terrain.stock import STOCK_NAMES, stock_plan

_RANK_LENGTH = 6


def go_aboard(battle: Battle, party: Sequence[Unit], craft: Unit) -> None:
    """Friends ride, or join the fight inside. Enemies start one if there is none."""
    state = battle.state
    inner = state.fight_aboard(craft.id)
    if inner is None and party[0].side == craft.side:
        for unit in party:
            battle.emit(UnitTransferred(unit.id, "boards", None, craft.id, 0, 0, craft.id))
        return
    inner = inner or _open_fight_aboard(battle, craft, party)
    for unit, (x, y) in zip(
        party, places_for(battle, inner, party, from_outside=True), strict=True
    ):
        battle.emit(UnitTransferred(unit.id, "boards", inner.id, craft.id, x, y, craft.id))
    assess(battle, [inner])


def come_out(battle: Battle, unit: Unit, craft: Unit) -> None:
    outside = craft.fight, craft.aboard, craft.x, craft.y
    launches = unit.form == "craft"
    battle.emit(
        UnitTransferred(unit.id, "launches" if launches else "disembarks", *outside, craft.id)
    )
    if craft.fight is not None:
        outer = battle.state.fights[craft.fight]
        if outer.status == "open":
            assess(battle, [outer])
        reopen_if_contested(battle, outer)


def _open_fight_aboard(battle: Battle, craft: Unit, boarders: Sequence[Unit]) -> Fight:
    fight_id = battle.new_id()
    setup = FightSetup(
        f"Aboard {craft.name}"[:120],
        method="auto" if (outer := battle.fight_of(craft).setup.method) == "live" else outer,
        close_quarters=True,
    )
    battle.emit(FightOpened(fight_id, setup, craft.id))
    _give_a_plan(battle, craft, fight_id)
    call_to_arms(battle, craft, battle.state.fights[fight_id], boarders)
    return battle.state.fights[fight_id]


def _give_a_plan(battle: Battle, craft: Unit, fight_id: str) -> None:
    if battle.state.fights[fight_id].plan is None:
        own = battle.state.plans.get(craft.plan or "")
        plan = own or stock_plan(STOCK_NAMES[battle.rules.deck_size(battle.rules.stats(craft))])
        lay_plan(battle, plan, fight_id, craft.id)


def meet_boarders(battle: Battle, before: State) -> None:
    """After the GM's change: a fight aboard that was empty, or is new, may now be a boarding."""
    state = battle.state
    for fight in state.open_fights():
        is_new = fight.id not in before.fights
        if fight.aboard is None or not (is_new or not before.members(fight.id)):
            continue
        craft, is_empty = state.units[fight.aboard], not state.members(fight.id)
        boarders = [unit for unit in state.riders(craft.id) if unit.side != craft.side]
        if is_empty and is_new and (boarders or not fight.setup.terrain):
            choose_short_range(battle, fight.id)
            _give_a_plan(battle, craft, fight.id)
        if is_empty and boarders:
            call_to_arms(battle, craft, state.fights[fight.id], boarders)
            go_aboard(battle, boarders, craft)
        else:
            defend_if_unopposed(battle, fight)


def defend_if_unopposed(battle: Battle, fight: Fight) -> None:
    craft, sides = fight.aboard, {unit.side for unit in battle.state.active(fight.id)}
    if craft is not None and sides and battle.units[craft].side not in sides:
        call_to_arms(battle, battle.units[craft], fight)


def call_to_arms(battle: Battle, craft: Unit, fight: Fight, boarders: Sequence[Unit] = ()) -> None:
    """Sends a craft's passengers, and what its crew can spare, into the fight aboard it."""
    riders = battle.state.riders(craft.id)
    for number, guard in enumerate(battle.rules.muster(battle, craft), start=1):
        name = f"{guard.name} {number}"
        may_be_unseen = (
            craft.hidden
            or craft.unseen_by
            or ((outer := battle.state.stage(craft)) and outer.has_sight)
        )
        group = "The crew" if may_be_unseen else f"Crew of {craft.name}"[:120]
        spec = UnitSpec(
            battle.new_id(), name, craft.side, guard.sheet, aboard=craft.id, group=group
        )
        riders.append(bring_in(battle, spec))
    people = [unit for unit in riders if unit.form == "person" and unit.side == craft.side]
    # Those at a post leave it only when nobody else can defend the craft.
    defenders = [unit for unit in people if unit.post is None] or people
    join_the_defence(battle, defenders, fight, boarders)


def mustered(state: State, craft: Unit) -> list[Unit]:
    """Those of its nameless crew who were called to arms, and are alive aboard it."""
    return [
        unit
        for unit in state.aboard(craft.id)
        if unit.group and unit.side == craft.side and Battle.is_own_id(unit.id)
        if not (unit.origin or unit.player or unit.escapee)
    ]


def join_the_defence(
    battle: Battle, riders: Sequence[Unit], fight: Fight, boarders: Sequence[Unit] = ()
) -> None:
    for unit, (x, y) in zip(riders, places_for(battle, fight, riders, boarders), strict=True):
        battle.emit(UnitTransferred(unit.id, "joins", fight.id, fight.aboard, x, y))
        if unit.post:
            battle.emit(PostLeft(unit.id, unit.post))


def places_for(
    battle: Battle,
    fight: Fight,
    party: Sequence[Unit],
    expected: Sequence[Unit] = (),
    *,
    from_outside: bool = False,
) -> list[Point]:
    """In their rooms. With no plan, in ranks behind their own side, or else facing the others."""
    there = battle.state.active(fight.id)
    if fight.plan is not None:
        ground, taken = ground_of(battle.state, fight), [(unit.x, unit.y) for unit in there]
        forms = [unit.form for unit in party]
        return arrival_places(ground, forms, from_outside=from_outside, taken=taken)
    grid = battle.rules.grid(fight, [*there, *party, *expected])
    step, in_line = grid.fine or grid.increment, grid.layout == "zones"
    friends = [unit for unit in there if party and unit.side == party[0].side]
    if friends:
        x, y = friends[0].x, friends[0].y + (0 if in_line else step)
    elif there:
        x, y = max(unit.x for unit in there) + step * (1 if in_line else 3), there[0].y
    else:
        x, y = 0, 0
    if in_line:
        return [(x, y)] * len(party)
    ranks = (divmod(place, _RANK_LENGTH) for place in range(len(party)))
    return [(x + rank * step, y + file * step) for rank, file in ranks]
