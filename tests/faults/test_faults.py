"""The short run. `python -m tests.faults` is the long one."""

import sys
from pathlib import Path

import pytest

from tests.faults import mishaps
from tests.faults.stages import on_a_laptop, on_a_server

SEED = 1


@pytest.fixture(autouse=True)
def _any_database(django_db_blocker):
    with django_db_blocker.unblock():
        yield


def test_a_server_loses_nothing(tmp_path):
    services = [mishaps.kill_workers, mishaps.kill_redis, mishaps.kill_postgres, mishaps.stall()]
    trial = on_a_server(
        tmp_path, SEED, [mishaps.idle_through(services), mishaps.at_war([mishaps.kill_web])]
    )
    assert trial.findings == []
    figures = trial.figures()
    assert (
        min(figures[name] for name in ("dropped", "repeated", "delayed", "jobs", "days of war")) > 0
    )


def test_a_laptop_loses_nothing(tmp_path):
    faults = [mishaps.fill_laptop_disk, mishaps.at_war([mishaps.kill_laptop_with_a_job])]
    assert on_a_laptop(tmp_path, SEED, faults).findings == []


def test_the_checker_sees_each_broken_guarantee_and_no_other(tmp_path):
    async def lose_a_job(trial):
        await mishaps.queue_job(trial, "lost")
        await trial.play_on(30)

    saboteur = (sys.executable, Path(__file__).with_name("saboteur.py"))
    names = ("forgetful", "eager", "silent", "sound")
    trial = on_a_laptop(tmp_path, SEED, [lose_a_job, mishaps.kill_web], saboteur, names=names)
    found = {tuple(finding.split(": ")[:2]) for finding in trial.findings}
    assert found >= {
        ("forgetful", "acknowledged and lost"),
        ("forgetful", "shown what was never stored"),
        ("eager", "applied twice"),
        ("silent", "log differs"),
        ("lost", "job landed 0 times, and the battle is declaring"),
    }
    assert {name for name, _ in found} == {"forgetful", "eager", "silent", "lost"}
