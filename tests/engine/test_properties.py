"""What must hold in every battle of every game, checked on seeded random ones."""

import os

import msgspec
import pytest
from msgspec.structs import replace

from combat.engine.audience import GM, SPECTATOR, Audience
from combat.engine.commands import Resolve
from combat.engine.display import Patch
from combat.engine.errors import Refused
from combat.engine.events import AnyEvent, Sighted, UnitRevealed, evolve
from combat.engine.gm.side_adventure import bring_back, send_away
from combat.engine.log import narrate
from combat.engine.rounds.background import accept, background_fights, play_apart
from combat.engine.state import State
from combat.engine.terrain.ground import ground_of
from combat.engine.views import apply_patch
from combat.engine.views.patches import patches, view
from combat.simulation.autoplay import play_out
from tests.support.battles import Table
from tests.support.random_battles import GAMES, play_at_random, random_setup, with_plans

SEEDS = range(int(os.environ.get("ECHELON_SEEDS", "12")))
pytestmark = [
    pytest.mark.parametrize("seed", SEEDS),
    pytest.mark.parametrize("ruleset", GAMES),
]


def some_setup(ruleset, seed, **more):
    setup = random_setup(ruleset, seed, **more)
    return with_plans(setup, seed) if seed % 3 == 2 else setup


def stored(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def audiences_of(state):
    return [GM, SPECTATOR, *(Audience(player=player) for player in state.players)]


def accepted(table, seed, moves=40):
    for _, before, result in play_at_random(table, seed, moves):
        if not isinstance(result, Refused):
            yield before, result


def test_the_stored_events_fold_to_the_live_state_from_any_snapshot(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed), seed)
    for before, commits in accepted(table, seed):
        tail = stored([event for commit in commits for event in commit.events], list[AnyEvent])
        assert evolve(stored(before, State), tail) == table.state
    history = [event for commit in table.commits for event in commit.events]
    assert evolve(State(), stored(history, list[AnyEvent])) == table.state


def indexed(state):
    index, units = state.index, state.units
    nearest = {
        (fight, side): list(crowd.nearest_to(0, 0, units))
        for fight in state.fights
        for side, crowd in index.crowds_in(fight, units).items()
    }
    return index.in_fight, index.aboard, index.ordnance, nearest


def test_the_kept_index_equals_one_worked_out_afresh(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed), seed)
    for before, commits in accepted(table, seed, 25):
        # The earlier state too, since it shares its crowds with the later ones.
        for state in (before, *(commit.state for commit in commits)):
            assert indexed(state) == indexed(replace(state))


def test_a_view_plus_its_patches_equals_a_fresh_view(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed), seed)
    views = {audience: table.view(audience) for audience in audiences_of(table.state)}
    sent = 0
    for before, commits in accepted(table, seed):
        # Commit by commit, as a replay has them, or all at once, as a live table does.
        for run in [[commit] for commit in commits[:6]] + [commits[6:]] if seed % 2 else [commits]:
            after = run[-1].state if run else before
            sent_now = patches(before, run, views, table.rules)
            for audience in views:
                log = [line for commit in run for line in narrate(commit, audience)]
                assert list(sent_now.get(audience, Patch()).log) == log
            for audience, patch in sent_now.items():
                views[audience] = apply_patch(views[audience], patch)
                sent += 1
            assert views == {audience: view(after, audience, table.rules) for audience in views}
            before = after  # noqa: PLW2901
    assert sent


def moments(before, commits):
    """A unit may be in sight for only a part of a commit."""
    state = before.copy()
    for commit in commits:
        for event in commit.events:
            event.apply(state)
            if type(event) in (Sighted, UnitRevealed) and state.phase != "setup":
                yield state
        yield commit.state


def may_be_known(state, audience):
    sight = audience.sight(state)
    sides = {sight.side} if sight.side else {part.side for part in state.players.values()}
    for unit in state.units.values():
        in_hidden_fight = unit.fight and state.fights[unit.fight].setup.hidden
        may_see = (unit.side == sight.side or not unit.hidden) and sides.isdisjoint(unit.unseen_by)
        if may_see and (not in_hidden_fight or sight.sees(state, unit)):
            yield unit.id


