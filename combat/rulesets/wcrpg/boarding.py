"""Getting into a craft and out of it, and who defends it."""

from collections.abc import Sequence

from combat.engine.battle import Battle
from combat.engine.errors import Impossible, Refused
from combat.engine.events import TracksSet
from combat.engine.geometry import line_between
from combat.engine.ruleset import Template
from combat.engine.state import Unit
from combat.rulesets.shared.library import read_templates
from combat.rulesets.wcrpg.hitting import vehicle_size_class
from combat.rulesets.wcrpg.ranges import squares_to
from combat.rulesets.wcrpg.stats import stats_of

_DEFENDER = read_templates("combat.rulesets.wcrpg")["crew_member"]


def check_boarding(battle: Battle, unit: Unit, craft: Unit) -> None:
    stats, fight = stats_of(unit), battle.fight_of(unit)
    room = 1 if unit.form == "person" else battle.house["hangar_gap"]
    if vehicle_size_class(stats) + room > stats_of(craft).size:
        raise Impossible(f"{unit.name} is too large to fit inside {craft.name}")
    if (squares := squares_to(unit, craft, stats.travels, fight)) > 1:
        raise Refused(f"too far to board: {squares:,} of its own squares, reach 1")
    if line_between((unit.x, unit.y), (craft.x, craft.y), fight.setup.terrain) == "wall":
        raise Refused("a wall is in the way")


def can_leave(unit: Unit, host: Unit) -> bool:
    own, outside = stats_of(unit).travels, stats_of(host).travels
    return own in (outside, "space") or (own in ("foot", "air") and outside != "space")


def muster(battle: Battle, craft: Unit) -> Sequence[Template]:
    """One of the crew stays at the controls."""
    crew = craft.tracks["crew"]
    count = min(crew - 1, battle.house["defenders"])
    if count <= 0:
        return ()
    battle.emit(TracksSet(craft.id, {"crew": crew - count}))
    return [_DEFENDER] * count
