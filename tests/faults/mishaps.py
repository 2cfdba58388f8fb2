"""The faults. Each returns once the system is whole again; the clients' own are in tabs.py."""

import asyncio
import subprocess
import time
from contextlib import asynccontextmanager
from random import Random

import psutil
import redis
from msgspec.structs import replace

from combat.store.tables.battles import StoredBattle
from combat.store.tables.jobs import Job
from combat.store.threads import in_thread
from tests.faults.fronts import Front
from tests.faults.trial import until
from tests.support.seats import new_battle
from tests.support.wars import unattended


async def kill_web(trial):
    """On a laptop, this is the whole program."""
    web = trial.random.choice(trial.webs)
    await asyncio.to_thread(web.kill)
    if len(trial.webs) > 1:
        await trial.play_on()
    await asyncio.to_thread(web.start)


async def kill_webs_in_a_round(trial):
    """While the table on a deck has stored a part of its round. That takes a crowd."""
    resolving = StoredBattle.objects.filter(id=trial.tables[-1].battle, resolving=True)
    await until(resolving.exists, "a round to be under way", poll=0.002)
    async with _all_webs_killed(trial):
        trial.rounds_cut += await in_thread(resolving.exists)


async def kill_webs_in_a_day(trial):
    front = trial.fronts[-1]
    await until(lambda: front.advancing, "a day to be asked for", poll=0.002)
    async with _all_webs_killed(trial, after=trial.random.uniform(0, 0.05)):
        pass


@asynccontextmanager
async def _all_webs_killed(trial, after=0):
    await asyncio.sleep(after)
    await asyncio.gather(*(asyncio.to_thread(web.kill) for web in trial.webs))
    yield
    await asyncio.gather(*(asyncio.to_thread(web.start) for web in trial.webs))


async def kill_laptop_with_a_job(trial):
    await _running_job(trial)
    await kill_web(trial)


async def kill_workers(trial):
    """Both, so that the one with the job is among them."""
    await _running_job(trial)
    for worker in trial.servers.workers:
        worker.kill()
        worker.launch()


async def kill_redis(trial):
    """With a job's message in the queue, which dies with it."""
    server, workers = trial.servers.redis, [psutil.Process(w.pid) for w in trial.servers.workers]
    await trial.jobs_are_over()
    for worker in workers:
        worker.suspend()
    try:
        with redis.Redis.from_url(server.url) as client:
            await until(lambda: not _is_listened_to(client), "the workers' last wait to run out")
            await queue_job(trial)
            await until(lambda: client.llen("battles"), "a queued message")
        await asyncio.to_thread(server.kill)
    finally:
        for worker in workers:
            worker.resume()
    await trial.play_on()
    await asyncio.to_thread(server.start)


async def kill_postgres(trial):
    await queue_job(trial)
    await asyncio.to_thread(trial.servers.postgres.kill)
    await _refusals(trial)
    await asyncio.to_thread(trial.servers.postgres.start)


async def fill_laptop_disk(trial):
    """No file is written past a seeded size, so a write may also be cut in two."""
    # The limit also binds the process's own output, which the checker reads.
    await _fill(
        trial, trial.servers, len(trial.servers.output) + trial.random.randint(20, 300) * 999
    )


async def fill_postgres_disk(trial):
    """PostgreSQL stops when it cannot write its log, and the operator starts it again."""
    await _fill(trial, trial.servers.postgres, 4096)
    await asyncio.to_thread(trial.servers.postgres.restart)


def stall(seconds=0):
    async def stop_reading(trial):
        tab = trial.random.choice(trial.tables).spectator
        transport = tab.socket.transport
        transport.pause_reading()
        await asyncio.gather(trial.play_on(20), asyncio.sleep(seconds))
        transport.resume_reading()

    return stop_reading


def idle_through(faults):
    """The sockets of one more table say nothing while these faults happen, and must stay open."""

    async def sit_idle(trial):
        table = await asyncio.to_thread(trial.new_table, "idle")
        trial.idle_tables.append(table)
        await trial.seat(table)
        began = time.monotonic()
        for fault in faults:
            await trial.suffer(fault)
        trial.seconds_idle += round(time.monotonic() - began)
        await trial.settle(table)
        if any(tab.connections > 1 for tab in table.tabs):
            trial.findings.append("idle: a socket was closed")

    return sit_idle


def at_war(faults):
    """A GM runs a war while these faults happen, so that they cut into its moves."""

    async def wage_war(trial):
        urls, luck = [web.url for web in trial.webs], Random(trial.random.random())
        front = await asyncio.to_thread(Front, trial.host, urls, luck)
        trial.fronts.append(front)
        playing = asyncio.create_task(asyncio.to_thread(front.play))

        async def another_day():
            goal = front.days + 1
            try:
                await until(lambda: front.days >= goal or playing.done(), "another day of the war")
            except TimeoutError as error:
                jobs = Job.objects.filter(battle__campaign=front.campaign)
                left = jobs.exclude(status="accepted").values("battle", "status", "note")
                error.add_note(f"It needs {front.needs}. Its jobs: {await in_thread(list, left)}")
                raise

        try:
            for fault in faults:
                await another_day()
                await trial.suffer(fault)
            await another_day()
        finally:
            front.playing = False
            await playing

    return wage_war


async def queue_job(trial, name=None, size=3):
    name = name or f"job {len(trial.jobs)}"
    setup = replace(unattended(size, size, hp=100 * size, auto_accept=True), name=name)
    trial.jobs[name] = (await asyncio.to_thread(new_battle, trial.host, setup))["id"]
    return trial.jobs[name]


async def _running_job(trial):
    """Earlier jobs finish first, since one that loses four workers is rightly given up."""
    await trial.jobs_are_over()
    row = Job.objects.filter(battle=await queue_job(trial, size=10))
    await until(row.exclude(status="queued").exists, "a worker to take the job")


async def _refusals(trial):
    """Until more commands have been answered "unavailable"."""

    def count():
        orders = [order for table in trial.tables for order in list(table.orders.values())]
        return sum(order.answers.count("unavailable") for order in orders)

    before = count()
    await until(lambda: count() > before + 1, "a command to be put off")


async def _fill(trial, program, size):
    def limit_files(limit):
        """As the program's own user, which for PostgreSQL is not root. A child may have ended."""
        for pid in pids:
            command = ["prlimit", f"--pid={pid}", f"--fsize={limit}:"]
            subprocess.run(command, capture_output=True, check=False, **program.popen_options)

    pids = [program.pid, *(child.pid for child in program.children())]
    await asyncio.to_thread(limit_files, size)
    await _refusals(trial)
    await asyncio.to_thread(limit_files, "unlimited")


def _is_listened_to(broker):
    return any(each["cmd"] == "brpop" and "b" in each["flags"] for each in broker.client_list())
