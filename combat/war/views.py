"""What each audience sees of a war. A player sees what the sides of their characters know."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.display import Shown
from combat.engine.ruleset import HouseRule, Ruleset
from combat.engine.sheets.scalars import name_key
from combat.formats.roster.game_columns import RosterUnit
from combat.formats.unit_preview import UnitPreview, unit_preview
from combat.war.house_rules import WAR_RULES, house_of
from combat.war.records import usable
from combat.war.state import Engagement, Fate, Force, Place, Record, Settings, TheatreRoute, War
from combat.war.theatre import bodies, spelling


class Viewer(Struct, frozen=True):
    """The GM, or someone who knows what these sides know."""

    gm: bool = False
    sides: frozenset[str] = frozenset()

    def knows(self, side: str | None) -> bool:
        return self.gm or side in self.sides


THE_GM = Viewer(gm=True)


class ForceView(Shown, frozen=True):
    """An enemy's has only its id, name, side, place and `units`, as of the day `seen`."""

    id: str
    name: str
    side: str
    place: str
    units: int
    """Those that are not aboard another."""
    seen: int | None = None
    path: tuple[str, ...] = ()
    progress: int = 0
    days_left: int = 0
    """To the end of its path."""
    retreating: bool = False
    held: bool = False
    battle: str | None = None
    records: int = 0
    hurt: int = 0
    """Its records that are down, wounded or short of stores."""
    players: tuple[str, ...] = ()


class TheatreNeed(Shown, frozen=True):
    """Something that a day stops for. `about` is the id of the battle, or else of the record."""

    kind: Literal["battle", "settling", "fate", "rivals"]
    about: str
    text: str


class GmTheatre(Shown, frozen=True):
    ruleset: str | None
    """The game of the forces, once they have records."""
    settings: Settings
    house_rules: tuple[HouseRule, ...]
    house: dict[str, int]
    needs: list[TheatreNeed]
    records: int
    sides: list[str]
    """Those of its places, forces and records."""


class TheatreView(Shown, frozen=True):
    """With no `places`, the campaign has no theatre."""

    day: int
    picture: str | None
    places: list[Place]
    routes: tuple[TheatreRoute, ...]
    forces: list[ForceView]
    battles: list[Engagement]
    gm: GmTheatre | None = None


class RecordView(Shown, frozen=True):
    id: str
    ruleset: str
    unit: RosterUnit
    likeness: UnitPreview
    status: Fate
    kills: int
    battles: int
    carrier: str | None
    force: str | None
    battle: str | None
    rivals: tuple[str, ...] = ()


class SideRecords(Shown, frozen=True):
    side: str | None
    count: int
    records: list[RecordView]
    """The first of them."""


def records_of(war: War, player: str) -> list[Record]:
    wanted = name_key(player)
    return [r for r in war.records.values() if r.unit.player and name_key(r.unit.player) == wanted]


def viewer_for(war: War, players: Collection[str]) -> Viewer:
    sides = {record.unit.side for player in players for record in records_of(war, player)}
    return Viewer(sides=frozenset(filter(None, sides)))


def theatre_view(war: War, viewer: Viewer) -> TheatreView:
    members = war.members()
    forces = {
        key: ForceView(key, each.name, each.side, each.place, each.units, each.day)
        for key, each in sorted(
            (pair for side in viewer.sides for pair in war.seen.get(side, {}).items()),
            key=lambda pair: (pair[1].day, pair[0]),
        )
    } | {
        key: _own_force(war, force, members[key])
        for key, force in war.forces.items()
        if viewer.knows(force.side)
    }
    return TheatreView(
        day=war.day,
        picture=war.settings.picture,
        places=[each if viewer.gm else replace(each, notes="") for each in war.places.values()],
        routes=war.routes,
        forces=list(forces.values()),
        battles=[
            each if viewer.gm else replace(each, sides=tuple(filter(viewer.knows, each.sides)))
            for each in war.battles.values()
            if viewer.gm or (each.place and any(map(viewer.knows, each.sides)))
        ],
        gm=_for_the_gm(war) if viewer.gm else None,
    )


def record_views(war: War, records: Iterable[Record], viewer: Viewer) -> list[RecordView]:
    known = [each for each in records if viewer.knows(each.unit.side)]
    return [_record_view(each, viewer, war.find_game(each.ruleset)) for each in known]


def by_side(war: War, search: str, most: int) -> list[SideRecords]:
    """The players' sides first. Every side is given, whether or not the search finds any of it."""
    wanted, found = search.strip().casefold(), dict[str | None, list[Record]]()
    played = {record.unit.side for record in war.records.values() if record.unit.player}
    for record in war.records.values():
        unit, records = record.unit, found.setdefault(record.unit.side, [])
        if (
            wanted
            in f"{unit.name} {unit.side or ''} {unit.player or ''} {record.status}".casefold()
        ):
            records.append(record)
    return [
        SideRecords(side, len(found[side]), record_views(war, found[side][:most], THE_GM))
        for side in sorted(found, key=lambda side: (side not in played, side is None, side))
    ]


def undecided(war: War) -> dict[str, str]:
    """The players' records that came home down, each with the battle that can still change that.

    It no longer can once the record has gone into another or, in a force, once the day has passed.
    """
    return {
        key: each.last_battle
        for key, each in war.records.items()
        if each.status == "down" and each.unit.player and each.battle is None and each.last_battle
        if each.force is None or each.last_battle in war.battles
    }


def needs(war: War) -> list[TheatreNeed]:
    battles = [
        TheatreNeed("battle", each.id, f"{each.name} is still being fought")
        if each.live
        else TheatreNeed("settling", each.id, f"{each.name} is still being settled")
        for each in war.battles.values()
        if each.place and not each.ended
    ]
    fates = [
        TheatreNeed("fate", battle, f"{war.records[key].unit.name} is down: decide their fate")
        for key, battle in undecided(war).items()
        if battle in war.battles
    ]
    rivals = [
        TheatreNeed("rivals", each.id, f"{each.unit.name} is in several battles: pick one")
        for each in war.records.values()
        if each.rivals
    ]
    return battles + fates + rivals


def _own_force(war: War, force: Force, records: list[Record]) -> ForceView:
    legs = pairwise((force.place, *force.path))
    return ForceView(
        id=force.id,
        name=force.name,
        side=force.side,
        place=force.place,
        units=bodies(records),
        path=force.path,
        progress=force.progress,
        days_left=sum(war.neighbours[here][there] for here, there in legs) - force.progress,
        retreating=force.retreating,
        held=force.held,
        battle=next((record.battle for record in records if record.battle), None),
        records=len(records),
        hurt=sum(record.is_worn for record in records),
        players=tuple(dict.fromkeys(r.unit.player for r in records if r.unit.player)),
    )


def _for_the_gm(war: War) -> GmTheatre:
    ruleset = next((record.ruleset for record in war.records.values() if record.force), None)
    house, sides = house_of(war), sorted(spelling(war).values())
    return GmTheatre(ruleset, war.settings, WAR_RULES, house, needs(war), len(war.records), sides)


def _record_view(record: Record, viewer: Viewer, rules: Ruleset[Any]) -> RecordView:
    unit = usable(record.unit, rules)
    return RecordView(
        id=record.id,
        ruleset=record.ruleset,
        unit=unit if viewer.gm else replace(unit, notes=""),
        likeness=unit_preview(rules, unit.sheet, unit.tracks),
        status=record.status,
        kills=record.kills,
        battles=record.battles,
        carrier=record.carrier,
        force=record.force,
        battle=record.battle,
        rivals=record.rivals if viewer.gm else (),
    )
