"""Each feature's steps, as milliseconds at the usual size and at ten times it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from benchmarks.browser import people_at_a_laptop
from benchmarks.features import at_the_table, from_files, in_a_campaign, inputs, on_screen
from benchmarks.live.measuring import wait_for_workers
from benchmarks.runs import Line, Run, alone
from tests.browser.people import People

Steps = dict[str, float]


def _time_all(run: Run, people: People, gm: Any, times: int) -> Iterator[tuple[str, Steps]]:
    for name, scenario in inputs.battles(times).items():
        yield name, at_the_table.time_a_battle(run, gm, scenario)
        yield name, on_screen.time_a_table(people, scenario)
        yield name, from_files.time_a_scenario(scenario)
    war, game = in_a_campaign.war_with_a_past(gm, times), inputs.game_file(times)
    yield "own game", in_a_campaign.time_a_game(run, gm, war.campaign, game)
    yield "own game", on_screen.time_a_game(people, war)
    yield "own game", from_files.time_a_game_file(game)
    yield "plan", in_a_campaign.time_a_plan(run, gm, war.campaign, times)
    yield "war", on_screen.time_a_war(people, war)
    yield "war", in_a_campaign.time_a_war(run, war)


def features(run: Run) -> Line:
    found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with people_at_a_laptop() as people, people.server.gm_client() as gm:
        wait_for_workers()
        for times in (1, 10):
            for feature, steps in _time_all(run, people, gm, times):
                for step, ms in steps.items():
                    found[feature][step].append(ms)
    worst, where = max(
        (ms[0], f"{feature}, {step}") for feature in found for step, ms in found[feature].items()
    )
    return alone(worst, f"ms for the slowest at the usual size: {where}", ms=found)
