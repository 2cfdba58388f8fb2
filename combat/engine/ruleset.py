"""What a game tells the engine. The engine owns time, nesting and secrets; a game owns the rest.

Units are values: after an event that may have changed one, read it again from `battle.units`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar, cast

from msgspec import Struct

from combat.engine.dice import Dice, Working, parse_dice, total_of
from combat.engine.display import Card, Choice, Counter, Course, Gauge, Preview, Reach, Symbol
from combat.engine.errors import Refused
from combat.engine.sheets.checks import Check
from combat.engine.state import (
    Action,
    Condition,
    Fight,
    Form,
    Grid,
    Point,
    State,
    Unit,
    own_skills,
    with_extras,
)

if TYPE_CHECKING:
    from combat.engine.battle import Battle

StatsT = TypeVar("StatsT", bound=Struct)

Hit = Callable[["Battle", Unit, Unit, float, Sequence[Unit]], object]
"""Lands an attack that has hit. It is given the battle, the attacker, the target, the attacker's
bearing off the target's bow, and the others in its `area`.
"""

MAX_COUNT = 1_000_000
"""The bound of a counter that starts at 0, unless its game sets one."""
_DECK_SIZES = {"transport": 1, "warship": 2, "capital": 2, "carrier": 2, "station": 3}


class HouseRule(Struct, frozen=True):
    """A ruling of ours. One with a `default` has a number that a campaign can change."""

    key: str
    title: str
    ruling: str
    reason: str
    default: int | None = None
    minimum: int = 0
    maximum: int = 1000


class Profile(Struct, frozen=True):
    """What the engine needs to know of a sheet. `scale` is an index into `Ruleset.scales`."""

    form: Form
    scale: int
    symbol: Symbol


class Template(Struct, frozen=True):
    """A ready-made unit. `sheet` fits the ruleset's `stats_type`."""

    key: str
    name: str
    description: str
    sheet: dict[str, Any]


class Upgrade(Struct, frozen=True):
    """Turns what was stored under one version of a game into the next version's terms.

    Scenario files and libraries carry no version, so each must leave newer data as it is: when
    the meaning of a field or a number changes, rename it. `counters` may be given only some.
    """

    sheet: Callable[[dict[str, Any]], dict[str, Any]] = dict
    counters: Callable[[dict[str, int]], dict[str, int]] = dict
    house: Callable[[dict[str, int]], dict[str, int]] = dict


def renamed(names: Mapping[str, str]) -> Callable[[dict[str, Any]], dict[str, Any]]:
    """For an `Upgrade`: from each old name to its new one."""
    return lambda values: {names.get(key, key): value for key, value in values.items()}


def upgraded(
    upgrades: Iterable[Upgrade],
    part: Literal["sheet", "counters", "house"],
    values: Mapping[str, Any],
) -> dict[str, Any]:
    result = dict(values)
    for upgrade in upgrades:
        result = getattr(upgrade, part)(result)
    return result


class Ploy(Struct, frozen=True):
    """An action that is no attack, with what its success is good for. The computer weighs it."""

    action: Action
    chance: float = 1
    conditions: tuple[tuple[Unit, Condition], ...] = ()
    """Those that it gives, or that would do as much, each with the craft that bears it."""
    wounds: tuple[tuple[Unit, float], ...] = ()
    """In the smallest damage scale. What is regained or saved is below 0."""
    silences: tuple[Unit, float] | None = None
    """The share of a craft's fire that is lost. What is regained is below 0."""
    metres: float = 0
    """How much farther it goes than a whole turn of moves."""
    steers: bool = False
    """It brings the craft's guns to bear on the target, in place of any other move."""


