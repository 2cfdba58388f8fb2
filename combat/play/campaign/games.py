"""Adds, changes and deletes a campaign's own games."""

from django.db import transaction

from combat.engine.errors import Refused, concerning
from combat.engine.ruleset import upgraded
from combat.engine.sheets.fitting import fitted_sheet
from combat.engine.sheets.units import read_stats
from combat.formats.game_file import GameFile, free_key
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.scenario import write_yaml
from combat.play.campaign.library import lock_library, records_in, unit_of
from combat.play.messages.problems import Denied
from combat.rulesets import Played, all_rulesets
from combat.rulesets.games import game_from
from combat.rulesets.games.game import FileGame
from combat.store.library_uploads import library_rows
from combat.store.reading import first_or_missing
from combat.store.tables.battles import Campaign
from combat.store.tables.games import StoredGame

MAX_GAMES = 20


def stored_game(campaign: Campaign, key: str) -> StoredGame:
    return first_or_missing(campaign.games.filter(key=key), "the campaign has no such game")


def add_game(campaign: Campaign, text: str, key: str | None = None) -> StoredGame:
    """With a `key`, a game that the campaign has under it is left as it is."""
    rules = GameFile(text.encode()).rules()
    with transaction.atomic():
        lock_library(campaign.id)
        taken = set(campaign.games.values_list("key", flat=True))
        if key is not None and key in taken:
            return stored_game(campaign, key)
        if len(taken) >= MAX_GAMES:
            raise Refused(f"a campaign has at most {MAX_GAMES} games of its own")
        key = key or free_key(rules.name, taken)
        return campaign.games.create(key=key, text=text, source=rules.source)


def keep_game_of(campaign: Campaign, battle: Played) -> None:
    """A battle from elsewhere brings its game, so that its survivors can play on."""
    key = battle.ruleset
    if battle.game and key not in all_rulesets() and not campaign.games.filter(key=key).exists():
        add_game(campaign, write_yaml(game_from(key, battle.game).written).decode(), key)


def change_game(campaign: Campaign, key: str, text: str, revision: int) -> StoredGame:
    """Battles keep the version that they began with, and stored units are fitted when read."""
    rules = GameFile(text.encode()).rules()
    _check_units_fit(campaign, key, rules)
    same = campaign.games.filter(key=stored_game(campaign, key).key, revision=revision)
    if not same.update(text=text, source=rules.source, revision=revision + 1):
        raise Denied("stale", "this game was changed on another screen: open it again")
    return stored_game(campaign, key)


def _units_of(campaign: Campaign, key: str) -> list[RosterUnit]:
    patterns = map(unit_of, library_rows(campaign.id, ruleset=key))
    return [*patterns, *(record.unit for record in records_in(campaign.id, key))]


def _check_units_fit(campaign: Campaign, key: str, rules: FileGame) -> None:
    for unit in _units_of(campaign, key):
        with concerning(f"the campaign's unit {unit.name}"):
            sheet = upgraded(rules.upgrades, "sheet", unit.sheet)
            if sheet.get("kind", rules.scales[0]) not in rules.scales:
                raise Refused(f"its scale, {sheet['kind']}, would be gone. Give it another first")
            read_stats(rules, fitted_sheet(rules, sheet))


@transaction.atomic
def delete_game(campaign: Campaign, key: str) -> None:
    lock_library(campaign.id)
    game = stored_game(campaign, key)
    if campaign.battles.filter(ruleset=key).exists() or _units_of(campaign, key):
        raise Refused("the campaign has battles or units of this game: delete those first")
    game.delete()
    campaign.refresh_from_db(fields=["house"])
    campaign.house.pop(key, None)
    campaign.save(update_fields=["house"])
