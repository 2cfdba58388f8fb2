"""The GM's commands to lay and edit plans, and to work doors."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from combat.engine import commands
from combat.engine.battle import Battle
from combat.engine.errors import Refused
from combat.engine.events import DoorSet, PlanEdited
from combat.engine.sheets.units import check_can_host
from combat.engine.state import DeckPlan, Door, PlanParts, State
from combat.engine.terrain.laying import (
    bring_in_strays,
    choose_short_range,
    lay_plan,
    send_to_their_rooms,
)
from combat.engine.terrain.stock import stock_plan

# Battles without plans never wait for the geometry libraries to load.
# ruff: noqa: PLC0415


class NamedPlans:
    """Those sent with a set-up, tidied once each, and the stock ones."""

    def __init__(self, given: Mapping[str, DeckPlan]) -> None:
        self._given, self._tidy = given, dict[str, DeckPlan]()

    def __getitem__(self, name: str) -> DeckPlan:
        from combat.engine.terrain.editing import tidied

        if name not in self._given:
            return stock_plan(name)
        if name not in self._tidy:
            self._tidy[name] = tidied(self._given[name])
        return self._tidy[name]


def owners(
    state: State, fight_id: str | None, craft_id: str | None
) -> tuple[str | None, str | None]:
    """A craft and the unfinished fight aboard it have one plan."""
    if (fight_id is None) == (craft_id is None):
        raise Refused("a plan is for a fight or for a craft: name one of them")
    fight = state.fight(fight_id) if craft_id is None else state.fight_aboard(craft_id)
    if fight is not None and fight.status == "away":
        raise Refused(f"{fight.setup.name} is away on a side adventure")
    if craft_id is not None:
        check_can_host(state.unit(craft_id))
    elif fight is not None and fight.status != "ended":
        craft_id = fight.aboard
    return fight.id if fight else None, craft_id


def lay(battle: Battle, command: commands.LayPlan) -> None:
    from combat.engine.terrain.editing import tidied

    fight, craft = owners(battle.state, command.fight, command.craft)
    if command.plan is not None and command.stock is not None:
        raise Refused("give a plan or the name of a stock plan, not both")
    plan = stock_plan(command.stock) if command.stock else None
    if command.plan is not None:
        plan = tidied(command.plan)
    was = _plan_of(battle.state, fight, craft)
    if plan == battle.state.plans.get(was or ""):
        return
    lay_plan(battle, plan, fight, craft)
    if fight is not None and plan is not None:
        if was is None:
            choose_short_range(battle, fight)
        members = battle.state.members(fight)
        if plan.doors or plan.rooms:  # Where they stood means nothing among other rooms.
            send_to_their_rooms(battle, fight, members)
        else:
            bring_in_strays(battle, members)


def _plan_of(state: State, fight: str | None, craft: str | None) -> str | None:
    return state.units[craft or ""].plan if fight is None else state.fights[fight].plan


def change(battle: Battle, command: commands.ChangePlan) -> None:
    from combat.engine.terrain.editing import changed, difference

    fight, craft = owners(battle.state, command.fight, command.craft)
    source = _plan_of(battle.state, fight, craft)
    was = battle.state.plans[source] if source else DeckPlan()
    picture = was.picture if command.picture is UNSET else command.picture
    square = was.square if command.square is UNSET else command.square
    wanted = changed(was, command.add, command.remove)
    add, remove = difference(wanted, was), difference(was, wanted)
    plan = replace(was.edited(add, remove), picture=picture, square=square)
    if plan == was:
        return
    live = battle.state.fights[fight].doors if fight else {}
    if source is None or plan == DeckPlan():
        lay_plan(battle, None if source else plan, fight, craft)
    else:
        battle.emit(PlanEdited(source, plan.key, add, remove, picture, square, fight, craft))
    for old, new in _moved_doors(remove.doors, add.doors) if fight else ():
        if live[old.key] != new.state:
            battle.emit(DoorSet(fight or "", new.key, live[old.key]))


def _moved_doors(gone: Sequence[Door], drawn: Sequence[Door]) -> Iterator[tuple[Door, Door]]:
    """A door that is moved whole, or by one end, is the same door, and stays as play left it."""
    by_end = {end: door for door in gone for end in (door.start, door.end)}
    only = gone[0] if len(gone) == len(drawn) == 1 else None
    for new in drawn:
        old = only or by_end.get(new.start) or by_end.get(new.end)
        if old is not None and old.state == new.state:
            yield old, new


def set_door(battle: Battle, command: commands.SetDoor) -> None:
    """Before the battle, and for a door that is to be secret, the plan itself changes."""
    state = battle.state
    fight = state.fight(command.fight)
    doors = state.plans[fight.plan].doors if fight.plan else ()
    door = next((door for door in doors if door.key == command.door), None)
    if door is None:
        raise Refused(f"{fight.setup.name} has no such door")
    if state.phase == "setup" or command.state == "secret":
        add, remove = (
            PlanParts(doors=(replace(door, state=command.state),)),
            PlanParts(doors=(door,)),
        )
        change(battle, commands.ChangePlan(fight.id, add=add, remove=remove))
    if state.fights[fight.id].doors[door.key] != command.state:
        battle.emit(DoorSet(fight.id, door.key, command.state, by_the_gm=True))
