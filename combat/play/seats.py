"""Taking, giving and revoking seats."""

from django.db import transaction
from django.db.models import Q, QuerySet

from combat.engine.errors import Refused
from combat.engine.state import Player
from combat.play.news import touch
from combat.store.models import Campaign, Encounter, Host, Place, Seat

MAX_SEATS = 2000


def laptop_gm_link() -> str:
    """The path that makes a browser this laptop's GM. It stays the same from start to start."""
    return f"/gm/{Host.objects.get_or_create(id=1)[0].token}"


def add_seat(campaign: Campaign, name: str, *, gm: bool = False) -> Seat:
    if campaign.seats.count() >= MAX_SEATS:
        raise Refused(f"a campaign has at most {MAX_SEATS:,} seats: the GM can revoke old ones")
    with transaction.atomic():
        if gm:
            touch(Q(campaign=campaign))
        return Seat.objects.create(campaign=campaign, name=name, gm=gm)


@transaction.atomic
def claim(encounter: Encounter, seat: Seat | None, part: Player | None, name: str | None) -> Seat:
    """Gives a free part, or a place to watch, to a browser's seat, or else to a new one."""
    _reseat(encounter)
    if part is not None:
        holder = _places(encounter).filter(player=part.id).first()
        if holder is not None and holder.seat != seat:
            raise Refused(f"{holder.seat.name} has already taken {part.name}")
    if seat is None:
        seat = add_seat(encounter.campaign, name or (part.name if part else "Spectator"))
    elif name and name != seat.name:
        seat.name = name
        seat.save(update_fields=["name"])
    _place(encounter, seat, part.id if part else "")
    return seat


@transaction.atomic
def assign(encounter: Encounter, seat: Seat | None, player: str | None) -> None:
    """The GM's say over a part. Whoever held it stays on to watch."""
    _reseat(encounter)
    if player is not None:
        _places(encounter).filter(player=player).update(player="")
    if seat is not None:
        if seat.gm:
            raise Refused(f"{seat.name} is a GM, and commands every unit already")
        _place(encounter, seat, player or "")


@transaction.atomic
def revoke(seat: Seat) -> None:
    touch(Q(campaign=seat.campaign_id))
    seat.delete()


def recheck_sockets(account: int) -> None:
    """Closes those of an account's sockets whose browsers are no longer signed in."""
    touch(Q(campaign__owner=account))


def _reseat(encounter: Encounter) -> None:
    """Also locks the battle's row, so that two people who want one part take turns."""
    touch(Q(id=encounter.seating_id) | Q(origin=encounter.seating_id))


def _places(encounter: Encounter) -> QuerySet[Place]:
    return Place.objects.filter(encounter=encounter.seating_id)


def _place(encounter: Encounter, seat: Seat, player: str) -> None:
    Place.objects.update_or_create(
        seat=seat, encounter_id=encounter.seating_id, defaults={"player": player}
    )
