"""Battles with fights that a worker settles."""

from combat.engine.state import Options
from tests.support.battles import fight, setup_of, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.processes import wait_until
from tests.support.seats import ok
from tests.support.skirmish import skirmish


def squads(fight_id="patrol", blue=3, red=3, hp=60):
    sheet = RIFLEMAN | {"hp": hp}
    return [
        spec(f"{fight_id}-{side}{n}", side, sheet, fight=fight_id, x=x, y=5 * n)
        for side, count, x in (("blue", blue, 0), ("red", red, 20))
        for n in range(count)
    ]


def unattended(blue=3, red=3, hp=60, method="auto", **choices):
    """One fight, "patrol", and no players."""
    patrol = fight("patrol", method=method, **choices)
    return setup_of("wcrpg", squads("patrol", blue, red, hp), [patrol], options=Options())


def with_a_patrol(hp=60, **choices):
    """A live skirmish, and the fight "patrol" elsewhere."""
    return skirmish(*squads(hp=hp), fights=[fight("patrol", method="auto", **choices)])


def job_when(gm, battle, status, unlike=None):
    """The battle's one job, once it has this status and is not the job `unlike`."""

    def found():
        jobs = ok(gm.get(f"/api/battles/{battle}/jobs"))
        return next((j for j in jobs if j["status"] == status and j["id"] != unlike), None)

    return wait_until(found, f"a job that is {status}", timeout=40)