class Verb(ABC):
    """One kind of action. The same `check` and sums serve menus, declarations and resolution."""

    name: ClassVar[str]
    label: ClassVar[str]
    rehearsed: ClassVar[bool] = False
    """It rolls no dice, so later actions of the turn are checked as if it had been done."""
    retargets: ClassVar[bool] = False
    """If its target is gone when its turn comes, it takes the nearest legal enemy."""
    reveals: ClassVar[bool] = False
    """A hidden unit that does this is seen."""
    moves: ClassVar[bool] = False
    """It needs the unit's legs or engines, even when it names no place to go."""
    for_riders: ClassVar[bool] = False
    """A passenger with no post may do it."""
    paid_ahead: ClassVar[bool] = False
    """Later actions of the turn are checked as if its cost had been spent."""
    helps: ClassVar[Literal["mends", "rescues", "defends", "waits", "ploy"] | None] = None
    """What the computer may use it for. It mends the unit or a friend, gets a player's character
    up, makes the unit harder to hit, holds a weapon's shot until the round's end, or does what
    its `ploys` say.
    """
    rare: ClassVar[bool] = False
    """At a craft's controls, the menu offers it only on request."""

    @abstractmethod
    def choices(self, battle: "Battle", unit: Unit) -> Iterable[Choice]:
        """Its buttons for this unit, with candidates that the engine checks and previews."""

    @abstractmethod
    def check(self, battle: "Battle", unit: Unit, action: Action) -> None:
        """Raises `Refused` with the cause. `action` comes from outside: any field may be absent."""

    @abstractmethod
    def perform(self, battle: "Battle", unit: Unit, action: Action) -> None:
        """Does an action that has just passed `check`."""

    def preview(self, battle: "Battle", unit: Unit, action: Action) -> Preview | None:
        """The odds of an action that has passed `check`."""
        return None

    def describe(self, battle: "Battle", unit: Unit, action: Action) -> str:
        """The action in a few words that name no other unit; the engine adds the target.

        It may raise `Refused` for an order that no longer makes sense, whose label is then shown.
        """
        return self.label

    def is_attack(self, unit: Unit, action: Action) -> bool:
        """Whether this action, which has passed `check`, gives a hidden unit away."""
        return self.reveals

    # For a named crew, and for a craft that dogfights

    def is_for(self, battle: "Battle", unit: Unit) -> bool:
        """Whether it belongs to the unit's post or craft, whatever goes on around them."""
        return False

    def ploys(
        self, battle: "Battle", unit: Unit, target: Unit | None, goal: Point | None
    ) -> Iterable[Ploy]:
        """For one that it `is_for`, whose craft means to attack `target` and make for `goal`."""
        return ()

    # For a move

    def pace(self, battle: "Battle", unit: Unit) -> float | None:
        """The metres that it covers. It raises `Refused` if the unit cannot move now.

        Among walls, the engine then checks and makes the move itself, along a route to the
        action's `to` or `target`. With no pace, the move is straight, and the verb's own.
        """
        return None

    # For an attack

    def preparation(self, battle: "Battle", unit: Unit, action: Action) -> tuple[Action, ...]:
        """What must be done first, such as reloading, over however many turns."""
        return ()

    def sure_hit(self, battle: "Battle", unit: Unit, action: Action) -> Hit | None:
        """How Simple Combat lands it, for any units like these. With none, it uses `strike`."""
        return None

    def spend(self, battle: "Battle", unit: Unit, action: Action, *, hit: bool) -> None:  # noqa: B027
        """Uses up what the attack costs, such as ammunition."""


