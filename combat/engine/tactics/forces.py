"""The units of one fight as the computer sees them, and each side's strength against the rest."""

import math
from collections.abc import Iterator

from msgspec.structs import astuple

from combat.engine.battle import Battle
from combat.engine.geometry import in_square, square
from combat.engine.state import Fight, Footing, Point, State, Unit
from combat.engine.tactics.kinds import Design, Kind, Table, lasting_conditions
from combat.engine.tactics.matchups import FIGHT_LENGTH, Target

_KINDS_WEIGHED = 6
"""A unit's fire is measured against this many kinds of enemy, those with the most to lose."""
_MOST_PAIRS = 200
"""With very many kinds, each is measured against fewer."""
_LEAST_FIRE = 0.002
"""As a share of its own toughness, so that even an unarmed unit is a loss."""

Mix = tuple[tuple[Design, float], ...]


class Piece:
    """A unit on the map, or one that a craft there could launch."""

    status = "active"
    """So that a `Crowd` lists it. Its unit says whether it still stands."""
    design: Design
    seats: tuple[Unit, ...]
    kind: Kind
    as_target: Target
    locked_on: str | None
    locked_kind: Kind
    """Its kind against the unit that it has `locked_on` to."""
    health: float
    fire: float
    """The damage that it can expect to deal this enemy in a round."""
    strength: float

    def __init__(self, unit: Unit) -> None:
        self.unit, self.id, self.side, self.x, self.y = unit, unit.id, unit.side, unit.x, unit.y
        self.host: Piece | None = None
        self.carries: list[Piece] = []
        self.aimed = 0.0
        """The damage that the plan being made expects to deal it."""
        self.turn = 0
        """The lowest acts first."""
        self.facing, self.evading = unit.facing, False

    def footing(self) -> Footing:
        return Footing(self.x, self.y, self.facing, self.turn, self.evading)


