"""For the war room: what a battle waits for, and the commands that move it on."""

from collections.abc import Mapping, Sequence
from typing import Literal

from combat.engine.commands import Begin, DeclareByComputer, Resolve
from combat.play.background.status import JobView
from combat.play.messages.requests import AcceptResult, BringBack, Pause, RunFight
from combat.store.summary import Summary
from combat.store.tables.battles import CLOSED
from combat.store.tables.jobs import OPEN, WORKING

GmNeed = Literal[
    "paused", "roll", "ruling", "fate", "adventure", "turn", "orders", "result", "failed", "idle"
]
"""With "turn" the table waits for the GM alone; with "orders", for players too."""
Need = Literal[GmNeed, "setup", "rolling", "players", "working", "away", "ended"]
Advance = Begin | Resolve | DeclareByComputer | Pause | RunFight | AcceptResult | BringBack

_PLAIN_STEPS: dict[Need, list[Advance]] = {
    "setup": [Begin()],
    "paused": [Pause(paused=False)],
    "roll": [Resolve()],
    "turn": [Resolve()],
    "orders": [DeclareByComputer()],
    "rolling": [Resolve()],
    "players": [Resolve(absent="computer")],
}


class Needs:
    """A battle's summary, its background fights' jobs, and its open side adventures by fight."""

    def __init__(
        self, summary: Summary, jobs: Sequence[JobView], adventures: Mapping[str, Summary]
    ) -> None:
        self.summary = summary
        self.jobs = [job for job in jobs if job.fight in summary.background]
        self.adventures = adventures

    def in_order(self) -> list[Need]:
        """All that waits for the GM, the most pressing first; or else the one thing going on."""
        if self.summary.hold in CLOSED:
            return ["ended"]
        if self.summary.phase == "setup":
            return ["setup"]
        return self._of_the_gm() or [self._going_on()]

    def advance(self, need: Need) -> list[Advance]:
        match need:
            case "adventure":
                return [BringBack(fight) for fight in self._to_bring_back()]
            case "result":
                return [AcceptResult(job.id) for job in self._jobs("ready")]
            case "failed":
                return [RunFight(job.fight, job.span) for job in self._jobs("failed")]
            case "idle":
                spans = {job.fight: job.span for job in self.jobs}
                return [RunFight(fight, spans.get(fight, "end")) for fight in self._to_run()]
            case _:
                return _PLAIN_STEPS.get(need, [])

    def _of_the_gm(self) -> list[Need]:
        summary = self.summary
        running = summary.phase != "ended" and not summary.hold
        its_turn = running and summary.waiting_for_gm
        to_declare = its_turn and summary.live and not summary.roll
        can_accept_result = summary.phase == "declaring" or summary.live
        tests: list[tuple[Need, object]] = [
            ("paused", summary.hold and summary.phase != "ended"),
            ("roll", its_turn and summary.roll),
            ("ruling", summary.rulings),
            ("fate", summary.fates),
            ("adventure", self._to_bring_back()),
            ("turn", to_declare and not summary.waiting_for),
            ("orders", to_declare and summary.waiting_for),
            ("result", can_accept_result and self._jobs("ready")),
            ("failed", can_accept_result and self._jobs("failed")),
            ("idle", can_accept_result and running and self._to_run()),
        ]
        return [need for need, holds in tests if holds]

    def _going_on(self) -> Need:
        summary = self.summary
        if summary.phase == "ended":
            return "ended"
        if summary.waiting_for:
            return "rolling" if summary.roll else "players"
        return "working" if summary.phase == "resolving" or self._jobs(*WORKING) else "away"

    def _jobs(self, *statuses: str) -> list[JobView]:
        return [job for job in self.jobs if job.status in statuses]

    def _to_bring_back(self) -> list[str]:
        return [fight for fight, each in self.adventures.items() if each.phase == "ended"]

    def _to_run(self) -> list[str]:
        """Beside live play the next round gives a fight a job, unless the GM has stopped it."""
        summary = self.summary
        if summary.live:
            return [job.fight for job in self._jobs("cancelled")]
        taken = {job.fight for job in self._jobs(*OPEN, "failed")}
        return [fight for fight in summary.background if fight not in taken]
