"""A campaign's house numbers, and how a change reaches the battles that are under way."""

from functools import partial

from django.db import transaction

from combat.engine.audience import GM
from combat.engine.commands import Configure
from combat.engine.decide import decide
from combat.engine.house import house_numbers
from combat.play.writing import live_referee, write_now
from combat.rulesets import find_ruleset
from combat.store.heads import Draft
from combat.store.models import CLOSED, Campaign, Encounter


def change_house_numbers(campaign: Campaign, ruleset: str, numbers: dict[str, int]) -> None:
    """Only the numbers that change reach a battle, so a scenario keeps the rest of its own."""
    rules = find_ruleset(ruleset)
    defaults, wanted = house_numbers(rules, {}), house_numbers(rules, numbers)
    now = defaults | campaign.house.get(ruleset, {})
    # Battles first: if this is cut short, sending it again still finds the difference.
    if changed := {key: number for key, number in wanted.items() if number != now[key]}:
        battles = Encounter.objects.filter(campaign=campaign, ruleset=ruleset)
        for battle in battles.exclude(summary__phase="ended").values_list("id", flat=True):
            write_now(battle, partial(_configure, changed))
    with transaction.atomic():
        campaign.refresh_from_db(
            fields=["house"], from_queryset=Campaign.objects.select_for_update()
        )
        campaign.house[ruleset] = {key: n for key, n in wanted.items() if n != defaults[key]}
        campaign.save(update_fields=["house"])


def _configure(changed: dict[str, int], draft: Draft) -> None:
    state = draft.state
    house = state.house | changed
    if house != state.house and state.phase != "ended" and draft.head.header.hold not in CLOSED:
        draft.command(decide(state, Configure(house=house), GM, live_referee(state.ruleset)))
