"""How long reading a roster takes, with every stat of every unit written out."""

from itertools import cycle, islice
from typing import Any

from benchmarks.armies import GAMES
from benchmarks.runs import Line, Run, alone
from combat.engine.ruleset import Ruleset
from combat.formats.columns import RosterUnit
from combat.formats.roster import read_roster
from combat.formats.roster_export import write_roster
from combat.rulesets import find_ruleset

SIZES = (500, 5000)


def _milliseconds(run: Run, rules: Ruleset[Any], form: Any, size: int) -> float:
    templates = islice(cycle(rules.templates()), size)
    units = [RosterUnit(f"{each.name} {n}", each.sheet) for n, each in enumerate(templates)]
    data = write_roster(units, rules, form)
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