class Forces:
    """A unit's strength is the root of its fire times the damage that it can still take.

    Its fire is measured against all the enemies that have taken part, so that a side's strength
    falls with its own losses and not with theirs.
    """

    def __init__(self, battle: Battle, fight: Fight, seen_by: str | None = None) -> None:
        """With `seen_by`, it has none of the units that are hidden from that side."""
        self._seen_by = seen_by
        self.table, self.now = Table.of(battle, fight), fight.now
        self._fight_id, self._state, self._rules = fight.id, battle.state, battle.rules
        self._zone = fight.now.grid.increment if fight.now.grid.layout == "zones" else 0
        self._index: object = None
        self._order: object = None
        self._designs_changed = False
        """If so, every side's mix of enemies has to be weighed again."""
        self._fires: dict[str, tuple[Mix, dict[Kind, float]]] = {}
        self.pieces: dict[str, Piece] = {}
        self.full: dict[str, float] = {}
        """Each side's strength if none of its units were hurt."""
        self.strength: dict[str, float] = {}
        """Of the sides that hold ground."""
        self.standing: dict[str, list[Piece]] = {}
        """By side, those on the map that hold ground."""
        self.ordnance: list[Piece] = []
        self.fallen: list[Piece] = []
        """People who are down, and could be got up."""
        self.adrift: list[Piece] = []
        """People who got out of a wreck. They take no part, but a blast would catch them."""
        self.health = 0.0
        self.has_secrets = False
        """Whether any of its units is hidden from some side."""
        self._watched: list[str] = []
        """All whose change would call for a new count."""
        self._as_counted: list[Unit] | None = None

    def refresh(self) -> None:
        state, units = self._state, self._state.units
        if state.index is not self._index or self._designs_changed:
            self._enrol(state)
        now, watched = state.fights[self._fight_id].now, [*map(units.__getitem__, self._watched)]
        if watched != self._as_counted:
            self._as_counted = watched
            self._count(now.method != "simple" or bool(now.initiative))
            if self._designs_changed:
                self.refresh()
        if now.initiative and self._order is not now.initiative:
            self._put_in_order(now.initiative)

    def _count(self, on_the_map: bool) -> None:
        units, self.has_secrets = self._state.units, False
        standing: dict[str, list[Piece]] = {}
        strength: dict[str, float] = {}
        ordnance, fallen, health = [], [], 0.0
        for piece in self.pieces.values():
            unit = units[piece.id]
            if unit is not piece.unit or not piece.design.is_lasting:
                self._update(piece, unit, on_the_map)
            if unit.hidden or unit.unseen_by:
                self.has_secrets = True
            if unit.status != "active":
                piece.health = piece.strength = 0
                if unit.status == "down" and piece.host is None and piece.design.can_be_aided:
                    fallen.append(piece)
            elif unit.form == "ordnance":
                ordnance.append(piece)
            elif piece.host is None or piece.host.health:
                if piece.host is None:
                    standing.setdefault(piece.side, []).append(piece)
                strength[piece.side] = strength.get(piece.side, 0) + piece.strength
                health += piece.health
        self.standing, self.strength = standing, strength
        self.ordnance, self.fallen, self.health = ordnance, fallen, health
        if self.adrift:
            self.adrift = [each for each in self.adrift if units[each.id].status == "active"]

    def _update(self, piece: Piece, unit: Unit, on_the_map: bool) -> None:
        was, piece.unit, piece.seats = piece.unit, unit, (unit, *piece.seats[1:])
        if on_the_map:
            piece.x, piece.y = self._place(unit) if self._zone else (unit.x, unit.y)
            piece.facing = unit.facing
        design = piece.design
        if unit.conditions is not was.conditions and (
            lasting_conditions(unit) or lasting_conditions(was)
        ):
            self._seat(piece)
        if unit.status == "active" and (
            unit.tracks is not was.tracks
            or piece.design is not design
            or not (design.is_lasting and piece.health)
        ):
            self._size_up(piece)

    def _put_in_order(self, initiative: dict[str, int]) -> None:
        self._order = initiative
        turns = {unit_id: turn for turn, unit_id in enumerate(initiative)}
        for piece in self.pieces.values():
            piece.turn = turns.get(piece.id, len(turns))

    def catches_friend(self, side: str, target: Piece, area: int) -> bool:
        centre, is_caught = (target.x, target.y), self._rules.is_caught_by
        return any(
            in_square(centre, area, each.x, each.y)
            and each.side == side
            and is_caught(each.unit, area)
            for each in self.standing.get(side, []) + self.adrift
        )

    def _enrol(self, state: State) -> None:
        """After units have come, gone or changed sides."""
        self._index, known, fires = state.index, self.pieces, self._fires
        self._designs_changed = False
        self.pieces, self._fires, changed = {}, {}, []
        weights: dict[str, dict[Design, float]] = {}
        for unit, host in self._taking_part(state):
            piece = known.get(unit.id)
            if piece is None or piece.unit is not unit:
                changed.append(piece := self._placed(unit))
                self._seat(piece)
            self.pieces[unit.id], piece.carries = piece, []
            piece.host = self.pieces[host] if host else None
            if piece.host:
                piece.host.carries.append(piece)
            if unit.form != "ordnance":
                own = weights.setdefault(unit.side, {})
                own[piece.design] = own.get(piece.design, 0) + piece.design.toughness
        for side in {piece.side for piece in self.pieces.values()}:
            mix = _enemy_mix(weights, side)
            self._fires[side] = mix, self.table.fires_against(mix)
        self.full = {
            side: sum(
                weight * math.sqrt(self._fire(side, design.fresh) / design.toughness)
                for design, weight in own.items()
            )
            for side, own in weights.items()
        }
        for piece in changed if fires == self._fires else self.pieces.values():
            self._size_up(piece)
        self._order = None
        members = state.members(self._fight_id)
        self.adrift = [self._placed(unit) for unit in members if _is_adrift(unit)]
        riders = [key for craft in self.pieces for key in state.index.aboard.get(craft, ())]
        self._watched = [*self.pieces, *riders, *[piece.id for piece in self.adrift]]
        self._as_counted = None

    def _place(self, unit: Unit) -> Point:
        """Among zones, only the zone counts."""
        return square((unit.x, 0), self._zone)[0] * self._zone, 0

    def _placed(self, unit: Unit) -> Piece:
        piece = Piece(unit)
        if self._zone:
            piece.x, piece.y = self._place(unit)
        if footing := self._state.fights[self._fight_id].footings.get(unit.id):
            piece.x, piece.y, piece.facing, piece.turn, piece.evading = astuple(footing)
        return piece

    def _taking_part(self, state: State) -> Iterator[tuple[Unit, str | None]]:
        """Standing or fallen, each with the craft that carries it."""
        units, aboard = state.units, state.index.aboard
        for unit in state.members(self._fight_id):
            if _is_adrift(unit) or unit.is_gone or unit.status == "away" or self._is_unseen(unit):
                continue
            yield unit, None
            for rider in [units[key] for key in aboard[unit.id]] if unit.id in aboard else ():
                rides = rider.fight is None and rider.post is None and rider.side == unit.side
                known = rides and not rider.is_gone and not self._is_unseen(rider)
                if known and self._rules.can_leave(rider, unit):
                    yield rider, unit.id

    def _is_unseen(self, unit: Unit) -> bool:
        return self._seen_by is not None and unit.is_hidden_from(self._seen_by)

    def _seat(self, piece: Piece) -> None:
        seats: tuple[Unit, ...] = (piece.unit,)
        if piece.id in self._state.index.aboard:
            riders = self._state.riders(piece.id)
            seats += tuple([rider for rider in riders if rider.post and rider.can_act])
        design = self.table.design(seats)
        if getattr(piece, "design", design) is not design:
            self._designs_changed = True
        piece.seats, piece.design = seats, design

    def _size_up(self, piece: Piece) -> None:
        unit = piece.unit
        if piece.design.is_lasting:
            locked_on = unit.target
        else:
            self._seat(piece)
            locked_on = next((seat.target for seat in piece.seats if seat.target), None)
        design = piece.design
        piece.kind = kind = design.kind(piece.seats)
        piece.locked_on = locked_on
        piece.locked_kind = design.kind(piece.seats, locked_on) if locked_on else kind
        piece.as_target = design.target(unit)
        piece.health = health = max(1, self._rules.toughness(unit))
        piece.fire = fire = self._fires[piece.side][1].get(kind) or self._fire(piece.side, kind)
        piece.strength = math.sqrt(fire * health)

    def _fire(self, side: str, kind: Kind) -> float:
        mix, fires = self._fires[side]
        if kind not in fires:
            fire = sum(share * _fire_against(kind, enemy) for enemy, share in mix)
            fires[kind] = max(fire, _LEAST_FIRE * kind.design.toughness)
        return fires[kind]


