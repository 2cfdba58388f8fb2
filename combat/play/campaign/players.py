"""The players that a campaign's records name, and the seat of each."""

from django.db import transaction

from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.sheets.scalars import name_key
from combat.play.access.seats import add_seat
from combat.play.bookkeeping.seating import parts_with_characters, seat_players, seats_by_player
from combat.store.library_uploads import lock_campaign
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign, Seat
from combat.store.tables.seats import PlayerSeat
from combat.store.wars import load_war
from combat.war.views import records_of


class CampaignPlayer(Shown, frozen=True):
    name: str
    characters: list[str]
    seat: str | None


def list_players(campaign: Campaign) -> list[CampaignPlayer]:
    seats, found = seats_by_player(campaign.id), dict[str, CampaignPlayer]()
    for record in load_war(campaign.id).state.records.values():
        if name := record.unit.player:
            player = CampaignPlayer(name, [], seats.get(name_key(name)))
            found.setdefault(name_key(name), player).characters.append(record.unit.name)
    return list(found.values())


@transaction.atomic
def give(campaign: Campaign, name: str, seat: Seat | None) -> None:
    """The seat also gets that player's part in their battles under way, where it is free."""
    if seat is not None and seat.gm:
        raise Refused(f"{seat.name} is a GM, and commands every unit already")
    lock_campaign(campaign.id)
    records, key = records_of(load_war(campaign.id).state, name), name_key(name)
    if not records:
        raise Refused(f"no record names the player {name!r}")
    PlayerSeat.objects.update_or_create(campaign=campaign, key=key, defaults={"seat": seat})
    for battle in sorted({record.battle for record in records if record.battle}):
        state = load_head(battle).state
        parts = parts_with_characters(state, state.units.values())
        seat_players(battle, state, [part for part in parts if name_key(part.name) == key])


@transaction.atomic
def seat_for(campaign: Campaign, name: str) -> Seat:
    """The player's own, which is made if they have none."""
    lock_campaign(campaign.id)  # so that two requests make one seat
    seat = campaign.seats.filter(id=seats_by_player(campaign.id).get(name_key(name))).first()
    seat = seat or add_seat(campaign, name)
    give(campaign, name, seat)
    return seat
