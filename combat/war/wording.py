"""What an undo or a redo has changed, in a few words."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from combat.war.state import Force, War

T = TypeVar("T")
_MOST_NAMED = 3


def change_text(earlier: War, later: War) -> str:
    """Names the largest thing that differs, since the rest follows from it. Empty if none does."""
    if later.day != earlier.day:
        first = earlier.day + 1
        return f"day {first}" if first == later.day else f"days {first} to {later.day}"
    return (
        _told(earlier.places, later.places, lambda place: place.name)
        or _told(_routes(earlier), _routes(later), lambda route: route[0])
        or _told(earlier.forces, later.forces, lambda force: force.name, _deed_of)
        or _told(earlier.records, later.records, lambda record: record.unit.name)
        or ("the change to the settings" if earlier.settings != later.settings else "")
    )


def _routes(war: War) -> dict[str, tuple[str, int]]:
    return {
        " ".join(sorted(route.ends)): (
            "the route between " + " and ".join(war.places[end].name for end in route.ends),
            route.days,
        )
        for route in war.routes
    }


def _deed_of(was: Force, now: Force) -> str:
    if now.joining and not was.joining:
        return "the sending of"
    return "the orders to" if now.path != was.path else "the change to"


def _told(
    earlier: Mapping[str, T],
    later: Mapping[str, T],
    name: Callable[[T], str],
    deed: Callable[[T, T], str] = lambda *_: "the change to",
) -> str:
    if added := [name(each) for key, each in later.items() if key not in earlier]:
        return f"the adding of {_listed(added)}"
    if removed := [name(each) for key, each in earlier.items() if key not in later]:
        return f"the removal of {_listed(removed)}"
    changed = [(earlier[key], each) for key, each in later.items() if each != earlier[key]]
    return f"{deed(*changed[0])} {_listed([name(was) for was, _ in changed])}" if changed else ""


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
