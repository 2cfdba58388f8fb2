"""The one verb that makes every attack of a game from a file."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import accumulate, product
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Roll, Working
from combat.engine.display import Choice, Preview, Reach
from combat.engine.errors import Impossible, Refused
from combat.engine.events import Acted, Mark
from combat.engine.geometry import distance, length_text
from combat.engine.ruleset import Hit
from combat.engine.state import Action, Unit
from combat.rulesets.games.counting import MENU_STEPS, Work
from combat.rulesets.games.exchanges import AttackRule, Blow, Exchange, expected_loss
from combat.rulesets.games.sheets import Arm
from combat.rulesets.shared.damage_dice import some_hits
from combat.rulesets.shared.posts import (
    GUNNER,
    at_the_controls,
    check_post,
    conditions_between,
    hindrance,
)
from combat.rulesets.shared.targets import (
    WeaponVerb,
    choice_among,
    chosen_victim,
    chosen_weapon,
    victims,
)
from combat.rulesets.shared.terrain import check_no_wall, line_to

if TYPE_CHECKING:
    from combat.rulesets.games.game import FileGame

_OPTION_STEPS = 500


class _Aim(NamedTuple):
    target: Unit
    arm: Arm
    band: str
    exchange: Exchange


class Attack(WeaponVerb):
    """An action's `amount` picks any of the game's attacks after the first."""

    name = "attack"
    label = "Attack"

    def __init__(self, game: "FileGame") -> None:
        self.game = game

    def choices(self, battle: Battle, unit: Unit) -> Iterable[Choice]:
        body = battle.state.body(unit)
        arms = self.game.figures(body).arms
        if not arms or hindrance(battle, unit, body, GUNNER):
            return
        actions = [
            Action(self.name, weapon=weapon, amount=place or None)
            for weapon, place in product(range(len(arms)), range(len(self.game.attacks)))
        ]
        targets = self._within_limit(battle, unit, actions, victims(battle, unit))
        for action in actions:
            arm = arms[action.weapon or 0]
            reach = tuple([Reach(name, metres) for metres, _, name in arm.bands])
            label = self.describe(battle, unit, action) if action.amount else arm.name
            yield choice_among(targets, label, action, self.game.arm_text(arm), reach)

    def _within_limit(
        self, battle: Battle, unit: Unit, actions: list[Action], targets: list[Unit]
    ) -> list[Unit]:
        """The first of the targets, as many as one menu can count the chances against."""
        most = self.game.steps_allowed(self.game.party(battle, battle.state.body(unit), unit))
        if len(targets) * len(actions) * (most + _OPTION_STEPS) <= MENU_STEPS:
            return targets
        steps, counted = 0, set()
        for place, target in enumerate(targets):
            if steps > MENU_STEPS:
                return targets[:place]
            for action in actions:
                steps += _OPTION_STEPS
                with suppress(Refused):
                    *_, work = self._count(battle, unit, replace(action, target=target.id))
                    steps += work.done * (work not in counted)
                    counted.add(work)
        return targets

    def describe(self, battle: Battle, unit: Unit, action: Action) -> str:
        body = battle.state.body(unit)
        arm = chosen_weapon(body, self.game.figures(body).arms, action)
        return f"{self._rule(action).written.name} with {arm.name}"

    def check(self, battle: Battle, unit: Unit, action: Action) -> None:
        self._aim(battle, unit, action)

    def _rule(self, action: Action) -> AttackRule:
        if not 0 <= (action.amount or 0) < len(self.game.attacks):
            raise Refused("there is no such attack")
        return self.game.attacks[action.amount or 0]

    def _aim(self, battle: Battle, unit: Unit, action: Action) -> _Aim:
        target, arm, band, exchange, _ = self._count(battle, unit, action)
        if isinstance(exchange, str):
            raise Refused(exchange)
        return _Aim(target, arm, band, exchange)

    def _count(
        self, battle: Battle, unit: Unit, action: Action
    ) -> tuple[Unit, Arm, str, Exchange | str, Work]:
        game, body = self.game, check_post(battle, unit, GUNNER)
        arm, rule = chosen_weapon(body, game.figures(body).arms, action), self._rule(action)
        weapon = action.weapon or 0
        own = game.party(battle, body, unit)
        if not game.allows(rule, own, weapon):
            raise Impossible(f"{arm.name} cannot do that")
        target = chosen_victim(battle, unit, body, action)
        inside = target.id == body.aboard
        metres = 0 if inside else round(distance(body, target))
        band = next((band for band in arm.bands if metres <= band[0]), None)
        if band is None:
            away, most = length_text(metres), length_text(arm.bands[-1][0])
            raise Refused(f"out of range: {target.name} is {away} away, and it reaches {most}")
        line = "clear" if inside else line_to(battle, body, (target.x, target.y))
        check_no_wall(line)
        helps = conditions_between(unit, body, target, at_the_controls(battle, target))
        where, theirs = (band[1], line == "cover", inside), game.party(battle, target)
        return target, arm, band[2], *game.exchange(rule, own, weapon, theirs, where, helps)

    def preview(self, battle: Battle, unit: Unit, action: Action) -> Preview:
        try:
            target, _, band, exchange = self._aim(battle, unit, action)
        except Refused as refusal:  # The computer also asks about ranges that it has not checked.
            return Preview(0, str(refusal), damage=0)
        lost = expected_loss(
            exchange, tuple([(k, target.tracks[k]) for k in exchange.wounds.fresh])
        )
        return Preview(
            exchange.of_any_shot(exchange.chance),
            f"{exchange.roll.explained()}; against {exchange.against.explained()}",
            _effect(exchange),
            lost * self.game.worth(target),
            band=band,
        )

    def perform(self, battle: Battle, unit: Unit, action: Action) -> None:
        target, arm, _, exchange = self._aim(battle, unit, action)
        for _shot in range(exchange.rule.written.shots):
            if (target := battle.units[target.id]).status != "active":
                return
            roll = exchange.roll.rolled(battle, unit, "attack")
            against = exchange.against.rolled(battle, target, "defence")
            hit = exchange.judge(roll.total, against.total)
            result: Mark = "miss" if hit is None else "critical" if hit[1] else "hit"
            notes = (f"against {exchange.against.explained(against)}",)
            working = exchange.roll.working(roll, against, result=result, notes=notes)
            with battle.causing(Acted(unit.id, f"uses {arm.name} on", target.id, working, result)):
                if hit:
                    self._land(battle, unit, target, exchange, hit, rolls=True)

    def sure_hit(self, battle: Battle, unit: Unit, action: Action) -> Hit | None:
        with suppress(Refused):
            return partial(self._land_some, self._aim(battle, unit, action).exchange)
        return None

    def _land_some(
        self, exchange: Exchange, battle: Battle, unit: Unit, target: Unit, *_: object
    ) -> None:
        # Where a hit is a long shot, drawing until there is one would take as long.
        shots = exchange.rule.written.shots if exchange.chance > 0.01 else 1
        ends = list(zip(exchange.hits, accumulate(exchange.hits.values()), strict=True))
        for _shot in some_hits(battle, [exchange.chance] * shots):
            luck = battle.chance() * exchange.chance
            hit = next((hit for hit, end in ends if luck < end), None)
            if hit and (target := battle.units[target.id]).status == "active":
                self._land(battle, unit, target, exchange, hit, rolls=False)

    def _land(
        self,
        battle: Battle,
        unit: Unit,
        target: Unit,
        exchange: Exchange,
        hit: tuple[int, bool],
        *,
        rolls: bool,
    ) -> None:
        """With `rolls`, each unit rolls its own dice, which may be real ones."""
        blow = exchange.blows[hit]
        damage = blow.damage.rolled(battle, unit if rolls else None, "damage")
        protection = blow.protection.rolled(battle, target if rolls else None, "protection")
        points = blow.points(damage.total, protection.total)
        notes = _notes(blow, damage, protection)
        working = blow.damage.working(damage, protection, notes=notes)
        rolled = (damage.total + blow.damage.bonus) * blow.worths[0]
        pass_on = partial(self._hurt_passenger, battle, unit, exchange, rolled)
        self.game.wound(battle, target, points, unit.id, working, pass_on)

    def _hurt_passenger(
        self, battle: Battle, by: Unit, exchange: Exchange, rolled: int, rider: Unit, percent: int
    ) -> None:
        """A share of the damage rolled, less the rider's own protection."""
        game, points = self.game, rolled * percent // (100 * self.game.worth(rider))
        scope = {**exchange.scope, "smaller_by": 0} | game.scope(
            game.party(battle, rider), "target."
        )
        try:
            throw = exchange.rule.protection.throw(scope)
        except Refused as refusal:
            battle.emit(Acted(rider.id, f"is spared ({refusal})"))
            return
        roll = throw.rolled(battle, rider, "protection")
        notes = (f"less protection {throw.explained(roll)}",)
        working = Working(
            (("share of the damage", points),), (roll,) if roll.faces else (), "", notes
        )
        game.wound(battle, rider, max(0, points - max(0, roll.total + throw.bonus)), by.id, working)


