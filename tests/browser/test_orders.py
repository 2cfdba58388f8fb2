"""Giving orders by hand, and what the table then shows of them."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, expect_round, open_scenario
from tests.browser.table import (
    DRILL,
    button,
    card,
    choose,
    declare_an_attack,
    fight,
    log,
    orders,
    press_next,
    round_bar,
    targets,
    unit_row,
)
from tests.browser.test_map import centre, drag, expect_stored, surface

# Sixty shots that can hardly miss, at a hero whom the first hit fells.
AMBUSH = """
version: 1
name: Ambush
ruleset: wcrpg
sides: [Blue, Red]
fights:
  - name: Alley
    units:
      - {name: Hero, side: Blue, template: marine, stats: {hp: 1}, player: Hero, at: [0, 0]}
      - name: Thug
        side: Red
        template: marine
        stats: {marksmanship: 250}
        count: 30
        group: Thugs
        at: [50 m, 0]
"""

DOCKS = """
version: 1
name: Docks
ruleset: wcrpg
options: {autopilot: true}
sides: [Blue, Red]
fights:
  - name: Orbit
    units:
      - {name: Hero, side: Blue, template: fighter, player: Hero, at: [0, 0], facing: east}
      - name: Hulk
        side: Red
        template: cruiser
        conditions: [{name: adrift, helpless: true}]
        at: [10000 km, 0]
