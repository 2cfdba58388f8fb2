"""What a GM asks before a battle, over a laptop's HTTP: the builder and the calculator."""

from functools import partial
from itertools import product
from statistics import median
from typing import Any

from benchmarks.armies import GAMES, boarded_fleets, mirror_match, scenario_of
from benchmarks.live.measuring import running
from benchmarks.rounds import SIZES
from benchmarks.runs import Line, Run, slowest
from tests.support.seats import ok


def _time_a_scenario(run: Run, gm: Any, scenario: dict[str, Any]) -> dict[str, float]:
    preview, save = (
        partial(gm.post, f"/api/scenarios/{step}", json=scenario) for step in ("preview", "write")
    )
    assert "view" in ok(preview())
    read = partial(gm.post, "/api/scenarios/read", content=ok(save())["text"])
    return run.requests(preview=preview, save=save, open=read)


def builder(run: Run) -> Line:
    """The preview after an edit, saving as YAML, and opening that file."""
    scenarios = {f"{g} {n}": scenario_of(mirror_match(g, n)) for g in GAMES for n in SIZES}
    scenarios |= {f"{ships} boarded ships": boarded_fleets(ships) for ships in (10, 100)}
    with running("laptop") as (_, gm):
        return slowest({name: _time_a_scenario(run, gm, each) for name, each in scenarios.items()})


def _time_matchups(gm: Any, game: str) -> dict[str, float]:
    units = [
        {"name": each["unit"]["name"], "sheet": each["unit"]["sheet"]}
        for each in ok(gm.get(f"/api/rulesets/{game}/units"))
        if each["likeness"]["form"] != "ordnance"
    ]
    answers = (
        gm.post(f"/api/rulesets/{game}/calculation", json={"attacker": one, "target": other})
        for one, other in product(units, repeat=2)
    )
    times = [1000 * answer.raise_for_status().elapsed.total_seconds() for answer in answers]
    return {"median": round(median(times), 1), "worst": round(max(times), 1)}


def calculator(_run: Run) -> Line:
    """Every ready-made unit against every other."""
    with running("laptop") as (_, gm):
        return slowest({game: _time_matchups(gm, game) for game in GAMES})
