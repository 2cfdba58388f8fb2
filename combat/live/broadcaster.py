"""One battle's sockets in one process. Each patch is worked out and encoded once an audience."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.display import Patch, View
from combat.engine.events import Commit
from combat.engine.views.patches import patches
from combat.live.presence import PresenceTracker
from combat.live.sockets import frame_of
from combat.live.wire import framed
from combat.play.access.rights import AccessList
from combat.play.background.status import read_countdown, read_jobs
from combat.play.messages.handles import handle_of
from combat.play.messages.notices import Notice, spawn
from combat.play.messages.problems import unattended
from combat.play.messages.requests import Message
from combat.play.messages.updates import Presence, Update
from combat.play.referees import rules_of
from combat.play.runtime.room import Room
from combat.play.runtime.rooms import rooms
from combat.play.socket_protocol import Closed
from combat.play.table import chat, screens
from combat.play.table.television import read_join_code
from combat.store.heads import Head
from combat.store.reading import Missing
from combat.store.threads import in_thread

if TYPE_CHECKING:
    from combat.live.consumer import BattleSocket

STATUS_READERS: list[Callable[[str, Audience], Message | None]] = [
    read_jobs,
    read_countdown,
    read_join_code,
]
"""Each reads from the database something outside the stream that an audience of a battle should
know. It is sent on connecting, and again if it differs after a `notices.touch`."""

PRESENCE_DELAY_SECONDS = 0.1
"""Lets a crowd arrive before everyone is told."""
_NO_CHANGE = Patch()


class Broadcaster:
    def __init__(self, room: Room, access_list: AccessList) -> None:
        self.room = room
        self.access_list = access_list
        self.stamp = access_list.battle.stamp
        self._audiences: dict[Audience, list[BattleSocket]] = {}
        self._views: dict[Audience, View] = {}
        self._statuses: dict[Audience, list[bytes]] = {}
        self._tracker = PresenceTracker(room.id)
        self._presence: Presence | None = None
        self._presence_timer: asyncio.TimerHandle | None = None
        self._rereading = False

    @classmethod
    async def enter(cls, room: Room, socket: "BattleSocket") -> None:
        """Sends a socket its screen, and every change from then on."""
        async with room.lock:
            broadcaster = room.watcher
            if not isinstance(broadcaster, cls):
                broadcaster = room.watcher = cls(room, await in_thread(AccessList.read, room.id))
                rooms().check_soon(room)  # for a notice that came while nobody was listening
            socket.broadcaster = broadcaster
            if broadcaster.stamp < socket.access.battle.stamp:
                await broadcaster._reread()
            await broadcaster._seat(socket)

    async def leave(self, socket: "BattleSocket") -> None:
        async with self.room.lock:
            self._unseat(socket)
            if not self._audiences and self.room.watcher is self:
                self.room.watcher = None
                self._tracker.report(frozenset())

    @property
    def is_alone(self) -> bool:
        return self._tracker.is_alone

    async def advanced(self, before: Head, commits: Sequence[Commit]) -> None:
        self._views.clear()
        was, now = before.header, self.room.head.header
        audiences, state = list(self._audiences), before.state
        changes = (
            await self.room.run(patches, state, commits, audiences, rules_of(state))
            if commits
            else {}
        )
        at = handle_of(self.access_list.battle.secret, was.sequence + 1)
        histories = {
            each.gm: history
            for each in (GM, SPECTATOR)
            if (history := screens.history(now, each)) != screens.history(was, each)
        }
        frames: dict[tuple[int, int], bytes] = {}
        for audience, sockets in self._audiences.items():
            patch, new_history = changes.get(audience), histories.get(audience.gm)
            if patch is None and new_history is None:
                continue
            key = id(patch), id(new_history)
            if (frame := frames.get(key)) is None:
                frame = frames[key] = frame_of(Update(patch or _NO_CHANGE, at, new_history))
            for socket in sockets:
                socket.post(frame)

    async def replaced(self) -> None:
        self._views.clear()
        for socket in list(self._sockets()):
            await self._show(socket)

    def heard(self, notice: Notice) -> None:
        if notice.kind == "touched" and not self._rereading:
            self._rereading = True
            spawn(unattended(self._reread_in_turn()))
        elif notice.kind == "present":
            self._tracker.hear(notice.body)
            self._update_presence_soon()
        elif notice.kind == "missed":
            self._tracker.ask_again()
            self._update_presence_soon()
        elif notice.kind == "message":
            self._post(framed(notice.body.encode()), notice.to)

    def checked(self) -> None:
        self._views.clear()  # they only serve a crowd that arrives together
        if self._tracker.is_due:
            self._update_presence_soon()

    def ended(self) -> None:
        for socket in self._sockets():
            socket.shut(Closed.TRY_AGAIN)

    def _sockets(self) -> Iterator["BattleSocket"]:
        for sockets in self._audiences.values():
            yield from sockets

    def _post(self, frame: bytes, to: tuple[str, ...] | None = None) -> None:
        for socket in self._sockets():
            if to is None or socket.address in to:
                socket.post(frame)

    async def _seat(self, socket: "BattleSocket") -> None:
        socket.access = self.access_list.admit(socket.caller, socket.viewpoint)
        audience = socket.access.audience
        if audience not in self._audiences:
            self._statuses[audience] = await self._read_statuses(audience)
        await self._show(socket)
        self._audiences.setdefault(audience, []).append(socket)
        for frame in self._statuses[audience]:
            socket.post(frame)
        if self._presence is not None:
            socket.post(frame_of(self._presence))
        self._update_presence_soon()

    def _unseat(self, socket: "BattleSocket") -> None:
        audience = socket.access.audience
        if socket in (sockets := self._audiences.get(audience, [])):
            sockets.remove(socket)
            if not sockets:
                del self._audiences[audience], self._statuses[audience]
            self._update_presence_soon()

    async def _show(self, socket: "BattleSocket") -> None:
        head, audience = self.room.head, socket.access.audience
        if (seen := self._views.get(audience)) is None:
            seen = self._views[audience] = await self.room.run(screens.view_of, head, audience)
        socket.post(frame_of(screens.screen(head, seen, socket.access, self.access_list)))

    async def _reread_in_turn(self) -> None:
        async with self.room.lock:
            self._rereading = False
            await self._reread()

    async def _reread(self) -> None:
        """Sends what has changed outside the stream, to those who still have a right to it."""
        try:
            changes = await in_thread(chat.new_since, self.room.id, self.stamp)
            if not changes.only_chat:
                await self._recheck()
        except Missing as error:
            for socket in self._sockets():
                socket.turn_away(error)
            return
        self.stamp = changes.stamp
        for said, to in changes.said:
            self._post(frame_of(said), to)

    async def _recheck(self) -> None:
        old, self.access_list = self.access_list, await in_thread(AccessList.read, self.room.id)
        for socket in list(self._sockets()):
            await self._readmit(socket, old)
        for audience, sockets in self._audiences.items():
            sent, fresh = self._statuses[audience], await self._read_statuses(audience)
            self._statuses[audience] = fresh
            for frame in (each for each in fresh if each not in sent):
                for socket in sockets:
                    socket.post(frame)
        self._update_presence_soon()

    async def _readmit(self, socket: "BattleSocket", old: AccessList) -> None:
        try:
            if socket.caller.user is not None:  # the account may have been signed out
                socket.caller = await in_thread(socket.identify)
            access = self.access_list.admit(socket.caller, socket.viewpoint)
            away = [
                screens.side_adventures(access_list, access.audience)
                for access_list in (old, self.access_list)
            ]
            if access.you != socket.access.you or away[0] != away[1]:
                self._unseat(socket)
                await self._seat(socket)
            socket.access = access
        except Exception as error:  # noqa: BLE001 - left open, it would never hear anything again
            self._unseat(socket)
            socket.turn_away(error)

    async def _read_statuses(self, audience: Audience) -> list[bytes]:
        messages = [await in_thread(read, self.room.id, audience) for read in STATUS_READERS]
        return [frame_of(message) for message in messages if message is not None]

    def _update_presence_soon(self) -> None:
        if self._presence_timer is None:
            loop = asyncio.get_running_loop()
            self._presence_timer = loop.call_later(PRESENCE_DELAY_SECONDS, self._update_presence)

    def _update_presence(self) -> None:
        self._presence_timer = None
        if self.room.watcher is not self:
            return
        self._tracker.report(frozenset(socket.access.author for socket in self._sockets()))
        presence = self._tracker.presence(self.access_list)
        if presence != self._presence:
            self._presence = presence
            self._post(frame_of(presence))
