"""What ends a fight without players early, under either method: a side breaks, or nobody gains."""

from math import hypot, inf
from zlib import crc32

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.events import StatusChanged
from combat.engine.rounds.searches import MOST_SWEEPS
from combat.engine.state import Fight, Lull, Status
from combat.engine.tactics.forces import Forces, Piece
from combat.engine.tactics.kinds import Kind
from combat.engine.tactics.matchups import Target
from combat.engine.terrain.ground import ground_of, has_routes

_KINDS_COMPARED = 24
"""With more kinds than this on a side, only a lull shows that the fight is stuck."""
_MOST_SEARCHING = 500
"""Rounds by which searches can put off the round limit."""


def is_broken(
    battle: Battle, fight: Fight, forces: Forces, side: str, strongest_enemy: float
) -> bool:
    strength, began_with = forces.strength[side], forces.full[side] * fight.now.worn.get(side, 1)
    worn = strength * 100 <= began_with * battle.house["break_point"]
    if not worn or strength >= strongest_enemy:
        return False
    return all(unit.side != side for unit in battle.state.expected(fight.id))


def break_sides(battle: Battle, fight: Fight, forces: Forces) -> None:
    """A broken side leaves the field, unless the enemy came to destroy it or one of its units."""
    strongest = max(forces.strength.values(), default=0)
    for side, pieces in forces.standing.items():
        if (
            not is_broken(battle, fight, forces, side, strongest)
            or fight.goal_of(side).kind == "escape"
        ):
            continue
        goals = [fight.goal_of(enemy) for enemy in forces.standing if enemy != side]
        own = {piece.id for piece in pieces}
        hunted = any(
            g.kind == "destroy" or (g.kind == "eliminate" and g.unit in own) for g in goals
        )
        if hunted or any(missile.side == side for missile in forces.ordnance):
            continue
        prizes = [goal.unit for goal in goals if goal.kind == "capture"]
        for piece in pieces:
            is_stranded = piece.kind.is_held or not (piece.design.fresh.dash or piece.unit.hidden)
            trapped = fight.aboard is not None or piece.id in prizes or is_stranded
            status: Status = "surrendered" if trapped else "withdrawn"
            battle.emit(StatusChanged(piece.id, status, "the side breaks"))


def lull_after(battle: Battle, fight: Fight, forces: Forces, searched: bool) -> tuple[Lull, str]:
    """With why the fight is stuck, if it is. `searched` is whether a search has made headway."""
    if not has_routes(fight):
        return _lull(battle, fight, forces, on_the_way=False)
    was, places = fight.lull or Lull(0, 0), _places_out_of_contact(battle, fight, forces)
    on_the_way = searched or places not in (0, was.places)
    lull, why = _lull(battle, fight, forces, on_the_way=on_the_way)
    if why and lull.rounds and not _anyone_is_seen(forces):
        why = "nobody can find any enemy"
    searching = min(_MOST_SEARCHING, was.searching + searched)
    return replace(lull, places=places, searching=searching), why


def _places_out_of_contact(battle: Battle, fight: Fight, forces: Forces) -> int:
    """Leaving out sides that have searched the whole map again and again."""
    ground, found = ground_of(battle.state, fight), []
    places = {side: [(p.x, p.y) for p in pieces] for side, pieces in forces.standing.items()}
    for side, own in places.items():
        if side not in fight.known or fight.known[side].sweeps < MOST_SWEEPS:
            enemies = {place for other in places if other != side for place in places[other]}
            lines = ground.seen_from(own, enemies)
            found += [place for place, seen in zip(own, lines, strict=True) if not seen]
    return crc32(repr(found).encode()) if found else 0


def _anyone_is_seen(forces: Forces) -> bool:
    return any(
        not piece.unit.is_hidden_from(side)
        for own, pieces in forces.standing.items()
        for side in forces.standing.keys() - {own}
        for piece in pieces
    )


def _lull(battle: Battle, fight: Fight, forces: Forces, *, on_the_way: bool) -> tuple[Lull, str]:
    """Headway is a new low of health or of range. A round `on_the_way` is not counted."""
    units, health = len(forces.pieces), round(forces.health)
    was = fight.lull
    if was is None or was.units != units:
        was = Lull(units, round(sum([piece.design.toughness for piece in forces.pieces.values()])))
    if health < was.health or forces.ordnance or _is_stormed(battle, forces):
        return Lull(units, min(health, was.health)), ""
    limit = battle.house.get(f"{fight.now.method}_rounds", battle.house["computer_rounds"])
    gap, rounds = _nearest_chance(fight, forces)
    if gap == inf:
        return was, "nobody can hurt any enemy in sight"
    if rounds > limit:
        return was, f"nobody can get in range within {limit} rounds"
    if was.gap is None or gap < was.gap:
        return Lull(units, was.health, int(gap)), ""
    if on_the_way:
        return was, ""
    lull, patience = Lull(units, was.health, was.gap, was.rounds + 1), battle.house["lull_rounds"]
    if gap and lull.rounds * 2 >= patience:
        return lull, f"nobody has come any nearer in {lull.rounds} rounds"
    return lull, f"nobody has gained anything in {patience} rounds" * (lull.rounds >= patience)


def _is_stormed(battle: Battle, forces: Forces) -> bool:
    fights = battle.state.fights.values()
    return any(each.status == "open" and each.aboard in forces.pieces for each in fights)


class _Group:
    """Units of one kind, and the box that they stand in."""

    def __init__(self, piece: Piece, place: Piece) -> None:
        self.piece, self.dash = piece, max(piece.kind.dash, place.kind.dash)
        self.west = self.east = place.x
        self.north = self.south = place.y

    def add(self, place: Piece) -> None:
        self.west, self.east = min(self.west, place.x), max(self.east, place.x)
        self.north, self.south = min(self.north, place.y), max(self.south, place.y)

    def gap(self, other: "_Group") -> float:
        across = max(0, self.west - other.east, other.west - self.east)
        return hypot(across, max(0, self.north - other.south, other.north - self.south))


def _nearest_chance(fight: Fight, forces: Forces) -> tuple[float, float]:
    """The fewest metres, and the fewest rounds, before anyone could hurt or board an enemy."""
    groups: dict[tuple[str, Kind, Target, bool], _Group] = {}
    for side, pieces in forces.standing.items():
        for place in pieces:
            for piece in (place, *place.carries) if place.carries else (place,):
                key = side, piece.kind, piece.as_target, piece.unit.hidden or piece is not place
                if key in groups:
                    groups[key].add(place)
                elif piece.health:
                    groups[key] = _Group(piece, place)
    if len(groups) > 2 * _KINDS_COMPARED:
        return 0, 0
    metres = rounds = inf
    for (side, kind, _, _), own in groups.items():
        boards = fight.goal_of(side).kind == "capture"
        for (other, their_kind, target, unseen), theirs in groups.items():
            if other == side or unseen:
                continue
            reach = kind.against(target).reach
            if reach < 0 and not boards:
                continue
            gap = max(0, own.gap(theirs) - max(0, reach))
            if not gap:
                return 0, 0
            pace = own.dash + (theirs.dash if their_kind.against(own.piece.as_target).peak else 0)
            metres, rounds = min(metres, gap), min(rounds, gap / pace if pace else inf)
    return metres, rounds
