"""The war room's socket: every battle of a campaign, then the rows that change."""

import asyncio
from contextlib import suppress

from combat.live.sockets import Socket, frame_of
from combat.play.campaign import war_room
from combat.play.campaign.war_room import WarRoom
from combat.play.messages.notices import Notice, bus, spawn
from combat.store.threads import in_thread
from combat.store.wars import last_header

POLL_SECONDS = 0.5
"""Finds new battles, and what a laptop's workers have done, of which there is no notice."""
GAP_SECONDS = 0.1


class WarRoomSocket(Socket):
    _following: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        await self.accept()
        self._versions: dict[str, war_room.Version] | None = None
        self._noticed = asyncio.Event()
        bus().listeners.append(self._hear)
        self._following = spawn(self._follow())

    async def disconnect(self, code: int | None) -> None:
        if self._following is not None:
            self._following.cancel()
            bus().listeners.remove(self._hear)

    def _hear(self, notice: Notice) -> None:
        if notice.kind == "summary" and notice.battle in (self._versions or ()):
            self._noticed.set()

    async def _follow(self) -> None:
        war = 0
        try:
            while True:
                self._noticed.clear()
                update = await in_thread(self._changes)
                if update.whole or update.battles or update.war != war:
                    war = update.war
                    self.post(frame_of(update))
                await asyncio.sleep(GAP_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._noticed.wait(), POLL_SECONDS)
        except Exception as error:  # noqa: BLE001 - the client is told
            self.turn_away(error)

    def _changes(self) -> WarRoom:
        """Rights are checked each time, so that a GM whose seat is revoked hears no more."""
        campaign = self.identify().campaign_to_run(self.scope["url_route"]["kwargs"]["campaign"]).id
        old, new = self._versions, war_room.versions(campaign)
        self._versions, war = new, last_header(campaign).sequence
        if old is None:
            return WarRoom(dict(war_room.rows(campaign)), whole=True, war=war)
        changed = [battle for battle in old | new if old.get(battle) != new.get(battle)]
        rows = war_room.rows(campaign, changed) if changed else {}
        return WarRoom({battle: rows.get(battle) for battle in changed}, war=war)
