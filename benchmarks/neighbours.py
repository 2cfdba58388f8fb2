"""How long a small table's commands wait while something heavy is done at another."""

import io
import json
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from statistics import median
from typing import Any

import msgspec
from msgspec.structs import replace
from PIL import Image

from benchmarks.armies import endless_match, mirror_match
from benchmarks.live.measuring import running, wait_for_workers
from benchmarks.played import play
from benchmarks.roster import roster_upload
from benchmarks.runs import Line, Run, slowest, timed
from combat.engine.commands import Command, EditUnits, Note, Resolve, SetStatus, Setup, Together
from combat.engine.state import Terrain
from combat.rulesets import find_ruleset
from tests.support.seats import Watch, new_battle, ok, open_socket, submission

Work = Callable[[], object]
Case = Callable[[Any], Work]
"""Prepares, with a GM's client, the work that is then done beside the small table."""

READERS = 20
LIBRARY_UNITS = 50_000
PATIENCE_SECONDS = 600


def _at_once(gm: Any, method: str, paths: list[str], body: bytes | None = None) -> None:
    """The answers are not parsed, which would delay this process's own stopwatch."""

    def ask(path: str) -> None:
        with gm.stream(method, path, content=body, timeout=PATIENCE_SECONDS) as answer:
            answer.raise_for_status()
            sum(map(len, answer.iter_raw()))

    with ThreadPoolExecutor(len(paths)) as threads:
        list(threads.map(ask, paths))


def _played(gm: Any) -> str:
    return play(gm, new_battle(gm, mirror_match("wcrpg", 2000))["id"], 2)


def _reading(routes: list[str], gm: Any, tables: int = 1) -> Work:
    paths = [battle + route for battle in [_played(gm) for _ in range(tables)] for route in routes]
    return partial(_at_once, gm, "GET", list(islice(cycle(paths), READERS)))


def _importing(gm: Any) -> Work:
    file = gm.get(f"{_played(gm)}/export").content
    return partial(_at_once, gm, "POST", ["/api/imports"], file)


def _commanding(gm: Any, setup: Setup, *commands: Command) -> Work:
    """One command a round, with a socket open so that patches are made too."""
    made = new_battle(gm, setup)
    battle, listing = made["id"], f"/api/battles?campaign={made['campaign']}"

    def work() -> None:
        with open_socket(gm, f"/ws/battles/{battle}", max_queue=None):
            for number, command in enumerate(commands, 1):
                ok(gm.post(f"/api/battles/{battle}/commands", json=submission(command, number, 0)))
                while ok(gm.get(listing))[0]["phase"] == "resolving":
                    time.sleep(0.05)

    return work


def _large_rounds(gm: Any) -> Work:
    return _commanding(gm, mirror_match("wcrpg", 2000), *[Resolve()] * 3)


