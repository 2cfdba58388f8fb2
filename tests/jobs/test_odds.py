"""Odds on workers give what one plain loop gives, whatever happens to the workers."""

import msgspec
import pytest
from django.utils import timezone

from combat.engine.battle import Battle
from combat.engine.commands import Harm, Note, Resolve, SetStatus
from combat.engine.dice import seeded
from combat.engine.errors import Refused
from combat.engine.tactics.forces import forces_in
from combat.jobs.odds import play_slice
from combat.play.background import odds
from combat.play.background.odds import Question
from combat.simulation import balance
from combat.simulation.odds import opening, summarise, tally
from combat.simulation.referee import referee_for
from combat.store.tables.battles import StoredBattle
from combat.store.tables.jobs import OddsChunk
from tests.support.cluster import Cluster
from tests.support.processes import wait_until
from tests.support.seats import new_battle, ok, send
from tests.support.skirmish import shoots, skirmish, stored
from tests.support.wars import unattended


def answer(gm, battle, **question):
    estimate = ok(gm.post(f"/api/battles/{battle}/odds", json=question))["id"]

    def finished():
        found = ok(gm.get(f"/api/battles/{battle}/odds/{estimate}"))
        return found["status"] != "running" and found

    return wait_until(finished, "the odds")


def plain_loop(setup, method, seed, runs):
    state = opening(setup)
    found = summarise(state, tally(state, method, seed, range(runs)))
    return msgspec.json.decode(msgspec.json.encode(found))


def test_a_seed_gives_the_same_figures_on_any_number_of_workers(host, tmp_path):
    setup, question = unattended(3, 4), {"method": "full", "seed": 7, "runs": 300}
    expected = plain_loop(setup, **question)
    assert answer(host, new_battle(host, setup, begin=False)["id"], **question)["odds"] == expected
    with Cluster(tmp_path, webs=1, workers=3) as cluster:
        cluster.add_gm()
        gm = cluster.gm_client()
        assert answer(gm, new_battle(gm, setup, begin=False)["id"], **question)["odds"] == expected


def test_odds_from_a_past_moment_do_not_change_as_the_battle_goes_on(host):
    setup = unattended(hp=200, method="live")
    battle, reds = new_battle(host, setup)["id"], [u.id for u in setup.units if u.side == "red"]
    start, then = ok(host.get(f"/api/battles/{battle}"))["at"], answer(host, battle, runs=60)
    ok(send(host, battle, Resolve()))
    ok(send(host, battle, SetStatus(tuple(reds[1:]), "dead")))  # Every shot may have missed.
    assert answer(host, battle, runs=60, at=start) == then
    assert answer(host, battle, runs=60)["odds"] != then["odds"]


def test_odds_go_stale_with_a_wound_but_not_with_an_order_or_a_note(host):
    battle = new_battle(host, skirmish())["id"]
    path = f"/api/battles/{battle}/odds/{answer(host, battle, runs=5)['id']}/freshness"
    for command in (shoots("ann"), Note("rain")):
        ok(send(host, battle, command))
    assert ok(host.get(path)) == {"stale": False}
    ok(send(host, battle, Harm(("bob",), 1, "character")))
    assert ok(host.get(path)) == {"stale": True}


def test_balance_finds_that_a_mirror_match_is_even(host):
    battle = new_battle(host, unattended(1, 6), begin=False)["id"]
    found = answer(host, battle, balance="patrol-blue0", runs=200)
    assert found["even"] == 6
    assert [trial["count"] for trial in found["trials"]][:5] == [1, 2, 4, 8, 6]


def test_too_many_runs_and_unknown_units_are_refused(host):
    path = f"/api/battles/{new_battle(host, unattended(), begin=False)['id']}/odds"
    assert "at most 100000" in host.post(path, json={"runs": 100_001}).json()["detail"]
    assert "no unit 'ghost'" in host.post(path, json={"balance": "ghost"}).json()["detail"]


@pytest.mark.usefixtures("database")
def test_a_slice_that_two_workers_played_counts_once():
    battle = StoredBattle.objects.get(id=stored(unattended()))
    estimate = odds.ask(battle, Question(runs=100))
    slow = OddsChunk.claim("start")
    OddsChunk.objects.update(free_at=timezone.now())
    for chunk in (OddsChunk.claim("start"), slow):
        play_slice(chunk)
    while chunk := OddsChunk.claim("start"):
        play_slice(chunk)
    estimate.refresh_from_db()
    whole = tally(odds.start_of(estimate), "simple", 0, range(100))
    assert (estimate.status, estimate.tally) == ("done", msgspec.to_builtins(whole))


@pytest.mark.usefixtures("database")
def test_stopping_a_study_makes_room_for_another(monkeypatch):
    monkeypatch.setattr(odds, "MOST_RUNNING", 1)
    battle = StoredBattle.objects.get(id=stored(unattended()))
    first, held = odds.ask(battle, Question()), OddsChunk.claim("start")
    with pytest.raises(Refused, match="already working out"):
        odds.ask(battle, Question(seed=1))
    odds.stop(first.id, "enough")
    play_slice(held)
    assert OddsChunk.claim("start") is None
    assert odds.ask(battle, Question()).id != first.id


@pytest.mark.parametrize("start", [1, 5, 150])
@pytest.mark.parametrize("tipping", [1, 2, 37, 200, 500])
def test_the_search_finds_where_a_fight_tips_in_few_tries(start, tipping):
    trials, count = [], start
    while count:
        trials.append(balance.Trial(count, 0.55 if count >= tipping else 0.1, ()))
        count = balance.next_count(trials)
    assert balance.most_even(trials).count == min(tipping, balance.MOST_COPIES)
    assert len(trials) <= 16


@pytest.mark.parametrize("count", [1, 3, 9])
def test_a_trial_has_the_forces_of_a_battle_built_with_that_number(count):
    trial = balance.with_count(opening(unattended(3, 3)), "patrol-blue1", count)
    assert sum(unit.side == "blue" for unit in trial.active("patrol")) == count
    assert full_strength(trial) == pytest.approx(full_strength(opening(unattended(count, 3))))


def full_strength(state):
    battle = Battle(state, referee_for(state.ruleset, seeded(0)))
    return forces_in(battle, state.fights["patrol"]).full
