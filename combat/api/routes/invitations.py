"""Routes that give the GM invitation links, and let someone who follows one take a part."""

from combat.api import bodies
from combat.api.guards import anyone, battle_gm
from combat.api.routing import Call, Routes
from combat.engine.errors import Refused
from combat.play.access import invitations
from combat.play.access.invitations import Invitations, link_to
from combat.play.access.links import Link
from combat.play.access.rights import Access, Caller
from combat.play.access.seats import BattleSeats
from combat.play.messages.updates import Role
from combat.play.table.television import show_code
from combat.store.tables.seats import Invite

routes = Routes()


class JoinCodeSwitch(bodies.InviteChoice, frozen=True, kw_only=True):
    """With no choice: the party's link or, where players are opposed, the one only to watch."""

    shown: bool


@routes.get("/api/battles/{battle}/invites", allow=battle_gm)
def list_invites(access: Access, query: bodies.AddressChoice, call: Call) -> bodies.InviteLinks:
    """A link for each side that has parts and, if there are several, one only to watch."""
    links, site = Invitations(access.battle), call.site(query.address)
    on_tv = Invite.objects.filter(tv_codes__battle=access.battle).first()
    listed = [
        bodies.InviteLink(
            link_to(each, site), links.sides.get(each.side), each.watch_only, each == on_tv
        )
        for each in dict.fromkeys([*map(links.to_play, links.sides), links.for_everyone()])
    ]
    return bodies.InviteLinks(links.battle, listed, site.addresses())


@routes.get("/api/battles/{battle}/invite", allow=battle_gm)
def read_invite(access: Access, query: bodies.InviteChoice, call: Call) -> Link:
    """The link by which people join one side: by default, the first that has parts."""
    invite = Invitations(access.battle).choose(query.side, watch=query.watch)
    return link_to(invite, call.site(query.address))


@routes.post("/api/battles/{battle}/invite", allow=battle_gm)
def replace_invite(access: Access, query: bodies.InviteChoice, call: Call) -> Link:
    """Makes that link anew. The old one stops working; those who used it keep their seats."""
    invite = Invitations(access.battle).choose(query.side, watch=query.watch)
    invitations.replace(invite)
    return link_to(invite, call.site(query.address))


@routes.post("/api/battles/{battle}/join-code", allow=battle_gm)
def show_join_code(access: Access, body: JoinCodeSwitch, call: Call) -> None:
    """Puts an invitation on the battle's TV views, or takes it down."""
    invite = None
    if body.shown:
        links = Invitations(access.battle)
        has_choice = body.side or body.watch
        invite = links.choose(body.side, watch=body.watch) if has_choice else links.for_everyone()
    show_code(access.battle.id, invite, call.site(body.address))


@routes.get("/api/invites/{invite}", allow=anyone)
def read_invitation(caller: Caller, invite: str) -> bodies.Invitation:
    """The parts that an invitation opens to the caller."""
    found, parts = invitations.look_up(invite)
    battle, places = found.battle, BattleSeats(found.battle, parts)
    seat, is_gm = caller.seat_in(battle.campaign_id), caller.runs(battle.campaign)
    taken = list(places.all())
    holders = {place.player: place.seat for place in taken}
    refusal = None if is_gm or not found.side else places.refusal(seat, found.side)
    offered = []
    for part in parts.values():
        if part.side.id == found.side and refusal is None:
            holder = holders.get(part.id)
            taken_by, yours = (
                (holder.called(part.name), holder == seat) if holder else (None, False)
            )
            offered.append(bodies.OfferedPart(part.id, part.name, part.side.name, taken_by, yours))
    own = next((place for place in taken if place.seat == seat), None)
    held = parts.get(own.player) if own else None
    role: Role | None = "gm" if is_gm else "player" if held else "spectator" if own else None
    return bodies.Invitation(
        battle=held.battle if held else battle.id,
        name=battle.summary["name"],
        campaign=battle.campaign.name,
        ruleset=battle.ruleset,
        parts=offered,
        role=role,
        your_name=seat.name if seat and seat.named else None,
        your_part=held.name if held and not is_gm else None,
        refusal=refusal,
    )


@routes.post("/api/invites/{invite}", allow=anyone)
def accept_invitation(caller: Caller, invite: str, body: bodies.Claim, call: Call) -> bodies.Joined:
    """Takes a part, or a place to watch."""
    found, parts = invitations.look_up(invite)
    battle, part = found.battle, parts.get(body.player or "")
    joined = part.battle if part else battle.id
    if caller.runs(battle.campaign):
        return bodies.Joined(joined, "gm")
    if body.player is not None and (part is None or part.side.id != found.side):
        raise Refused(f"this invitation opens no part {body.player!r}: each side has its own link")
    seat, name = caller.seat_in(battle.campaign_id), (body.name or "").strip() or None
    call.set_token_cookie(BattleSeats(battle, parts).claim(seat, part, name, body.id or ""))
    return bodies.Joined(joined, "player" if part else "spectator")
