"""More load: a GM who runs a war through everything, and resends each command."""

import time
from collections import Counter
from itertools import count

import httpx

from tests.support.agreeing_wars import commits_of, disagreements
from tests.support.processes import Client
from tests.support.seats import ok, submission

PAUSE_SECONDS = 0.05


class Front:
    """Each day makes a battle for a worker, and one that the GM ends, undoes and redoes."""

    def __init__(self, host, urls, random):
        self.campaign = ok(host.post("/api/campaigns", json={"name": "Front"}))["id"]
        self.path, self.random = f"/api/campaigns/{self.campaign}/theatre", random
        seat = {"name": "General", "gm": True}
        token = ok(host.post(f"/api/campaigns/{self.campaign}/seats", json=seat))["token"]
        self.clients = [Client(url, headers={"Authorization": f"Bearer {token}"}) for url in urls]
        self.acknowledged, self.complaints = set(), []
        self.days = self.days_cut = 0
        self.playing, self.advancing, self.needs = True, False, []
        self._numbers = count(1)

    def play(self):
        places = [{"type": "set_place", "place": {"id": p, "name": p}} for p in ("near", "far")]
        self._command("together", changes=places)
        while self.playing:
            self._command("together", changes=list(self._recruits()))
            self.advancing = True
            view = self._command("advance_day", anyway=True)["view"]
            self.days += 1
            if self.random.random() < 0.3:
                self._command("undo", day=True)
                self._command("redo")
            for battle in view["battles"]:
                if battle.get("live") and not battle.get("ended"):
                    for kind in ("end_battle", "undo", "redo"):
                        self._in_battle(battle["id"], kind)
            while self.playing and self._has_needs():
                time.sleep(PAUSE_SECONDS)
            time.sleep(self.random.uniform(0, 6 * PAUSE_SECONDS))
        for client in self.clients:
            client.close()

    def findings(self):
        receipts = Counter(commit.header.receipt for commit in commits_of(self.campaign))
        lost = [key for key in self.acknowledged if not receipts[f"gm:{key}"]]
        found = [*disagreements(self.campaign), *self.complaints]
        return [
            f"front: {each}" for each in (*found, *(f"acknowledged and lost: {k}" for k in lost))
        ]

    def _has_needs(self):
        self.needs = self._ask("GET", self.path).json()["view"]["gm"]["needs"]
        return bool(self.needs)

    def _recruits(self):
        for place, side in ((p, s) for p in ("near", "far") for s in ("Blue", "Red")):
            force = f"{side}-{place}-{next(self._numbers)}"
            player = "Ann" if (place, side) == ("near", "Blue") else None
            unit = {"name": force, "sheet": {"hp": 20}, "player": player}
            yield {"type": "set_force", "force": force, "name": force, "side": side, "place": place}
            yield {"type": "enlist", "ruleset": "wcrpg", "units": [unit], "force": force}

    def _command(self, kind, **fields):
        """It is sent once more after its answer, which must change nothing."""
        key = f"w{next(self._numbers)}"
        body = {"id": key, "command": {"type": kind, **fields}}
        first, again = (self._ask("POST", f"{self.path}/commands", json=body) for _ in range(2))
        if not (first.is_success and again.is_success):
            self.complaints.append(f"unexpected answer to {kind}: {first.text[:200]}")
            return self._ask("GET", self.path).json()
        self.acknowledged.add(key)
        if first.json()["today"] != again.json()["today"]:
            self.complaints.append(f"applied twice: {key}")
        return again.json()

    def _in_battle(self, battle, kind):
        screen = self._ask("GET", f"/api/battles/{battle}").json()
        now = screen["view"]["clock"]["round"], screen["history"]["epoch"]
        body = submission({"type": kind}, *now)
        answer = self._ask("POST", f"/api/battles/{battle}/commands", json=body)
        if not answer.is_success:
            self.complaints.append(f"unexpected answer to {kind}: {answer.text[:200]}")

    def _ask(self, method, path, **body):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            try:
                answer = self.random.choice(self.clients).request(method, path, **body)
                if answer.status_code not in (429, 503):
                    self.advancing = False
                    return answer
            except httpx.ConnectError:
                pass  # Its web process is down.
            except httpx.TransportError:
                self.days_cut += self.advancing
                self.advancing = False
            time.sleep(PAUSE_SECONDS)
        raise TimeoutError(f"no answer to {method} {path}")
