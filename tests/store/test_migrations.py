"""The migrations that move data, on rows as release 0.1.0 stored them."""

import json
from pathlib import Path

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from combat.play.access import invitations
from combat.play.access.rights import AccessList
from combat.play.access.seats import BattleSeats
from combat.play.table import chat
from combat.store.tables.battles import Seat
from config import databases
from tests.support.databases import using

RELEASED = ("combat", "0006_chat_and_pictures")
SAMPLE = Path(__file__).parents[1] / "released/samples/v1/wcrpg.echelon"
PLAYERS = [
    {"id": "raider", "name": "Raider", "side": "second"},
    {"id": "pilot", "name": "Pilot", "side": "first"},
    {"id": "gunner", "name": "Gunner", "side": "first"},
]


@pytest.fixture(params=["sqlite", "postgresql"])
def released(request, tmp_path, django_db_blocker):
    """The release's models, on a database with its tables."""
    if request.param == "sqlite":
        database = databases.sqlite(tmp_path / "released.sqlite3")
    else:
        postgres = request.getfixturevalue("postgres")
        database = databases.postgresql(postgres.url(postgres.create_database()))
    with django_db_blocker.unblock(), using(database):
        yield MigrationExecutor(connection).migrate([RELEASED]).apps


def store_a_table(apps):
    def row(model, **fields):
        return apps.get_model("combat", model)._base_manager.create(**fields)

    created = json.loads(SAMPLE.read_text("utf-8").splitlines()[2])["events"][0]
    sides = [{"type": "side_set", "side": {"id": s, "name": s}} for s in ("gm", "first", "second")]
    events = [created, *sides, *({"type": "player_set", "player": each} for each in PLAYERS)]
    campaign = row("Campaign", name="War")
    battle = row("Encounter", id="battle", campaign=campaign, ruleset="wcrpg", invite="printed")
    header = {"sequence": 1, "parent": 0, "kind": "start", "epoch": 0, "jump": False, "time": 0}
    header |= {"last_command": 0, "redo": 0, "version": 1}
    row("StoredCommit", encounter=battle, events=json.dumps(events), **header)
    for name, part in (("Pilot", "gunner"), ("Zoë", "raider"), ("Spectator", "")):
        row("Place", seat=row("Seat", campaign=campaign, name=name), encounter=battle, player=part)
    for text in ("one", "two"):
        row("Remark", encounter=battle, author="gm", name="GM", text=text)


def test_invitations_seats_and_chat_come_through(released):
    store_a_table(released)
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes("combat"))

    invite, parts = invitations.look_up("printed")
    assert invite.side == "first"
    called = {each.player: each.name for each in AccessList.read("battle").admitted.values()}
    assert called == {"gunner": "Gunner", "raider": "Zoë", "": "Spectator"}
    assert BattleSeats(invite.battle, parts).refusal(Seat.objects.get(name="Zoë"), "first")
    assert [said.text for said in chat.page("battle", "gm", None).said] == ["one", "two"]
