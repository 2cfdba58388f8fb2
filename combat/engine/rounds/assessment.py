"""What follows from who is present in a fight: its method, map, scale and order of acting."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.events import FightAssessed, InitiativeRolled, UnitMoved
from combat.engine.geometry import on_the_map
from combat.engine.rounds.surprise import follow_setup
from combat.engine.sheets.extras import is_fresh
from combat.engine.state import Assessment, Fight, Grid, Method, State, Unit
from combat.engine.tactics.forces import Forces
from combat.engine.terrain.ground import is_walled
from combat.engine.terrain.sightings import look
from combat.engine.terrain.walking import step_out_of_walls

_WITH_ITS_GROUP = Working(notes=("with its group",))


def assess(battle: Battle, fights: Iterable[Fight]) -> None:
    watchers = _sides_with_player_characters(battle.state)
    for given in fights:
        if given.plan or given.setup.terrain or given.has_sight:
            step_out_of_walls(battle, given.id)
            look(battle, given.id)
        if given.setup.surprised != given.surprised and battle.state.phase == "declaring":
            follow_setup(battle, given)
        fight = battle.state.fights[given.id]
        _assess(battle, fight, tuple(watchers.get(fight.id, ())))


def _sides_with_player_characters(state: State) -> dict[str, dict[str, None]]:
    """By fight, counting those aboard its craft at any depth."""
    sides: dict[str, dict[str, None]] = {}
    for unit in state.units.values() if state.players else ():
        if unit.player is not None and unit.status in ("active", "down", "away", "coming"):
            for inside in (unit, *state.hosts(unit)):
                if inside.fight is not None:
                    sides.setdefault(inside.fight, {})[unit.side] = None
    return sides


def _assess(battle: Battle, fight: Fight, watchers: tuple[str, ...]) -> None:
    state, setup = battle.state, fight.setup
    active = state.active(fight.id)
    counting = [unit for unit in active if unit.form != "ordnance" and not unit.escapee]
    present = [unit for unit in counting if not unit.hidden] or counting
    if fight.has_sight:
        present = _known_to_all(present)
    chosen = "live" if battle.rules.manual else setup.method
    method: Method = chosen if chosen != "auto" else "live" if watchers else "simple"
    on_its_map = method != "simple" or is_walled(fight) or _has_ploys(battle, active)
    in_order = state.phase != "setup" and on_its_map
    now = Assessment(
        method=method,
        grid=_grid(battle, fight, present) if present else fight.now.grid,
        scale=max([unit.scale for unit in present], default=fight.now.scale),
        initiative=_initiative(battle, present, active) if in_order else {},
        watchers=watchers,
        since=fight.now.since if method == fight.now.method else fight.rounds,
        turn_by_turn=fight.is_turn_by_turn if state.phase == "resolving" else setup.turn_by_turn,
    )
    has_begun = fight.rounds or fight.had_surprise or state.phase == "resolving"
    if has_begun:
        now = replace(now, worn=fight.now.worn) if fight.now.worn else now
    elif worn := _worn(battle, replace(fight, now=now), active):
        now = replace(now, worn=worn)
    if on_its_map:
        _move_to_footings(battle, fight)
    took_part = fight.sides
    standing = dict.fromkeys([unit.side for unit in active if unit.holds_ground])
    if not has_begun and standing.keys() != set(took_part):
        # A side that has already fallen still took part, but not one that the GM took out.
        there = {unit.side for unit in state.members(fight.id) if unit.status != "removed"}
        took_part = tuple([side for side in took_part if side in there])
    sides = tuple(dict.fromkeys((*took_part, *standing)))
    same_order = list(now.initiative) == list(fight.now.initiative)
    if now != fight.now or not same_order or sides != fight.sides:
        battle.emit(FightAssessed(fight.id, now, sides))


def _has_ploys(battle: Battle, active: list[Unit]) -> bool:
    """Whether a craft in it, or one that could be launched, dogfights or has a named crew.

    An ability that is no attack counts too.
    """
    state, dogfights = battle.state, battle.rules.dogfights
    if any(each.is_a_ploy for unit in active if unit.abilities for each in unit.abilities):
        return True
    return any(
        dogfights(craft) or any(each.post or dogfights(each) for each in state.riders(craft.id))
        for craft in active
        if craft.form == "craft"
    )


def _known_to_all(present: list[Unit]) -> list[Unit]:
    """A larger unit counts once every side sees it, or the increment would give it away."""
    sides, least = {unit.side for unit in present}, min([u.scale for u in present], default=0)
    return [unit for unit in present if unit.scale == least or sides.isdisjoint(unit.unseen_by)]


def _grid(battle: Battle, fight: Fight, present: Sequence[Unit]) -> Grid:
    grid = battle.rules.grid(fight, present)
    if fight.plan is None or not (fight.aboard or battle.state.plans[fight.plan].square):
        return grid
    return replace(grid, longest_move=battle.house["longest_move"])


def _worn(battle: Battle, fight: Fight, active: list[Unit]) -> dict[str, float]:
    """So that veterans with old wounds do not break before they have lost anything."""
    rules = battle.rules
    if all(is_fresh(rules, unit) for unit in active):
        return {}
    forces = Forces(battle, fight)
    forces.refresh()
    shares = {side: round(left / forces.full[side], 2) for side, left in forces.strength.items()}
    return {side: share for side, share in shares.items() if share < 1}


def _move_to_footings(battle: Battle, fight: Fight) -> None:
    """When Simple Combat gives way to the map, units keep the ground that they have covered."""
    zones = fight.now.grid.layout == "zones"
    for unit_id, footing in fight.footings.items():
        unit = battle.units[unit_id]
        place = on_the_map((footing.x, unit.y if zones else footing.y))
        if unit.fight == fight.id and place != (unit.x, unit.y):
            battle.emit(UnitMoved(unit_id, *place, footing.facing))


def _initiative(battle: Battle, present: Sequence[Unit], active: list[Unit]) -> dict[str, int]:
    """A group acts together, at the place of its first member, and so does a craft's crew."""
    state, rules = battle.state, battle.rules
    parties: dict[object, list[Unit]] = {}
    for unit in active:
        parties.setdefault((unit.side, unit.group) if unit.group else unit.id, []).append(unit)
    leaders = [party[0] for party in parties.values()]
    bonuses = rules.initiative_bonuses(present or leaders, leaders) if leaders else []
    ranked = [
        (_rolled(battle, party) + bonus, rules.initiative_tiebreak(party[0]), party)
        for party, bonus in zip(parties.values(), bonuses, strict=True)
    ]
    ranked.sort(key=lambda place: (-place[0], -place[1]))
    order = {unit.id: total for total, _, party in ranked for unit in party}
    if order.keys().isdisjoint(state.index.aboard):
        return order
    return {each: total for key, total in order.items() for each in _with_crew(battle, key)}


def _with_crew(battle: Battle, craft_id: str) -> list[str]:
    """Officers, gunners, the nameless crew, then the helm, so shots go from where they aimed."""
    posts, crew = battle.rules.posts, [r for r in battle.state.riders(craft_id) if r.post]
    crew.sort(key=lambda rider: -posts.index(rider.post or ""))
    helm = [rider.id for rider in crew if rider.post == posts[0]]
    return [*[rider.id for rider in crew if rider.id not in helm], craft_id, *helm]


def _rolled(battle: Battle, party: list[Unit]) -> int:
    total, working = party[0].initiative, _WITH_ITS_GROUP
    if total is not None and len(party) == 1:
        return total
    if total is None:
        total, working = battle.rules.roll_initiative(battle, party[0])
    if newcomers := tuple([unit.id for unit in party if unit.initiative is None]):
        battle.emit(InitiativeRolled(newcomers, total, working))
    return total
