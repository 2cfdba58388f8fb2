"""WCRPG behind the engine's `Ruleset` protocol."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from combat.engine.battle import Battle
from combat.engine.dice import Dice
from combat.engine.display import Reach, Symbol
from combat.engine.ruleset import Profile, Template, Upgrade
from combat.engine.state import Form, Unit
from combat.rulesets.shared.crews import CrewedRuleset
from combat.rulesets.shared.library import read_templates
from combat.rulesets.wcrpg import (
    boarding,
    cards,
    checks,
    initiative,
    ranges,
    rounds,
    strength,
    tracks,
)
from combat.rulesets.wcrpg.attacks import damage, ordnance, system_damage
from combat.rulesets.wcrpg.house_rules import HOUSE_RULES
from combat.rulesets.wcrpg.posts import MANNING, POSTS
from combat.rulesets.wcrpg.stats import ATTRIBUTES, DAMAGE_SCALES, Stats, stats_of
from combat.rulesets.wcrpg.verbs import VERBS
from combat.rulesets.wcrpg.verbs.movement import check_pilot, head_for

_TEMPLATES = read_templates("combat.rulesets.wcrpg")
_SYMBOLS: tuple[Symbol, ...] = ("infantry", "tank", "warship", "jet", "fighter", "capital")
_DECK_SIZE_CLASSES = (14, 18, 26)
"""From which a craft gets a freighter's plan, a cruiser's and a station's."""


class Wcrpg(CrewedRuleset[Stats]):
    key = "wcrpg"
    name = "WCRPG"
    credit = "Mechanics from WCRPG (CC BY-NC-SA 3.0), in our own words and with our own units."
    stats_type = Stats
    scales = ("Character", "Land", "Sea", "Air", "Space", "Capital ship")
    damage_scales = DAMAGE_SCALES
    verbs = VERBS
    house_rules = HOUSE_RULES
    posts = POSTS
    systems = system_damage.DISABLED_BY_BOARDERS
    defender = _TEMPLATES["crew_member"]
    attributes = ATTRIBUTES
    manning = MANNING
    d10_from_zero = True
    upgrades = (Upgrade(),)
    """Craft gained decoys."""

    fresh_tracks = staticmethod(tracks.fresh_tracks)
    counters = staticmethod(tracks.counters)
    lasting_tracks = staticmethod(tracks.lasting_tracks)
    is_beaten = staticmethod(tracks.is_beaten)
    card = staticmethod(cards.card)
    checks = staticmethod(checks.checks)
    gauges = staticmethod(cards.gauges)
    flags = staticmethod(cards.flags)
    grid = staticmethod(ranges.grid)
    roll_initiative = staticmethod(initiative.roll_initiative)
    initiative_bonuses = staticmethod(initiative.scale_bonuses)
    check_turn = staticmethod(rounds.check_turn)
    end_turn = staticmethod(rounds.end_turn)
    end_round = staticmethod(rounds.end_round)
    readied = staticmethod(rounds.readied)
    course = staticmethod(ordnance.course)
    harm_crew = staticmethod(system_damage.harm_crew)
    disable = staticmethod(system_damage.disable)
    check_boarding = staticmethod(boarding.check_boarding)
    can_leave = staticmethod(boarding.can_leave)
    toughness = staticmethod(strength.toughness)
    attack_tracks = staticmethod(strength.attack_tracks)
    threat = staticmethod(strength.threat)
    head_for = staticmethod(head_for)
    strength = staticmethod(strength.strength)

    def templates(self) -> Sequence[Template]:
        return tuple(_TEMPLATES.values())

    def profile(self, stats: Stats) -> Profile:
        if stats.kind == "ordnance":
            return Profile("ordnance", initiative.LADDER["space"], "ordnance")
        form: Form = "person" if stats.kind == "character" else "craft"
        capital = stats.kind == "capital_ship"
        scale = len(self.scales) - 1 if capital else initiative.LADDER[stats.travels]
        return Profile(form, scale, stats.symbol or _SYMBOLS[scale])

    def dogfights(self, unit: Unit) -> bool:
        return unit.form == "craft" and stats_of(unit).dogfights

    def reach(self, battle: Battle, unit: Unit) -> tuple[Reach, ...]:
        return cards.reach(battle.state.body(unit), battle.fight_of(unit))

    def dice_rolled_by(self, battle: Battle, unit: Unit) -> Iterable[Dice]:
        return map(self.dice, ("d%", "2d10"))

    def check_withdrawal(self, battle: Battle, unit: Unit, gap: float) -> None:
        check_pilot(battle, unit)
        super().check_withdrawal(battle, unit, gap)

    def deck_size(self, stats: Stats) -> int:
        return bisect_right(_DECK_SIZE_CLASSES, stats.size)

    def initiative_tiebreak(self, unit: Unit) -> int:
        return stats_of(unit).initiative

    def harm(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        damage.hurt(battle, unit, amount * DAMAGE_SCALES[scale], damage.layers_facing(unit, None))

    def heal(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        damage.heal(battle, unit, amount * DAMAGE_SCALES[scale])

    def crew(self, unit: Unit) -> int:
        return max(0, min(stats_of(unit).crew, unit.tracks.get("crew", 0)))
