"""Solar Blades as the engine sees it."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Working
from combat.engine.display import Card, Counter, Gauge, Reach, Symbol, WeaponCard
from combat.engine.errors import Refused
from combat.engine.ruleset import MAX_COUNT, Profile, Template, Upgrade
from combat.engine.state import Action, Fight, Grid, Unit
from combat.rulesets.shared.conditions import has_condition
from combat.rulesets.shared.hit_points import (
    HIT_POINTS,
    HitPointRuleset,
    whole_counters,
    whole_tracks,
)
from combat.rulesets.shared.library import read_templates
from combat.rulesets.shared.posts import (
    ENGINEER,
    GUNNER,
    PILOT,
    SPOTTER,
    at_the_controls,
    is_at_the_helm,
)
from combat.rulesets.shared.stations.dogfight import Shake, Tail, after_a_turn, keep_on_the_tail
from combat.rulesets.shared.stations.manning import CREW_VERBS
from combat.rulesets.shared.stations.steadying import HoldSteady
from combat.rulesets.shared.support import repair_dice
from combat.rulesets.shared.targets import check_room
from combat.rulesets.shared.turns import Turn
from combat.rulesets.solar_blades.attacks import Attack, Autofire, Tractor
from combat.rulesets.solar_blades.criticals import STANDING_CHOICES, ChooseAhead, suffer_troubles
from combat.rulesets.solar_blades.duties import (
    BoostEngines,
    BoostGuns,
    Guide,
    Jam,
    Mend,
    PlotTheirFire,
    Scan,
    TargetSystem,
)
from combat.rulesets.solar_blades.helm import FLIGHT, Evade, Ram
from combat.rulesets.solar_blades.house_rules import HOUSE_RULES
from combat.rulesets.solar_blades.rolls import IntellectRepair, checks
from combat.rulesets.solar_blades.scale import multiplied
from combat.rulesets.solar_blades.stats import (
    ATTRIBUTES,
    BANDS,
    DAMAGE_REDUCTION,
    DESTRUCTION,
    DURABILITY,
    SHIELDS,
    Stats,
    Weapon,
    piloted_agility,
    stats_of,
)
from combat.rulesets.solar_blades.zones import (
    FASTER,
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
_MOVEMENTS = dict.fromkeys(
    ("move", "board", "disembark", "withdraw", "tail", "shake", "steady"), "Movement"
)
_TURN = Turn(
    ("Action", "Movement"), _MOVEMENTS, "a turn is a Movement and an Action, or two Movements"
)
_FAST_TURN = Turn(
    ("Action", "Movement", "Movement"), _MOVEMENTS, "a boosted turn is an Action and two Movements"
)
_CHOOSE_AHEAD = ChooseAhead()
_STATIONS_CAME = Upgrade(
    house=lambda numbers: {key: n for key, n in numbers.items() if key != "crew_damage_step"}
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
    verbs = (
        *(
            Shake(FLIGHT),
            Tail(FLIGHT),
            Attack(),
            Autofire(),
            Tractor(),
            HoldSteady(),
            TargetSystem(),
        ),
        *(Move(), Evade(), Mend(), IntellectRepair(), BoostGuns(), BoostEngines(), Jam()),
        *(Scan(), PlotTheirFire(), Guide()),
        *(CloseAid(), Ram(), *CREW_VERBS, _CHOOSE_AHEAD),
    )
    upgrades = (_STATIONS_CAME,)
    house_rules = HOUSE_RULES
    posts = (PILOT, GUNNER, ENGINEER, SPOTTER)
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
        tracks = whole_tracks(stats.hit_points, stats.crew if stats.kind == "craft" else None)
        if stats.kind == "craft":
            tracks |= {SHIELDS: stats.shields, DURABILITY: stats.durability, DESTRUCTION: 0}
        return tracks | dict(stats.stores.values()) | dict.fromkeys(STANDING_CHOICES, 0)

    def counters(self, stats: Stats) -> dict[str, Counter]:
        fresh = self.fresh_tracks(stats)
        counters = {key: Counter(key[0].upper() + key[1:], n, n) for key, n in fresh.items()}
        if DESTRUCTION in fresh:
            counters[DESTRUCTION] = Counter("Destruction", 0, MAX_COUNT)
        for key, ways in STANDING_CHOICES.items():
            counters[key] = Counter(key.capitalize(), 0, len(ways) - 1, internal=True)
        return counters | whole_counters(fresh, _pool_name(stats))

    def attack_tracks(self, stats: Stats) -> dict[str, int]:
        return super().attack_tracks(stats) | {track: 1 for track, _ in stats.stores.values()}

    def toughness(self, unit: Unit) -> float:
        return unit.tracks[HIT_POINTS] + unit.tracks.get(SHIELDS, 0)

    def dogfights(self, unit: Unit) -> bool:
        return unit.form == "craft" and stats_of(unit).dogfights

    def flags(self, unit: Unit) -> tuple[str, ...]:
        destruction = unit.tracks.get(DESTRUCTION)
        return (*super().flags(unit), *([f"Destruction {destruction}"] if destruction else ()))

    def card(self, stats: Stats) -> Card:
        lines = {"Level / Hit Dice": str(stats.hit_dice)}
        lines |= {name: str(score) for name, score in stats.attributes.items()}
        if stats.armour != "none":
            lines["Armour"] = f"{stats.armour}, DR {DAMAGE_REDUCTION[stats.armour]}"
        if stats.kind == "craft":
            lines["Maneuverability"] = str(stats.agility_cap)
            lines["Durability"] = str(stats.durability)
        kind = f"{stats.kind.capitalize()}, {self.scales[stats.size]} scale"
        return Card(kind, tuple(lines.items()), tuple(map(_weapon_card, stats.weapons)))

    def gauges(self, unit: Unit) -> tuple[Gauge, ...]:
        stats = stats_of(unit)
        vital = Gauge(_pool_name(stats), unit.tracks[HIT_POINTS], stats.hit_points, "vital")
        more, tracks = list(self.crew_gauges(unit, stats.crew)), unit.tracks
        if unit.form == "craft":
            if stats.shields:
                more.insert(0, Gauge("Shields", tracks[SHIELDS], stats.shields, "shield"))
            if tracks[DURABILITY] < stats.durability:
                more.append(Gauge("Durability", tracks[DURABILITY], stats.durability))
        more += [Gauge(key, tracks[key], uses, "ammo") for key, uses in stats.stores.values()]
        return vital, *more

    def reach(self, battle: Battle, unit: Unit) -> tuple[Reach, ...]:
        body = battle.state.body(unit)
        weapons, room = stats_of(body).weapons, battle.house["room_length"]
        if in_rooms(battle, body):
            return tuple(Reach(each.name, (each.band + 1) * room - 1) for each in weapons)
        return tuple(Reach(each.name, each.band * ZONE + ZONE // 2) for each in weapons)

    def dice_rolled_by(self, battle: Battle, unit: Unit) -> Iterable[Dice]:
        body = stats_of(battle.state.body(unit))
        damage = [multiplied(w.dice, steps) for w in body.weapons for steps in range(body.size + 1)]
        return *map(self.dice, ("d20", "1d6", "2d6")), *damage, *repair_dice(battle, unit)

    def damage_text(self, unit: Unit, amount: int) -> str:
        return f"{amount} damage"

    def measure(self, unit: Unit) -> tuple[str, int]:
        return "damage", 1

    def health_text(self, unit: Unit, amount: int) -> str:
        return f"{amount} {_pool_name(stats_of(unit))}"

    def grid(self, fight: Fight, present: Sequence[Unit]) -> Grid:
        return _GRID if fight.plan is None else _ON_A_PLAN

    def roll_initiative(self, battle: Battle, unit: Unit) -> tuple[int, Working]:
        agility = piloted_agility(stats_of(at_the_controls(battle, unit)), stats_of(unit))
        return agility, Working((("Agility", agility),))

    def check_turn(self, battle: Battle, unit: Unit, actions: Sequence[Action]) -> None:
        if len(actions) < 2:
            return
        timed = list(dropwhile(lambda action: action.verb == _CHOOSE_AHEAD.name, actions))
        if any(action.verb == _CHOOSE_AHEAD.name for action in timed):
            raise Refused("criticals and fumbles are chosen before anything else")
        if len(once := [a.verb for a in timed if a.verb in ("tail", "steady")]) > len(set(once)):
            raise Refused("that is for once a turn")
        is_fast = has_condition(battle.state.body(unit), FASTER) and is_at_the_helm(battle, unit)
        (_FAST_TURN if is_fast else _TURN).check(timed)

    def end_turn(self, battle: Battle, unit: Unit, done: Sequence[Action]) -> None:
        if unit.form == "craft" or unit.post:
            after_a_turn(battle, FLIGHT, unit, done)

    def end_round(self, battle: Battle, unit: Unit) -> None:
        if unit.tailing:
            keep_on_the_tail(battle, FLIGHT, unit)
        if unit.conditions and unit.form == "craft":
            suffer_troubles(battle, unit)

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
    does = "no damage" if weapon.kind == "traction_beam" else weapon.dice.text
    traits = {weapon.kind.replace("_", " "): weapon.kind != "gun"}
    traits |= {"electromagnetic": weapon.electromagnetic, "autofire": bool(weapon.autofire)}
    more = "".join([f", {name}" for name, has in traits.items() if has])
    return WeaponCard(weapon.name, f"{does}, {reach}{shots}{more}")
