"""Altered Realms as the engine sees it."""

from collections.abc import Iterable, Sequence

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Working
from combat.engine.display import Counter, Gauge, Reach, Symbol
from combat.engine.errors import Impossible, Refused
from combat.engine.geometry import length_text
from combat.engine.ruleset import Profile, Template
from combat.engine.state import Action, Fight, Grid, Point, Unit
from combat.rulesets.altered_realms import cards
from combat.rulesets.altered_realms.attacks.aiming import range_to
from combat.rulesets.altered_realms.attacks.areas import Blast, vulnerable
from combat.rulesets.altered_realms.attacks.armour import DR
from combat.rulesets.altered_realms.attacks.direct import Attack, Volley
from combat.rulesets.altered_realms.house_rules import HOUSE_RULES
from combat.rulesets.altered_realms.movement.driving import (
    Drive,
    coast,
    creeps,
    steer,
    why_not_drive,
)
from combat.rulesets.altered_realms.movement.handling import SPEED
from combat.rulesets.altered_realms.movement.walking import AdjacentAid, Move, stride
from combat.rulesets.altered_realms.rolls import CheckedRepair, checks
from combat.rulesets.altered_realms.scale import (
    DAMAGES,
    POOLS,
    SCALES,
    WORTH,
    damage_text,
    points_text,
)
from combat.rulesets.altered_realms.stations import (
    FLIGHT,
    Guide,
    LineUp,
    MakeSmoke,
    PlotTheirFire,
    Ram,
    Scan,
    TargetSystem,
    TuneGuns,
)
from combat.rulesets.altered_realms.stats import ATTRIBUTES, Stats, stats_of
from combat.rulesets.shared.hit_points import (
    HIT_POINTS,
    HitPointRuleset,
    whole_counters,
    whole_tracks,
)
from combat.rulesets.shared.library import read_templates
from combat.rulesets.shared.posts import (
    DRIVER,
    ENGINEER,
    GUNNER,
    SPOTTER,
    at_the_controls,
    check_post,
)
from combat.rulesets.shared.stations.dogfight import Shake, Tail, keep_on_the_tail
from combat.rulesets.shared.stations.manning import CREW_VERBS
from combat.rulesets.shared.stations.steadying import HoldSteady
from combat.rulesets.shared.support import Evade, repair_dice
from combat.rulesets.shared.targets import check_room
from combat.rulesets.shared.terrain import check_no_wall, two_moves
from combat.rulesets.shared.turns import Turn

_TEMPLATES = read_templates("combat.rulesets.altered_realms")
_CRAFT_SYMBOLS: tuple[Symbol, ...] = ("car", "tank", "jet")
_FLIERS = SCALES.index("hecto")
_TURN = Turn(
    ("Action", "Movement", "Motion"),
    {
        **dict.fromkeys(("move", "drive", "board", "withdraw"), "Movement"),
        **dict.fromkeys(("disembark", "tail", "shake", "steady"), "Motion"),
    },
    "a turn is an Action, a Movement and a Motion",
)


