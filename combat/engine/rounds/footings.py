"""Where Simple Combat starts from: squads, the ranges between them, and the order of turns."""

from math import hypot

from combat.engine.battle import Battle
from combat.engine.geometry import terrain_of
from combat.engine.state import Fight, Footing, Point
from combat.engine.tactics.forces import Forces, Piece
from combat.engine.tactics.ground import is_covered, shelter

_SQUAD_SPREAD = 4
"""Like units are one squad if they are this many times nearer to each other than to the enemy."""
_TURNS = 10**6
"""More than there are units, so that initiative comes before the order of arrival."""


def draw_up(battle: Battle, fight: Fight, forces: Forces) -> dict[str, Footing]:
    """Gives a footing to those that lack one, and returns the new ones."""
    for missile in forces.ordnance:
        if target := forces.pieces.get(missile.unit.target or ""):
            missile.x = missile.unit.x + target.x - target.unit.x
            missile.y = missile.unit.y + target.y - target.unit.y
    footings = fight.footings
    if not [p for side in forces.standing.values() for p in side if p.id not in footings]:
        return {}
    new = [p for p in forces.pieces.values() if p.id not in fight.footings and p.health]
    new = [piece for piece in new if piece.unit.form != "ordnance"]
    _roll_initiative(battle, forces, new, len(fight.footings))
    for side in forces.standing:
        enemies = [p for other, own in forces.standing.items() if other != side for p in own]
        arrivals = [piece for piece in new if piece.side == side and piece.host is None]
        _form_squads(fight, arrivals, _middle(enemies))
    return {piece.id: piece.footing() for piece in new}


def _roll_initiative(battle: Battle, forces: Forces, new: list[Piece], earlier: int) -> None:
    present = [piece.unit for side in forces.standing.values() for piece in side]
    bonuses = battle.rules.initiative_bonuses(present, [piece.unit for piece in new])
    rolled: dict[object, int] = {}
    for arrival, (piece, bonus) in enumerate(zip(new, bonuses, strict=True), start=earlier):
        unit, totals = piece.unit, piece.design.fresh.initiatives
        total = totals[battle.pick(len(totals))] if unit.initiative is None else unit.initiative
        if unit.group:
            total = rolled.setdefault((unit.side, unit.group), total)
        piece.turn = arrival - (total + bonus) * _TURNS


def _middle(pieces: list[Piece]) -> Point:
    count = len(pieces)
    return sum([piece.x for piece in pieces]) // count, sum([piece.y for piece in pieces]) // count


def _form_squads(fight: Fight, pieces: list[Piece], enemy: Point) -> None:
    terrain, grid = terrain_of(fight), fight.now.grid
    squads: dict[object, list[list[Piece]]] = {}
    for piece in pieces:
        here = x, y = piece.x, piece.y
        if terrain:
            near = shelter(here, enemy, piece.kind.step, terrain, grid)
            piece.covered = near is not None or is_covered(here, enemy, terrain)
        spread = 0.0
        if grid.layout != "zones":
            spread = max(piece.kind.step, hypot(x - enemy[0], y - enemy[1]) / _SQUAD_SPREAD)
        alike = squads.setdefault((piece.design, piece.covered), [])
        for squad in alike[-8:]:
            if hypot(x - squad[0].x, y - squad[0].y) <= spread:
                squad.append(piece)
                break
        else:
            alike.append([piece])
    for squad in [squad for alike in squads.values() for squad in alike if len(squad) > 1]:
        middle = _middle(squad)
        for piece in squad:
            piece.x, piece.y = middle
