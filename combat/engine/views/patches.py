"""Views of a battle for each audience, and the patches that keep them current."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from combat.engine.audience import Audience, Sight
from combat.engine.display import OrdersView, Patch, View
from combat.engine.events import Commit
from combat.engine.log import entries_for
from combat.engine.ruleset import Ruleset
from combat.engine.state import State
from combat.engine.views.changes import Changes
from combat.engine.views.projection import Projection
from combat.engine.views.public import EVERYONE, is_public

_NOTHING = Patch()

Piece = TypeVar("Piece")
Viewer = TypeVar("Viewer")


def view(state: State, audience: Audience, rules: Ruleset[Any]) -> View:
    shown, sight = Projection(state, rules), audience.sight(state)
    return View(
        head=shown.head(sight),
        clock=shown.own_clock(audience),
        fights=_table(shown.fight, sight, state.fights),
        units=_table(shown.unit, sight, state.units),
        cards=_table(shown.card, sight, state.units),
        orders=_table(shown.orders, audience, state.units),
        courses=_table(shown.course, sight, state.index.ordnance),
        plans=_table(shown.plan, sight, state.fights),
        decks=(decks := _table(shown.deck, sight, state.fights)),
        fields=_table(shown.field, sight, [u.id for key in decks for u in state.members(key)]),
    )


def _table(
    project: Callable[[Viewer, str], Piece | None], viewer: Viewer, ids: Iterable[str]
) -> dict[str, Piece]:
    return {key: piece for key in ids if (piece := project(viewer, key)) is not None}


def _if_changed(old: Piece, new: Piece) -> Piece | None:
    return None if old == new else new


def patches(
    before: State, commits: Sequence[Commit], audiences: Iterable[Audience], rules: Ruleset[Any]
) -> dict[Audience, Patch]:
    """One patch for a run of commits, for each audience that has anything to hear.

    Audiences that get the same changes share one `Patch` object, so that it can be encoded once.
    """
    patcher = _Patcher(before, commits, rules)
    return {
        audience: patch
        for audience in audiences
        if (patch := patcher.patch_for(audience)) != _NOTHING
    }


class _Patcher:
    """Projects only what may have changed: once for all if it holds no secret, else by side."""

    def __init__(self, before: State, commits: Sequence[Commit], rules: Ruleset[Any]) -> None:
        after = commits[-1].state if commits else before
        self.old, self.new = Projection(before, rules), Projection(after, rules)
        self.commits = commits
        self.changed = Changes(before, after, self.old.turn + self.new.turn)
        public = is_public(self.old, self.new, self.changed, commits)
        self.for_everyone = self._project(EVERYONE, EVERYONE) if public else None
        self.by_sights: dict[tuple[Sight, Sight], Patch] = {}

    def patch_for(self, audience: Audience) -> Patch:
        old, new, changed = self.old, self.new, self.changed
        patch = self.for_everyone or self._for_side(audience)
        commanded = changed.orders if audience.gm else changed.orders_by_player.get(audience.player)
        if commanded and (orders := self._orders(audience, commanded)):
            patch = replace(patch, orders=orders)
        if old.state.roll_request or new.state.roll_request:
            patch = replace(
                patch, clock=_if_changed(old.own_clock(audience), new.own_clock(audience))
            )
        return patch

    def _orders(self, audience: Audience, ids: Iterable[str]) -> dict[str, OrdersView | None]:
        """Orders that have been spent are not put into words only to be compared."""
        changes: dict[str, OrdersView | None] = {}
        for key in ids:
            piece = self.new.orders(audience, key)
            if piece is None:
                if self.old.shows_orders(audience, key):
                    changes[key] = None
            elif piece != self.old.orders(audience, key):
                changes[key] = piece
        return changes

    def _for_side(self, audience: Audience) -> Patch:
        sights = audience.sight(self.old.state), audience.sight(self.new.state)
        if (patch := self.by_sights.get(sights)) is None:
            patch = self.by_sights[sights] = self._project(*sights)
        return patch

    def _project(self, was: Sight, now: Sight) -> Patch:
        """The two sights differ for a player who has changed sides."""
        old, new, changed = self.old, self.new, self.changed
        clock = new.clock(now)
        is_new_turn = clock.turn and clock.turn[0] not in old.turn
        patch = Patch(
            head=_if_changed(old.head(was), new.head(now)) if changed.head else None,
            clock=clock if is_new_turn else _if_changed(old.clock(was), clock),
            fights=_changes(old.fight, was, new.fight, now, changed.fights),
            units=_changes(old.unit, was, new.unit, now, changed.units),
            cards=_changes(old.card, was, new.card, now, changed.cards),
            courses=_changes(old.course, was, new.course, now, changed.courses),
            log=[entry for commit in self.commits for entry in entries_for(commit, now)],
        )
        if not changed.decks:
            return patch
        return replace(
            patch,
            plans=_changes(old.plan, was, new.plan, now, changed.decks),
            decks=_changes(old.deck, was, new.deck, now, changed.decks),
            fields=_changes(old.field, was, new.field, now, changed.fields),
        )


def _changes(
    old: Callable[[Sight, str], Piece | None],
    was: Sight,
    new: Callable[[Sight, str], Piece | None],
    now: Sight,
    ids: Collection[str],
) -> dict[str, Piece | None]:
    return {key: piece for key in ids if (piece := new(now, key)) != old(was, key)} if ids else {}
