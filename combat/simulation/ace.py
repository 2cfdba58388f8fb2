"""An ace guesses the enemy's orders, betters its plan against them, and tries it on the engine."""

import math
import os
from collections.abc import Collection, Iterator

from combat.engine.battle import Decision
from combat.engine.geometry import toward
from combat.engine.tactics.attacking import attack, keep_friends_clear
from combat.engine.tactics.forces import Piece
from combat.engine.tactics.matchups import DEFENDING
from combat.engine.tactics.outlook import Intent, Outlook
from combat.engine.tactics.planning import Plan
from combat.engine.tactics.targeting import damage_from
from combat.simulation.forecast import Forecast
from combat.simulation.orders import orders_for

_FORECAST_TURNS = 60_000
_TRIAL_TURNS = 1_200
"""How many units' turns it may forecast, and play on the engine, for one round's orders."""
_TARGETS_TRIED = 8
_PASSES = 2
_NEXT_ROUND = float(os.environ.get("NR", 0.7))
"""What its fire in the next round is worth, against this one's."""

Orders = dict[str, Decision]


def look_ahead(outlook: Outlook, usual: list[Intent], asked: Collection[str]) -> Orders:
    search = _Search(outlook, usual)
    return orders_for(outlook, search.best(), asked)


class _Search:
    def __init__(self, outlook: Outlook, usual: list[Intent]) -> None:
        self._outlook, self._usual = outlook, usual
        self._forecast = Forecast(outlook)
        self._aces = {i.piece for i in usual if outlook.conduct_of(i.piece).skill == "ace"}
        self.guesses = list(self._guess())
        others = [intent for _, intents in self.guesses for intent in intents]
        self._others = [intent for intent in others if intent.piece in self._forecast.health]
        self._forecasts_left = _FORECAST_TURNS // (len(usual) + len(self._others))

    def _guess(self) -> Iterator[tuple[Outlook, list[Intent]]]:
        """All others are taken for regulars. Their declared orders are never read."""
        own, planned = self._outlook, {intent.piece for intent in self._usual}
        for side, pieces in own.forces.standing.items():
            seen = [
                p for p in pieces if p not in planned and (side == own.side or not p.unit.hidden)
            ]
            if seen:
                outlook = Outlook(own.battle, own.fight, own.forces, side, own.terrain)
                yield outlook, Plan(outlook).intents(sorted(seen, key=lambda piece: piece.turn))

    def _in_order(self, intents: list[Intent]) -> list[Intent]:
        return sorted(intents + self._others, key=lambda intent: intent.piece.turn)

    def _gain(self, turns: list[Intent]) -> float:
        self._forecasts_left -= 1
        return self._forecast.gain(turns)

    def best(self) -> list[Intent]:
        """Finds the best enemy to go for first, and then the best turn for one unit at a time."""
        outlook, pieces = self._outlook, [intent.piece for intent in self._usual]
        starts = [self._usual]
        for enemy in self._likely(pieces[0]) if self._forecasts_left > 100 else ():
            varied = Plan(outlook, favoured=enemy).intents(pieces)
            pairs = zip(varied, self._usual, strict=True)
            starts.append([new if new.piece in self._aces else old for new, old in pairs])
        turns = max(
            map(self._in_order, starts),
            key=lambda turns: self._gain(turns) + sum(self._next_round(i) for i in turns),
        )
        for _ in range(_PASSES):
            self._gain(turns)
            under_fire = self._forecast.taken
            places = [place for place, intent in enumerate(turns) if intent.piece in self._aces]
            for place in sorted(places, key=lambda place: turns[place].piece not in under_fire):
                if self._forecasts_left > 0:
                    self._improve(turns, place, under_fire=turns[place].piece in under_fire)
        own = set(pieces)
        return [intent for intent in turns if intent.piece in own]

    def _likely(self, piece: Piece) -> list[Piece]:
        enemies = self._outlook.enemies
        by_range = sorted(enemies, key=lambda each: math.hypot(each.x - piece.x, each.y - piece.y))
        return by_range[: _TARGETS_TRIED + 2]

    def _improve(self, turns: list[Intent], place: int, *, under_fire: bool) -> None:
        best = turns[place]
        most = self._gain(turns) + self._next_round(best)
        for option in self._options(best, under_fire=under_fire):
            turns[place] = option
            if (gain := self._gain(turns) + self._next_round(option)) > most:
                best, most = option, gain
        turns[place] = best

    def _next_round(self, intent: Intent) -> float:
        """Without this it would never come in range."""
        piece, kind = intent.piece, intent.piece.kind
        if piece not in self._aces:
            return 0
        end = intent.end() if intent.moves else (piece.x, piece.y)
        key = piece, end
        cache = self.__dict__.setdefault("_cache", {})
        if key not in cache:
            cache[key] = _NEXT_ROUND * max(
                -self._forecast.weights[enemy]
                * damage_from(matchup, math.dist(end, (enemy.x, enemy.y)), kind.step, kind.dash)
                / math.sqrt(enemy.design.toughness)
                if (matchup := kind.against(enemy.as_target)).peak
                else 0
                for enemy in self._likely(piece)
            )
        return cache[key]

    def _options(self, usual: Intent, *, under_fire: bool) -> Iterator[Intent]:
        outlook, piece = self._outlook, usual.piece
        conduct = outlook.conduct_of(piece)
        if usual.deeds or usual.target is None or conduct.stance == "flee":
            return
        attacks = []
        for enemy in self._likely(piece):
            kind = piece.locked_kind if enemy.id == piece.locked_on else piece.kind
            matchup, metres = (
                kind.against(enemy.as_target),
                math.hypot(enemy.x - piece.x, enemy.y - piece.y),
            )
            if matchup.peak:
                option = attack(outlook, piece, enemy, matchup, metres, conduct)
                if option.volley.steps:
                    attacks.append(option)
                if option.moves and metres <= matchup.reach:
                    attacks.append(Intent(piece, "", enemy, matchup, matchup.volley(metres)))
        if under_fire:
            attacks += self._dodges(usual)
        for option in attacks:
            if option.volley.area:
                keep_friends_clear(outlook, option)
            yield option

    def _dodges(self, usual: Intent) -> Iterator[Intent]:
        piece, target, matchup = usual.piece, usual.target, usual.matchup
        assert target and matchup
        metres = math.hypot(target.x - piece.x, target.y - piece.y)
        yield Intent(
            piece,
            "expects heavy fire, and evades",
            target,
            matchup,
            matchup.volley(metres, DEFENDING),
        )
        shooters = [intent.piece for intent in self._others if intent.target is piece]
        if shooters and piece.kind.backs_off:
            middle = (
                sum(s.x for s in shooters) // len(shooters),
                sum(s.y for s in shooters) // len(shooters),
            )
            away = toward((piece.x, piece.y), middle, -2 * piece.kind.dash)
            for moves in (1, 2):
                yield Intent(
                    piece,
                    "expects heavy fire, and falls back",
                    target,
                    matchup,
                    matchup.volley(metres, moves),
                    away,
                    moves,
                    fires_first=True,
                )
