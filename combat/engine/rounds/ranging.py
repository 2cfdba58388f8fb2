"""Simple Combat's reckoning of ranges and cover, as units close in and fall back."""

from bisect import bisect_left
from math import hypot, inf

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.events import TracksSet
from combat.engine.geometry import bearing, line_between, nearest_facing, terrain_of
from combat.engine.rounds.verbs import verbs_of
from combat.engine.state import Fight, Footing
from combat.engine.tactics.forces import Forces, Piece
from combat.engine.tactics.matchups import COVERED, EVADING, Firing
from combat.engine.tactics.outlook import Intent, catches_friend

_TURNS = 10**6
"""More than there are units, so that initiative comes before the order of arrival."""


class Ranging:
    """One round's. Nothing moves on the map: `footings` collects what has changed."""

    def __init__(self, battle: Battle, fight: Fight, forces: Forces) -> None:
        self._battle, self._forces, self.terrain = battle, forces, terrain_of(fight)
        self.footings: dict[str, Footing] = {}
        self.speeds: list[TracksSet] = []
        self._scratch: Battle | None = None
        for missile in forces.ordnance:
            # It flies on the map, toward where its target is drawn.
            if target := forces.pieces.get(missile.unit.target or ""):
                missile.x = missile.unit.x + target.x - target.unit.x
                missile.y = missile.unit.y + target.y - target.unit.y
        known = fight.footings
        if [piece for side in forces.standing.values() for piece in side if piece.id not in known]:
            new = [piece for piece in forces.pieces.values() if piece.id not in known]
            self._roll_initiative([p for p in new if p.unit.form != "ordnance"], len(known))

    def _roll_initiative(self, new: list[Piece], earlier: int) -> None:
        present = [piece.unit for side in self._forces.standing.values() for piece in side]
        bonuses = self._battle.rules.initiative_bonuses(present, [piece.unit for piece in new])
        rolled: dict[object, int] = {}
        for arrival, (piece, bonus) in enumerate(zip(new, bonuses, strict=True), start=earlier):
            unit, totals = piece.unit, piece.design.fresh.initiatives
            total = unit.initiative
            if total is None:
                total = totals[self._battle.pick(len(totals))]
            if unit.group:
                total = rolled.setdefault((unit.side, unit.group), total)
            piece.turn = arrival - (total + bonus) * _TURNS
            self.footings[piece.id] = piece.footing()

    def steer(self, intent: Intent) -> None:
        """A vehicle that must gather speed and turn goes where the game's own steering takes it."""
        piece, battle = intent.piece, self._battle
        if self._scratch is None:
            self._scratch = Battle(battle.state, battle.referee)
        scratch, driver = self._scratch, piece.seats[piece.kind.steerer].id
        scratch.units[piece.id] = replace(piece.unit, x=piece.x, y=piece.y, facing=piece.facing)
        goal = intent.goal if intent.moves else (piece.x, piece.y)
        for move in battle.rules.head_for(scratch, scratch.units[driver], goal):
            verbs_of(battle.rules)[move.verb].perform(scratch, scratch.units[driver], move)
        after = scratch.units[piece.id]
        intent.ends, piece.facing = (after.x, after.y), after.facing
        intent.fires_first = intent.fires_first or not intent.moves
        if not intent.fires_first:
            intent.aim_from(intent.ends)
        if after.tracks is not piece.unit.tracks:
            self.speeds.append(
                TracksSet(piece.id, dict(after.tracks.items() - piece.unit.tracks.items()))
            )

    def take_turn(self, intent: Intent) -> tuple[Firing, list[float]]:
        """Moves a unit. Returns what it can fire at the range that it finds, and the chances."""
        piece, target, volley = intent.piece, intent.target, intent.volley
        evading = volley.defends and not intent.deeds
        moves = intent.moves or (intent.ends and intent.ends != (piece.x, piece.y))
        if moves and not intent.fires_first:
            self._move(intent)
        fired: tuple[Firing, list[float]] = ([], [])
        if target:
            metres = hypot(piece.x - target.x, piece.y - target.y)
            guard = self.guard(piece, target, volley.area) if volley.steps else None
            if guard is not None and intent.matchup:
                band = bisect_left(intent.matchup.edges, metres)
                fired = intent.matchup.firing(volley, band, guard)
            if metres > intent.reach:
                intent.deeds = ()
        if moves and intent.fires_first:
            self._move(intent)
        if moves or evading != piece.evading:
            piece.evading = evading
            self.footings[piece.id] = piece.footing()
        if intent.deeds:
            self._prepare_deeds(intent)
        return fired

    def guard(self, piece: Piece, target: Piece, area: int) -> int | None:
        """How the target is guarded. `None` if a wall or a friend in the blast stops the shot."""
        if area and catches_friend(self._battle, self._forces.standing[piece.side], target, area):
            return None
        guard = EVADING if target.evading else 0
        if not self.terrain:
            return guard
        line = line_between((piece.x, piece.y), (target.x, target.y), self.terrain)
        return None if line == "wall" else guard + COVERED * (line == "cover")

    def _move(self, intent: Intent) -> None:
        piece, target, kind = intent.piece, intent.target, intent.piece.kind
        if intent.ends:
            piece.x, piece.y = intent.ends
            return
        x, y = (target.x, target.y) if intent.chases and target else intent.goal
        east, south = x - piece.x, y - piece.y
        share = min(1, kind.paces[intent.moves] / (hypot(east, south) or 1))
        here, end = (
            (piece.x, piece.y),
            (piece.x + round(east * share), piece.y + round(south * share)),
        )
        if self.terrain and line_between(here, end, self.terrain) == "wall":
            return
        piece.x, piece.y = end
        if kind.turns and target and piece.unit.form == "craft":
            toward = bearing(end, (target.x, target.y))
            piece.facing = nearest_facing(toward - (intent.volley.arc or 0))

    def _prepare_deeds(self, intent: Intent) -> None:
        piece = intent.piece
        for _, deed in intent.deeds:
            if deed.verb == "deploy":
                rider = self._forces.pieces[deed.target or ""]
                rider.x, rider.y = piece.x, piece.y
                self.footings[rider.id] = rider.footing()
            elif deed.verb == "withdraw":
                gaps = [hypot(e.x - piece.x, e.y - piece.y) for e in self.enemies_of(piece)]
                if min(gaps, default=inf) < piece.kind.getaway:
                    intent.deeds = ()

    def enemies_of(self, piece: Piece) -> list[Piece]:
        """Those that it can see, and that still stand."""
        units = self._battle.units
        return [
            enemy
            for side, pieces in self._forces.standing.items()
            if side != piece.side
            for enemy in pieces
            if (unit := units[enemy.id]).status == "active" and not unit.hidden
        ]
