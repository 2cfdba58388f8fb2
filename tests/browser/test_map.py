"""The map, used by mouse, finger and keyboard against a real server."""

import re
from itertools import combinations
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.people import (
    LOST_CONNECTION,
    PHONE,
    assert_accessible,
    call,
    expect_round,
    open_scenario,
)

BOARDING = "Boarding the Meridian"
SQUARE = 10_000_000
FLEET = ["meridian", "kestrel-lead", "kestrel-two", "black-tithe", "jackal-one", "jackal-two"]
CROWD = """
version: 1
name: Crowd
ruleset: {game}
sides: [Blue, Red]
fights:
  - name: Square
    method: live
    units:
      - {{name: Guard, side: Blue, template: {template}, count: 100, {place}}}
      - {{name: Rioter, side: Red, template: {template}, count: 100, {place}}}
"""
ALL_ON_THE_MAP = """() => [...document.querySelectorAll("[data-unit]")].every(
    ({offsetLeft: x, offsetTop: y, offsetParent: map}) =>
        x > 0 && y > 0 && x < map.clientWidth && y < map.clientHeight
)"""
AT_REST = """async () => {
    do for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    while (document.querySelector("[data-moving]"));
    const places = [...document.querySelectorAll("[data-unit]")].map(
        ({dataset, offsetLeft, offsetTop}) => [dataset.unit, [offsetLeft, offsetTop]]
    );
    return Object.fromEntries(places);
}"""


def surface(page):
    return page.get_by_role("application")


def symbol(page, unit):
    return surface(page).locator(f"[data-unit={unit}]")


def centre(page, unit):
    symbol(page, unit).click(trial=True)
    box = symbol(page, unit).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def square_pixels(page):
    """The two Kestrels start six squares apart."""
    return (centre(page, "kestrel-two")[1] - centre(page, "kestrel-lead")[1]) / 6


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def expect_fight(page, name):
    expect(surface(page)).to_have_accessible_name(f"Map of {name}")


def expect_stored(page, read, expected):
    """Waits until `read`, a script's function of the server's view, gives what is expected."""
    found = page.evaluate(
        f"""async (expected) => {{
            let found;
            for (let tries = 0; tries < 200; tries++) {{
                const {{ view }} = await (await fetch(`/api${{location.pathname}}`)).json();
                found = ({read})(view);
                if (JSON.stringify(found) === JSON.stringify(expected)) break;
                await new Promise((resolve) => setTimeout(resolve, 100));
            }}
            return found;
        }}""",
        expected,
    )
    assert found == expected


def expect_selected(page, count):
    expect(surface(page).get_by_role("button", pressed=True)).to_have_count(count)


def test_the_fight_aboard_is_reached_by_its_button_and_by_zooming(people):
    gm = people.gm(BOARDING)
    gm.get_by_role("button", name="Fight aboard Meridian").click()
    expect_fight(gm, "Hangar deck")
    expect(gm.get_by_test_id("map")).to_contain_text(re.compile("Aboard Meridian.*300 / 1200"))
    assert_accessible(gm)

    gm.get_by_test_id("map").get_by_role("button", name="High orbit").click()
    expect_fight(gm, "High orbit")
    gm.mouse.move(*centre(gm, "meridian"))
    gm.mouse.wheel(0, -1500)
    expect_fight(gm, "Hangar deck")
    gm.mouse.wheel(0, 1500)
    expect_fight(gm, "High orbit")


def test_a_phone_pinches_into_a_ship(people):
    gm = people.gm(BOARDING, PHONE)
    gm.get_by_text("Map", exact=True).tap()
    x, y = centre(gm, "meridian")
    touch = gm.context.new_cdp_session(gm)
    for kind, spread in (("touchStart", 24), ("touchMove", 60), ("touchMove", 130)):
        fingers = [{"id": n, "x": x, "y": y + way * spread} for n, way in enumerate((-1, 1))]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_fight(gm, "Hangar deck")


