"""Changes a campaign's house numbers and those of its battles, also again after an undo."""

import logging
from functools import partial
from typing import Any

from django.db import transaction

from combat.engine.battle import Battle
from combat.engine.commands import Configure
from combat.engine.gm.battle_commands import configure
from combat.engine.ruleset import Ruleset, upgraded
from combat.engine.sheets.game_versions import upgraded_house
from combat.engine.sheets.house_numbers import house_numbers
from combat.formats.archive.battles import BAD_EVENT_ERRORS
from combat.play.referees import live_referee
from combat.play.runtime.writing import write_now
from combat.store.games import game_if_known, game_of
from combat.store.heads import Draft
from combat.store.reading import Lineage, read_header
from combat.store.tables.battles import CLOSED, Campaign, StoredBattle, StoredCommit
from combat.store.tables.history import HouseChange

log = logging.getLogger(__name__)


def campaign_numbers(campaign: Campaign, ruleset: str) -> dict[str, int]:
    """Those that differ from the defaults."""
    return _up_to_date(game_if_known(campaign.id, ruleset), campaign.house.get(ruleset, {}))


def replace_house_numbers(campaign: Campaign, ruleset: str, numbers: dict[str, int]) -> None:
    """Only those that differ reach a battle, so a scenario keeps the rest of its own."""
    rules = game_of(campaign.id, ruleset)
    now = house_numbers(rules, campaign_numbers(campaign, ruleset))
    changed = {key: n for key, n in house_numbers(rules, numbers).items() if n != now[key]}
    change_house_numbers(campaign, ruleset, changed)


def change_house_numbers(campaign: Campaign, ruleset: str, changed: dict[str, int]) -> None:
    if not changed:
        return
    # Battles first: if this is cut short, sending it again still finds the difference.
    for battle in StoredBattle.objects.filter(campaign=campaign, ruleset=ruleset):
        if battle.summary["phase"] == "ended" or not _apply_to_battle(battle.id, changed):
            battle.house_changes.create(after=read_header(battle.id).sequence, numbers=changed)
    defaults = house_numbers(game_of(campaign.id, ruleset), {})
    with transaction.atomic():
        locked = Campaign.objects.select_for_update()
        campaign.refresh_from_db(fields=["house"], from_queryset=locked)
        wanted = campaign_numbers(campaign, ruleset) | changed
        campaign.house[ruleset] = {key: n for key, n in wanted.items() if n != defaults[key]}
        campaign.save(update_fields=["house"])


def reapply_later_changes(draft: Draft, target: int) -> None:
    """For a battle that has gone back to a commit: makes the campaign's later changes again."""
    _configure(draft, changes_since(draft.battle, target))


def changes_since(battle: str, sequence: int) -> dict[str, int]:
    changes = list(HouseChange.objects.filter(battle=battle).order_by("id"))
    since = _last_with_events(battle, sequence) if changes else 0
    return {key: n for each in changes if each.after >= since for key, n in each.numbers.items()}


def _last_with_events(battle: str, sequence: int) -> int:
    """An undo or a pause only has the numbers of the commit that it points at."""
    lineage = Lineage(battle, sequence)
    commits = StoredCommit.objects.filter(battle=battle, sequence__lte=sequence).exclude(
        events="[]"
    )
    latest_first = commits.order_by("-sequence").values_list("sequence", flat=True)
    return next(each for each in latest_first.iterator(200) if each in lineage)


def _up_to_date(rules: Ruleset[Any] | None, stored: dict[str, int]) -> dict[str, int]:
    """An older version of the game may have stored them."""
    if rules is None:
        return stored
    house = upgraded_house(stored, rules)
    return {key: house[key] for key in upgraded(rules.upgrades, "house", stored) if key in house}


def _apply_to_battle(battle: str, changed: dict[str, int]) -> bool:
    try:
        write_now(battle, partial(_take_change, changed))
    except BAD_EVENT_ERRORS:
        log.exception("battle %s cannot be read, so it keeps its house numbers", battle)
        return False
    return True


def _take_change(changed: dict[str, int], draft: Draft) -> None:
    after = draft.head.header.sequence
    draft.also(HouseChange(battle_id=draft.battle, after=after, numbers=changed).save)
    _configure(draft, changed)


def _configure(draft: Draft, changed: dict[str, int]) -> None:
    """It is a step and no command, so Undo and Redo still mean what was done at the table."""
    state = draft.state
    if changed and state.phase != "ended" and draft.head.header.hold not in CLOSED:
        battle = Battle(state, live_referee(state))
        configure(battle, Configure(house=_up_to_date(battle.rules, changed)))
        if (commit := battle.commit()).events:
            draft.add("step", commit)
