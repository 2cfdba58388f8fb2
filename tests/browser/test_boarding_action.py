"""The product's main job, from the first click to a battle that outlives its server."""

import re

from playwright.sync_api import expect

from tests.browser.people import (
    LAPTOP,
    LOST_CONNECTION,
    assert_accessible,
    expect_live,
    expect_round,
)
from tests.browser.table import (
    button,
    declare_an_attack,
    fight,
    log,
    orders,
    press_next,
    round_bar,
    targets,
    unit_row,
)


def test_a_boarding_action_inside_a_fleet_battle(people, laptop):
    gm = people.gm("Boarding the Meridian")
    expect(unit_row(gm, "Torpedo")).to_contain_text("impact")
    expect(fight(gm, "High orbit")).to_have_text(re.compile("^1"))
    expect(fight(gm, "Hangar deck")).to_have_text(re.compile("^2.*Aboard Meridian"))

    sergeant = people.player(gm, "Sergeant")
    pilot = people.player(gm, "Pilot", LAPTOP)
    expect(round_bar(gm)).to_contain_text("Waiting for 4 players")
    assert_accessible(gm)

    # One declares, and the other cannot see what.
    declare_an_attack(sergeant)
    expect(round_bar(pilot)).to_have_text("Waiting for you, Rocketeer and Wingman")
    fight(pilot, "Hangar deck").click()
    unit_row(pilot, "Sergeant Vale").click()
    expect(pilot.get_by_role("article", name="Sergeant Vale")).to_be_visible()
    expect(pilot.get_by_text("Attack with Carbine")).to_have_count(0)
    pilot.get_by_role("list", name="Your units").get_by_role("button").click()
    button(orders(pilot), "Attack: Twin lasers").click()
    targets(pilot).first.click()
    expect(orders(pilot).get_by_role("list", name="Picked actions")).to_contain_text("HD")

    # The server dies with one order stored and the other still to come.
    people.expect_errors(LOST_CONNECTION)
    laptop.kill()
    expect(pilot.get_by_text("Reconnecting")).to_be_visible()
    laptop.restart()
    for page in (gm, sergeant, pilot):
        expect_live(page)
    expect(orders(sergeant)).to_contain_text("Declared Attack with Carbine")
    orders(pilot).get_by_role("button", name="Declare").click()
    expect(round_bar(gm)).to_contain_text("Waiting for Rocketeer and Wingman")
    press_next(gm)

    for page in (gm, sergeant, pilot):
        expect_round(page, 2)
    story = log(gm).inner_text()
    assert story.index("Torpedo") < story.rindex("Hangar deck"), "the larger scale goes first"
    log(pilot).get_by_role("button", name="strikes Meridian").click()
    wound = log(pilot).get_by_role("button", name="Meridian takes crew damage").first
    wound.click()
    expect(log(pilot).get_by_text(re.compile(r"rolled \d+: \d+ damage"))).to_be_visible()

    # No one gives the patrol orders: a worker settles it.
    expect(fight(gm, "Outer patrol")).to_contain_text(re.compile("Won by|Ended"), timeout=60_000)
    expect(fight(pilot, "Outer patrol")).to_contain_text(re.compile("Won by|Ended"))

    exchanges = log(gm).get_by_text(re.compile("exchange", re.IGNORECASE))
    expect(exchanges).to_have_count(0)
    log(gm).get_by_role("button", name="Outer patrol ends").click()
    expect(exchanges.first).to_be_visible()

    press_next(gm)
    expect(log(gm).get_by_text(re.compile("^Round 3|^The battle is over"))).to_be_visible()
