"""The GM's remote control for the room's TV."""

from combat.api.guards import battle_gm
from combat.api.routing import Call, Routes
from combat.api.seats import read_invite
from combat.engine.state import Value
from combat.play.access import Access
from combat.play.addresses import ONLOOKERS
from combat.play.news import tell
from combat.play.television import JoinCode

routes = Routes()


class JoinCodeSwitch(Value, frozen=True):
    shown: bool


@routes.post("/api/battles/{battle}/join-code", allow=battle_gm)
def show_join_code(access: Access, body: JoinCodeSwitch, call: Call) -> None:
    """Puts the invitation on every TV view that is open, or takes it down."""
    link = read_invite(access, call)
    code = JoinCode(link.url, link.qr) if body.shown else JoinCode()
    tell(access.encounter.id, code, (ONLOOKERS,))
