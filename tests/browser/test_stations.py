"""A wing and a bridge crew, each player on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.people import assert_accessible, expect_round, open_scenario
from tests.browser.table import (
    button,
    card,
    choose,
    declare_an_attack,
    fight,
    orders,
    submit,
    targets,
    unit_row,
)

WING = """
version: 1
name: Wing
ruleset: wcrpg
sides: [Blue, Red]
fights:
  - name: Orbit
    units:
      - {name: Kite, side: Blue, template: fighter, at: [0, 0], facing: east,
         riders: [{name: Aru, template: pilot, post: pilot, player: Lead}]}
      - {name: Wren, side: Blue, template: fighter, at: [0, 10000 km], facing: east,
         riders: [{name: Tolle, template: pilot, post: pilot, player: Two}]}
      - {name: Bandit, side: Red, template: interceptor, at: [20000 km, 0], facing: west}
"""
BRIDGE = """
version: 1
name: Bridge
ruleset: wcrpg
sides: [Blue, Red]
fights:
  - name: Orbit
    units:
      - name: Ardent
        side: Blue
        template: frigate
        at: [0, 0]
        riders:
          - {name: Sato, template: officer, post: science, player: Science}
          - {name: Hale, template: officer, stats: {hp: 9000}, post: engineer, player: Chief}
        fight:
          name: Below
          plan: {stock: freighter}
          units:
            - {name: Sentry, template: marine, stats: {hp: 9000}, room: Bridge}
            - {name: Boarder, side: Red, template: pirate, stats: {hp: 9000}, room: Airlock}
      - {name: Reaver, side: Red, template: transport, at: [40000 km, 0]}
options: {autopilot: true}
"""


def action(page, name):
    return button(orders(page).get_by_role("group", name="Actions"), name)


def option(page, name):
    return orders(page).get_by_role("list").get_by_role("button", name=re.compile(f"^{name}"))


def declare(page):
    button(orders(page), "Declare").click()


def make_lucky(gm, name):
    card(gm, name)
    dialog = choose(gm, "More for the selection", "Force the next roll")
    dialog.get_by_label("Faces").fill("10")
    submit(dialog, "Force")


def destroy(gm, shown):
    button(shown, "Damage").click()
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Amount").fill("99999")
    submit(dialog, "Damage")


def test_a_pilot_shakes_a_tail_and_one_who_ejects_flies_again(people):
    gm = people.gm()
    open_scenario(gm, WING)
    lead, two = people.player(gm, "Lead"), people.player(gm, "Two")
    expect(unit_row(gm, "Aru")).to_contain_text("Kite")
    expect(unit_row(gm, "Kite")).to_have_count(0)
    for name in ("Get on its tail", "Manoeuvre", "Evade"):
        expect(action(lead, name)).to_be_in_viewport()
    assert_accessible(lead)

    make_lucky(gm, "Bandit")
    action(gm, "Get on its tail").click()
    option(gm, "Kite").click()
    declare(gm)
    action(lead, "Drop a decoy").tap()
    declare(lead)
    action(two, "More…").tap()
    action(two, "Eject").tap()
    declare(two)

    expect_round(lead, 2)
    aru = lead.get_by_role("article", name="Aru")
    expect(aru.get_by_text("Bandit on its tail")).to_be_in_viewport()
    expect(gm.get_by_role("application").get_by_label("tailing Kite")).to_have_count(1)
    expect(orders(two)).to_contain_text("picked up")

    make_lucky(gm, "Aru")
    action(lead, "Shake off").tap()
    action(lead, "All").tap()
    expect(action(lead, "Shake off")).to_contain_text("Break away")
    action(lead, "Shake off").tap()
    option(lead, "Bandit").tap()
    expect(action(lead, "Attack: Twin lasers")).to_have_attribute("aria-pressed", "true")
    declare(lead)
    button(card(gm, "Bandit"), "Hold").click()
    expect_round(lead, 3)
    expect(aru.get_by_text("Bandit on its tail")).to_have_count(0)

    button(gm, "1 only watching").click()
    dialog = gm.get_by_role("dialog")
    expect(button(dialog, "Kite")).to_have_count(0)
    button(dialog, "Add a new unit").click()
    button(dialog, "More of Interceptor").click()
    submit(dialog, "Add 1 unit")
    expect(two.get_by_role("article", name="Interceptor")).to_be_visible()

    make_lucky(gm, "Aru")
    button(gm.get_by_role("article", name="Aru"), "Kite").click()
    destroy(gm, gm.get_by_role("article", name="Kite"))
    button(card(gm, "Bandit"), "Hold").click()
    button(orders(two), "Hold").tap()
    expect(lead.get_by_role("list", name="Last round")).to_contain_text("Kite is destroyed")


def test_one_officer_changes_posts_and_another_fights_the_boarders_and_returns(people):
    gm = people.gm()
    open_scenario(gm, BRIDGE)
    science, chief = people.player(gm, "Science"), people.player(gm, "Chief")
    for name in ("Scan", "Find a weak spot", "Plot their fire", "Fight the boarders"):
        expect(action(science, name)).to_be_in_viewport()
    expect(science.get_by_text("boarded: 1 defender, 0 boarders seen")).to_be_in_viewport()
    assert_accessible(science)

    action(science, "More…").tap()
    action(science, "Take a post").tap()
    option(science, "Gunner").tap()
    declare(science)
    action(chief, "Fight the boarders").tap()
    declare(chief)

    expect_round(science, 2)
    expect(targets(science).first).to_be_in_viewport()
    declare_an_attack(science)
    expect(orders(science)).to_contain_text("Declared Attack")
    expect(chief.get_by_role("application", name="Map of Below")).to_be_visible()

    fight(gm, "Below").click()
    destroy(gm, card(gm, "Boarder"))
    expect(action(chief, "Overcharge the guns")).to_be_in_viewport()
    chief.get_by_role("tab", name="Map").tap()
    expect(chief.get_by_role("application", name="Map of Orbit")).to_be_visible()
