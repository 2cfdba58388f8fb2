import socket
from pathlib import Path

import pytest

from combat.management import commands
from config import cli
from tests.support.processes import ROOT, echelon

SERVER = {
    "DATABASE_URL": "postgresql://echelon@127.0.0.1/echelon",
    "REDIS_URL": "redis://127.0.0.1/0",
    "ECHELON_URL": "https://table.example.org",
    "ECHELON_SECRET_KEY": "0123456789abcdef" * 4,
}


def assert_refused(done, cause):
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_help_lists_our_commands_and_only_djangos_migrate():
    ours = {file.stem.replace("_", "-") for file in Path(commands.__file__).parent.glob("[!_]*.py")}
    listed = {name for group in cli.COMMANDS.values() for name in group}
    assert listed == ours | {"migrate"}
    shown = echelon("--help").stdout
    assert all(f"  {name} " in shown for name in listed)


@pytest.mark.parametrize("command", [["--help"], ["play", "--help"], ["backup", "copy"]])
def test_looking_makes_no_data_folder(tmp_path, command, monkeypatch):
    monkeypatch.chdir(tmp_path)
    echelon(*command, env={"ECHELON_DATA": str(tmp_path / "data")})
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", [["resolve"], ["odds", "--runs", "5"]])
def test_files_are_played_with_no_database_or_data_folder(tmp_path, command):
    env = {"ECHELON_DATA": str(tmp_path / "data"), "DATABASE_URL": "another program's"}
    done = echelon(*command, ROOT / "examples" / "boarding-action.yaml", env=env)
    assert done.returncode == 0, done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fly"], "no command 'fly'"),
        (["play", "--port", "70000"], "not a port"),
        (["play", "--port", "eighty"], "not a port"),
        (["play", "--data"], "expected one argument"),
        (["play", "--loud"], "unrecognized arguments: --loud"),
        (["play", "--data", __file__], "cannot be the data folder"),
        (["restore", "no-such-file"], "no-such-file"),
        (["gm", "list"], "for a server"),
        (["serve"], "for a server"),
    ],
)
def test_bad_input_is_named(tmp_path, arguments, cause):
    assert_refused(echelon(*arguments, env={"ECHELON_DATA": str(tmp_path)}), cause)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = echelon("play", "--host", "127.0.0.1", "--port", port, "--data", tmp_path)
    assert_refused(done, f"port {port} is in use")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *((name, "") for name in SERVER),
        ("ECHELON_SECRET_KEY", "secret"),
        ("ECHELON_URL", "table.example.org"),
        ("ECHELON_URL", "https://example.org/table"),
        ("DATABASE_URL", "mysql://127.0.0.1/echelon"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("ECHELON_LOG_LEVEL", "loud"),
    ],
)
def test_a_wrong_server_variable_is_named(name, value):
    assert_refused(echelon("check", env=SERVER | {name: value}), name)


def test_djangos_deployment_checks_pass_on_a_server():
    done = echelon("check", "--deploy", "--fail-level", "WARNING", env=SERVER)
    assert done.returncode == 0, done.stderr


def test_the_migrations_match_the_models(tmp_path):
    done = echelon("makemigrations", "--check", env={"ECHELON_DATA": str(tmp_path)})
    assert done.returncode == 0, done.stdout + done.stderr
