"""docs/limits.md against the code, and a real server's refusals."""

import json
import re

import pytest
from django.conf import settings
from django.utils.module_loading import import_string
from websockets.exceptions import ConnectionClosed

from combat.engine.commands import Note, RollDice
from tests.support.laptop import Laptop
from tests.support.processes import ROOT
from tests.support.seats import Watch, join, new_battle, submission
from tests.support.skirmish import skirmish

MB = 2**20
SET_BY = {
    "a socket's message, or a request's JSON": "MAX_SOCKET_MESSAGE_BYTES",
    "a socket's message that is read at all": "MAX_SOCKET_READ_BYTES",
    "any request, and so an import": "MAX_REQUEST_BYTES",
    "a seat's commands and pings a second, in one battle on one web process": "COMMANDS_PER_SECOND",
    "seconds of those that may come in one burst": "play.commands.BURST_SECONDS",
    "messages that a client has not read": "MAX_SOCKET_BACKLOG_BYTES",
    "a seat's chat messages a minute": "play.table.chat.MOST_A_MINUTE",
    "a seat's chat messages in a battle": "play.table.chat.MOST_A_SEAT",
    "minutes over which failed tries are counted": "accounts.throttle.WINDOW_MINUTES",
    "tries for one name from one address": "accounts.throttle.FOR_A_NAME_FROM_A_NETWORK",
    "tries from one address (for IPv6, one /64)": "accounts.throttle.FROM_A_NETWORK",
    "tries for one name": "accounts.throttle.FOR_A_NAME",
    "units": "engine.state.MAX_UNITS",
    "fights": "engine.state.MAX_FIGHTS",
    "depth of craft within craft": "engine.state.MAX_DEPTH",
    "sides": "engine.gm.setting_up.MAX_SIDES",
    "players": "engine.gm.setting_up.MAX_PLAYERS",
    "conditions on a unit": "engine.state.MAX_CONDITIONS",
    "a unit's attempts that wait for a ruling": "engine.state.MAX_ATTEMPTS",
    "pieces of terrain in a fight": "engine.state.MAX_TERRAIN",
    "walls, windows and lines of cover in a plan": "engine.state.MAX_WALLS",
    "doors in a plan": "engine.state.MAX_DOORS",
    "named rooms in a plan": "engine.state.MAX_NAMED_ROOMS",
    "parts that one seat takes by invitation": "play.access.seat_changes.MOST_CLAIMS",
    "dice in an expression": "engine.dice.MAX_DICE",
    "sides of a die": "engine.dice.MAX_SIDES",
    "characters in a dice expression": "engine.dice.MAX_EXPRESSION_LENGTH",
    "one change, such as a set-up or a fork with all its plans": "store.heads.MAX_COMMIT_BYTES",
    "[games of its own](new-game.md#limits)": "play.campaign.games.MAX_GAMES",
    "stored portraits and backdrops": "play.table.pictures.MAX_STORED_BYTES",
    "seats": "play.access.seats.MAX_SEATS",
    "units in its library": "play.campaign.library.MAX_LIBRARY_UNITS",
    "pictures of plans, and the library's plans": "store.plan_files.MAX_STORED_BYTES",
    "fights waiting for a worker": "play.bookkeeping.job_queue.MOST_JOBS",
    "workers lost on one job before it fails": "jobs.leases.MOST_ATTEMPTS",
    "sets of odds being worked out": "play.background.odds.MOST_RUNNING",
    "runs for one set of odds": "play.background.odds.MOST_RUNS",
    "minutes of workers' time for one set of odds": "jobs.odds.MOST_MINUTES",
    "copies of a unit that balance tries": "simulation.balance.MOST_COPIES",
    "a scenario": "formats.scenario.document.MAX_BYTES",
    "values in a scenario, with its aliases written out": "formats.scenario.document.MAX_VALUES",
    "depth of lists and mappings in a scenario": "formats.scenario.document.MAX_NESTING",
    "a roster": "formats.spreadsheets.tabs.MAX_BYTES",
    "a workbook once unpacked": "formats.spreadsheets.tabs.MAX_UNPACKED_BYTES",
    "rows of a roster": "formats.spreadsheets.tabs.MAX_ROWS",
    "cells of a roster": "formats.spreadsheets.tabs.MAX_CELLS",
    "a portrait or a backdrop": "formats.images.MAX_BYTES",
    "pixels of a portrait or a backdrop": "formats.images.MAX_PIXELS",
    "a map file, or a plan's picture": "formats.maps.universal_vtt.MAX_BYTES",
    "pixels of a plan's picture": "formats.images.MAX_PLAN_PIXELS",
    "points in a map file": "formats.maps.universal_vtt.MAX_POINTS",
    "one line of an export": "formats.archive.lines.MAX_LINE_BYTES",
    "runs for `echelon odds`": "management.commands.odds.MAX_RUNS",
}
_PAGE = (ROOT / "docs" / "limits.md").read_text("utf-8")
STATED = {
    what: int(number.replace(",", "")) * (MB if unit else 1)
    for what, number, unit in re.findall(r"^\| (.+?) \| ([\d,]+)( MB)? \|", _PAGE, re.MULTILINE)
}


