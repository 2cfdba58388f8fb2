"""The GM's screen: keys, groups, dice, the log and the seats."""

import re
from itertools import count

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, assert_accessible, expect_round, open_scenario
from tests.browser.table import (
    DRILL,
    button,
    declare_an_attack,
    log,
    orders,
    press_next,
    round_bar,
    targets,
    unit_row,
)


def test_a_round_by_keyboard_with_no_map_then_undone(people):
    gm = people.gm(reduced_motion="reduce")
    expect(gm.get_by_role("heading", name="Start a sample")).to_be_visible()
    assert_accessible(gm)
    open_scenario(gm, DRILL)
    press = gm.keyboard.press
    press("m")
    expect(gm.get_by_test_id("map")).to_have_count(0)

    # A whole group takes one order.
    unit_row(gm, "Thug 1").press("Enter")
    expect(unit_row(gm, "Hero")).to_contain_text("50 m")
    press("g")
    expect(orders(gm)).to_contain_text("One order for 2 units")
    expect(targets(gm).first).to_be_visible()
    press("t")
    press("Enter")
    expect(button(gm, "Declare")).to_be_visible()
    press("d")
    for thug in ("Thug 1", "Thug 2"):
        expect(unit_row(gm, thug).get_by_role("img", name="has orders")).to_be_visible()

    # The next unit without orders holds.
    press("u")
    expect(gm.get_by_role("article", name="Hero")).to_be_visible()
    press("d")
    expect_round(gm, 2)
    expect(gm.get_by_role("log", name="Latest events")).to_contain_text("Round 2")
    log(gm).get_by_role("button", name="Thugs:").press("Enter")
    log(gm).get_by_role("button", name="Thug 2 fires").press("Enter")
    expect(log(gm).get_by_text(re.compile(r"HD \d+.*rolled \d+"))).to_be_visible()

    press("z")
    expect_round(gm, 1)
    expect(log(gm).get_by_text("Thugs:")).to_have_count(0)
    press("Shift+Z")
    expect_round(gm, 2)
    press("h")
    expect(unit_row(gm, "Hero").get_by_role("img", name="hidden")).to_be_visible()

    button(gm, "Table menu").press("Enter")
    gm.get_by_role("menuitem", name="Light theme").press("Enter")
    assert_accessible(gm)
    press("?")
    expect(gm.get_by_role("dialog", name="Keys")).to_contain_text("Next unit without orders")


def test_real_dice_free_text_and_a_revoked_seat(people):
    gm = people.gm()
    open_scenario(gm, DRILL)
    hero = people.player(gm, "Hero", LAPTOP)

    button(hero, "Roll dice").click()
    roller = hero.get_by_role("dialog", name="Roll dice")
    roller.get_by_label("Dice", exact=True).fill("2x6")
    button(roller, "Roll").click()
    expect(roller).to_contain_text("not a dice expression")
    roller.get_by_label("Dice", exact=True).fill("2d6+3")
    roller.get_by_label("Faces that you rolled").fill("4, 5")
    button(roller, "Roll").click()
    expect(roller.get_by_role("status")).to_contain_text("12")
    roller.get_by_label("I roll real dice").click()
    button(roller, "Close").click()

    declare_an_attack(hero)
    round_bar(gm).get_by_role("button", name="Accept 2 proposals").click()
    hero.get_by_label("Die 1").fill("00")
    assert_accessible(hero)
    expect(button(gm, "Roll for them")).to_be_visible()
    hero.keyboard.press("Enter")
    log(gm).get_by_role("button", name="Hero fires").click()
    expect(log(gm)).to_contain_text("rolled 00 (real dice)")
    expect_round(hero, 2)

    button(orders(hero), "Try something").click()
    hero.get_by_label("What do you try?").fill("<img src=x> swing from the crane")
    hero.keyboard.press("Enter")
    button(orders(hero), "Declare").click()
    unit_row(gm, "Hero").click()
    expect(orders(gm)).to_contain_text("<img src=x> swing from the crane")

    button(gm, "Invite").click()
    expect(gm.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(gm)
    button(gm, "More for Hero").click()
    gm.get_by_role("menuitem", name="Revoke their seat").click()
    button(gm.get_by_role("dialog", name="Revoke"), "Revoke").click()
    expect(hero.get_by_text("Ask the GM for this battle's link")).to_be_visible()


def test_a_long_log_draws_what_is_near_and_loads_older_rounds_on_demand(people):
    def page_of_the_log(route):
        asked = re.search(r"round=(\d+)", route.request.url)
        number = int(asked[1]) if asked else 3
        entries = [{"text": f"Line {line} of round {number}"} for line in range(5000)]
        passages = [{"at": "0", "entries": entries if number > 1 else entries[:1]}]
        route.fulfill(json={"round": number, "passages": passages, "earlier": number - 1 or None})

    gm = people.gm()
    gm.route("**/log?*", page_of_the_log)
    open_scenario(gm, DRILL)
    # Finding by role or text is slow among this many lines.
    lines = gm.locator(".log li")
    expect(lines.last).to_have_text("Line 4999 of round 3")
    expect(lines.last).to_be_in_viewport()
    assert lines.count() < 1000

    gm.locator(".log").evaluate(
        """async (log) => {
            while (!log.querySelector(".log-top button")) {
                log.scrollTop = -log.scrollHeight;
                await new Promise(requestAnimationFrame);
            }
        }"""
    )
    assert lines.count() == 10_000
    gm.locator(".log-top button").click()
    expect(lines.first).to_have_text("Line 0 of round 1")


def test_a_whole_battle_by_keyboard(people):
    gm = people.gm()
    open_scenario(gm, DRILL.replace("9000", "1"))
    gm.keyboard.press("u")
    clock = gm.get_by_role("banner").locator(".clock")
    for number in count(1):
        expect(clock).to_have_text(re.compile(f"Round {number}Declaring|Ended"))
        if "Ended" in clock.inner_text():
            break
        press_next(gm)
    expect(round_bar(gm)).to_contain_text("The battle is over")
    gm.keyboard.press("Escape")
    expect(gm.get_by_role("article", name="Yard")).to_contain_text("goal met")
