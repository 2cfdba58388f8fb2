"""Whether a change looks the same to every side, so that one patch can serve them all.

That patch is made with a spectator's sight. A mistake here could leave something out of it, but
could not put a secret in.
"""

from collections.abc import Iterable, Sequence

from combat.engine import events
from combat.engine.audience import Sight
from combat.engine.events import Commit
from combat.engine.state import State
from combat.engine.views.changes import Changes
from combat.engine.views.log_lines import LINES
from combat.engine.views.projection import Projection

EVERYONE = Sight()
_UNITS_NAMED: dict[type, tuple[str, ...]] = {
    events.Acted: ("actor", "target"),
    events.Damaged: ("unit", "by"),
    events.UnitMoved: ("unit",),
    events.StatusChanged: ("unit",),
    events.ConditionsSet: ("unit",),
    events.RoundBegan: (),
}
"""The common events whose lines keep no secrets but those of the units in these fields."""


def is_public(
    old: Projection, new: Projection, changed: Changes, commits: Sequence[Commit]
) -> bool:
    if changed.head or changed.fights or changed.decks or new.state.options.secret_rolls:
        return False
    if old.state.roll_request or new.state.roll_request:
        return False
    if any(_has_notes(each.state, key) for key in changed.cards for each in (old, new)):
        return False
    # With no change to the head, no unit has been hidden, revealed or put aboard another.
    concerned: set[str | None] = {
        *changed.units,
        *changed.cards,
        *changed.courses,
        *old.turn,
        *new.turn,
    }
    for key in changed.units:
        if was := old.state.units.get(key):
            concerned.update((was.target, was.tailing))
    for each in (old, new):
        if each.state.phase == "declaring":
            concerned.update([unit.id for unit in each.awaited])
    return _hide_nothing(new.state, concerned) and all(map(_has_public_lines, commits))


def _has_notes(state: State, unit_id: str) -> bool:
    return unit_id in state.units and "own_notes" in state.units[unit_id].sheet.values


def _has_public_lines(commit: Commit) -> bool:
    named = set()
    for event in commit.events:
        if (fields := _UNITS_NAMED.get(type(event))) is not None:
            named.update([getattr(event, field) for field in fields])
        elif type(event) in LINES and not (type(event) is events.OrdersGiven and not event.why):
            return False
    return _hide_nothing(commit.state, named)


def _hide_nothing(state: State, unit_ids: Iterable[str | None]) -> bool:
    """Whether all may see these units, their stats, their targets and the craft around them."""
    for key in unit_ids:
        if (unit := state.units.get(key or "")) is None:
            continue
        if state.sides[unit.side].shown != "exact" or not EVERYONE.sees(state, unit):
            return False
        if (unit.aboard or unit.target or unit.tailing) and not all(
            EVERYONE.sees(state, state.units.get(each or "", unit))
            for each in (unit.aboard, unit.target, unit.tailing)
        ):
            return False
    return True
