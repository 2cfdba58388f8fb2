"""Finds a game's parts by their names, and by those that they had before."""

import keyword
import re
from collections.abc import Collection, Mapping, Sequence

from combat.engine.dice import POOL
from combat.engine.errors import Refused, at
from combat.engine.sheets.scalars import hint, plain, quoted
from combat.rulesets.games.outline import Named, ReadyUnit


def keys_in(names: str) -> list[str]:
    return [key for name in names.split(",") if (key := plain(name))]


def places_of(section: str, parts: Sequence[Named | ReadyUnit]) -> dict[str, int]:
    """Each part's place in its section, by its key and its former ones."""
    places: dict[str, int] = {}
    for place, part in enumerate(parts):
        with at(section, place, "name"):
            if not (key := plain(part.name)):
                raise Refused("a name needs a letter or a digit")
            if places.setdefault(key, place) != place:
                raise Refused(f"there are two called {quoted(part.name)}: rename one")
    former = [keys_in(getattr(part, "formerly", "")) for part in parts]
    return {key: place for place, keys in enumerate(former) for key in keys} | places


def keys_of(section: str, parts: Sequence[Named], taken: Collection[str] = ()) -> dict[str, str]:
    """For parts that are stored or read by key: from each key, present or former, to today's."""
    for place, part in enumerate(parts):
        with at(section, place, "name"):
            if (key := plain(part.name)) in taken or keyword.iskeyword(key):
                raise Refused(f"{quoted(part.name)} has a meaning already: add a word to it")
            if not key.isidentifier() or re.fullmatch(POOL, key):
                raise Refused(f"{quoted(part.name)} must start with a letter, and not be dice")
    places = places_of(section, parts)
    return {key: plain(parts[place].name) for key, place in places.items() if key not in taken}


def find(name: str, known: Mapping[str, int], what: str) -> int:
    if (place := known.get(plain(name))) is None:
        raise Refused(f"{quoted(name)} is not {what}; {hint(plain(name), known)}")
    return place
