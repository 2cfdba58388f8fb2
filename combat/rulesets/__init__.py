"""The games: each folder here that has a `ruleset`, and any installed package that offers one."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset

ENTRY_POINT_GROUP = "echelon.rulesets"


@cache
def all_rulesets() -> dict[str, Ruleset[Any]]:
    folders = [import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    ours = [folder.ruleset for folder in folders if hasattr(folder, "ruleset")]
    installed = [point.load() for point in entry_points(group=ENTRY_POINT_GROUP)]
    return {ruleset.key: ruleset for ruleset in (*ours, *installed)}


def find_ruleset(key: str) -> Ruleset[Any]:
    rulesets = all_rulesets()
    if key not in rulesets:
        raise Refused(f"there is no game {key!r}; those installed are {', '.join(rulesets)}")
    return rulesets[key]
