"""One run: tables play while faults happen one after another, and then the checker judges."""

import asyncio
import time
from collections import Counter, defaultdict
from random import Random

from combat.store.reading import read_header
from combat.store.tables.battles import StoredBattle
from combat.store.tables.jobs import WORKING, Job
from combat.store.threads import in_thread
from tests.faults.checker import check_job, check_table
from tests.faults.tables import Table, on_a_deck
from tests.support.databases import using

PATIENCE_SECONDS = 120


async def until(condition, what, poll=0.02):
    """Runs the condition in a thread, since it may use the database or the network."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not await in_thread(condition):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE_SECONDS} s for {what}")
        await asyncio.sleep(poll)


class Trial:
    """The seed fixes the faults and the clients' choices. The system still decides the races."""

    def __init__(self, servers, webs, host, seed, names=("one", "two"), on_deck=4):
        """The last table is on a deck plan, with `on_deck` units of the GM's."""
        self.servers, self.webs, self.host = servers, webs, host
        self.random = Random(seed)
        self._tasks = []
        self.tables, self.idle_tables = [self.new_table(name) for name in names[:-1]], []
        self.tables.append(self.new_table(names[-1], on_a_deck(on_deck)))
        self.fronts = []
        self.jobs = {}
        """By name, battles that only a worker can end."""
        self.seconds_idle = self.rounds_cut = self._jobs_retried = 0
        self.findings = []
        self.recoveries = defaultdict(list)
        """By fault, the seconds from its end until play went on at every table."""

    def new_table(self, name, setup=None):
        urls = [web.socket_url for web in self.webs]
        return Table(self.host, name, urls, Random(self.random.random()), setup)

    def run(self, database, faults):
        with using(database):
            asyncio.run(self._run(faults))
        return self

    async def seat(self, table):
        self._tasks += [asyncio.create_task(tab.run()) for tab in table.tabs]
        await until(lambda: all(tab.socket for tab in table.tabs), "everyone to connect")

    async def play_on(self, commands=None):
        """Until every table has had some more commands acknowledged."""
        more = commands or self.random.randint(3, 12)
        goals = {table: table.acknowledged + more for table in self.tables}
        await until(lambda: all(t.acknowledged >= goal for t, goal in goals.items()), "play")

    async def suffer(self, fault):
        await self.play_on()
        await fault(self)
        ended = time.monotonic()
        tabs = [tab for table in self.tables for tab in table.tabs]
        await until(lambda: all(tab.socket for tab in tabs), f"sockets after {fault.__name__}")
        await self.play_on(1)
        self.recoveries[fault.__name__].append(time.monotonic() - ended)

    async def jobs_are_over(self):
        await until(lambda: not Job.objects.filter(status__in=WORKING).exists(), "jobs", poll=0.2)

    async def settle(self, table):
        await until(lambda: not any(tab.unanswered for tab in table.tabs), "every answer")
        await asyncio.gather(*(tab.finish_sending() for tab in table.tabs))
        resolving = StoredBattle.objects.filter(id=table.battle, resolving=True)
        await until(lambda: not resolving.exists(), "the round to end")
        # A tab that took in the last undo and the note together would get a view, and no line.
        epoch = (await in_thread(read_header, table.battle)).epoch
        await until(lambda: all(t.socket and t.epoch == epoch for t in table.tabs), "the last undo")
        last = table.say()
        for tab in table.tabs:
            await until(lambda tab=tab: tab.has_heard(last), f"{tab.seat.audience} to catch up")

    def figures(self):
        tables = self.tables + self.idle_tables
        tabs = [tab for table in tables for tab in table.tabs]
        sittings = [sitting for tab in tabs for sitting in tab.sittings]
        return {
            "commands": sum(len(table.orders) for table in tables),
            "acknowledged": sum(table.acknowledged for table in tables),
            **sum((tab.link for tab in tabs), Counter()),
            "connections": sum(tab.connections for tab in tabs),
            "views checked": sum(1 + len(sitting.before_patches) for sitting in sittings),
            "seconds idle": self.seconds_idle,
            "days of war": sum(front.days for front in self.fronts),
            "days cut short": sum(front.days_cut for front in self.fronts),
            "rounds cut short": self.rounds_cut,
            "jobs": len(self.jobs),
            "jobs begun again": self._jobs_retried,
        }

    async def _run(self, faults):
        for table in self.tables:
            await self.seat(table)
            self._tasks.append(asyncio.create_task(table.play()))
        try:
            for fault in faults:
                await self.suffer(fault)
            await self.jobs_are_over()
            for table in self.tables:
                table.playing = False
            await asyncio.gather(*map(self.settle, self.tables))
        finally:
            for task in self._tasks:
                if task.done():
                    task.result()
                task.cancel()
        await in_thread(self._judge)

    def _judge(self):
        self._jobs_retried = Job.objects.filter(attempts__gt=1).count()
        for table in self.tables + self.idle_tables:
            self.findings += check_table(table)
        for name, battle in self.jobs.items():
            self.findings += check_job(name, battle)
        for front in self.fronts:
            self.findings += front.findings()
        for web in self.webs:
            if "Traceback" in (output := web.output):
                self.findings.append(f"a traceback: {output[output.index('Traceback') :][:3000]}")
