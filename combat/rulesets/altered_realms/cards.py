"""A sheet in words. Stats show in the unit's own scale."""

from combat.engine.display import Card, WeaponCard
from combat.engine.geometry import length_text
from combat.rulesets.altered_realms.movement.handling import acceleration, braking
from combat.rulesets.altered_realms.stats import Arm, Stats


def card(stats: Stats) -> Card:
    lines = {
        "Armour Class": str(stats.armour_class),
        "Attack": f"{stats.attack_bonus:+}",
        "Dexterity save": f"{stats.dexterity_save:+}",
        "Initiative": f"{stats.initiative:+}",
        "Footprint": f"{stats.square_metres:,} m²",
    }
    if stats.kind == "creature":
        lines["Movement"] = f"{stats.top_speed} tiles"
        lines["Driving"] = "trained" if stats.trained else "untrained"
    elif stats.top_speed:
        lines["Top Speed"] = str(stats.top_speed)
        lines["Handling"] = str(stats.handling)
        lines["Speed change"] = f"+{acceleration(stats, stats)} / -{braking(stats, stats)}"
    lines |= {name: str(score) for name, score in stats.attributes.items()}
    kind = f"{stats.kind.capitalize()}, {stats.scale.capitalize()} scale"
    return Card(kind, tuple(lines.items()), tuple(map(_weapon_card, stats.arms)))


def _weapon_card(arm: Arm) -> WeaponCard:
    parts = [arm.damage_text, "melee" if arm.melee else length_text(arm.reach)]
    if arm.bonus:
        parts.append(f"{arm.bonus:+} to hit")
    if arm.scale:
        parts.append(f"save {arm.save}")
    return WeaponCard(arm.name, ", ".join(parts))
