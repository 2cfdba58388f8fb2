"""The GM's theatre: the sample war, a war drawn from nothing, and veterans' records."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.fingers import double_click
from tests.browser.people import (
    PHONE,
    assert_accessible,
    call,
    expect_live,
    expect_round,
    open_scenario,
)
from tests.browser.table import DRILL, button, choose, log, press_next, submit, unit_row
from tests.released.keep_veterans import EXPORT
from tests.released.test_released_veterans import FOLDER


def pin(page, name):
    return page.get_by_role("application").get_by_role("button", name=re.compile(f"^{name}"))


def panel(page):
    return page.get_by_role("complementary", name="Details")


def expect_day(page, number):
    expect(page.get_by_role("heading", name=f"Day {number}", exact=True)).to_be_visible()


def advance_to(page, day):
    button(page, "Advance a day").click()
    expect_day(page, day)


def fill_in(page, verb="Save", **fields):
    dialog = page.get_by_role("dialog").last
    for label, text in fields.items():
        dialog.get_by_label(re.compile(f"^{label}")).fill(text)
    submit(dialog, verb)


def test_the_sample_war_plays_as_it_is_told(people):
    gm = people.gm()
    gm.get_by_role("button", name="The Saltgate War").click()
    expect_day(gm, 1)
    campaign = call(gm, "GET", "/me")["campaigns"][0]["id"]
    parts = call(gm, "GET", f"/campaigns/{campaign}/players")
    assert {part["name"] for part in parts} == {"Captain", "Gunner", "Engineer", "Pilot"}
    token = call(gm, "POST", f"/campaigns/{campaign}/players", {"name": "Pilot"})["token"]
    double_click(button(gm, "Advance a day"))
    expect(panel(gm).get_by_text(re.compile("Won by|No winner"))).to_have_count(2)
    expect_day(gm, 2)
    assert_accessible(gm)

    pin(gm, "The Exactor").click()
    expect(panel(gm)).to_contain_text("Retreating to Saltgate")
    button(gm, "Send to a battle").click()
    fill_in(gm, "Send")
    panel(gm).get_by_role("link", name="Open Saltgate").click()
    expect_live(gm)
    expect(gm.get_by_text("Arriving in round 3: Exactor")).to_be_visible()
    phone = people.visitor(f"/seat/{token}", PHONE)
    phone.get_by_role("link", name="Saltgate, day 2").first.tap()
    expect_round(phone, 1)
    assert "Exactor" not in phone.content()
    for number in (2, 3):
        expect(unit_row(gm, "Exactor")).to_have_count(0)
        press_next(gm)
        expect_round(gm, number)
    expect_round(phone, 3)
    expect(log(gm)).to_contain_text("Exactor arrives")
    choose(gm, "More for the fight", "Surrender: Tithe")
    button(gm, "Back to the theatre").click()

    pin(gm, "The party").click()
    ship = panel(gm).get_by_role("button", name=re.compile("^Kittiwake"))
    expect(ship).to_contain_text("Front armour")
    button(gm, "March").click()
    pin(gm, "Lantern Yard").click()
    expect(panel(gm)).to_contain_text("On the way to Lantern Yard")
    advance_to(gm, 3)
    expect(panel(gm)).to_contain_text("At Lantern Yard")
    expect(ship).to_contain_text("Front armour")
    for day in (4, 5):
        advance_to(gm, day)
    expect(ship).not_to_contain_text("Front armour")
    pin(gm, "Grand Levy").click()
    expect(panel(gm)).to_contain_text(re.compile(r"to Lantern Yard, 2\sdays"))

    choose(gm, "More for the war", "Undo day 5")
    expect_day(gm, 4)
    button(gm, "Redo").click()
    expect_day(gm, 5)
    button(gm, "Back to the list").click()
    button(gm, "Replay the war").click()
    button(gm, "The day after").click()
    panel(gm).get_by_role("link", name="Replay Cinder Moon, day 2").click()
    expect(gm).to_have_url(re.compile("/replay"))


def test_a_theatre_is_drawn_by_mouse_keys_and_touch_in_two_tabs(people):
    gm = people.gm()
    gm.goto("/war")
    button(gm, "Draw a theatre of war").click()
    surface = gm.get_by_role("application")
    surface.dblclick(position={"x": 200, "y": 200})
    fill_in(gm, Name="<b>Port</b>", Held="Blue")
    button(gm, "Add a force").click()
    fill_in(gm, Name="Patrol")
    button(gm, "Add units").click()
    gm.get_by_role("tab", name="WCRPG").click()
    button(gm, "More of Frigate").click()
    fill_in(gm, "Add 1 unit")
    button(gm, "Add units").click()
    expect(button(gm, "More of Frigate")).to_have_count(1)  # the template, and not the record
    button(gm, "Cancel").click()

    phone = people.gm(device=PHONE)
    phone.goto("/war?show=theatre")
    button(phone, "Add a place").tap()
    button(phone, "In the middle").tap()
    fill_in(phone, Name="Reef")
    button(phone, "Add a route").tap()
    pin(phone, "<b>Port").tap()
    fill_in(phone, Days="3")
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert_accessible(phone)

    expect(surface).to_contain_text("3d")
    pin(gm, "Patrol").drag_to(pin(gm, "Reef"))
    expect(panel(gm)).to_contain_text(re.compile(r"On the way to Reef, 3\sdays"))
    with gm.expect_response("**/theatre/commands"):
        pin(gm, "Reef").press("ArrowRight")
    with gm.expect_response("**/theatre/commands"):
        pin(gm, "<b>Port").drag_to(surface, target_position={"x": 300, "y": 500})
    Image.new("RGB", (400, 200), "navy").save(picture := BytesIO(), "PNG")
    file = {"name": "map.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    gm.locator("input[type=file]").set_input_files(file)
    expect(phone.get_by_role("application").locator("img")).to_have_js_property("naturalWidth", 400)
    campaign = call(gm, "GET", "/me")["campaigns"][0]["id"]
    port, reef = call(gm, "GET", f"/campaigns/{campaign}/theatre")["view"]["places"]
    assert (reef["x"] > 500, port["y"] > 500) == (True, True)

    gm.reload()
    gm.get_by_role("tab", name="Records").click()
    gm.get_by_role("button", name=re.compile("^Frigate")).click()
    button(gm, "Edit").click()
    gm.get_by_role("tab", name="Wounds").click()
    gm.get_by_label("Shields", exact=True).fill("7")
    button(gm, "Save").click()
    record = gm.get_by_role("dialog", name="Frigate")
    expect(record).to_contain_text("7 / 700")
    assert_accessible(gm)
    button(gm, "Make whole at once").click()
    expect(record).to_contain_text("700 / 700")


def test_the_gm_says_which_battle_counts_and_goes_on_with_its_survivors(people):
    gm = people.gm()
    gm.locator("input[type=file]").set_input_files(FOLDER / EXPORT)
    expect(button(gm, "Veterans")).to_be_visible()
    gm.goto("/war?show=records")
    gm.get_by_role("region", name="In several battles").get_by_role("button", name="Anka").click()
    button(gm, "Count North").click()
    expect(gm.get_by_role("dialog").get_by_role("link", name="its battle")).to_be_visible()

    gm.goto("/war?show=battles")
    for adopted, other in (("Fork", "North"), ("North", "Fork")):
        submit(choose(gm, f"More for {adopted}", "Adopt its result…"), "Adopt")
        gm.get_by_role("tab", name=re.compile("^Archive")).click()
        expect(gm.get_by_role("listitem", name=other)).to_contain_text("a copy")
    gm.goto("/")
    gm.get_by_role("link", name=re.compile("^Fork.*a copy")).click()
    choose(gm, "More for the fight", "Surrender: Them")
    button(gm, "Adopt this copy").click()
    submit(gm.get_by_role("dialog", name="Adopt Fork?"), "Adopt")
    button(gm, "Next battle with these survivors").click()
    expect(gm.get_by_role("button", name="Begin the battle")).to_be_visible()
    expect(unit_row(gm, "Anka")).to_be_visible()


def test_the_next_battle_is_made_once_and_a_player_is_led_on_to_it(people):
    gm = people.gm()
    open_scenario(gm, DRILL)
    first, phone = gm.url, people.player(gm, "Hero")
    choose(gm, "More for the fight", "Surrender: Red")
    double_click(button(gm, "Next battle with these survivors"))
    expect(gm.get_by_role("button", name="Begin the battle")).to_be_visible()
    second = gm.url
    phone.get_by_role("link", name=re.compile("^Go on to Drill.*part 2")).tap()
    expect(phone).to_have_url(second)
    gm.goto(first)
    button(gm, "Next battle with these survivors").click()
    expect(gm).to_have_url(second)