def test_nothing_about_a_hidden_or_unseen_unit_reaches_another_audience(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed), seed)
    audiences = audiences_of(table.state)[1:]
    known = {audience: set() for audience in audiences}

    def learn(before, commits):
        for state in moments(before, commits):
            for audience in audiences:
                known[audience].update(may_be_known(state, audience))

    learn(State(), table.commits)
    for by, before, result in play_at_random(table, seed, 40):
        commits = [] if isinstance(result, Refused) else result
        learn(before, commits)
        told_now = patches(before, commits, audiences, table.rules)
        for audience in audiences:
            seen = table.view(audience)
            told = [seen, told_now.get(audience), [narrate(commit, audience) for commit in commits]]
            told += [table.menu(unit_id, by=audience) for unit_id in list(seen.orders)[:2]]
            told += [str(result)] if by == audience and not commits else []
            text = msgspec.json.encode(told).decode()
            for unit in table.state.units.values():
                if unit.id not in known[audience] and unit.id.startswith("id"):
                    assert unit.id not in text
                    assert unit.name not in text


def test_between_rounds_a_side_sees_just_those_to_whom_it_has_a_line(ruleset, seed):
    table = Table.of(with_plans(random_setup(ruleset, seed), seed), seed)
    for _ in accepted(table, seed, 15):
        state = table.state
        for fight in state.open_fights() if state.phase == "declaring" else ():
            ground, present = ground_of(state, fight), state.active(fight.id)
            eyes = [unit for unit in present if unit.form != "ordnance"]
            assert all(ground.can_stand((unit.x, unit.y)) for unit in eyes)
            for unit in present:
                lines = [e for e in eyes if ground.line((e.x, e.y), (unit.x, unit.y)) != "wall"]
                blind = state.sides.keys() - {unit.side, *(each.side for each in lines)}
                assert set(unit.unseen_by) == (blind if fight.has_sight else set())


@pytest.mark.parametrize("method", ["simple", "full"])
def test_every_automatic_battle_ends(ruleset, seed, method):
    *_, last = play_out(some_setup(ruleset, seed), method, seed)
    assert last.state.phase == "ended"
    assert all(fight.outcome for fight in last.state.fights.values())


def test_the_gm_can_always_get_to_the_next_round(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed), seed)
    for _ in accepted(table, seed, 20):
        pass
    started_in = table.state.round
    for _ in range(2000):
        if table.state.round > started_in or table.state.phase == "ended":
            break
        table.send(Resolve())
    assert table.state.round > started_in or table.state.phase == "ended"


def test_results_from_a_worker_land_and_end_their_fights(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed, players=False), seed)
    ids = [fight.id for fight in background_fights(table.state)]
    rounds = stored(list(play_apart(table.state, ids, table.referee)), list[list[list[AnyEvent]]])
    table.commits += accept(table.state, rounds, table.referee)
    assert all(table.state.fights[fight_id].status == "ended" for fight_id in ids)
    assert not background_fights(table.state)


def test_a_side_adventure_brings_every_unit_back(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed), seed)
    fight_id = list(table.state.fights)[-1]
    parent, first = send_away(table.state, fight_id, table.referee)
    table.commits.append(parent)
    child = Table.of(some_setup(ruleset, seed), seed)
    child.commits = [first]
    for battle in (table, child, child):
        if battle.state.phase != "ended":
            battle.send(Resolve())
    merged = bring_back(table.state, fight_id, child.state, table.referee).state
    assert not [unit for unit in merged.units.values() if unit.status == "away"]
    assert all(fight.status != "away" for fight in merged.fights.values())
    for unit in child.state.units.values():
        assert unit.status == "removed" or merged.units[unit.id].tracks == unit.tracks
    assert view(merged, GM, table.rules).units


def test_no_unit_is_ever_out_of_its_own_sides_sight(ruleset, seed):
    table = Table.of(some_setup(ruleset, seed), seed)
    for _, commits in accepted(table, seed):
        for commit in commits:
            assert not [u.id for u in commit.state.units.values() if u.side in u.unseen_by]
