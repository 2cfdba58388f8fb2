"""An ace guesses everyone else's orders, and betters its side's plan against them."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.geometry import toward
from combat.engine.state import Action, Point
from combat.engine.tactics.attacking import attack, keep_friends_clear
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import DEFENDING, Matchup
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.planning import Plan
from combat.engine.tactics.routes import fit_to_route
from combat.engine.tactics.targeting import damage_from
from combat.simulation.forecast import Forecast
from combat.simulation.orders import settle

_FORECAST_TURNS = 40_000
"""How many units' turns it may forecast for one round's orders, which bounds its time."""
_ENEMIES_TRIED = 10
_PASSES = 2
_NEXT_ROUND = 0.3
"""What the next round's fire is worth, from where a unit ends, against this round's."""
_CAUTION = 0.8
_CLEARLY_BETTER = 0.05
"""The share of its volley's worth by which another turn must beat the usual one."""
_DELAY = 0.1
"""What a round of its fire is worth, for each further round that it takes to get in range."""


class Search:
    def __init__(self, outlook: Outlook, usual: list[Intent]) -> None:
        self._outlook, self._usual = outlook, usual
        self.forecast = Forecast(outlook)
        self._aces = {i.piece for i in usual if outlook.conduct_of(i.piece).skill == "ace"}
        self._aims = {intent.piece: intent.target for intent in usual}
        self.guesses = list(self._guess())
        self.others = [settle(outlook, i) for _, intents in self.guesses for i in intents]
        self._ends = {intent.piece: _end(intent) for intent in self.others}
        self._forecasts_left = _FORECAST_TURNS // (len(usual) + len(self.others))
        self._nearest: dict[Piece, list[Piece]] = {}
        self._prospects: dict[tuple[Piece, Point], float] = {}

    def _guess(self) -> Iterator[tuple[Outlook, list[Intent]]]:
        """All others are taken for regulars that advance. Their orders and goals are secret."""
        own = self._outlook
        for side, pieces in own.forces.standing.items():
            seen = [p for p in pieces if p in self.forecast.health and p not in self._aims]
            if seen:
                outlook = own if side == own.side else own.as_guessed_of(side)
                yield outlook, Plan(outlook).intents(sorted(seen, key=lambda piece: piece.turn))

    def best(self) -> list[Intent]:
        """Finds the best turn for one unit at a time, those under fire first."""
        own = [settle(self._outlook, replace(intent)) for intent in self._usual]
        turns = sorted(own + self.others, key=lambda intent: intent.piece.turn)
        places = [place for place, intent in enumerate(turns) if intent.piece in self._aces]
        for _ in range(_PASSES):
            before = turns.copy()
            self._gain(turns)
            under_fire = self.forecast.taken
            for place in sorted(places, key=lambda place: turns[place].piece not in under_fire):
                if self._forecasts_left > 0:
                    self._improve(turns, place, under_fire=turns[place].piece in under_fire)
            if all(was is now for was, now in zip(before, turns, strict=True)):
                break
        self._gain(turns)
        return [self._with_a_held_shot(each) for each in turns if each.piece in self._aims]

    def _gain(self, turns: list[Intent]) -> float:
        self._forecasts_left -= 1
        return self.forecast.gain(turns)

    def _near(self, piece: Piece) -> list[Piece]:
        if piece not in self._nearest:
            here = piece.x, piece.y
            in_line = [e for e in self._outlook.enemies if self._outlook.is_in_line(here, e)]
            ranked = sorted(in_line, key=lambda e: math.dist(here, (e.x, e.y)))
            self._nearest[piece] = ranked[:_ENEMIES_TRIED]
        return self._nearest[piece]

    def _improve(self, turns: list[Intent], place: int, *, under_fire: bool) -> None:
        best = turns[place]
        if best.deeds or best.seeks or self._outlook.conduct_of(best.piece).stance == "flee":
            return
        most = self._gain(turns) + self._prospect(best)
        if best.target in self.forecast.per_point:
            most -= _CLEARLY_BETTER * best.volley.damage * self.forecast.per_point[best.target]
        for option in self._options(best, under_fire=under_fire):
            if option.volley.area:
                keep_friends_clear(self._outlook, option)
            turns[place] = settle(self._outlook, option)
            if (gain := self._gain(turns) + self._prospect(option)) > most:
                best, most = option, gain
        turns[place] = best

    def _prospect(self, intent: Intent) -> float:
        """What the place where it ends is worth for the rounds to come."""
        piece, end = intent.piece, _end(intent)
        if piece not in self._aces:
            return 0
        if (piece, end) not in self._prospects:
            kind, per_point, near = piece.kind, self.forecast.per_point, self._near(piece)
            dealt = taken = delay = 0.0
            for enemy in near:
                metres = math.dist(end, self._ends.get(enemy, (enemy.x, enemy.y)))
                own, reply = kind.against(enemy.as_target), enemy.kind.against(piece.as_target)
                dealt = max(dealt, -per_point[enemy] * damage_from(own, metres, kind.step, 0))
                taken += per_point[piece] * damage_from(reply, metres, enemy.kind.step, 0)
                if enemy is self._aims[piece] and kind.dash:
                    rounds = max(0, metres - own.reach - kind.step) / kind.dash
                    delay = -per_point[enemy] * own.peak * rounds
            taken /= max(len(near), min(_ENEMIES_TRIED, len(self._outlook.friends)))
            self._prospects[piece, end] = _NEXT_ROUND * (dealt - _CAUTION * taken) - _DELAY * delay
        return self._prospects[piece, end]

    def _options(self, now: Intent, *, under_fire: bool) -> Iterator[Intent]:
        outlook, piece = self._outlook, now.piece
        conduct, here = outlook.conduct_of(piece), (piece.x, piece.y)
        # It is not for an ace to overrule whom the GM told it to hunt.
        ordered = conduct.stance == "hunt" and conduct != outlook.filled(
            replace(conduct, stance=None, unit=None)
        )
        for enemy in () if ordered else self._near(piece):
            kind = piece.locked_kind if enemy.id == piece.locked_on else piece.kind
            matchup, metres = kind.against(enemy.as_target), math.dist(here, (enemy.x, enemy.y))
            if matchup.peak and metres <= matchup.reach + kind.step:
                option = attack(outlook, piece, enemy, matchup, metres, conduct)
                if outlook.has_routes:
                    fit_to_route(outlook, option)
                if option.volley.steps:
                    option.reason = "has its best shot here, given the enemy's likely orders"
                    yield option
                if option.moves and metres <= matchup.reach and not outlook.has_terrain:
                    yield Intent(piece, "stands to fire", enemy, matchup, matchup.volley(metres))
        if now.target and now.matchup:
            free = piece.kind.dash and not (outlook.has_routes or outlook.stays(piece, conduct))
            yield from self._sidesteps(now, now.target, now.matchup, under_fire, bool(free))

    def _sidesteps(
        self, now: Intent, target: Piece, matchup: Matchup, under_fire: bool, free: bool
    ) -> Iterator[Intent]:
        piece = now.piece
        here, there = (piece.x, piece.y), (target.x, target.y)
        metres = math.dist(here, there)
        if under_fire:
            reason, volley = "expects heavy fire, and evades", matchup.volley(metres, DEFENDING)
            yield Intent(piece, reason, target, matchup, volley)
        if not free or not (under_fire or piece.kind.backs_off):
            return
        shooters = [each.piece for each in self.others if each.target is piece] or [target]
        xs, ys = zip(*[(each.x, each.y) for each in shooters], strict=True)
        away = toward(here, (sum(xs) // len(xs), sum(ys) // len(ys)), -2 * piece.kind.dash)
        reason = "expects heavy fire, and falls back" if under_fire else "keeps its distance"
        for moves in (1, 2) if under_fire else (1,):
            volley = matchup.volley(metres, moves)
            yield Intent(piece, reason, target, matchup, volley, away, moves, fires_first=True)

    def _with_a_held_shot(self, intent: Intent) -> Intent:
        """For one with nothing to fire at yet, when an enemy should end the round in its range."""
        piece, matchup = intent.piece, intent.matchup
        waits = [verb for verb in self._outlook.battle.rules.verbs if verb.helps == "waits"]
        if not (waits and matchup and piece in self._aces) or intent.volley.steps or intent.deeds:
            return intent
        if self._outlook.has_routes or not self._near(piece):
            return intent
        held = replace(intent, moves=min(1, intent.moves), ends=None)
        gaps = [math.dist(_end(held), self._ends.get(e, (e.x, e.y))) for e in self._near(piece)]
        for step in matchup.volley(min(gaps), 1).steps:
            if not step.attack.preparation:
                held.deeds = ((step.seat, Action(waits[0].name, weapon=step.action.weapon)),)
                held.reason = "holds a shot for the enemy's advance"
                return held
        return intent


def _end(intent: Intent) -> Point:
    return intent.ends or (intent.end() if intent.moves else (intent.piece.x, intent.piece.y))
