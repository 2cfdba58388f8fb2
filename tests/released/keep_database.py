"""`python -m tests.released.keep_database CHECKOUT FOLDER` stores a GM's database of a release.

It starts that checkout's `echelon play`, and fills it through the HTTP API. Beside the database it
stores the links that were handed out, and what the release showed. Neither may change afterwards.
"""

import base64
import hashlib
import json
import lzma
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.images import image_file
from tests.support.laptop import Laptop
from tests.support.processes import Client, wait_until
from tests.support.seats import invite_path, ok, send

DATABASE, FACTS = "laptop.sqlite3.xz", "laptop.json"
HOUSE = {
    "wcrpg": {"cover_penalty": 20},
    "solar_blades": {"evade": 3},
    "altered_realms": {"cover": 4},
}
ROSTER = "Name,Template,Count,HP,Notes\nRenée the Red,Raider,1,80,Wanted\nRecruit,Marine,4,,\n"
DUEL = """
version: 1
name: Duel at the ford
ruleset: wcrpg
options: {autopilot: true, allow_real_dice: true}
sides: [North, South]
fights:
  - name: Ford
    units:
      - {name: Asta, side: North, template: sergeant, player: Warden, stats: {hp: 900}, at: [0, 0]}
      - {name: Bram, side: North, template: marine, player: Scout, stats: {hp: 900}, at: [0, 25]}
      - {name: Cato, side: South, template: pirate, player: Reaver, stats: {hp: 900}, at: [50, 0]}
      - {name: Lurker, side: South, template: pirate, hidden: true, at: [100, 25]}
"""


def shown(gm):
    """What a GM is shown, in terms that outlast changes of wording and layout."""
    campaigns = ok(gm.get("/api/me"))["campaigns"]
    return {
        "campaigns": {each["id"]: _campaign(gm, each) for each in campaigns},
        "battles": {each["id"]: _battle(gm, each) for each in ok(gm.get("/api/battles"))},
    }


def _pick(record, names):
    return {name: record[name] for name in names.split() if record.get(name) is not None}


def _campaign(gm, campaign):
    path = f"/api/campaigns/{campaign['id']}"
    return _pick(campaign, "name house") | {
        "seats": {
            seat["id"]: _pick(seat, "name gm places")
            | _pick(ok(gm.get(f"{path}/seats/{seat['id']}")), "token")
            for seat in ok(gm.get(f"{path}/seats"))
        },
        "library": {
            entry["id"]: _pick(entry, "veteran fallen")
            | _pick(entry["unit"], "name count tracks notes")
            for game in HOUSE
            for entry in ok(gm.get(f"{path}/library/{game}"))
        },
        "archived": sorted(
            battle
            for battle, row in ok(gm.get(f"{path}/dashboard"))["battles"].items()
            if row["archived"]
        ),
    }


def _battle(gm, battle):
    def get(path="", **query):
        return ok(gm.get(f"/api/battles/{battle['id']}{path}", params=query))

    def digest(picture):
        image = gm.get(f"/api/battles/{battle['id']}/pictures/{picture['id']}")
        return hashlib.sha256(image.raise_for_status().content).hexdigest()

    screen = get()
    view, clock = screen["view"], screen["view"]["clock"]
    return _pick(battle, "name campaign ruleset round phase hold parent") | {
        "history": _pick(screen["history"], "epoch can_undo can_redo"),
        "house": {key: view["head"]["house"][key] for key in HOUSE[battle["ruleset"]]},
        "parts": [_pick(part, "id name side real_dice") for part in view["head"]["players"]],
        "waiting_for": clock.get("waiting_for", []),
        "roll": _pick(clock.get("roll", {}), "unit dice"),
        "fights": {key: _pick(f, "name status aboard winner") for key, f in view["fights"].items()},
        "units": {
            key: _pick(unit, "name side status x y fight aboard post player group hidden")
            | _pick(get("/record", unit=key), "tracks")
            | _pick(view["orders"].get(key, {}), "actions attempt")
            | {"conditions": [_pick(c, "name rounds attack") for c in unit.get("conditions", [])]}
            for key, unit in view["units"].items()
            if unit.get("status") != "removed"
        },
        "jobs": [_pick(job, "id fight status rounds") for job in get("/jobs")],
        "forks": sorted(branch["battle"]["id"] for branch in get("/forks")),
        "chat": [_pick(said, "name text whispered_to") for said in get("/chat")["said"]],
        "pictures": [_pick(p, "kind subjects") | {"sha256": digest(p)} for p in get("/pictures")],
    }


class Battle:
    """A battle as one person reaches it."""

    def __init__(self, client, battle):
        self.client, self.id, self.path = client, battle, f"/api/battles/{battle}"

    def get(self, path="", **query):
        return ok(self.client.get(self.path + path, params=query))

    def post(self, path, **body):
        return ok(self.client.post(self.path + path, json=body))

    def do(self, kind, **fields):
        return ok(send(self.client, self.id, {"type": kind, **fields}))

    @property
    def clock(self):
        return self.get()["view"]["clock"]

    def play_a_round(self):
        before = self.clock["round"]
        self.do("resolve", absent="computer")
        wait_until(lambda: (now := self.clock)["round"] > before or now["phase"] == "ended")

    def attack(self, unit):
        choices = self.post("/menu", unit=unit)["choices"]
        legal = [o["action"] for c in choices for o in c.get("options", []) if "refusal" not in o]
        self.do("declare", orders={unit: [next(a for a in legal if a["verb"] == "attack")]})


