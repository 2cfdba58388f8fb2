"""The war room's socket: every battle of a campaign, then the rows that change."""

import asyncio

from combat.live.sockets import Socket, frame_of
from combat.play.campaign import war_room
from combat.play.campaign.war_room import WarRoom
from combat.play.messages.notices import Notice, bus, spawn
from combat.store.threads import in_thread
from combat.store.wars import last_header

GAP_SECONDS = 0.1


class WarRoomSocket(Socket):
    _following: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        await self.accept()
        self._versions: dict[str, war_room.Version] | None = None
        self._noticed = asyncio.Event()
        self._campaign: str = self.scope["url_route"]["kwargs"]["campaign"]
        self._following = spawn(self._follow())

    async def disconnect(self, code: int | None) -> None:
        if self._following is not None:
            self._following.cancel()

    def _hear(self, _: Notice) -> None:
        self._noticed.set()

    async def _follow(self) -> None:
        try:
            await in_thread(self._check_rights)
            bus().follow(self._campaign, self._hear)
            try:
                await self._send_changes()
            finally:
                bus().unfollow(self._campaign, self._hear)
        except Exception as error:  # noqa: BLE001 - the client is told
            self.turn_away(error)

    async def _send_changes(self) -> None:
        war = 0
        while True:
            self._noticed.clear()
            update = await in_thread(self._changes)
            if update.battles or update.whole or update.war != war:
                war = update.war
                self.post(frame_of(update))
            await asyncio.sleep(GAP_SECONDS)
            await self._noticed.wait()

    def _check_rights(self) -> None:
        self.identify().campaign_to_run(self._campaign)

    def _changes(self) -> WarRoom:
        """Rights are checked each time, so that a GM whose seat is revoked hears no more."""
        self._check_rights()
        old, new = self._versions, war_room.versions(self._campaign)
        self._versions, war = new, last_header(self._campaign).sequence
        if old is None:
            return WarRoom(dict(war_room.rows(self._campaign)), whole=True, war=war)
        changed = [battle for battle in old | new if old.get(battle) != new.get(battle)]
        rows = war_room.rows(self._campaign, changed) if changed else {}
        return WarRoom({battle: rows.get(battle) for battle in changed}, war=war)
