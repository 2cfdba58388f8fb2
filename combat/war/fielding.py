"""Turns records into a battle's units: with their crews aboard, their players, and places."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec.structs import replace

from combat.engine import commands
from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.rounds.goals import main_fight
from combat.engine.ruleset import Profile, Ruleset
from combat.engine.sheets.scalars import name_key, slug
from combat.engine.sheets.units import read_stats
from combat.engine.state import DeckPlan, FightSetup, Part, Side, State
from combat.formats.scenario.placement import UnitToPlace, form_up
from combat.war.records import usable
from combat.war.state import Record

PlanReader = Callable[[str], DeckPlan]
FIGHT = "main"


def setup_of(
    fight: FightSetup,
    records: Sequence[Record],
    rules: Ruleset[Any],
    read_plan: PlanReader,
    like: State,
) -> Setup:
    """One fight, with the sides, parts and options of a battle that it is to be `like`."""
    played = {record.unit.side for record in records if record.unit.player}
    # The order of the sides gives their colours, and the players keep theirs from day to day.
    records = sorted(records, key=lambda record: record.unit.side not in played)
    field, spec = _Field(like, records, rules, FIGHT), FightSpec(FIGHT, fight)
    placed = [
        UnitToPlace(unit, field.profiles[unit.id], (), None, None, None, None, exact=False)
        for unit in field.units
        if unit.fight
    ]
    form_up(spec, placed, rules)
    playing = {unit.player for unit in field.units}
    return Setup(
        name=fight.name,
        ruleset=rules.key,
        sides=tuple(replace(side, conduct=None) for side in field.sides.values()),
        fights=(spec,),
        units=(*[each.spec for each in placed], *[unit for unit in field.units if not unit.fight]),
        players=tuple(part for part in field.parts.values() if part.id in playing),
        options=like.options,
        plans=field.plans(read_plan),
    )


def arrival_of(
    state: State, records: Sequence[Record], rules: Ruleset[Any], read_plan: PlanReader, due: int
) -> commands.Together:
    field = _Field(state, records, rules, main_fight(state).id)
    units = [replace(u, arrives=due, forms_up=True) if u.fight else u for u in field.units]
    return commands.Together(
        (
            *[commands.SetSide(s) for s in field.sides.values() if s.id not in state.sides],
            *[commands.SetPlayer(p) for p in field.parts.values() if p.id not in state.players],
            commands.AddUnits(tuple(units), field.plans(read_plan)),
        )
    )


class _Field:
    def __init__(
        self, state: State, records: Sequence[Record], rules: Ruleset[Any], fight: str
    ) -> None:
        self.rules, self.fight = rules, fight
        self.sides = {name_key(side.name): side for side in state.sides.values()}
        self.parts = {name_key(part.name): part for part in state.players.values()}
        self.profiles: dict[str, Profile] = {}
        self.ids = {record.id: _free_id(record.id, state.units) for record in records}
        self.units = [self._unit(record) for record in records]

    def plans(self, read_plan: PlanReader) -> dict[str, DeckPlan]:
        return {key: read_plan(key) for key in {unit.plan for unit in self.units} if key}

    def _unit(self, record: Record) -> UnitSpec:
        unit, key = usable(record.unit, self.rules), self.ids[record.id]
        profile = self.profiles[key] = self.rules.profile(read_stats(self.rules, unit.sheet))
        side, aboard = self._side(unit.side or "No side"), self.ids.get(record.carrier or "")
        has_post = aboard and profile.form == "person" and unit.post in self.rules.posts
        return UnitSpec(
            id=key,
            name=unit.name,
            side=side,
            sheet=unit.sheet,
            fight=None if aboard else self.fight,
            aboard=aboard,
            post=unit.post if has_post else None,
            player=self._part(unit.player, side) if unit.player else None,
            group=unit.group,
            tracks=unit.tracks,
            origin=record.id,
            plan=unit.plan,
            abilities=unit.abilities,
        )

    def _side(self, name: str) -> str:
        if name_key(name) not in self.sides:
            taken = {side.id for side in self.sides.values()}
            self.sides[name_key(name)] = Side(_free_id(slug(name), taken), name)
        return self.sides[name_key(name)].id

    def _part(self, name: str, side: str) -> str | None:
        """A part plays for one side, so the GM has a player's characters on any other."""
        if name_key(name) not in self.parts:
            taken = {part.id for part in self.parts.values()}
            self.parts[name_key(name)] = Part(_free_id(slug(name), taken), name, side)
        part = self.parts[name_key(name)]
        return part.id if part.side == side else None


def _free_id(stem: str, taken: Collection[str]) -> str:
    made, number = stem, 1
    while made in taken:
        made = f"{stem}-{(number := number + 1)}"
    return made
