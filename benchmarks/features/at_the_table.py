"""A battle's features over its socket and HTTP, a Python client's own work included."""

import json
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

from benchmarks.features.inputs import Fields
from benchmarks.played import start
from benchmarks.runs import Run, timed
from combat.engine.commands import Declare, LeaveOrders, Resolve, RollCheck, RollDice
from combat.engine.state import StandingOrders
from tests.support.seats import Watch, join, ok, view_of

ROUNDS = 3


def _ask_menu(player: Watch, unit: str) -> None:
    player.socket.send(json.dumps({"type": "ask_menu", "id": "menu", "unit": unit}))
    player.expect("menu")


def _play_a_round(watch: Watch, command: Any) -> None:
    number = watch.view.clock.round
    watch.do(command)
    watch.until(lambda: watch.view.clock.round > number or watch.view.clock.phase == "ended")


def time_a_battle(run: Run, gm: Any, scenario: Fields) -> dict[str, float]:
    started: list[str] = []
    times = {"http: start": timed(lambda: started.append(start(gm, json.dumps(scenario))))}
    [battle] = started
    path, view = f"/api/battles/{battle}", view_of(gm, battle)
    [unit] = (key for key, each in view.units.items() if each.name == "Ana")
    with join(gm, battle, view.head.players[0].id) as phone, Watch(phone, battle) as player:
        ok(phone.delete(f"{path}/missed"))
        checks = partial(phone.get, f"{path}/checks", params={"unit": unit})
        on_the_socket: dict[str, Callable[[], object]] = {
            "menu": partial(_ask_menu, player, unit),
            "standing orders": partial(player.do, LeaveOrders({unit: StandingOrders()})),
            "dice": partial(player.do, RollDice("4d6dl1")),
        }
        for check in ok(checks())[:1]:
            on_the_socket["check"] = partial(player.do, RollCheck(unit, check["name"]))
        times |= {f"socket: {name}": timed(ask) for name, ask in on_the_socket.items()}
        proposals = partial(gm.get, f"{path}/proposals")
        answers = run.requests(checks=checks, proposals=proposals)
        rounds = [timed(partial(_play_a_round, player, Declare({unit: ()})))]
        with Watch(gm, battle) as own:
            while len(rounds) < ROUNDS and own.view.clock.phase != "ended":
                rounds.append(timed(partial(_play_a_round, own, Resolve())))
        times["socket: round"] = median(rounds)
        answers |= run.requests(
            missed=partial(phone.get, f"{path}/missed"),
            replay=partial(phone.get, f"{path}/replay"),
            report=partial(gm.get, f"{path}/report"),
            survivors=partial(gm.get, f"{path}/survivors"),
        )
    return times | {f"http: {name}": ms for name, ms in answers.items()}
