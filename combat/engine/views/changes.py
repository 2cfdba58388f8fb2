"""Which pieces of a view may differ between two states, whoever is looking."""

from collections.abc import Collection, Mapping
from itertools import chain, compress, islice
from operator import is_, is_not

from msgspec.structs import astuple, replace

from combat.engine.rounds.clock import live_roots
from combat.engine.state import Fight, State, Unit


class Changes:
    """It may name too much, which only costs time, but never too little."""

    units: Collection[str]
    fights: Collection[str]
    cards: Collection[str]
    courses: Collection[str]
    orders: Collection[str]
    decks: Collection[str] = ()
    fields: Collection[str] = ()

    def __init__(self, before: State, after: State, turns: tuple[str, ...]) -> None:
        """`turns` are the units whose turn it is in either state."""
        units, was, now = _replaced(before.units, after.units), before.fights, after.fights
        touched = _replaced(was, now)
        fights = [key for key in touched if not _same_but_for_rounds(was.get(key), now[key])]
        sweeping = _settings(before) != _settings(after)
        self.head, self.courses = sweeping or bool(fights), after.index.ordnance
        if sweeping:
            self.units = self.cards = self.orders = after.units.keys()
            self.fights = now.keys()
        else:
            self._keep_to(before, after, units, fights, turns)
            if (flying := self.courses) and not touched:
                moved = set(units)
                self.courses = [k for k in flying if k in moved or after.units[k].target in moved]
            if (shaken := _shaken(before, after, self.units, fights)) is not None:
                self._spread(before, after, shaken)
        if coming := [s.units[key].fight for s in (before, after) for key in s.index.coming]:
            self.fights = dict.fromkeys(chain(self.fights, filter(None, coming)))
        if walled := [k for t in (was, now) for k, f in t.items() if f.plan or f.setup.sight]:
            self._add_decks(before, after, list(dict.fromkeys(walled)))
        self.orders_by_player: dict[str | None, list[str]] = {}
        for key in self.orders:
            player = after.units[key].player
            for each in {player, before.units.get(key, after.units[key]).player} - {None}:
                self.orders_by_player.setdefault(each, []).append(key)

    def _add_decks(self, before: State, after: State, walled: list[str]) -> None:
        """A change to a fight may change all that its units see. One to a unit, only its own."""
        tables = before.units, after.units
        homes = {k: {units[k].fight for units in tables if k in units} for k in self.units}
        touched = set().union(*homes.values())
        self.decks = [key for key in walled if key in self.fights or key in touched]
        if any(units[k].unseen_by for units in tables for k in self.units if k in units):
            self.decks = walled  # Its mark may lie in a fight that it has left.
        whole = (after.index.in_fight.get(key, ()) for key in walled if key in self.fights)
        moved = (key for key, fights in homes.items() if not fights.isdisjoint(walled))
        self.fields = dict.fromkeys(chain(moved, *whole))
        units = after.units  # Their declared routes may have changed too.
        if self.fights or (self.fields and after.phase != "resolving"):
            declared = (key for key, unit in units.items() if unit.orders)
            self.orders = dict.fromkeys(chain(self.orders, declared))

    def _keep_to(
        self,
        before: State,
        after: State,
        units: list[str],
        fights: list[str],
        turns: tuple[str, ...],
    ) -> None:
        looks, cards, arrived_in, orders = [], [], [], [*units, *turns]
        for key in units:
            old, new = before.units.get(key), after.units[key]
            if old is None or not _same_but_for_orders(old, new):
                looks.append(key)
            if old is None or old.sheet is not new.sheet or old.abilities or new.abilities:
                cards.append(key)
            if old is None and new.fight and new.form != "ordnance":
                arrived_in.append(new.fight)
            orders += after.index.aboard.get(key, ())
            if new.post and new.aboard:  # Who works a craft decides whether it is awaited.
                orders.append(new.aboard)
        self.units, self.cards, self.fights = looks, cards, dict.fromkeys(fights + arrived_in)
        self.orders = dict.fromkeys(orders) if before.phase == after.phase else after.units.keys()

    def _spread(self, before: State, after: State, shaken: set[str]) -> None:
        """To these units, and to all that may name one of them."""
        reached = shaken | {key for key, unit in after.units.items() if _aims_at(unit, shaken)}

        def widened(keys: Collection[str], more: set[str]) -> list[str]:
            return list(filter(more.union(keys).__contains__, after.units))

        self.head, self.courses = True, after.index.ordnance
        self.units, self.cards = widened(self.units, reached), widened(self.cards, shaken)
        self.orders = widened(self.orders, reached)
        homes = {u.fight for key in shaken for s in (before, after) if (u := s.units.get(key))}
        all_may_turn = live_roots(before) != live_roots(after)
        self.fights = [
            key
            for key, fight in after.fights.items()
            if all_may_turn or key in self.fights or key in homes or _names(fight, shaken)
        ]


def _replaced(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """Tables only grow, and keep their order; an unchanged value is the same object."""
    keys = list(compress(after, map(is_not, before.values(), after.values())))
    if len(after) > len(before):
        keys += islice(after, len(before), None)
    return keys


def _shaken(
    before: State, after: State, units: Collection[str], fights: list[str]
) -> set[str] | None:
    """Some changes alter what is seen of all within a unit or a fight. `None` if there are none."""
    upset = [k for k in fights if _footing(before.fights.get(k)) != _footing(after.fights[k])]
    old, new = before.units, after.units
    found = [key for key in units if key in old and _standing(old[key]) != _standing(new[key])]
    if not upset and not found:
        return None
    for key in upset:
        found += after.index.in_fight.get(key, ())
    shaken: set[str] = set()
    while found:
        if (key := found.pop()) not in shaken:
            shaken.add(key)
            found += after.index.aboard.get(key, ())
    return shaken


def _aims_at(unit: Unit, targets: set[str]) -> bool:
    for action in (unit.orders or ()) + unit.previous_orders:
        if action.target in targets:
            return True
    standing = unit.standing_orders
    return not targets.isdisjoint((unit.target, unit.tailing, standing and standing.unit))


def _names(fight: Fight, units: set[str]) -> bool:
    goals = (fight.goal_of(side).unit for side in fight.sides)
    return not units.isdisjoint(chain([fight.aboard], fight.now.initiative, goals))


def _same_but_for_orders(old: Unit, new: Unit) -> bool:
    return old == replace(new, orders=old.orders, previous_orders=old.previous_orders)


def _same_but_for_rounds(old: Fight | None, new: Fight) -> bool:
    """No view counts a fight's rounds. Equality would overlook a new order of initiative."""
    return old is not None and all(map(is_, astuple(old), astuple(replace(new, rounds=old.rounds))))


def _settings(state: State) -> object:
    return state.name, state.sides, state.players, state.options, state.house


def _footing(fight: Fight | None) -> object:
    if fight is None:
        return None
    now, hidden = fight.now, fight.setup.hidden
    return fight.status, now.method, now.watchers, now.grid, hidden, fight.is_turn_by_turn


def _standing(unit: Unit) -> object:
    place = unit.fight, unit.aboard, unit.post
    return unit.hidden, unit.side, place, unit.name, unit.is_gone, unit.unseen_by
