"""Forks a battle: makes a new one from one of its moments. Also lists related forks."""

from django.db import transaction
from django.db.models import Q
from msgspec.structs import replace

from combat.engine.events import Commit
from combat.engine.gm.side_adventure import bring_back
from combat.engine.state import State
from combat.formats.stored_events import fold
from combat.play.access.seats import BattleSeats
from combat.play.bookkeeping.kills import kills_in
from combat.play.campaign.battles import save_new_battle
from combat.play.campaign.house_rules import changes_since
from combat.play.history.undo import would_advance_at_once
from combat.play.referees import live_referee
from combat.store.reading import Lineage, Missing, state_at
from combat.store.tables.battles import StoredBattle, new_id
from combat.store.tables.history import Fork
from combat.store.tables.pictures import Picture


def fork(
    source: StoredBattle, sequence: int, name: str | None, *, keep_seats: bool
) -> StoredBattle:
    """It starts paused if it would otherwise play on before the GM could change anything."""
    state = _whole_state(source, sequence)
    ending = f" (fork at round {state.round})"
    name = name or state.name[: 120 - len(ending)] + ending
    house = state.house | changes_since(source.id, sequence)
    kills = kills_in(Lineage(source.id, sequence))
    events = [kills.copy_of(replace(state, name=name, house=house))]
    first = Commit([*events], fold(State(), events))
    with transaction.atomic():
        branch = StoredBattle(campaign_id=source.campaign_id, holds_copies=True)
        save_new_battle(branch, first, paused=would_advance_at_once(state))
        Fork.objects.create(battle=branch, source=source.id, round=state.round)
        for picture in Picture.objects.filter(battle=source.seating_id).iterator(1):
            picture.id, picture.battle = new_id(), branch
            picture.save(force_insert=True)
        if keep_seats:
            BattleSeats(source).copy_to(branch)
    return branch


def _whole_state(source: StoredBattle, sequence: int) -> State:
    """A fight that is away on a side adventure comes back as it stood when it left."""
    state, lineage = state_at(source.id, sequence), Lineage(source.id, sequence)
    for child in StoredBattle.objects.filter(parent=source).order_by("-sent_at"):
        if child.sent_at in lineage and state.fights[child.parent_fight].status == "away":
            referee = live_referee(state)
            state = bring_back(state, child.parent_fight, state_at(child.id, 1), referee).state
    return state


def state_where_forked(battle: StoredBattle, other: str) -> State:
    """Where two related battles can first be set side by side: the start of the later fork."""
    if other not in {each.id for each, _ in related_battles(battle)}:
        raise Missing("that battle is no branch of this one")
    pair = battle.id, other
    forks = list(Fork.objects.filter(battle__in=pair))
    direct = [each for each in forks if each.source in pair] or forks
    return state_at(max(direct, key=lambda each: each.round).battle_id, 1)


def related_battles(battle: StoredBattle) -> list[tuple[StoredBattle, int]]:
    """Its source, its forks and its source's other forks, each with the round of their parting."""
    own = Fork.objects.filter(battle=battle).first()
    forks = Fork.objects.filter(Q(source=battle.id) | Q(source=own.source if own else None))
    fork_rounds = {
        each.battle_id: min(each.round, own.round)
        if own and each.source == own.source
        else each.round
        for each in forks.exclude(battle=battle)
    } | ({own.source: own.round} if own else {})
    battles = StoredBattle.objects.filter(id__in=fork_rounds, campaign=battle.campaign_id)
    return [(each, fork_rounds[each.id]) for each in battles.order_by("created")]
