"""How many of a unit make an even fight, found by trying numbers and playing each out."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.commands import SetStatus
from combat.engine.dice import seeded
from combat.engine.errors import Refused
from combat.engine.gm.overrides import set_status
from combat.engine.rounds.background import isolate
from combat.engine.sheets.extras import fresh_tracks_of
from combat.engine.state import State, Unit
from combat.simulation.odds import Share, Tally, summarise
from combat.simulation.referee import referee_for

MOST_COPIES = 200
EVEN = 0.5


class Trial(Struct, frozen=True):
    """How the unit's own fight went with this many of it."""

    count: int
    score: float
    """Its side's wins and half of the draws, from 0 to 1."""
    shares: tuple[Share, ...]


def alike(state: State, unit_id: str) -> list[Unit]:
    """The unit, then the others of its side in its fight that have the same stats."""
    unit = state.unit(unit_id)
    fight = state.stage(unit)
    if not unit.holds_ground or fight is None or fight.status != "open" or fight.id != unit.fight:
        raise Refused(f"{unit.name} is not standing in a fight that is still to be decided")
    kind = unit.side, unit.sheet
    others = (each for each in state.active(fight.id) if each is not unit and each.holds_ground)
    return [unit, *(each for each in others if (each.side, each.sheet) == kind)]


def with_count(state: State, unit_id: str, count: int) -> State:
    """The unit's fight alone, with this many like it. Copies are unhurt, and carry nobody."""
    present = alike(state, unit_id)
    fight = state.fights[present[0].fight or ""]
    battle = Battle(isolate(state, [fight.id]), referee_for(state, seeded(0)))
    trial, rules = battle.state, battle.rules
    fresh = fresh_tracks_of(rules, rules.stats(present[0]))
    for unit in present[count:]:
        set_status(battle, SetStatus((unit.id,), "removed"))
    for number in range(len(present), count):
        model = present[number % len(present)]
        # No real id has a line break in it.
        trial.place(
            replace(model, id=f"{model.id}\n{number}", tracks=fresh, conditions=(), initiative=None)
        )
    return trial


def judge(state: State, unit_id: str, count: int, counts: Tally) -> Trial:
    """`state` is the one that `with_count` made."""
    unit = state.units[unit_id]
    shares = next(
        odds.shares for odds in summarise(state, counts).fights if odds.fight == unit.fight
    )
    by_side = {share.side: share.share for share in shares}
    return Trial(count, by_side.get(unit.side, 0) + by_side[None] / 2, shares)


def next_count(trials: Sequence[Trial]) -> int | None:
    """Doubles until there are enough, then halves the gap. `None` ends the search."""
    too_few = max((trial.count for trial in trials if trial.score < EVEN), default=0)
    enough = min((trial.count for trial in trials if trial.score >= EVEN), default=None)
    if enough is None:
        return min(2 * too_few, MOST_COPIES) if too_few < MOST_COPIES else None
    return (too_few + enough) // 2 if enough - too_few > 1 else None


def most_even(trials: Sequence[Trial]) -> Trial:
    """Of numbers that do equally well, the one nearest to where the fight tips."""
    return min(trials, key=lambda t: (abs(t.score - EVEN), -t.count if t.score < EVEN else t.count))
