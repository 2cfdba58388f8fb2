"""Makes a war agree with a battle: records enter it, come home from it, and are taken back."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.errors import Refused
from combat.engine.rounds.goals import main_fight
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.scalars import name_key
from combat.engine.state import State, Unit
from combat.formats.roster.game_columns import RosterUnit
from combat.rulesets import find_ruleset
from combat.war import results
from combat.war.events import (
    BattleEvent,
    BattleSet,
    Change,
    Enlisted,
    Entered,
    ForceRemoved,
    Returned,
    TakenBack,
    difference,
    patched,
)
from combat.war.later_orders import LaterOrders
from combat.war.records import ashore, discharge
from combat.war.results import Standings
from combat.war.state import FALLEN, SERVING, Engagement, Force, Record, War
from combat.war.theatre import look, spelling, way_back

Homecomings = Callable[[int], Returned]
"""Reads the one in a commit of the war."""
STALE = "stale"
"""In `Report.before`: whatever came home from the battle may no longer hold."""


class Report(Struct, frozen=True):
    """A battle as it is now. One that is gone, or holds only copies, has an empty state."""

    battle: str
    state: State
    before: Standings
    kills: Callable[[], Mapping[str, int]] = dict
    plans: Callable[[], Mapping[str, str]] = dict
    """These two are asked only when results come home."""
    arrivals: Callable[[], Mapping[str, Unit]] = dict
    """Its units as they entered it."""
    place: str | None = None
    """Where it is, if the war does not know it yet."""
    was: State | None = None
    """Just before the change, if that was made at its own table, or it is being replaced."""
    later: LaterOrders | None = None


def service(record: Record, past: Homecomings) -> Iterator[tuple[Returned, int]]:
    """Its homecomings, the latest first, each with the kills that it brought."""
    at, kills = record.returned_at, record.kills
    while at:
        was = (homecoming := past(at)).was[record.id]
        yield homecoming, kills - was.get("kills", kills)
        at, kills = was["returned_at"], was.get("kills", kills)


def came_home_from(battle: str, record: Record, past: Homecomings) -> bool:
    """It may have fought elsewhere since."""
    return any(each.battle == battle for each, _ in service(record, past))


def enter(
    change: Change, engagement: Engagement, records: Sequence[Record], by: str = "", at: int = 0
) -> None:
    sides = (*engagement.sides, *[record.unit.side for record in records if record.unit.side])
    live = engagement.live or any(record.unit.player for record in records)
    engagement = replace(engagement, sides=tuple(dict.fromkeys(sides)), live=live)
    change.set_battle(engagement.id, engagement)
    change.emit(Entered(engagement.id, tuple([record.id for record in records]), by, at))


def follow(change: Change, report: Report, past: Homecomings, commit: int) -> None:
    """`commit` is the one that the change will be. It refuses to undo what later play rests on."""
    _Following(change, report, past).run(commit)


class _Following:
    def __init__(self, change: Change, report: Report, past: Homecomings) -> None:
        self.change, self.war, self.past = change, change.state, past
        self.report, self.battle, self.state = report, report.battle, report.state
        self.units, self.now = results.fielded(self.state), results.standings(self.state)
        self.forces: set[str | None] = set()
        """Those that records may have left."""
        self.made: list[str] = []
        """Records first made by a homecoming that is being worked out again."""
        self.later = report.later or LaterOrders(self.now)

    @property
    def rules(self) -> Ruleset[Any]:
        return find_ruleset(self.state)

    def run(self, commit: int) -> None:
        change, war, before, now = self.change, self.war, self.report.before, self.now
        changed = [key for key in before | now if before.get(key, 0) != now.get(key, 0)]
        known = [war.records[key] for key in changed if key in war.records]
        known = [r for r in known if self.battle not in r.rivals]
        gone_home = [r for r in known if before.get(r.id) and r.battle != self.battle]
        self._take_back(self._with_companions(gone_home))
        new = [key for key in changed if key not in before and key not in war.records and now[key]]
        for key in new:
            unit = self.units[key]
            blank = RosterUnit(unit.name, unit.sheet.values)
            change.emit(Enlisted(Record(key, self.state.ruleset, blank)))
        arrived = [r.id for r in known if r.id not in before and r.battle != self.battle]
        self._admit([war.records[key] for key in (*arrived, *new)], new)
        held = [record for record in war.records.values() if record.battle == self.battle]
        for record in held:
            if record.id not in now:
                edited = tuple(dict.fromkeys((*record.edited_before, *record.edited)))
                change.set_record(replace(record, battle=None, edited=edited))
        if done := [record for record in held if now.get(record.id)]:
            self._bring_home(done, (*self.made, *new), commit)
        self._close(holds_some=any(now.get(record.id, 1) is None for record in held))
        if change.events:
            look(change)
            if self.battle in war.battles and not any(
                isinstance(event, BattleEvent) for event in change.events
            ):  # An undo in the war follows afresh only the battles that its commits name.
                change.emit(BattleSet(self.battle, war.battles[self.battle]))

    # Going in

    def _admit(self, records: list[Record], new: Collection[str]) -> None:
        records = [record for record in records if record.ruleset == self.state.ruleset]
        for record in records:
            name = record.unit.name
            if other := record.battle or next(iter(record.rivals), None):
                where = self.war.battles[other].name
                raise Refused(f"{name} is in {where}, and can be in only one battle at a time")
            if record.status in FALLEN:
                raise Refused(f"{name} is {record.status}: change that on its record first")
        if not records:
            return
        first = Engagement(self.battle, self.state.name, self.report.place)
        enter(self.change, self.war.battles.get(self.battle, first), records)
        for record in (self.war.records[each.id] for each in records if each.id not in new):
            unlike, edited = self._unlike(record), self.later.edits_of(record.id)
            self.change.set_record(replace(record, unlike_unit=unlike, edited=edited))

    def _unlike(self, record: Record) -> tuple[str, ...]:
        """A battle that is adopted has been played, and what it changed since the start counts."""
        unit, sides = self.units[record.id], self.state.sides
        if not (now := results.unlike(record, unit, sides[unit.side].name)):
            return ()
        first = self.report.arrivals().get(unit.id, unit)
        at_first = results.unlike(record, first, sides.get(first.side, sides[unit.side]).name)
        return tuple([each for each in now if each in at_first])

    # Coming home

    def _bring_home(self, records: list[Record], new: Sequence[str], commit: int) -> None:
        change, war = self.change, self.war
        kills, plans, sides = self.report.kills(), self.report.plans(), spelling(war)
        placed_last = sorted(records, key=lambda record: "force" in record.edited)
        forces = {r.force: war.forces[r.force] for r in placed_last if r.force is not None}
        after = [
            replace(
                self._as_it_left(record, plans, sides),
                battle=None,
                kills=record.kills + kills.get(self.units[record.id].id, 0),
                battles=record.battles + 1,
                last_battle=self.battle,
                returned_at=commit,
            )
            for record in records
        ]
        forces |= self._forces_beside(forces)
        after = self._regrouped(after, forces)
        home = {record.id: record for record in after}
        after = [self._parted(self._landed(record, home), home) for record in after]
        was = {record.id: difference(record, war.records[record.id]) for record in after}
        engagement = war.battles[self.battle]
        change.emit(Returned(self.battle, engagement, war.day, was, (*forces.values(),), (*new,)))
        for record in after:
            change.set_record(record)
        self.forces.update(forces)

    def _forces_beside(self, forces: Mapping[str, Force]) -> dict[str, Force]:
        """The battle's others, which a prize may join though none of them comes home with it."""
        war, places = self.war, {force.place for force in forces.values()}
        keys = (war.records[key].force for key in self.units if key in war.records)
        return {key: war.forces[key] for key in keys if key and war.forces[key].place in places}

    def _as_it_left(
        self, record: Record, plans: Mapping[str, str], sides: dict[str, str]
    ) -> Record:
        unit, edited, rules = (
            self.units[record.id],
            (*record.edited, *record.unlike_unit),
            self.rules,
        )
        left = results.as_it_left(self.state, unit, rules, record.unit, plans)
        left = replace(left, side=sides.get(name_key(left.side or ""), left.side))
        host = results.carrier_of(self.state, unit)
        carrier = host.origin if host and host.origin in self.war.records else None
        return replace(
            record,
            unit=results.keeping_edits(left, record.unit, edited, rules),
            status=record.status if "status" in edited else results.fate_of(self.state, unit),
            carrier=record.carrier if "aboard" in edited else carrier,
        )

    def _landed(self, record: Record, home: Mapping[str, Record]) -> Record:
        """A craft that was launched goes back to its carrier, if the two leave together."""
        before, unit = self.war.records[record.id], self.units[record.id]
        carrier = home.get(before.carrier or "")
        if carrier is None or carrier.carrier or record.carrier or unit.form != "craft":
            return record
        ways = {
            (r.status, r.force, r.unit.side, results.falls_back(self.state, self.units[r.id]))
            for r in (record, carrier)
        }
        if len(ways) > 1 or record.status != "active" or "aboard" in record.edited:
            return record
        aboard = replace(record.unit, aboard=carrier.unit.name)
        return replace(record, carrier=carrier.id, unit=aboard)

    def _parted(self, record: Record, home: Mapping[str, Record]) -> Record:
        """Those in a force, and prisoners, stay aboard only a craft that goes where they do."""
        key = record.carrier or ""
        carrier = home.get(key) or self.war.records.get(key)
        if carrier is None or not (record.force or record.status == "surrendered"):
            return record
        ways = {(each.unit.side, each.status == "surrendered") for each in (record, carrier)}
        return ashore(record) if len(ways) > 1 else record

    def _regrouped(self, records: list[Record], forces: dict[str, Force]) -> list[Record]:
        """The lost leave their forces, prizes and passengers change theirs, and some fall back."""
        by_side = {force.side: key for key, force in reversed(forces.items())}
        by_id, leaving = {record.id: record for record in records}, dict[str, list[str]]()
        for record in records:
            placed = self.later.placed.get(record.id)
            if placed and record.status in SERVING and record.unit.side == placed.unit.side:
                by_id[record.id] = replace(record, force=placed.force)
                continue
            outer = record
            for _ in records:  # An edit of who is aboard what may have made a ring.
                host = by_id.get(outer.carrier or "")
                if host is None or host.status not in SERVING:
                    break
                outer = host
            force = forces.get(outer.force or record.force or "")
            if force is not None and force.side != record.unit.side:
                force = forces.get(by_side.get(record.unit.side or "", ""))
            key = force.id if force and record.status in SERVING else None
            by_id[record.id] = replace(record, force=key)
            if key and results.falls_back(self.state, self.units[record.id]):
                leaving.setdefault(key, []).append(record.id)
        everyone = (self.war.records | by_id).values() if leaving else ()
        for key, keys in leaving.items():
            staying = {r.id for r in everyone if r.force == key and r.status == "active"} - {*keys}
            fleeing = self._fall_back(forces[key], whole=not staying)
            by_id |= {each: replace(by_id[each], force=fleeing) for each in keys}
        return list(by_id.values())

    def _fall_back(self, force: Force, *, whole: bool) -> str:
        """Part of a force becomes one of its own, which others of it join until it has left."""
        war = self.war
        if not whole:
            key = blake2b(f"{force.id} {self.battle} {war.day}".encode(), digest_size=6).hexdigest()
            force = replace(force, id=key, name=f"{force.name[:100]} (withdrawn)")
        if force.id in self.later.forces:
            return force.id
        if not force.progress:
            force = replace(force, path=way_back(war, force), retreating=True, held=False)
        self.change.set_force(force)
        return force.id

    # Being taken back

    def _with_companions(self, records: list[Record]) -> list[Record]:
        """Who carries whom, and who falls back, depend on all who came home together."""
        commits = {record.returned_at for record in records if record.last_battle == self.battle}
        home = (self.war.records.get(key) for key, result in self.now.items() if commits and result)
        others = [r for r in home if r and r.returned_at in commits and r.battle is None]
        return list({record.id: record for record in (*records, *others)}.values())

    def _take_back(self, records: list[Record]) -> None:
        change, war, by_commit = self.change, self.war, dict[int, list[Record]]()
        for record in records:
            if (why := self._later_play(record)) is None:
                by_commit.setdefault(record.returned_at, []).append(record)
            elif why and not self.now.get(record.id):
                raise Refused(f"{record.unit.name} came home from this battle, and {why}")
            elif why and self._fares_otherwise(record):
                name = record.unit.name
                raise Refused(f"play has gone on since {name} came home: change the record instead")
        if by_commit:
            change.emit(TakenBack(self.battle))
        for at, some in sorted(by_commit.items(), reverse=True):
            homecoming = self.past(at)
            change.set_battle(self.battle, war.battles.get(self.battle, homecoming.engagement))
            earlier = {force.id: force for force in homecoming.forces if force.place in war.places}
            self.later.note(war, some, homecoming, self.report.was or State())
            self.made += [r.id for r in some if r.id in homecoming.new and self.now.get(r.id)]
            for record in some:
                self._restore(record, patched(record, homecoming.was[record.id]), earlier)
            made = (record for record in some if record.id in homecoming.new)
            discharge(
                change, [r.id for r in made if r.id not in self.now and not (r.edited or r.force)]
            )

    def _fares_otherwise(self, record: Record) -> bool:
        """Whether an ended battle has changed its wounds, or its fate to one that it has not."""
        was, unit = self.report.was, self.units[record.id]
        if was is None or was.phase != "ended" or unit.id not in was.units:
            return False
        if unit.status != was.units[unit.id].status:
            return results.fate_of(self.state, unit) != record.status
        return unit.tracks != was.units[unit.id].tracks

    def _restore(self, record: Record, was: Record, earlier: dict[str, Force]) -> None:
        war, rules = self.war, self.war.find_game(record.ruleset)
        force = war.forces.get(was.force or "")
        is_its_own = force and force.id == record.force and force.id not in self.later.forces
        if record.id in self.later.placed:
            was = replace(was, force=record.force)
        elif was.force in earlier and (force is None or is_its_own):
            self.change.set_force(_on_todays_map(war, earlier[was.force]))
        if "aboard" in record.edited:
            was = replace(was, carrier=record.carrier)
        self.forces.add(record.force)
        was = replace(
            was,
            unit=results.keeping_edits(was.unit, record.unit, record.edited, rules),
            status=record.status if "status" in record.edited else was.status,
            force=was.force if was.force in war.forces else None,
            carrier=was.carrier if was.carrier in war.records else None,
        )
        self.change.set_record(was)

    def _later_play(self, record: Record) -> str | None:
        """Why its homecoming must stand. It is empty if it never came home from this battle."""
        if not came_home_from(self.battle, record, self.past):
            return ""
        homecoming = self.past(record.returned_at)
        if other := record.battle or next(iter(record.rivals), None):
            return f"is now in {self.war.battles[other].name}: delete that battle first"
        if homecoming.battle != self.battle:
            return f"has since fought in {homecoming.engagement.name}, which depends on that"
        if record.force and homecoming.day != self.war.day:
            return f"it is now day {self.war.day}: undo the days since day {homecoming.day} first"
        return None

    # Afterwards

    def _close(self, *, holds_some: bool) -> None:
        change, war, state = self.change, self.war, self.state
        left = self.forces.intersection(war.forces) - {r.force for r in war.records.values()}
        for key in sorted(filter(None, left)):
            change.emit(ForceRemoved(key))
        if (engagement := war.battles.get(self.battle)) is None:
            return
        for record in [each for each in war.records.values() if self.battle in each.rivals]:
            if record.id in self.now:
                holds_some = True
            else:
                rivals = tuple([key for key in record.rivals if key != self.battle])
                change.set_record(replace(record, rivals=rivals))
        if not holds_some and not (state.fights and engagement.place in war.places):
            change.set_battle(self.battle, None)
            return
        ended = state.phase == "ended"
        outcome = main_fight(state).outcome if ended else None
        winner = state.sides[outcome.winner].name if outcome and outcome.winner else None
        change.set_battle(
            self.battle, replace(engagement, name=state.name, ended=ended, winner=winner)
        )


def _on_todays_map(war: War, force: Force) -> Force:
    """It halts if a route of its path has been removed."""
    legs = pairwise((force.place, *force.path))
    is_open = all(there in war.neighbours.get(here, ()) for here, there in legs)
    return force if is_open else replace(force, path=(), progress=0)
