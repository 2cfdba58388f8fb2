"""Getting into a craft and out of it."""

from combat.engine.battle import Battle
from combat.engine.errors import Impossible, Refused
from combat.engine.state import Unit
from combat.rulesets.shared.terrain import check_no_wall, line_to
from combat.rulesets.wcrpg.attacks.hitting import vehicle_size_class
from combat.rulesets.wcrpg.ranges import squares_to
from combat.rulesets.wcrpg.stats import stats_of


def check_boarding(battle: Battle, unit: Unit, craft: Unit) -> None:
    stats, fight = stats_of(unit), battle.fight_of(unit)
    room = 1 if unit.form == "person" else battle.house["hangar_gap"]
    if vehicle_size_class(stats) + room > stats_of(craft).size:
        raise Impossible(f"{unit.name} is too large to fit inside {craft.name}")
    if (squares := squares_to(unit, craft, stats.travels, fight)) > 1:
        raise Refused(f"too far to board: {squares:,} of its own squares, reach 1")
    check_no_wall(line_to(battle, unit, (craft.x, craft.y)))


def can_leave(unit: Unit, host: Unit) -> bool:
    own, outside = stats_of(unit).travels, stats_of(host).travels
    return own in (outside, "space") or (own in ("foot", "air") and outside != "space")
