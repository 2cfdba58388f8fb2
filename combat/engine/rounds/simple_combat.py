"""Simple Combat: a round of a whole fight on one roll for each side."""

from bisect import bisect_left
from collections.abc import Iterator
from math import hypot, inf
from operator import attrgetter

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.events import SidesClashed
from combat.engine.rounds.footings import draw_up
from combat.engine.rounds.luck import count_hits, draw_hits, rank_of
from combat.engine.rounds.verbs import reveal, verbs_of
from combat.engine.state import Fight
from combat.engine.tactics.forces import Forces, Piece, forces_in
from combat.engine.tactics.matchups import COVERED, EVADING, Firing, Shot, Step
from combat.engine.tactics.outlook import Intent, Outlook, catches_friend
from combat.engine.tactics.planning import Plan
from combat.engine.tactics.probe import is_allowed

_TURN = attrgetter("turn")


def fight_simple_round(battle: Battle, fight: Fight) -> None:
    forces = forces_in(battle, fight)
    flying = forces.ordnance
    if len(forces.standing) > 1:
        _Round(battle, fight, forces).fight()
    else:
        _fly(battle, flying)


def _fly(battle: Battle, ordnance: list[Piece]) -> None:
    for piece in ordnance:
        if (unit := battle.units[piece.id]).status == "active":
            battle.rules.end_turn(battle, unit, ())