def test_the_manual_states_the_limits_that_the_code_has():
    def value(name):
        return import_string(f"combat.{name}") if "." in name else getattr(settings, name)

    assert {what: value(name) for what, name in SET_BY.items()} == STATED


@pytest.fixture(scope="module")
def gm(tmp_path_factory):
    """At a laptop with the default limits."""
    with Laptop(tmp_path_factory.mktemp("limits")) as laptop, laptop.gm_client() as client:
        yield client
        assert "Traceback" not in laptop.output


def scenario(unit):
    fights = [{"name": "Field", "units": [{"side": "Blue", "template": "marine"} | unit]}]
    return json.dumps(
        {"version": 1, "name": "Test", "ruleset": "wcrpg", "sides": ["Blue"], "fights": fights}
    )


def nested(depth):
    unit = {"template": "marine"}
    for level in range(depth):
        unit = {"template": "transport", "fight": {"name": f"Deck {level}", "units": [unit]}}
    return unit


def rolling(dice):
    return {"json": submission(RollDice(dice), 1, 0)}


COMMANDS, NEW = "/api/battles/{id}/commands", "/api/campaigns/{campaign}/battles"
READ = "/api/scenarios/read"
PAST_A_LIMIT = {
    "a socket's message, or a request's JSON": (COMMANDS, lambda n: {"content": b" " * n}),
    "a scenario": (READ, lambda n: {"content": b"#" * n}),
    "a map file, or a plan's picture": (
        "/api/campaigns/{campaign}/maps",
        lambda n: {"content": bytes(n)},
    ),
    "walls, windows and lines of cover in a plan": (
        "/api/campaigns/{campaign}/plans",
        lambda n: {
            "json": {"walls": [[[-1000.125, -1000.125], [-1000.125, -1001.125], "window"]] * n}
        },
    ),
    "a portrait or a backdrop": (
        "/api/battles/{id}/pictures?kind=portrait&subject=ann",
        lambda n: {"content": bytes(n)},
    ),
    "units": (NEW, lambda n: {"json": {"scenario": scenario({"count": n})}}),
    "depth of craft within craft": (NEW, lambda n: {"json": {"scenario": scenario(nested(n))}}),
    "depth of lists and mappings in a scenario": (
        READ,
        lambda n: {"content": "[" * (n + 1) + "]" * (n + 1)},
    ),
    "dice in an expression": (COMMANDS, lambda n: rolling(f"{n}d6")),
    "sides of a die": (COMMANDS, lambda n: rolling(f"d{n}")),
    "characters in a dice expression": (COMMANDS, lambda n: rolling("1" * n)),
    "runs for one set of odds": ("/api/battles/{id}/odds", lambda n: {"json": {"runs": n}}),
}


@pytest.mark.parametrize("what", PAST_A_LIMIT)
def test_a_refusal_names_the_limit(gm, what):
    (path, request), limit = PAST_A_LIMIT[what], STATED[what]
    answer = gm.post(path.format(**new_battle(gm, skirmish())), **request(limit + 1))
    assert answer.status_code in (400, 413, 422)
    named = f"{limit // MB} MB" if limit % MB == 0 else str(limit)
    assert named in answer.json()["detail"].replace(",", "")


def test_a_socket_says_which_message_was_too_large_and_stays_open(gm):
    with Watch(gm, new_battle(gm, skirmish())["id"]) as watch:
        refusal = watch.ask(Note("é" * (settings.MAX_SOCKET_MESSAGE_BYTES // 6)), "big")
        assert (refusal["code"], refusal["id"]) == ("too_large", "big")
        assert "4 MB" in refusal["detail"]
        watch.do(Note("small"))
        with pytest.raises(ConnectionClosed):
            watch.ask(Note("x" * settings.MAX_SOCKET_READ_BYTES))


def test_a_flood_is_refused_while_its_own_table_and_another_play_on(gm):
    flooded, quiet = (new_battle(gm, skirmish())["id"] for _ in range(2))
    with (
        Watch(join(gm, flooded, "ann"), flooded) as ann,
        Watch(join(gm, flooded, "bob"), flooded) as bob,
        Watch(gm, quiet) as other,
    ):
        codes = []
        while "too_fast" not in codes:
            for _ in range(200):
                ann.post(RollDice("d6"))
            for _ in range(5):
                bob.do(RollDice("d6"))
                other.do(Note("undisturbed"))
            codes = [ann.answer().get("code") for _ in range(200)]
        assert set(codes) <= {None, "too_fast"}
