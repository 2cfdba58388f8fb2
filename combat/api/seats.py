"""Invitations, seats, and the links that put a token in a browser."""

from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpResponse, HttpResponseRedirect

from combat.api.bodies import (
    Claim,
    Invitation,
    Joined,
    Link,
    NewSeat,
    Part,
    SeatInfo,
    Seating,
    SeatKey,
)
from combat.api.guards import anyone, battle_gm, campaign_gm, campaign_seat
from combat.api.routing import Call, Routes
from combat.play import seats
from combat.play.access import Access, Caller
from combat.play.screens import Role
from combat.store.models import Campaign, Encounter, Host, Seat, new_token
from combat.store.reading import Missing, load_head
from config.network import address_for_players

routes = Routes()


@routes.get("/gm/{token}", allow=anyone)
def follow_gm_link(_: Caller, token: str, call: Call) -> HttpResponse:
    """Makes this browser the laptop's GM."""
    holder = None if settings.SERVER_MODE else Host.objects.filter(token=token).first()
    return _let_in(call, holder, "This is not the GM's link. Echelon prints it when it starts.")


@routes.get("/seat/{token}", allow=anyone)
def follow_seat_link(_: Caller, token: str, call: Call) -> HttpResponse:
    """Puts a seat in this browser."""
    holder = Seat.objects.filter(token=token).first()
    return _let_in(call, holder, "This seat's link no longer works. Ask the GM for an invitation.")


@routes.get("/api/battles/{battle}/invite", allow=battle_gm)
def read_invite(access: Access, call: Call) -> Link:
    """The link by which people join a battle."""
    return _link(call, f"/join/{Encounter.objects.get(id=access.encounter.seating_id).invite}")


@routes.post("/api/battles/{battle}/invite", allow=battle_gm)
def replace_invite(access: Access, call: Call) -> Link:
    """Makes a new invitation. The old one stops working; those who used it keep their seats."""
    Encounter.objects.filter(id=access.encounter.seating_id).update(invite=new_token())
    return read_invite(access, call)


@routes.get("/api/invites/{invite}", allow=anyone)
def read_invitation(caller: Caller, invite: str) -> Invitation:
    """The parts that can be taken in a battle."""
    encounter = _invited_to(invite)
    state, seat = load_head(encounter.id).state, caller.seat_in(encounter.campaign_id)
    places = list(encounter.places.select_related("seat"))
    holders = {place.player: place.seat for place in places}
    parts = []
    for player in state.players.values():
        holder, side = holders.get(player.id), state.sides[player.side].name
        taken_by, yours = (holder.name, holder == seat) if holder else (None, False)
        parts.append(Part(player.id, player.name, side, taken_by, yours))
    role: Role | None = None
    if caller.runs(encounter.campaign):
        role = "gm"
    elif any(place.seat == seat for place in places):
        role = "player" if any(part.yours for part in parts) else "spectator"
    names = state.name, encounter.campaign.name, state.ruleset
    return Invitation(encounter.id, *names, parts, role, seat.name if seat else None)


@routes.post("/api/invites/{invite}", allow=anyone)
def accept_invitation(caller: Caller, invite: str, body: Claim, call: Call) -> Joined:
    """Takes a part, or a place to watch."""
    encounter = _invited_to(invite)
    if caller.runs(encounter.campaign):
        return Joined(encounter.id, "gm")
    part = None if body.player is None else load_head(encounter.id).state.player(body.player)
    name = (body.name or "").strip() or None
    call.remember(seats.claim(encounter, caller.seat_in(encounter.campaign_id), part, name))
    return Joined(encounter.id, "player" if part else "spectator")


@routes.post("/api/battles/{battle}/seating", allow=battle_gm)
def change_seating(access: Access, body: Seating) -> None:
    """Gives a part to a seat, frees a part, or lets a seat watch."""
    encounter = access.encounter
    if body.player is not None:
        load_head(encounter.id).state.player(body.player)
    seat = None if body.seat is None else _seat(encounter.campaign, body.seat)
    seats.assign(encounter, seat, body.player)


@routes.get("/api/campaigns/{campaign}/seats", allow=campaign_gm)
def list_seats(campaign: Campaign) -> list[SeatInfo]:
    """Everyone who has a seat."""
    return [
        SeatInfo(
            seat.id,
            seat.name,
            seat.gm,
            {place.encounter_id: place.player or None for place in seat.places.all()},
        )
        for seat in campaign.seats.order_by("created").prefetch_related("places")
    ]


@routes.post("/api/campaigns/{campaign}/seats", allow=campaign_gm)
def create_seat(campaign: Campaign, body: NewSeat, call: Call) -> SeatKey:
    """Makes a seat, for a bot or a second GM."""
    return read_own_seat(seats.add_seat(campaign, body.name, gm=body.gm), call)


@routes.get("/api/campaigns/{campaign}/seats/{seat}", allow=campaign_gm)
def read_seat(campaign: Campaign, seat: str, call: Call) -> SeatKey:
    """A seat's link and token, for someone who has lost theirs."""
    return read_own_seat(_seat(campaign, seat), call)


@routes.delete("/api/campaigns/{campaign}/seats/{seat}", allow=campaign_gm)
def revoke_seat(campaign: Campaign, seat: str) -> None:
    """Revokes a seat, frees its parts and closes its sockets."""
    seats.revoke(_seat(campaign, seat))


@routes.get("/api/campaigns/{campaign}/my-seat", allow=campaign_seat)
def read_own_seat(seat: Seat, call: Call) -> SeatKey:
    """The caller's own link, to move to another device."""
    return SeatKey(seat.id, seat.token, _link(call, f"/seat/{seat.token}"))


def _let_in(call: Call, holder: Seat | Host | None, otherwise: str) -> HttpResponse:
    if holder is None:
        return HttpResponse(otherwise, "text/plain; charset=utf-8", status=404)
    call.remember(holder)
    return HttpResponseRedirect("/")


def _invited_to(invite: str) -> Encounter:
    encounter = Encounter.objects.filter(invite=invite, parent=None).first()
    if encounter is None:
        raise Missing("this invitation no longer works: ask the GM for a new one")
    return encounter


def _seat(campaign: Campaign, seat_id: str) -> Seat:
    seat = campaign.seats.filter(id=seat_id).first()
    if seat is None:
        raise Missing("there is no such seat")
    return seat


def _link(call: Call, path: str) -> Link:
    url = (settings.PUBLIC_URL or _laptop_origin(call)) + path
    return Link(url, segno.make_qr(url).svg_data_uri(light="white", omitsize=True))


def _laptop_origin(call: Call) -> str:
    """The GM's own browser says "localhost", which would lead a phone nowhere."""
    own = urlsplit(call.request.build_absolute_uri("/"))
    if own.hostname in ("localhost", "127.0.0.1", "::1") and (address := address_for_players()):
        return f"http://{address}:{own.port or 80}"
    return f"{own.scheme}://{own.netloc}"
