"""A large-scale attack strikes an area: one tile of the weapon's scale."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from combat.engine import ruleset
from combat.engine.battle import Battle
from combat.engine.display import Choice, Preview, Reach
from combat.engine.errors import Refused
from combat.engine.events import Acted
from combat.engine.state import Action, Point, Unit
from combat.engine.terrain.ground import ground_of
from combat.rulesets.altered_realms.attacks.aiming import attack_terms, check_range, cover_terms
from combat.rulesets.altered_realms.attacks.armour import (
    Hit,
    expected_damage,
    land,
    roll_hit,
    threshold,
)
from combat.rulesets.altered_realms.rolls import Test, d20_check
from combat.rulesets.altered_realms.scale import WORTH
from combat.rulesets.altered_realms.stats import Arm, stats_of
from combat.rulesets.shared import posts, targets
from combat.rulesets.shared.terrain import line_to

HIT_WORDS = ("miss", "hit")


def vulnerable(form: str, scale: int, weapon_scale: int) -> bool:
    """A blast catches every creature, and vehicles of a smaller scale than the weapon."""
    return weapon_scale > 0 and (form == "person" or scale < weapon_scale)


def caught(battle: Battle, body: Unit, arm: Arm, centre: Point) -> list[Unit]:
    """Who is in the area, friend or foe, seen or unseen, and not behind a wall."""
    fight, (x, y), half = battle.fight_of(body), centre, WORTH[arm.scale] // 2
    return [
        unit
        for unit in battle.state.members(fight.id)
        if -half <= unit.x - x <= half
        and -half <= unit.y - y <= half
        and unit.status == "active"
        and vulnerable(unit.form, unit.scale, arm.scale)
        and ground_of(battle.state, fight).line(centre, (unit.x, unit.y)) != "wall"
    ]


def caught_text(in_blast: list[Unit], side: str) -> str:
    """For a side's previews, so it tells only of those that the side can see."""
    friends = sum(each.side == side for each in in_blast)
    seen = friends + sum(each.side != side and not each.is_hidden_from(side) for each in in_blast)
    if not seen:
        return ""
    return f"; the blast catches {seen}" + (f" ({friends} friendly)" if friends else "")


def _save(battle: Battle, victim: Unit, arm: Arm) -> Test:
    """A vehicle's is its driver's."""
    driver, nobody = posts.at_the_controls(battle, victim), replace(victim, conditions=())
    guard = [(name, -n) for name, n in posts.conditions_between(nobody, nobody, victim, driver)]
    bonus = ("Dexterity save", stats_of(driver).dexterity_save)
    return d20_check((bonus, *guard), ("the blast's", arm.save))


def save_against(battle: Battle, victim: Unit, hit: Hit) -> Hit:
    """A Dexterity save halves the damage."""
    if not victim.can_act:
        return hit
    driver, check = posts.at_the_controls(battle, victim), _save(battle, victim, hit.arm)
    saved, working = check.roll(battle, driver, "Dexterity save", ("too slow", "saved"))
    deed = "swerves from the blast" if victim.form == "craft" else "dives for cover"
    battle.emit(Acted(victim.id, deed, working=working))
    return Hit(hit.arm, hit.roll, saved)


def land_on_area(
    battle: Battle, unit: Unit, hits: list[Hit], centre: Point, spared: str | None = None
) -> None:
    """Lands the large-scale hits on all in their areas, but for the one that they hit directly."""
    body = battle.state.body(unit)
    victims: dict[str, list[Hit]] = {}
    for hit in hits:
        for victim in caught(battle, body, hit.arm, centre) if hit.arm.scale else ():
            if victim.id != spared:
                victims.setdefault(victim.id, []).append(hit)
    for victim_id, theirs in victims.items():
        land_blast(battle, unit, victim_id, theirs)


def land_blast(battle: Battle, unit: Unit, victim_id: str, hits: list[Hit]) -> None:
    saved = [save_against(battle, battle.units[victim_id], hit) for hit in hits]
    land(battle, unit, battle.units[victim_id], saved)


