"""Turns a `Scenario`, which is nested and uses names, into the engine's flat `Setup`."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.abilities.terms import check_abilities
from combat.engine.battle import Referee
from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.decide import create
from combat.engine.errors import BadField, Path, Refused, at
from combat.engine.ruleset import Profile, Ruleset
from combat.engine.sheets.counters import checked_tracks
from combat.engine.sheets.extras import fresh_tracks_of
from combat.engine.sheets.house_numbers import house_numbers
from combat.engine.sheets.scalars import (
    choose,
    hint,
    name_key,
    quoted,
    read_coordinate,
    slug,
)
from combat.engine.sheets.units import read_stats
from combat.engine.state import (
    MAX_DEPTH,
    MAX_FIGHTS,
    MAX_UNITS,
    Conduct,
    FightSetup,
    FinePoint,
    Goal,
    Part,
    Point,
    Side,
    State,
    Terrain,
)
from combat.engine.terrain.stock import STOCK_NAMES
from combat.formats.scenario.deck_places import place_on_plan
from combat.formats.scenario.outline import (
    Compass,
    FightEntry,
    Place,
    PlanEntry,
    Scenario,
    SideEntry,
    StanceEntry,
    UnitEntry,
)
from combat.formats.scenario.placement import UnitToPlace, form_up
from combat.formats.scenario.plans import MapOpener, Plans

Played = TypeVar("Played", Side, UnitSpec)

_BEARINGS = {name: index * 45 for index, name in enumerate(get_args(Compass))}


class Assembled(Struct, frozen=True):
    setup: Setup
    state: State
    """The battle before it begins."""
    sources: dict[str, Path]
    """The entry from which each unit and fight came, by id."""


def assemble(
    scenario: Scenario, rules: Ruleset[Any], open_map: MapOpener | None = None
) -> Assembled:
    """Raises `BadField` for anything that the engine would not start from."""
    assembly = _Assembly(scenario, rules, Plans(scenario, open_map))
    setup, sources = replace(assembly.finish(), game=rules.source), assembly.sources
    try:
        return Assembled(setup, create(setup, Referee(rules, Random(0).random)).state, sources)
    except Refused as refusal:
        # The engine starts a refusal with the name of the unit, fight or side that it concerns.
        entries = [
            *((unit.name, sources[unit.id]) for unit in setup.units),
            *((fight.setup.name, sources[fight.id]) for fight in setup.fights),
            *((side.name, ("sides", index)) for index, side in enumerate(setup.sides)),
        ]
        paths = (path for name, path in entries if str(refusal).startswith(f"{name}: "))
        raise BadField(next(paths, ()), str(refusal)) from None


def check_house_rules(numbers: dict[str, int], rules: Ruleset[Any]) -> None:
    known = house_numbers(rules, {})
    for key, number in numbers.items():
        with at("house_rules", key):
            if key not in known:
                raise Refused(f"{quoted(key)} is not a house rule; {hint(key, known)}")
            house_numbers(rules, {key: number})


def _fine_point(written: Place) -> FinePoint:
    x, y = map(read_coordinate, written)
    return x, y


def _point(written: Place) -> Point:
    x, y = map(round, _fine_point(written))
    return x, y


def _points(entry: UnitEntry, path: Path) -> list[FinePoint]:
    with at(*path, "places" if entry.places else "at"):
        if bool(entry.at) + bool(entry.places) + (entry.zone is not None) + bool(entry.room) > 1:
            raise Refused("give only one of at, places, zone and room")
        if len(entry.places) > entry.count:
            raise Refused(f"there are {len(entry.places)} places for a count of {entry.count}")
        return [_fine_point(each) for each in ([entry.at] if entry.at else entry.places)]


def _conduct(entry: SideEntry | UnitEntry) -> Conduct | None:
    """Its `unit` is still a name."""
    if isinstance(entry.stance, StanceEntry):
        return Conduct(entry.skill, entry.stance.kind, entry.stance.unit)
    return Conduct(entry.skill, entry.stance) if entry.skill or entry.stance else None


class _Ids:
    """Hands out ids made from names, each once."""

    def __init__(self) -> None:
        self.taken: dict[str, int] = {}

    def make(self, name: str) -> str:
        stem = made = slug(name)
        while made in self.taken:
            self.taken[stem] += 1
            made = f"{stem}-{self.taken[stem]}"
        self.taken[made] = 1
        return made


class _Assembly:
    def __init__(self, scenario: Scenario, rules: Ruleset[Any], plans: Plans) -> None:
        self.scenario = scenario
        self.plans = plans
        self.rules = rules
        self.templates = {each.key: each for each in rules.templates()}
        self.ids, self.side_ids, self.player_ids = _Ids(), _Ids(), _Ids()
        self.sides: dict[str, Side] = {}
        self.players: dict[str, Part] = {}
        self.to_place: list[UnitToPlace] = []
        self.copies: Counter[str] = Counter()
        self.individuals: set[Path] = set()
        self.named: dict[str, list[UnitToPlace]] = {}
        self.fights: list[tuple[str, str, FightEntry, UnitSpec | None]] = []
        self.sources: dict[str, Path] = {}

    def finish(self) -> Setup:
        scenario = self.scenario
        check_house_rules(scenario.house_rules, self.rules)
        for index, entry in enumerate(scenario.sides):
            side = SideEntry(entry) if isinstance(entry, str) else entry
            if name_key(side.name) in self.sides:
                raise BadField(("sides", index), f"{side.name} is listed twice")
            self.add_side(side)
        for index, fight in enumerate(scenario.fights):
            self.add_fight(fight, ("fights", index), None, 0)
        self.number_repeated_names()
        for placing in self.to_place:
            self.resolve_target(placing)
            placing.spec = self.resolve_stance(placing.spec, self.sources[placing.spec.id])
        sides = enumerate(self.sides.values())
        fights = tuple(self.fight_spec(*each) for each in self.fights)
        self.place_units(fights)
        return Setup(
            name=scenario.name,
            ruleset=self.rules.key,
            sides=tuple(self.resolve_stance(side, ("sides", index)) for index, side in sides),
            fights=fights,
            units=tuple(placing.spec for placing in self.to_place),
            players=tuple(self.players.values()),
            house=scenario.house_rules,
            options=scenario.options,
            plans={k: plan for k, plan in self.plans.by_key.items() if k not in STOCK_NAMES},
        )

    def place_units(self, fights: Sequence[FightSpec]) -> None:
        present: dict[str | None, list[UnitToPlace]] = {}
        planned = {fight.id for fight in fights if fight.plan}
        for unit in self.to_place:
            present.setdefault(unit.spec.fight, []).append(unit)
            if unit.room is not None and unit.spec.fight not in planned:
                raise BadField((*unit.path, "room"), f"{unit.spec.name} is in no fight with a plan")
        for fight, (*_, host) in zip(fights, self.fights, strict=True):
            if here := present.get(fight.id):
                if fight.plan is not None:
                    defenders = (host or here[0].spec).side
                    place_on_plan(fight, self.plans.by_key[fight.plan], here, defenders)
                form_up(fight, here, self.rules)

    def add_side(self, entry: SideEntry) -> None:
        side = Side(self.side_ids.make(entry.name), entry.name, entry.shown, _conduct(entry))
        self.sides[name_key(entry.name)] = side

    def side(self, name: str) -> str:
        if name_key(name) not in self.sides:
            known = [side.name for side in self.sides.values()]
            name = choose(name, known, "one of the sides")
        return self.sides[name_key(name)].id

    def add_fight(self, entry: FightEntry, path: Path, host: UnitSpec | None, depth: int) -> None:
        if len(self.fights) >= MAX_FIGHTS:
            raise BadField(path, f"a battle holds at most {MAX_FIGHTS} fights")
        name = entry.name or (f"Aboard {host.name}"[:120] if host else self.scenario.name)
        fight_id = self.ids.make(f"fight {name}")
        self.sources[fight_id] = path
        self.fights.append((fight_id, name, entry, host))
        for index, unit in enumerate(entry.units):
            self.add_units(unit, (*path, "units", index), fight_id, host, depth)

    def add_units(
        self, entry: UnitEntry, path: Path, fight: str | None, host: UnitSpec | None, depth: int
    ) -> None:
        if depth > MAX_DEPTH:
            raise BadField(path, f"units nest at most {MAX_DEPTH} deep")
        # A player's unit or a veteran is only in the first copy of a craft.
        if entry.player or entry.origin:
            if path in self.individuals:
                return
            self.individuals.add(path)
        name, sheet = self.sheet(entry, path)
        profile = self.check_sheet(entry, path, sheet)
        side = self.side_of(entry, path, host)
        points = _points(entry, path)
        model = UnitSpec(
            id="",
            name=name,
            side=side,
            sheet=sheet,
            fight=fight,
            aboard=host.id if host and not fight else None,
            post=self.post(entry, path, riding=fight is None),
            player=self.player(entry, path, side),
            group=entry.group,
            hidden=entry.hidden,
            arrives=entry.arrives,
            target=entry.target,
            tracks=entry.tracks,
            conditions=entry.conditions,
            origin=entry.origin,
            conduct=_conduct(entry),
            abilities=entry.abilities,
            plan=self.plans.key_of(entry.plan, path),
        )
        facing = _BEARINGS[entry.facing] if isinstance(entry.facing, str) else entry.facing
        for copy in range(entry.count):
            if len(self.to_place) >= MAX_UNITS:
                raise BadField(path, f"a battle holds at most {MAX_UNITS:,} units")
            numbered = self.next_copy(name) if entry.count > 1 else name
            spec = replace(model, id=self.ids.make(numbered), name=numbered)
            point = points[min(copy, len(points) - 1)] if points else None
            placing = UnitToPlace(
                spec, profile, path, point, entry.zone, entry.room, facing, copy < len(points)
            )
            self.to_place.append(placing)
            self.named.setdefault(name_key(numbered), []).append(placing)
            self.sources[spec.id] = path
            for index, rider in enumerate(entry.riders):
                self.add_units(rider, (*path, "riders", index), None, spec, depth + 1)
            if entry.fight:
                self.add_fight(entry.fight, (*path, "fight"), spec, depth + 1)

    def next_copy(self, name: str) -> str:
        self.copies[name] += 1
        return f"{name[:114]} {self.copies[name]}"

    def number_repeated_names(self) -> None:
        """Single units that share a name are numbered on from its counted copies."""
        uses = Counter(placing.spec.name for placing in self.to_place)
        for placing in self.to_place:
            name = placing.spec.name
            if uses[name] > 1 or name in self.copies:
                while name_key(numbered := self.next_copy(name)) in self.named:
                    pass
                placing.spec = replace(placing.spec, name=numbered)
                self.named[name_key(numbered)] = [placing]

    def sheet(self, entry: UnitEntry, path: Path) -> tuple[str, dict[str, Any]]:
        if entry.template is not None:
            with at(*path, "template"):
                key = choose(entry.template, self.templates, f"a template of {self.rules.name}")
            template = self.templates[key]
            return entry.name or template.name, template.sheet | (entry.stats or {})
        if entry.name is None:
            raise BadField(path, "a unit needs a name or a template")
        if entry.stats is None:
            raise BadField(path, f"{entry.name} needs a template or stats")
        return entry.name, entry.stats

    def check_sheet(self, entry: UnitEntry, path: Path, sheet: dict[str, Any]) -> Profile:
        with at(*path, "stats"):
            stats = read_stats(self.rules, sheet)
        profile = self.rules.profile(stats)
        if entry.tracks:
            known = fresh_tracks_of(self.rules, stats)
            for key, value in entry.tracks.items():
                with at(*path, "tracks", key):
                    if key not in known:
                        raise Refused(f"it has no such track; {hint(key, known)}")
                    checked_tracks(self.rules, stats, {key: value})
        with at(*path, "abilities"):
            check_abilities(self.rules, stats, entry.abilities)
        if profile.form != "craft" and (entry.riders or entry.fight):
            inside = "riders" if entry.riders else "fight"
            raise BadField((*path, inside), "only a craft can have anyone aboard")
        if profile.form != "craft" and entry.plan:
            raise BadField((*path, "plan"), "only a craft can have a deck plan")
        return profile

    def side_of(self, entry: UnitEntry, path: Path, host: UnitSpec | None) -> str:
        if entry.side is None:
            if host is None:
                raise BadField(path, "side is missing")
            return host.side
        with at(*path, "side"):
            if not self.scenario.sides and name_key(entry.side) not in self.sides:
                self.add_side(SideEntry(entry.side))
            return self.side(entry.side)

    def post(self, entry: UnitEntry, path: Path, *, riding: bool) -> str | None:
        if entry.post is None:
            return None
        with at(*path, "post"):
            if not riding:
                raise Refused("only one of a craft's riders can have a post")
            return choose(entry.post, self.rules.posts, "a post")

    def player(self, entry: UnitEntry, path: Path, side: str) -> str | None:
        if entry.player is None:
            return None
        key = name_key(entry.player)
        if key not in self.players:
            self.players[key] = Part(self.player_ids.make(entry.player), entry.player, side)
        if self.players[key].side != side:
            raise BadField((*path, "player"), f"{entry.player} already plays for another side")
        return self.players[key].id

    def unit(self, name: str) -> UnitSpec:
        found = self.named.get(name_key(name))
        if not found:
            known = (each.spec.name for each in self.to_place)
            raise Refused(f"no unit is called {quoted(name)}; {hint(name, known)}")
        if len(found) > 1:
            raise Refused(f"{len(found)} units are called {quoted(name)}; rename the one you mean")
        return found[0].spec

    def resolve_target(self, placing: UnitToPlace) -> None:
        spec = placing.spec
        if spec.target is not None:
            with at(*self.sources[spec.id], "target"):
                target = self.unit(spec.target)
                if spec.fight and target.fight != spec.fight:
                    raise Refused(f"{target.name} is not in the same fight")
            placing.spec = replace(spec, target=target.id)

    def resolve_stance(self, who: Played, path: Path) -> Played:
        if who.conduct is None or who.conduct.unit is None:
            return who
        with at(*path, "stance", "unit"):
            return replace(who, conduct=replace(who.conduct, unit=self.unit(who.conduct.unit).id))

    def goal(self, goal: Goal) -> Goal:
        if goal.system is not None:
            goal = replace(goal, system=choose(goal.system, self.rules.systems, "a system"))
        return replace(goal, unit=self.unit(goal.unit).id) if goal.unit else goal

    def fight_spec(
        self, key: str, name: str, entry: FightEntry, host: UnitSpec | None
    ) -> FightSpec:
        path, of_the_craft = self.sources[key], host.plan if host else None
        choice = entry.plan
        if host and self.plans.is_nearest(choice):
            size = self.rules.deck_size(read_stats(self.rules, host.sheet))
            choice = None if of_the_craft else PlanEntry(stock=STOCK_NAMES[size])
        plan = self.plans.key_of(choice, path) or of_the_craft
        if of_the_craft not in (None, plan):
            raise BadField((*path, "plan"), "its craft has another plan; give one of them only")
        goals, terrain = {}, []
        for side, goal in entry.goals.items():
            with at(*path, "goals", side):
                goals[self.side(side)] = self.goal(Goal(goal) if isinstance(goal, str) else goal)
        for index, piece in enumerate(entry.terrain):
            with at(*path, "terrain", index):
                terrain.append(Terrain(piece.kind, _point(piece.start), _point(piece.end)))
        with at(*path, "surprised"):
            surprised = self.side(entry.surprised) if entry.surprised else None
        setup = FightSetup(
            name=name,
            criticality=entry.criticality,
            method=entry.method,
            turn_by_turn=entry.turn_by_turn,
            hidden=entry.hidden,
            auto_accept=entry.auto_accept,
            close_quarters=bool(plan) if entry.close_quarters is None else entry.close_quarters,
            goals=goals,
            terrain=tuple(terrain),
            sight=entry.sight,
            surprised=surprised,
        )
        return FightSpec(key, setup, host.id if host else None, plan)
