"""Changes and checks the skill and stance with which the computer plays a side or a unit."""

from collections.abc import Mapping
from typing import Any

from combat.engine.errors import Refused
from combat.engine.sheets.amending import amended
from combat.engine.state import Conduct, Side, State, Unit

_UNSET = Conduct()


def amended_conduct(was: Conduct | None, changes: Mapping[str, Any]) -> Conduct | None:
    """A stance that is given does not inherit the unit that the last one named."""
    forgotten = {"unit": None} if "stance" in changes else {}
    conduct = amended(was or _UNSET, {**forgotten, **changes})
    return None if conduct == _UNSET else conduct


def check_conduct(state: State, who: Side | Unit, was: Conduct | None = None) -> None:
    """A stance that stays as it `was` passes, since its unit may have gone or changed sides."""
    now, was = who.conduct or _UNSET, was or _UNSET
    if now.unit is None or (now.stance, now.unit) == (was.stance, was.unit):
        return
    if now.stance not in ("guard", "hunt"):
        raise Refused("only the stances guard and hunt name a unit")
    named = state.unit(now.unit)
    if isinstance(who, Unit) and named.id == who.id:
        raise Refused(f"it cannot {now.stance} itself")
    is_friend = named.side == (who.side if isinstance(who, Unit) else who.id)
    if is_friend != (now.stance == "guard"):
        whose = "its own" if is_friend else "another"
        raise Refused(f"it cannot {now.stance} {named.name}, which is on {whose} side")
