"""The people at a table, and the steps that many tests share."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from playwright.sync_api import expect

# Browsers trust localhost. Under any other name, plain http is as it is on a home network.
HOST = "echelon.test"
AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000
LOST_CONNECTION = "WebSocket connection|net::ERR_"
# The table asks for these by itself. An undo, a new round or a lost seat may overtake the question,
# and Chromium logs the refusal.
OVERTAKEN = re.compile(
    r"status of 4\d\d.*/api/battles/\w+/(log|menu|pictures|proposals|chat|missed)\b"
)
SCRIPT_BUDGET = 130_000
SCRIPT_BYTES = """() => performance.getEntriesByType("resource")
    .filter(({name}) => name.endsWith(".js"))
    .reduce((total, script) => total + script.encodedBodySize, 0)"""
SETTLED = """() => document.getAnimations().every(
    ({playState, effect}) => playState !== "running" || effect.getTiming().iterations === Infinity
)"""


class People:
    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.url = f"http://{HOST}:{server.port}"
        self.errors = []
        self._expected = [OVERTAKEN]

    def visitor(self, path="/", device=LAPTOP, **options):
        """A page in a browser of its own. `path` may be a whole link to our server."""
        context = self.browser.new_context(base_url=self.url, **device | options)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._hear)
        page.goto(urlsplit(path)._replace(scheme="", netloc="").geturl())
        return page

    def gm(self, sample=None, device=LAPTOP, **options):
        """The GM at the first screen or, given a sample's name, at its table."""
        page = self.visitor(self.server.gm_path, device, **options)
        if sample:
            page.get_by_role("button", name=sample).click()
            expect_live(page)
        return page

    def player(self, gm, part, device=PHONE, **options):
        """Someone who has followed their side's invitation to the GM's battle, and taken a part."""
        battle = re.search(r"/battles/\w+", gm.url)[0]
        parts = call(gm, "GET", battle)["view"]["head"]["players"]
        side = next(each["side"] for each in parts if each["name"].startswith(part))
        link = call(gm, "GET", f"{battle}/invite?{urlencode({'side': side})}")["url"]
        page = self.visitor(link, device, **options)
        page.get_by_role("button", name=re.compile(f"^{re.escape(part)}")).click()
        expect_live(page)
        return page

    def expect_errors(self, pattern):
        """Lets through what Chromium itself logs, such as a refused request or a lost socket."""
        self._expected.append(pattern)

    def _hear(self, message):
        error = f"{message.text} ({message.location['url']})"
        if message.type == "error" and not any(re.search(p, error) for p in self._expected):
            self.errors.append(error)


def invitation(gm, side=None):
    """The link that **Invite** shows first, or for the side of this name."""
    gm.get_by_role("button", name="Invite").click()
    if side:
        gm.get_by_label("Link for").select_option(label=side)
    link = gm.get_by_role("textbox", name="Link to join").input_value()
    gm.keyboard.press("Escape")
    return link


def expect_live(page):
    expect(page.get_by_role("banner").get_by_text("Live", exact=True)).to_be_visible()


def expect_round(page, number):
    expect(page.get_by_role("banner").get_by_text(f"Round {number}", exact=True)).to_be_visible()


def assert_accessible(page):
    """Fails on any serious or critical finding of axe-core."""
    page.wait_for_function(SETTLED)  # text that is fading in has too little contrast
    page.evaluate(AXE.read_text())
    findings = [
        f"{violation['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for violation in page.evaluate("axe.run()")["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not findings, "\n".join(findings)


def call(page, method, path, body=None):
    """Uses the HTTP API with a page's own cookies."""
    answer = page.evaluate(
        """async ([method, path, body]) => {
            const sent = {method, body: body && JSON.stringify(body)};
            const response = await fetch(`/api${path}`, sent);
            return {ok: response.ok, text: await response.text()};
        }""",
        [method, path, body],
    )
    assert answer["ok"], answer["text"]
    return json.loads(answer["text"] or "null")


def open_scenario(gm, scenario):
    """Begins a battle from the text of a scenario file, and takes the GM to its table."""
    campaign = call(gm, "POST", "/campaigns", {"name": "Drills"})["id"]
    body = {"scenario": scenario, "begin": True}
    gm.goto(f"/battles/{call(gm, 'POST', f'/campaigns/{campaign}/battles', body)['id']}")
    expect_live(gm)
