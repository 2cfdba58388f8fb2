import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.support.cluster import Cluster
from tests.support.laptop import Laptop
from tests.support.processes import ECHELON, echelon, environment


def contents(laptop):
    with closing(sqlite3.connect(laptop.data / "echelon.sqlite3")) as database:
        return sorted(database.iterdump())


def make_battle(gm):
    """Not begun, so that no worker changes it meanwhile."""
    battle = gm.post("/api/samples/boarding-action", json={"begin": False}).raise_for_status()
    return f"/api/battles/{battle.json()['id']}"


def screen_of(gm, battle):
    """Without the handle of its moment, which is made anew for each answer."""
    return gm.get(battle).raise_for_status().json() | {"at": None}


@pytest.fixture
def battle(laptop):
    with laptop.gm_client() as gm:
        return make_battle(gm)


@pytest.fixture
def backup(laptop, battle, tmp_path):
    """Taken while the laptop runs."""
    done = echelon("backup", tmp_path / "backup", "--data", laptop.data)
    assert done.returncode == 0, done.stderr
    return tmp_path / "backup"


def test_a_laptop_moves_to_another_with_the_same_links(laptop, battle, backup, tmp_path):
    other = Laptop(tmp_path / "other")
    assert echelon("restore", backup, "--data", other.data).returncode == 0
    assert contents(other) == contents(laptop)
    with other, other.gm_client() as there, laptop.gm_client() as here:
        assert other.gm_path == laptop.gm_path
        assert screen_of(there, battle) == screen_of(here, battle)
    assert backup.stat().st_mode & 0o077 == 0


def test_a_laptops_data_is_never_overwritten_by_accident(laptop, backup):
    def refusal(*arguments):
        done = echelon(*arguments, "--data", laptop.data)
        assert done.returncode == 2
        return done.stderr

    assert "exists already" in refusal("backup", backup)
    assert "cannot write" in refusal("backup", backup / "inside")
    assert "already running" in refusal("restore", backup, "--replace")
    laptop.stop()
    before, whole = contents(laptop), backup.read_bytes()
    assert "--replace" in refusal("restore", backup)
    for bad in (b"", b"not a database" * 100, whole[: len(whole) // 2]):
        backup.write_bytes(bad)
        assert "not a whole backup" in refusal("restore", backup, "--replace")
    assert contents(laptop) == before


def test_a_damaged_laptop_is_restored_and_the_old_file_kept(laptop, backup):
    before = contents(laptop)
    laptop.kill()
    (laptop.data / "echelon.sqlite3").write_bytes(b"damaged")
    assert echelon("restore", backup, "--replace", "--data", laptop.data).returncode == 0
    assert contents(laptop) == before
    (kept,) = laptop.data.glob("replaced-*/echelon.sqlite3")
    assert kept.read_bytes() == b"damaged"


def test_a_server_goes_back_to_its_backup(tmp_path):
    with Cluster(tmp_path, webs=1, workers=0) as cluster:

        def restore(data, *options):
            command = [*ECHELON, "restore", "-", *options]
            env = environment(cluster.env)
            return subprocess.run(command, input=data, env=env, capture_output=True, check=False)

        cluster.add_gm("before")
        gm = cluster.gm_client("before")
        battle = make_battle(gm)
        screen = screen_of(gm, battle)
        saved = subprocess.check_output([*ECHELON, "backup", "-"], env=environment(cluster.env))
        cluster.add_gm("after")
        gm.delete(battle).raise_for_status()

        assert b"in use" in restore(saved, "--replace").stderr
        cluster.webs[0].stop()
        assert b"--replace" in restore(saved).stderr
        assert b"nothing changed" in restore(saved[:-200], "--replace").stderr
        assert cluster.run("gm", "list") == "after\nbefore\n"

        assert restore(saved, "--replace").returncode == 0
        assert cluster.run("gm", "list") == "before\n"
        cluster.webs[0].start()
        with gm:
            assert screen_of(gm, battle) == screen

        cluster.env["DATABASE_URL"] = cluster.postgres.url(cluster.postgres.create_database())
        assert restore(saved).returncode == 0
        assert cluster.run("gm", "list") == "before\n"
