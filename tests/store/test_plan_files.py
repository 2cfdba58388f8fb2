from datetime import timedelta
from io import BytesIO

import pytest
from django.db.models import F
from msgspec import Raw

from combat.engine.commands import LayPlan, Note
from combat.engine.errors import Refused
from combat.engine.state import DeckPlan, PlanPicture
from combat.formats.archive import lines
from combat.formats.images import plan_image
from combat.formats.maps.universal_vtt import read_map
from combat.play.campaign import campaigns
from combat.play.history.importing import import_archive
from combat.play.runtime.writing import write_now
from combat.store import heads, plan_files
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign
from combat.store.tables.library import LibraryUnit
from combat.store.tables.plans import PlanFile
from tests.support.images import image_file
from tests.support.map_files import warren
from tests.support.skirmish import order, stored


def pictured(letter):
    return DeckPlan(picture=PlanPicture(letter * 64, (0, 0), (30, 30)))


def test_a_full_campaign_drops_only_old_pictures_that_nothing_has_had(database, monkeypatch):
    monkeypatch.setattr(plan_files, "MAX_STORED_BYTES", 4500)
    battle, campaign = stored(), Campaign.objects.get()

    def add(letter):
        plan_files.store(campaign.id, "picture", letter * 64, bytes(1000))

    for letter in "abcda":
        add(letter)
    for command in LayPlan("main", plan=pictured("a")), LayPlan("main"):
        write_now(battle, order(command))
    craft = {"name": "Ark", "plan": plan_files.store_plan(campaign.id, pictured("b"))}
    LibraryUnit.objects.create(campaign=campaign, ruleset="wcrpg", position=1, unit=craft)
    with pytest.raises(Refused, match="a campaign holds"):
        add("e")
    PlanFile.objects.exclude(key="c" * 64).update(stored=F("stored") - timedelta(days=2))
    add("e")
    kept = PlanFile.objects.values_list("key", flat=True)
    assert set(kept) == {craft["plan"], *(letter * 64 for letter in "abce")}

    campaigns.delete(campaign)
    assert not PlanFile.objects.exists()


def test_a_large_plan_is_saved_in_fewer_snapshots(sqlite_database, monkeypatch):
    monkeypatch.setattr(heads, "SNAPSHOT_EVERY", 10)
    battle, plan = stored(), read_map(warren(500), picture=False).plan
    write_now(battle, order(LayPlan("main", plan=plan)))
    draft = heads.Draft(battle, load_head(battle))
    for _ in range(100):
        order(Note("Tick"))(draft)
    assert len(draft.snapshots) == 1


def test_a_change_too_large_for_an_export_is_refused(sqlite_database, monkeypatch):
    battle = stored()
    monkeypatch.setattr(heads, "MAX_COMMIT_BYTES", 5000)
    with pytest.raises(Refused, match="one change holds at most"):
        write_now(battle, order(LayPlan("main", stock="cruiser")))
    assert not load_head(battle).state.plans


@pytest.mark.parametrize("fault", ["not the SHA-256", "line 4"])
def test_a_refused_import_leaves_no_picture(sqlite_database, fault):
    image, file = plan_image(image_file()), BytesIO()
    key = image.id if fault == "line 4" else "0" * 64
    battle = lines.BattleLine("b"), lines.CommitLine("start", events=Raw(b"[1]"))
    lines.write_archive(file, "battle", "Bad", [lines.PlanPictureLine(key, image.data), *battle])
    with pytest.raises(Refused, match=fault):
        import_archive(lines.Archive(file), Campaign.objects.create(name="Home"))
    assert not PlanFile.objects.exists()
