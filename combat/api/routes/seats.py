"""Routes that manage seats, and the links that put a seat's or the GM's token in a browser."""

from django.conf import settings
from django.db.models import Prefetch
from django.http import HttpResponse, HttpResponseRedirect

from combat.api.bodies import (
    AddressChoice,
    ChangesQuery,
    NewSeat,
    PlayerChoice,
    PlayerSeating,
    SeatInfo,
    Seating,
    SeatKey,
)
from combat.api.downloads import picture_response
from combat.api.guards import anyone, battle_gm, campaign_gm, campaign_seat
from combat.api.routing import Call, Routes
from combat.play.access import seat_changes, seats
from combat.play.access.rights import Access, Caller
from combat.play.access.seat_changes import SeatChanges
from combat.play.campaign import player_home, players
from combat.store import plan_files
from combat.store.reading import Missing, first_or_missing
from combat.store.tables.battles import BattleSeat, Campaign, Host, Seat

routes = Routes()


@routes.get("/gm/{token}", allow=anyone)
def follow_gm_link(_: Caller, token: str, call: Call) -> HttpResponse:
    """Makes this browser the laptop's GM."""
    holder = None if settings.SERVER_MODE else Host.objects.filter(token=token).first()
    return _sign_in(call, holder, "This is not the GM's link. Echelon prints it when it starts.")


@routes.get("/seat/{token}", allow=anyone)
def follow_seat_link(_: Caller, token: str, call: Call) -> HttpResponse:
    """Puts a seat in this browser."""
    holder = Seat.objects.filter(token=token).first()
    return _sign_in(call, holder, "This seat's link no longer works. Ask the GM for an invitation.")


@routes.post("/api/battles/{battle}/seating", allow=battle_gm)
def change_seating(access: Access, body: Seating) -> None:
    """Gives a part to a seat, frees a part, or lets a seat watch."""
    seat = None if body.seat is None else _seat(access.battle.campaign, body.seat)
    seats.BattleSeats(access.battle).assign(seat, body.player)


@routes.get("/api/battles/{battle}/seating", allow=battle_gm)
def list_seat_changes(access: Access, query: ChangesQuery) -> SeatChanges:
    """A page of who took or left which part."""
    return seat_changes.page(access.battle, query.before)


@routes.get("/api/campaigns/{campaign}/seats", allow=campaign_gm)
def list_seats(campaign: Campaign) -> list[SeatInfo]:
    """Everyone who has a seat."""
    names = dict(campaign.battles.values_list("id", "part_names"))
    in_order = Prefetch("places", BattleSeat.objects.order_by("id"))
    listed = []
    for seat in campaign.seats.order_by("created").prefetch_related(in_order):
        places = {place.battle_id: place.player or None for place in seat.places.all()}
        battle, part = next(reversed(places.items()), ("", None))
        name = seat.called(names.get(battle, {}).get(part))
        listed.append(SeatInfo(seat.id, name, seat.gm, places, None if seat.named else seat.name))
    return listed


@routes.post("/api/campaigns/{campaign}/seats", allow=campaign_gm)
def create_seat(campaign: Campaign, body: NewSeat, call: Call) -> SeatKey:
    """Makes a seat, for a bot or a second GM."""
    return read_own_seat(seats.add_seat(campaign, body.name, gm=body.gm), AddressChoice(), call)


@routes.get("/api/campaigns/{campaign}/seats/{seat}", allow=campaign_gm)
def read_seat(campaign: Campaign, seat: str, query: AddressChoice, call: Call) -> SeatKey:
    """A seat's link and token, for someone who has lost theirs."""
    return read_own_seat(_seat(campaign, seat), query, call)


@routes.delete("/api/campaigns/{campaign}/seats/{seat}", allow=campaign_gm)
def revoke_seat(campaign: Campaign, seat: str) -> None:
    """Revokes a seat, frees its parts and closes its sockets."""
    seats.revoke(_seat(campaign, seat))


@routes.post("/api/campaigns/{campaign}/seats/{seat}/link", allow=campaign_gm)
def replace_seat_link(campaign: Campaign, seat: str) -> None:
    """Gives a seat a new link and token. The old ones stop working, and it keeps its parts."""
    seats.replace_link(_seat(campaign, seat))


@routes.get("/api/campaigns/{campaign}/players", allow=campaign_gm)
def list_players(campaign: Campaign) -> list[players.CampaignPlayer]:
    """The players that the records name, and the seat of each."""
    return players.list_players(campaign)


@routes.post("/api/campaigns/{campaign}/players", allow=campaign_gm)
def invite_player(campaign: Campaign, body: PlayerChoice, call: Call) -> SeatKey:
    """A player's lasting link. It makes them a seat if they have none."""
    return read_own_seat(players.seat_for(campaign, body.name), AddressChoice(), call)


@routes.put("/api/campaigns/{campaign}/players", allow=campaign_gm)
def give_player(campaign: Campaign, body: PlayerSeating) -> None:
    """Says which seat a player's characters belong to."""
    players.give(campaign, body.name, None if body.seat is None else _seat(campaign, body.seat))


@routes.get("/api/campaigns/{campaign}/home", allow=campaign_seat, slow=True)
def read_home(seat: Seat) -> player_home.PlayerHome:
    """The caller's battles and characters, and the theatre as their side knows it."""
    return player_home.home_of(seat)


@routes.get("/api/campaigns/{campaign}/home/pictures/{picture}", allow=campaign_seat)
def read_home_picture(seat: Seat, picture: str) -> HttpResponse:
    """The picture under the theatre's map, as WebP."""
    if picture != player_home.theatre_picture(seat):
        raise Missing("there is no such picture")
    return picture_response(plan_files.read(seat.campaign_id, "picture", picture))


@routes.get("/api/campaigns/{campaign}/my-seat", allow=campaign_seat)
def read_own_seat(seat: Seat, query: AddressChoice, call: Call) -> SeatKey:
    """The caller's own link, to move to another device."""
    return SeatKey(seat.id, seat.token, call.site(query.address).link(f"/seat/{seat.token}"))


def _sign_in(call: Call, holder: Seat | Host | None, refusal: str) -> HttpResponse:
    if holder is None:
        return HttpResponse(refusal, "text/plain; charset=utf-8", status=404)
    call.set_token_cookie(holder)
    return HttpResponseRedirect("/")


def _seat(campaign: Campaign, seat_id: str) -> Seat:
    return first_or_missing(campaign.seats.filter(id=seat_id), "there is no such seat")
