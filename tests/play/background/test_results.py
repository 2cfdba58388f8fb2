"""Each race between a worker, the GM and another worker, taken one move at a time."""

from functools import partial

import pytest
from django.db import OperationalError
from django.utils import timezone

from combat.engine.commands import FightSpec, Harm, Resolve, SetFight
from combat.engine.errors import Refused
from combat.engine.events import FightEnded
from combat.engine.state import FightSetup
from combat.jobs import fights, tasks
from combat.jobs.leases import MOST_ATTEMPTS
from combat.play.background import job_commands
from combat.play.bookkeeping import job_queue
from combat.play.campaign.battles import start_battle
from combat.play.history import undo
from combat.play.messages.requests import AcceptResult, RunFight, StopFight
from combat.play.runtime import writing
from combat.play.runtime.writing import write_now
from combat.store.appending import append
from combat.store.reading import load_head, records
from combat.store.tables.battles import Campaign
from combat.store.tables.jobs import Job
from tests.support.battles import fight, setup_of
from tests.support.skirmish import order, stored
from tests.support.wars import squads, unattended, with_a_patrol

pytestmark = pytest.mark.usefixtures("database")
WOUND = Harm(("patrol-blue0",), 1, "character")


def claim():
    return Job.claim("free_at")


def work():
    while job := claim():
        fights.settle(job)


def ask(battle, act, command):
    return write_now(battle, partial(act, command=command)).state


def endings(battle):
    stream = records(battle, 1, load_head(battle).header.sequence)
    return sum(isinstance(event, FightEnded) for record in stream for event in record.events)


def status():
    return Job.objects.get().status


@pytest.fixture
def before_delivery(monkeypatch):
    """Does something once, after a worker has played its fight and before it delivers."""

    def arrange(meanwhile):
        def late(battle, change):
            monkeypatch.setattr(fights, "write_now", write_now)
            meanwhile()
            return write_now(battle, change)

        monkeypatch.setattr(fights, "write_now", late)

    return arrange


def test_a_held_job_is_not_given_to_a_second_worker():
    stored(unattended())
    assert claim() is not None
    assert claim() is None


@pytest.mark.parametrize("first", ["slow", "second"])
def test_two_workers_with_one_job_give_one_result(first):
    battle = stored(unattended(auto_accept=True))
    slow = claim()
    Job.objects.update(free_at=timezone.now())
    second = claim()
    for job in (slow, second) if first == "slow" else (second, slow):
        fights.settle(job)
    assert (endings(battle), status()) == (1, "accepted")


def test_a_job_that_keeps_killing_its_workers_is_given_up():
    stored(unattended())
    Job.objects.update(attempts=MOST_ATTEMPTS)
    work()
    assert status() == "failed"


def test_a_result_overtaken_while_it_was_played_is_played_again(before_delivery):
    battle = stored(unattended(auto_accept=True))
    before_delivery(lambda: write_now(battle, order(WOUND)))
    fights.settle(claim())
    assert (endings(battle), status()) == (0, "queued")
    work()
    assert endings(battle) == 1


def test_a_result_cancelled_while_it_was_played_does_not_land(before_delivery):
    battle = stored(unattended(auto_accept=True))
    before_delivery(lambda: ask(battle, job_commands.stop, StopFight("patrol")))
    work()
    assert (endings(battle), status()) == (0, "cancelled")


def test_a_result_for_an_undone_state_does_not_land(before_delivery):
    battle = stored(with_a_patrol(auto_accept=True))
    write_now(battle, order(Resolve()))
    before_delivery(lambda: write_now(battle, undo.undo_last))
    work()
    assert (endings(battle), status()) == (0, "stale")


def test_a_waiting_result_is_replaced_when_its_fight_changes():
    battle = stored(unattended())
    work()
    old = Job.objects.get()
    write_now(battle, order(WOUND))
    assert status() == "queued"
    Job.objects.all().delete()
    old.save()  # as if the change had gone unnoticed
    with pytest.raises(Refused, match="has changed since"):
        write_now(battle, lambda draft: job_commands.accept(draft, AcceptResult(old.id)))


def test_a_waiting_result_outlasts_live_rounds_and_is_accepted_once():
    battle = stored(with_a_patrol())
    write_now(battle, order(Resolve()))
    work()
    accept = AcceptResult(Job.objects.get().id)
    write_now(battle, order(Resolve()))
    assert ask(battle, job_commands.accept, accept).fights["patrol"].status == "ended"
    with pytest.raises(Refused, match="no longer waiting"):
        ask(battle, job_commands.accept, accept)


