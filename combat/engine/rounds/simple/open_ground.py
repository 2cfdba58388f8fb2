"""Simple Combat on open ground, where nothing moves on the map."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import Working
from combat.engine.events import SidesClashed
from combat.engine.geometry import bearing
from combat.engine.rounds.simple.exchange import Exchange
from combat.engine.rounds.simple.ranging import Ranging
from combat.engine.rounds.verbs import reveal, verbs_of
from combat.engine.state import Action, Fight, Unit
from combat.engine.tactics.forces import Forces, Piece, forces_in
from combat.engine.tactics.matchups import Firing, Matchup, Shot, Step
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.planning import Plan
from combat.engine.tactics.probe import is_allowed


def fight_simple_round(battle: Battle, fight: Fight) -> None:
    forces = forces_in(battle, fight)
    if len(forces.standing) > 1:
        _Round(battle, fight, forces).play()
    else:
        _fly(battle, forces.ordnance)


def _fly(battle: Battle, ordnance: list[Piece]) -> None:
    for piece in ordnance:
        if (unit := battle.units[piece.id]).status == "active":
            battle.rules.end_turn(battle, unit, ())


class _Round:
    def __init__(self, battle: Battle, fight: Fight, forces: Forces) -> None:
        self._battle, self._fight, self._forces = battle, fight, forces
        self._ranging = Ranging(battle, fight, forces)
        self._exchange = Exchange(battle, forces)
        self._hits: dict[str, Iterator[bool]] = {}
        self._blasts: dict[tuple[Piece, Piece, int], list[Piece]] = {}
        """Who stands in each, when its turn comes."""

    def _take_aim(self) -> list[tuple[Intent, Firing]]:
        """Plans and ranges every turn, and rolls for each side's shots."""
        battle, forces, ranging = self._battle, self._forces, self._ranging
        intents, turns = [], []
        for side, pieces in forces.standing.items():
            plan = Plan(Outlook(battle, self._fight, forces, side))
            intents += plan.intents(sorted(pieces, key=attrgetter("turn")))
        intents.sort(key=attrgetter("piece.turn"))
        for intent in intents:
            if intent.piece.kind.has_momentum:
                ranging.steer(intent)
            elif intent.volley.arc is not None and not intent.moves:
                intent.turn_to_bear()
        chances: dict[str, list[float]] = {side: [] for side in forces.standing}
        for intent in intents:
            firing, odds = ranging.take_turn(intent)
            if intent.volley.area and intent.target:
                blast = intent.piece, intent.target, intent.volley.area
                self._blasts[blast] = ranging.in_the_blast(*blast)
            if intent.volley.steps or intent.deeds or intent.piece.locked_on:
                turns.append((intent, firing))
                chances[intent.piece.side] += odds
        for side, odds in chances.items():
            if hits := self._exchange.roll(side, odds):
                self._hits[side] = iter(hits)
        return turns

    def play(self) -> None:
        battle, forces, ranging = self._battle, self._forces, self._ranging
        turns = self._take_aim()
        secret = forces.has_secrets
        sides, footings = tuple(forces.standing), ranging.footings
        clash = SidesClashed(self._fight.id, sides, None, Working(), secret, footings)
        with battle.causing(clash):
            for speed in ranging.speeds:
                battle.emit(speed)
            _fly(battle, forces.ordnance)
            for intent, firing in turns:
                prepared = self._fire(intent, intent.target, firing) if intent.target else []
                if intent.piece.locked_on:
                    self._end_turn(intent.piece, prepared)
                if intent.deeds:
                    self._do_deeds(intent)
            self._recover()
        self._exchange.finish(clash)

    def _fire(self, intent: Intent, target: Piece, firing: Firing) -> list[Action]:
        """One that has fallen before its turn loses its shots. Returns its locks and reloads."""
        battle, units, piece = self._battle, self._battle.units, intent.piece
        if not firing and self._is_gone(target) and piece.side in self._hits:
            firing = [(step, None) for step in intent.volley.steps]  # It may reach another.
        armed, prepared = self._as_now_armed(piece, target), []
        for step, planned in firing:
            victim, shot, counts = target, planned, self._exchange.landed
            hit = planned is not None and next(self._hits[piece.side])
            seat = units[piece.seats[step.seat].id]
            is_up = seat.status == "active" and units[piece.id].status == "active"
            if not is_up or (armed and not armed.same_as(step.attack)):
                continue
            if step.action.target and self._is_gone(target):
                other = self._retarget(piece, step) if step.verb.retargets else None
                if other is None:
                    continue
                victim, shot = other[0], None if step.prepares else other[1]
                if shot and not (planned and shot.chance == planned.chance):
                    hit, counts = battle.chance() < shot.chance, self._exchange.strays
            if shot is None:
                aimed = replace(step.action, target=step.action.target and victim.id)
                step.verb.perform(battle, seat, aimed)
                prepared.append(aimed)
                continue
            if seat.hidden:
                reveal(battle, seat)
            if step.attack.spends:
                step.verb.spend(battle, seat, step.action, hit=hit)
            if hit:
                counts[piece.side] += 1
                self._land(piece, seat, victim, shot)
            else:
                self._exchange.miss(seat, victim.id, shot)
        return prepared

    def _end_turn(self, piece: Piece, prepared: list[Action]) -> None:
        """A lock that was not kept up is lost."""
        for seat in piece.seats:
            if (unit := self._battle.units[seat.id]).target and unit.status == "active":
                self._battle.rules.end_turn(self._battle, unit, prepared)

    def _as_now_armed(self, piece: Piece, target: Piece) -> Matchup | None:
        """If it has lost a weapon, or anything else that tells, since the round began."""
        units = self._battle.units
        if units[piece.id].tracks is piece.unit.tracks:
            return None
        kind = piece.design.kind([units[seat.id] for seat in piece.seats], piece.locked_on)
        return None if kind is piece.locked_kind else kind.against(target.as_target)

    def _is_gone(self, piece: Piece) -> bool:
        unit = self._battle.units[piece.id]
        return unit.status != "active" or unit.fight != self._fight.id

    def _land(self, piece: Piece, seat: Unit, target: Piece, shot: Shot) -> None:
        units, there = self._battle.units, (target.x, target.y)
        off_bow, others = 0.0, []
        if target.unit.form != "person" and (piece.x, piece.y) != there:
            off_bow = bearing(there, (piece.x, piece.y)) - target.facing
        if shot.area:
            caught = self._blasts.get((piece, target, shot.area))
            if caught is None:
                caught = self._ranging.in_the_blast(piece, target, shot.area)
            others = [unit for each in caught if (unit := units[each.id]).status == "active"]
        self._exchange.land(seat, units[target.id], shot, off_bow, others)

    def _retarget(self, piece: Piece, step: Step) -> tuple[Piece, Shot] | None:
        """The nearest enemy, if the same weapon can fire on it."""
        nearest = self._ranging.nearest_enemy(piece)
        if nearest is None:
            return None
        metres, enemy = nearest
        matchup = piece.kind.against(enemy.as_target)
        attack = matchup.same_as(step.attack)
        if attack is None or metres > attack.reach:
            return None
        band = bisect_left(matchup.edges, metres)
        guard = self._ranging.guard(piece, enemy, matchup.shot(attack, band).area)
        return None if guard is None else (enemy, matchup.shot(attack, band, guard))

    def _do_deeds(self, intent: Intent) -> None:
        battle, units, target = self._battle, self._battle.units, intent.target
        for seat, action in intent.deeds:
            unit, verb = units[intent.piece.seats[seat].id], verbs_of(battle.rules)[action.verb]
            if unit.status != "active" or units[intent.piece.id].status != "active":
                continue
            # The map is out of date, so what depends on range was checked at its footing.
            if target and action.target == target.id:
                now, was = units[target.id], target.unit
                possible = (now.status, now.fight) == (was.status, was.fight)
            else:
                possible = action.verb == "withdraw" or is_allowed(verb.check, battle, unit, action)
            if possible:
                verb.perform(battle, unit, action)

    def _recover(self) -> None:
        battle, units = self._battle, self._battle.units
        for pieces in self._forces.standing.values():
            for piece in pieces:
                unit = units[piece.id]
                hurt = unit is not piece.unit or piece.health < piece.design.toughness
                if hurt and unit.status == "active" and unit.fight == self._fight.id:
                    battle.rules.end_round(battle, unit)
