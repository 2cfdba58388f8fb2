"""Whose games a request means, where its path names no campaign."""

from typing import Any

from combat.engine.ruleset import Ruleset
from combat.engine.state import Id, Value
from combat.play.access.rights import Caller
from combat.rulesets import all_rulesets, find_ruleset
from combat.store.games import game_of, games_of
from combat.store.reading import first_or_missing, load_head
from combat.store.tables.battles import StoredBattle


class GameScope(Value, frozen=True):
    campaign: Id | None = None
    """For its GM: the campaign's own games too."""
    battle: Id | None = None
    """For its GM: the version of the game that the battle began with."""


def game_of_battle(campaign: str, battle: str) -> Ruleset[Any]:
    found = StoredBattle.objects.filter(id=battle, campaign=campaign)
    return find_ruleset(load_head(first_or_missing(found, "there is no such battle").id).state)


def games_in(caller: Caller, scope: GameScope) -> dict[str, Ruleset[Any]]:
    if scope.campaign is None:
        return all_rulesets()
    campaign = caller.campaign_to_run(scope.campaign).id
    if scope.battle is None:
        return games_of(campaign)
    rules = game_of_battle(campaign, scope.battle)
    return {rules.key: rules}


def game_in(caller: Caller, scope: GameScope, key: str) -> Ruleset[Any]:
    if scope.campaign is None:
        return find_ruleset(key)
    campaign = caller.campaign_to_run(scope.campaign).id
    return game_of_battle(campaign, scope.battle) if scope.battle else game_of(campaign, key)
