"""A game that Echelon has never heard of, installed by entry point, plays in the browser."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.people import expect_live, expect_round

SAMPLE = Path(__file__).parents[2] / "examples/tin_soldiers/nursery-floor.yaml"


def test_the_example_game_is_opened_from_its_file_and_played(people):
    gm = people.gm()
    gm.get_by_role("link", name="Build").first.click()
    expect(gm.get_by_role("button", name="Tin Soldiers")).to_be_visible()
    gm.locator("input[type=file]").set_input_files(SAMPLE)
    gm.get_by_role("button", name="Begin the battle").click()
    expect_live(gm)
    stowaway, captain = people.player(gm, "Stowaway"), people.player(gm, "Captain")

    stowaway.get_by_role("button", name=re.compile("Wagoner.*50%")).first.click()
    stowaway.get_by_role("button", name="Declare").click()
    captain.get_by_role("button", name="Hold").click()

    expect_round(gm, 2)
    expect(gm.get_by_text("Stowaway shoots at Wagoner").first).to_be_visible()
