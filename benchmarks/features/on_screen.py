"""Features in Chromium, by the page's own clock: from a load or a press to the frame with them."""

import json

from playwright.sync_api import Page

from benchmarks.features.in_a_campaign import seat_link
from benchmarks.features.inputs import Fields
from benchmarks.theatre import War
from tests.browser.people import PHONE, People, open_scenario
from tests.support.seats import ok

CHOOSE_THE_CAMPAIGN = "(id) => localStorage.setItem('echelon.campaign', JSON.stringify(id))"
WHEN_SHOWN = """([selector, text]) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`no ${selector} with "${text}"`)), 30_000);
    const has = (element) => element.textContent.includes(text);
    const look = () => requestAnimationFrame(
        [...document.querySelectorAll(selector)].some(has)
            ? () => resolve(performance.now()) : look);
    look();
})"""
PRESS = """(text) => {
    const has = (button) => button.textContent.startsWith(text);
    const button = [...document.querySelectorAll("button")].find(has), now = performance.now();
    button.click();
    return now;
}"""


def _time_a_load(page: Page, path: str, selector: str, text: str = "") -> float:
    page.goto(path, wait_until="commit")
    return float(round(page.evaluate(WHEN_SHOWN, [selector, text])))


def time_a_table(people: People, scenario: Fields) -> dict[str, float]:
    gm = people.gm()
    open_scenario(gm, json.dumps(scenario))
    phone = people.player(gm, "Ana")
    times = {
        "browser: the GM's table": _time_a_load(gm, gm.url, "[data-unit]"),
        "browser: a phone's orders": _time_a_load(phone, phone.url, "[aria-label=Orders] button"),
    }
    phone.close()
    next_round = "Round 1" if "surprised" in scenario["fights"][0] else "Round 2"
    pressed = gm.evaluate(PRESS, "Resolve without them")
    times["browser: round"] = round(gm.evaluate(WHEN_SHOWN, ["header", next_round]) - pressed)
    times["browser: sheets"] = _time_a_load(gm, f"{gm.url}/sheets", "article")
    gm.close()
    return times


def _gm_of(people: People, war: War) -> Page:
    gm: Page = people.gm()
    gm.evaluate(CHOOSE_THE_CAMPAIGN, war.campaign.rpartition("/")[2])
    return gm


def time_a_war(people: People, war: War) -> dict[str, float]:
    gm, phone = _gm_of(people, war), people.visitor(seat_link(war), PHONE)
    times = {
        "browser: records": _time_a_load(gm, "/war?show=records", "main button", "Starfighter"),
        "browser: players": _time_a_load(gm, "/campaign", "main li", "Player 0"),
        "browser: a player's page": _time_a_load(phone, "/", ".theatre-force"),
    }
    for page in (gm, phone):
        page.close()
    return times


def time_a_game(people: People, war: War) -> dict[str, float]:
    [game] = ok(war.gm.get(f"{war.campaign}/games"))
    path = f"/games/{game['key']}"
    with _gm_of(people, war) as gm:
        return {"browser: editor": _time_a_load(gm, path, "[aria-label='Try it']", "%")}
