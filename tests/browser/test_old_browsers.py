"""Chromium, less all that one of the oldest supported browsers lacks."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, People, expect_round
from tests.browser.table import button, card, choose, declare_an_attack, log, orders, submit
from tests.support.processes import ROOT

# A browser skips what it cannot read, so a style is taken away by misspelling it.
NEWER_STYLES = re.compile(r"color-mix|(?<=\d)dvh|(?<=:)(has|is|where|focus-visible)\b|\binset(?=:)")
SCRIPTS = "performance.getEntriesByType('resource').map(({name}) => name).join()"


class OldBrowser:
    def __init__(self, browser):
        self.browser = browser
        script = ["node", "scripts/newer-features.mjs"]
        self.newer = json.loads(subprocess.check_output(script, cwd=ROOT / "frontend"))

    def new_context(self, **options):
        context = self.browser.new_context(**options)
        remover = Path(__file__).with_name("old_browser.js").read_text()
        context.add_init_script(f"({remover})({json.dumps(self.newer)})")
        context.route("**/static/app/assets/*.css", without_newer_styles)
        return context


def without_newer_styles(route):
    style = (ROOT / "combat/static" / route.request.url.partition("/static/")[2]).read_text()
    route.fulfill(body=NEWER_STYLES.sub(r"no-\g<0>", style), content_type="text/css")


@pytest.fixture
def people(chromium, laptop):
    crowd = People(OldBrowser(chromium), laptop)
    yield crowd
    assert crowd.errors == []


def test_a_round_is_played_and_every_screen_opens(people, tmp_path):
    gm = people.gm("Boarding the Meridian", reduced_motion="reduce")
    assert "polyfills" in gm.evaluate(SCRIPTS)
    assert gm.evaluate("[Object.groupBy, HTMLElement.prototype.togglePopover]") == [None, None]
    phone = people.player(gm, "Pilot", PHONE)
    button(orders(phone), "Attack: Twin lasers").tap()
    declare_an_attack(phone)
    expect(orders(phone)).to_contain_text("Declared")
    button(gm, "Resolve without them").click()
    expect_round(phone, 2)
    expect(log(gm)).to_contain_text("Kestrel Lead")
    expect(gm.locator(".map-trail")).to_have_css("background-color", "rgb(16, 22, 31)")

    card(gm, "Meridian").get_by_role("button", name="Edit").click()
    form = gm.get_by_role("dialog", name="Edit Meridian")
    form.get_by_label("Name", exact=True).fill("Meridian of the Long Night Watch 👩‍🚀")
    expect(button(form, "Save")).to_be_in_viewport()
    gm.keyboard.press("Escape")
    button(gm, "Keep editing").click()
    submit(form, "Save")
    expect(gm.get_by_role("application").get_by_role("button", name="Night").first).to_be_visible()
    choose(gm, "Table menu", "Keys")
    expect(gm.locator("#app > .toasts")).to_have_css("display", "none")
    gm.keyboard.press("Escape")
    expect(gm.get_by_role("dialog")).to_have_count(0)

    table = gm.url
    parts = [table + part for part in ("/tv", "/sheets", "/replay", "/report")]
    for path in [*parts, "/", "/war", "/build", "/units", "/calculator", "/campaign"]:
        gm.goto(path, wait_until="networkidle")
        expect(gm.get_by_role("heading").first).to_be_attached()
        expect(gm.get_by_text("That did not work")).to_have_count(0)

    page = tmp_path / "replay.html"
    gm.goto(f"{table}/replay")
    button(gm, "Share").click()
    with gm.expect_download() as download:
        gm.get_by_role("dialog").get_by_role("link").first.click()
    download.value.save_as(page)
    gm.goto(page.as_uri())
    gm.keyboard.press("End")
    expect(gm.locator(".play-controls-place")).to_contain_text("Round 2")
    expect(gm.locator("[data-unit=kestrel-lead]")).to_be_attached()