class _Round:
    def __init__(self, battle: Battle, fight: Fight, forces: Forces) -> None:
        self.battle, self.forces, self._fight = battle, forces, fight
        self.footings = draw_up(battle, fight, forces)
        self.chances: dict[str, list[float]] = {side: [] for side in forces.standing}
        self.landed = dict.fromkeys(forces.standing, 0)

    def fight(self) -> None:
        battle, forces, fight = self.battle, self.forces, self._fight
        intents = [
            intent
            for side, pieces in forces.standing.items()
            for intent in Plan(Outlook(battle, fight, forces, side)).intents(
                sorted(pieces, key=_TURN)
            )
        ]
        intents.sort(key=lambda intent: intent.piece.turn)
        turns = [(intent, self._take_aim(intent)) for intent in intents]
        dice, before = battle.rules.dice("2d10"), forces.strength
        rolls, hits, notes = [], {}, {}
        for side, chances in self.chances.items():
            notes[side] = f"{battle.state.sides[side].name}, strength {before[side]:.0f}"
            if chances:
                rolls.append(roll := battle.roll(dice))
                count = count_hits(chances, rank_of(roll.faces, dice.each[0][0]))
                hits[side] = iter(draw_hits(chances, count, battle.chance))
                notes[side] += (
                    f", {_counted(len(chances), 'shot')} worth {sum(chances):.1f} hits, "
                    f"{count} on its {roll.total}"
                )
        secret = True in [intent.piece.unit.hidden for intent in intents]
        clash = SidesClashed(fight.id, tuple(notes), None, Working(), secret, self.footings)
        with battle.causing(clash):
            _fly(battle, forces.ordnance)
            for intent, firing in turns:
                if firing:
                    self._fire(intent, firing, hits.get(intent.piece.side))
                if intent.deeds:
                    self._do_deeds(intent)
            self._recover()
        # The line heads what follows from it, so it is finished last.
        forces.refresh()
        kept = {side: forces.strength.get(side, 0) / before[side] for side in notes}
        if rolls and min(kept.values()) < max(kept.values()):
            clash.winner = max(kept, key=kept.__getitem__)
        lines = [
            f"{note}, {self.landed[side]} landed" if side in hits else f"{note}, no shots"
            for side, note in notes.items()
        ]
        clash.working = Working(rolls=tuple(rolls), notes=tuple(lines))

    def _take_aim(self, intent: Intent) -> Firing:
        """Moves it, and finds what it can fire at the range that its turn finds."""
        piece, target, volley = intent.piece, intent.target, intent.volley
        if intent.moves and not intent.fires_first:
            self._move(intent)
        firing: Firing = []
        if piece.evading != (volley.defends and not intent.deeds):
            piece.evading = not piece.evading
            self._note(piece)
        if target:
            metres = hypot(piece.x - target.x, piece.y - target.y)
            if volley.steps and intent.matchup:
                guard = COVERED * target.covered + EVADING * target.evading
                band = bisect_left(intent.matchup.edges, metres)
                firing, chances = intent.matchup.firing(volley, band, guard)
                friends = self.forces.standing[piece.side]
                if volley.area and catches_friend(self.battle, friends, target, volley.area):
                    firing, chances = [], []
                self.chances[piece.side] += chances
            if metres > intent.reach:
                intent.deeds = ()
        if intent.moves and intent.fires_first:
            self._move(intent)
        for _, deed in intent.deeds:
            if deed.verb == "deploy":
                rider = self.forces.pieces[deed.target or ""]
                rider.x, rider.y = piece.x, piece.y
                self._note(rider)
            elif deed.verb == "withdraw" and self._gap(piece) < piece.kind.getaway:
                intent.deeds = ()
        return firing

    def _move(self, intent: Intent) -> None:
        piece = intent.piece
        piece.x, piece.y = intent.end()
        piece.covered = False
        self._note(piece)

    def _note(self, piece: Piece) -> None:
        self.footings[piece.id] = piece.footing()

    def _enemies(self, piece: Piece) -> list[Piece]:
        units = self.battle.units
        return [
            enemy
            for side, pieces in self.forces.standing.items()
            if side != piece.side
            for enemy in pieces
            if (unit := units[enemy.id]).status == "active" and not unit.hidden
        ]

    def _gap(self, piece: Piece) -> float:
        return min([hypot(e.x - piece.x, e.y - piece.y) for e in self._enemies(piece)], default=inf)

    def _fire(self, intent: Intent, firing: Firing, hits: Iterator[bool] | None) -> None:
        """A unit that has fallen before its turn loses its shots."""
        battle, units, piece, target = self.battle, self.battle.units, intent.piece, intent.target
        assert target
        for step, shot in firing:
            hit = shot is not None and hits is not None and next(hits)
            seat = units[piece.seats[step.seat].id]
            if seat.status != "active" or (step.seat and units[piece.id].status != "active"):
                continue
            victim = units[target.id]
            if victim.status != "active" and step.action.target:
                other = self._retarget(piece, step) if step.verb.retargets else None
                if other is None:
                    continue
                victim, same = units[other[0].id], other[0].as_target is target.as_target
                if shot is not None and not same:
                    shot = other[1]
                    hit = battle.chance() < shot.chance
            if shot is None:
                action = replace(step.action, target=step.action.target and victim.id)
                step.verb.perform(battle, seat, action)
                continue
            if seat.hidden or step.seat:
                reveal(battle, seat)
            if step.spends:
                step.verb.spend(battle, seat, step.action, hit=hit)
            if hit:
                self.landed[piece.side] += 1
                shot.land(battle, seat, victim)

    def _retarget(self, piece: Piece, step: Step) -> tuple[Piece, Shot] | None:
        """One of the nearest enemies that the same weapon can fire on."""
        x, y, lot = piece.x, piece.y, self.battle.chance
        ranked = [(hypot(e.x - x, e.y - y), lot(), e) for e in self._enemies(piece)]
        if not ranked:
            return None
        metres, _, enemy = min(ranked)
        matchup = piece.kind.against(enemy.as_target)
        for attack in matchup.attacks:
            if (attack.seat, attack.action.weapon, attack.action.amount) == (
                step.seat,
                step.action.weapon,
                step.action.amount,
            ) and metres <= attack.reach:
                guard = COVERED * enemy.covered + EVADING * enemy.evading
                shot = matchup.shot(attack, bisect_left(matchup.edges, metres), guard)
                friends = self.forces.standing[piece.side]
                if not (shot.area and catches_friend(self.battle, friends, enemy, shot.area)):
                    return enemy, shot
        return None

    def _do_deeds(self, intent: Intent) -> None:
        battle, units, target = self.battle, self.battle.units, intent.target
        for seat, action in intent.deeds:
            unit, verb = units[intent.piece.seats[seat].id], verbs_of(battle.rules)[action.verb]
            if unit.status != "active" or units[intent.piece.id].status != "active":
                continue
            # The map is out of date, so the game cannot check what depends on range.
            if target and action.target == target.id:
                possible = units[target.id].status == target.unit.status
            else:
                possible = action.verb == "withdraw" or is_allowed(verb.check, battle, unit, action)
            if possible:
                verb.perform(battle, unit, action)

    def _recover(self) -> None:
        battle, units = self.battle, self.battle.units
        for pieces in self.forces.standing.values():
            for piece in pieces:
                unit = units[piece.id]
                hurt = unit is not piece.unit or piece.health < piece.design.toughness
                if hurt and unit.status == "active" and unit.fight == self._fight.id:
                    battle.rules.end_round(battle, unit)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
