"""The GM brings, draws and names deck plans: in the builder, the library and at the table."""

import json
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.building import go, press
from tests.browser.people import TABLET, assert_accessible, call, expect_live, open_scenario
from tests.browser.table import DRILL, button, choose, fight, round_bar, submit
from tests.browser.test_map import centre, drag
from tests.support.images import image_file

RAID = """
version: 1
name: Raid
ruleset: wcrpg
sides: [Navy, Pirates]
fights:
  - name: Orbit
    method: live
    units:
      - {name: Corsair, side: Pirates, template: frigate}
      - name: Heron
        side: Navy
        template: transport
        fight:
          name: Below decks
          method: live
          units:
            - {name: Watch, side: Navy, template: marine}
            - {name: Raider, side: Pirates, template: pirate}
"""
DROP = """(target, [name, type, text]) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], name, {type}));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


@pytest.fixture
def laptop(shared_laptop):
    return shared_laptop


def three_rooms():
    """A Universal VTT file: 12 squares by 4, with a door in each of two bulkheads."""

    def line(*points):
        return [{"x": x, "y": y} for x, y in points]

    hull = line((0, 0), (12, 0), (12, 4), (0, 4), (0, 0))
    origin, size = line((0, 0), (12, 4))
    fields = {
        "resolution": {"map_origin": origin, "map_size": size, "pixels_per_grid": 10},
        "line_of_sight": [hull, line((4, 0), (4, 4)), line((8, 0), (8, 4))],
        "portals": [{"bounds": line((x, 1.5), (x, 2.5)), "closed": True} for x in (4, 8)],
        "image": b64encode(image_file((120, 40), "navy")).decode(),
    }
    return json.dumps(fields).encode()


def drop(target, name, content, kind=""):
    target.evaluate(DROP, [name, kind, b64encode(content).decode()])


def editor(page):
    return page.get_by_role("dialog", name="Plan of")


def settle(page):
    expect(editor(page).locator("[aria-busy=false]")).to_be_visible()


def spot(page, east, south=0, board="Plan"):
    """A place on a board, from its middle, in shares of its width."""
    surface = page.get_by_role("application", name=board, exact=True)
    surface.hover()
    box = surface.bounding_box()
    width = box["width"]
    return box["x"] + width * (0.5 + east), box["y"] + box["height"] / 2 + width * south


def stored(page):
    return call(page, "GET", urlsplit(page.url).path)["view"]


def open_in_builder(gm, scenario):
    go(gm, "Build")
    file = {"name": "raid.yaml", "mimeType": "text/yaml", "buffer": scenario}
    with gm.expect_response("**/scenarios/read*"):
        gm.locator("input[type=file]").first.set_input_files(file)
    expect(gm.locator("[data-unit=heron]")).to_be_visible()


def test_a_map_dropped_onto_a_ship_is_named_saved_and_boarded(people):
    gm = people.gm(reduced_motion="reduce")
    open_in_builder(gm, RAID.encode())
    importing = gm.get_by_role("dialog", name="Import a map")
    people.expect_errors("status of 4.*/maps")
    drop(gm.locator("[data-unit=heron]"), "heron.dd2vtt", three_rooms()[:100])
    button(importing, "Import").click()
    expect(importing.get_by_role("alert")).to_be_visible()
    button(importing, "Cancel").click()

    drop(editor(gm), "heron.dd2vtt", three_rooms())
    expect(importing).to_contain_text("becomes the plan of Heron")
    importing.get_by_label("Side of a square (m)").fill("2")
    submit(importing, "Import")
    for east, kind in ((0, "Engineering"), (-0.2, "Airlock")):
        gm.mouse.click(*spot(gm, east))
        press(editor(gm).get_by_role("region", name="Room"), kind)
        expect(editor(gm).get_by_role("region", name=kind)).to_be_visible()
    assert_accessible(gm)
    submit(editor(gm), "Close")

    with gm.expect_download() as saved:
        button(gm, "Save").click()
    button(gm, "Start over").click()
    open_in_builder(gm, Path(saved.value.path()).read_bytes())
    button(gm, "Begin the battle").click()
    expect_live(gm)
    view = stored(gm)
    assert view["units"]["raider"]["x"] < 8 < view["units"]["watch"]["x"] < 16

    with gm.expect_response("**/plan-pictures/*") as picture:
        fight(gm, "Below decks").click()
    assert picture.value.ok


def test_walls_are_drawn_moved_erased_and_undone_at_the_table(people):
    gm = people.gm(reduced_motion="reduce")
    open_scenario(gm, DRILL)
    button(gm, "Edit terrain").click()
    button(gm, "Walls, doors and rooms").click()

    def plan():
        settle(gm)
        [seen] = stored(gm)["plans"].values()
        return seen["plan"]

    corners = [spot(gm, *at) for at in ((-0.1, -0.1), (0.1, -0.1), (0.1, 0.1), (-0.1, 0.1))]
    for corner in (*corners, corners[0]):
        gm.mouse.click(*corner)
    gm.keyboard.press("Escape")
    drawn = plan()
    assert len(drawn["walls"]) == 4
    assert len({tuple(end) for wall in drawn["walls"] for end in wall[:2]}) == 4

    gm.keyboard.press("v")
    drag(gm, spot(gm, 0.1), spot(gm, 0.2))
    moved = plan()
    assert len([wall for wall in moved["walls"] if wall not in drawn["walls"]]) == 3

    gm.keyboard.press("d")
    drag(gm, spot(gm, -0.1, -0.02), spot(gm, -0.1, 0.02))
    assert len(plan()["walls"]) == 5, "the door cuts its wall in two"
    gm.keyboard.press("v")
    gm.mouse.click(*spot(gm, -0.1))
    press(editor(gm), "Locked")
    locked = plan()
    assert [door["state"] for door in locked["doors"]] == ["locked"]

    gm.keyboard.press("e")
    drag(gm, spot(gm, 0.3, 0.15), spot(gm, 0, -0.15))
    assert len(plan()["walls"]) == 2
    gm.keyboard.press("Control+z")
    assert plan() == locked
    button(editor(gm), "Redo").click()
    erased = plan()
    assert len(erased["walls"]) == 2
    for key, wanted in (("z", drawn), ("Shift+Z", erased)):
        for _ in range(4):
            gm.keyboard.press(key)
        assert plan() == wanted
    submit(editor(gm), "Close")

    # The hero stands at the origin, and the first thug 50 m to the east.
    (x, y), (further, _) = centre(gm, "hero"), centre(gm, "thug-1")
    [door] = locked["doors"]
    east, south = (
        (start + end) / 2 * (further - x) / 50
        for start, end in zip(door["start"], door["end"], strict=True)
    )
    gm.mouse.click(x + east, y + south)
    setting = gm.get_by_role("dialog", name="Door")
    expect(setting.get_by_role("button", pressed=True)).to_contain_text("Locked")
    press(setting, "Open Nothing")
    expect(round_bar(gm).locator("[aria-busy=true]")).to_have_count(0)
    [deck] = stored(gm)["decks"].values()
    assert [door["state"] for door in deck["doors"].values()] == ["open"]


def test_a_picture_is_aligned_by_touch_and_goes_with_a_library_craft(people):
    gm = people.gm(device=TABLET, reduced_motion="reduce")
    open_scenario(gm, RAID)
    table = gm.url
    gm.evaluate(
        "id => localStorage.setItem('echelon.campaign', JSON.stringify(id))",
        call(gm, "GET", urlsplit(table).path)["campaign"],
    )
    gm.goto("/units")
    gm.get_by_role("tab", name="WCRPG").click()
    press(gm, "Copy and adjust Assault shuttle")
    gm.get_by_role("dialog").get_by_label("Name", exact=True).first.fill("Skiff")
    submit(gm.get_by_role("dialog"), "Save")
    drop(button(gm, "Actions for Skiff"), "skiff.png", image_file((400, 200)), "image/png")

    # The picture fills nine tenths of the board, so this box is half of it each way.
    for corner in ((-0.225, -0.1125), (0.225, 0.1125)):
        gm.touchscreen.tap(*spot(gm, *corner, board="Picture"))
    aligning = gm.get_by_role("dialog", name="Align the picture")
    aligning.get_by_label("Squares across").fill("4")
    assert_accessible(gm)
    submit(aligning, "Lay the picture")
    for east in (-0.1, 0.1):
        gm.touchscreen.tap(*spot(gm, east))
    expect(button(editor(gm), "Undo")).to_be_enabled()
    submit(editor(gm), "Save")

    gm.goto(table)
    adding = choose(gm, "GM tools", "Add units")
    adding.get_by_label("How many of Skiff").fill("1")
    submit(adding, "Add 1 unit")
    [skiff] = [key for key, unit in stored(gm)["units"].items() if unit["name"] == "Skiff"]
    plan = call(gm, "GET", f"{urlsplit(table).path}/record?unit={skiff}")["plan"]["plan"]
    corners = [*plan["picture"]["top_left"], *plan["picture"]["bottom_right"]]
    assert corners == pytest.approx([0, 0, 12, 6], abs=0.1)
    assert len(plan["walls"]) == 1