def _is_adrift(unit: Unit) -> bool:
    return unit.escapee and unit.form == "person"


def _enemy_mix(weights: dict[str, dict[Design, float]], side: str) -> Mix:
    """A side with no enemy yet is measured against itself."""
    enemies = [own for other, own in weights.items() if other != side] or weights.values()
    heaviest = sorted([each for own in enemies for each in own.items()], key=lambda each: -each[1])
    del heaviest[max(1, min(_KINDS_WEIGHED, _MOST_PAIRS // len(weights.get(side) or [side]))) :]
    total = sum(weight for _, weight in heaviest)
    return tuple([(design, weight / total) for design, weight in heaviest])


def _fire_against(kind: Kind, enemy: Design) -> float:
    """An outranged unit loses the rounds that it spends closing in: at most, half of the fight."""
    own = kind.against(enemy.fresh_target)
    if not own.peak:
        return 0
    theirs = enemy.fresh.against(kind.design.fresh_target).reach
    closing = (
        min(FIGHT_LENGTH, (theirs - own.reach) / (kind.dash or 1)) if theirs > own.reach else 0
    )
    return own.sustained * FIGHT_LENGTH / (FIGHT_LENGTH + closing)


def forces_in(battle: Battle, fight: Fight) -> Forces:
    """As they are now."""
    forces, now = battle.forces.get(fight.id), fight.now
    if forces is None or forces.now.grid != now.grid or forces.now.method != now.method:
        forces = battle.forces[fight.id] = Forces(battle, fight)
    forces.refresh()
    return forces


def forces_known_to(battle: Battle, fight: Fight, side: str) -> Forces:
    """So that not even the measure of its own units' fire tells it of an enemy that is unseen."""
    forces = Forces(battle, fight, side)
    forces.refresh()
    return forces


def strength_by_side(battle: Battle) -> dict[str, float]:
    """Over all of a battle's fights."""
    total = dict.fromkeys(battle.state.sides, 0.0)
    for fight in battle.state.fights.values():
        for side, strength in forces_in(battle, fight).strength.items():
            total[side] += strength
    return total