def test_accepting_one_fight_leaves_anothers_result_standing():
    both = [fight(name, method="auto") for name in "ab"]
    battle = stored(setup_of("wcrpg", squads("a") + squads("b"), both))
    work()
    for job in Job.objects.all():
        state = ask(battle, job_commands.accept, AcceptResult(job.id))
    assert state.phase == "ended"


def test_an_undone_landing_waits_until_the_battle_is_resumed():
    battle = stored(unattended(auto_accept=True))
    work()
    assert write_now(battle, undo.undo_last).header.hold == "paused"
    assert claim() is None
    write_now(battle, lambda draft: draft.mark(""))
    work()
    assert load_head(battle).state.phase == "ended"


def test_a_result_kept_out_by_a_pause_lands_as_it_was():
    battle = stored(unattended(auto_accept=True))
    write_now(battle, lambda draft: draft.mark("paused"))
    work()
    kept = Job.objects.get()
    assert (endings(battle), kept.status) == (0, "ready")
    write_now(battle, lambda draft: draft.mark(""))
    work()
    assert Job.objects.values_list("id", "status", "note").get() == (kept.id, "accepted", kept.note)


@pytest.fixture
def before_storing(monkeypatch):
    """Does something once, after a worker has decided what to do with its result."""

    def arrange(meanwhile):
        def late(drafts):
            monkeypatch.setattr(writing, "append", append)
            meanwhile()
            append(drafts)

        monkeypatch.setattr(writing, "append", late)

    return arrange


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_a_battle_that_resumes_as_its_result_is_put_aside_is_settled(
    before_delivery, before_storing, is_overtaken
):
    battle = stored(unattended(auto_accept=True))

    def pause():
        write_now(battle, lambda draft: draft.mark("paused"))
        if is_overtaken:
            write_now(battle, order(WOUND))
        before_storing(lambda: write_now(battle, lambda draft: draft.mark("")))

    before_delivery(pause)
    work()
    assert (endings(battle), status()) == (1, "accepted")


def test_a_result_overtaken_as_it_is_stored_is_played_again(before_storing):
    battle = stored(unattended())
    before_storing(lambda: write_now(battle, order(WOUND)))
    work()
    assert status() == "ready"
    assert job_queue.is_current(Job.objects.get(), load_head(battle))


def test_a_worker_that_meets_a_full_disk_says_so_in_one_line(monkeypatch, caplog):
    def full(*_):
        raise OperationalError("database or disk is full")

    battle = stored(unattended(auto_accept=True))
    with monkeypatch.context() as patched:
        patched.setattr(Job, "claim", full)
        tasks.settle_a_fight()
    assert caplog.messages == ["a worker cannot use the database: database or disk is full"]
    work()
    assert endings(battle) == 1


def test_a_stopped_fight_gets_no_job_until_the_gm_runs_it():
    battle = stored(with_a_patrol(auto_accept=True))
    ask(battle, job_commands.stop, StopFight("patrol"))
    write_now(battle, order(Resolve()))
    assert claim() is None
    ask(battle, job_commands.run, RunFight("patrol"))
    work()
    assert endings(battle) == 1


def test_a_round_at_a_time_by_either_method_and_then_live():
    battle = stored(unattended(hp=500, auto_accept=True))
    for rounds, (method, played) in enumerate([("full", "computer"), ("simple", "simple")], 1):
        ask(battle, job_commands.run, RunFight("patrol", "round", method))
        work()
        patrol = load_head(battle).state.fights["patrol"]
        assert (patrol.rounds, patrol.now.method) == (rounds, played)
    ask(battle, job_commands.run, RunFight("patrol"))
    write_now(battle, order(SetFight(FightSpec("patrol", FightSetup("patrol", method="live")))))
    assert (claim(), status()) == (None, "stale")
    with pytest.raises(Refused, match="played live"):
        ask(battle, job_commands.run, RunFight("patrol"))


def test_a_campaign_has_only_so_many_jobs_waiting(monkeypatch):
    monkeypatch.setattr(job_queue, "MOST_JOBS", 2)
    campaign = Campaign.objects.create(name="War")
    *_, last = (start_battle(campaign, unattended(), begin=True) for _ in range(3))
    assert last.jobs.get().status == "failed"
    with pytest.raises(Refused, match="waiting for a worker"):
        ask(last.id, job_commands.run, RunFight("patrol"))
    assert Job.objects.get(battle=stored(unattended())).status == "queued"
