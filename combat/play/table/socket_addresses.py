"""Works out which sockets get a chat message, ping or picture: the `to` of `notices.tell`."""

from collections.abc import Callable

from combat.engine.audience import SPECTATOR, Sight
from combat.engine.state import State
from combat.play.access.rights import Access, AccessList
from combat.play.messages.updates import Viewpoint

GMS = "gm"
ONLOOKERS = ""
"""Screens that others may be looking at, such as the room's TV. They get no secrets."""


def address_of(access: Access, viewpoint: Viewpoint) -> str:
    if access.audience.gm:
        return GMS
    return ONLOOKERS if access.you.is_gm or viewpoint.spectator else access.author


def addresses_that_see(
    sees: Callable[[Sight], object], access_list: AccessList, state: State
) -> tuple[str, ...]:
    audiences = {key: seat.audience for key, seat in access_list.admitted.items() if not seat.gm}
    audiences[ONLOOKERS] = SPECTATOR
    return (GMS, *(address for address, each in audiences.items() if sees(each.sight(state))))
