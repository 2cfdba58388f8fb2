"""The actions that every game has, and the table of all that a game allows."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import Any

from msgspec.structs import replace

from combat.engine.abilities.verb import USE_ABILITY
from combat.engine.battle import Battle
from combat.engine.conditions import check_free_to
from combat.engine.display import Choice, Option
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, AttemptSet, StatusChanged, UnitRevealed
from combat.engine.geometry import distance
from combat.engine.rounds.transfers import come_out, go_aboard
from combat.engine.ruleset import Ploy, Ruleset, Verb
from combat.engine.sheets.units import check_depth
from combat.engine.state import MAX_ATTEMPTS, Action, Point, Unit
from combat.engine.terrain.door_verbs import DOOR_VERBS
from combat.engine.terrain.walking import BLOCKED, check_within_touch, has_line

_NEXT_SQUARE = 1.5
"""In squares, far enough for a diagonal."""


def _targeting(verb: Verb, targets: Iterable[Unit]) -> list[Choice]:
    options = tuple(Option(Action(verb.name, unit.id), unit.name) for unit in targets)
    return [Choice(verb.label, Action(verb.name), options=options)] if options else []


def _plain(verb: Verb) -> list[Choice]:
    action = Action(verb.name)
    return [Choice(verb.label, action, options=(Option(action, verb.label),))]


def _passengers(battle: Battle, craft: Unit) -> list[Unit]:
    riders = battle.state.riders(craft.id)
    return [rider for rider in riders if rider.post is None and rider.side == craft.side]


def _fellows(battle: Battle, unit: Unit) -> Iterable[Unit]:
    """Those in its fight who take orders from the same person, itself included."""
    state, fight = battle.state, battle.fight_of(unit)
    for other in state.units.values():
        alike = (other.side, other.player, other.hidden) == (unit.side, unit.player, unit.hidden)
        if alike and other.status == "active" and state.stage(other) is fight:
            yield other


def _check_way_out(battle: Battle, unit: Unit, craft: Unit) -> None:
    if craft.status not in ("active", "down") or craft.fight is None:
        raise Refused("the craft is not in a fight")
    if battle.state.fights[craft.fight].status == "away":
        raise Refused("the craft is away on a side adventure")
    if not battle.rules.can_leave(unit, craft):
        raise Impossible("it could not fare outside the craft")
    _check_hatch(unit, craft)


def _check_way_in(battle: Battle, unit: Unit, craft: Unit) -> None:
    state = battle.state
    if (inner := state.fight_aboard(craft.id)) and inner.status == "away":
        raise Refused(f"the fight aboard {craft.name} is away on a side adventure")
    if craft.status == "down" and craft.side == unit.side and not inner:
        raise Impossible(f"{craft.name} is out of the fight")
    check_depth(state, unit, len(state.hosts(craft)) + 1)
    battle.rules.check_boarding(battle, unit, craft)
    _check_hatch(unit, craft)


def _check_hatch(unit: Unit, craft: Unit) -> None:
    """Boarders who hold the way in and out close it to the craft's own side."""
    if unit.side == craft.side:
        check_free_to(craft, "launches" if unit.form == "craft" else "docking")


class Board(Verb):
    name = "board"
    label = "Board"
    rare = True

    def choices(self, battle: Battle, unit: Unit) -> list[Choice]:
        if battle.state.body(unit) is not unit:
            return []
        others = battle.others(unit)
        return _targeting(self, (o for o in others if o.form == "craft" and o.scale >= unit.scale))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft, state = battle.target(unit, action), battle.state
        if state.body(unit) is not unit:
            raise Refused("it must disembark first")
        if craft.form != "craft" or craft.id in (unit.id, unit.aboard):
            raise Refused(f"{craft.name} cannot be boarded from here")
        _check_way_in(battle, unit, craft)
        check_within_touch(battle, unit, craft)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.target(unit, action)
        if craft.side == unit.side:
            go_aboard(battle, [unit], craft)
            return
        reveal(battle, unit)
        with battle.causing(Acted(unit.id, "storms", craft.id, mark="boarding")):
            people = [each for each in _passengers(battle, unit) if each.form == "person"]
            go_aboard(battle, people or [battle.units[unit.id]], craft)


class Disembark(Verb):
    name = "disembark"
    label = "Disembark"
    rare = True
    for_riders = True

    def choices(self, battle: Battle, unit: Unit) -> list[Choice]:
        return _plain(self) if unit.aboard else []

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if unit.aboard is None:
            raise Refused("it is not aboard anything")
        _check_way_out(battle, unit, battle.units[unit.aboard])

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        come_out(battle, unit, battle.state.unit(unit.aboard))


class Deploy(Verb):
    """A carrier launches a craft, or a transport sets down a passenger."""

    name = "deploy"
    label = "Deploy"
    rare = True

    def choices(self, battle: Battle, unit: Unit) -> list[Choice]:
        return _targeting(self, _passengers(battle, battle.state.body(unit)))

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft = battle.state.body(unit)
        rider = next((r for r in _passengers(battle, craft) if r.id == action.target), None)
        if rider is None:
            raise Refused("no such passenger rides it now")
        _check_way_out(battle, rider, craft)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        come_out(battle, battle.state.unit(action.target), battle.state.body(unit))


