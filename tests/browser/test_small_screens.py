"""What must be in sight, and uncovered, on a small phone and a small laptop."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, expect_round
from tests.browser.table import button, card, choose, log, orders, targets, unit_row
from tests.support.processes import wait_until

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
SMALL_LAPTOP = {"viewport": {"width": 1366, "height": 768}}
BOARDING = "Boarding the Meridian"
# Panels on the map let presses through, so they are looked for apart.
IN_SIGHT = """element => {
    const box = element.getBoundingClientRect();
    const x = box.left + box.width / 2;
    const panels = [...document.querySelectorAll(".map-panel, .map-pill")]
        .filter(panel => !panel.contains(element))
        .map(panel => panel.getBoundingClientRect());
    const overlaps = other => box.left < other.right && other.left < box.right
        && box.top < other.bottom && other.top < box.bottom;
    const reached = y => document.elementFromPoint(x, y)?.closest(".inspector, .map, .log")
        && !document.elementFromPoint(x, y).closest(".orders-foot");
    return !panels.some(overlaps) && reached(box.top + 2) && reached(box.bottom - 2);
}"""

FITS = """([log, first, next]) =>
    next.getBoundingClientRect().top - first.getBoundingClientRect().top <= log.clientHeight"""


def expect_in_sight(locator):
    expect(locator).to_be_in_viewport(ratio=0.95)
    locator.page.wait_for_function(IN_SIGHT, arg=locator.element_handle())


def own_token(phone):
    return phone.get_by_role("application").get_by_role("button", pressed=True)


@pytest.fixture
def gm(people):
    return people.gm(BOARDING, SMALL_LAPTOP, reduced_motion="reduce")


def test_a_phone_shows_targets_the_working_and_its_own_token(people, gm):
    phones = [
        people.player(gm, part, SMALL_PHONE, reduced_motion="reduce")
        for part in ("Pilot", "Sergeant")
    ]
    button(gm, "Resolve without them").click()
    expect_round(phones[0], 2)
    button(orders(phones[0]), "Get on its tail").tap()
    for phone in phones:
        expect(phone.get_by_role("list", name="Last round")).to_be_visible()
        expect_in_sight(orders(phone).locator(".option").nth(1))
        button(orders(phone), "Move").tap()
        expect_in_sight(own_token(phone))
        orders(phone).get_by_role("button", name="Toward").first.tap()
        expect_in_sight(targets(phone).first)
        expect_in_sight(own_token(phone))
        targets(phone).first.tap()
        expect_in_sight(orders(phone).get_by_text(re.compile(r"^HD \d+")))


def test_a_long_press_pings_while_an_attack_is_open(people, gm):
    phone = people.player(gm, "Pilot", SMALL_PHONE, reduced_motion="reduce")
    pings = []
    phone.on("websocket", lambda socket: socket.on("framereceived", pings.append))
    phone.reload()
    button(orders(phone), "Attack: Twin lasers").tap()
    phone.get_by_role("tab", name="Map").tap()
    target = phone.get_by_role("application").get_by_role(
        "button", name=re.compile(r"^Black.*, \d+%$")
    )
    box = target.bounding_box()
    touch = phone.context.new_cdp_session(phone)
    for count, point in enumerate([{"x": 30, "y": 450}, {"x": box["x"] + 9, "y": box["y"] + 9}], 1):
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        # Playwright hears of frames only while it is being asked something.
        wait_until(lambda n=count: phone.title() and sum('"pinged"' in p for p in pings) == n)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(own_token(phone)).to_have_accessible_name(re.compile("^Kestrel Lead"))
    phone.get_by_role("tab", name="Orders").tap()
    expect(button(orders(phone), "Hold")).to_be_visible()


def test_the_gm_sees_the_log_and_then_a_ships_targets(people, gm):
    button(gm, "Resolve without them").click()
    expect_round(gm, 2)
    # The worker's fight may end at any moment, and its lines come below the round's.
    heads = [log(gm).get_by_text(f"Round {number}", exact=True) for number in (1, 2)]
    assert gm.evaluate(FITS, [each.element_handle() for each in (log(gm), *heads)])
    expect(gm.get_by_text("The computer proposes")).to_have_count(0)

    meridian = card(gm, "Meridian")
    expect_in_sight(targets(gm).nth(1))
    button(gm, "Use the whole column").click()
    expect(meridian).to_be_hidden()

    jackal = card(gm, "Jackal Two")
    expect(jackal.locator(".bar").first).to_be_visible()
    choose(gm, "More for the selection", "Destroy")
    expect(jackal.get_by_text("destroyed", exact=True)).to_be_visible()
    expect(jackal.locator(".bar")).to_have_count(0)
    expect(unit_row(gm, "Jackal Two").first.locator(".bar")).to_have_count(0)

    gm.emulate_media(reduced_motion="no-preference")
    button(gm, "Fight aboard Meridian").click()
    # With the map's clock stopped, Skip stays.
    gm.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    button(gm, "Resolve without them").click()
    expect(button(gm, "Skip")).to_be_visible()
    expect_in_sight(gm.locator(".map-host .map-gauge-track").first)
