"""Who may call a route. Each guard's docstring says so in the OpenAPI document."""

from combat.api.routing import Call
from combat.play.access.rights import Access, AccessList, Caller
from combat.play.messages.problems import read_query
from combat.play.messages.updates import Viewpoint
from combat.store.tables.battles import Campaign, Seat


def anyone(call: Call) -> Caller:
    """Anyone."""
    return call.caller


def host(call: Call) -> Caller:
    """The laptop's GM, or anyone signed in to a server."""
    if not call.caller.host:
        raise call.caller.denial("only a GM may do that")
    return call.caller


def any_gm(call: Call) -> Caller:
    """Anyone who may make a campaign, or has a GM's seat in one."""
    return call.caller if any(seat.gm for seat in call.caller.seats) else host(call)


def campaign_gm(call: Call) -> Campaign:
    """The campaign's GM."""
    return call.caller.campaign_to_run(call.parts["campaign"])


def campaign_owner(call: Call) -> Campaign:
    """The laptop's GM, or the account that made the campaign."""
    campaign = campaign_gm(call)
    if not call.caller.owns(campaign):
        raise call.caller.denial("only this campaign's owner may do that")
    return campaign


def campaign_seat(call: Call) -> Seat:
    """Anyone with a seat in the campaign."""
    seat = call.caller.seat_in(call.parts["campaign"])
    if seat is None:
        raise call.caller.denial("you have no seat in this campaign")
    return seat


def seated(call: Call) -> Access:
    """The GM, and anyone with a place in the battle."""
    return _admit(call, read_query(call.request.GET.dict(), Viewpoint))


def battle_gm(call: Call) -> Access:
    """The battle's GM."""
    access = _admit(call, Viewpoint())
    if not access.audience.gm:
        raise call.caller.denial("only the GM may do that")
    return access


def _admit(call: Call, viewpoint: Viewpoint) -> Access:
    return AccessList.read(call.parts["battle"], call.caller.seats).admit(call.caller, viewpoint)
