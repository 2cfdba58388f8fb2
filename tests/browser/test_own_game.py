"""A GM copies a game, changes what its ships are worth, and plays a boarding action in it."""

import re

from playwright.sync_api import expect

from tests.browser.building import go, paste, press
from tests.browser.people import assert_accessible, expect_live, expect_round
from tests.browser.table import button, fight, log, orders, press_next, targets

BOARDING = """
version: 1
name: Boarders
ruleset: my_cold_margin
options: {autopilot: true}
fights:
  - name: Orbit
    units:
      - {name: Cutter, side: Raiders, template: cutter, stats: {hull: 900}, at: [-900 m, 0]}
      - name: Warden
        side: Guard
        template: patrol_ship
        stats: {hull: 900}
        fight:
          name: The deck
          plan: shuttle
          sight: false
          units:
            - &marine {name: Sentry, side: Guard, template: marine, at: [5, 0],
               stats: {armour: 99, speed: 0}}
            - {<<: *marine, name: Vex, side: Raiders, player: Vex, at: [6, 0]}
"""


def test_a_copied_game_is_changed_in_two_edits_and_played(people, tmp_path):
    gm = people.gm()
    go(gm, "Games")
    gm.get_by_role("link", name="Copy Cold Margin").click()
    panel, file = gm.get_by_role("region", name="Try it"), gm.get_by_label("The game's file")
    panel.get_by_label("Against").select_option("Patrol ship")
    expect(panel).to_contain_text("÷ 50")
    button(gm, "Ship").click()
    gm.get_by_label("A point is worth").fill("100")
    expect(panel).to_contain_text("÷ 100")
    gm.get_by_label("Smallest weapons that hurt it").select_option("Vehicle")
    expect(panel).to_contain_text("too small a weapon to hurt it")
    expect(file).to_have_value(re.compile("worth: 100, hurt_by: Vehicle"))
    gm.get_by_label("Name", exact=True).fill("Starship")
    expect(file).to_have_value(re.compile("kind: Starship"))
    assert_accessible(gm)

    gm.get_by_role("tab", name="Attacks").click()
    button(gm, "Attack").click()
    gm.get_by_label("Protection").fill("target.armor")
    expect(gm.get_by_role("alert")).to_contain_text("did you mean 'target.armour'?")
    gm.reload()
    expect(gm.get_by_role("alert")).to_contain_text("did you mean")
    file.fill(file.input_value().replace("target.armor", "target.armour"))
    expect(gm.get_by_role("alert")).to_have_count(0)
    gm.get_by_role("tab", name="Units").click()
    button(gm, "Cutter").click()
    press(gm, "Save")
    expect(gm.get_by_role("link", name="Edit My Cold Margin")).to_be_visible()

    go(gm, "Units")
    press(gm, "Import")
    paste(gm, "Name\tScale\tHull\tWeapon\tDamage\nWanderer\tStarship\t30\tLance\t3d6")
    expect(gm.get_by_role("dialog")).to_contain_text("Wanderer")
    gm.goto("/")

    go(gm, "Build")
    expect(gm.get_by_role("button", name="My Cold Margin")).to_contain_text("Starship")
    (tmp_path / "boarders.yaml").write_text(BOARDING, "utf-8")
    gm.locator("input[type=file]").set_input_files(tmp_path / "boarders.yaml")
    press(gm, "Begin the battle")
    expect_live(gm)
    vex = people.player(gm, "Vex")
    targets(vex).filter(has_text="Sentry").first.click()
    button(orders(vex), "Declare").click()
    expect_round(gm, 2)
    fight(gm, "The deck").click()
    expect(log(gm)).to_contain_text("Vex uses Rifle on Sentry")
    press_next(gm)
    expect_round(gm, 3)
    press(gm, "Odds and balance")
    expect(gm.get_by_text(re.compile(r"^[\d,]+ (of 1,000 )?runs"))).to_be_visible()
    gm.goto(f"{gm.url.partition('?')[0]}/replay")
    expect(gm.get_by_text("Boarders").first).to_be_visible()


def test_the_forms_reorder_undo_and_warn_and_a_second_tab_loses_nothing(people):
    gm = people.gm()
    go(gm, "Games")
    gm.get_by_role("link", name="Copy Twenty Moons").click()
    file, name = gm.get_by_label("The game's file"), gm.get_by_label("Name", exact=True)
    press(gm, "Copy Vehicle")
    name.fill("Mech")
    press(gm, "Move Mech up")
    expect(file).to_have_value(re.compile(r"name: Mech, square.*\n.*name: Ship"))
    gm.get_by_role("tab", name="Ranges").click()
    press(gm, "Remove Melee")
    expect(gm.get_by_role("alert")).to_contain_text("Boarding captain")
    press(gm, "Undo")
    expect(file).to_have_value(re.compile("name: Melee"))
    gm.get_by_role("tab", name="Units").click()
    button(gm, "Deckhand").click()
    name.fill("Rating")
    expect(file).to_have_value(re.compile("defender: Rating"))
    button(gm, "Corvette").click()
    gm.get_by_label("Threshold").fill("99")
    expect(gm.get_by_text("nothing can hurt a Corvette")).to_be_visible()
    press(gm, "Save")

    gm.get_by_role("link", name="Edit My Twenty Moons").click()
    gm.get_by_role("tab", name="Game").click()
    gm.get_by_label("Description").fill("An hour's work")
    other = gm.context.new_page()
    other.goto(gm.url)
    press(other, "Save")
    expect(other.get_by_role("link", name="Edit My Twenty Moons")).to_be_visible()
    gm.reload()
    people.expect_errors("status of 409")
    press(gm, "Save")
    press(gm, "Replace it")
    expect(gm.get_by_role("listitem").filter(has_text="An hour's work")).to_be_visible()
