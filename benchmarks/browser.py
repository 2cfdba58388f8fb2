"""What people feel in Chromium: a tap reaching another screen, crowded maps, a long log."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from statistics import median, quantiles

from msgspec.structs import replace
from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.armies import mirror_match
from benchmarks.decks import SEGMENTS, UNITS, setup_on, warren
from benchmarks.live.measuring import wait_for_workers
from benchmarks.runs import Line, Run, alone
from benchmarks.theatre import FORCES, war_file
from combat.engine.commands import Declare, Resolve
from combat.engine.state import Action
from tests.browser.people import (
    HOST,
    LAPTOP,
    SCRIPT_BYTES,
    People,
    expect_live,
    expect_round,
    open_scenario,
)
from tests.browser.table import DECK_DRILL, DRILL, button, orders, targets
from tests.support.laptop import Laptop
from tests.support.seats import Watch, join, new_battle, ok

FRAMES = 180
GESTURES = ("pan", "zoom")
LOG_LINES = 10_000
GESTURE = """async ([gesture, frames]) => {
    const map = document.querySelector("[role=application]");
    const { x, y } = map.getBoundingClientRect();
    const at = (dx) => ({ clientX: x + 40 + dx, clientY: y + 400, bubbles: true, view: window });
    const times = [];
    if (gesture === "pan") map.dispatchEvent(new MouseEvent("mousedown", at(0)));
    for (let frame = 0; frame <= frames; frame++) {
        const deltaY = frame % 60 < 30 ? -16 : 16;
        map.dispatchEvent(gesture === "pan"
            ? new MouseEvent("mousemove", at(Math.sin(frame / 9) * 100))
            : new WheelEvent("wheel", { ...at(350), deltaY }));
        times.push(await new Promise(requestAnimationFrame));
    }
    map.dispatchEvent(new MouseEvent("mouseup", at(0)));
    return times.slice(1).map((time, nth) => time - times[nth]);
}"""
SCROLL = """async (frames) => {
    const log = document.querySelector(".log"), times = [];
    for (let frame = 0; frame <= frames; frame++) {
        log.scrollTop -= 120;
        times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, nth) => time - times[nth]);
}"""
SCROLL_TO_THE_TOP = """async () => {
    const log = document.querySelector(".log");
    log.scrollTop = -log.scrollHeight;
    await new Promise(requestAnimationFrame);
    log.querySelector(".log-top button")?.click();
    return log.querySelectorAll("li").length;
}"""
NOTE_THE_TAP = "addEventListener('click', () => { window.tapped = Date.now() }, true)"
NOTE_THE_FRAME = """(text) => { window.shown = new Promise((resolve) => {
    const banner = document.querySelector("header");
    const look = () => banner.textContent.includes(text)
        ? resolve(Date.now()) : requestAnimationFrame(look);
    look();
}) }"""

# It gives the time of the frame after the one that has every force.
AWAIT_THE_FORCES = f"""window.drawn = new Promise((resolve) => {{
    const look = () => requestAnimationFrame(
        document.querySelectorAll(".theatre-force").length < {FORCES}
            ? look : () => resolve(performance.now()));
    look();
}})"""
OPEN_THE_WAR_ROOM = """async () => {
    const began = performance.now();
    document.querySelector("a[href='/war']").click();
    return await window.drawn - began;
}"""


@contextmanager
def people_at_a_laptop() -> Iterator[People]:
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as folder, Laptop(folder) as server, sync_playwright() as pw:
        options = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
        browser = pw.chromium.launch(executable_path=shutil.which("chromium"), args=options)
        yield People(browser, server)


def _frame_times(frames: list[float]) -> dict[str, float]:
    times = {"median": median(frames), "p95": quantiles(frames, n=20)[-1], "worst": max(frames)}
    return {name: round(ms, 1) for name, ms in times.items()}


def _open(gm: Page, battle: str) -> None:
    gm.goto(f"/battles/{battle}")
    expect_live(gm)
    gm.wait_for_load_state("networkidle")


def _taps(people: People, scenario: str, rounds: int) -> dict[str, float]:
    gm = people.gm()
    open_scenario(gm, scenario.replace("allow_real_dice", "autopilot"))
    phone = people.player(gm, "Hero")
    phone.evaluate(NOTE_THE_TAP)
    waits, script = [], 0
    for number in range(2, 2 + rounds):
        targets(phone).first.tap()
        gm.wait_for_timeout(3000)  # The last round's shots are still being drawn.
        script = script or phone.evaluate(SCRIPT_BYTES)
        gm.evaluate(NOTE_THE_FRAME, f"Round {number}")
        button(orders(phone), "Declare").tap()
        waits.append(gm.evaluate("window.shown") - phone.evaluate("window.tapped"))
        expect_round(phone, number)
    for page in (gm, phone):
        page.close()
    return {"median": median(waits), "worst": max(waits), "script_kb": round(script / 1000, 1)}


def _with_no_phone(people: People, scenario: str, rounds: int) -> float:
    """The order comes from a bare socket, so no second browser shares the cores."""
    gm, waits = people.gm(), []
    open_scenario(gm, scenario.replace("allow_real_dice", "autopilot"))
    battle = gm.url.rpartition("/")[2]
    with people.server.gm_client() as host, Watch(join(host, battle, "hero"), battle) as hero:
        for number in range(2, 2 + rounds):
            gm.wait_for_timeout(3000)
            gm.evaluate(NOTE_THE_FRAME, f"Round {number}")
            sent = 1000 * time.time()
            hero.post(Declare({"hero": (Action("attack", "sentry-1", 0),)}))
            waits.append(gm.evaluate("window.shown") - sent)
            hero.until(lambda number=number: hero.view.clock.round == number)
    gm.close()
    return round(median(waits))


def tap(run: Run) -> Line:
    """From a phone's tap on the last order to the frame that shows the GM the next round."""
    with people_at_a_laptop() as people:
        wait_for_workers()
        ground, deck = (_taps(people, each, 2 * run.seconds) for each in (DRILL, DECK_DRILL))
        deck["with_no_phone"] = _with_no_phone(people, DECK_DRILL, 2 * run.seconds)
    return alone(deck["median"], "ms on a deck", deck=deck, open_ground=ground)