def area_check(battle: Battle, unit: Unit, body: Unit, arm: Arm, centre: Point) -> Test:
    ground = replace(body, conditions=())
    terms = attack_terms(stats_of(unit), arm) + cover_terms(battle, line_to(battle, body, centre))
    terms += posts.conditions_between(unit, body, ground, ground)
    return d20_check(terms, ("the area's", battle.house["area_armour_class"]))


class Blast(targets.WeaponVerb):
    """Aims at an area: around `to`, or around wherever `target` then is."""

    name = "blast"
    label = "Area attack"
    retargets = False  # The shell lands where it was aimed, even if whoever stood there has fallen.

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        if posts.hindrance(battle, unit, body, posts.GUNNER):
            return
        for number, arm in enumerate(stats_of(body).arms):
            if not arm.scale:
                continue
            action = Action(self.name, weapon=number)
            exposed = [
                e
                for e in targets.nearest_enemies(battle, unit)
                if vulnerable(e.form, e.scale, arm.scale)
            ]
            yield Choice(
                f"{arm.name}: area",
                action,
                "point",
                f"A square {WORTH[arm.scale]} m across; a Dexterity save of {arm.save} halves it",
                targets.aimed_at(exposed, action, "Around "),
                (Reach(arm.name, arm.reach),),
                area=WORTH[arm.scale],
            )

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = posts.check_post(battle, unit, posts.GUNNER)
        arm, centre = self._aim(battle, unit, body, action)
        if not arm.scale:
            raise Refused(f"{arm.name} is of Standard scale, and strikes no area")
        check_range(arm, math.dist((body.x, body.y), centre), line_to(battle, body, centre))

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        body = battle.state.body(unit)
        arm, centre = self._aim(battle, unit, body, action)
        check = area_check(battle, unit, body, arm, centre)
        who = caught_text(caught(battle, body, arm, centre), unit.side)
        effect = f"{arm.damage_text}, halved by a save of {arm.save}{who}"
        target, damage = battle.units.get(action.target or ""), None
        if target and vulnerable(target.form, target.scale, arm.scale):
            saves, dr = _save(battle, target, arm).chance * target.can_act, threshold(body, target)
            damage = sum(
                share * expected_damage([(check.chance, arm)], dr, lands)
                for share, lands in ((saves, 0.5), (1 - saves, 1))
            )
        return Preview(check.chance, str(check.working), effect, damage, area=WORTH[arm.scale])

    def sure_hit(self, battle: Battle, unit: Unit, action: Action) -> ruleset.Hit:
        arm, _ = self._aim(battle, unit, battle.state.body(unit), action)

        def land_shell(
            battle: Battle, unit: Unit, target: Unit, _: float, others: Sequence[Unit]
        ) -> None:
            hits = [roll_hit(battle, unit, arm)]
            for victim in (*others, target):
                land_blast(battle, unit, victim.id, hits)

        return land_shell

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        body = battle.state.body(unit)
        arm, centre = self._aim(battle, unit, body, action)
        check = area_check(battle, unit, body, arm, centre)
        landed, working = check.roll(battle, unit, arm.name, HIT_WORDS)
        target = action.target
        deed = f"fires {arm.name} at " + ("the area around" if target else "an area")
        area = (*centre, WORTH[arm.scale])
        with battle.causing(
            Acted(unit.id, deed, target, working, "hit" if landed else "miss", area)
        ):
            if landed:
                land_on_area(battle, unit, [roll_hit(battle, unit, arm)], centre)

    def _aim(self, battle: Battle, unit: Unit, body: Unit, action: Action) -> tuple[Arm, Point]:
        arm = targets.chosen_weapon(body, stats_of(body).arms, action)
        place = targets.chosen_place(battle, unit, action)
        return arm, (place.x, place.y) if isinstance(place, Unit) else place
