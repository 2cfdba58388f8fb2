"""From an invitation to an attack, in Firefox and in WebKit, which is Safari's engine."""

import json
import re
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from tests.browser.engines import Firefox, WebKit
from tests.browser.fingers import CLOCK
from tests.browser.people import LAPTOP, PHONE
from tests.support.processes import wait_until

ORDERS, LOG, UNIT = "[aria-label=Orders]", "[aria-label=Log]", "[data-unit]"
SCRIPTS = CLOCK, Path(__file__).with_name("onlooker.js")


class Person:
    def __init__(self, tab, url):
        self.tab = tab
        tab.goto(url)
        self._look_on()

    def _look_on(self):
        for script in SCRIPTS:
            self.tab.evaluate(f"(() => {{ {script.read_text()} }})()")

    def reload(self):
        self.assert_no_errors()
        self.tab.reload()
        self._look_on()

    def assert_no_errors(self):
        assert self.tab.evaluate("onlooker.errors") == []

    def _find(self, selector, words):
        search = f"onlooker.find(...{json.dumps([selector, words])})"
        return wait_until(lambda: self.tab.evaluate(search), f"{words!r} in {selector}")

    def sees(self, selector, words):
        return self._find(selector, words)["words"]

    def reads(self, selector, line):
        """A line that may have scrolled out of sight."""
        text = f"document.querySelector({selector!r})?.innerText ?? ''"
        return wait_until(lambda: re.search(line, self.tab.evaluate(text)), line)[0]

    def presses(self, selector, words):
        self.tab.press(*self._find(selector, words)["at"])

    def sees_red_at(self, selector, words):
        """Whether the canvas is painted so, under the unit's invisible button."""
        x, y = self._find(selector, words)["at"]
        around = Image.open(BytesIO(self.tab.screenshot())).crop((x - 12, y - 12, x + 12, y + 12))
        return any(red > green + 80 for _, (red, green, *_) in around.getcolors(24 * 24))


@pytest.fixture(params=[Firefox, WebKit])
def visit(request, laptop, tmp_path_factory):
    """Takes someone with a device of their own to a link."""
    people = []
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        browser.start()

        def visit(link, device):
            url = urlsplit(link)._replace(netloc=f"{browser.host}:{laptop.port}").geturl()
            people.append(Person(browser.open_tab(device), url))
            return people[-1]

        yield visit
        for person in people:
            person.assert_no_errors()


@pytest.mark.parametrize(
    ("sample", "fight", "targets"),
    [
        ("Infantry meets a tank", "Orchard farm", f"{ORDERS} button"),
        ("Boarding the Meridian", "Hangar deck", UNIT),
    ],
    ids=["open ground", "deck"],
)
def test_a_player_joins_attacks_and_reads_the_result(visit, laptop, sample, fight, targets):
    gm = visit(laptop.gm_link, LAPTOP)
    gm.presses("button", sample)
    gm.presses("button", "^Invite$")
    phone = visit(gm.sees("dialog input", "/join/"), PHONE)
    gm.presses("dialog button", "^Close$")
    gm.presses("[aria-label=Fights] button", fight)

    phone.presses("button", "^Sergeant")
    target = phone.sees(targets, r"^(Escort|Boarder) .*\d%$")
    name, chance = re.fullmatch(r"(\w+ \d).* (\d+%)", target).groups()
    assert gm.sees_red_at(UNIT, f"^{name}")
    phone.presses(targets, f"^{name}")
    phone.sees(f"{ORDERS} li", f"{name}.*{chance}")
    assert phone.tab.evaluate("document.documentElement.scrollWidth") == 360
    phone.presses("button", "^Declare")
    phone.sees(f"{ORDERS} *", "Declared Attack")

    gm.presses("button", "^Resolve without them")
    for person in (gm, phone):
        person.sees("header *", "^Round 2$")
    phone.presses("[role=tab]", "^Log")
    result = phone.reads(LOG, rf"Sergeant \w+ fires .* at {name}: .*")
    assert gm.reads(LOG, re.escape(result))

    phone.reload()
    phone.presses("[role=tab]", "^Log")
    assert phone.reads(LOG, re.escape(result))
