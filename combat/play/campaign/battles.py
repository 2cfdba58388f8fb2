"""Making and deleting battles."""

from hashlib import blake2b

from django.db import IntegrityError, transaction
from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.commands import Begin, Setup
from combat.engine.decide import create, decide
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.play.access.parts import sharing_seats
from combat.play.bookkeeping.summary import part_names
from combat.play.campaign.house_rules import campaign_numbers
from combat.play.messages.notices import Notice, announce_on_commit, touch
from combat.play.referees import live_referee
from combat.play.runtime.writing import prepare
from combat.store.appending import append
from combat.store.erasing import erase, hide_for_deletion
from combat.store.heads import Draft, empty_head
from combat.store.tables.battles import Campaign, StoredBattle


def start_battle(
    campaign: Campaign, setup: Setup, *, begin: bool = False, request: str | None = None
) -> StoredBattle:
    """A new battle with the campaign's house numbers, except where the set-up has its own.

    Its id follows from that of the `request`, so a repeat finds the first one's battle.
    """
    referee = live_referee(setup.ruleset)
    house = campaign_numbers(campaign, setup.ruleset) | setup.house
    first = create(replace(setup, house=house), referee)
    opening = decide(first.state, Begin(), GM, referee) if begin else None
    battle = StoredBattle(campaign=campaign)
    if request is not None:
        battle.id = blake2b(f"{campaign.id} {request}".encode(), digest_size=6).hexdigest()
    try:
        return save_new_battle(battle, first, opening)
    except IntegrityError:
        if (made := campaign.battles.filter(id=battle.id).first()) is None:
            raise
        return made


def save_new_battle(
    battle: StoredBattle, first: Commit, command: Commit | None = None, *, paused: bool = False
) -> StoredBattle:
    """Saves a new battle with its first commit: its creation, or a copy of another's state."""

    def begin(draft: Draft) -> None:
        draft.add("start", first)
        if command is not None:
            draft.command(command)
        if paused:
            draft.mark("paused")

    draft = Draft(battle.id, empty_head())
    prepare(draft, begin)
    battle.ruleset, battle.part_names = first.state.ruleset, part_names(first.state)
    with transaction.atomic():
        battle.save(force_insert=True)
        append([draft])
    battle.refresh_from_db(from_queryset=StoredBattle.with_hidden.all())
    return battle


def delete_battle(battle: StoredBattle) -> None:
    if battle.parent_id is not None:
        raise Refused("a side adventure is deleted with the battle that it left")
    with transaction.atomic():
        touch(sharing_seats(battle))
        hide_for_deletion(battle.id)
        announce_on_commit(Notice(battle.id, "summary"))
    erase(battle.id)
