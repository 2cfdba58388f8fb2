import json
from itertools import groupby

import pytest

from combat.engine.audience import GM
from combat.engine.commands import Resolve
from combat.engine.decide import advance, decide
from combat.engine.dice import seeded
from combat.engine.events import FORMAT_VERSION
from combat.formats import stored_events
from combat.formats.archive.battles import histories
from combat.formats.archive.lines import Archive
from combat.play.history.importing import import_archive
from combat.replay.reels import record_reels
from combat.replay.report import report_of
from combat.simulation.referee import referee_for
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign
from tests.released.keep_samples import (
    SAMPLES,
    SCENARIOS,
    ending,
    event_shapes,
    without_new_counters,
)

VERSIONS = range(1, FORMAT_VERSION + 1)


def test_no_event_changes_shape_within_a_format_version():
    kept = json.loads((SAMPLES / f"v{FORMAT_VERSION}" / "shapes.json").read_text())
    assert event_shapes() == kept, (
        "raise FORMAT_VERSION, add an upgrade to combat/formats/stored_events.py, "
        "and run python -m tests.released.keep_samples"
    )


def test_every_older_version_has_an_upgrade():
    assert set(stored_events.UPGRADES) == set(VERSIONS[:-1])


@pytest.mark.parametrize("game", SCENARIOS)
@pytest.mark.parametrize("version", VERSIONS)
def test_a_stored_battle_still_ends_as_it_did_and_can_be_shown(sqlite_database, version, game):
    folder = SAMPLES / f"v{version}"
    with (folder / f"{game}.echelon").open("rb") as file:
        archive = Archive(file)
        battles = {
            name: [commit for *_, commit in history]
            for name, history in groupby(histories(archive), lambda each: each[0])
        }
        imported = import_archive(archive, Campaign(name="Old")).battles
    assert archive.label.event_version == version
    endings = {name: ending(commits) for name, commits in battles.items()}
    kept = json.loads((folder / f"{game}.json").read_text())
    assert without_new_counters(endings, kept) == kept
    for commits, battle in zip(battles.values(), imported, strict=True):
        assert load_head(battle.id).state == commits[-1].state
        report = report_of(record_reels(enumerate(commits), GM))
        assert report.rounds[-1].round == commits[-1].state.round


@pytest.mark.parametrize("game", SCENARIOS)
@pytest.mark.parametrize("version", VERSIONS)
def test_a_stored_battle_plays_on_from_the_middle_of_a_round(version, game):
    with (SAMPLES / f"v{version}" / f"{game}.echelon").open("rb") as file:
        states = [commit.state for name, *_, commit in histories(Archive(file)) if name == "full"]
    state = next(each for each in states if each.round == 2 and each.cursor > 1)
    referee = referee_for(state, seeded(0))
    for _ in range(3):
        while commit := advance(state, referee):
            state = commit.state
        if state.phase == "declaring":
            state = decide(state, Resolve("computer"), GM, referee).state
    assert state.round > 3 or state.phase == "ended"
