"""The route that lists the rolls behind a line of the log, so that the GM can change one."""

from combat.api.guards import battle_gm
from combat.api.routing import Routes
from combat.engine.gm.repeat_turn import PastRoll
from combat.engine.state import Value
from combat.play.access.rights import Access
from combat.play.history.reroll import rolls_of_turn
from combat.play.messages.requests import Count, Handle

routes = Routes()


class LinePlace(Value, frozen=True):
    at: Handle
    line: Count = 0


@routes.get("/api/battles/{battle}/rolls", allow=battle_gm, slow=True)
def list_rolls(access: Access, query: LinePlace) -> list[PastRoll]:
    """Every roll of the turn that wrote a line of the log."""
    return rolls_of_turn(access.battle, query.at, query.line)
