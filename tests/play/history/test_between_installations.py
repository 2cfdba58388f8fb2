"""A campaign goes from one installation to another."""

import shutil
from io import BytesIO

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from combat.engine.commands import EndBattle, Harm, Note, Resolve
from combat.formats.archive.battles import histories
from combat.formats.archive.lines import Archive
from combat.formats.roster.game_columns import RosterUnit
from combat.play.access.invitations import Invitations
from combat.play.campaign.battles import start_battle
from combat.play.campaign.house_rules import change_house_numbers
from combat.play.campaign.library import add_units
from combat.play.campaign.war_room import set_archived
from combat.play.history import side_adventures, survivors, undo
from combat.play.history.exporting import export_campaign
from combat.play.history.forking import fork, related_battles
from combat.play.history.importing import import_archive
from combat.play.runtime.writing import write_now
from combat.play.table import pictures
from combat.rulesets import find_ruleset
from combat.store.reading import load_head, records
from combat.store.tables.battles import Campaign, Seat
from combat.store.wars import load_war
from config import databases
from tests.support.battles import fight, spec
from tests.support.databases import using
from tests.support.plain_units import RIFLEMAN
from tests.support.skirmish import order, skirmish


def eventful_campaign():
    campaign = Campaign.objects.create(name="Long war", house={"wcrpg": {"escape_chance": 12}})
    rules = find_ruleset("wcrpg")
    (key,) = add_units(campaign, rules, [RosterUnit("Scout", RIFLEMAN)], update=False)
    scouts = [spec(side, side, RIFLEMAN, fight="cave", origin=key) for side in ("blue", "red")]
    battle = start_battle(campaign, skirmish(*scouts, fights=[fight("cave")]), begin=True)
    for change in (order(Resolve("computer")), order(Resolve("computer")), undo.undo_last):
        write_now(battle.id, change)
    change_house_numbers(campaign, "wcrpg", {"lull_rounds": 11})
    write_now(battle.id, lambda draft: side_adventures.start(draft, battle, "cave"))
    write_now(battle.side_adventures.get().id, order(Harm(("red",), 5, "character")))
    other = fork(battle, load_head(battle.id).header.sequence, "Plan B", keep_seats=False)
    set_archived(other.id, True)
    write_now(battle.id, lambda draft: side_adventures.merge(draft, "cave"))
    for change in (order(Note("a\u2028b 🎲")), undo.undo_last, undo.redo, order(EndBattle())):
        write_now(battle.id, change)
    survivors.bring_home(battle, ["red"])
    Image.new("RGB", (9, 9)).save(image := BytesIO(), "PNG")
    pictures.add(battle, "portrait", "ann", image.getvalue())
    return campaign


def contents(campaign):
    """All but the ids of battles, which are new, and receipts, which name seats."""
    battles = []
    for battle in campaign.battles.order_by("created"):
        head = load_head(battle.id)
        stream = records(battle.id, 1, head.header.sequence)
        battles.append(
            {
                "state": msgspec.json.encode(head.state),
                "stream": [(replace(each.header, receipt=None), each.events) for each in stream],
                "row": (battle.created, battle.ruleset, battle.summary, battle.seen_by),
                "copies": battle.holds_copies,
                "archived": battle.summarytrend.archived,
                "parent": battle.parent and battle.parent.summary["name"],
                "links": (battle.sent_at, battle.merged_at, battle.merged_from),
                "relatives": [(each.summary["name"], n) for each, n in related_battles(battle)],
                "came home": survivors.returned(battle, head.state),
                "house": list(battle.house_changes.values_list("after", "numbers")),
                "pictures": list(battle.pictures.values_list("kind", "subjects")),
            }
        )
    library = [row.unit for row in campaign.library.all()]
    library += [(r.id, r.unit, r.battles) for r in load_war(campaign.id).state.records.values()]
    return {"house": campaign.house, "library": library, "battles": battles}


def exported(campaign):
    export_campaign(file := BytesIO(), campaign)
    return file


def undo_the_end(campaign):
    battle = campaign.battles.order_by("created").first()
    write_now(battle.id, undo.undo_last)
    return [record.unit.name for record in load_war(campaign.id).state.records.values()]


@pytest.fixture
def elsewhere(sqlite_template, tmp_path):
    return using(databases.sqlite(shutil.copy(sqlite_template, tmp_path)))


def test_a_campaign_arrives_identical_and_plays_on(database, elsewhere):
    with elsewhere:
        original = eventful_campaign()
        seat = Seat.objects.create(campaign=original, name="Ann")
        file, before = exported(original), contents(original)
        secrets = [
            seat.token,
            *(battle.secret for battle in original.battles.all()),
            *(Invitations(battle).to_play().token for battle in original.battles.all()),
        ]
    assert not any(secret.encode() in file.getvalue() for secret in secrets)
    import_archive(Archive(file), arrived := Campaign(name="Arrived"))
    assert len(before["battles"]) == 3
    assert contents(Campaign.objects.get()) == before
    assert undo_the_end(arrived) == [], "the survivor's homecoming is undone with the end"


def test_a_file_is_folded_without_what_was_undone(database):
    campaign = eventful_campaign()
    folded = {battle: commit.state for battle, _, commit in histories(Archive(exported(campaign)))}
    assert folded == {each.id: load_head(each.id).state for each in campaign.battles.all()}


def test_a_campaign_that_comes_back_home_shares_nothing_with_its_original(sqlite_database):
    original = eventful_campaign()
    before = contents(original)
    first, _ = import_archive(Archive(exported(original)), twin := Campaign(name="Twin")).battles
    assert load_head(first.id).state.units["red"].origin in load_war(twin.id).state.records
    assert undo_the_end(twin) == []
    assert contents(original) == before