"""

# Whether the map has the red of an area's outline, near a point of the screen.
RED_NEAR = """([x, y]) => {
    const canvas = document.querySelector("[data-testid=map] canvas:not(.map-previous)");
    const {left, top, width} = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    const box = [x - left - 30, y - top - 30, 60, 60].map((each) => each * scale);
    const {data} = canvas.getContext("2d").getImageData(...box);
    // A range ring washes all that it holds in a faint red.
    return data.some(
        (red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 150 && data[at + 3] > 128
    );
}"""


def picked(page):
    return page.get_by_role("list", name="Picked actions").get_by_role("listitem")


def drill(people, scenario=DRILL):
    gm = people.gm()
    open_scenario(gm, scenario)
    return gm, people.player(gm, "Hero")


def accept(gm):
    round_bar(gm).get_by_role("button", name="Accept").click()


def test_the_targets_stay_open_until_the_turn_is_full(people):
    _, phone = drill(people)
    targets(phone).first.tap()
    expect(picked(phone)).to_contain_text(["35 Lethal"])
    targets(phone).last.tap()
    expect(picked(phone)).to_have_count(2)
    expect(targets(phone)).to_have_count(0)


def test_an_order_is_not_offered_for_repeating_once_its_target_has_fallen(people):
    gm, phone = drill(people)
    declare_an_attack(phone)
    accept(gm)
    repeat = orders(phone).get_by_role("button", name="Repeat")
    expect(repeat).to_contain_text("Thug 1")
    card(gm, "Thug 1")
    choose(gm, "More for the selection", "Knock down")
    expect(targets(phone).first).to_contain_text("Thug 2")
    expect(repeat).to_have_count(0)


def test_a_phone_locks_on_fires_and_boards(people):
    gm, phone = drill(people, DOCKS)
    for action in ("Lock on: Seeker", "Attack: Seeker"):
        button(orders(phone), action).tap()
        orders(phone).get_by_role("button", name=re.compile("^Hulk")).tap()
    button(orders(phone), "Declare").tap()
    expect_round(phone, 2)
    expect(log(gm)).to_contain_text("fires Seeker at Hulk")

    button(orders(phone), "More…").tap()
    button(orders(phone), "Board").tap()
    orders(phone).get_by_role("button", name=re.compile("^Hulk")).tap()
    button(orders(phone), "Declare").tap()
    expect(phone.get_by_role("article", name="Hero")).to_contain_text("aboard Hulk")


def test_a_drag_beyond_the_ring_goes_as_far_as_the_unit_can(people):
    gm = people.gm()
    open_scenario(gm, DRILL)
    (x, y), (far, _) = centre(gm, "hero"), centre(gm, "thug-1")
    drag(gm, (x, y), (x - 1.5 * (far - x), y))
    button(orders(gm), "Declare").click()
    expect_stored(gm, "view => view.orders.hero.actions?.[0].to", [-50, 0])


def test_a_phone_shows_the_ways_to_drive_and_the_ground_that_a_shell_would_strike(people):
    gm = people.gm("A convoy under shellfire")
    driver = people.player(gm, "Driver")
    button(orders(driver), "Drive").tap()
    expect(orders(driver).get_by_role("button", name="Speed up")).to_be_in_viewport(ratio=1)

    gunner = people.player(gm, "Gunner", reduced_motion="reduce")
    button(orders(gunner), "Main gun: area").tap()
    orders(gunner).get_by_role("button", name="Around Hound 1").tap()
    expect(picked(gunner)).to_contain_text(["the blast catches"])
    expect(surface(gunner)).to_be_visible()
    expect(button(orders(gunner), "Declare")).to_be_in_viewport(ratio=1)


def test_a_picked_area_is_drawn_where_it_would_fall(people):
    gm = people.gm("A convoy under shellfire", reduced_motion="reduce")
    unit_row(gm, "Halloran").click()
    button(orders(gm), "Main gun: area").click()
    x, y = centre(gm, "escort-tank")
    place = [x + 160, y + 40]
    assert not gm.evaluate(RED_NEAR, place)
    gm.mouse.click(*place)
    expect(picked(gm)).to_contain_text(["halved by a save"])
    gm.mouse.move(0, 0)
    gm.wait_for_function(RED_NEAR, arg=place)


def test_a_crowd_costs_the_gm_one_key_and_its_victim_is_named(people):
    gm, phone = drill(people, AMBUSH)
    button(orders(phone), "Hold").tap()
    expect(round_bar(gm).get_by_role("status")).to_have_text("Waiting for you")
    expect(round_bar(gm)).to_contain_text("Accept 30 proposals")
    press_next(gm, "n")
    expect(round_bar(phone)).to_have_text("The battle is over: won by Red")
    expect(log(gm).get_by_role("button", name="Thugs:", expanded=False)).to_be_visible()
    expect(log(gm).get_by_text(re.compile("^Hero is "))).to_be_visible()
    expect(phone.get_by_role("list", name="Last round")).to_contain_text("Hero takes")
    button(phone, "After-action report").tap()
    expect(phone.get_by_text("Won by Red").first).to_be_visible()
    phone.get_by_role("link", name="Table", exact=True).tap()
    expect(round_bar(phone)).to_contain_text("The battle is over")


def test_a_player_is_told_why_the_battle_goes_on_without_them(people):
    gm = people.gm("Boarding the Meridian")
    sergeant = people.player(gm, "Sergeant")
    fight(gm, "Hangar deck").click()
    choose(gm, "More for the fight", "Surrender: Raiders")
    expect(orders(sergeant)).to_contain_text("Hangar deck is over. Won by Concord")


def test_an_undone_round_stops_playing_on_the_map(people):
    gm = people.gm("Boarding the Meridian")
    centre(gm, "torpedo")
    # With the map's clock stopped, the round would play for ever.
    gm.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    button(gm, "Resolve without them").click()
    expect(button(gm, "Skip")).to_be_visible()
    button(gm, "Undo").click()
    expect_round(gm, 1)
    expect(button(gm, "Skip")).to_be_hidden()


def test_an_undo_into_the_middle_of_a_round_waits_for_resume(people):
    gm, phone = drill(people, DRILL.replace("group: Thugs, ", ""))
    declare_an_attack(phone)
    accept(gm)
    expect_round(gm, 2)
    log(gm).get_by_role("button", name=re.compile(r"^Thug \d fires")).last.click()
    button(gm, "Undo to before this").click()
    expect_round(phone, 1)
    expect(round_bar(phone)).to_have_text("Paused")
    button(gm, "Resume").click()
    expect_round(phone, 2)


def test_turn_by_turn_takes_the_gm_to_each_unit_as_it_comes_up(people):
    gm = people.gm()
    singly = DRILL.replace("group: Thugs, ", "").replace("player: Hero, ", "")
    by_turns = "    turn_by_turn: true\n    method: live\n    units:"
    open_scenario(gm, singly.replace("    units:", by_turns))
    rows = gm.get_by_role("list", name="Initiative order").get_by_role("button")
    expect(rows).to_have_count(3)
    for name in rows.locator("bdi:first-of-type").all_inner_texts():
        card = gm.get_by_role("article", name=name, exact=True)
        expect_round(gm, 1)
        targets(card).first.click()
        button(card, "Declare").click()
    expect_round(gm, 2)


def test_a_whole_battle_by_keyboard_with_targets_picked_by_hand(people):
    gm = people.gm()
    open_scenario(gm, DRILL.replace("hp: 9000}, g", "hp: 1, marksmanship: 0}, g"))
    clock = gm.get_by_role("banner").locator(".clock")
    press = gm.keyboard.press
    for number in range(1, 13):
        expect(clock).to_have_text(re.compile(f"Round {number}Declaring|Ended"))
        if "Ended" in clock.inner_text():
            break
        while "Hero" not in "".join(gm.locator(".unit-card h2").all_inner_texts()):
            press("j")
        for shots in (1, 2):
            expect(targets(gm).first).to_be_visible()
            press("t")
            press("ArrowDown")
            press("Enter")
            expect(picked(gm)).to_have_count(shots)
        press("d")
        expect(unit_row(gm, "Hero").get_by_role("img", name="has orders")).to_be_visible()
        press_next(gm, "n")
    expect(round_bar(gm)).to_contain_text("won by Blue")


def test_the_gms_bars_keep_to_one_row_on_a_phone(people):
    gm = people.gm(device=PHONE)
    for link in gm.get_by_role("navigation").get_by_role("link").all():
        expect(link).to_be_in_viewport(ratio=1)
    open_scenario(gm, DRILL.replace("allow_real_dice: true", "timer: 900"))
    expect(gm.get_by_role("timer")).to_be_visible()
    expect(button(gm, "GM tools")).to_be_visible()
    assert gm.get_by_role("banner").bounding_box()["height"] < 60
