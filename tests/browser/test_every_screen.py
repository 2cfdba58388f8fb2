"""Every screen, in both themes, fits a phone and has no serious finding of axe-core."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, assert_accessible, expect_round, invitation


@pytest.mark.parametrize(
    ("theme", "device"), [("light", LAPTOP), ("dark", PHONE)], ids=["light laptop", "dark phone"]
)
@pytest.mark.parametrize("of_a_battle", [False, True], ids=["campaign", "battle"])
def test_every_screen_is_accessible(people, theme, device, of_a_battle):
    gm = people.gm("Boarding the Meridian", device, reduced_motion="reduce")
    gm.get_by_role("button", name="Resolve without them").click()
    expect_round(gm, 2)
    if theme == "light":
        gm.get_by_role("button", name="Table menu").click()
        gm.get_by_role("menuitem", name="Light theme").click()
    if of_a_battle:
        parts = ("", "/tv", "/sheets", "/replay", "/report")
        paths = [gm.url + part for part in parts]
    else:
        join = "/join/" + invitation(gm).rpartition("/")[2]
        paths = [
            "/",
            "/war",
            "/war?show=theatre",
            "/build",
            "/units",
            "/calculator",
            "/campaign",
            join,
        ]

    for path in paths:
        gm.goto(path, wait_until="networkidle")
        expect(gm.get_by_role("heading").first).to_be_attached()
        expect(gm.locator("html")).to_have_attribute("data-theme", theme)
        assert gm.evaluate("document.documentElement.scrollWidth") <= gm.viewport_size["width"], (
            path
        )
        assert_accessible(gm)
