"""How long reading a roster takes, with every stat of every unit written out.

python -m benchmarks.roster
"""

import time
from itertools import cycle, islice

from combat.formats.columns import RosterUnit
from combat.formats.roster import read_roster
from combat.formats.roster_export import write_roster
from combat.rulesets import all_rulesets

SIZES = (500, 5000)
REPEATS = 3


def seconds_to_read(rules, form, size):
    templates = islice(cycle(rules.templates()), size)
    units = [RosterUnit(f"{each.name} {n}", each.sheet) for n, each in enumerate(templates)]
    data = write_roster(units, rules, form)
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        roster = read_roster(data, rules)
        times.append(time.process_time() - started)
        assert len(roster.units) == size, roster.faults
    return min(times)


def main():
    print(f"{'game':<16}{'format':<8}{'500 rows':>10}{'5,000 rows':>12}{'ratio':>8}   (CPU time)")
    for rules in all_rulesets().values():
        for form in ("csv", "xlsx"):
            small, large = (seconds_to_read(rules, form, size) for size in SIZES)
            print(f"{rules.key:<16}{form:<8}{small:>9.3f}s{large:>11.3f}s{large / small:>8.1f}")


if __name__ == "__main__":
    main()
