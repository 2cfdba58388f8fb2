"""A large theatre: opening it, and a day with 50 battles, early and late in a long war."""

import json
import time
import uuid
from statistics import median
from typing import Any

import psutil

from benchmarks.live.measuring import cpu_seconds, running, wait_for_workers
from benchmarks.runs import Line, Run, alone, timed
from tests.support.seats import ok

PLACES, FORCES, BATTLES = 100, 200, 50
UNITS = [{"template": "fighter", "count": 20}, {"template": "bomber", "count": 5}]
QUIET_DAYS = 30
MAP_SECONDS = 0.5
"""As often as the GM's browser fetches the map."""


def war_file(size: int = PLACES) -> str:
    """Two rows of places. In the first, enemies stand together; along the second, forces march."""
    row, last = size // 2, f"Place {size - 1}"
    places = [
        {"name": f"Place {n}", "x": 10 + n % row * 20, "y": 300 + n // row * 400, "repairs": True}
        for n in range(size)
    ]
    legs = [(n, n + 1) for n in range(row, size - 1)]
    legs += [(n, n + row) for n in range(row)]
    forces = [
        {"name": f"Force {n}", "side": ("Blue", "Red")[n % 2], "at": f"Place {n // 2}"}
        if n < size
        else {"name": f"Force {n}", "side": "Blue", "at": f"Place {n // 2}", "to": last}
        for n in range(2 * size)
    ]
    head = {"version": 1, "name": "Large war", "ruleset": "wcrpg", "places": places}
    routes = [{"from": f"Place {a}", "to": f"Place {b}", "days": 2} for a, b in legs]
    return json.dumps(head | {"routes": routes, "forces": [f | {"units": UNITS} for f in forces]})


class War:
    def __init__(self, gm: Any, places: int = PLACES) -> None:
        self.gm, self.places = gm, places
        self.campaign = (
            "/api/campaigns/" + ok(gm.post("/api/campaigns", json={"name": "War"}))["id"]
        )
        self.path = f"{self.campaign}/theatre"

    def do(self, kind: str, **fields: Any) -> Any:
        body = {"id": uuid.uuid4().hex, "command": {"type": kind, **fields}}
        return ok(self.gm.post(f"{self.path}/commands", json=body))

    def raise_armies(self) -> None:
        self.do("discharge", records=[e["id"] for e in ok(self.gm.get(f"{self.campaign}/records"))])
        file = {"id": uuid.uuid4().hex, "text": war_file(self.places)}
        ok(self.gm.post(f"{self.path}/file", json=file))

    def fight_a_day(self) -> float:
        """The seconds until every result has come home."""
        began, view = time.time(), self.do("advance_day")["view"]
        assert len(view["battles"]) == self.places // 2
        while view["gm"]["needs"]:
            time.sleep(MAP_SECONDS)
            view = ok(self.gm.get(self.path))["view"]
        # A result comes home in the transaction that ends its battle.
        rows = ok(self.gm.get(f"{self.campaign}/dashboard"))["battles"].values()
        return round(max(row["time"] for row in rows) / 1000 - began, 2)

    def pass_quiet_days(self) -> None:
        """With one side gone, the other marches and mends."""
        enemies = [f for f in ok(self.gm.get(self.path))["view"]["forces"] if f["side"] == "Red"]
        self.do("together", changes=[{"type": "remove_force", "force": f["id"]} for f in enemies])
        self.do("advance_day", days=QUIET_DAYS)


def _cpu() -> float:
    return cpu_seconds(psutil.Process().children(recursive=True))


def theatre(run: Run) -> Line:
    """On a server with two workers. It is opened on a web process that has not read the day."""
    with running("server", webs=2, workers=2) as (webs, gm):
        wait_for_workers()
        war, days, cpu, opened = War(gm), [], [], []
        for _ in range(2 if run.quick else 8):
            war.raise_armies()
            before = _cpu()
            days.append(war.fight_a_day())
            cpu.append(round(_cpu() - before, 2))
            opened.append(timed(lambda: gm.get(webs[1].url + war.path).raise_for_status()))
            war.pass_quiet_days()
        again = run.requests(open=lambda: gm.get(war.path))["open"]
        length = ok(gm.get(war.path))["today"]
        details = {
            "each_day_s": days,
            "each_day_cpu_s": cpu,
            "first_open_ms": opened,
            "open_ms": again,
            "days": length,
        }
        return alone(median(days), f"s to settle a day of {BATTLES} battles", **details)