class Ruleset(ABC, Generic[StatsT]):
    """A game. It keeps no state: a battle's house rules are in `battle.house`."""

    key: str
    name: str
    credit: str = ""
    stats_type: type[StatsT]
    """A unit's sheet. Forms, rosters and the scenario schema are all made from this type."""
    scales: tuple[str, ...]
    """Names of the scales, smallest first. Fights of a larger scale resolve first."""
    damage_scales: Mapping[str, int]
    """Each damage scale, and how many points of the smallest one of its points is worth."""
    verbs: tuple[Verb, ...]
    """Its own actions. The engine adds those of `rounds/verbs.py`, such as board and withdraw."""
    house_rules: tuple[HouseRule, ...] = ()
    posts: tuple[str, ...] = ()
    """Places from which a rider works a craft, with their own skills and actions.

    The first steers and the second fires. They act from the last to the first.
    """
    systems: tuple[str, ...] = ()
    """What boarders can disable."""
    attributes: tuple[str, ...] = ()
    """What a skill of a sheet's own may go with."""
    d10_from_zero: bool = False
    upgrades: tuple[Upgrade, ...] = ()
    """One for each release that changed its sheets or counters, or renamed a house number."""
    source: str = ""
    """For a game from a file, all of it as JSON. A battle keeps a copy, and is played by that."""
    manual: bool = False
    """The table rolls its own dice, so there is nothing for the computer to play."""

    def check_automatic(self) -> None:
        if self.manual:
            raise Refused(f"{self.name} is played by hand: it has no computer player and no odds")

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def renames_counters(self) -> bool:
        return any(each.counters is not dict for each in self.upgrades)

    @property
    def sheet_type(self) -> type[StatsT]:
        """Its `stats_type`, with the skills, counters and notes that any sheet may add."""
        return cast(type[StatsT], with_extras(self.stats_type))

    def stats(self, unit: Unit) -> StatsT:
        return unit.sheet.read(self.stats_type)

    def dice(self, text: str) -> Dice:
        return parse_dice(text, d10_from_zero=self.d10_from_zero)

    # Units

    def templates(self) -> Sequence[Template]:
        return ()

    @abstractmethod
    def profile(self, stats: StatsT) -> Profile: ...

    @abstractmethod
    def fresh_tracks(self, stats: StatsT) -> dict[str, int]:
        """Every counter of an unhurt unit, with keys that a GM can read."""

    def counters(self, stats: StatsT) -> dict[str, Counter]:
        """The label and bounds of each. By default one that starts above 0 can only be spent."""
        return {
            key: Counter(
                key.replace("_", " ").capitalize(),
                fresh,
                fresh if fresh > 0 else MAX_COUNT,
                min(0, fresh),
            )
            for key, fresh in self.fresh_tracks(stats).items()
        }

    def lasting_tracks(self, unit: Unit) -> dict[str, int]:
        """The counters that a survivor carries to its next battle."""
        return unit.tracks

    def dogfights(self, unit: Unit) -> bool:
        """Whether it is a small, quick craft, which can get on another's tail."""
        return False

    @abstractmethod
    def card(self, stats: StatsT) -> Card: ...

    @abstractmethod
    def gauges(self, unit: Unit) -> tuple[Gauge, ...]:
        """These and the flags may be shown to enemies, so they must not depend on its orders."""

    def flags(self, unit: Unit) -> tuple[str, ...]:
        return ()

    def reach(self, battle: "Battle", unit: Unit) -> tuple[Reach, ...]:
        """The ranges to draw around a selected unit."""
        return ()

    def dice_rolled_by(self, battle: "Battle", unit: Unit) -> Iterable[Dice] | None:
        """All that a unit may roll under these rules, so that a forced roll can be checked."""
        return None

    def checks(self, battle: "Battle", unit: Unit, modifier: int = 0) -> Sequence[Check]:
        """One for each of its attributes and skills. A `modifier` above 0 makes them easier.

        By default, each of the sheet's own skills is a d20 at or under its value.
        """
        terms = [((s.name, s.value), ("modifier", modifier)) for s in own_skills(self.stats(unit))]
        return [Check(t[0][0], self.dice("d20"), total_of(t), "at_or_below", t) for t in terms]

    def check_named(self, battle: "Battle", unit: Unit, name: str, modifier: int = 0) -> Check:
        checks = self.checks(battle, unit, modifier)
        for check in checks:
            if check.name.casefold() == name.casefold():
                return check
        known = ", ".join(check.name for check in checks)
        raise Refused(f"{unit.name} has no skill {name!r}" + (f", only {known}" if known else ""))

    # The round

    @abstractmethod
    def grid(self, fight: Fight, present: Sequence[Unit]) -> Grid:
        """The map for the units that count: no ordnance, escapees, wrecks or hidden units."""

    @abstractmethod
    def roll_initiative(self, battle: "Battle", unit: Unit) -> tuple[int, Working]:
        """Asked once for each unit or group."""

    def initiative_bonuses(self, present: Sequence[Unit], acting: Sequence[Unit]) -> list[int]:
        """What each of `acting` adds this round, given those `present` as for `grid`."""
        return [0] * len(acting)

    def surprise_penalty(self, battle: "Battle") -> int:
        """What the surprised lose from their defence, besides being unable to act."""
        return 0

    def initiative_tiebreak(self, unit: Unit) -> int:
        """Higher goes first; after that, the earlier arrival."""
        return 0

    @abstractmethod
    def check_turn(self, battle: "Battle", unit: Unit, actions: Sequence[Action]) -> None:
        """Refuses actions that do not fit in one turn. They may have only verb and weapon."""

    def end_turn(self, battle: "Battle", unit: Unit, done: Sequence[Action]) -> None:
        """After each active unit's turn, with what it did. Ordnance flies here."""

    def end_round(self, battle: "Battle", unit: Unit) -> None:
        """For each active unit of a fight played by the full rules."""

    def readied(self, unit: Unit) -> tuple[Action, dict[str, int]] | None:
        """An attack held for whoever steps into view, and the unit's counters once it is made."""
        return None

    def course(self, state: State, unit: Unit) -> Course | None:
        """For ordnance in flight. It may depend on the unit, its target and its fight only."""
        return None

    # Damage

    @abstractmethod
    def harm(self, battle: "Battle", unit: Unit, amount: int, scale: str) -> None:
        """Damage with no attacker, from the GM or a stricken craft, with all its consequences."""

    @abstractmethod
    def heal(self, battle: "Battle", unit: Unit, amount: int, scale: str) -> None: ...

    @abstractmethod
    def is_beaten(self, unit: Unit) -> bool:
        """Whether its tracks put it out of the fight: a person down, a craft destroyed."""

    def revived_tracks(self, unit: Unit) -> dict[str, int] | None:
        """The counters of a beaten unit that the GM brings back. By default it heals one point."""
        return None

    # Nesting

    def crew(self, unit: Unit) -> int:
        """How many nameless people are aboard a craft."""
        return 0

    def crew_damage_dice(self, battle: "Battle") -> Dice:
        """What the victim of crew damage takes, in the smallest scale."""
        return self.dice("d%")

    def harm_crew(self, battle: "Battle", craft: Unit, amount: int) -> None:
        """One of the nameless crew takes damage of the smallest scale."""

    def muster(self, battle: "Battle", craft: Unit) -> Sequence[Template]:
        """Takes defenders out of the nameless crew of a craft that has just been boarded."""
        return ()

    def stand_down(self, craft: Unit, defenders: int) -> dict[str, int]:
        """The counters that change when so many of those from `muster` rejoin its crew."""
        return {}

    def disable(self, battle: "Battle", craft: Unit, system: str) -> None:
        """Knocks out one of `systems`."""

    @abstractmethod
    def check_boarding(self, battle: "Battle", unit: Unit, craft: Unit) -> None:
        """Refuses if the craft is out of the unit's reach, or cannot take it."""

    def deck_size(self, stats: StatsT) -> int:
        """Which stock plan a craft gets when it is boarded: from 0, a shuttle, to 3, a station."""
        return _DECK_SIZES.get(self.profile(stats).symbol, 0)

    def can_leave(self, unit: Unit, host: Unit) -> bool:
        """Whether a person or craft can get out of `host` by itself and fare where `host` is."""
        return True

    def check_withdrawal(self, battle: "Battle", unit: Unit, gap: float) -> None:
        """Refuses while the nearest enemy, `gap` metres off, is too close."""
        squares, needed = gap / battle.fight_of(unit).now.grid.increment, 15
        if squares <= needed:
            raise Refused(f"too close to withdraw: needs over {needed} squares, has {squares:.0f}")

    # The computer player and Simple Combat, which learn the rest from menus and previews

    @abstractmethod
    def strength(self, unit: Unit) -> int:
        """What it counts for now by the game's own measure, in the smallest damage scale."""

    def toughness(self, unit: Unit) -> float:
        """About how much more damage it can take, in the smallest scale."""
        return self.strength(unit)

    def attack_tracks(self, stats: StatsT) -> Mapping[str, int]:
        """The counters that bear on its moves and attacks, each with the most that matters."""
        return {}

    def defence_tracks(self, stats: StatsT) -> Mapping[str, int]:
        """The same for the previews of attacks on it."""
        return {}

    def is_caught_by(self, unit: Unit, area: int) -> bool:
        """Whether a blast of a preview's `area` would hurt it."""
        return True

    def threat(self, unit: Unit, target: Unit) -> float:
        """The damage of one hit, in the smallest scale, where no preview gives `damage`."""
        return 0

    def strike(self, battle: "Battle", unit: Unit, target: Unit, at_most: int) -> int:
        """Lands one sure hit by the usual damage rules, cut down to take about `at_most`.

        Returns what the target lost, in the smallest scale.
        """
        scales = self.damage_scales
        self.harm(battle, target, at_most, min(scales, key=scales.__getitem__))
        return at_most

    def engage(self, battle: "Battle", unit: Unit, target: Unit) -> tuple[Action, ...] | None:
        """A legal turn against a target in range, in place of the one that the computer scored."""
        return None

    @abstractmethod
    def head_for(self, battle: "Battle", unit: Unit, goal: Point) -> tuple[Action, ...]:
        """A legal turn spent getting as near to a point as it can. Each move says `to` where."""
