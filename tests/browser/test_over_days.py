"""A player takes their turns from a phone over a week, through an HTTPS tunnel."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    HOST,
    PHONE,
    SCRIPT_BUDGET,
    SCRIPT_BYTES,
    assert_accessible,
    call,
    expect_round,
)
from tests.browser.table import button, choose, round_bar
from tests.support.laptop import Laptop
from tests.support.plain_units import RIFLEMAN
from tests.support.processes import wait_until
from tests.support.stand_ins import Tunnel

WAR = """
version: 1
name: The Ford
ruleset: wcrpg
options: {autopilot: true}
places:
  - {name: Harbour, x: 150, y: 650, side: League, heals: true}
  - {name: The Ford, x: 500, y: 400}
  - {name: The Keep, x: 850, y: 250, side: Raiders}
routes: [{from: Harbour, to: The Ford}, {from: The Ford, to: The Keep, days: 2}]
forces:
  - name: The party
    side: League
    at: Harbour
    to: The Ford
    units: [{name: Scout, player: Ranger, stats: &tough STATS}]
  - {name: Pickets, side: Raiders, at: The Ford, units: [{name: Picket, stats: *tough}]}
""".replace("STATS", json.dumps(RIFLEMAN))
ZONE = "Asia/Tokyo"


@pytest.fixture
def laptop(tmp_path):
    with Tunnel(tmp_path) as tunnel:
        public = f"https://{HOST}:{tunnel.port}"
        with Laptop(tmp_path, more=["--public-url", public]) as server:
            tunnel.to = server.port
            yield server


def device(people, link):
    page = people.visitor("/", PHONE, ignore_https_errors=True, timezone_id=ZONE, locale="en-GB")
    page.goto(link)
    return page


def test_from_a_lasting_link_to_standing_orders_and_back(people, chat):
    gm = people.gm()
    war = f"/campaigns/{call(gm, 'POST', '/campaigns', {'name': 'The Ford War'})['id']}"
    call(gm, "POST", f"{war}/theatre/file", {"id": "war", "text": WAR})
    gm.goto("/campaign")
    gm.get_by_label("Address").fill(f"{chat.url}/topic")
    button(gm, "Turn on").dblclick()
    button(gm, "Send a test").dblclick()
    expect(gm.get_by_text("Last sent")).to_be_visible()
    assert len(chat.posts) == 1
    button(gm, "Make a link for Ranger").dblclick()
    link = gm.get_by_role("textbox", name="The seat's link").input_value()
    assert len(call(gm, "GET", f"{war}/seats")) == 1
    gm.keyboard.press("Escape")
    assert_accessible(gm)

    phone = device(people, link)
    assert phone.evaluate("isSecureContext")
    expect(phone.get_by_text("Nothing waits for you")).to_be_visible()
    expect(phone.get_by_role("list", name="Forces")).to_contain_text("The party")

    day = {"id": "day", "command": {"type": "advance_day"}}
    battle = call(gm, "POST", f"{war}/theatre/commands", day)["view"]["battles"][0]["id"]
    wait_until(lambda: chat.texts[-1].startswith("Your turn: Ranger\n"))
    gm.goto(f"/battles/{battle}")
    choose(gm, "GM tools", "Battle settings")
    gm.get_by_label("Time to declare").fill("7")
    gm.get_by_label("Counted in").select_option("days")
    button(gm, "Save").click()
    expect(gm.get_by_role("timer")).to_have_text(re.compile("[67] d"))

    phone.reload()
    due = datetime.fromisoformat(call(phone, "GET", f"{war}/home")["battles"][0]["due"])
    local = due.astimezone(ZoneInfo(ZONE))
    waiting = phone.get_by_role("region", name="Waiting for you")
    expect(waiting).to_contain_text(re.compile(f"by .* {local.day} .*{local.hour}:{local:%M}"))
    phone.get_by_text("Sheet").tap()
    assert_accessible(phone)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    with phone.expect_response(lambda answer: answer.request.method == "DELETE"):
        waiting.get_by_role("link").tap()
    expect(round_bar(phone)).to_contain_text("until")
    button(phone, "Standing orders: none").tap()
    phone.get_by_role("combobox", name="Scout").select_option("Fight")
    phone.get_by_label("Stance").select_option("Hunt")
    phone.get_by_label("Hunts").select_option("Picket")
    assert_accessible(phone)
    button(phone, "Save").tap()
    expect(button(phone, "Standing orders: set")).to_be_visible()
    phone.get_by_role("link", name="Your battles").tap()

    button(gm, "Resolve without them").click()
    expect_round(gm, 2)
    tablet = device(people, link)
    tablet.get_by_role("link", name=re.compile("Give your orders")).tap()
    expect(button(tablet, "Hold")).to_be_visible()
    assert 0 < tablet.evaluate(SCRIPT_BYTES) < SCRIPT_BUDGET
    expect(button(tablet, "Since you were last here")).to_be_visible()
    button(tablet, "Since you were last here").tap()
    expect(tablet.get_by_role("dialog")).to_contain_text("Scout")
    assert_accessible(tablet)
    with tablet.expect_response(lambda answer: answer.request.method == "DELETE"):
        button(tablet, "Back to the battle").tap()
    assert "entries" not in call(phone, "GET", f"/battles/{battle}/missed")

    chat.status = 404
    button(tablet, "Hold").tap()
    expect_round(tablet, 3)
    wait_until(lambda: "failure" in call(gm, "GET", f"{war}/reminders"))
    gm.goto("/")
    gm.get_by_role("link", name="Message not sent").click()
    expect(gm.get_by_text("answered with error 404")).to_be_visible()

    button(gm, "More for Ranger").click()
    gm.get_by_role("menuitem", name="Replace their link").click()
    button(gm, "Replace").click()
    expect(tablet.get_by_role("main").get_by_text("you have no seat")).to_be_visible()
