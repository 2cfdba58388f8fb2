"""The after-action report. It is made from an audience's reels, so it knows no more than they."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from combat.engine.display import GoalView, Patch, Shown, UnitView, View
from combat.engine.state import Phase, Side
from combat.engine.views import apply_patch
from combat.replay.causes import chain, positioned_lines
from combat.replay.reels import Reel
from combat.replay.tallies import Tallies, TallyKeeper, UnitReport
from combat.rulesets import find_ruleset

_STORY_KINDS = ("loss", "capture", "boarding", "launch", "impact", "critical", "system", "note")


class SideReport(Tallies, kw_only=True):
    id: str
    name: str
    units: int
    lost: int
    unassigned: Tallies
    """The part of its sums that is in no unit's row."""


class FightReport(Shown, frozen=True):
    name: str
    aboard: str | None
    """The craft's name."""
    winner: str | None
    result: str
    goals: tuple[GoalView, ...]
    strength: dict[str, list[float]]
    """By side, at the start and after each round: units standing, each by its share of health."""


class StoryLine(Shown, frozen=True):
    text: str
    kind: str
    fight: str
    """The fight's name."""
    by: str | None = None
    """For a loss, the name of the unit that caused it."""


class RoundReport(Shown, frozen=True):
    round: int
    at: str
    hits: int
    misses: int
    lines: list[StoryLine]


class Report(Shown, frozen=True):
    name: str
    ruleset: str
    phase: Phase
    sides: list[SideReport]
    fights: list[FightReport]
    units: list[UnitReport]
    rounds: list[RoundReport]
    unmeasured: int
    """Wounds whose size the reader could not see, which the sums leave out."""
    other: Tallies
    """What no side did: the GM, accidents, side adventures, and attackers unseen."""
    scales: dict[str, int]
    """The game's damage scales, and the worth of each in the smallest."""


def report_of(reels: Iterable[Reel]) -> Report:
    keeper, strengths, rounds, known = None, [], [], dict[str, UnitView]()
    for reel in reels:
        if keeper is None:
            head = reel.view.head
            scales = head.damage_scales or dict(find_ruleset(head.ruleset).damage_scales)
            keeper, strengths = TallyKeeper(scales), [_strengths(reel.view, known)]
        round_report, last = _read_round(reel, keeper, known)
        rounds.append(round_report)
        strengths.append(_strengths(last, known))
    assert keeper is not None
    head, units = last.head, list(keeper.rows.values())
    return Report(
        head.name,
        head.ruleset,
        last.clock.phase,
        [_side(keeper, side) for side in head.sides],
        [_fight(last, key, strengths) for key in last.fights],
        units,
        rounds,
        keeper.unmeasured,
        keeper.other,
        scales,
    )


def _read_round(
    reel: Reel, keeper: TallyKeeper, known: dict[str, UnitView]
) -> tuple[RoundReport, View]:
    """With the view at its end. It keeps each unit in `known` as it was last seen."""
    seen, lines, kinds = reel.view, [], Counter[str]()
    # Gathered and applied once, since each patch would copy a large battle's tables.
    whole = Patch(
        seen.head, seen.clock, dict(seen.fights), dict(seen.units), decks=dict(seen.decks)
    )
    for frame in reel.frames:
        patch, log = frame.patch, frame.patch.log
        whole = replace(whole, head=patch.head or whole.head, clock=patch.clock or whole.clock)
        whole.fights.update(patch.fights)
        whole.units.update(patch.units)
        whole.decks.update(patch.decks)
        changed = seen.units if frame is reel.frames[0] else patch.units
        known.update({key: unit for key, unit in changed.items() if unit})
        keeper.begin_action(changed, (whole.head or seen.head).sides, reel.round)
        for position, entry in positioned_lines(log):
            kinds[entry.kind] += 1
            by = keeper.read(chain(log, position))
            if entry.kind in _STORY_KINDS or (entry.kind == "fight" and not entry.details):
                fight = whole.fights.get(entry.fight or "")
                by = None if entry.source else by  # its own words say so
                lines.append(StoryLine(entry.text, entry.kind, fight.name if fight else "", by))
        keeper.end_action()
    hits = kinds["hit"] + kinds["critical"]
    round_report = RoundReport(reel.round, reel.frames[0].at, hits, kinds["miss"], lines)
    return round_report, apply_patch(seen, whole)


def _side(keeper: TallyKeeper, side: Side) -> SideReport:
    own = [row for row in keeper.rows.values() if row.side == side.id]
    unassigned = keeper.unassigned.get(side.id, Tallies())
    report = SideReport(
        id=side.id,
        name=side.name,
        units=sum(not row.lost_before for row in own),
        lost=sum(row.lost_in is not None for row in own),
        unassigned=unassigned,
    )
    for tallies in (*own, unassigned):
        report.add(tallies)
    return report


def _fight(last: View, key: str, strengths: list[dict[tuple[str, str], float]]) -> FightReport:
    fight = last.fights[key]
    host = last.units.get(fight.aboard or "")
    strength = {
        side.id: [round(each.get((key, side.id), 0), 2) for each in strengths]
        for side in last.head.sides
        if any((key, side.id) in each for each in strengths)
    }
    aboard = host.name if host else None
    return FightReport(fight.name, aboard, fight.winner, fight.result, fight.goals, strength)


def _strengths(seen: View, known: dict[str, UnitView]) -> dict[tuple[str, str], float]:
    """By fight and side. A unit that has gone out of sight counts as it was last seen."""
    marked = (key for deck in seen.decks.values() for key in deck.last_seen)
    out_of_sight = {key: known[key] for key in marked if key in known}
    sums: dict[tuple[str, str], float] = {}
    for unit in (out_of_sight | seen.units).values():
        if unit.fight and unit.form != "ordnance" and unit.status == "active" and not unit.escapee:
            vital = next((g for g in unit.gauges if g.kind == "vital" and g.maximum > 0), None)
            share = min(1, max(0, vital.value / vital.maximum)) if vital else 1
            sums[unit.fight, unit.side] = sums.get((unit.fight, unit.side), 0) + share
    return sums
