"""`python -m tests.released.keep_samples` stores the samples of the current format version.

Those of a version that has been released must never change: raise `FORMAT_VERSION`, add an
upgrade, and then run this to store the new version's beside them.
"""

import json
from pathlib import Path

import msgspec

from combat.engine.audience import GM
from combat.engine.events import FORMAT_VERSION, AnyEvent
from combat.engine.log import narrate, unfolded
from combat.formats.archive.battles import lines_of_play
from combat.formats.archive.lines import write_archive
from combat.formats.scenario import read_scenario
from combat.rulesets import find_ruleset
from combat.simulation.autoplay import play_out
from combat.war import events as war_events
from tests.support.battles import Table
from tests.support.random_battles import play_at_random, random_setup, with_plans

SAMPLES = Path(__file__).parent / "samples"
EXAMPLES = Path(__file__).parents[2] / "examples"
SCENARIOS = {
    "wcrpg": "torpedo-run",
    "solar_blades": "corsairs-at-the-toll",
    "altered_realms": "bomber-strafes-explorers",
}


def event_shapes():
    """The JSON Schemas of events and of sheets, which are stored without their defaults."""
    types = {"events": AnyEvent} | {game: find_ruleset(game).stats_type for game in SCENARIOS}
    types["war"] = war_events.AnyEvent
    schemas = {name: msgspec.json.schema(each) for name, each in types.items()}
    return json.loads(msgspec.json.encode(schemas), object_hook=_without_prose)


def _without_prose(schema):
    """A field that is itself named "title" or "description" has a schema for its value."""
    prose = [key for key in ("title", "description") if isinstance(schema.get(key), str)]
    prose += [key for key in schema if key.startswith("x-")]  # hints for forms
    return {key: value for key, value in schema.items() if key not in prose}


def ending(commits):
    """What must stay true of a stored battle, in terms that outlast a change of format."""
    state = commits[-1].state
    return {
        "round": state.round,
        "losses": sum(e.kind == "loss" for c in commits for e in unfolded(narrate(c, GM))),
        "units": {u.id: [u.name, u.status, u.x, u.y, u.tracks] for u in state.units.values()},
    }


def without_new_counters(now, kept):
    """A game may have gained counters since, but none that was stored may differ or be missing."""
    if isinstance(now, list) and isinstance(kept, list) and len(now) == len(kept):
        return list(map(without_new_counters, now, kept))
    if not (isinstance(now, dict) and isinstance(kept, dict) and kept):
        return now
    if kept.keys() & {"hit_points", "hp", "core damage"}:
        return {key: value for key, value in now.items() if key in kept}
    return {key: without_new_counters(value, kept.get(key)) for key, value in now.items()}


def battles_of(game):
    setup = read_scenario((EXAMPLES / f"{SCENARIOS[game]}.yaml").read_bytes())
    battles = {method: list(play_out(setup, method, 1)) for method in ("simple", "full")}
    for seed in range(2):
        table = Table.of(random_setup(game, seed), seed)
        list(play_at_random(table, seed, 40))
        battles[f"meddled{seed}"] = table.commits
    table = Table.of(with_plans(random_setup(game, 2), 2), 2)
    list(play_at_random(table, 2, 40))
    return battles | {"decks": table.commits}


def keep():
    folder = SAMPLES / f"v{FORMAT_VERSION}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "shapes.json").write_bytes(msgspec.json.format(msgspec.json.encode(event_shapes())))
    for game in SCENARIOS:
        battles = battles_of(game)
        lines = (line for name, each in battles.items() for line in lines_of_play(each, name))
        with (folder / f"{game}.echelon").open("wb") as file:
            write_archive(file, "campaign", game, lines)
        endings = {name: ending(commits) for name, commits in battles.items()}
        (folder / f"{game}.json").write_bytes(msgspec.json.encode(endings))


if __name__ == "__main__":
    keep()
