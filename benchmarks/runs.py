"""What every workload is given, and what it gives back."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from typing import Any

from benchmarks.peers import Peers

Line = dict[str, Any]
SLOW_MS = 200


@dataclass(frozen=True)
class Run:
    quick: bool
    peers: Peers | None

    @property
    def repeats(self) -> int:
        return 1 if self.quick else 3

    @property
    def seconds(self) -> int:
        return 2 if self.quick else 5

    def side_by_side(
        self, unit: str, ours: Callable[[], float], peer: Callable[[Peers], float]
    ) -> Line:
        """Medians of runs that take turns, so that both meet the same noise. Higher is better."""
        our_runs, peer_runs = [], []
        for _ in range(self.repeats):
            our_runs.append(ours())
            if self.peers is not None:
                peer_runs.append(peer(self.peers))
        line = alone(median(our_runs), unit, our_runs=our_runs, peer_runs=peer_runs)
        if peer_runs:
            theirs = median(peer_runs)
            line |= {"peer": round(theirs, 1), "ratio": round(median(our_runs) / theirs, 2)}
        return line

    def milliseconds(self, action: Callable[[], object]) -> float:
        """The median time that it takes."""
        return median(timed(action) for _ in range(self.repeats))

    def requests(self, **requests: Callable[[], Any]) -> dict[str, float]:
        """The milliseconds until all of each HTTP answer has come. A slow one is asked once."""

        def time_of(send: Callable[[], Any]) -> float:
            first = timed(lambda: send().raise_for_status())
            return first if self.quick or first > SLOW_MS else self.milliseconds(send)

        return {name: time_of(send) for name, send in requests.items()}


def timed(action: Callable[[], object]) -> float:
    """In milliseconds."""
    began = time.perf_counter()
    action()
    return round(1000 * (time.perf_counter() - began), 1)


def alone(ours: float, unit: str, **details: Any) -> Line:
    """A figure that has no peer."""
    return {"ours": round(ours, 2), "peer": None, "ratio": None, "unit": unit} | details


def slowest(times: dict[str, dict[str, float]]) -> Line:
    """From milliseconds by input and then by step."""
    worst, step, case = max(
        (ms, step, case) for case, steps in times.items() for step, ms in steps.items()
    )
    return alone(worst, f"ms for the slowest: {step}, {case}", ms=times)
