"""The examples of docs/integrating.md, run as their reader would, and the OpenAPI document."""

import re
import subprocess
import sys

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.support.processes import ROOT, environment
from tests.support.seats import new_battle, ok, view_of
from tests.support.skirmish import skirmish


def run(example, *arguments, token="", options=()):
    return subprocess.run(
        [sys.executable, *options, ROOT / "examples" / "integrating" / example, *arguments],
        env=environment({"ECHELON_TOKEN": token, "PYTHONPATH": str(ROOT), "no_proxy": "*"}),
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


@pytest.fixture
def bot(host):
    """The server's address, a battle, and the token of a bot that plays Ann there."""
    made = new_battle(host, skirmish())
    seat = ok(host.post(f"/api/campaigns/{made['campaign']}/seats", json={"name": "Bot"}))
    ok(host.post(f"/api/battles/{made['id']}/seating", json={"seat": seat["id"], "player": "ann"}))
    return str(host.base_url).rstrip("/"), made["id"], seat["token"]


def test_the_http_bot_declares_an_attack(host, bot):
    url, battle, token = bot
    done = run("http_bot.py", url, battle, token=token)
    assert done.returncode == 0, done.stderr
    (action,) = view_of(host, battle).orders["ann"].actions
    assert (action.verb, action.target) == ("attack", "bob")


def test_the_socket_bot_rolls_once_and_gives_up_without_a_seat(host, bot):
    url, battle, token = bot
    done = run("socket_bot.py", url, battle, "3d6+1", token=token)
    assert done.returncode == 0, done.stderr
    assert "rolls 3d6+1" in done.stdout
    assert host.get(f"/api/battles/{battle}/log").text.count("rolls 3d6+1") == 1
    refused = run("socket_bot.py", url, battle, "d6", token="none")
    assert (refused.returncode, "no seat" in refused.stderr) == (1, True)


def test_the_library_tells_one_story_for_a_seed_and_loads_no_server():
    scenario = ROOT / "examples" / "boarding-action.yaml"
    first, again = (run("library.py", scenario, "7", options=["-X", "importtime"]) for _ in "12")
    assert first.returncode == 0, first.stderr[-2000:]
    assert "Round 2" in first.stdout
    assert first.stdout == again.stdout
    assert not re.search(r"\| +(django|celery|channels)\b", first.stderr)


@pytest.fixture
def document(host):
    return ok(host.get("/api/openapi.json"))


def test_the_openapi_document_is_valid_and_real_answers_fit_it(host, document):
    validate(document)
    made = new_battle(host, skirmish())
    parts = {"battle": made["id"], "campaign": made["campaign"], "ruleset": "wcrpg"}
    checked = 0
    for path, operations in document["paths"].items():
        address = re.sub(r"{(\w+)}", lambda part: parts.get(part[1], "none"), path)
        if "get" in operations and "json" in (answer := host.get(address)).headers["Content-Type"]:
            described = operations["get"]["responses"]["200" if answer.is_success else "default"]
            if content := described["content"].get("application/json"):
                schema = content["schema"] | {"components": document["components"]}
                Draft202012Validator(schema).validate(answer.json())
                checked += answer.is_success
    assert checked > 15
