"""Battles that have been played through a server: wide, nested and long."""

import json
from collections.abc import Iterator
from typing import Any

from benchmarks.armies import GAMES, boarded_fleets, endless_match, mirror_match
from benchmarks.rounds import SIZES
from combat.engine.commands import Resolve
from tests.support.seats import Watch, new_battle, ok


def play(gm: Any, battle: str, rounds: int) -> str:
    """Gives the battle's path."""
    with Watch(gm, battle) as watch:
        while watch.view.clock.round <= rounds and watch.view.clock.phase != "ended":
            watch.do(Resolve())
            watch.until(lambda: watch.view.clock.phase != "resolving")
    return f"/api/battles/{battle}"


def start(gm: Any, scenario: str, campaign: str | None = None) -> str:
    campaign = campaign or ok(gm.post("/api/campaigns", json={"name": "War"}))["id"]
    body = {"scenario": scenario, "begin": True}
    return ok(gm.post(f"/api/campaigns/{campaign}/battles", json=body))["id"]


def played_battles(gm: Any) -> Iterator[tuple[str, str]]:
    """The name and the path of each. All but the long ones have had two rounds."""
    for game in GAMES:
        for units in SIZES:
            yield f"{game} {units}", play(gm, new_battle(gm, mirror_match(game, units))["id"], 2)
    for ships in (10, 100):
        yield f"{ships} boarded ships", play(gm, start(gm, json.dumps(boarded_fleets(ships))), 2)
    for rounds in (20, 200):
        yield f"{rounds} rounds of 40", play(gm, new_battle(gm, endless_match(40))["id"], rounds)
