"""A game from a file, as the engine sees it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import Any

import msgspec

from combat.engine.battle import Battle
from combat.engine.dice import Dice, Term, Working
from combat.engine.display import Card, Counter, Gauge, Reach, Symbol, WeaponCard
from combat.engine.errors import BadField, Refused, at
from combat.engine.events import Damaged, Healed
from combat.engine.geometry import length_text
from combat.engine.nesting import defeat
from combat.engine.ruleset import HouseRule, Profile, Template, Upgrade, renamed
from combat.engine.sheets.checks import Check
from combat.engine.sheets.scalars import plain
from combat.engine.sheets.units import read_stats
from combat.engine.state import Condition, Unit, own_skills
from combat.rulesets.games.attacking import Attack
from combat.rulesets.games.counting import Work, steps_for_each
from combat.rulesets.games.exchanges import AttackRule, Exchange
from combat.rulesets.games.formulas import HAS, Formula, Scope, Throw, Word, Words
from combat.rulesets.games.names import find, keys_in, keys_of, places_of
from combat.rulesets.games.outline import Game, Level
from combat.rulesets.games.sheets import OUTCOME, SITUATION, Arm, Figures, Sheets, is_for, words_of
from combat.rulesets.games.wounds import LEVEL
from combat.rulesets.shared.basic import MOVE, BasicRuleset
from combat.rulesets.shared.conditions import give_condition
from combat.rulesets.shared.crews import lose_crew_member
from combat.rulesets.shared.damage_dice import overkill_text
from combat.rulesets.shared.hit_points import HitPointRuleset, craft_counters, hurt_those_aboard
from combat.rulesets.shared.house import common_rules
from combat.rulesets.shared.posts import CREW, GUNNER, at_the_controls, check_post
from combat.rulesets.shared.stations.manning import CREW_VERBS
from combat.rulesets.shared.support import Evade

_OWN = "own_"
"""Before the key of a file's house rule, so that it never meets one that Echelon gains."""
_OF_OTHER_GAMES = ("repair_die", "from_inside", "station_bonus")


Party = tuple[Figures, Figures, Figures, int, tuple[str, ...], tuple[int, ...]]
"""All that formulas can read of a unit: its own figures, those of whoever steers it and whoever
fires its weapon, its penalty, its conditions and the house numbers.
"""


