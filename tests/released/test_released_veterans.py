"""Veterans that the first release stored; see `keep_veterans.py`."""

import json
import lzma
from pathlib import Path

import msgspec
import pytest
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from combat.engine.commands import EditUnits
from combat.engine.errors import Refused
from combat.formats.archive.lines import Archive
from combat.ops import schema
from combat.play.campaign.battles import delete_battle
from combat.play.history import survivors
from combat.play.history.importing import import_archive
from combat.store.tables.battles import Campaign, StoredBattle
from combat.war.commands import PickBattle
from combat.war.state import FALLEN
from combat.war.views import needs
from config import databases
from tests.released.keep_veterans import BACKUP, EXPORT, LIBRARY
from tests.support.databases import using
from tests.support.theatres import Table, Theatre

FOLDER = Path(__file__).with_name("veterans")
RELEASED = ("combat", "0013_plan_files")
TABLES = ("Campaign", "StoredBattle", "StoredCommit", "Fork", "LibraryUnit", "SurvivorReturn")


@pytest.fixture(params=["backup", "postgresql", "export"])
def upgraded(request, tmp_path, django_db_blocker):
    if request.param == "export":
        request.getfixturevalue("sqlite_database")
        with (FOLDER / EXPORT).open("rb") as file:
            assert import_archive(Archive(file), Campaign(name="Imported")).left_out == []
        yield Theatre(None, Campaign.objects.get())
        return
    (file := tmp_path / "backup.sqlite3").write_bytes(
        lzma.decompress((FOLDER / BACKUP).read_bytes())
    )
    with django_db_blocker.unblock():
        database = databases.sqlite(file)
        if request.param == "postgresql":
            postgres = request.getfixturevalue("postgres")
            copy(
                database, database := databases.postgresql(postgres.url(postgres.create_database()))
            )
        with using(database):
            schema.upgrade()
            yield Theatre(None, Campaign.objects.get())


def copy(source, target):
    with using(target):
        apps = MigrationExecutor(connection).migrate([RELEASED]).apps
    managers = [apps.get_model("combat", name)._base_manager for name in TABLES]
    with using(source):
        MigrationExecutor(connection).migrate([RELEASED])
        rows = [list(manager.all()) for manager in managers]
    with using(target), transaction.atomic():
        for manager, some in zip(managers, rows, strict=True):
            manager.bulk_create(some)


def test_veterans_become_records_with_nothing_lost_and_play_on(upgraded):
    theatre = upgraded
    rows = {battle.summary["name"]: battle for battle in StoredBattle.objects.all()}
    tables = {name: Table(row.id) for name, row in rows.items()}
    library = {row.id: [row.unit, False] for row in theatre.campaign.library.all()}
    assert [unit["name"] for unit, _ in library.values()] == ["Recruit"]
    library |= {key: [r.unit, r.status in FALLEN] for key, r in theatre.war.records.items()}
    assert json.loads(msgspec.json.encode(library)) == json.loads((FOLDER / LIBRARY).read_bytes())
    assert theatre.record("Eli").carrier == theatre.record("Kite").id
    assert survivors.returned(rows["First"], tables["First"].state) >= {"kite", "eli"}

    # The fallen are not revived by a battle that was open meanwhile.
    tables["Parallel"].do(EditUnits(("cy",), tracks={"hp": 3}))
    tables["Parallel"].end()
    assert (theatre.record("Bo").status, theatre.record("Cy").unit.tracks) == ("dead", {"hp": 3})

    # Of two open battles, the GM picks one, before or after they end.
    anka = theatre.record("Anka")
    assert [need.about for need in needs(theatre.war)] == [anka.id]
    for name, hp in (("North", 1), ("South", 2), ("Fork", 3)):
        tables[name].do(EditUnits(("anka",), tracks={"hp": hp}))
        tables[name].end()
    assert theatre.record("Anka") == anka
    theatre.do(PickBattle(rows["South"].id, (anka.id,)))
    tables["North"].undo()
    tables["North"].redo()
    anka = theatre.record("Anka")
    assert (anka.unit.tracks, anka.unit.notes, anka.battles) == ({"hp": 2}, "Limps", 3)
    assert theatre.war.battles == {}

    # An old homecoming is taken back once nothing rests on it, and one not yet made can be made.
    with pytest.raises(Refused, match="has since fought in South"):
        tables["Second"].undo()
    tables["South"].undo()
    delete_battle(rows["South"])
    tables["Second"].undo()
    assert theatre.record("Anka").unit.tracks == {"hp": 30}
    survivors.bring_home(rows["Not brought home"], ["dee"])
    assert theatre.record("Dee").unit.tracks == {"hp": 11}
