"""The GM sets how the computer plays, in the builder and at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.building import go
from tests.browser.people import assert_accessible, expect_live
from tests.browser.table import DRILL, button, card, choose, log, submit

CONDUCT = "Skill and stance"


@pytest.fixture
def laptop(shared_laptop):
    return shared_laptop


def test_a_conduct_is_set_in_the_builder_and_changed_at_the_table(people):
    gm = people.gm(reduced_motion="reduce")
    dialog = gm.get_by_role("dialog")
    go(gm, "Build")
    file = {"name": "drill.yaml", "mimeType": "text/yaml", "buffer": DRILL.encode()}
    gm.locator("input[type=file]").first.set_input_files(file)
    choose(gm, "Actions for Thug 1", "Edit")
    dialog.get_by_label("Stance").select_option("hunt")
    dialog.get_by_label("Hunts").select_option("Hero")
    submit(dialog, "Save")
    choose(gm, "Actions for Hero", "Edit").get_by_label("Name").fill("Heroine")
    submit(dialog, "Save")
    button(gm, "Begin the battle").click()
    expect_live(gm)

    choose(gm, "More for the fight", CONDUCT)
    dialog.get_by_role("group", name="Red").get_by_label("Skill").select_option("green")
    assert_accessible(gm)
    submit(dialog, "Save")
    expect(button(gm, "Red: Green")).to_be_visible()
    expect(log(gm)).to_contain_text("Changed Red: skill from regular to green")

    gm.get_by_role("button", name="Thugs 2 of 2").click()
    gm.keyboard.press("s")
    expect(dialog.get_by_label("Stance").locator(":checked")).to_have_text("As they are")
    dialog.get_by_label("Skill").select_option("ace")
    submit(dialog, "Save")
    expect(button(card(gm, "Thug 1"), "Ace · Hunt Heroine")).to_be_visible()
    expect(button(card(gm, "Thug 2"), "Ace")).to_be_visible()
