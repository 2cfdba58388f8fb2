"""A battle's summary: its cached row in lists and the war room."""

from collections import Counter

from django.db.models import Q

from combat.engine.audience import GM
from combat.engine.battle import Battle
from combat.engine.rounds.background import background_fights
from combat.engine.rounds.clock import live_roots
from combat.engine.rounds.goals import main_fight
from combat.engine.state import State
from combat.engine.tactics.forces import strength_by_side
from combat.engine.views.log_lines import outcome_text
from combat.engine.views.projection import Projection
from combat.play.bookkeeping.job_queue import replace_stale_results
from combat.play.messages.notices import notify_war_room, touch
from combat.play.referees import live_referee, rules_of
from combat.store.heads import Head
from combat.store.summary import VERSION, Summary, read_parts, save_summary
from combat.store.tables.battles import StoredBattle


def store_summary(battle: str, head: Head, summary: Summary, resolving: bool) -> None:
    """With the other rows that any command may have left behind."""
    save_summary(battle, summary, head.header.sequence, resolving)
    replace_stale_results(battle, head)
    for campaign, parent, names, seen_by in read_parts(battle, head.header.sequence):
        _copy_part_names(battle, head, parent, names, seen_by)
        notify_war_room(campaign)


def part_names(state: State) -> dict[str, str]:
    return {player.id: player.name for player in state.players.values()}


def _copy_part_names(
    battle: str, head: Head, parent: str | None, names: dict[str, str], seen_by: list[str]
) -> None:
    """So that rights can be checked without the stream. It lets in all who have a unit there."""
    units = head.state.units.values() if parent else ()
    playing = {unit.player for unit in units if unit.player and unit.status != "removed"}
    newcomers, now_named = sorted(playing.difference(seen_by)), part_names(head.state)
    if newcomers or names != now_named:
        row = StoredBattle.with_hidden.filter(id=battle)
        row.update(part_names=now_named, seen_by=seen_by + newcomers)
        touch(Q(id=battle) | Q(id=parent))


def summarise(head: Head) -> Summary:
    state = head.state
    clock = Projection(state, rules_of(state)).own_clock(GM)
    standing, units = dict.fromkeys(state.sides, 0), state.units.values()
    for unit in units:
        standing[unit.side] += unit.holds_ground
    coming = [unit for fight in state.open_fights() for unit in state.expected(fight.id)]
    request = state.roll_request
    down = [unit for unit in units if unit.player and unit.status == "down"]
    outcome = main_fight(state).outcome if state.phase == "ended" else None
    return Summary(
        name=state.name,
        round=state.round,
        phase=state.phase,
        hold=head.header.hold,
        waiting_for=tuple(state.players[player].name for player in clock.waiting_for),
        waiting_for_gm=clock.waiting_for_gm,
        open_fights=sum(fight.status == "open" for fight in state.fights.values()),
        standing={state.sides[side].name: count for side, count in standing.items()},
        coming=dict(Counter(state.sides[unit.side].name for unit in coming)),
        forces=tuple(zip([s.name for s in state.sides.values()], strengths(state), strict=True)),
        scale=rules_of(state).scales[max(fight.now.scale for fight in state.fights.values())],
        players=len(state.players),
        units=len(state.units),
        live=bool(live_roots(state)),
        background={fight.id: fight.setup.name for fight in background_fights(state)},
        epoch=head.header.epoch,
        step=clock.step,
        roll=f"{request.dice} for {state.units[request.unit].name}" if request else "",
        rulings=tuple([u.name for u in units if u.attempt and u.status not in ("away", "removed")]),
        fates=tuple([unit.name for unit in down]),
        fate_records=tuple([unit.origin for unit in down if state.phase == "ended"]),
        result=outcome_text(state, outcome) if outcome else "",
        version=VERSION,
    )


def strengths(state: State) -> list[int]:
    """Each side's strength against its enemies, in the sides' order."""
    found = strength_by_side(Battle(state, live_referee(state)))
    return [round(strength) for strength in found.values()]
