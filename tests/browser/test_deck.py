"""A boarding, as a player's phone sees it."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.people import assert_accessible, call, expect_live, expect_round, open_scenario
from tests.browser.table import button, log, orders
from tests.browser.test_map import AT_REST, expect_stored, surface, symbol

# An airlock, a hold and a bridge in a row. The defenders wait in the hold, facing its door.
BOARDING = """
version: 1
name: Boarding the Tern
ruleset: wcrpg
sides: [Boarders, Crew]
fights:
  - name: Orbit
    units:
      - name: Tern
        side: Crew
        template: transport
        fight:
          name: Deck
          plan:
            square: 1.5
            walls:
              - [[-0.5, -0.5], [20.5, -0.5]]
              - [[20.5, -0.5], [20.5, 6.5]]
              - [[20.5, 6.5], [-0.5, 6.5]]
              - [[-0.5, 6.5], [-0.5, -0.5]]
              - [[6.5, -0.5], [6.5, 6.5]]
              - [[15.5, -0.5], [15.5, 6.5]]
            doors:
              - {start: [6.5, 2.25], end: [6.5, 3.75]}
              - {start: [15.5, 2.25], end: [15.5, 3.75]}
            rooms:
              - {at: [5, 3], kind: airlock}
              - {at: [11, 3], name: Hold}
              - {at: [18, 3], kind: bridge}
          units:
            - {name: Ana, side: Boarders, template: marine, stats: {hp: 9000}, player: Ana}
            - {name: Lurker, side: Crew, template: marine, stats: {hp: 9000}, at: [13 m, 3 m]}
            - {name: Skulker, side: Crew, template: marine, stats: {hp: 9000}, at: [18 m, 1 m]}
"""


@pytest.fixture
def laptop(shared_laptop):
    return shared_laptop


def overhear(page):
    """All that the server sends a page from now on."""
    heard = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(str(f))))
    page.on("requestfinished", lambda r: "/api/" in r.url and heard.append(r.response().text()))
    page.reload()
    expect_live(page)
    return heard


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_boarder_opens_a_door_and_is_ambushed_by_someone_whom_the_phone_was_never_sent(people):
    gm = people.gm(reduced_motion="reduce")
    open_scenario(gm, BOARDING)
    phone = people.player(gm, "Ana", reduced_motion="reduce")
    heard = overhear(phone)
    expect(symbol(phone, "ana")).to_have_accessible_name(re.compile("Airlock"))

    ambush = {"verb": "attack", "weapon": 0, "on_sight": True}
    command = {"type": "declare", "orders": {"lurker": [ambush], "skulker": [], "tern": []}}
    body = {"type": "command", "id": "ambush", "round": 1, "epoch": 0, "command": command}
    call(gm, "POST", f"{urlsplit(gm.url).path}/commands", body)

    surface(phone).focus()
    press(phone, "ArrowRight")
    expect(phone.get_by_text(re.compile("Door, shut"))).to_be_attached()
    press(phone, "Enter")
    door = phone.get_by_role("group", name="Door, shut")
    expect(door.get_by_role("button", name=re.compile("^Open"))).to_be_focused()
    assert_accessible(phone)
    press(phone, "Escape")

    x, y = phone.evaluate(AT_REST)["ana"]
    surface(phone).tap(position={"x": x + 200, "y": y})
    expect(orders(phone)).to_contain_text(
        re.compile(r"Move → Bridge.* m of .*another move gets there")
    )
    button(phone, "Go on").tap()
    expect(orders(phone).get_by_role("listitem")).to_have_count(2)
    button(phone, "Drop Move → Bridge").last.tap()
    button(phone, "Fire at the first enemy seen").tap()
    expect(orders(phone)).to_contain_text("→ first enemy seen")
    expect(orders(phone)).not_to_contain_text("another move")
    assert any("Airlock" in text for text in heard)
    assert not any("urker" in text for text in heard)

    button(phone, "Declare").tap()
    expect_round(phone, 2)
    expect(symbol(phone, "lurker")).to_have_accessible_name(re.compile("Hold"))
    expect_stored(gm, "view => view.units.ana.x < 10", True)
    phone.get_by_role("tab", name="Log").tap()
    expect(log(phone)).to_contain_text(re.compile("Lurker.*Rifle.*Ana"))
    expect(log(phone)).to_contain_text(re.compile("Ana.*Rifle.*Lurker"))
    assert not any("kulker" in text for text in heard)
