"""Jobs and timers through real servers, brokers and Celery workers."""

import psutil
from msgspec.structs import replace

from combat.engine.commands import Amend, Resolve, SetStatus
from combat.engine.state import Options
from combat.play.messages.requests import AcceptResult, RunFight, StopFight, Undo
from tests.support.cluster import Cluster
from tests.support.processes import wait_until
from tests.support.seats import Watch, join, new_battle, ok, send, view_of
from tests.support.skirmish import skirmish
from tests.support.wars import job_when, unattended, with_a_patrol


def test_a_patrol_is_settled_once_the_first_round_has_resolved(host):
    battle = new_battle(host, with_a_patrol(auto_accept=True))["id"]
    assert ok(host.get(f"/api/battles/{battle}/jobs")) == []
    with Watch(join(host, battle, "ann"), battle) as ann:
        ok(send(host, battle, Resolve()))
        ann.until(lambda: ann.view.fights["patrol"].status == "ended")
        assert ann.view.clock.round == 2
    assert job_when(host, battle, "accepted")["rounds"] >= 1


def test_a_result_is_the_gms_secret_until_it_is_accepted(host):
    battle = new_battle(host, with_a_patrol())["id"]
    player = join(host, battle, "ann")
    with Watch(host, battle) as gm, Watch(player, battle) as ann:
        gm.do(Resolve())
        while (job := gm.expect("jobs")["jobs"][0])["status"] != "ready":
            pass
        ann.drain()
        assert "jobs" not in {message["type"] for message in ann.messages}
        assert view_of(player, battle).fights["patrol"].status == "open"
        gm.do(AcceptResult(job["id"]))
        ann.until(lambda: ann.view.fights["patrol"].status == "ended")
        assert ann.view.fights["patrol"].result == job["note"]


def test_an_edited_result_lands_as_previewed_and_one_undo_takes_it_back(host):
    battle = new_battle(host, unattended())["id"]
    job, start = job_when(host, battle, "ready")["id"], view_of(host, battle)
    edit = {"type": "set_status", "units": ["patrol-blue0"], "status": "dead"}
    shown = ok(host.post(f"/api/battles/{battle}/jobs/{job}/preview", json={"edits": [edit]}))
    ok(send(host, battle, AcceptResult(job, (SetStatus(("patrol-blue0",), "dead"),))))
    units = ok(host.get(f"/api/battles/{battle}"))["view"]["units"]
    assert units == {unit["id"]: unit["after"] for unit in shown["units"]}
    assert units["patrol-blue0"]["status"] == "dead"
    ok(send(host, battle, Undo()))
    assert view_of(host, battle) == start


def test_a_long_job_shows_progress_and_can_be_cancelled(host):
    battle = new_battle(host, unattended(300, 300, hp=10**6, method="computer"))["id"]
    wait_until(lambda: job_when(host, battle, "running")["rounds"] > 0)
    ok(send(host, battle, StopFight("patrol")))
    job_when(host, new_battle(host, unattended())["id"], "ready")
    assert job_when(host, battle, "cancelled")
    assert view_of(host, battle).clock.round == 1


def test_the_timer_resolves_a_round_and_starts_again(host):
    battle = new_battle(host, replace(skirmish(), options=Options(timer=5)))["id"]
    player = join(host, battle, "ann")
    with Watch(player, battle) as ann:
        first = ann.expect("countdown")["due"]
        assert 0 <= ok(player.get(f"/api/battles/{battle}/timer"))["seconds"] <= 5
        assert ann.expect("countdown")["due"] > first
        ann.until(lambda: ann.view.clock.round == 2)
    ok(host.delete(f"/api/battles/{battle}"))


def test_a_job_outlives_a_dead_broker_and_a_killed_worker(tmp_path):
    with Cluster(tmp_path, webs=1, workers=1) as cluster:
        cluster.add_gm()
        gm = cluster.gm_client()
        cluster.redis.kill()
        battle = new_battle(gm, unattended())["id"]
        job_when(gm, battle, "queued")
        cluster.redis.start()
        job_when(gm, battle, "ready")

        battle = new_battle(gm, unattended(60, 60, hp=10**6, auto_accept=True), begin=True)["id"]
        job_when(gm, battle, "accepted")
        ok(send(gm, battle, Undo()))
        ok(send(gm, battle, RunFight("patrol", method="full")))
        job = job_when(gm, battle, "running")
        cluster.workers[0].restart()
        assert job_when(gm, battle, "ready")["id"] == job["id"]


def test_a_servers_worker_gives_way_to_the_web_process(tmp_path):
    with Cluster(tmp_path, webs=1, workers=1) as cluster:
        web, worker = (psutil.Process(each.pid) for each in cluster.webs + cluster.workers)
        lower = min(web.nice() + 5, 19)
        assert wait_until(lambda: worker.nice() == lower, "the worker to lower its priority")


def test_a_timer_of_two_weeks_outlasts_a_restart(laptop):
    fortnight = 14 * 24 * 3600
    with laptop.gm_client() as gm:
        battle = new_battle(gm, replace(skirmish(), options=Options(timer=fortnight)))["id"]
        assert send(gm, battle, Amend("options", {"timer": fortnight + 1})).status_code == 422
        before = ok(gm.get(f"/api/battles/{battle}/timer"))["seconds"]
    with laptop.restart().gm_client() as gm:
        assert fortnight / 2 < ok(gm.get(f"/api/battles/{battle}/timer"))["seconds"] < before
