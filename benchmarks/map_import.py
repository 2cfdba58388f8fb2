"""Importing a map and playing on it, over HTTP and on the command line."""

import json
import subprocess
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any

import psutil
from PIL import Image

from benchmarks.live.measuring import running, wait_for_workers
from benchmarks.runs import Line, Run, slowest, timed
from tests.support.map_files import warren
from tests.support.processes import ECHELON, Client
from tests.support.seats import ok


def _vast_picture() -> bytes:
    """200 million pixels in 75 MB, which is 100 MB as base64."""
    image, file, band = Image.new("RGB", (16_384, 12_288), "tan"), BytesIO(), (16_384, 1540)
    image.paste(Image.frombytes("RGB", band, Random(0).randbytes(3 * band[0] * band[1])))
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _scenario(plan: dict[str, Any]) -> dict[str, Any]:
    units = [{"template": "marine", "side": side, "count": 4} for side in "AB"]
    fight = {"plan": plan, "method": "live", "units": units}
    return {"version": 1, "name": "Warren", "ruleset": "wcrpg", "fights": [fight]}


def _watched(work: Callable[[], dict[str, float]], probe: Callable[[], object]) -> dict[str, Any]:
    """With the probe's longest wait meanwhile, and the most that our processes grew."""

    def megabytes() -> int:
        total = 0
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total // 2**20

    def watch() -> None:
        while not done.wait(0.05):
            samples.append((timed(probe), megabytes()))

    samples, done = [(0.0, megabytes())], threading.Event()
    (watcher := threading.Thread(target=watch)).start()
    try:
        times = work()
    finally:
        done.set()
        watcher.join()
    waits, sizes = zip(*samples, strict=True)
    return {"ms": times, "longest_wait_ms": max(waits), "more_mb": max(sizes) - sizes[0]}


def _over_http(gm: Client, data: bytes) -> dict[str, float]:
    times = {}

    def ask(step: str, method: str, path: str, **request: Any) -> Any:
        answers = []
        times[step] = timed(lambda: answers.append(gm.request(method, path, **request)))
        return ok(answers[0])

    campaign = {"campaign": ok(gm.post("/api/campaigns", json={"name": "Maps"}))["id"]}
    home = f"/api/campaigns/{campaign['campaign']}"
    draft = _scenario(ask("import", "POST", f"{home}/maps", content=data)["view"]["plan"])
    ask("preview", "POST", "/api/scenarios/preview", json=draft)
    text = ask("save", "POST", "/api/scenarios/write", params=campaign, json=draft)["text"]
    ask("open", "POST", "/api/scenarios/read", params=campaign, content=text)
    start = {"scenario": json.dumps(draft), "begin": True}
    battle = ask("begin", "POST", f"{home}/battles", json=start)["id"]
    ask("first view", "GET", f"/api/battles/{battle}", params={"spectator": True})
    return times


def _on_the_command_line(data: bytes) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "warren.dd2vtt").write_bytes(data)
        Path(folder, "warren.json").write_text(json.dumps(_scenario({"file": "warren.dd2vtt"})))

        def resolve(*options: str) -> float:
            command = [*ECHELON, "resolve", "warren.json", "--seed=1", *options]
            return timed(
                lambda: subprocess.run(command, cwd=folder, capture_output=True, check=True)
            )

        return {"resolve": resolve(), "resolve --out": resolve("--out=warren.echelon")}


def importing(run: Run) -> Line:
    maps = {"2,000 segments": warren(2000), "20,000 segments": warren(20_000)}
    if not run.quick:
        maps["100 MB"] = warren(2000, picture=_vast_picture())
    found = {}
    with running("laptop") as ((laptop,), gm), Client(laptop.url) as neighbour:
        wait_for_workers()
        for name, data in maps.items():
            found[name] = _watched(
                partial(_over_http, gm, data), partial(neighbour.get, "/healthz")
            )
    for name, data in maps.items():
        found[f"{name}, command line"] = _watched(partial(_on_the_command_line, data), int)
    return slowest({name: each.pop("ms") for name, each in found.items()}) | {"meanwhile": found}
