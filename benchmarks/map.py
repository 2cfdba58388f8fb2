"""Frame times while the GM pans and zooms a map of many units: python -m benchmarks.map"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.armies import mirror_match
from tests.support.laptop import Laptop
from tests.support.seats import new_battle

FRAMES = 180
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


def measure(page: Page, gesture: str) -> str:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(m["value"] for m in metrics if m["name"] == "TaskDuration")) * 1000

    before = busy_ms()
    frames = page.evaluate(GESTURE, [gesture, FRAMES])
    work = (busy_ms() - before) / FRAMES
    median, slow = statistics.median(frames), statistics.quantiles(frames, n=20)[-1]
    return f"{gesture}: {median:.1f} ms a frame (p95 {slow:.1f}), {work:.1f} ms of main-thread CPU"


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Laptop(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(server.url + server.gm_path)
        for units in (20, 500):
            battle = new_battle(server.gm_client(), mirror_match("wcrpg", units))
            page.goto(f"{server.url}/battles/{battle['id']}")
            page.locator("[data-unit]").nth(units - 1).wait_for(state="attached")
            page.wait_for_load_state("networkidle")
            for gesture in ("pan", "zoom"):
                print(f"{units} units, {measure(page, gesture)}")


if __name__ == "__main__":
    main()