class AlteredRealms(HitPointRuleset[Stats]):
    key = "altered_realms"
    name = "Altered Realms"
    credit = (
        "Mechanics from Altered Realms, whose makers reserve all rights to its text. "
        "The wording and the units are our own."
    )
    stats_type = Stats
    scales = tuple(scale.capitalize() for scale in SCALES)
    damage_scales = dict(zip(SCALES, WORTH, strict=True))
    verbs = (
        *(Shake(FLIGHT), Tail(FLIGHT), Attack(), Volley(), Blast(), HoldSteady(), TargetSystem()),
        *(Move(), Drive(), Evade(), LineUp(), CheckedRepair(), TuneGuns(), MakeSmoke()),
        *(Scan(), PlotTheirFire(), Guide()),
        *(AdjacentAid(), Ram(), *CREW_VERBS),
    )
    house_rules = HOUSE_RULES
    posts = (DRIVER, GUNNER, ENGINEER, SPOTTER)
    attributes = ATTRIBUTES
    defender = _TEMPLATES["crew_hand"]

    card = staticmethod(cards.card)
    checks = staticmethod(checks)

    def templates(self) -> Sequence[Template]:
        return tuple(_TEMPLATES.values())

    def profile(self, stats: Stats) -> Profile:
        if stats.kind == "vehicle":
            return Profile("craft", stats.size, stats.symbol or _CRAFT_SYMBOLS[stats.size])
        symbol = stats.symbol or ("creature" if stats.size else "infantry")
        return Profile("person", stats.size, symbol)

    def fresh_tracks(self, stats: Stats) -> dict[str, int]:
        worth, vehicle = WORTH[stats.size], stats.kind == "vehicle"
        tracks = whole_tracks(stats.hit_points * worth, stats.crew if vehicle else None)
        tracks[DR] = stats.dr * worth
        if vehicle:
            tracks[SPEED] = 0
        return tracks

    def counters(self, stats: Stats) -> dict[str, Counter]:
        fresh, worth = self.fresh_tracks(stats), WORTH[stats.size]
        counters = whole_counters(fresh, POOLS[stats.size], worth)
        counters[DR] = Counter("DR", fresh[DR], fresh[DR], per_point=worth)
        if SPEED in fresh:
            counters[SPEED] = Counter("Speed", 0, stats.top_speed)
        return counters

    def lasting_tracks(self, unit: Unit) -> dict[str, int]:
        return {name: value for name, value in unit.tracks.items() if name != SPEED}

    def gauges(self, unit: Unit) -> tuple[Gauge, ...]:
        stats, worth = stats_of(unit), WORTH[unit.scale]
        gauges = [
            Gauge(POOLS[unit.scale], unit.tracks[HIT_POINTS] / worth, stats.hit_points, "vital")
        ]
        if stats.dr:
            gauges.append(Gauge("DR", unit.tracks[DR] / worth, stats.dr, "armour"))
        if unit.form == "craft" and stats.top_speed:
            gauges.append(Gauge("Speed", unit.tracks[SPEED], stats.top_speed))
        return (*gauges, *self.crew_gauges(unit, stats.crew))

    def reach(self, battle: Battle, unit: Unit) -> tuple[Reach, ...]:
        return tuple(Reach(arm.name, arm.reach) for arm in stats_of(battle.state.body(unit)).arms)

    def dice_rolled_by(self, battle: Battle, unit: Unit) -> Iterable[Dice]:
        damage = [arm.dice for arm in stats_of(battle.state.body(unit)).arms]
        fate = self.dice(f"d20-d{battle.house['fate_die']}")
        return self.dice("d20"), fate, *damage, *repair_dice(battle, unit)

    def damage_text(self, unit: Unit, amount: int) -> str:
        return damage_text(amount, unit.scale)

    def measure(self, unit: Unit) -> tuple[str, int]:
        return DAMAGES[unit.scale], WORTH[unit.scale]

    def health_text(self, unit: Unit, amount: int) -> str:
        return f"{points_text(amount, unit.scale)} {POOLS[unit.scale]}"

    def grid(self, fight: Fight, present: Sequence[Unit]) -> Grid:
        scales = {unit.scale for unit in present} or {0}
        largest, smallest = max(scales), min(scales)
        fine = WORTH[smallest] if smallest < largest else None
        return Grid(WORTH[largest], f"{self.scales[largest]} tiles, {WORTH[largest]} m", fine=fine)

    def roll_initiative(self, battle: Battle, unit: Unit) -> tuple[int, Working]:
        bonus = stats_of(at_the_controls(battle, unit)).initiative
        roll = battle.roll(self.dice("d20"), unit, "initiative")
        return roll.total + bonus, Working((("d20", roll.total), ("bonus", bonus)), (roll,))

    def check_turn(self, battle: Battle, unit: Unit, actions: Sequence[Action]) -> None:
        _TURN.check(actions)
        verbs = [action.verb for action in actions]
        if verbs.count("drive") > 1:
            raise Refused("a vehicle is driven once in a round")
        if len(verbs) > 1 and max(map(verbs.count, ("tail", "shake", "steady"))) > 1:
            raise Refused("that is for once a turn")

    def dogfights(self, unit: Unit) -> bool:
        stats = stats_of(unit) if unit.form == "craft" and unit.scale == _FLIERS else None
        return stats is not None and stats.crew <= 2 and stats.top_speed > 0

    def end_round(self, battle: Battle, unit: Unit) -> None:
        if unit.tailing:
            keep_on_the_tail(battle, FLIGHT, unit)

    def end_turn(self, battle: Battle, unit: Unit, done: Sequence[Action]) -> None:
        body = battle.state.body(unit)
        if not body.tracks.get(SPEED):
            return
        if at_the_controls(battle, body).id == unit.id and all(a.verb != "drive" for a in done):
            coast(battle, body)

    def check_boarding(self, battle: Battle, unit: Unit, craft: Unit) -> None:
        check_room(unit, craft)
        body = battle.state.body(unit)
        metres, line = range_to(battle, body, craft)
        if metres > WORTH[body.scale]:
            raise Refused(f"out of range: {craft.name} is {length_text(metres)} away")
        check_no_wall(line)

    def can_leave(self, unit: Unit, host: Unit) -> bool:
        return stats_of(unit).top_speed > 0

    def check_withdrawal(self, battle: Battle, unit: Unit, gap: float) -> None:
        body = check_post(battle, unit, DRIVER)
        if body.form == "craft" and (why := why_not_drive(battle, unit, body)):
            raise Impossible(why)
        tiles = gap / battle.fight_of(unit).now.grid.increment
        needed = battle.house["withdrawal_tiles"]
        if tiles <= needed:
            raise Refused(f"too close to withdraw: {tiles:.0f} tiles, needs over {needed}")

    def defence_tracks(self, stats: Stats) -> dict[str, int]:
        return {DR: stats.dr * WORTH[stats.size]} if stats.dr else {}

    def is_caught_by(self, unit: Unit, area: int) -> bool:
        return vulnerable(unit.form, unit.scale, sum(area > tile for tile in WORTH))

    def head_for(self, battle: Battle, unit: Unit, goal: Point) -> tuple[Action, ...]:
        body = battle.state.body(unit)
        if body.form == "craft" and why_not_drive(battle, unit, body):
            return ()
        if body.form == "craft" and not creeps(battle, body):
            return steer(battle, unit, body, goal)
        return two_moves(battle, body, goal, stride(battle, body))
