"""`python -m tests.released.keep_veterans CHECKOUT FOLDER` stores a campaign with veterans.

The checkout is a release before records. It makes a backup and an export, and beside them
goes the library that it showed. None of them may change afterwards.
"""

import json
import lzma
import sys
import tempfile
from pathlib import Path

from tests.released.keep_database import Battle
from tests.support.laptop import Laptop
from tests.support.processes import echelon
from tests.support.seats import ok

BACKUP, EXPORT, LIBRARY = "backup.sqlite3.xz", "campaign.echelon", "library.json"


def play(gm):
    path = "/api/campaigns/" + ok(gm.post("/api/campaigns", json={"name": "Veterans"}))["id"]
    shelf = f"{path}/library/wcrpg"

    def start(name, *ours):
        units = [{"side": "Us", **unit} for unit in ours] + [{"template": "pirate", "side": "Them"}]
        fights = [{"method": "live", "units": units}]
        scenario = {"version": 1, "name": name, "ruleset": "wcrpg", "fights": fights}
        body = {"scenario": json.dumps(scenario), "begin": True}
        return Battle(gm, ok(gm.post(f"{path}/battles", json=body))["id"])

    def veteran(name):
        entry = next(each for each in ok(gm.get(shelf)) if each["unit"]["name"] == name)
        unit = entry["unit"]
        tracks = unit.get("tracks", {})
        return {"name": name, "origin": entry["id"], "stats": unit["sheet"], "tracks": tracks}

    def end(battle, *survivors, **wounds):
        for unit, hp in wounds.items():
            battle.do("edit_units", units=[unit], tracks={"hp": hp})
        battle.do("end_battle")
        if survivors:
            ok(gm.put(f"{battle.path}/survivors", json={"units": survivors}))

    ok(gm.post(shelf, json={"units": [{"name": "Recruit", "sheet": {"hp": 20}, "count": 4}]}))
    people = [{"name": name, "stats": {"hp": 44}} for name in ("Anka", "Bo", "Cy", "Dee")]
    pilot = {"name": "Eli", "template": "pilot", "post": "pilot", "player": "Player 1"}
    ship = {"name": "Kite", "template": "frigate", "riders": [pilot]}
    end(start("First", *people, ship), "anka", "bo", "cy", "dee", "kite", "eli", anka=30)
    second = start("Second", veteran("Anka"), veteran("Bo"))
    start("Parallel", veteran("Bo"), veteran("Cy"))
    second.do("set_status", units=["bo"], status="dead")
    end(second, "anka", anka=20)
    anka = next(each for each in ok(gm.get(shelf)) if each["unit"]["name"] == "Anka")
    ok(gm.put(f"{shelf}/{anka['id']}", json=anka["unit"] | {"notes": "Limps"}))
    north, _ = (start(name, veteran("Anka")) for name in ("North", "South"))
    north.post("/forks", at=north.get()["at"], name="Fork")
    end(start("Not brought home", veteran("Dee")), dee=11)
    return ok(gm.get(shelf)), gm.get(f"{path}/export").raise_for_status().content


def keep(checkout, folder):
    program, env = (sys.executable, checkout / "manage.py"), {"PYTHONPATH": str(checkout)}
    with tempfile.TemporaryDirectory() as temporary:
        with Laptop(temporary, env, program) as laptop:
            library, export = play(laptop.gm_client())
        backup = Path(temporary, "backup.sqlite3")
        options = {"env": env | {"ECHELON_DATA": str(laptop.data)}, "program": program}
        echelon("backup", backup, **options, cwd=temporary).check_returncode()
        (folder / BACKUP).write_bytes(lzma.compress(backup.read_bytes()))
    (folder / EXPORT).write_bytes(export)
    units = {each["id"]: [each["unit"], each.get("fallen", False)] for each in library}
    (folder / LIBRARY).write_text(json.dumps(units), "utf-8")


if __name__ == "__main__":
    keep(*(Path(argument).resolve() for argument in sys.argv[1:]))
