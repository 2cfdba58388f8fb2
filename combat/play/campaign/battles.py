"""Making and deleting battles."""

from functools import partial
from hashlib import blake2b
from typing import Any

from django.db import IntegrityError, transaction
from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.commands import Begin, Setup
from combat.engine.decide import create, decide
from combat.engine.errors import Refused
from combat.engine.events import Commit
from combat.play.access.parts import sharing_seats
from combat.play.bookkeeping.records import let_go
from combat.play.bookkeeping.summary import part_names
from combat.play.campaign.games import keep_game_of
from combat.play.campaign.house_rules import campaign_numbers, reapply_later_changes
from combat.play.messages.notices import Notice, announce_on_commit, touch
from combat.play.referees import live_referee
from combat.play.runtime.writing import Change, prepare
from combat.store.appending import append
from combat.store.erasing import erase, hide_for_deletion
from combat.store.games import game_of
from combat.store.heads import Draft, Head, Hold, StreamDraft, empty_head
from combat.store.tables.battles import Campaign, StoredBattle


def start_battle(
    campaign: Campaign, setup: Setup, *, begin: bool = False, request: str | None = None
) -> StoredBattle:
    """A new battle with the campaign's house numbers, except where the set-up has its own.

    Its id follows from that of the `request`, so a repeat finds the first one's battle.
    """
    first, opening = created(campaign, setup, begin=begin)
    keep_game_of(campaign, setup)
    battle = StoredBattle(campaign=campaign)
    if request is not None:
        battle.id = id_for(campaign.id, request)
    try:
        return save_new_battle(battle, first, opening)
    except (IntegrityError, Refused):
        if (made := campaign.battles.filter(id=battle.id).first()) is None:
            raise
        return made


def id_for(campaign: str, request: str) -> str:
    return blake2b(f"{campaign} {request}".encode(), digest_size=6).hexdigest()


def created(campaign: Campaign, setup: Setup, *, begin: bool) -> tuple[Commit, Commit | None]:
    """A new battle's first commit, and the one that begins it."""
    if not setup.game:
        setup = replace(setup, game=game_of(campaign.id, setup.ruleset).source)
    referee = live_referee(setup)
    house = campaign_numbers(campaign, setup.ruleset) | setup.house
    first = create(replace(setup, house=house), referee)
    return first, decide(first.state, Begin(), GM, referee) if begin else None


def save_new_battle(
    battle: StoredBattle, first: Commit, command: Commit | None = None, *, paused: bool = False
) -> StoredBattle:
    """Saves a new battle with its first commit: its creation, or a copy of another's state."""
    draft = Draft(battle.id, empty_head())
    draft_new_battle(draft, battle, first, command, paused=paused)
    append([draft])
    battle.refresh_from_db(from_queryset=StoredBattle.with_hidden.all())
    return battle


def draft_new_battle(
    draft: Draft, battle: StoredBattle, first: Commit, command: Commit | None, *, paused: bool
) -> None:
    def begin(draft: Draft) -> None:
        draft.add("start", first)
        if command is not None:
            draft.command(command)
        if paused:
            draft.mark("paused")

    battle.ruleset, battle.part_names = first.state.ruleset, part_names(first.state)
    draft.locks.append(partial(battle.save, force_insert=True))
    prepare(draft, begin)


def append_to_battle(
    draft: StreamDraft[Any], battle: str, head: Head, change: Change, *, by_the_war: bool = False
) -> Head:
    """In another stream's transaction, so that a command which races it loses or wins whole."""
    link = Draft(battle, head)
    link.by_the_war = by_the_war
    prepare(link, change)
    draft.also(append, [link])
    draft.also(announce_on_commit, Notice(battle, "commits"))
    return link.head


def set_hold(draft: StreamDraft[Any], battle: str, head: Head, hold: Hold) -> None:
    """Opens or closes a battle that the draft's stream made."""

    def change(link: Draft) -> None:
        link.mark(hold, "link")
        reapply_later_changes(link, head.header.sequence)

    append_to_battle(draft, battle, head, change)


def delete_battle(battle: StoredBattle) -> None:
    if battle.parent_id is not None:
        raise Refused("a side adventure is deleted with the battle that it left")
    with transaction.atomic():
        let_go(battle)
        touch(sharing_seats(battle))
        hide_for_deletion(battle.id)
    erase(battle.id)
