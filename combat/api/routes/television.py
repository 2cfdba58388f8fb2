"""The route that shows or hides an invitation's QR code on the TV view."""

from combat.api.bodies import InviteChoice
from combat.api.guards import battle_gm
from combat.api.routing import Call, Routes
from combat.play.access.invitations import Invitations
from combat.play.access.rights import Access
from combat.play.table.television import show_code

routes = Routes()


class JoinCodeSwitch(InviteChoice, frozen=True, kw_only=True):
    """With no choice: the party's link or, where players are opposed, the one only to watch."""

    shown: bool


@routes.post("/api/battles/{battle}/join-code", allow=battle_gm)
def show_join_code(access: Access, body: JoinCodeSwitch, call: Call) -> None:
    """Puts an invitation on the battle's TV views, or takes it down."""
    invite = None
    if body.shown:
        links = Invitations(access.battle)
        has_choice = body.side or body.watch
        invite = links.choose(body.side, watch=body.watch) if has_choice else links.for_everyone()
    show_code(access.battle.id, invite, call.site(body.address))
