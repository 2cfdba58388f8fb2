"""The war room with many battles, the first estimate of odds, and live play while odds run."""

import json
from functools import partial
from itertools import count
from typing import Any

import uvloop

from benchmarks.live.measuring import drive, running, seat_a_table
from benchmarks.played import start
from benchmarks.runs import Line, Run, alone
from tests.support.processes import wait_until
from tests.support.seats import ok, open_socket

BATTLES = 200
PATROL = """
version: 1
name: Patrol
ruleset: wcrpg
sides: [Blue, Red]
fights:
  - name: Patrol
    auto_accept: true
    units:
      - {name: Lantern, side: Blue, template: fighter, count: 5}
      - {name: Picket, side: Red, template: fighter, count: 5}
"""


def dashboard(run: Run) -> Line:
    """From opening the socket to having every row. Workers have fought each battle to its end."""
    with running("laptop") as (_, gm):
        campaign = ok(gm.post("/api/campaigns", json={"name": "War"}))["id"]
        for _number in range(BATTLES):
            last = start(gm, PATROL, campaign)
        wait_until(lambda: ok(gm.get(f"/api/battles/{last}"))["view"]["clock"]["phase"] == "ended")

        def open_it() -> None:
            with open_socket(gm, f"/ws/campaigns/{campaign}/dashboard") as socket:
                assert len(json.loads(socket.recv())["battles"]) == BATTLES

        return alone(run.milliseconds(open_it), f"ms to open with {BATTLES} battles")


def first_odds(run: Run) -> Line:
    with running("laptop") as (_, gm):
        path, seeds = _odds_of_the_sample(gm), count()

        def estimate(method: str) -> None:
            question = {"method": method, "runs": 10_000, "seed": next(seeds)}
            study = f"{path}/{ok(gm.post(path, json=question))['id']}"
            wait_until(lambda: "odds" in ok(gm.get(study)))
            ok(gm.delete(study))

        estimate("simple")  # the workers are still starting
        simple, full = (run.milliseconds(partial(estimate, each)) for each in ("simple", "full"))
        return alone(full, "ms to a first estimate by the full rules", simple_combat=simple)


def live_beside_odds(run: Run) -> Line:
    with running("laptop") as (servers, gm):
        path = _odds_of_the_sample(gm)

        def play() -> dict[str, float]:
            figures = uvloop.run(drive(servers, [seat_a_table(gm, 0)], 2, run.seconds))
            return {name: figures[name] for name in ("commands_per_s", "p50_ms", "p99_ms")}

        quiet = play()
        study = ok(gm.post(path, json={"method": "full", "runs": 100_000}))["id"]
        busy, found = play(), ok(gm.get(f"{path}/{study}"))
        assert found["status"] == "running"
        details = {"with_odds": busy, "without": quiet, "runs": found["odds"]["runs"]}
        return alone(busy["p50_ms"], "ms a command while odds run", **details)


def _odds_of_the_sample(gm: Any) -> str:
    return f"/api/battles/{ok(gm.post('/api/samples/boarding-action', json={}))['id']}/odds"
