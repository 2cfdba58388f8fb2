"""What is done with a battle once it has a past, over a laptop's HTTP."""

from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.live.measuring import running
from benchmarks.played import played_battles
from benchmarks.runs import Line, Run, slowest
from tests.support.seats import ok

Requests = dict[str, Callable[[], Any]]


def _time_each(run: Run, requests: Callable[[Any, str], Requests]) -> Line:
    with running("laptop") as (_, gm):
        battles = played_battles(gm)
        return slowest({name: run.requests(**requests(gm, path)) for name, path in battles})


def _looks(gm: Any, path: str) -> Requests:
    """All at the last wound of the last round that was played."""
    start = ok(gm.get(f"{path}/replay"))["starts"][-2:][0]
    frames = ok(gm.get(f"{path}/replay", params={"at": start}))["reel"]["frames"]
    *_, (at, place) = (
        (frame["at"], {"line": line, "detail": detail})
        for frame in frames
        for line, entry in enumerate(frame["patch"].get("log", ()))
        for detail, inner in enumerate(entry.get("details", ()))
        if inner.get("kind") == "damage"
    )
    return {
        "seek": partial(gm.get, f"{path}/replay", params={"at": at}),
        "timeline": partial(gm.get, f"{path}/replay/timeline"),
        "why": partial(gm.get, f"{path}/why", params={"at": at, **place}),
        "fork": partial(gm.post, f"{path}/forks", json={"at": at}),
    }


def _reports(gm: Any, path: str) -> Requests:
    return {"json": partial(gm.get, f"{path}/report")} | {
        form: partial(gm.get, f"{path}/report/file", params={"format": form})
        for form in ("md", "csv")
    }


def _files(gm: Any, path: str) -> Requests:
    export = partial(gm.get, f"{path}/export")
    return {
        "export": export,
        "html": partial(export, params={"format": "html"}),
        "import": partial(gm.post, "/api/imports", content=export().content),
    }


looking_back = partial(_time_each, requests=_looks)
reports = partial(_time_each, requests=_reports)
exports = partial(_time_each, requests=_files)