@pytest.mark.parametrize(
    ("sample", "fight", "crowd"),
    [
        (BOARDING, "Outer patrol", ["lantern-1", "lantern-2", "lantern-3"]),
        ("Corsairs at the toll", "Toll lane", ["raider-1", "raider-2", "raider-3", "raider-4"]),
        ("A convoy under shellfire", "Valley road", ["lead-truck", "drover-1", "ox-1", "ox-2"]),
    ],
)
def test_crowded_units_stand_apart_and_can_each_be_picked(people, sample, fight, crowd):
    gm = people.gm(sample)
    gm.get_by_text(fight, exact=True).first.click()
    for one, other in combinations([centre(gm, unit) for unit in crowd], 2):
        assert max(abs(one[0] - other[0]), abs(one[1] - other[1])) >= 24
    for unit in crowd:
        symbol(gm, unit).click()
        expect(symbol(gm, unit)).to_have_attribute("aria-pressed", "true")
        expect_selected(gm, 1)


@pytest.mark.parametrize(
    ("game", "template", "place"),
    [("wcrpg", "marine", "at: [0, 0]"), ("solar_blades", "soldier", "zone: 0")],
)
def test_a_dense_crowd_fits_on_a_phone(people, game, template, place):
    gm = people.gm(device=PHONE)
    open_scenario(gm, CROWD.format(game=game, template=template, place=place))
    gm.get_by_role("tab", name="Map").tap()
    expect(surface(gm).locator("[data-unit]")).to_have_count(200)
    gm.wait_for_function(ALL_ON_THE_MAP)


def test_a_target_shows_its_chance_and_a_click_attacks_it(people):
    gm = people.gm(BOARDING)
    symbol(gm, "kestrel-lead").click()
    expect(symbol(gm, "jackal-one")).to_have_accessible_name(re.compile(r"Raiders, .*, \d+%$"))
    symbol(gm, "jackal-one").click()
    gm.get_by_role("button", name=re.compile("^Declare")).click()
    expect_stored(gm, "view => view.orders['kestrel-lead'].actions?.[0].target", "jackal-one")


def test_a_refused_target_tells_why_and_can_still_be_selected(people):
    gm = people.gm(BOARDING)
    symbol(gm, "kestrel-lead").click()
    expect(symbol(gm, "jackal-two")).to_have_accessible_name(re.compile("out of range"))
    symbol(gm, "jackal-two").hover()
    expect(gm.get_by_test_id("map").get_by_text("out of range")).to_be_visible()
    symbol(gm, "jackal-two").click()
    expect(symbol(gm, "jackal-two")).to_have_attribute("aria-pressed", "true")


def test_dragging_a_unit_orders_a_move_to_the_centre_of_a_square(people):
    gm = people.gm(BOARDING)
    pixels, (x, y) = square_pixels(gm), centre(gm, "kestrel-lead")
    drag(gm, (x, y), (x + 2.2 * pixels, y + 0.8 * pixels))
    gm.get_by_role("button", name=re.compile("^Declare")).click()
    expect_stored(gm, "view => view.orders['kestrel-lead'].actions?.[0].to", [0, -2 * SQUARE])


def test_the_keyboard_reaches_every_unit_and_measures_between_squares(people):
    gm = people.gm(BOARDING)
    centre(gm, "meridian")
    surface(gm).focus()
    gm.keyboard.press("Tab")
    reached = set()
    for _ in range(7):
        reached.add(gm.locator(":focus").get_attribute("data-unit"))
        gm.keyboard.press("ArrowRight")
    assert reached == {*FLEET, "torpedo"}

    gm.get_by_role("button", name="Measure").press("Enter")
    expect(gm.get_by_text("Drag, or tap two places")).to_be_visible()
    surface(gm).focus()
    for key in ["ArrowUp", "Enter", *["ArrowRight"] * 3, *["ArrowDown"] * 4, "Enter"]:
        gm.keyboard.press(key)
    expect(gm.get_by_text("50,000 km · 5 squares")).to_be_attached()


