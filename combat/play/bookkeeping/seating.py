"""Seats the players whose characters enter a battle. A campaign knows its players by name."""

from collections.abc import Iterable
from itertools import islice

from django.db.models import Q

from combat.engine.sheets.scalars import name_key
from combat.engine.state import Part, State, Unit
from combat.play.messages.notices import touch
from combat.store.heads import Draft
from combat.store.tables.battles import BattleSeat, StoredBattle
from combat.store.tables.seats import PlayerSeat, SeatChange
from combat.store.wars import load_war


def seats_by_player(campaign: str) -> dict[str, str | None]:
    """By `name_key`. Until a player's seat is settled, it is the last to take a part so named.

    The battles of that player's own records count first.
    """
    played = [each for each in load_war(campaign).state.records.values() if each.unit.player]
    own = {(name_key(r.unit.player or ""), at) for r in played for at in (r.battle, r.last_battle)}
    held = BattleSeat.objects.filter(battle__campaign=campaign, battle__holds_copies=False)
    rows = held.order_by("id").values_list("seat", "player", "battle", "battle__part_names")
    places = [((name_key(names[p]), at), seat) for seat, p, at, names in rows if p in names]
    latest = {key: seat for (key, _), seat in sorted(places, key=lambda each: each[0] in own)}
    return latest | {row.key: row.seat_id for row in PlayerSeat.objects.filter(campaign=campaign)}


def seat_newcomers(draft: Draft) -> None:
    state, known = draft.state, len(draft.base.state.units)
    arrived = islice(state.units.values(), known, None) if len(state.units) > known else ()
    if parts := parts_with_characters(state, arrived):
        draft.also(seat_players, draft.battle, state, parts)


def parts_with_characters(state: State, units: Iterable[Unit]) -> list[Part]:
    """Only units from the campaign count: a sample's "Pilot" is nobody's character."""
    keys = dict.fromkeys([unit.player for unit in units if unit.player and unit.origin])
    return [state.players[key] for key in keys]


def seat_players(battle: str, state: State, parts: list[Part]) -> None:
    """It takes no part from its holder, and moves nobody who has a place already."""
    originals = StoredBattle.with_hidden.filter(id=battle, holds_copies=False)
    if (campaign := originals.values_list("campaign", flat=True).first()) is None:
        return
    touch(Q(id=battle))  # which locks the row, against someone who takes a part meanwhile
    seats, places = seats_by_player(campaign), BattleSeat.objects.filter(battle=battle)
    for part in parts:
        if (seat := seats.get(key := name_key(part.name))) is None:
            continue
        settled = PlayerSeat(campaign_id=campaign, key=key, seat_id=seat)
        PlayerSeat.objects.bulk_create([settled], ignore_conflicts=True)
        if not places.filter(Q(seat=seat) | Q(player=part.id)).exists():
            place = places.create(battle_id=battle, seat_id=seat, player=part.id, side=part.side)
            SeatChange.note(battle, place.seat, "given", part.name, state.sides[part.side].name)
