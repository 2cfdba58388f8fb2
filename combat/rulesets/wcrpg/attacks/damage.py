"""Damage across the two scales: shields, then armour, then the body or the core."""

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.events import Damaged, Healed
from combat.engine.nesting import defeat
from combat.engine.state import Unit
from combat.rulesets.shared.conditions import has_condition, systems_hit
from combat.rulesets.shared.damage_dice import overkill_text
from combat.rulesets.wcrpg.attacks.system_damage import damage_system, damage_systems_and_crew
from combat.rulesets.wcrpg.ranges import arc_at, off_the_bow
from combat.rulesets.wcrpg.stats import DAMAGE_SCALES, Mount, stats_of
from combat.rulesets.wcrpg.tracks import ARMOUR, core_points, fresh_tracks, is_beaten

VEHICLE_POINT = DAMAGE_SCALES["vehicle"]
OVERCHARGED, EXPOSED, BRACED = "Overcharged", "Exposed", "Braced"
INSIDE: tuple[str, ...] = ()
"""From inside a craft, nothing stands before the core."""


def converted(lethal: int, target: Unit) -> int:
    """Character points as the target takes them: ten to one against craft, rounded up."""
    return lethal if target.form == "person" else -(-lethal // VEHICLE_POINT)


def can_hurt(mount: Mount, target: Unit) -> bool:
    return mount.hurts(person=target.form == "person")


def damage_percent(battle: Battle, body: Unit, target: Unit) -> int:
    """What officers have made of a hit."""
    if not (body.conditions or target.conditions):
        return 100
    steps = has_condition(body, OVERCHARGED) + has_condition(target, EXPOSED)
    return 100 + (steps - has_condition(target, BRACED)) * battle.house["station_damage"]


def points_lost(mount: Mount, target: Unit, percent: int) -> int:
    """What a hit takes, in character points."""
    worth = 1 if target.form == "person" else VEHICLE_POINT
    return converted(mount.power * percent // 100, target) * worth if can_hurt(mount, target) else 0


def layers_facing(target: Unit, attacker: Unit | None) -> tuple[str, ...]:
    """The tracks that a hit must get through. With no attacker it comes from ahead."""
    craft = attacker and target.form != "person"
    return layers_at(target, off_the_bow(target, attacker) if attacker and craft else 0)


def layers_at(target: Unit, off_bow: float) -> tuple[str, ...]:
    return "shields", "armour" if target.form == "person" else ARMOUR[arc_at(off_bow)]


def effect_text(mount: Mount, target: Unit, percent: int, *, critical: bool = False) -> str:
    """Such as "35 Lethal, 4 after conversion". The doubling comes first, the conversion last."""
    weapon, times = mount.weapon, 2 if critical else 1
    sort = "non-lethal" if mount.stuns else "Lethal" if weapon.scale == "character" else "damage"
    text = f"{weapon.damage} {sort}"
    if critical:
        text += f", doubled to {weapon.damage * times}"
    if percent != 100:
        text += f", {percent - 100:+}% for officers' work"
    if (weapon.scale == "character") != (target.form == "person"):
        lethal = " Lethal" if target.form == "person" else ""
        text += (
            f", {converted(mount.power * times * percent // 100, target)}{lethal} after conversion"
        )
    return text


def land_hit(
    battle: Battle, by: Unit, mount: Mount, target: Unit, layers: tuple[str, ...], *, critical: bool
) -> None:
    percent = damage_percent(battle, battle.state.body(by), target)
    same_scale = (mount.weapon.scale == "character") == (target.form == "person")
    working = None
    if critical or percent != 100 or not same_scale:
        working = Working(notes=(effect_text(mount, target, percent, critical=critical),))
    lethal = mount.power * (2 if critical else 1) * percent // 100
    hurt(battle, target, lethal, layers, stuns=mount.stuns, by=by.id, working=working)
    for system in systems_hit(battle, target.id) if target.conditions else ():
        damage_system(battle, battle.units[target.id], system)


def hurt(
    battle: Battle,
    target: Unit,
    lethal: int,
    layers: tuple[str, ...],
    *,
    stuns: bool = False,
    by: str | None = None,
    working: Working | None = None,
) -> int:
    """Applies damage, given in character points, and returns how many of those were lost."""
    points = left = converted(lethal, target)
    tracks, changed, parts = target.tracks, {}, []
    for layer in layers:
        taken = min(left, tracks[layer])
        if taken > 0:
            left -= taken
            changed[layer] = tracks[layer] - taken
            parts.append((taken, layer))
    if target.form == "person":
        sort, worth = "non-lethal" if stuns else "Lethal", 1
        vital = "non-lethal hp" if stuns else "hp"
        room = max(0, tracks[vital])
        if deep := min(left, room):
            changed[vital] = room - deep
            parts.append((deep, "non-lethal HP" if stuns else "HP"))
    else:
        sort, worth = "damage", VEHICLE_POINT
        stats = stats_of(target)
        if deep := min(left, max(0, core_points(stats) - tracks["core damage"])):
            core = changed["core damage"] = tracks["core damage"] + deep
            parts.append((deep, f"the core (Core Damage {core // stats.size}%)"))
    overkill = left - deep
    lost = (points - overkill) * worth
    text = _hit_text(points - overkill, sort, parts) + overkill_text(overkill)
    event = Damaged(target.id, changed, lost, text, by, working, (sort, worth))
    if not left:
        battle.emit(event)
        return lost
    with battle.causing(event):
        _after_damage(battle, target)
    return lost


def _hit_text(points: int, sort: str, parts: list[tuple[int, str]]) -> str:
    if len(parts) > 1:
        return f"{points} {sort}: " + ", ".join([f"{part} to {place}" for part, place in parts])
    if not parts:
        return "no damage"
    if parts[0][1].endswith("HP"):
        return f"{points} {sort}"
    return f"{points} {sort} to {parts[0][1]}"


def _after_damage(battle: Battle, before: Unit) -> None:
    after = battle.units[before.id]
    if is_beaten(after):
        if after.status == "active" or after.form != "person":
            defeat(battle, after)
    elif after.form == "craft":
        step = stats_of(after).size * battle.house["core_step"]
        crossed = after.tracks["core damage"] // step - max(0, before.tracks["core damage"]) // step
        if crossed > 0:
            damage_systems_and_crew(battle, after.id, crossed)


def heal(battle: Battle, unit: Unit, lethal: int) -> None:
    """A character regains both kinds of HP. A craft mends its core, armour and shields in turn."""
    points, fresh, tracks = converted(lethal, unit), fresh_tracks(stats_of(unit)), unit.tracks
    if unit.form == "person":
        pools = {key: tracks[key] for key in ("hp", "non-lethal hp")}
        changed = {key: max(now, min(fresh[key], now + points)) for key, now in pools.items()}
        gained = max(value - tracks[key] for key, value in changed.items())
        battle.emit(Healed(unit.id, changed, f"{gained} HP"))
        return
    mended = min(points, tracks["core damage"])
    changed = {"core damage": tracks["core damage"] - mended}
    for layer in (*ARMOUR.values(), "shields"):
        gain = max(0, min(points - mended, fresh[layer] - tracks[layer]))
        changed[layer] = tracks[layer] + gain
        mended += gain
    battle.emit(Healed(unit.id, changed, f"{mended} points"))
