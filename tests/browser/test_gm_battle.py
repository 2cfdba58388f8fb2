"""The GM directs fights and the battle, and several players share one craft."""

import re

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, assert_accessible, expect_round, open_scenario
from tests.browser.table import (
    DRILL,
    button,
    card,
    choose,
    declare_an_attack,
    fight,
    log,
    orders,
    round_bar,
    submit,
    targets,
    unit_row,
)

MORE = "More for the fight"

SHARED_CRAFT = """
version: 1
name: One ship, three seats
ruleset: solar_blades
options: {autopilot: true}
sides: [Crew, Hunters]
fights:
  - name: Field
    units:
      - name: Heron
        side: Crew
        template: tramp_freighter
        stats: {crew: 0}
        zone: 0
        riders:
          - {name: Ilse, template: freebooter, post: pilot, player: Pilot}
          - {name: Brannock, template: bruiser, post: gunner, player: Gunner}
          - {name: Wick, template: tinker, post: engineer, player: Engineer}
      - name: Hunter
        side: Hunters
        template: tramp_freighter
        zone: 1
        conditions: [{name: adrift, helpless: true}]
"""


def test_a_fight_is_opened_reordered_hidden_sent_away_and_ended(people):
    gm = people.gm("Boarding the Meridian", reduced_motion="reduce")
    sergeant = people.player(gm, "Sergeant", LAPTOP, reduced_motion="reduce")
    fight(gm, "High orbit").click()
    card(gm, "Black Tithe")
    dialog = choose(gm, "More for the selection", "Open a fight aboard")
    dialog.get_by_label("Goal of Concord").select_option("capture")
    dialog.get_by_label("Method").select_option("live")
    dialog.get_by_label("Turn by turn").check()
    assert_accessible(gm)
    submit(dialog, "Open the fight")
    for side in ("Concord", "Raiders"):
        button(gm, "Add units").click()
        dialog.get_by_label("Side", exact=True).select_option(label=side)
        dialog.get_by_label("Search").fill("marine")
        dialog.get_by_label("How many of").first.fill("2")
        submit(dialog, "Add 2 units")
    expect(gm.get_by_role("article")).to_contain_text("Goal: Capture Black Tithe")

    choose(gm, MORE, "Resolve first")
    expect(fight(sergeant, "Aboard Black Tithe")).to_have_text(re.compile("^1"))
    button(gm, "Hide the fight").click()
    expect(fight(sergeant, "Aboard Black Tithe")).to_have_count(0)
    button(gm, "Reveal the fight").click()
    choose(gm, MORE, "End the fight").get_by_label("Won by").select_option(label="Raiders")
    submit(dialog, "End the fight")
    expect(fight(sergeant, "Aboard Black Tithe")).to_contain_text("Won by Raiders")

    fight(gm, "Hangar deck").click()
    choose(gm, MORE, "Play as a side adventure")
    for page in (gm, sergeant):
        expect(page.get_by_role("heading", level=1)).to_have_text("Hangar deck")
    choose(gm, MORE, "Surrender: Raiders")
    expect(log(sergeant)).to_contain_text("Breacher tank surrenders")
    choose(gm, "Table menu", "Go to the main battle")
    fight(gm, "Hangar deck").click()
    button(gm, "Bring the side adventure back").click()
    expect(fight(gm, "Hangar deck")).to_contain_text("Won by Concord")
    expect(sergeant.get_by_role("heading", level=1)).to_have_text("Boarding the Meridian")


def test_settings_a_stand_in_a_players_view_and_the_end_from_a_phone(people):
    gm = people.gm(device=PHONE)
    open_scenario(gm, DRILL)
    hero = people.player(gm, "Hero", LAPTOP)
    dialog = choose(gm, "GM tools", "Battle settings")
    dialog.get_by_label("Autopilot").check()
    dialog.get_by_label("Time to declare").fill("3000")
    dialog.get_by_role("group", name="Red").get_by_label("Others see").select_option("rough")
    button(dialog, "Add a player").click()
    dialog.get_by_role("group", name="Player 2").get_by_label("Part").fill("Latecomer")
    dialog.get_by_role("group", name="Hero").get_by_label("stands in").check()
    assert_accessible(gm)
    submit(dialog, "Save")
    expect(hero.get_by_role("list", name="Players")).to_contain_text("Latecomer")
    expect(unit_row(hero, "Thug 1")).to_contain_text("sound")
    button(gm, "Resolve the round").click()
    expect(log(hero)).to_contain_text("Hero fires")
    expect(hero.get_by_role("timer")).to_be_visible()

    choose(gm, "GM tools", "View as Hero")
    gm.get_by_role("tab", name="Units").click()
    expect(unit_row(gm, "Thug 1")).to_contain_text("sound")
    expect(button(gm, "GM tools")).to_have_count(0)
    gm.get_by_role("link", name="Back to the GM's view").click()
    submit(choose(gm, "GM tools", "End the battle"), "End the battle")
    expect(round_bar(hero)).to_contain_text("The battle is over")


def test_a_players_browser_never_fetches_the_gms_tools(people):
    def has_the_tools(page):
        scripts = page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
        fetch = "url => fetch(url).then(answer => answer.text())"
        return any("set_condition" in page.evaluate(fetch, url) for url in scripts if ".js" in url)

    gm = people.gm()
    open_scenario(gm, DRILL)
    hero = people.player(gm, "Hero")
    declare_an_attack(hero)
    expect(button(gm, "GM tools")).to_be_visible()
    assert (has_the_tools(gm), has_the_tools(hero)) == (True, False)


def test_pilot_gunner_and_engineer_share_one_craft(people):
    gm = people.gm(reduced_motion="reduce")
    open_scenario(gm, SHARED_CRAFT)
    card(gm, "Heron")
    button(gm, "Damage").click()
    gm.get_by_label("Amount").fill("2")
    submit(gm.get_by_role("dialog"), "Damage")
    pilot, gunner, engineer = (people.player(gm, part) for part in ("Pilot", "Gunner", "Engineer"))

    button(orders(pilot), "Evade").click()
    targets(pilot).first.click()
    button(orders(pilot), "Declare").click()
    declare_an_attack(gunner)
    expect(round_bar(pilot)).to_have_text("Waiting for Engineer")
    for page in (pilot, gunner):
        expect(page.get_by_role("article")).to_contain_text("Heron")
    button(orders(engineer), "Repair").click()
    assert_accessible(engineer)
    button(orders(engineer), "Declare").click()
    for page in (gm, pilot, gunner, engineer):
        expect_round(page, 2)
    for deed in ("Ilse.* evad", "Brannock fires", "Wick patches up Heron"):
        expect(log(gm).get_by_text(re.compile(deed))).to_be_visible()