class _Evenings:
    """Each public method leaves one battle as a GM might."""

    def __init__(self, gm):
        self.gm, self.browsers = gm, {}
        self.campaign = ok(gm.post("/api/campaigns", json={"name": "Thursdays"}))["id"]
        self.path = f"/api/campaigns/{self.campaign}"
        ok(gm.patch(self.path, json={"house": HOUSE}))
        file = base64.b64encode(ROSTER.encode()).decode()
        entries = ok(gm.post("/api/rulesets/wcrpg/roster", json={"file": file}))["entries"]
        ok(gm.post(f"{self.path}/library/wcrpg", json={"units": [e["unit"] for e in entries]}))
        ok(gm.post(f"{self.path}/seats", json={"name": "Second GM", "gm": True}))

    def _sample(self, key):
        started = ok(self.gm.post(f"/api/samples/{key}", json={"campaign": self.campaign}))
        return Battle(self.gm, started["id"])

    def _join(self, battle, part, name):
        browser = self.browsers.setdefault(name, Client(str(self.gm.base_url)))
        invitation = invite_path(self.gm, battle.id, part)
        ok(browser.post(invitation, json={"player": part, "name": name}))
        return Battle(browser, battle.id)

    def ended(self):
        battle = self._sample("infantry-meets-a-tank")
        self._join(battle, "sergeant", "Player 1")
        battle.do("harm", units=["doc"], amount=5, scale="character")
        battle.play_a_round()
        battle.play_a_round()
        battle.do("end_battle")
        ours = [each["id"] for each in battle.get("/survivors") if each.get("ours")]
        ok(self.gm.put(f"{battle.path}/survivors", json={"units": ours}))
        ok(self.gm.put(f"{battle.path}/replay/openness", json={"disclosed": True}))
        ok(self.gm.put(f"{battle.path}/archived", json={"archived": True}))
        return battle

    def declared(self):
        battle = self._sample("boarding-action")
        battle.play_a_round()
        wait_until(lambda: "fight-outer-patrol" not in battle.get()["view"]["head"]["order"])
        player = self._join(battle, "sergeant", "Player 1")
        self._join(battle, "pilot", "Player 2")
        self._join(battle, None, "Spectator")
        dazzled = {"name": "Dazzled", "rounds": 3, "attack": -10}
        battle.do("set_condition", units=["boarder-1", "marine-1"], condition=dazzled)
        player.attack("sergeant-vale")
        battle.post("/chat", text="Torpedo in the water ⚓")
        player.post("/chat", text="Is there a hatch?", to_gm=True)
        subject = {"kind": "portrait", "subject": "sergeant-vale"}
        ok(self.gm.post(f"{battle.path}/pictures", params=subject, content=image_file()))
        return battle

    def undone(self):
        battle = self._sample("corsairs-at-the-toll")
        battle.play_a_round()
        battle.do("undo")
        battle.do("redo")
        battle.play_a_round()
        battle.do("undo")
        return battle

    def forked(self):
        battle = self._sample("bomber-strafes-explorers")
        battle.play_a_round()
        battle.post("/forks", at=battle.get()["at"], name="What if", keep_seats=True)
        battle.play_a_round()
        study = battle.post("/odds", runs=20)["id"]
        wait_until(lambda: battle.get(f"/odds/{study}")["status"] != "running")
        return battle

    def split(self):
        battle = self._sample("corsairs-at-the-toll")
        self._join(battle, "champion", "Player 1")
        battle.do("configure", name="The party splits")
        Battle(self.gm, battle.do("send_away", fight="fight-gun-deck")["battle"]).play_a_round()
        return battle

    def settled(self):
        battle = self._sample("convoy-under-shellfire")
        battle.do("run_fight", fight=next(iter(battle.get()["view"]["fights"])), method="full")
        wait_until(lambda: [job["status"] for job in battle.get("/jobs")] == ["ready"])
        return battle

    def rolling(self):
        body = {"scenario": DUEL, "begin": True}
        battle = Battle(self.gm, ok(self.gm.post(f"{self.path}/battles", json=body))["id"])
        north = self._join(battle, "warden", "Player 1")
        south = self._join(battle, "reaver", "Player 3")
        north.do("declare", orders={"asta": [{"verb": "improvise", "text": "Dam the river"}]})
        battle.play_a_round()
        south.do("use_real_dice", on=True)
        south.attack("cato")
        battle.do("resolve")
        wait_until(lambda: "roll" in battle.clock)
        return battle


def keep(checkout, folder):
    program = (sys.executable, checkout / "manage.py")
    with tempfile.TemporaryDirectory() as temporary:
        with Laptop(temporary, {"PYTHONPATH": str(checkout)}, program) as laptop:
            gm = laptop.gm_client()
            evenings = _Evenings(gm)
            names = [name for name in vars(_Evenings) if not name.startswith("_")]
            battles = {name: getattr(evenings, name)().id for name in names}
            facts = {
                "gm_link": laptop.gm_path,
                "cookies": {name: dict(each.cookies) for name, each in evenings.browsers.items()},
                "battles": battles,
                "invitations": {name: invite_path(gm, each) for name, each in battles.items()},
                "shown": shown(gm),
            }
        assert "Traceback" not in laptop.output, laptop.output
        file = laptop.data / "echelon.sqlite3"
        with closing(sqlite3.connect(file)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (folder / DATABASE).write_bytes(lzma.compress(file.read_bytes()))
    (folder / FACTS).write_text(json.dumps(facts), "utf-8")


if __name__ == "__main__":
    keep(*(Path(argument).resolve() for argument in sys.argv[1:]))
