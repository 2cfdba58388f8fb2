"""How long reading and importing a roster take, with every stat of every unit written out."""

from base64 import b64encode
from functools import partial
from itertools import cycle, islice
from typing import Any

from benchmarks.armies import GAMES
from benchmarks.live.measuring import running
from benchmarks.runs import Line, Run, alone, slowest
from combat.engine.ruleset import Ruleset
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.roster.reading import read_roster
from combat.formats.roster.writing import write_roster
from combat.rulesets import find_ruleset
from tests.support.seats import ok

SIZES = (500, 5000)


def _roster(rules: Ruleset[Any], form: Any, size: int) -> bytes:
    templates = islice(cycle(rules.templates()), size)
    units = [RosterUnit(f"{each.name} {n}", each.sheet) for n, each in enumerate(templates)]
    return write_roster(units, rules, form)


def roster_upload(game: str, size: int) -> dict[str, str]:
    return {"file": b64encode(_roster(find_ruleset(game), "xlsx", size)).decode()}


def _milliseconds(run: Run, rules: Ruleset[Any], form: Any, size: int) -> float:
    data = _roster(rules, form, size)
    assert len(read_roster(data, rules).units) == size
    return run.milliseconds(lambda: read_roster(data, rules))


def reading(run: Run) -> Line:
    """The slowest game and format."""
    times = {
        f"{game} {form}": [_milliseconds(run, find_ruleset(game), form, size) for size in SIZES]
        for game in GAMES
        for form in ("csv", "xlsx")
    }
    growth = round(max(large / small for small, large in times.values()), 1)
    return alone(
        max(large for _, large in times.values()), "ms for 5,000 rows", growth=growth, ms=times
    )


def _time_an_import(run: Run, gm: Any, game: str, size: int) -> dict[str, float]:
    campaign = ok(gm.post("/api/campaigns", json={"name": "Roster"}))["id"]
    library = f"/api/campaigns/{campaign}/library/{game}"
    preview = partial(gm.post, f"/api/rulesets/{game}/roster", json=roster_upload(game, size))
    units = {"units": [entry["unit"] for entry in ok(preview())["entries"]], "update": True}
    return run.requests(
        preview=preview, store=partial(gm.post, library, json=units), list=partial(gm.get, library)
    )


def importing(run: Run) -> Line:
    """Over HTTP: the preview of an XLSX file, storing its units, and listing the library."""
    with running("laptop") as (_, gm):
        sizes = [(game, size) for game in GAMES for size in (20, 200, 2000)]
        return slowest({f"{g} {n}": _time_an_import(run, gm, g, n) for g, n in sizes})
