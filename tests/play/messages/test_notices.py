"""Each `Bus` stands for a web process. None makes its regular check, which would hide a loss."""

import asyncio
import math
import signal

import pytest
import redis
from channels.layers import channel_layers as channel_layers_in_use

from combat.play.messages import notices, relay
from combat.play.messages.notices import Bus, Notice, announce
from config import channel_layers
from tests.support.services import Redis
from tests.support.waiting import eventually

COMMITS = Notice("battle", "commits")


@pytest.fixture(autouse=True)
async def _quickly(monkeypatch):
    monkeypatch.setattr(notices, "CHECK_SECONDS", math.inf)
    monkeypatch.setattr(notices, "POLL_SECONDS", 0.02)
    monkeypatch.setattr(notices, "GAP_SECONDS", 0)
    monkeypatch.setattr(notices, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(relay, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(relay, "PING_SECONDS", 0.02)
    monkeypatch.setattr(relay, "SILENCE_SECONDS", 60)


@pytest.fixture
async def server(settings, monkeypatch):
    """Each relay gets a layer of its own, as it has in a process of its own."""
    with Redis() as running:
        settings.REDIS_URL = running.url
        settings.CHANNEL_LAYERS = channel_layers.on_redis(running.url)
        layers = []

        def own_layer():
            layers.append(channel_layers_in_use.make_backend("default"))
            return layers[-1]

        monkeypatch.setattr(relay, "get_channel_layer", own_layer)
        before = asyncio.all_tasks()
        yield running
        for task in (started := asyncio.all_tasks() - before - {asyncio.current_task()}):
            task.cancel()
        await asyncio.gather(*started, return_exceptions=True)
        for layer in layers:
            await layer.flush()


class Process:
    def __init__(self, *topics):
        self.bus, self.heard = Bus(), []
        for topic in topics:
            self.bus.follow(topic, self.heard.append)

    async def hears(self, kind, topic="battle"):
        """Returns all that it has heard, which it then forgets."""
        await eventually(lambda: Notice(topic, kind) in self.heard)
        heard = self.heard.copy()
        self.heard.clear()
        return heard

    async def is_listening(self):
        await self.hears("missed")
        await eventually(lambda: self.bus._relay.works)
        self.heard.clear()


@pytest.mark.usefixtures("server")
async def test_a_notice_reaches_only_the_followers_of_its_topic():
    sender, holder, other = Process(), Process("battle"), Process("other")
    await holder.hears("missed")
    await other.hears("missed", "other")
    sender.bus.tell_others(COMMITS)
    await holder.hears("commits")
    sender.bus.tell_others(Notice("other", "commits"))
    assert {notice.topic for notice in await other.hears("commits", "other")} == {"other"}


async def test_a_subscription_that_was_cut_is_made_again_and_the_gap_reported(server):
    """Pings still go out meanwhile, so only their numbers show the gap."""
    web = Process("battle")
    await web.is_listening()
    with redis.from_url(server.url) as probe:
        probe.execute_command("ACL SETUSER default -subscribe")
        assert probe.client_kill_filter(_type="pubsub") == 1
        await eventually(probe.acl_log)
        probe.execute_command("ACL SETUSER default +subscribe")
        probe.client_kill_filter(_type="normal", skipme=True)
    await web.hears("missed")
    await asyncio.to_thread(announce, COMMITS)
    await web.hears("commits")


async def test_a_notice_that_redis_refused_is_made_up_for(server, caplog):
    sender, holder = Process(), Process("battle")
    await holder.is_listening()
    with redis.from_url(server.url) as probe:
        probe.execute_command("ACL SETUSER default -publish")
        sender.bus.tell_others(COMMITS)
        await eventually(lambda: "cannot tell" in caplog.text)
        probe.execute_command("ACL SETUSER default +publish")
    assert COMMITS not in await holder.hears("missed")


@pytest.mark.parametrize("fault", ["killed", "frozen"])
async def test_a_process_keeps_checking_while_redis_is_away(server, fault, monkeypatch):
    monkeypatch.setattr(relay, "SILENCE_SECONDS", 0.5)
    web = Process("battle")
    await web.is_listening()
    server.popen.send_signal(signal.SIGKILL if fault == "killed" else signal.SIGSTOP)
    for _ in range(3):
        await web.hears("check")
    monkeypatch.setattr(relay, "SILENCE_SECONDS", 60)
    await asyncio.to_thread(server.restart)
    await web.hears("missed")
    await asyncio.to_thread(announce, COMMITS)
    await web.hears("commits")


async def test_a_laptop_checks_only_when_another_process_has_written(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    web = Process("battle")
    await asyncio.sleep(0.1)
    web.heard.clear()  # an earlier test may have met an outage
    await asyncio.sleep(0.1)
    assert web.heard == []
    for _ in range(2):
        await asyncio.to_thread(announce, COMMITS)
        await web.hears("check")