def test_a_box_selects_the_units_inside_it(people):
    gm = people.gm(BOARDING)
    (left, top), (right, _) = centre(gm, "kestrel-lead"), centre(gm, "jackal-one")
    gm.keyboard.down("Shift")
    drag(gm, (left - 50, top - 50), (right + 50, top + 50))
    expect_selected(gm, 2)


def test_two_pieces_of_cover_drawn_offline_are_both_kept(people):
    gm = people.gm(BOARDING)
    people.expect_errors(LOST_CONNECTION)
    pixels, (x, y) = square_pixels(gm), centre(gm, "kestrel-lead")
    gm.context.set_offline(True)
    gm.get_by_role("button", name="Edit terrain").click()
    for east in (1, 3):
        drag(gm, (x + east * pixels, y), (x + east * pixels, y + pixels))
    expect(gm.get_by_text("Reconnecting · 2 to send")).to_be_visible()
    gm.context.set_offline(False)
    kinds = "view => view.fights['fight-high-orbit'].terrain.map(piece => piece.kind)"
    expect_stored(gm, kinds, ["cover"] * 3)


def test_the_gm_draws_and_erases_cover(people):
    gm = people.gm(BOARDING)
    drawn = "view => view.fights['fight-high-orbit'].terrain.slice(1)"
    pixels, (x, y) = square_pixels(gm), centre(gm, "kestrel-lead")
    gm.get_by_role("button", name="Edit terrain").click()
    drag(gm, (x + 2 * pixels, y), (x + 2 * pixels, y + pixels))
    cover = {"kind": "cover", "start": [-4_999_999, -34_999_999], "end": [4_999_999, -15_000_001]}
    expect_stored(gm, drawn, [cover])

    gm.get_by_role("button", name="Erase terrain").click()
    gm.mouse.click(x + 2 * pixels, y)
    expect_stored(gm, drawn, [])


def test_a_round_plays_on_the_map_and_can_be_skipped(people):
    gm = people.gm(BOARDING)
    centre(gm, "torpedo")
    # With the map's clock stopped, the round can end only by being skipped.
    gm.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    gm.get_by_role("button", name="Resolve without them").click()
    skip = gm.get_by_role("button", name="Skip")
    expect(skip).to_be_visible()
    expect_round(gm, 2)
    skip.click()
    expect(skip).to_be_hidden()


def test_reduced_motion_shows_the_result_at_once(people):
    gm = people.gm(BOARDING, reduced_motion="reduce")
    gm.get_by_role("button", name="Resolve without them").click()
    expect_round(gm, 2)
    gm.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert gm.get_by_role("button", name="Skip").count() == 0


def test_a_moment_of_a_replay_looks_the_same_from_either_side(people):
    gm = people.gm(BOARDING, reduced_motion="reduce")
    path = urlsplit(gm.url).path
    # One ship strays far from the rest, and the camera must go out to hold it.
    stray = {"type": "place_unit", "unit": "jackal-two", "to": [18 * SQUARE, 0]}
    resolve = {"type": "resolve", "absent": "hold"}
    for number, (now, command) in enumerate([(1, resolve), (2, stray)]):
        expect_round(gm, now)
        body = {"type": "command", "id": f"c{number}", "round": now, "epoch": 0, "command": command}
        call(gm, "POST", f"{path}/commands", body)
    gm.goto(f"{path}/replay")
    place = gm.locator(".play-controls-place")

    def after(key):
        before = place.inner_text()
        gm.keyboard.press(key)
        expect(place).not_to_have_text(before, use_inner_text=True)
        return gm.evaluate(AT_REST)

    expect(symbol(gm, "meridian")).to_be_attached()
    gm.evaluate("document.fonts.ready")
    first = after("ArrowRight")
    after("End")
    after("Home")
    assert after("ArrowRight") == first
