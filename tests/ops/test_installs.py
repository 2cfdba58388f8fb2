"""Installs with nothing but their declared dependencies."""

import re

import pytest
from packaging.requirements import Requirement

from tests.ops.test_cli import SERVER, assert_refused
from tests.support.installs import Install
from tests.support.processes import ROOT, wait_until
from tests.support.seats import Watch, new_battle, ok
from tests.support.wars import job_when, unattended


def assert_a_job_lands(running):
    with running.gm_client() as gm:
        battle = new_battle(gm, unattended(auto_accept=True))["id"]
        with Watch(gm, battle) as watch:
            job_when(gm, battle, "accepted")
            watch.until(lambda: watch.view.fights["patrol"].status == "ended")


def assert_the_page_and_samples_came(running):
    with running.gm_client() as gm:
        script = re.search(r'src="(/static/app/[^"]+\.js)"', gm.get("/").text)[1]
        assert gm.get(script).status_code == 200
        samples = {sample["key"] for sample in ok(gm.get("/api/samples"))}
    assert samples == {file.stem for file in ROOT.glob("examples/*.yaml")}


def test_a_job_lands(installed):
    with installed.gm_client() as gm:
        assert ok(gm.get("/readyz"))["jobs"]
    assert_a_job_lands(installed)


def test_workers_find_the_odds(installed):
    with installed.gm_client() as gm:
        path = f"/api/battles/{ok(gm.post('/api/samples/torpedo-run', json={}))['id']}/odds"
        study = ok(gm.post(path, json={"runs": 10}))["id"]
        wait_until(lambda: ok(gm.get(f"{path}/{study}"))["status"] == "done", "the odds")


def test_the_wheel_holds_the_whole_frontend_and_the_samples(installed_laptop):
    assert_the_page_and_samples_came(installed_laptop)
    bundle = ROOT / "combat" / "static" / "app"
    with installed_laptop.gm_client() as gm:
        for file in filter(lambda each: each.is_file(), bundle.rglob("*")):
            assert gm.get(f"/static/app/{file.relative_to(bundle)}").content == file.read_bytes()


@pytest.mark.parametrize("command", [["resolve"], ["odds", "--runs", "200", "--processes", "2"]])
def test_a_file_is_played(bare_install, command):
    done = bare_install.run(*command, ROOT / "examples" / "torpedo-run.yaml")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_last_commit_installs_by_its_git_address_and_a_laptop_needs_no_driver(tmp_path):
    install = Install(f"git+{ROOT.as_uri()}", tmp_path)
    install.pip("uninstall", "--yes", "psycopg", "psycopg-binary", "psycopg-pool")
    with install.laptop() as laptop:
        assert_the_page_and_samples_came(laptop)
        assert_a_job_lands(laptop)
        assert install.run("backup", tmp_path / "backup", "--data", laptop.data).returncode == 0
    assert laptop.popen.returncode == 0
    assert "Traceback" not in laptop.output, laptop.output
    assert install.run("restore", tmp_path / "backup", "--data", tmp_path / "new").returncode == 0
    assert_refused(install.run("migrate", env=SERVER), "psycopg[binary,pool]")


@pytest.mark.parametrize(
    ("system", "machine", "has_a_wheel"),
    [
        ("win32", "ARM64", False),
        ("linux", "armv7l", False),
        ("win32", "AMD64", True),
        ("darwin", "arm64", True),
        ("darwin", "x86_64", True),
        ("linux", "aarch64", True),
        ("linux", "x86_64", True),
    ],
)
def test_postgresqls_compiled_driver_is_asked_for_only_where_it_exists(
    system, machine, has_a_wheel
):
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    needs = [Requirement(line) for line in lines if line.startswith("psycopg")]
    there = {"sys_platform": system, "platform_machine": machine}
    extras = {e for n in needs if not n.marker or n.marker.evaluate(there) for e in n.extras}
    assert extras == ({"pool", "binary"} if has_a_wheel else {"pool"})