def _walls(units: int, gm: Any) -> Work:
    """Short walls lie scattered between the two armies and among them."""
    setup = endless_match(units)
    corners = [(3 * (n % 25) - 37, 5 * (n // 25) + 2) for n in range(500)]
    walls = tuple(Terrain("wall", (x, y), (x + 1, y + 1)) for x, y in corners)
    (field,) = setup.fights
    field = replace(field, setup=replace(field.setup, terrain=walls))
    return _commanding(gm, replace(setup, fights=(field,)), Resolve(), Resolve())


def _crews(gm: Any) -> Work:
    keys = [template.key for template in find_ruleset("solar_blades").templates()]
    setup = mirror_match("solar_blades", 10, cast=[keys.index("corsair_frigate")])
    units = tuple(replace(unit, sheet=unit.sheet | {"crew": 10**6}) for unit in setup.units)
    doomed = SetStatus(tuple(unit.id for unit in units[:4]), "destroyed")
    return _commanding(gm, replace(setup, units=units), doomed)


def _edits(units: int, gm: Any) -> Work:
    setup = endless_match(units)
    everyone, sheet = tuple(unit.id for unit in setup.units), setup.units[0].sheet
    edits = tuple(EditUnits(everyone, sheet=sheet | {"armour": n}) for n in range(500))
    return _commanding(gm, setup, Together(edits))


def _library(gm: Any) -> Work:
    campaign = ok(gm.post("/api/campaigns", json={"name": "Library"}))["id"]
    path = f"/api/campaigns/{campaign}/library/wcrpg"
    templates = islice(cycle(find_ruleset("wcrpg").templates()), LIBRARY_UNITS)
    units = [{"name": f"{each.name} {n}", "sheet": each.sheet} for n, each in enumerate(templates)]
    body = msgspec.json.encode({"units": units})
    return lambda: (_at_once(gm, "POST", [path], body), _at_once(gm, "GET", [path]))


def _spreadsheet(gm: Any) -> Work:
    body = json.dumps(roster_upload("wcrpg", 20_000)).encode()
    return partial(_at_once, gm, "POST", ["/api/rulesets/wcrpg/roster"], body)


def _pictures(gm: Any) -> Work:
    file = io.BytesIO()
    Image.radial_gradient("L").resize((7200, 7200)).convert("RGBA").save(file, "PNG")
    battles = [new_battle(gm, endless_match(2))["id"] for _ in range(4)]
    paths = [f"/api/battles/{each}/pictures?kind=backdrop&subject=field" for each in battles]
    return partial(_at_once, gm, "POST", paths, file.getvalue())


CASES: dict[str, Case] = {
    "nothing": lambda _: partial(time.sleep, 3),
    "rounds of 2,000 units": _large_rounds,
    "20 readers of a report": partial(_reading, ["/report"]),
    "20 readers of the past": partial(
        _reading,
        ["", "/replay", "/replay/timeline", "/log?round=1", "/export", "/export?format=html"],
    ),
    "20 readers of five reports": partial(_reading, ["/report"], tables=5),
    "an import of 2,000 units": _importing,
    "200 units and 500 walls": partial(_walls, 200),
    "20 units and 500 walls": partial(_walls, 20),
    "four crews of a million": _crews,
    "500 edits of 40 units": partial(_edits, 40),
    "50,000 library units": _library,
    "a spreadsheet of 20,000 rows": _spreadsheet,
    "four pictures of 7200 by 7200": _pictures,
}


@contextmanager
def _small_table(gm: Any) -> Iterator[list[Work]]:
    """Its commands: a note by socket, and a whole round over HTTP."""
    battle = new_battle(gm, endless_match(20))["id"]
    with Watch(gm, battle) as watch:

        def resolve() -> None:
            number = watch.view.clock.round
            ok(gm.post(f"/api/battles/{battle}/commands", json=submission(Resolve(), number, 0)))
            watch.until(lambda: watch.view.clock.round > number)

        yield [lambda: watch.do(Note("still here")), resolve]


@contextmanager
def _prompt_threads() -> Iterator[None]:
    """Or the stopwatch would also count its waits for this process's other threads."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(0.0001)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def waits_beside(gm: Any, work: Work) -> list[float]:
    """The milliseconds of each command at a small table, for as long as `work` lasts."""
    waits = []
    with _prompt_threads(), _small_table(gm) as commands, ThreadPoolExecutor() as threads:
        busy, turns = threads.submit(work), cycle(commands)
        while not busy.done():
            waits.append(timed(next(turns)))
            time.sleep(0.01)
        busy.result()
    return waits


def neighbours(run: Run) -> Line:
    """The longest wait in each case. Of several runs, the median."""
    times: dict[str, dict[str, float]] = {name: {} for name in CASES}
    for mode in ("laptop", "server"):
        with running(mode) as (_, gm):
            wait_for_workers()
            for name, case in CASES.items():
                worst = [max(waits_beside(gm, case(gm))) for _ in range(run.repeats)]
                times[name][mode] = median(worst)
    return slowest(times)
