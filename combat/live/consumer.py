"""A battle's socket: it lets a seat in, and answers each of its messages."""

import asyncio
from typing import Any
from urllib.parse import parse_qsl

import msgspec
from django.conf import settings

from combat.live.broadcaster import Broadcaster
from combat.live.sockets import Socket, frame_of
from combat.play.access.rights import Access, AccessList
from combat.play.commands import check_pace, submit
from combat.play.messages.problems import Denied, decode, problem_of, read_query, too_large
from combat.play.messages.requests import Message, Problem, Submission
from combat.play.messages.updates import Viewpoint
from combat.play.runtime.rooms import rooms
from combat.play.socket_protocol import Alive, ClientMessage, Heartbeat
from combat.play.table.menus import AskMenu, MenuGiven, menu_for
from combat.play.table.pings import send_ping
from combat.play.table.socket_addresses import address_of
from combat.store.threads import in_thread

BREATH_SECONDS = 0.005
"""After a message that the rate limit does not slow, so that a flood cannot hold the process."""


class Labelled(msgspec.Struct):
    """What may still be read of a message that is otherwise wrong."""

    id: str | None = None


_MESSAGE: msgspec.json.Decoder[Any] = msgspec.json.Decoder(ClientMessage)
_LABEL = msgspec.json.Decoder(Labelled)


class BattleSocket(Socket):
    access: Access
    broadcaster: Broadcaster | None = None

    @property
    def address(self) -> str:
        """What a `notices.tell` must name to reach it."""
        return address_of(self.access, self.viewpoint)

    async def connect(self) -> None:
        # Accepted first, since a browser cannot read why a handshake was refused.
        await self.accept()
        try:
            await in_thread(self._check_rights)
            self.room = await rooms().open(self.access.battle.id)
            await Broadcaster.enter(self.room, self)
        except Exception as error:  # noqa: BLE001 - the client is told
            self.turn_away(error)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        data = text_data.encode() if text_data else bytes_data or b""
        try:
            if len(data) > settings.MAX_SOCKET_MESSAGE_BYTES:
                raise too_large(settings.MAX_SOCKET_MESSAGE_BYTES)
            answer = await self._answer(decode(data, _MESSAGE))
        except Exception as error:  # noqa: BLE001 - the client is told, and stays connected
            answer = problem_of(error, _id_of(data))
        if answer is not None:
            self.post(frame_of(answer))
        if isinstance(answer, Problem | Alive | MenuGiven):
            await asyncio.sleep(BREATH_SECONDS)

    async def _answer(self, message: ClientMessage) -> Message | None:
        if isinstance(message, Submission):
            return await submit(self.room, self.access, message)
        if isinstance(message, AskMenu):
            return MenuGiven(message.id, await menu_for(self.room, self.access.audience, message))
        if isinstance(message, Heartbeat):
            return Alive()
        check_pace(self.room, self.access.author)
        if self.broadcaster is not None:
            send_ping(message, self.access, self.broadcaster.access_list, self.room.head.state)
        return None

    async def disconnect(self, code: int | None) -> None:
        if self.broadcaster is not None:
            await self.broadcaster.leave(self)

    def _check_rights(self) -> None:
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.viewpoint = read_query(query, Viewpoint)
        self.caller = self.identify()
        battle = self.scope["url_route"]["kwargs"]["battle"]
        access_list = AccessList.read(battle, self.caller.seats)
        self.access = access_list.admit(self.caller, self.viewpoint)


def _id_of(data: bytes) -> str | None:
    try:
        return decode(data, _LABEL).id
    except Denied:
        return None
