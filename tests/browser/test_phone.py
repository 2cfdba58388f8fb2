"""A player's phone: 360 px wide, by touch, on plain http."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    LOST_CONNECTION,
    PHONE,
    SCRIPT_BUDGET,
    SCRIPT_BYTES,
    assert_accessible,
    call,
    expect_live,
    expect_round,
    invitation,
    open_scenario,
)
from tests.browser.table import (
    DECK_DRILL,
    DRILL,
    button,
    declare_an_attack,
    log,
    orders,
    press_next,
    round_bar,
    targets,
)
from tests.support.processes import wait_until

COUNT_TOASTS = """window.toasts = 0;
new MutationObserver(() => { toasts += document.querySelectorAll(".toast").length; })
    .observe(document, {childList: true, subtree: true});"""


def test_a_deck_needs_no_more_script_than_the_budget(people):
    gm = people.gm()
    open_scenario(gm, DECK_DRILL)
    phone = people.player(gm, "Hero")
    declare_an_attack(phone)
    expect(orders(phone)).to_contain_text("Declared Attack")
    assert 0 < phone.evaluate(SCRIPT_BYTES) < SCRIPT_BUDGET


def test_from_the_invitation_to_an_attack_in_three_taps(people):
    gm = people.gm()
    open_scenario(gm, DRILL)
    phone = people.visitor(invitation(gm), PHONE)
    expect(phone.get_by_role("heading", name="Drill <b>yard</b> 🎲")).to_be_visible()
    assert not phone.evaluate("isSecureContext")
    assert_accessible(phone)

    phone.get_by_role("button", name="Hero").tap()
    expect(targets(phone).first).to_be_in_viewport()
    assert_accessible(phone)
    targets(phone).first.tap()
    button(phone, "Declare").tap()
    expect(orders(phone)).to_contain_text("Declared Attack")
    expect(round_bar(phone)).to_have_text("Waiting for the GM")
    assert 0 < phone.evaluate(SCRIPT_BYTES) < SCRIPT_BUDGET
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    button(phone, "Take back").tap()
    expect(round_bar(gm)).to_contain_text("Waiting for you and Hero")
    targets(phone).first.tap()
    button(phone, "Declare").tap()
    round_bar(gm).get_by_role("button", name="Accept 2 proposals").click()
    expect_round(phone, 2)
    expect(phone.get_by_role("list", name="Last round")).to_contain_text("Hero")
    button(phone, "Repeat: Attack with Rifle → Thug 1").tap()
    expect(orders(phone)).to_contain_text("Declared Attack")

    button(phone, "Table menu").tap()
    phone.get_by_role("menuitem", name="Move to another device").tap()
    tablet = people.visitor(phone.get_by_role("textbox", name="Your seat's link").input_value())
    tablet.get_by_role("link", name=re.compile("^Drill")).click()
    expect(orders(tablet)).to_contain_text("Declared Attack")


def test_an_order_given_offline_is_sent_once_or_refused_with_the_reason(people):
    gm = people.gm()
    open_scenario(gm, DRILL)
    phone = people.player(gm, "Hero")
    people.expect_errors(LOST_CONNECTION)

    def declare_offline():
        expect(targets(phone).first).to_be_visible()
        phone.context.set_offline(True)
        expect(phone.get_by_text("Reconnecting")).to_be_visible()
        targets(phone).first.tap()
        button(phone, "Declare").tap()
        expect(orders(phone)).to_contain_text("Not sent yet")

    round_bar(gm).get_by_role("button", name="Accept 2 proposals").click()
    declare_offline()
    phone.context.set_offline(False)
    expect_round(phone, 2)
    expect(log(gm).get_by_text("Hero fires")).to_have_count(1)
    expect(round_bar(gm)).to_contain_text("Waiting for you and Hero")

    declare_offline()
    press_next(gm)
    expect_round(gm, 3)
    phone.context.set_offline(False)
    expect(phone.locator(".toast")).to_contain_text(["round"])
    expect_round(phone, 3)
    expect(round_bar(gm)).to_contain_text("Waiting for you and Hero")


@pytest.mark.parametrize("socket_too", [True, False], ids=["offline", "socket still up"])
def test_what_the_table_fetches_by_itself_fails_quietly_and_is_fetched_again(people, socket_too):
    gm = people.gm()
    open_scenario(gm, DRILL)
    phone = people.player(gm, "Hero")
    people.expect_errors(LOST_CONNECTION)
    press_next(gm)
    expect_round(gm, 2)
    call(gm, "POST", f"{urlsplit(gm.url).path}/chat", {"text": "Are you there?"})

    fetches = re.compile(r"/api/.*/(log|pictures|chat)\b")
    lost = set()

    def lose(route):
        route.abort()
        lost.add(fetches.search(route.request.url)[1])

    phone.route(fetches, lose)
    phone.add_init_script(COUNT_TOASTS)
    phone.reload()
    # Playwright calls `lose` only while it is being asked something.
    wait_until(lambda: phone.title() and len(lost) == 3)
    if socket_too:
        phone.context.set_offline(True)
        expect(phone.get_by_text("Reconnecting")).to_be_visible()
    phone.unroute_all(behavior="wait")
    phone.context.set_offline(False)

    expect(targets(phone).first).to_be_visible()
    expect(phone.get_by_role("tab", name="Chat")).to_have_text("Chat1")
    phone.get_by_role("tab", name="Log").tap()
    expect(log(phone).get_by_text("Round 1", exact=True)).to_have_count(1)
    assert phone.evaluate("toasts") == 0


def test_an_unsent_order_outlasts_a_reload(people):
    gm = people.gm()
    open_scenario(gm, DRILL)
    phone = people.player(gm, "Hero")
    people.expect_errors(LOST_CONNECTION)
    targets(phone).first.tap()
    phone.context.set_offline(True)
    expect(phone.get_by_text("Reconnecting")).to_be_visible()
    button(phone, "Declare").tap()
    expect(orders(phone)).to_contain_text("Not sent yet")

    table = phone.url
    phone.goto("about:blank")
    phone.context.set_offline(False)
    phone.goto(table)
    expect(orders(phone)).to_contain_text("Declared Attack")


def test_a_socket_that_died_in_its_sleep_is_replaced_on_waking(people):
    gm = people.gm()
    open_scenario(gm, DRILL)
    phone = people.player(gm, "Hero")
    sockets = []
    phone.route_web_socket("**/ws/**", lambda route: sockets.append(route.connect_to_server()))
    phone.reload()
    expect_live(phone)

    sockets[0].on_message(lambda _lost: None)
    press_next(gm)
    expect_round(gm, 2)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect_round(phone, 2)
    assert len(sockets) > 1
