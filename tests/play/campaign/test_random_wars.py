"""Seeded wars of random commands, in the theatre and in its battles."""

from contextlib import suppress
from random import Random

import pytest

from combat.engine.commands import EndBattle, Harm, SetStatus
from combat.engine.dice import seeded
from combat.engine.errors import Refused
from combat.play import referees
from combat.play.background import results
from combat.store.reading import read_header
from combat.war import commands
from combat.war.views import Viewer, theatre_view
from tests.support.agreeing_wars import disagreements
from tests.support.theatres import Table, Theatre, run_workers


def in_the_theatre(theatre, luck):
    war = theatre.war
    force, place = luck.choice([*war.forces, "none"]), luck.choice([*war.places, "none"])
    record, battle = luck.choice([*war.records, "none"]), luck.choice([*war.battles, "none"])
    choices = [
        *[commands.March(force, place)] * 4,
        *[commands.AdvanceDay(anyway=True)] * 4,
        *[commands.SendToBattle(force, battle)] * 2,
        commands.Assign((record,), force),
        commands.EditRecord(record, {"notes": str(luck.random())}, "active"),
        commands.RedoWar(),
    ]
    if war.day > 1:
        choices += [commands.UndoWar(), commands.UndoWar(day=True)]
    theatre.do(luck.choice(choices))


def in_a_battle(theatre, luck):
    battles = theatre.campaign.battles.order_by("created").values_list("id", flat=True)
    shown = [key for key in battles if read_header(key).hold != "undone"]
    if shown:
        table = Table(luck.choice(shown[-2:]))
        unit = (luck.choice(list(table.state.units)),)
        status = luck.choice(["withdrawn", "withdrawn", "destroyed", "active"])
        plays = [EndBattle(), SetStatus(unit, status), Harm(unit, 3, "vehicle")]
        luck.choice([table.undo, table.redo, *[lambda: table.do(luck.choice(plays))] * 3])()


@pytest.fixture(params=range(4))
def seed(request, monkeypatch):
    """It fixes the battles' dice too, and the workers'."""
    monkeypatch.setattr(referees, "CHANCE", seeded(request.param))
    monkeypatch.setattr(results, "seeded", lambda _: seeded(request.param))
    return request.param


def test_a_war_always_agrees_with_its_commits_and_its_battles(sqlite_database, seed):
    luck, theatre = Random(seed), Theatre()
    theatre.do(commands.March("party", "gate"), commands.AdvanceDay())
    for step in range(60):
        with suppress(Refused):
            luck.choice([in_the_theatre, in_a_battle])(theatre, luck)
        if luck.random() < 0.2:
            run_workers()
        assert list(disagreements(theatre.campaign.id)) == [], step
        theatre_view(theatre.war, Viewer(gm=True))
