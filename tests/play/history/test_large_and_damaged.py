"""Campaigns that are large, that hold an unreadable battle, or whose import is cut short."""

import json
from datetime import timedelta
from io import BytesIO

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from combat.formats.archive.lines import Archive
from combat.play.access.seats import laptop_gm_link
from combat.play.campaign.battles import start_battle
from combat.play.campaign.house_rules import change_house_numbers
from combat.play.history import imported_battles, importing, side_adventures
from combat.play.history.importing import import_archive
from combat.play.runtime.writing import write_now
from combat.store.erasing import erase_leftovers
from combat.store.tables.battles import Campaign, StoredBattle, StoredCommit
from combat.store.tables.library import LibraryUnit
from tests.play.history.test_between_installations import eventful_campaign, exported
from tests.support.battles import fight, spec
from tests.support.plain_units import RIFLEMAN
from tests.support.skirmish import skirmish


class Killed(BaseException):
    """Like kill -9, it gives no `except Exception` the chance to tidy up."""


@pytest.fixture
def gm(database):
    client = Client()
    client.get(laptop_gm_link())
    return client


def add_commit(battle, text):
    last = StoredCommit.objects.filter(battle=battle).order_by("sequence").last()
    last.parent, last.sequence = last.sequence, last.sequence + 1
    last.kind, last.events, last.opens_round = "command", text, None
    last.save(force_insert=True)


@pytest.mark.parametrize(
    "damage", ['[{"type":"danced"}]', '[{"type":"unit_revealed","unit":"nobody"}]', "[{"]
)
def test_one_bad_battle_is_exported_as_stored_and_named_by_the_import(gm, damage):
    campaign = eventful_campaign()
    cave = [spec(side, side, RIFLEMAN, fight="cave") for side in ("blue", "red")]
    bad = start_battle(campaign, skirmish(*cave, fights=[fight("cave")]), begin=True)
    write_now(bad.id, lambda draft: side_adventures.start(draft, bad, "cave"))
    add_commit(bad.side_adventures.get(), damage)
    start_battle(campaign, skirmish())
    change_house_numbers(campaign, "wcrpg", {"break_point": 9})

    data = exported(campaign).getvalue()
    assert damage.encode() in data or json.dumps(damage).encode() in data
    answer = gm.post("/api/imports", data, "application/octet-stream").json()
    assert len(answer["battles"]) == 3
    assert [each.partition(": line ")[0] for each in answer["left_out"]] == ["Test"]
    assert StoredBattle.with_hidden.filter(campaign=answer["campaign"]).count() == 4


def test_an_import_that_is_cut_short_shows_nothing_and_is_swept_away(gm, monkeypatch):
    original = eventful_campaign()
    file, show = exported(original), imported_battles.ImportedBattle.show

    def show_one_and_die(battle):
        show(battle)
        raise Killed

    monkeypatch.setattr(imported_battles.ImportedBattle, "show", show_one_and_die)
    with pytest.raises(Killed):
        import_archive(Archive(file), Campaign(name="Half"))
    assert [each["id"] for each in gm.get("/api/me").json()["campaigns"]] == [original.id]
    assert {each["campaign"] for each in gm.get("/api/battles").json()} == {original.id}
    assert (
        gm.post("/api/samples/torpedo-run", {}, "application/json").json()["campaign"]
        == original.id
    )

    erase_leftovers()
    assert Campaign.with_hidden.count() == 2, "it may still be under way in another process"
    Campaign.with_hidden.update(created=timezone.now() - timedelta(days=1))
    erase_leftovers()
    assert list(Campaign.with_hidden.all()) == [original]


def test_a_library_arrives_in_order_a_batch_to_a_transaction(sqlite_database, monkeypatch):
    monkeypatch.setattr(importing, "UNITS_A_BATCH", 10)
    campaign, names = Campaign.objects.create(name="Big"), [f"Unit {n}" for n in range(35)]
    LibraryUnit.objects.bulk_create(
        LibraryUnit(
            campaign=campaign, ruleset="wcrpg", position=n, unit={"name": name, "sheet": {}}
        )
        for n, name in enumerate(names)
    )
    archive = Archive(BytesIO(exported(campaign).getvalue()))
    with CaptureQueriesContext(connection) as queries:
        import_archive(archive, twin := Campaign(name="Twin"))
    assert [row.unit["name"] for row in twin.library.all()] == names
    transactions = "\n".join(query["sql"] for query in queries).split("COMMIT")
    assert [n for each in transactions if (n := each.count('"name": "Unit'))] == [10, 10, 10, 5]
