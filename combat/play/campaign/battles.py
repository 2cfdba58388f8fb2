"""Making and deleting battles and campaigns."""

from hashlib import blake2b

from django.db import IntegrityError, transaction
from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.commands import Begin, Setup
from combat.engine.decide import create, decide
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.play.access.parts import family, part_names
from combat.play.campaign.house_rules import campaign_numbers
from combat.play.messages.notices import Notice, announce_on_commit, touch
from combat.play.runtime.writing import live_referee, prepare
from combat.store.appending import append
from combat.store.erasing import bury, erase, erase_campaign
from combat.store.heads import Draft, empty_head
from combat.store.models import Campaign, Encounter


def start_battle(
    campaign: Campaign, setup: Setup, *, begin: bool = False, request: str | None = None
) -> Encounter:
    """A new battle with the campaign's house numbers, except where the set-up has its own.

    Its id follows from that of the `request`, so a repeat finds the first one's battle.
    """
    referee = live_referee(setup.ruleset)
    house = campaign_numbers(campaign, setup.ruleset) | setup.house
    first = create(replace(setup, house=house), referee)
    opening = decide(first.state, Begin(), GM, referee) if begin else None
    encounter = Encounter(campaign=campaign)
    if request is not None:
        encounter.id = blake2b(f"{campaign.id} {request}".encode(), digest_size=6).hexdigest()
    try:
        return found(encounter, first, opening)
    except IntegrityError:
        if (made := campaign.encounters.filter(id=encounter.id).first()) is None:
            raise
        return made


def found(
    encounter: Encounter, first: Commit, command: Commit | None = None, *, paused: bool = False
) -> Encounter:
    """Saves a new battle with its first commit: its creation, or a copy of another's state."""

    def begin(draft: Draft) -> None:
        draft.add("start", first)
        if command is not None:
            draft.command(command)
        if paused:
            draft.mark("paused")

    draft = Draft(encounter.id, empty_head())
    prepare(draft, begin)
    encounter.ruleset, encounter.part_names = first.state.ruleset, part_names(first.state)
    with transaction.atomic():
        encounter.save(force_insert=True)
        append([draft])
    encounter.refresh_from_db(from_queryset=Encounter.with_hidden.all())
    return encounter


def delete_battle(encounter: Encounter) -> None:
    if encounter.parent_id is not None:
        raise Refused("a side adventure is deleted with the battle that it left")
    with transaction.atomic():
        touch(family(encounter))
        bury(encounter.id)
        announce_on_commit(Notice(encounter.id, "summary"))
    erase(encounter.id)


def delete_campaign(campaign: Campaign) -> None:
    Campaign.objects.filter(id=campaign.id).update(hidden=True)
    for encounter in Encounter.with_hidden.filter(campaign=campaign, parent=None):
        delete_battle(encounter)
    erase_campaign(campaign.id)
