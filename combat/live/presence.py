"""Who is connected to a battle. Each process speaks for its own sockets, and keeps repeating it."""

import time

import msgspec

from combat.play.access.rights import Door
from combat.play.messages.notices import Notice, bus
from combat.play.messages.updates import Attendee, Presence

REPEAT_SECONDS = 10
FORGET_SECONDS = 25
"""After this long in silence, a process is taken to have died."""


class Report(msgspec.Struct, array_like=True):
    process: str
    authors: frozenset[str]
    is_first: bool
    """Asks the other processes for theirs."""


class Attendance:
    def __init__(self, battle: str) -> None:
        self._battle = battle
        self._here: frozenset[str] | None = None
        self._reported = 0.0
        self._elsewhere: dict[str, tuple[frozenset[str], float]] = {}

    def report(self, here: frozenset[str]) -> None:
        """Tells the other processes, if it is news or time to repeat it."""
        now = time.monotonic()
        if here != self._here or now > self._reported + REPEAT_SECONDS:
            body = msgspec.json.encode(Report(bus().name, here, self._here is None)).decode()
            bus().tell_others(Notice(self._battle, "present", body))
            self._here, self._reported = here, now

    def hear(self, body: str) -> None:
        report = msgspec.json.decode(body, type=Report)
        self._elsewhere[report.process] = (report.authors, time.monotonic() + FORGET_SECONDS)
        if report.is_first:
            self._reported = -REPEAT_SECONDS

    @property
    def is_due(self) -> bool:
        return time.monotonic() > self._reported + REPEAT_SECONDS

    def presence(self, door: Door) -> Presence:
        now = time.monotonic()
        self._elsewhere = {name: each for name, each in self._elsewhere.items() if each[1] > now}
        online = set(self._here or ()).union(*(each[0] for each in self._elsewhere.values()))
        present = [door.occupants[seat] for seat in online if seat in door.occupants]
        return Presence(
            gm_online="gm" in online or any(occupant.gm for occupant in present),
            players={
                occupant.player: Attendee(occupant.name, seat in online)
                for seat, occupant in door.occupants.items()
                if occupant.player
            },
            spectators=sum(not occupant.gm and not occupant.player for occupant in present),
        )
