import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest
from msgspec.structs import replace

from combat.engine.commands import Resolve
from combat.play.messages.requests import Undo
from tests.api.test_plans import Campaign, fetch
from tests.api.test_theatre_routes import War
from tests.faults.tables import on_a_deck
from tests.ops.test_cli import SERVER, assert_refused
from tests.support.cluster import Cluster
from tests.support.laptop import Laptop
from tests.support.processes import ECHELON, echelon, environment, wait_until
from tests.support.seats import join, new_battle, ok, send, view_of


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


def test_a_damaged_database_makes_no_backup(sqlite_template, tmp_path):
    file = shutil.copy(sqlite_template, tmp_path / "echelon.sqlite3")
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'combat_seat'"
        ((page,),), ((size,),) = database.execute(query), database.execute("PRAGMA page_size")
    with file.open("r+b") as damaged:
        damaged.seek((page - 1) * size)
        damaged.write(b"\xff" * size)
    assert_refused(echelon("backup", tmp_path / "backup", "--data", tmp_path), "not a whole backup")
    assert not (tmp_path / "backup").exists()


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


def test_a_server_restores_a_war_with_its_decks_and_plays_on(tmp_path):
    with Cluster(tmp_path, webs=1, workers=1) as cluster:
        cluster.add_gm()
        gm = cluster.gm_client()
        war = War(gm)
        plan = Campaign(gm, war.id).import_map()
        deck = new_battle(gm, replace(on_a_deck(4), plans={"deck": plan}), war.id)["id"]
        ok(send(gm, deck, Resolve()))
        ok(war.send("march", force="levy", to="moon"))
        ok(war.send("advance_day", days=5))
        wait_until(lambda: not ok(war.get())["view"]["gm"]["needs"])
        ann = join(gm, deck, "ann")

        def all_that_is_shown():
            pages = [ok(war.get(day=day)) for day in (1, 2, 3)], ok(war.get("/records"))
            picture = fetch(ann, deck, plan).raise_for_status().content
            return pages, picture, view_of(gm, deck), view_of(ann, deck)

        before = all_that_is_shown()
        cluster.run("backup", tmp_path / "backup")
        ok(gm.delete(war.path))
        for process in cluster.webs + cluster.workers:
            process.stop()
        cluster.run("restore", tmp_path / "backup", "--replace")
        cluster.webs[0].start()
        with gm, ann:
            assert all_that_is_shown() == before
            ok(send(gm, deck, Undo()))
            assert view_of(ann, deck).clock.round == 1
            assert ok(war.send("undo", day=True))["view"]["day"] < 3


@pytest.fixture
def tenant(postgres):
    """A server's variables, for a role that may make tables but owns no database or schema."""
    name = postgres.create_database()
    with psycopg.connect(postgres.url(name), autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {name} LOGIN; GRANT CREATE ON SCHEMA public TO {name}")
    return SERVER | {"DATABASE_URL": postgres.url(name).replace("echelon@", f"{name}@")}


def succeed(*arguments, env, stdin=""):
    done = echelon(*arguments, env=env, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_backup_restores_with_newer_programs_and_few_rights(tenant, tmp_path):
    """A newer `pg_restore` is imitated, by a setting that the server does not know."""
    newer = tmp_path / "pg_restore"
    newer.write_text(f"""#!/bin/sh
{shutil.which("pg_restore")} "$@" || exit
for each; do
    case $each in --file=/*) sed -i.bak 's/^SET lock_timeout/SET new_timeout/' "${{each#*=}}";; esac
done
""")
    newer.chmod(0o755)
    env = tenant | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    assert_refused(echelon("backup", tmp_path / "backup", env=env), "tables are missing")
    succeed("migrate", env=env)
    succeed("backup", tmp_path / "backup", env=env)
    succeed("gm", "add", "later", env=env, stdin="long enough really")
    succeed("restore", tmp_path / "backup", "--replace", env=env)
    assert succeed("gm", "list", env=env) == ""


def test_a_newer_releases_backup_replaces_nothing(tenant, tmp_path):
    url, file = tenant["DATABASE_URL"], tmp_path / "backup"
    succeed("migrate", env=tenant)
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("INSERT INTO django_migrations VALUES (999, 'combat', '9999_new', now())")
        subprocess.run(["pg_dump", "--format=custom", f"--file={file}", url], check=True)
        database.execute("DELETE FROM django_migrations WHERE id = 999")
    assert_refused(echelon("restore", file, "--replace", env=tenant), "newer Echelon")
    with psycopg.connect(url) as database:
        assert not database.execute("SELECT FROM django_migrations WHERE id = 999").fetchall()