class FileGame(BasicRuleset[Any], HitPointRuleset[Any]):
    """Raises `BadField` for a mistake in the file."""

    def __init__(self, key: str, game: Game) -> None:
        self.key, self.name, self.credit, self.written = key, game.name, game.credit, game
        self.source = msgspec.json.encode(game).decode()
        self.manual = not game.attacks
        self.sheets = Sheets(game)
        self.stats_type = self.sheets.type
        self.actions, self.moves = game.turn.actions, game.turn.moves
        self.verbs = (*((MOVE,) if self.manual else (Attack(self), MOVE, Evade())), *CREW_VERBS)
        self._read_scales(game)
        self._read_posts(game)
        house = self._read_house_rules(game)
        self._read_formulas(game, {f"house.{k}": Word(f"house.{now}") for k, now in house.items()})
        named = *game.scales, *game.stats, *game.weapon_stats, *game.gauges, *game.ranges
        if any(each.formerly for each in (*named, *game.house_rules)):
            numbers = renamed({_OWN + name: key for name, key in house.items()})
            self.upgrades = (
                Upgrade(self.sheets.up_to_date, renamed(self.sheets.gauge_keys), numbers),
            )
        self._read_units(game)
        self.allows = lru_cache(1024)(self._allows)
        self.steps_allowed = lru_cache(1024)(self._steps_allowed)
        self.exchange = lru_cache(1024)(self._exchange)
        self._throw: Callable[[Formula, Party], Throw] = lru_cache(512)(
            lambda formula, party: formula.throw(self.scope(party))
        )

    # Reading the file

    def _read_scales(self, game: Game) -> None:
        self.scales = tuple(scale.name for scale in game.scales)
        self.squares = tuple(scale.square for scale in game.scales)
        if game.scales[0].worth != 1:
            raise BadField(("scales", 0, "worth"), "the others count in its points: make it 1")
        names = {scale.worth: scale.name for scale in reversed(game.scales)}
        self.damage_scales = {names[worth]: worth for worth in sorted(names)}
        self._hurt_by = []
        for place, scale in enumerate(game.scales):
            with at("scales", place, "hurt_by"):
                self._hurt_by.append(self.sheets.scale_named(scale.hurt_by or self.scales[0]))

    def _read_posts(self, game: Game) -> None:
        if [post.name == GUNNER for post in game.posts] != [False, True]:
            raise BadField(("posts",), "list a pilot or a driver, and then a gunner")
        self.posts = tuple(post.name for post in game.posts)
        places, self._brings = places_of("stats", game.stats), []
        for place, post in enumerate(game.posts):
            with at("posts", place, "brings"):
                stats = [game.stats[find(key, places, "a stat")] for key in keys_in(post.brings)]
                self._brings.append([plain(each.name) for each in stats])

    def _read_house_rules(self, game: Game) -> dict[str, str]:
        """Returns the key of each number, by every name that it has had."""
        by_hand = {"crew_damage_step": None} if self.manual else {}
        common = common_rules(steerer=self.posts[0], crew_damage_dice=1, **by_hand)
        keys = keys_of("house_rules", game.house_rules)
        own = []
        for place, rule in enumerate(game.house_rules):
            if rule.number is not None and not rule.least <= rule.number <= rule.most:
                bounds = f"it must lie between least, {rule.least}, and most, {rule.most}"
                raise BadField(("house_rules", place, "number"), bounds)
            said = rule.ruling or rule.name, rule.reason or "The game's file says so."
            own.append(
                HouseRule(
                    _OWN + plain(rule.name), rule.name, *said, rule.number, rule.least, rule.most
                )
            )
        self.house_rules = (*own, *(rule for rule in common if rule.key not in _OF_OTHER_GAMES))
        self._house = [rule.key for rule in own if rule.default is not None]
        # With fewer than two keys, it would give no tuple.
        self._numbers = itemgetter(*self._house, "evade", "surprise")
        return {name: _OWN + key for name, key in keys.items() if _OWN + key in self._house}

    def _read_formulas(self, game: Game, house: Words) -> None:
        def unit_words(prefix: str, has: str) -> dict[str, Word]:
            others = {name: Word(name) for name in (f"{prefix}penalty", has)}
            return words_of(game.stats, self.sheets.keys, prefix) | others

        own = {**unit_words("", HAS[0]), **house}
        armed = own | self.sheets.weapon_words
        aimed = armed | unit_words("target.", HAS[1]) | {name: Word(name) for name in SITUATION}
        self.attacks = [AttackRule(n, each, armed, aimed) for n, each in enumerate(game.attacks)]
        with at("turn", "initiative"):
            self._initiative = Formula(game.turn.initiative, own, dice=True)
        with at("turn", "speed"):
            self._speed = Formula(game.turn.speed, own)
        skilled = own | {"value": Word("value")}
        stats = words_of(game.stats, self.sheets.keys)
        self.words = {
            "stats": _today(stats),
            "gauges": _today(stats),
            "turn": _today(own),
            "ranges": _today({**stats, **self.sheets.weapon_words}),
            "attacks": [*_today(aimed), *OUTCOME],
            "checks": _today(skilled),
        }
        with at("checks", "roll"):
            self._check_roll = Formula(game.checks.roll, skilled, dice=True)
        with at("checks", "against"):
            self._check_against = Formula(game.checks.against, skilled)

    def _read_units(self, game: Game) -> None:
        places, self._templates = places_of("units", game.units), []
        for place, unit in enumerate(game.units):
            with at("units", place, "stats"):
                read_stats(self, unit.stats)
            self._templates.append(
                Template(plain(unit.name), unit.name, unit.description, unit.stats)
            )
        self._defender = None
        if game.defender is not None:
            with at("defender"):
                self.defender = self._templates[find(game.defender, places, "a unit")]
                self._defender = read_stats(self, self.defender.sheet)
                if self.profile(self._defender).form != "person":
                    raise Refused(f"{self.defender.name} is a craft: choose a person")

    # What formulas read

    def figures(self, unit: Unit) -> Figures:
        figures: Figures = unit.sheet.read(self.stats_type).figures
        return figures

    def worth(self, unit: Unit) -> int:
        return self.written.scales[unit.scale].worth

    def party(self, battle: Battle, body: Unit, gunner: Unit | None = None) -> Party:
        own, house = self.figures(body), self._numbers(battle.state.house)
        if body.form != "craft" and not body.conditions:  # As most are, so it has a short way.
            return own, own, own, own.wounds.penalty(body.tracks), (), house
        steerer = at_the_controls(battle, body)
        seats = [body] if (worker := gunner or steerer).id == body.id else [body, worker]
        levels = [level for each in seats for level in self.figures(each).wounds.suffered(each)]
        return (
            own,
            self.figures(steerer),
            self.figures(gunner or body),
            sum([level.penalty for level in levels]),
            tuple([plain(condition.name) for each in seats for condition in each.conditions]),
            house,
        )

    def scope(self, party: Party, prefix: str = "") -> dict[str, int | Dice]:
        own, steerer, gunner, penalty, conditions, house = party
        values = {**own.values, "penalty": penalty}
        for seat, keys in zip((steerer, gunner), self._brings, strict=True):
            values |= {key: seat.values[key] for key in keys if seat is not own}
        values |= {HAS[0] + name: 1 for name in conditions}
        numbers = {f"house.{key}": n for key, n in zip(self._house, house, strict=False)}
        return {prefix + key: value for key, value in values.items()} | numbers

    def _allows(self, rule: AttackRule, own: Party, weapon: int) -> bool:
        return bool(rule.only_if.number({**self.scope(own), **own[0].arms[weapon].values}))

    def _steps_allowed(self, own: Party) -> int:
        ways = 0
        for rule, (weapon, arm) in product(self.attacks, enumerate(own[0].arms)):
            with suppress(Refused):
                ways += self.allows(rule, own, weapon) * len({band[1] for band in arm.bands})
        return steps_for_each(ways)

    def _exchange(
        self,
        rule: AttackRule,
        own: Party,
        weapon: int,
        theirs: Party,
        where: tuple[int, bool, bool],
        helps: tuple[Term, ...],
    ) -> tuple[Exchange | str, Work]:
        """Or why it is refused, which is as worth keeping.

        `where` is the range's modifier, and whether there is cover or it is from inside.
        """
        arm, scales = own[0].arms[weapon], self.written.scales
        dealing, taking = scales[arm.scale], scales[theirs[0].scale]
        gap = dealing.size - taking.size
        situation = *where, max(0, gap), max(0, -gap), rule.written.shots
        scope: Scope = {
            **self.scope(own),
            **self.scope(theirs, "target."),
            **arm.values,
            **dict(zip(SITUATION, situation, strict=True)),
        }
        hurts = arm.scale >= self._hurt_by[theirs[0].scale]
        worths, work = (dealing.worth * hurts, taking.worth), Work(self.steps_allowed(own))
        try:
            return Exchange(rule, scope, worths, helps, theirs[0].wounds, work), work
        except Refused as refusal:
            return str(refusal), work

    # Units

    def templates(self) -> Sequence[Template]:
        return self._templates

    def profile(self, stats: Any) -> Profile:
        scale = self.written.scales[stats.figures.scale]
        usual: Symbol = "tank" if scale.craft else "infantry"
        symbol = stats.symbol or scale.symbol or usual
        return Profile("craft" if scale.craft else "person", stats.figures.scale, symbol)

    def fresh_tracks(self, stats: Any) -> dict[str, int]:
        return {key: counter.fresh for key, counter in self.counters(stats).items()}

    def counters(self, stats: Any) -> dict[str, Counter]:
        is_craft = self.written.scales[stats.figures.scale].craft
        own: dict[str, Counter] = stats.figures.wounds.counters()
        return own | craft_counters(stats.crew) if is_craft else own

    def card(self, stats: Any) -> Card:
        figures, scale = stats.figures, self.written.scales[stats.figures.scale]
        values = {each: figures.values[plain(each.name)] for each in self.written.stats}
        lines = [
            (each.name, _text(each.type, value))
            for each, value in values.items()
            # A gauge of the same name and size shows it already.
            if is_for(each.who, scale) and figures.wounds.fresh.get(plain(each.name)) != value
        ]
        weapons = [WeaponCard(arm.name, self.arm_text(arm)) for arm in figures.arms]
        return Card(scale.name, tuple(lines), tuple(weapons))

    def arm_text(self, arm: Arm) -> str:
        parts = [
            f"{each.name.lower()} {_text(each.type, value)}".removesuffix(" yes")
            for each, value in zip(self.written.weapon_stats, arm.values.values(), strict=True)
            if value
        ]
        scale = [f"{self.scales[arm.scale]} scale"] if arm.scale else []
        return ", ".join([*parts, *scale, f"up to {length_text(arm.bands[-1][0])}"])

    def gauges(self, unit: Unit) -> tuple[Gauge, ...]:
        crew = self.crew_gauges(unit, getattr(self.stats(unit), CREW, 0))
        return (*self.figures(unit).wounds.gauges(unit.tracks), *crew)

    def flags(self, unit: Unit) -> tuple[str, ...]:
        return self.figures(unit).wounds.flags(unit.tracks) + super().flags(unit)

    def reach(self, battle: Battle, unit: Unit) -> tuple[Reach, ...]:
        arms = self.figures(battle.state.body(unit)).arms
        return tuple(Reach(arm.name, arm.bands[-1][0]) for arm in arms)

    def checks(self, battle: Battle, unit: Unit, modifier: int = 0) -> Sequence[Check]:
        """Those whose formulas fail are left out."""
        scope, scale = self.scope(self.party(battle, unit)), self.written.scales[unit.scale]
        stats = [s for s in self.written.stats if s.check and is_for(s.who, scale)]
        values = [(each.name, scope[plain(each.name)]) for each in stats if each.type != "dice"]
        values += [(skill.name, skill.value) for skill in own_skills(self.stats(unit))]
        passes, checks = self.written.checks.passes, []
        easier = -modifier if passes == "at_or_above" else modifier
        for name, value in values:
            with suppress(Refused):
                roll = self._check_roll.throw(scope | {"value": value})
                needs = self._check_against.number(scope | {"value": value})
                terms = ("Against", needs), ("modifier", easier)
                checks.append(Check(name, self.dice(str(roll)), needs + easier, passes, terms))
        return checks

    # The round

    def roll_initiative(self, battle: Battle, unit: Unit) -> tuple[int, Working]:
        try:
            throw = self._throw(self._initiative, self.party(battle, unit))
        except Refused as refusal:
            return 0, Working(result="failed", notes=(str(refusal),))
        roll = throw.rolled(battle, unit, "initiative")
        return roll.total + throw.bonus, throw.working(roll)

    def speed(self, battle: Battle, unit: Unit) -> int:
        body = check_post(battle, unit, self.posts[0])
        wounds = self.figures(body).wounds
        for level in wounds.suffered(body) if wounds.can_stop else ():
            if level.immobile:
                raise Refused(f"{body.name} is {level.name}")
        return self._throw(self._speed, self.party(battle, body)).bonus

    def check_withdrawal(self, battle: Battle, unit: Unit, gap: float) -> None:
        MOVE.pace(battle, unit)
        super().check_withdrawal(battle, unit, gap)

    # Damage

    def measure(self, unit: Unit) -> tuple[str, int]:
        worth = self.worth(unit)
        return f"{self.scales[unit.scale]} damage" if worth > 1 else "damage", worth

    def damage_text(self, unit: Unit, amount: int) -> str:
        return f"{amount // self.worth(unit) or 'no'} {self.measure(unit)[0]}"

    def health_text(self, unit: Unit, amount: int) -> str:
        return f"from {self.damage_text(unit, amount)}"

    def wound(
        self,
        battle: Battle,
        unit: Unit,
        points: int,
        by: str | None = None,
        working: Working | None = None,
        pass_on: Callable[[Unit, int], None] | None = None,
    ) -> None:
        """Takes its own `points`. `pass_on` gives one who is aboard a percent of the blow."""
        wounds, worth = self.figures(unit).wounds, self.worth(unit)
        changed, level = wounds.struck(unit.tracks, points)
        tracks = unit.tracks | changed
        before, after = wounds.health(unit.tracks), wounds.health(tracks)
        lost = (before - after) * worth
        text = self.damage_text(unit, lost)
        if level:
            reached = level if level.rounds else wounds.lasting(tracks) or level
            text += f" ({points} got through): {reached.name}"
        elif points > before and not after:
            text += overkill_text(points - before)
        event = Damaged(unit.id, changed, lost, text, by, working, self.measure(unit))
        with battle.causing(event):
            if level:
                self._suffer(battle, unit, level, pass_on)
            if not after:
                defeat(battle, unit)
            elif unit.form == "craft" and not wounds.has_levels:
                hurt_those_aboard(battle, unit, wounds.full, before, after)

    def _suffer(
        self, battle: Battle, unit: Unit, level: Level, pass_on: Callable[[Unit, int], None] | None
    ) -> None:
        if level.rounds:
            give_condition(battle, unit, Condition(level.name.capitalize(), level.rounds))
        if pass_on and level.passengers:
            for rider in battle.state.aboard(unit.id):
                if rider.form == "person" and rider.status == "active":
                    pass_on(rider, level.passengers)

    def harm(
        self, battle: Battle, unit: Unit, amount: int, scale: str = "", by: str | None = None
    ) -> None:
        self.wound(battle, unit, amount * self.damage_scales.get(scale, 1) // self.worth(unit), by)

    def heal(self, battle: Battle, unit: Unit, amount: int, scale: str) -> None:
        wounds, points = self.figures(unit).wounds, amount * self.damage_scales[scale]
        changed = wounds.healed(unit.tracks, points // self.worth(unit))
        moved = {key: abs(now - unit.tracks[key]) for key, now in changed.items()}
        gained = moved.pop(LEVEL, 0) * wounds.step + sum(moved.values())
        battle.emit(Healed(unit.id, changed, self.health_text(unit, gained * self.worth(unit))))

    def is_beaten(self, unit: Unit) -> bool:
        return self.figures(unit).wounds.is_beaten(unit.tracks)

    def revived_tracks(self, unit: Unit) -> dict[str, int]:
        return self.figures(unit).wounds.revived(unit.tracks)

    def strength(self, unit: Unit) -> int:
        return self.figures(unit).wounds.health(unit.tracks) * self.worth(unit)

    def attack_tracks(self, stats: Any) -> dict[str, int]:
        return super().attack_tracks(stats) | _level_track(stats)

    def defence_tracks(self, stats: Any) -> dict[str, int]:
        matters = any("target.penalty" in attack.reads for attack in self.attacks)
        return _level_track(stats) if matters else {}

    # Nesting

    def muster(self, battle: Battle, craft: Unit) -> Sequence[Template]:
        return super().muster(battle, craft) if self._defender else ()

    def harm_crew(self, battle: Battle, craft: Unit, amount: int) -> None:
        if self._defender and amount >= self._defender.figures.wounds.full:
            lose_crew_member(battle, craft, {})


def _today(words: Words) -> list[str]:
    """Without former names, and with an example for any condition."""
    names = [
        name for name, word in words.items() if word.key in (name, name.replace(".", f".{_OWN}"))
    ]
    return [f"{name}prone" if name in HAS else name for name in names]


def _level_track(stats: Any) -> dict[str, int]:
    level = stats.figures.wounds.counters().get(LEVEL)
    return {LEVEL: level.maximum + 1} if level else {}


def _text(kind: str, value: int | Dice) -> str:
    if isinstance(value, Dice):
        return value.text
    return ("yes" if value else "no") if kind == "yes_no" else str(value)