def _notes(blow: Blow, damage: Roll, protection: Roll) -> tuple[str, ...]:
    if not blow.worths[0]:
        return ("too small a weapon to hurt it",)
    notes = []
    if blow.percent * blow.worths[0] != 100 * blow.worths[1]:
        notes.append(f"{blow.arriving(damage.total)} in the target's points")
    if blow.threshold:
        notes.append(f"threshold {blow.threshold}")
    if protection.faces or blow.protection.bonus:
        notes.append(f"less protection {blow.protection.explained(protection)}")
    return (*notes, f"at least {blow.least}") if blow.least else tuple(notes)


def _effect(exchange: Exchange) -> str:
    """By the weakest hit."""
    if not exchange.blows:
        return "cannot hit"
    blow = exchange.blows[min(exchange.blows, key=lambda hit: hit[::-1])]
    if not blow.worths[0]:
        return "too small a weapon to hurt it"
    times = blow.percent * blow.worths[0] / (100 * blow.worths[1])
    parts = [f"{blow.damage}{' or more' * exchange.rule.reads_margin} damage"]
    if times != 1:
        parts.append(f"× {times:.6g}" if times > 1 or times <= 0 else f"÷ {1 / times:.6g}")
    if blow.threshold:
        parts.append(f"threshold {blow.threshold}")
    if blow.protection.dice.pools or blow.protection.bonus:
        parts.append(f"less {blow.protection}")
    through = exchange.of_any_shot(sum([c for points, c in exchange.points.items() if points]))
    return f"{', '.join(parts)}: {through:.0%} to do harm"
