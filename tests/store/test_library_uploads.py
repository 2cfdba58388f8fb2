"""A large upload goes in by batches, yet nobody ever sees a part of it."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from combat.engine.errors import Refused
from combat.formats.roster.game_columns import RosterUnit
from combat.play.campaign import library
from combat.rulesets import find_ruleset
from combat.store import library_uploads
from combat.store.library_uploads import library_rows
from combat.store.tables.battles import Campaign
from combat.store.tables.library import LibraryBatch, LibraryUnit

WCRPG = find_ruleset("wcrpg")


class Crash(Exception):
    pass


@pytest.fixture
def campaign(database, monkeypatch):
    monkeypatch.setattr(library_uploads, "BATCH", 2)
    made = Campaign.objects.create(name="Ours")
    add(made, "ab", hp=1)
    return made


def add(campaign, names, hp):
    units = [RosterUnit(name, {"hp": hp}) for name in names]
    return library.add_units(campaign, WCRPG, units, update=True)


def shelf(campaign):
    return "".join(
        f"{row.unit['name']}{row.unit['sheet']['hp']}" for row in library_rows(campaign.id)
    )


def between_batches(monkeypatch, number, action):
    """An upload of three batches pauses four times: twice before it is decided, and twice after."""
    pauses = iter(range(1, 1000))
    monkeypatch.setattr(
        library_uploads, "let_others_write", lambda: next(pauses) == number and action()
    )


def crash():
    raise Crash


@pytest.mark.parametrize(("pause", "left"), [(2, "a1b1"), (3, "a2b2c2d2e2"), (4, "a2b2c2d2e2")])
def test_a_crash_leaves_all_of_an_upload_or_none(campaign, monkeypatch, pause, left):
    between_batches(monkeypatch, pause, crash)
    with pytest.raises(Crash):
        add(campaign, "acbde", hp=2)
    assert LibraryUnit.objects.count() < 5
    assert shelf(campaign) == left


def test_a_writer_finishes_what_a_crash_left_before_it_writes(campaign, monkeypatch):
    between_batches(monkeypatch, 3, crash)
    with pytest.raises(Crash):
        add(campaign, "cdefa", hp=2)
    with transaction.atomic():
        library.lock_library(campaign.id)
        assert LibraryUnit.objects.count() == 6


@pytest.mark.parametrize("pause", [1, 3])
def test_the_same_import_twice_at_once_adds_its_units_once(campaign, monkeypatch, pause):
    between_batches(monkeypatch, pause, lambda: add(campaign, "acdef", hp=2))
    add(campaign, "acdef", hp=2)
    assert shelf(campaign) == "a2b1c2d2e2f2"
    assert not LibraryBatch.objects.exists()


def test_an_abandoned_upload_is_cleared_by_a_later_one(campaign, monkeypatch):
    between_batches(monkeypatch, 2, crash)
    with pytest.raises(Crash):
        add(campaign, "cdefg", hp=2)
    LibraryBatch.objects.update(created=timezone.now() - timedelta(days=1))
    add(campaign, "z", hp=3)
    assert (shelf(campaign), LibraryBatch.objects.count()) == ("a1b1z3", 0)


def test_a_full_library_takes_replacements_and_nothing_more(campaign, monkeypatch):
    monkeypatch.setattr(library, "MAX_LIBRARY_UNITS", 2)
    with pytest.raises(Refused, match="at most 2 units"):
        add(campaign, "abc", hp=2)
    add(campaign, "b", hp=3)
    assert shelf(campaign) == "a1b3"


def test_a_veteran_stored_with_counters_past_their_bounds_still_plays(campaign):
    LibraryUnit.objects.update(unit={"name": "a", "sheet": {"hp": 9}, "tracks": {"hp": 500}})
    assert library.usable_unit(library_rows(campaign.id)[0], WCRPG).tracks == {"hp": 9}
