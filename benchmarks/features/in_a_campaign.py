"""Records, players' pages, games and plans, over HTTP."""

import uuid
from functools import partial
from typing import Any

import msgspec

from benchmarks.decks import warren
from benchmarks.runs import Run, timed
from benchmarks.theatre import War
from tests.support.processes import Client
from tests.support.seats import ok

PLACES, PLAYERS, SEGMENTS = 10, 5, 200


def _over_http(times: dict[str, float]) -> dict[str, float]:
    return {f"http: {name}": ms for name, ms in times.items()}


def war_with_a_past(gm: Any, times: int) -> War:
    """It has fought a day and marched for a month. The last records have players."""
    war = War(gm, PLACES * times)
    war.raise_armies()
    records = ok(gm.get(f"{war.campaign}/records"))[-PLAYERS * times :]
    given = [
        {"type": "edit_record", "record": each["id"], "changes": {"player": f"Player {n}"}}
        for n, each in enumerate(records)
    ]
    war.fight_a_day()
    war.pass_quiet_days()
    war.do("together", changes=given)
    return war


def seat_link(war: War) -> str:
    seat = ok(war.gm.post(f"{war.campaign}/players", json={"name": "Player 0"}))
    return f"/seat/{seat['token']}"


def time_a_war(run: Run, war: War) -> dict[str, float]:
    gm, campaign = war.gm, war.campaign
    records = [each["id"] for each in ok(gm.get(f"{campaign}/records"))]
    force = ok(gm.get(war.path))["view"]["forces"][-1]["id"]
    changes = {
        "edit a record": partial(war.do, "edit_record", record=records[0], changes={"name": "A"}),
        "make all whole": partial(war.do, "restore", records=records),
        "march": partial(war.do, "march", force=force, to=None),
        "a quiet day": partial(war.do, "advance_day"),
        "undo the day": partial(war.do, "undo", day=True),
    }
    times = {name: timed(change) for name, change in changes.items()}
    export = partial(gm.get, f"{campaign}/export")
    with Client(str(gm.base_url)) as phone:
        phone.get(seat_link(war))
        requests = {
            "a player's page": partial(phone.get, f"{campaign}/home"),
            "players": partial(gm.get, f"{campaign}/players"),
            "roll call": partial(gm.get, f"{campaign}/roll-call"),
            "all records": partial(gm.get, f"{campaign}/records"),
            "one record": partial(gm.get, f"{campaign}/records/{records[0]}"),
            "a past day": partial(gm.get, war.path, params={"day": 10}),
            "what a side knows": partial(gm.get, war.path, params={"side": "Blue"}),
            "export": export,
            "import": partial(gm.post, "/api/imports", content=export().content),
        }
        return _over_http(times | run.requests(**requests))


def time_a_game(run: Run, gm: Any, campaign: str, text: str) -> dict[str, float]:
    """Each text is new to the server, as after an edit."""

    def edited() -> str:
        return text.replace("A soldier", uuid.uuid4().hex)

    times = {"add": timed(lambda: ok(gm.post(f"{campaign}/games", content=edited())))}
    requests = {"try an edit": lambda: gm.post("/api/games/draft", json={"game": edited()})}
    return _over_http(times | run.requests(**requests))


def time_a_plan(run: Run, gm: Any, campaign: str, times: int) -> dict[str, float]:
    plan = msgspec.to_builtins(warren(SEGMENTS * times, "shut"))
    stroke = {"plan": plan, "add": {"walls": [[[1, 1], [20, 9]]]}}
    requests = {
        "draw a wall": partial(gm.post, "/api/plans/change", json=stroke),
        "store": partial(gm.post, f"{campaign}/plans", json=plan),
    }
    return _over_http(run.requests(**requests))
