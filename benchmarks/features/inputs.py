"""Battles and games that lean on one feature each. `times` 1 is what a table usually has."""

from copy import deepcopy
from typing import Any

import yaml

from combat.rulesets.games import shipped_text

Fields = dict[str, Any]

SIDES = ("Blue", "Red")
POSTS = ("pilot", "gunner", "commander", "engineer", "science", "communications", "medic")
ABILITIES = [
    {"name": "Aimed shot", "range": "40 m", "skill": "Skill 0", "success": [{"damage": "2d6"}]},
    {"name": "Bandage", "target": "friend", "range": "5 m", "success": [{"heal": "1d6"}]},
    {
        "name": "Grenade",
        "target": "area",
        "range": "20 m",
        "area": "6 m",
        "counter": "Counter 0",
        "success": [{"damage": "3d6"}],
    },
]


def _battle(
    unit: Fields, count: int, *, game: str = "wcrpg", skill: str = "regular", **fight: Any
) -> Fields:
    """Two sides with `count` of the unit each. The player Ana has one of Blue's, or its pilot."""
    own = deepcopy(unit) | {"name": "Own", "side": "Blue"}
    own.get("riders", [own])[0] |= {"name": "Ana", "player": "Ana"}
    others = [unit | {"name": s, "side": s, "count": count - (s == "Blue")} for s in SIDES]
    return {
        "version": 1,
        "name": "Feature",
        "ruleset": game,
        "options": {"autopilot": True},
        "sides": [{"name": side, "skill": skill} for side in SIDES],
        "fights": [{"name": "Field", "units": [own, *others]} | fight],
    }


def _crewed(craft: str, posts: tuple[str, ...]) -> Fields:
    riders = [{"template": "officer", "post": post} for post in posts]
    return {"template": craft, "stats": {"crew": 0}, "riders": riders}


def _character(extras: int) -> Fields:
    stats = {
        "own_skills": [{"name": f"Skill {n}", "value": 50} for n in range(extras)],
        "own_counters": [{"name": f"Counter {n}", "maximum": 5} for n in range(extras)],
        "own_notes": [{"name": f"Note {n}", "text": "A line of history."} for n in range(extras)],
    }
    return {"template": "marine", "stats": stats}


def _with_reinforcements(battle: Fields) -> Fields:
    units = battle["fights"][0]["units"]
    units += [each | {"name": f"Late {each['side']}", "arrives": 2} for each in units[1:]]
    return battle


def battles(times: int) -> dict[str, Fields]:
    marine = {"template": "marine"}
    return {
        "dogfight": _battle(_crewed("fighter", POSTS[:1]), 5 * times),
        "posts": _battle(_crewed("frigate", POSTS), 2 * times),
        "deck": _battle(marine, 10 * times, plan="cruiser"),
        "abilities": _battle(_character(1) | {"abilities": ABILITIES}, 10 * times),
        "long sheets": _battle(_character(10 * times), 10),
        "aces": _battle(marine, 10 * times, skill="ace"),
        "reinforcements": _with_reinforcements(_battle(marine, 5 * times, surprised="Red")),
        "file game": _battle({"template": "trooper"}, 10 * times, game="twenty_moons"),
    }


def game_file(times: int) -> str:
    """Twenty Moons, with more of its units."""
    game = yaml.safe_load(shipped_text("twenty_moons"))
    game["units"] += [
        deepcopy(unit) | {"name": f"{unit['name']} mark {n}"}
        for n in range(2, 1 + times)
        for unit in game["units"]
    ]
    return yaml.safe_dump(game | {"name": f"Moons {times}"}, sort_keys=False)
