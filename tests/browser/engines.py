"""Debian's Firefox and WebKit, driven by WebDriver: Playwright needs its own builds of them.

Each gives a person a tab with their own cookies.
"""

import json
import re
import shutil
from base64 import b64decode
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.browser.people import HOST, PATIENCE_MS
from tests.support.processes import Client, Process, free_port, status_of, wait_until
from tests.support.seats import ok

FIREFOX_SETTINGS = {
    # No name but ours is looked up, so Firefox cannot call home.
    "network.dns.disabled": True,
    "network.dns.localDomains": HOST,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "dom.w3c_touch_events.enabled": 1,
}


def installed(*names):
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, f"the browser tests need {names[0]} on the PATH"
    return program


def _press(kind, x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}]


def _at_home_in(folder):
    """An environment in which a browser keeps its files there, and finds no desktop or proxy."""
    unset = ["WAYLAND_DISPLAY", *(f"XDG_{kind}_HOME" for kind in ("CACHE", "CONFIG", "DATA"))]
    buses = {f"DBUS_{bus}_BUS_ADDRESS": "disabled:" for bus in ("SESSION", "SYSTEM")}
    return {"HOME": str(folder), "no_proxy": "*"} | buses | dict.fromkeys(unset)


class Firefox(ExitStack):
    """Spoken to by WebDriver BiDi, which it serves itself. Debian 12 has no geckodriver."""

    host = HOST

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def start(self):
        settings = [f"user_pref({json.dumps([*s])[1:-1]});" for s in FIREFOX_SETTINGS.items()]
        (self.folder / "user.js").write_text("\n".join(settings))
        program = installed("firefox-esr", "firefox")
        options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile"]
        log, env = self.folder / "firefox.log", _at_home_in(self.folder)
        firefox = self.enter_context(Process([program, *options, self.folder], log, env))
        url = wait_until(lambda: re.search(r"listening on (ws://\S+)\n", firefox.output), "Firefox")
        self._socket = self.enter_context(connect(f"{url[1]}/session", proxy=None, max_size=None))
        self.ask("session.new", capabilities={})
        self.callback(self.ask, "browser.close")

    def ask(self, method, **parameters):
        """We subscribe to no events, so the next message is the answer."""
        self._socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        answer = json.loads(self._socket.recv(PATIENCE_MS / 1000))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open_tab(self, device):
        return FirefoxTab(self, device)


class FirefoxTab:
    def __init__(self, firefox, device):
        self._firefox = firefox
        self._pointer = "touch" if device.get("has_touch") else "mouse"
        person = firefox.ask("browser.createUserContext")
        self._tab = firefox.ask("browsingContext.create", type="window", **person)["context"]
        self._ask("browsingContext.setViewport", viewport=device["viewport"])

    def _ask(self, method, **parameters):
        return self._firefox.ask(method, context=self._tab, **parameters)

    def goto(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", wait="complete")

    def evaluate(self, expression):
        script = f"Promise.resolve({expression}).then((value) => JSON.stringify(value ?? null))"
        answer = self._firefox.ask(
            "script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def press(self, x, y):
        self._ask("input.performActions", actions=_press(self._pointer, x, y))

    def screenshot(self):
        return b64decode(self._ask("browsingContext.captureScreenshot")["data"])


class WebKit(ExitStack):
    """WebKitGTK's MiniBrowser on a virtual screen. It cannot be told of a host, nor be touched."""

    host = "127.0.0.1"

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    def start(self):
        command = [installed("Xvfb"), "-displayfd", 1, "-screen", 0, "1920x1200x24"]
        screen = self.enter_context(Process(command, self.folder / "xvfb.log"))
        self._display = wait_until(lambda: re.search(r"(?m)^(\d+)\n", screen.output), "Xvfb")[1]
        # The window is never narrower than its toolbar, which is wider than a phone.
        style = self.folder / ".config/gtk-3.0/gtk.css"
        style.parent.mkdir(parents=True)
        style.write_text("button { min-width: 0; padding: 0; }")

    def open_tab(self, device):
        """A driver serves one session, so each person has their own."""
        port, env = free_port(), _at_home_in(self.folder) | {"DISPLAY": f":{self._display}"}
        command = [installed("WebKitWebDriver"), f"--port={port}"]
        self.enter_context(Process(command, self.folder / "webkit.log", env))
        url = f"http://127.0.0.1:{port}"
        wait_until(lambda: status_of(f"{url}/status"), "WebKit")
        driver = self.enter_context(Client(url))
        session = ok(driver.post("/session", json={"capabilities": {}}))["value"]["sessionId"]
        self.callback(driver.delete, f"/session/{session}")
        return WebKitTab(driver, session, device)


class WebKitTab:
    def __init__(self, driver, session, device):
        self._driver, self._path = driver, f"/session/{session}"
        width, height = device["viewport"].values()
        toolbar = self.evaluate("outerHeight - innerHeight")
        self._ask("window/rect", width=width, height=height + toolbar)

    def _ask(self, command, **parameters):
        return ok(self._driver.post(f"{self._path}/{command}", json=parameters))["value"]

    def goto(self, url):
        self._ask("url", url=url)

    def reload(self):
        self._ask("refresh")

    def evaluate(self, expression):
        return self._ask("execute/sync", script=f"return {expression}", args=[])

    def press(self, x, y):
        self._ask("actions", actions=_press("mouse", x, y))

    def screenshot(self):
        return b64decode(ok(self._driver.get(f"{self._path}/screenshot"))["value"])
