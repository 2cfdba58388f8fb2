"""Who is connected to a battle. Each process reports its own sockets to the others that hold it."""

import math
import time

import msgspec

from combat.play.access.rights import AccessList
from combat.play.messages.notices import Notice, bus
from combat.play.messages.updates import Presence, SeatPresence

REPEAT_SECONDS = 5
"""While another process holds the battle, a report this old is repeated at the next check."""
FORGET_SECONDS = 25
"""After this long in silence, a process is taken to have died."""


class Report(msgspec.Struct, array_like=True):
    process: str
    authors: frozenset[str]
    asks: bool
    """Asks the other processes for theirs."""


class PresenceTracker:
    def __init__(self, battle: str) -> None:
        self._battle = battle
        self._here: frozenset[str] | None = None
        self._reported = -math.inf
        self._asks = True
        self._elsewhere: dict[str, tuple[frozenset[str], float]] = {}

    def report(self, here: frozenset[str]) -> None:
        """Tells the other processes, if it has changed or it is time to repeat it."""
        if here != self._here or self.is_due:
            body = msgspec.json.encode(Report(bus().name, here, self._asks)).decode()
            bus().tell_others(Notice(self._battle, "present", body))
            self._here, self._reported, self._asks = here, time.monotonic(), False

    def ask_again(self) -> None:
        """For when reports may have been lost."""
        self._asks = True

    def hear(self, body: str) -> None:
        report = msgspec.json.decode(body, type=Report)
        if not report.authors:
            self._elsewhere.pop(report.process, None)
            return
        if report.asks or report.process not in self._elsewhere:
            self._reported = -math.inf
        self._elsewhere[report.process] = (report.authors, time.monotonic() + FORGET_SECONDS)

    @property
    def is_alone(self) -> bool:
        return not self._elsewhere

    @property
    def is_due(self) -> bool:
        is_old = time.monotonic() > self._reported + REPEAT_SECONDS
        return self._asks or (is_old and bool(self._elsewhere))

    def presence(self, access_list: AccessList) -> Presence:
        now = time.monotonic()
        self._elsewhere = {name: each for name, each in self._elsewhere.items() if each[1] > now}
        online = set(self._here or ()).union(*(each[0] for each in self._elsewhere.values()))
        present = [access_list.admitted[seat] for seat in online if seat in access_list.admitted]
        return Presence(
            gm_online="gm" in online or any(each.gm for each in present),
            players={
                each.player: SeatPresence(each.name, seat in online)
                for seat, each in access_list.admitted.items()
                if each.player
            },
            spectators=sum(not each.gm and not each.player for each in present),
        )
