import os
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.laptop import Laptop
from tests.support.processes import echelon, free_port, is_running, status_of, wait_until


def workers_of(laptop):
    return [
        child
        for child in laptop.children()
        if is_running(child) and "spawn_main" in " ".join(child.cmdline())
    ]


def started_workers(laptop):
    wait_until(lambda: len(workers_of(laptop)) >= 2, "a worker for each queue")
    wait_until(lambda: all(worker.num_threads() > 1 for worker in workers_of(laptop)))
    return workers_of(laptop)


def play_again(laptop):
    return echelon("play", "--data", laptop.data, "--host", "127.0.0.1", "--port", free_port())


@pytest.mark.parametrize(
    ("send", "signal_number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)]
)
def test_stopping_is_quiet_and_leaves_no_process(laptop, send, signal_number):
    workers, before = started_workers(laptop), laptop.output
    others = laptop.children()
    send(laptop.pid, signal_number)
    assert laptop.popen.wait(60) == 0
    assert not any(map(is_running, workers))
    wait_until(lambda: not any(map(is_running, others)))
    assert laptop.output == before


def test_workers_end_with_a_killed_laptop_which_starts_again_on_the_same_link(laptop):
    started_workers(laptop)
    children, link = laptop.children(), laptop.gm_link
    laptop.kill()
    wait_until(lambda: not any(map(is_running, children)), "the workers to end")
    assert laptop.restart().gm_link == link


def test_a_dead_worker_is_replaced(laptop):
    before = started_workers(laptop)
    before[0].kill()
    wait_until(lambda: set(workers_of(laptop)) - set(before), "a new worker")
    assert "starting another" in laptop.output


def test_a_second_start_on_the_same_data_is_refused(laptop):
    second = play_again(laptop)
    assert second.returncode == 2
    assert "already running" in second.stderr
    assert status_of(f"{laptop.url}/readyz") == 200


def test_data_from_a_newer_release_is_left_alone(laptop):
    laptop.stop()
    with closing(sqlite3.connect(laptop.data / "echelon.sqlite3")) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'combat', '9999_new', 0)")
    second = play_again(laptop)
    assert second.returncode == 2
    assert "newer Echelon" in second.stderr


def test_data_is_private_and_another_programs_services_are_ignored(tmp_path):
    theirs = {"DATABASE_URL": f"sqlite:///{tmp_path}/theirs", "CELERY_BROKER_URL": "theirs://"}
    with Laptop(tmp_path, env=theirs) as laptop:
        assert status_of(f"{laptop.url}/readyz") == 200
        assert laptop.data.stat().st_mode & 0o077 == 0
        assert (laptop.data / "echelon.sqlite3").exists()
        assert not (tmp_path / "theirs").exists()
