"""No Docker engine is needed: the file is read, and its commands are run as local processes."""

import re
import shlex
import subprocess
import sys

import yaml

from tests.support.processes import (
    ECHELON,
    ROOT,
    Process,
    echelon,
    free_port,
    wait_until,
)

TEXT = (ROOT / "docker-compose.yml").read_text()
SERVICES = yaml.safe_load(TEXT)["services"]


def write_env(folder):
    script = [sys.executable, ROOT / "scripts" / "server-env", "https://table.example.org"]
    done = subprocess.run(script, cwd=folder, capture_output=True, check=False)
    return done.returncode, dict(line.split("=") for line in (folder / ".env").read_text().split())


def test_only_the_web_port_is_published_and_all_that_stays_up_is_checked():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["web"]
    assert [name for name, service in SERVICES.items() if "healthcheck" not in service] == [
        "migrate"
    ]


def test_secrets_have_no_default_and_are_made_once(tmp_path):
    status, values = write_env(tmp_path)
    required = set(re.findall(r"\$\{(\w+):\?", TEXT))
    assert status == 0
    assert set(re.findall(r"\$\{(\w+_(?:PASSWORD|KEY))", TEXT)) <= required <= values.keys()
    assert not re.search(r"_(PASSWORD|KEY):-", TEXT)
    assert write_env(tmp_path) == (2, values)


def test_the_commands_and_their_health_checks_work(tmp_path, postgres, redis_server):
    port = str(free_port())
    env = write_env(tmp_path)[1] | {
        "DATABASE_URL": postgres.url(postgres.create_database()),
        "REDIS_URL": redis_server.url,
    }

    def local(text):
        moved = text.replace("8000", port).replace("/tmp/heartbeat", f"{tmp_path}/heartbeat")
        return moved.replace("0.0.0.0", "127.0.0.1")

    def is_healthy(name):
        test = SERVICES[name]["healthcheck"]["test"]
        line = test if isinstance(test, str) else shlex.join([sys.executable, *test[2:]])
        return subprocess.call(local(line), shell=True, stderr=subprocess.DEVNULL) == 0

    def arguments(name):
        return shlex.split(local(SERVICES[name]["command"]))[1:]

    assert echelon(*arguments("migrate"), env=env).returncode == 0
    for name in ("web", "battles", "odds"):
        assert not is_healthy(name)
        with Process([*ECHELON, *arguments(name)], tmp_path / f"{name}.log", env):
            wait_until(lambda name=name: is_healthy(name), f"{name} to be healthy")
        (tmp_path / "heartbeat").unlink(missing_ok=True)