class PickUp(Verb):
    """A craft takes aboard a friend who is adrift or down."""

    name = "pick_up"
    label = "Pick up"

    def is_for(self, battle: Battle, unit: Unit) -> bool:
        return True

    def choices(self, battle: Battle, unit: Unit) -> list[Choice]:
        if battle.state.body(unit).form != "craft":
            return []
        stranded = [other for other in battle.others(unit) if _is_stranded(other, unit.side)]
        moves = [
            Option(move, f"Move toward {person.name}")
            for person in stranded
            if not _is_beside(battle, unit, person) and not person.is_hidden_from(unit.side)
            for move in battle.rules.head_for(battle, unit, (person.x, person.y))[:1]
        ]
        return [replace(c, options=(*c.options, *moves)) for c in _targeting(self, stranded)]

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft, person = battle.state.body(unit), battle.target(unit, action)
        if craft.form != "craft":
            raise Refused("only a craft can pick someone up")
        if not _is_stranded(person, craft.side):
            raise Refused(f"{person.name} is not a friend who is adrift or down")
        # The craft does the reaching, so the game is asked only whether there is room.
        _check_way_in(battle, replace(person, x=craft.x, y=craft.y), craft)
        if not _is_beside(battle, unit, person):
            raise Refused(f"too far: move beside {person.name} first")
        if not has_line(battle, unit, person):
            raise Refused(BLOCKED)
        check_within_touch(battle, craft, person)

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        craft, person = battle.state.body(unit), battle.target(unit, action)
        with battle.causing(Acted(craft.id, "picks up", person.id)):
            go_aboard(battle, [person], craft)

    def ploys(
        self, battle: Battle, unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        """For a player's sake, it is worth about half of the craft's strength."""
        craft = battle.state.body(unit)
        for other in battle.others(unit):
            if other.player and _is_stranded(other, unit.side):
                yield Ploy(Action(self.name, other.id), silences=(craft, -1))


def _is_beside(battle: Battle, unit: Unit, person: Unit) -> bool:
    grid = battle.fight_of(unit).now.grid
    reach = _NEXT_SQUARE * min(grid.increment, grid.longest_move or inf)
    return distance(battle.state.body(unit), person) <= reach


def _is_stranded(unit: Unit, side: str) -> bool:
    return unit.form == "person" and unit.side == side and (unit.escapee or unit.status == "down")


class Withdraw(Verb):
    name = "withdraw"
    label = "Withdraw"
    rare = True
    moves = True

    def choices(self, battle: Battle, unit: Unit) -> list[Choice]:
        return [] if battle.fight_of(unit).aboard else _plain(self)

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if battle.fight_of(unit).aboard is not None:
            raise Refused("there is nowhere to withdraw to inside a craft")
        body = battle.state.body(unit)
        if nearest := next(battle.nearest_enemies(unit), None):
            battle.rules.check_withdrawal(battle, unit, distance(body, nearest))

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        battle.emit(StatusChanged(battle.state.body(unit).id, "withdrawn"))


class Improvise(Verb):
    """Something that no rule covers, for the GM to rule on."""

    name = "improvise"
    label = "Try something"
    rare = True
    for_riders = True

    def choices(self, battle: Battle, unit: Unit) -> list[Choice]:
        hint = "Say what you try. The GM sets a check."
        return [Choice(self.label, Action(self.name), needs="text", hint=hint)]

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        if not (action.text or "").strip():
            raise Refused("say what it tries")
        if len(unit.attempts) >= MAX_ATTEMPTS:
            raise Refused(f"the GM has yet to rule on {MAX_ATTEMPTS} of its attempts")

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        """Units that try the same thing at one person's word get one ruling between them."""
        text = action.text or ""
        if any(text in other.attempts for other in _fellows(battle, unit)):
            deed = "keeps trying" if text in unit.attempts else "joins in the attempt"
            battle.emit(Acted(unit.id, deed))
            return
        with battle.causing(Acted(unit.id, f"tries: “{text}”")):
            battle.emit(AttemptSet.of(unit.id, (*unit.attempts, text)))

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        return f"Try: “{action.text}”"


def reveal(battle: Battle, unit: Unit) -> None:
    """Brings a unit, and the craft that it rides, out of hiding."""
    for each in {unit.id: unit, (body := battle.state.body(unit)).id: body}.values():
        if each.hidden:
            battle.emit(UnitRevealed(each.id))


@lru_cache(maxsize=64)
def verbs_of(rules: Ruleset[Any]) -> dict[str, Verb]:
    common = *DOOR_VERBS, Board(), Disembark(), Deploy(), PickUp(), Withdraw(), Improvise()
    return {verb.name: verb for verb in (*rules.verbs, USE_ABILITY, *common)}
