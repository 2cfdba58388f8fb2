"""Splits a fight off as a battle of its own, and merges it back."""

from msgspec.structs import replace

from combat.engine import events
from combat.engine.battle import Battle, Referee
from combat.engine.decide import take_stock
from combat.engine.errors import Refused
from combat.engine.gm.copy_units import adopt_unit
from combat.engine.nesting import abandon
from combat.engine.rounds.goals import end_fight
from combat.engine.state import Fight, State, Unit
from combat.engine.terrain.laying import adopt_deck
from combat.engine.views.log_lines import IN_THE_ADVENTURE


def _is_within(state: State, inner: Unit | Fight, fight_id: str) -> bool:
    return any(host.fight == fight_id for host in state.hosts(inner))


def _check_no_roll_is_awaited(state: State) -> None:
    if state.roll_request is not None:
        raise Refused(f"a roll is being waited for in {state.name}: settle that first")


def send_away(state: State, fight_id: str, referee: Referee) -> tuple[events.Commit, events.Commit]:
    """The parent's commit, which marks the fight's units away, and the child's first."""
    fight = state.fight(fight_id)
    if fight.status != "open" or state.phase == "setup":
        raise Refused("only an open fight of a battle under way can become a side adventure")
    _check_no_roll_is_awaited(state)
    fights = [fight, *(f for f in state.fights.values() if _is_within(state, f, fight_id))]
    if any(each.status == "away" for each in fights):
        raise Refused(f"a fight within {fight.setup.name} is already away")
    units = [
        u for u in state.units.values() if u.fight == fight_id or _is_within(state, u, fight_id)
    ]

    parent = Battle(state, referee)
    for each in fights:
        if each.status == "open":
            parent.emit(events.FightSentAway(each.id))
    for unit in units:
        if unit.status != "removed":
            parent.emit(events.StatusChanged(unit.id, "away"))
    take_stock(parent)

    child = Battle(State(), referee)
    child.emit(events.BattleCopied(_standalone_state(state, fights, units)))
    return parent.commit(), child.commit()


def _standalone_state(state: State, fights: list[Fight], units: list[Unit]) -> State:
    """The fight as an outermost one. Units that it only names stay behind, out of sight."""
    top, ids = fights[0], {unit.id for unit in units}
    named = {goal.unit for fight in fights for goal in fight.setup.goals.values()} - ids
    goals = {
        side: replace(goal, kind="drive_off", unit=None, system=None)
        if goal.kind == "disable" or (goal.kind == "capture" and goal.unit in (None, top.aboard))
        else goal
        for side, goal in top.setup.goals.items()
    }
    alone = replace(top, aboard=None, setup=replace(top.setup, goals=goals))
    copied = [
        replace(
            unit,
            aboard=None if unit.fight == top.id else unit.aboard,
            target=unit.target if unit.target in ids else None,
            orders=None,
            previous_orders=(),
        )
        for unit in units
    ] + [
        replace(unit, fight=None, aboard=None, target=None, orders=None, status="removed")
        for unit in state.units.values()
        if unit.id in named
    ]
    return replace(
        state,
        name=top.setup.name,
        round=1,
        phase="declaring",
        queue=(),
        cursor=0,
        fights={fight.id: fight for fight in (alone, *fights[1:])},
        units={unit.id: unit for unit in copied},
    )


def bring_back(state: State, fight_id: str, child: State, referee: Referee) -> events.Commit:
    """Merges a side adventure as it stands, ended or not."""
    fight = state.fight(fight_id)
    if fight.status != "away":
        raise Refused(f"{fight.setup.name} is not away")
    if any(each.status == "away" for each in child.fights.values()):
        raise Refused("the side adventure has one of its own under way: bring that back first")
    _check_no_roll_is_awaited(child)
    battle = Battle(state, referee)
    child = _with_unique_fight_ids(battle, fight, child)
    _return_fights(battle, child)
    _return_units(battle, fight, child)
    for each in child.fights.values():
        adopt_deck(battle, child, each)
    host = battle.units.get(fight.aboard or "")
    if host is not None and host.status == "destroyed":
        wrecks = [each for each in (host, *state.hosts(host)) if each.status == "destroyed"]
        text = "was destroyed while those aboard were away"
        with battle.causing(events.Acted(host.id, text, mark="wreck")):
            abandon(battle, host, wrecks[-1])
    for each in child.fights.values():
        merged = battle.state.fights[each.id]
        if each.outcome is not None and merged.status == "open":
            end_fight(battle, merged, each.outcome)
    take_stock(battle)
    return battle.commit()


def _with_unique_fight_ids(battle: Battle, fight: Fight, child: State) -> State:
    """A fight that the adventure opened gets a new id if another has taken its own meanwhile."""
    state = battle.state
    fresh = {
        key: battle.new_id()
        for key in child.fights
        if key in state.fights and key != fight.id
        if not _is_within(state, state.fights[key], fight.id)
    }
    fights = [replace(each, id=fresh.get(key, key)) for key, each in child.fights.items()]
    units = {
        key: replace(unit, fight=fresh[unit.fight]) if unit.fight in fresh else unit
        for key, unit in child.units.items()
    }
    return replace(child, fights={each.id: each for each in fights}, units=units)


def _return_fights(battle: Battle, child: State) -> None:
    """With any sides and players that the adventure has gained."""
    state = battle.state
    for side in child.sides.values():
        if side.id not in state.sides:
            battle.emit(events.SideSet(side))
    for player in child.players.values():
        if player.id not in state.players:
            battle.emit(events.PlayerSet(player))
        elif state.players[player.id].side != player.side:
            raise Refused(f"{player.name} plays for another side in the side adventure")
    for each in child.fights.values():
        if each.id not in state.fights:
            battle.emit(events.FightOpened(each.id, each.setup, each.aboard))
        elif state.fights[each.id].status == "away":
            battle.emit(events.FightResumed(each.id))


def _return_units(battle: Battle, fight: Fight, child: State) -> None:
    for unit in child.units.values():
        if unit.fight is None and unit.aboard is None:
            continue  # It was only named there, and may be away on another adventure.
        known = battle.units.get(unit.id)
        if known is None or known.status == "away":
            aboard = fight.aboard if unit.fight == fight.id else unit.aboard
            adopt_unit(battle, replace(unit, aboard=aboard, orders=None), child, IN_THE_ADVENTURE)
        elif unit.status != "removed":
            raise Refused(f"both battles have a unit with the id {unit.id!r}: remove one")
