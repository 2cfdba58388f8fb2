"""How a unit is shown: its card, its gauges and the ranges drawn around it."""

from combat.engine.display import Card, Gauge, Reach, WeaponCard
from combat.engine.state import Fight, Unit
from combat.rulesets.wcrpg.ranges import move_length, own_increment
from combat.rulesets.wcrpg.stats import ARCS, DAMAGE_SCALES, Mount, Stats, stats_of
from combat.rulesets.wcrpg.strength import strength_index
from combat.rulesets.wcrpg.tracks import ARMOUR, core_points, fresh_tracks, out_tracks

_KINDS = {"character": "Character", "capital_ship": "Capital ship", "ordnance": "Heavy ordnance"}


def card(stats: Stats) -> Card:
    kind = _KINDS.get(stats.kind) or f"{stats.travels.capitalize()} vehicle"
    second = ("THD", stats.touch_hd) if stats.kind == "character" else ("BHD", stats.blast_hd)
    ratings = (("HD", stats.hd), second, ("FHD", stats.flat_hd))
    speed = stats.weapons[0].speed if stats.kind == "ordnance" else stats.speed
    figures = {
        "Marksmanship": stats.marksmanship,
        "Ballistics": stats.ballistics,
        "Melee": stats.melee,
        "Combat Maneuvers": stats.combat_maneuvers,
        "Evasive Maneuvers": stats.evasive_maneuvers,
        "Attack Bonus": stats.attack_bonus,
        "Dodge": stats.dodge,
        **stats.attributes,
        "Shield regeneration": stats.shield_regen,
        "Strength Index": strength_index(stats, fresh_tracks(stats))
        // DAMAGE_SCALES["character" if stats.kind == "character" else "vehicle"],
    }
    rows = (
        *((name, str(stats.hd if rating is None else rating)) for name, rating in ratings),
        ("Initiative", f"{stats.initiative:+}"),
        ("Speed", str(speed)),
        *((name, str(value)) for name, value in figures.items() if value),
    )
    weapons = tuple(WeaponCard(mount.name, weapon_text(mount)) for mount in stats.mounts)
    return Card(f"{kind}, size {stats.size}", rows, weapons)


_GROUNDS = {
    "foot": "on foot",
    "land": "on land",
    "sea": "at sea",
    "air": "in the air",
    "space": "in space",
}


def weapon_text(mount: Mount) -> str:
    weapon = mount.weapon
    sort = "non-lethal" if mount.stuns else f"{weapon.scale}-scale"
    optimal = min(weapon.optimal, mount.maximum)
    reach = f"reach {mount.maximum} squares {_GROUNDS[mount.medium]}, best within {optimal}"
    parts = [f"{weapon.damage} {sort} damage", "melee" if weapon.kind == "melee" else reach]
    if mount.arc != "all":
        parts.append(f"{mount.arc} arc")
    if weapon.lock:
        parts.append(f"lock {weapon.lock}")
    elif weapon.refire == 1:
        parts.append("once a round")
    if weapon.kind == "torpedo":
        parts.append(f"flies at speed {weapon.speed}")
    return ", ".join(parts)


def gauges(unit: Unit) -> tuple[Gauge, ...]:
    stats, tracks = stats_of(unit), unit.tracks
    bars = _person_gauges(stats, tracks) if unit.form == "person" else _craft_gauges(stats, tracks)
    if stats.shields:
        bars.insert(1, Gauge("Shields", tracks["shields"], stats.shields, "shield"))
    if unit.form == "ordnance":
        return (*bars, Gauge("Rounds left", tracks["rounds left"], stats.weapons[0].optimal))
    if unit.form == "craft" and stats.crew:
        bars.append(Gauge("Crew", tracks["crew"], stats.crew))
    for mount in stats.mounts:
        if full := mount.weapon.ammo:
            loaded, spare = tracks[mount.ammo_track], tracks[mount.reloads_track]
            text = f"{loaded} / {full}, {spare} spare" if spare else ""
            bars.append(Gauge(mount.name, loaded, full, "ammo", text))
    if "decoys" in tracks:
        bars.append(Gauge("Decoys", tracks["decoys"], stats.full_decoys, "ammo"))
    return tuple(bars)


def _person_gauges(stats: Stats, tracks: dict[str, int]) -> list[Gauge]:
    bars = [Gauge("HP", tracks["hp"], stats.hp, "vital")]
    if stats.armour:
        bars.append(Gauge("Armour", tracks["armour"], stats.armour, "armour"))
    if tracks["non-lethal hp"] < (full := stats.full_non_lethal_hp):
        bars.append(Gauge("Non-lethal HP", tracks["non-lethal hp"], full))
    return bars


def _craft_gauges(stats: Stats, tracks: dict[str, int]) -> list[Gauge]:
    whole, lost = core_points(stats), tracks["core damage"]
    bars = [Gauge("Core", max(0, whole - lost), whole, "vital", f"{100 - lost // stats.size}%")]
    if stats.armour:
        bars += [
            Gauge(track.capitalize(), tracks[track], stats.armour, "armour")
            for track in ARMOUR.values()
        ]
    return bars


def flags(unit: Unit) -> tuple[str, ...]:
    tracks = unit.tracks
    if unit.form == "ordnance":
        return ("critical",) if tracks["critical"] else ()
    shown = [f"lock {tracks['lock']}"] if tracks["lock"] else []
    if tracks["readied"]:
        shown.append("shot readied")
    if unit.form == "craft":
        stats = stats_of(unit)
        shown += [track for track in out_tracks(stats) if tracks[track]]
        if stats.crew and tracks["crew"] <= 0:
            shown.append("crew lost")
    return tuple(shown)


def weapon_reach(body: Unit, mount: Mount, fight: Fight) -> tuple[Reach, ...]:
    weapon, size = mount.weapon, own_increment(mount.medium, fight)
    centre, width = (0, 360) if mount.arc == "all" else (body.facing + ARCS[mount.arc], 90)
    farthest = Reach(mount.name, mount.maximum * size, "maximum", centre % 360, width)
    if weapon.optimal >= mount.maximum:
        return (farthest,)
    return Reach(mount.name, weapon.optimal * size, "optimal", centre % 360, width), farthest


def reach(body: Unit, fight: Fight) -> tuple[Reach, ...]:
    if body.form == "ordnance":
        return ()
    rings = [ring for mount in stats_of(body).mounts for ring in weapon_reach(body, mount, fight)]
    length = move_length(body, fight)
    return (Reach("Move", length, "move"), *rings) if length else tuple(rings)
