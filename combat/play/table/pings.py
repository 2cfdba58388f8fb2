"""Sends a ping, a flashing mark on the map, to everyone who can see that fight."""

from combat.engine.errors import Refused
from combat.engine.state import Id, Point, State, Value
from combat.play.access.rights import Access, AccessList
from combat.play.messages.notices import tell
from combat.play.messages.requests import Message
from combat.play.table.socket_addresses import addresses_that_see


class Ping(Value, frozen=True, tag_field="type", tag="ping"):
    fight: Id
    at: Point


class Pinged(Message, frozen=True, tag="pinged"):
    fight: str
    at: Point
    by: str


def send_ping(ping: Ping, access: Access, access_list: AccessList, state: State) -> None:
    if access.you.role == "spectator":
        raise Refused("a spectator can only watch")
    fight = state.fight(ping.fight)
    if not access.audience.sight(state).sees_fight(state, fight):
        raise Refused(f"there is no fight {ping.fight!r}")
    to = addresses_that_see(lambda sight: sight.sees_fight(state, fight), access_list, state)
    tell(access.battle.id, Pinged(fight.id, ping.at, access.you.name), to)
