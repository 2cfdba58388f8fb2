"""A small war in the test's own database, with its battles played in the test's own process."""

import uuid

from combat.engine.commands import EndBattle
from combat.jobs.fights import settle
from combat.play.history import undo
from combat.play.history.forking import fork
from combat.play.runtime.writing import write_now
from combat.play.war_commands import WarSubmission, submit
from combat.store.reading import load_head, read_header
from combat.store.tables.battles import Campaign, StoredBattle
from combat.store.tables.jobs import Job
from combat.store.wars import load_war
from combat.war.commands import AdvanceDay
from combat.war.files import read_war
from tests.support.skirmish import order

#  Yard --1-- Gate --1-- Moon --2-- Keep
SMALL_WAR = """
version: 1
name: Small war
ruleset: wcrpg
places:
  - {name: Yard, x: 0, y: 0, side: League, repairs: true, heals: true, rearms: true}
  - {name: Gate, x: 300, y: 0, notes: An ambush}
  - {name: Moon, x: 600, y: 0}
  - {name: Keep, x: 900, y: 0, side: Tithe}
routes:
  - {from: Yard, to: Gate}
  - {from: Gate, to: Moon}
  - {from: Moon, to: Keep, days: 2}
forces:
  - name: Party
    side: League
    at: Yard
    units:
      - name: Kite
        template: frigate
        plan: freighter
        riders: [{name: Ann, template: pilot, post: pilot, player: Ann}]
      - {name: Tern, template: fighter}
  - {name: Pickets, side: Tithe, at: Gate, units: [{name: Picket, template: interceptor, count: 2}]}
  - {name: Patrol, side: League, at: Moon, units: [{name: Lamp, template: frigate}]}
  - {name: Levy, side: Tithe, at: Keep, units: [{name: Exactor, template: cruiser}]}
"""

CARRIER_WAR = """
version: 1
name: Carrier war
ruleset: wcrpg
places: [{name: Gate, x: 0, y: 0}, {name: Yard, x: 300, y: 0}]
routes: [{from: Gate, to: Yard}]
forces:
  - name: Fleet
    side: League
    at: Gate
    units:
      - {name: Tern, template: fighter, player: Ann}
      - {name: Ark, template: carrier, riders: [{name: Gull, template: fighter}]}
  - name: Pack
    side: Tithe
    at: Gate
    units: [{name: Fang, template: frigate, riders: [{name: Rat, template: marine}]}]
"""


class Theatre:
    def __init__(self, text=SMALL_WAR, campaign=None):
        self.campaign = campaign or Campaign.objects.create(name="War")
        if text:
            self.do(read_war(text.encode()))

    @property
    def war(self):
        return load_war(self.campaign.id).state

    def do(self, *commands, request=None):
        """Returns the note in the answer to each."""
        return [
            submit(self.campaign, WarSubmission(request or uuid.uuid4().hex, command))
            for command in commands
        ]

    def record(self, name):
        return next(each for each in self.war.records.values() if each.unit.name == name)

    def force_of(self, name):
        return self.war.forces[self.record(name).force]

    def advance(self, days=1, anyway=False):
        """Returns the battles that are then under way, by place."""
        self.do(AdvanceDay(days, anyway))
        return {b.place: Table(b.id) for b in self.war.battles.values() if not b.ended}


class Table:
    def __init__(self, battle):
        self.id = battle

    @property
    def state(self):
        return load_head(self.id).state

    def unit(self, name):
        return next(unit for unit in self.state.units.values() if unit.name == name)

    def ids(self, *names):
        return tuple(self.unit(name).id for name in names)

    def do(self, *commands):
        for command in commands:
            write_now(self.id, order(command))

    def end(self):
        self.do(EndBattle())

    def undo(self):
        write_now(self.id, undo.undo_last)

    def redo(self):
        write_now(self.id, undo.redo)


def row(table):
    return StoredBattle.objects.get(id=table.id)


def forked(table):
    return Table(fork(row(table), read_header(table.id).sequence, "Fork", keep_seats=False).id)


def run_workers():
    while job := Job.claim("free_at"):
        settle(job)
