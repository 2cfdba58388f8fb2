"""How long people wait at the command line and over HTTP, for small battles and large."""

import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import msgspec

from benchmarks.armies import mirror_match, scenario_of
from benchmarks.live.measuring import running
from benchmarks.rounds import SIZES
from benchmarks.runs import Line, Run, alone
from combat.engine.commands import Resolve
from tests.support.laptop import Laptop
from tests.support.processes import ROOT, echelon
from tests.support.seats import Watch, join, new_battle, ok

SAMPLE = ROOT / "examples/boarding-action.yaml"


def first_page(run: Run) -> Line:
    """From `echelon play` on an empty data folder until the GM's page has been served."""
    times = []
    for _ in range(run.repeats):
        with tempfile.TemporaryDirectory() as folder:
            began = time.perf_counter()
            with Laptop(folder) as laptop, laptop.gm_client() as gm:
                gm.get("/").raise_for_status()
                times.append(time.perf_counter() - began)
    return alone(1000 * median(times), "ms")


def _command(*arguments: object) -> None:
    echelon(*arguments).check_returncode()


def command_line(run: Run) -> Line:
    """The figure is for 10,000 runs of Simple Combat with 20 units, on all cores."""
    scenario = scenario_of(mirror_match("wcrpg", 20))
    with tempfile.TemporaryDirectory() as folder:
        twenty, export = Path(folder, "twenty.json"), Path(folder, "battle.echelon")
        twenty.write_bytes(msgspec.json.encode(scenario))
        commands = {
            "help": ["--help"],
            "resolve": ["resolve", SAMPLE, "--method", "full", "--out", export],
            "replay": ["replay", export],
            "odds": ["odds", twenty, "--method", "simple", "--runs", 10_000, "--json"],
        }
        times = {k: run.milliseconds(lambda a=a: _command(*a)) for k, a in commands.items()}
    return alone(times["odds"], "ms", ms=times)


def _time_a_table(run: Run, gm: Any, units: int) -> dict[str, float]:
    setup, started = mirror_match("wcrpg", units), []
    times = {"start": run.milliseconds(lambda: started.append(new_battle(gm, setup)["id"]))}
    battle = started[0]
    path, question = f"/api/battles/{battle}", {"unit": "blue-0", "picked": []}
    with Watch(gm, battle) as watch:

        def round_and_back() -> None:
            began = time.perf_counter()
            watch.do(Resolve())
            watch.until(lambda: watch.view.clock.phase != "resolving")
            rounds.append(time.perf_counter() - began)
            times["log"] = run.milliseconds(lambda: ok(gm.get(f"{path}/log", params={"round": 1})))
            began = time.perf_counter()
            watch.do({"type": "undo"})
            watch.until(lambda: watch.view.clock.round == 1)
            undos.append(time.perf_counter() - began)

        def take_a_seat() -> None:
            with join(gm, battle) as spectator, Watch(spectator, battle):
                pass

        rounds: list[float] = []
        undos: list[float] = []
        times["join"] = run.milliseconds(take_a_seat)
        times["previews"] = run.milliseconds(lambda: ok(gm.post(f"{path}/menu", json=question)))
        times["computer"] = run.milliseconds(lambda: ok(gm.get(f"{path}/proposals")))
        run.milliseconds(round_and_back)
    return times | {
        "round": round(1000 * median(rounds), 1),
        "undo": round(1000 * median(undos), 1),
    }


def tables(run: Run) -> Line:
    """Through a laptop's HTTP and sockets, a Python client's own work included."""
    with running("laptop") as (_, gm):
        times = {units: _time_a_table(run, gm, units) for units in SIZES}
    return alone(times[SIZES[-1]]["round"], "ms for a round of 2,000 units", ms=times)
