"""Odds, found by playing a battle many times with the code that would resolve it."""

import math
from collections import Counter

from msgspec import Struct, field
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.commands import Setup
from combat.engine.decide import create
from combat.engine.dice import seeded
from combat.engine.rounds.background import play_round
from combat.engine.rounds.goals import main_fight
from combat.engine.state import Fight, State, Unit
from combat.rulesets import find_ruleset
from combat.simulation.autoplay import AutoMethod, played_by
from combat.simulation.referee import referee_for

DRAW = "Draw"
_NO_WINNER = ""
_Z_95 = 1.96


class Tally(Struct, frozen=True):
    """Counts over some runs. Tallies of different runs add up, in any order."""

    runs: int = 0
    rounds: int = 0
    winners: dict[str, dict[str, int]] = field(default_factory=dict)
    """By fight, then by side; "" counts the runs with no winner."""
    lost: dict[str, int] = field(default_factory=dict)
    """By unit."""

    def __add__(self, other: "Tally") -> "Tally":
        winners = {
            fight: _added(self.winners.get(fight, {}), other.winners.get(fight, {}))
            for fight in self.winners | other.winners
        }
        lost = _added(self.lost, other.lost)
        return Tally(self.runs + other.runs, self.rounds + other.rounds, winners, lost)


def _added(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return dict(Counter(one) + Counter(other))


class Share(Struct, frozen=True):
    name: str
    side: str | None
    share: float
    margin: float
    """How far off the share may be, 19 times in 20."""


class FightOdds(Struct, frozen=True):
    fight: str
    name: str
    shares: tuple[Share, ...]


class Losses(Struct, frozen=True):
    side: str
    name: str
    units: int
    expected: float


class Survival(Struct, frozen=True):
    unit: str
    name: str
    side: str
    chance: float


class Odds(Struct, frozen=True):
    runs: int
    outcomes: dict[str, float]
    """Of the main fight: each side's name, and "Draw", to its share. They add up to 1."""
    margins: dict[str, float]
    rounds: float
    fights: tuple[FightOdds, ...]
    """The main fight first."""
    losses: tuple[Losses, ...]
    survival: tuple[Survival, ...]


def opening(setup: Setup) -> State:
    return create(setup, referee_for(setup, seeded(0))).state


def tally(state: State, method: AutoMethod, seed: int, runs: range) -> Tally:
    """Each run has its own dice, so a seed gives the same sums however the runs are split."""
    start = unattended(state, method)
    counted = [(unit.id, unit.side) for unit in _at_stake(state)]
    winners: dict[str, Counter[str]] = {fight: Counter() for fight in state.fights}
    lost: Counter[str] = Counter()
    rounds = 0
    for run in runs:
        battle = Battle(start, referee_for(state, seeded(seed << 32 | run)))
        end = battle.state
        while end.open_fights():
            play_round(battle)
            rounds += 1
        for fight, wins in winners.items():
            outcome = end.fights[fight].outcome
            wins[outcome.winner or _NO_WINNER if outcome else _NO_WINNER] += 1
        lost.update([key for key, side in counted if _is_lost(end.units[key], side)])
    return Tally(len(runs), rounds, {key: dict(wins) for key, wins in winners.items()}, dict(lost))


def unattended(state: State, method: AutoMethod) -> State:
    """A round that is under way starts again, since its orders are secret and half spent."""
    find_ruleset(state).check_automatic()
    start = replace(
        state,
        phase="declaring",
        players={},
        fights={k: replace(f, setup=played_by(f.setup, method)) for k, f in state.fights.items()},
        units={key: replace(unit, orders=None) for key, unit in state.units.items()},
    )
    _ = start.index  # Built once here, and shared by every run's copy.
    return start


def _at_stake(state: State) -> list[Unit]:
    units = state.units.values()
    return [u for u in units if u.status in ("active", "coming") and u.form != "ordnance"]


def _is_lost(unit: Unit, side: str) -> bool:
    return unit.side != side or unit.status not in ("active", "withdrawn", "coming")


def summarise(state: State, counts: Tally) -> Odds:
    runs, main = max(1, counts.runs), main_fight(state)
    fights = [main, *(fight for fight in state.fights.values() if fight is not main)]
    by_fight = tuple(_fight_odds(state, fight, counts) for fight in fights)
    units = _at_stake(state)
    losses = [
        Losses(side.id, side.name, len(own), sum(counts.lost.get(key, 0) for key in own) / runs)
        for side in state.sides.values()
        if (own := [unit.id for unit in units if unit.side == side.id])
    ]
    survival = [Survival(u.id, u.name, u.side, 1 - counts.lost.get(u.id, 0) / runs) for u in units]
    return Odds(
        runs=counts.runs,
        outcomes={share.name: share.share for share in by_fight[0].shares},
        margins={share.name: share.margin for share in by_fight[0].shares},
        rounds=counts.rounds / runs,
        fights=by_fight,
        losses=tuple(losses),
        survival=tuple(survival),
    )


def _fight_odds(state: State, fight: Fight, counts: Tally) -> FightOdds:
    wins, runs = counts.winners.get(fight.id, {}), max(1, counts.runs)
    sides = [side for side in state.sides.values() if side.id in fight.sides or side.id in wins]
    uses = Counter([DRAW, *(side.name for side in sides)])
    names = {s.id: s.name if uses[s.name] == 1 else f"{s.name} ({s.id})" for s in sides}
    shares = [
        Share(name, key or None, wins.get(key, 0) / runs, _margin(wins.get(key, 0), runs))
        for key, name in (names | {_NO_WINNER: DRAW}).items()
    ]
    return FightOdds(fight.id, fight.setup.name, tuple(shares))


def _margin(wins: int, runs: int) -> float:
    """To the farther end of Wilson's interval, which stays honest at shares of 0 and 1."""
    share, spread = wins / runs, _Z_95**2 / runs
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return half + abs(centre - share)
