"""The games: folders here that have a `ruleset`, the files in `games`, and installed packages."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any, Protocol

from combat.engine.errors import Refused
from combat.engine.ruleset import Ruleset
from combat.rulesets.games import game_from, shipped_games

ENTRY_POINT_GROUP = "echelon.rulesets"


class Played(Protocol):
    """A battle's state or set-up, which may carry its game."""

    @property
    def ruleset(self) -> str: ...

    @property
    def game(self) -> str: ...


@cache
def all_rulesets() -> dict[str, Ruleset[Any]]:
    folders = [import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    ours = [folder.ruleset for folder in folders if hasattr(folder, "ruleset")]
    installed = [point.load() for point in entry_points(group=ENTRY_POINT_GROUP)]
    return {ruleset.key: ruleset for ruleset in (*ours, *shipped_games(), *installed)}


def rules_if_known(played: Played) -> Ruleset[Any] | None:
    if played.game:
        return game_from(played.ruleset, played.game)
    return all_rulesets().get(played.ruleset)


def find_ruleset(which: str | Played) -> Ruleset[Any]:
    """An installed game by its key, or the very version by which a battle is played."""
    key = which if isinstance(which, str) else which.ruleset
    rules = all_rulesets().get(key) if isinstance(which, str) else rules_if_known(which)
    if rules is None:
        raise Refused(f"there is no game {key!r}; those installed are {', '.join(all_rulesets())}")
    return rules
