"""Simple Combat's reckoning of ranges and cover, as units close in and fall back."""

from bisect import bisect_left
from heapq import merge
from itertools import chain
from math import hypot

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.events import TracksSet
from combat.engine.geometry import (
    bearing,
    in_square,
    nearest_facing,
    toward,
)
from combat.engine.nearness import Crowd
from combat.engine.rounds.surprise import is_surprised
from combat.engine.rounds.verbs import verbs_of
from combat.engine.state import Action, Fight, Footing, Point
from combat.engine.tactics.forces import Forces, Piece
from combat.engine.tactics.matchups import COVERED, EVADING, SURPRISED, Firing
from combat.engine.tactics.outlook import Intent
from combat.engine.tactics.probe import is_allowed
from combat.engine.terrain.ground import ground_of

_ROUNDED_OFF = 0.5
"""Paces and ranges are measured in whole metres."""
_TURNS = 10**6
"""More than any tiebreak or order of arrival, so that one number ranks by all three."""


class Ranging:
    """One round's. Nothing moves on the map: `footings` collects what has changed."""

    def __init__(self, battle: Battle, fight: Fight, forces: Forces) -> None:
        self._battle, self._forces = battle, forces
        self._ground = ground_of(battle.state, fight) or None
        self._fight_id, self._in_zones = fight.id, fight.now.grid.layout == "zones"
        self.footings: dict[str, Footing] = {}
        self.speeds: list[TracksSet] = []
        self._fired_from: dict[Piece, Point] = {}
        self._crowds: dict[str, Crowd] = {}
        self._scratch: Battle | None = None
        for missile in forces.ordnance:
            # It flies on the map, toward where its target is drawn.
            if target := forces.pieces.get(missile.unit.target or ""):
                missile.x = missile.unit.x + target.x - target.unit.x
                missile.y = missile.unit.y + target.y - target.unit.y
        known = fight.footings
        if [piece for side in forces.standing.values() for piece in side if piece.id not in known]:
            new = [piece for piece in forces.pieces.values() if piece.id not in known]
            self._roll_initiative([p for p in new if p.unit.form != "ordnance"])

    def _roll_initiative(self, new: list[Piece]) -> None:
        """Those still aboard roll as if they had been launched."""
        rules, arrivals = self._battle.rules, {key: n for n, key in enumerate(self._battle.units)}
        present = [piece.unit for side in self._forces.standing.values() for piece in side]
        acting = [replace(piece.unit, fight=self._fight_id) for piece in new]
        rolled: dict[object, int] = {}
        for piece, bonus in zip(new, rules.initiative_bonuses(present, acting), strict=True):
            unit, totals = piece.unit, piece.design.fresh.initiatives
            total = unit.initiative
            if total is None:
                total = totals[self._battle.pick(len(totals))]
            if unit.group:
                total = rolled.setdefault((unit.side, unit.group), total)
            rank = (total + bonus) * _TURNS + rules.initiative_tiebreak(unit)
            piece.turn = arrivals[unit.id] - rank * _TURNS
            if piece.host:
                piece.x, piece.y = piece.host.x, piece.host.y
            self.footings[piece.id] = piece.footing()

    def steer(self, intent: Intent) -> None:
        """A vehicle that must gather speed and turn goes where the game's own steering takes it."""
        piece = intent.piece
        scratch, driver = self._scratch_with(piece), piece.seats[piece.kind.steerer].id
        goal = intent.goal if intent.moves else (piece.x, piece.y)
        for move in scratch.rules.head_for(scratch, scratch.units[driver], goal):
            verbs_of(scratch.rules)[move.verb].perform(scratch, scratch.units[driver], move)
        after = scratch.units[piece.id]
        intent.ends, piece.facing = (after.x, after.y), after.facing
        intent.fires_first = intent.fires_first or not intent.moves
        if not intent.fires_first:
            intent.aim_from(intent.ends)
        if after.tracks is not piece.unit.tracks:
            self.speeds.append(
                TracksSet(piece.id, dict(after.tracks.items() - piece.unit.tracks.items()))
            )

    def _scratch_with(self, *pieces: Piece) -> Battle:
        """A copy of the battle in which these stand at their footings."""
        if self._scratch is None:
            self._scratch = Battle(self._battle.state, self._battle.referee)
            self._scratch.state.index.crowds.clear()
            fights = self._scratch.state.fights
            fights[self._fight_id] = replace(fights[self._fight_id], footings={})
        for piece in pieces:
            moved = replace(piece.unit, x=piece.x, y=piece.y, facing=piece.facing)
            self._scratch.units[piece.id] = moved
        return self._scratch

    def take_turn(self, intent: Intent) -> tuple[Firing, list[float]]:
        """Moves a unit. Returns what it can fire at the range that it finds, and the chances."""
        piece, target, volley = intent.piece, intent.target, intent.volley
        evading = volley.defends and not intent.deeds
        moves = intent.moves or (intent.ends and intent.ends != (piece.x, piece.y))
        if moves and not intent.fires_first:
            self._move(intent)
        fired: tuple[Firing, list[float]] = ([], [])
        guard = self.guard(piece, target, volley.area) if target and volley.steps else None
        if target and guard is not None and intent.matchup:
            metres = hypot(piece.x - target.x, piece.y - target.y) - _ROUNDED_OFF
            fired = intent.matchup.firing(volley, bisect_left(intent.matchup.edges, metres), guard)
        if moves and intent.fires_first:
            self._fired_from[piece] = piece.x, piece.y
            self._move(intent)
        if moves or evading != piece.evading:
            piece.evading = evading
            self.footings[piece.id] = piece.footing()
        if intent.deeds and not self._is_in_range_for_deeds(intent):
            intent.deeds = ()
        return fired

    def in_the_blast(self, piece: Piece, target: Piece, area: int) -> list[Piece]:
        """The enemies besides its target."""
        there, is_caught = (target.x, target.y), self._battle.rules.is_caught_by
        return [
            each
            for each in chain(*self._forces.standing.values(), self._forces.adrift)
            if each.side != piece.side
            and in_square(there, area, each.x, each.y)
            and each is not target
            and is_caught(each.unit, area)
        ]

    def guard(self, piece: Piece, target: Piece, area: int) -> int | None:
        """How the target is guarded. `None` if a wall or a friend in the blast stops the shot."""
        if area and self._forces.catches_friend(piece.side, target, area):
            return None
        guard = EVADING if target.evading else 0
        if target.unit.conditions and is_surprised(target.unit):
            guard = SURPRISED
        if self._ground is None:
            return guard
        line = self._ground.line((piece.x, piece.y), (target.x, target.y))
        return None if line == "wall" else guard + COVERED * (line == "cover")

    def _move(self, intent: Intent) -> None:
        piece, target, kind = intent.piece, intent.target, intent.piece.kind
        end = here = piece.x, piece.y
        moves = kind.moves[: intent.moves] if intent.moves == 1 else kind.moves
        if intent.ends:
            end = intent.ends
        elif intent.chases and target and not self._in_zones:
            # The game says how near to its target such a move ends.
            scratch, driver = self._scratch_with(piece, target), piece.seats[kind.steerer].id
            for move in moves:
                verb = verbs_of(scratch.rules)[move.verb]
                verb.perform(scratch, scratch.units[driver], Action(move.verb, target.id))
            end = scratch.units[piece.id].x, scratch.units[piece.id].y
        else:
            goal = (target.x, target.y) if intent.chases and target else intent.goal
            for _ in moves:
                end = toward(end, goal, kind.step + _ROUNDED_OFF)
        if self._ground is not None and self._ground.line(here, end) == "wall":
            return
        piece.x, piece.y = end
        if kind.turns and target and piece.unit.form == "craft":
            piece.facing = nearest_facing(
                bearing(end, (target.x, target.y)) - (intent.volley.arc or 0)
            )
        for rider in piece.carries:
            rider.x, rider.y = end

    def nearest_enemy(self, piece: Piece) -> tuple[float, Piece] | None:
        """Once all have moved: of those that it can see and that stand, with any just launched."""
        pieces, units = self._forces.pieces, self._battle.units
        if not self._crowds:
            for side in self._forces.standing:
                self._crowds[side] = Crowd([each for each in pieces.values() if each.side == side])
        here = self._fired_from.get(piece, (piece.x, piece.y))
        by_side = [c.nearest_to(*here, pieces) for s, c in self._crowds.items() if s != piece.side]
        for metres, key in by_side[0] if len(by_side) == 1 else merge(*by_side):
            unit = units[key]
            if unit.status == "active" and unit.fight == self._fight_id and not unit.hidden:
                return metres, pieces[key]
        return None

    def _is_in_range_for_deeds(self, intent: Intent) -> bool:
        piece, target, standing = intent.piece, intent.target, self._forces.standing
        seat, deed = intent.deeds[0]
        if deed.verb == "withdraw":
            enemies = (e for side in standing if side != piece.side for e in standing[side])
            gaps = (hypot(e.x - piece.x, e.y - piece.y) for e in enemies if not e.unit.hidden)
            return all(gap >= piece.kind.getaway for gap in gaps)
        if target is None or deed.target != target.id:
            return True
        scratch = self._scratch_with(piece, target)
        check = verbs_of(scratch.rules)[deed.verb].check
        return is_allowed(check, scratch, scratch.units[piece.seats[seat].id], deed)
