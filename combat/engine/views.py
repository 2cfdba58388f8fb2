"""Views of a battle for each audience, and the patches that keep them current."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import compress, islice
from operator import is_not
from typing import Any, TypeVar

from msgspec.structs import replace

from combat.engine.audience import Audience, Sight
from combat.engine.display import Clock, Patch, View
from combat.engine.events import Commit
from combat.engine.log import entries_for
from combat.engine.projection import Projection
from combat.engine.ruleset import Ruleset
from combat.engine.state import Fight, State, Unit
from combat.engine.waiting import whose_turn

_TABLES = ("fights", "units", "cards", "orders", "courses")
_NOTHING = Patch()

Piece = TypeVar("Piece")
Viewer = TypeVar("Viewer")


def view(state: State, audience: Audience, rules: Ruleset[Any]) -> View:
    shown, sight = Projection(state, rules), audience.sight(state)
    return View(
        head=shown.head(sight),
        clock=_clock(shown, audience),
        fights=_table(shown.fight, sight, state.fights),
        units=_table(shown.unit, sight, state.units),
        cards=_table(shown.card, sight, state.units),
        orders=_table(shown.orders, audience, state.units),
        courses=_table(shown.course, sight, state.index.ordnance),
    )


def _clock(shown: Projection, audience: Audience) -> Clock:
    return replace(shown.clock(audience.sight(shown.state)), roll=shown.prompt(audience))


def _table(
    project: Callable[[Viewer, str], Piece | None], viewer: Viewer, ids: Iterable[str]
) -> dict[str, Piece]:
    return {key: piece for key in ids if (piece := project(viewer, key)) is not None}


def difference(old: View, new: View) -> Patch:
    tables = {name: _table_changes(getattr(old, name), getattr(new, name)) for name in _TABLES}
    return Patch(_if_changed(old.head, new.head), _if_changed(old.clock, new.clock), **tables)  # type: ignore[arg-type]


def _table_changes(old: Mapping[str, Piece], new: Mapping[str, Piece]) -> dict[str, Piece | None]:
    return {key: new.get(key) for key in (*old, *new) if old.get(key) != new.get(key)}


def _if_changed(old: Piece, new: Piece) -> Piece | None:
    return None if old == new else new


def apply_patch(old: View, patch: Patch) -> View:
    merged = {name: getattr(old, name) | getattr(patch, name) for name in _TABLES}
    tables = {
        name: {key: piece for key, piece in table.items() if piece is not None}
        for name, table in merged.items()
    }
    return View(patch.head or old.head, patch.clock or old.clock, **tables)


def patches(
    before: State, commits: Sequence[Commit], audiences: Iterable[Audience], rules: Ruleset[Any]
) -> dict[Audience, Patch]:
    """One patch for a run of commits, for each audience that has anything to hear.

    Audiences that get the same news share one `Patch` object, so that it can be encoded once.
    """
    change = _Change(before, commits, rules)
    found = {audience: change.patch_for(audience) for audience in audiences}
    return {audience: patch for audience, patch in found.items() if patch != _NOTHING}


class _Change:
    """Works out which pieces of any view may differ between two states, and projects only those."""

    def __init__(self, before: State, commits: Sequence[Commit], rules: Ruleset[Any]) -> None:
        after = commits[-1].state if commits else before
        self.old, self.new = Projection(before, rules), Projection(after, rules)
        self.commits = commits
        self.shared: dict[Sight, Patch] = {}
        units, fights = _changed(before.units, after.units), _changed(before.fights, after.fights)
        pairs = [(before.units.get(key), after.units[key]) for key in units]
        self.reworded = bool(fights) or _settings(before) != _settings(after)
        # These reach beyond the unit or fight that changed: to those aboard, or aiming at it.
        rearranged = (
            (self.reworded and _settings(before) != _settings(after))
            or any(_footing(before.fights.get(k)) != _footing(after.fights[k]) for k in fights)
            or any(old is not None and _standing(old) != _standing(new) for old, new in pairs)
        )
        if rearranged:
            self.units = self.cards = self.orders = list(after.units)
            self.fights, self.courses = list(after.fights), after.index.ordnance
            return
        arrivals = [new.fight for old, new in pairs if old is None and new.form != "ordnance"]
        self.units, self.fights = units, [*fights, *filter(None, arrivals)]
        self.cards = [new.id for old, new in pairs if old is None or old.sheet is not new.sheet]
        self.orders = [*units, *whose_turn(before), *whose_turn(after)]
        if before.phase != after.phase:
            self.orders = list(after.units)
        elif after.index.aboard:
            self.orders += [each for key in units for each in after.index.aboard.get(key, ())]
        flying = after.index.ordnance
        self.courses = [k for k in flying if fights or k in units or after.units[k].target in units]

    def patch_for(self, audience: Audience) -> Patch:
        old, new = self.old, self.new
        sight = audience.sight(new.state)
        if self.reworded and audience.sight(old.state) != sight:
            whole = difference(*(view(side.state, audience, side.rules) for side in (old, new)))
            return replace(whole, log=self._for_side(sight).log)
        patch = self.shared.get(sight)
        if patch is None:
            patch = self.shared[sight] = self._for_side(sight)
        if not audience.gm and audience.player is None:
            return patch
        if orders := _changes(old.orders, new.orders, audience, self.orders):
            patch = replace(patch, orders=orders)
        if old.state.roll_request or new.state.roll_request:
            patch = replace(patch, clock=_if_changed(_clock(old, audience), _clock(new, audience)))
        return patch

    def _for_side(self, sight: Sight) -> Patch:
        old, new = self.old, self.new
        return Patch(
            head=_if_changed(old.head(sight), new.head(sight))
            if self.fights or self.reworded
            else None,
            clock=_if_changed(old.clock(sight), new.clock(sight)),
            fights=_changes(old.fight, new.fight, sight, self.fights),
            units=_changes(old.unit, new.unit, sight, self.units),
            cards=_changes(old.card, new.card, sight, self.cards),
            courses=_changes(old.course, new.course, sight, self.courses),
            log=[entry for commit in self.commits for entry in entries_for(commit, sight)],
        )


def _changed(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """Tables only grow, and keep their order; an unchanged value is the same object."""
    replaced = compress(after, map(is_not, before.values(), after.values()))
    return (
        [*replaced, *islice(after, len(before), None)] if len(after) > len(before) else [*replaced]
    )


def _changes(
    old: Callable[[Viewer, str], Piece | None],
    new: Callable[[Viewer, str], Piece | None],
    viewer: Viewer,
    ids: Iterable[str],
) -> dict[str, Piece | None]:
    changes = {}
    for key in ids:
        piece = new(viewer, key)
        if piece != old(viewer, key):
            changes[key] = piece
    return changes


def _settings(state: State) -> object:
    return state.name, state.sides, state.players, state.options, state.house


def _footing(fight: Fight | None) -> object:
    if fight is None:
        return None
    now, setup = fight.now, fight.setup
    return fight.status, now.method, now.watchers, now.grid, setup.hidden, setup.turn_by_turn


def _standing(unit: Unit) -> object:
    gone = unit.status == "removed" or (unit.form == "ordnance" and unit.status != "active")
    return unit.hidden, unit.side, unit.fight, unit.aboard, unit.name, gone