def crowded_map(_run: Run) -> Line:
    with people_at_a_laptop() as people:
        gm = people.gm()
        _open(gm, new_battle(people.server.gm_client(), mirror_match("wcrpg", 500))["id"])
        gm.locator("[data-unit]").nth(499).wait_for(state="attached")
        times = {way: _frame_times(gm.evaluate(GESTURE, [way, FRAMES])) for way in GESTURES}
    return alone(max(each["median"] for each in times.values()), "ms a frame, 500 units", **times)


def deck_map(_run: Run) -> Line:
    """The GM's map has every unit, and a player's the dimming of what fifty units do not see."""
    times = {}
    with people_at_a_laptop() as people:
        gm = people.gm()
        for segments in SEGMENTS:
            setup = setup_on(warren(segments, "open"))
            _open(gm, new_battle(people.server.gm_client(), setup)["id"])
            gm.locator("[data-unit]").nth(UNITS - 1).wait_for(state="attached")
            player = people.player(gm, "Ana", LAPTOP)
            player.wait_for_load_state("networkidle")
            for (who, page), way in product({"GM": gm, "player": player}.items(), GESTURES):
                frames = page.evaluate(GESTURE, [way, FRAMES])
                times[f"{segments} segments, {who}, {way}"] = _frame_times(frames)
            player.close()
    usual = [each["median"] for name, each in times.items() if name.startswith(f"{SEGMENTS[0]} ")]
    return alone(max(usual), "ms a frame, 100 units among 2,000 segments", ms=times)


def long_log(_run: Run) -> Line:
    """Scrolls back through real rounds, once all their lines are loaded."""
    setup = mirror_match("wcrpg", 100)
    sheet = {"hd": 60, "hp": 1_000_000, "weapons": [{"name": "Rifle", "optimal": 30}]}
    setup = replace(setup, units=tuple(replace(unit, sheet=sheet) for unit in setup.units))
    with people_at_a_laptop() as people:
        gm, client = people.gm(), people.server.gm_client()
        battle = new_battle(client, setup)["id"]
        with Watch(client, battle) as watch:
            while len(watch.story) < 1.1 * LOG_LINES:
                watch.do(Resolve())
                watch.until(lambda: watch.view.clock.phase == "declaring")
        _open(gm, battle)
        while (lines := gm.evaluate(SCROLL_TO_THE_TOP)) < LOG_LINES:
            pass
        gm.locator(".log").evaluate("(log) => { log.scrollTop = 0 }")
        times = _frame_times(gm.evaluate(SCROLL, FRAMES))
    return alone(times["median"], "ms a frame", p95=times["p95"], lines=lines)


def large_theatre(run: Run) -> Line:
    """From a press on War room to the drawn map, and the same from a reload of the whole page."""
    with people_at_a_laptop() as people:
        client = people.server.gm_client()
        campaign = ok(client.post("/api/campaigns", json={"name": "War"}))["id"]
        file = {"id": "war", "text": war_file()}
        ok(client.post(f"/api/campaigns/{campaign}/theatre/file", json=file))
        gm, opened, reloaded = people.gm(), [], []
        gm.add_init_script(AWAIT_THE_FORCES)
        gm.goto("/war?show=theatre")
        first = gm.evaluate("window.drawn")
        for _ in range(run.seconds):
            gm.goto("/", wait_until="networkidle")
            opened.append(gm.evaluate(OPEN_THE_WAR_ROOM))
            gm.reload()
            reloaded.append(gm.evaluate("window.drawn"))
        frames = {way: _frame_times(gm.evaluate(GESTURE, [way, FRAMES])) for way in GESTURES}
    loads = {"first_load": round(first), "reload": round(median(reloaded))}
    return alone(median(opened), "ms to open", worst=round(max(opened)), **loads, **frames)
