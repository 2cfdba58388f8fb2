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


def is_public(
    old: Projection, new: Projection, changed: Changes, commits: Sequence[Commit]
) -> bool:
    if changed.head or changed.fights or new.state.options.secret_rolls:
        return False
    if old.state.roll_request or new.state.roll_request:
        return False
    concerned = {*changed.units, *changed.cards, *changed.courses, *old.turn, *new.turn}
    for each in (old, new):
        awaited = each.awaited if each.state.phase == "declaring" else ()
        if not _hide_nothing(each.state, concerned.union([unit.id for unit in awaited])):
            return False
    return all(map(_has_public_lines, commits))


def _has_public_lines(commit: Commit) -> bool:
    named: set[str | None] = set()
    for event in commit.events:
        match event:
            case events.Acted():
                named.update((event.actor, event.target))
            case events.Damaged():
                named.update((event.unit, event.by))
            case events.UnitMoved() | events.StatusChanged() | events.ConditionsSet():
                named.add(event.unit)
            case events.OrdersGiven(why=""):
                pass
            case _ if type(event) in LINES:
                return False
    return _hide_nothing(commit.state, named)


def _hide_nothing(state: State, unit_ids: Iterable[str | None]) -> bool:
    """Whether all may see these units, their stats, their targets and the craft around them."""
    for key in unit_ids:
        if (unit := state.units.get(key or "")) is None:
            continue
        if state.sides[unit.side].shown != "exact" or not EVERYONE.sees(state, unit):
            return False
        if (unit.aboard or unit.target) and not all(
            EVERYONE.sees(state, each)
            for each in (*state.hosts(unit), state.units.get(unit.target or "", unit))
        ):
            return False
    return True
