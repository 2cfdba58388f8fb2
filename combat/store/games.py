"""Finds the games that a campaign can play: those installed, and its own as they are now."""

from typing import Any

from combat.engine.ruleset import Ruleset
from combat.rulesets import all_rulesets, find_ruleset
from combat.rulesets.games import game_from
from combat.store.tables.games import StoredGame


def sources_of(campaign: str) -> dict[str, str]:
    return dict(StoredGame.objects.filter(campaign=campaign).values_list("key", "source"))


def games_of(campaign: str) -> dict[str, Ruleset[Any]]:
    return all_rulesets() | {key: game_from(key, src) for key, src in sources_of(campaign).items()}


def game_if_known(campaign: str, key: str) -> Ruleset[Any] | None:
    own = StoredGame.objects.filter(campaign=campaign, key=key).values_list("source", flat=True)
    return game_from(key, source) if (source := own.first()) else all_rulesets().get(key)


def game_of(campaign: str, key: str) -> Ruleset[Any]:
    return game_if_known(campaign, key) or find_ruleset(key)
