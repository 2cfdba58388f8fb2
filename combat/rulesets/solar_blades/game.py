"""Solar Blades as the engine sees it."""

from collections.abc import Iterable, Sequence

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Working
from combat.engine.display import Card, Counter, Gauge, Reach, Symbol, WeaponCard
from combat.engine.errors import Refused
from combat.engine.ruleset import Profile, Template
from combat.engine.state import Action, Fight, Grid, Unit
from combat.rulesets.shared.hit_points import (
    HIT_POINTS,
    HitPointRuleset,
    whole_counters,
    whole_tracks,
)
from combat.rulesets.shared.library import read_templates
from combat.rulesets.shared.posts import ENGINEER, GUNNER, PILOT, at_the_controls
from combat.rulesets.shared.support import Evade, repair_dice
from combat.rulesets.shared.targets import check_room
from combat.rulesets.shared.turns import Turn
from combat.rulesets.solar_blades.attacks import Attack, Ram
from combat.rulesets.solar_blades.house_rules import HOUSE_RULES
from combat.rulesets.solar_blades.rolls import IntellectRepair, checks
from combat.rulesets.solar_blades.scale import multiplied
from combat.rulesets.solar_blades.stats import (
    ATTRIBUTES,
    BANDS,
    DAMAGE_REDUCTION,
    Stats,
    Weapon,
    piloted_agility,
    stats_of,
)
from combat.rulesets.solar_blades.zones import (
    ZONE,
    CloseAid,
    Move,
    check_mobile,
    head_for,
    in_rooms,
    range_to,
)

_TEMPLATES = read_templates("combat.rulesets.solar_blades")
_GRID = Grid(ZONE, "Range bands", "zones")
_ON_A_PLAN = Grid(1, "A band for each room", "rooms")
_CRAFT_SYMBOLS: tuple[Symbol, ...] = ("car", "tank", "fighter", "station")
_TURN = Turn(
    ("Action", "Movement"),
    dict.fromkeys(("move", "board", "disembark", "withdraw"), "Movement"),
    "a turn is a Movement and an Action, or two Movements",
)


class SolarBlades(HitPointRuleset[Stats]):
    key = "solar_blades"
    name = "Solar Blades & Cosmic Spells"
    credit = (
        "Mechanics from Solar Blades & Cosmic Spells, published under the Open Game License. "
        "The wording and the units are our own."
    )
    stats_type = Stats
    scales = ("Personal", "Vehicle", "Starship", "Space Station")
    damage_scales = {"points": 1}
    verbs = (Attack(), Move(), Ram(), Evade(), IntellectRepair(), CloseAid())
    house_rules = HOUSE_RULES
    posts = (PILOT, GUNNER, ENGINEER)
    attributes = ATTRIBUTES
    defender = _TEMPLATES["deckhand"]

    head_for = staticmethod(head_for)
    checks = staticmethod(checks)

    def templates(self) -> Sequence[Template]:
        return tuple(_TEMPLATES.values())

    def profile(self, stats: Stats) -> Profile:
        if stats.kind == "craft":
            return Profile("craft", stats.size, stats.symbol or _CRAFT_SYMBOLS[stats.size])
        symbol = stats.symbol or ("creature" if stats.size else "infantry")
        return Profile("person", stats.size, symbol)

    def fresh_tracks(self, stats: Stats) -> dict[str, int]:
        return whole_tracks(stats.hit_points, stats.crew if stats.kind == "craft" else None)

    def counters(self, stats: Stats) -> dict[str, Counter]:
        return whole_counters(self.fresh_tracks(stats), _pool_name(stats))

    def card(self, stats: Stats) -> Card:
        lines = {"Level / Hit Dice": str(stats.hit_dice)}
        lines |= {name: str(score) for name, score in stats.attributes.items()}
        if stats.armour != "none":
            lines["Armour"] = f"{stats.armour}, DR {DAMAGE_REDUCTION[stats.armour]}"
        if stats.kind == "craft":
            lines["Maneuverability"] = str(stats.agility_cap)
        kind = f"{stats.kind.capitalize()}, {self.scales[stats.size]} scale"
        return Card(kind, tuple(lines.items()), tuple(map(_weapon_card, stats.weapons)))

    def gauges(self, unit: Unit) -> tuple[Gauge, ...]:
        stats = stats_of(unit)
        vital = Gauge(_pool_name(stats), unit.tracks[HIT_POINTS], stats.hit_points, "vital")
        return (vital, *self.crew_gauges(unit, stats.crew))

    def reach(self, battle: Battle, unit: Unit) -> tuple[Reach, ...]:
        body = battle.state.body(unit)
        weapons, room = stats_of(body).weapons, battle.house["room_length"]
        if in_rooms(battle, body):
            return tuple(Reach(each.name, (each.band + 1) * room - 1) for each in weapons)
        return tuple(Reach(each.name, each.band * ZONE + ZONE // 2) for each in weapons)

    def dice_rolled_by(self, battle: Battle, unit: Unit) -> Iterable[Dice]:
        body = stats_of(battle.state.body(unit))
        damage = [multiplied(w.dice, steps) for w in body.weapons for steps in range(body.size + 1)]
        return self.dice("d20"), *damage, *repair_dice(battle, unit)

    def damage_text(self, unit: Unit, amount: int) -> str:
        return f"{amount} damage"

    def measure(self, unit: Unit) -> tuple[str, int]:
        return "damage", 1

    def health_text(self, unit: Unit, amount: int) -> str:
        return f"{amount} {_pool_name(stats_of(unit))}"

    def grid(self, fight: Fight, present: Sequence[Unit]) -> Grid:
        return _GRID if fight.plan is None else _ON_A_PLAN

    def roll_initiative(self, battle: Battle, unit: Unit) -> tuple[int, Working]:
        body = battle.state.body(unit) if unit.post == PILOT else unit
        agility = piloted_agility(stats_of(at_the_controls(battle, unit)), stats_of(body))
        return agility, Working((("Agility", agility),))

    def check_turn(self, battle: Battle, unit: Unit, actions: Sequence[Action]) -> None:
        _TURN.check(actions)

    def check_boarding(self, battle: Battle, unit: Unit, craft: Unit) -> None:
        check_room(unit, craft)
        band, _ = range_to(battle, battle.state.body(unit), craft)
        if band:
            raise Refused(f"out of range: {BANDS[band]}, and boarding needs close")

    def can_leave(self, unit: Unit, host: Unit) -> bool:
        return not stats_of(unit).fixed

    def check_withdrawal(self, battle: Battle, unit: Unit, gap: float) -> None:
        check_mobile(battle, unit)
        needed = battle.house["withdrawal_zones"]
        if gap < (needed - 0.5) * ZONE:
            raise Refused(f"too close to withdraw: {gap / ZONE:.0f} of the {needed} zones needed")


def _pool_name(stats: Stats) -> str:
    return "Hull" if stats.kind == "craft" else "HP"


def _weapon_card(weapon: Weapon) -> WeaponCard:
    shots = f", up to {weapon.shots} shots" if weapon.shots > 1 else ""
    reach = f"{weapon.range} range" if weapon.band else "melee"
    return WeaponCard(weapon.name, f"{weapon.dice.text}, {reach}{shots}")
