"""Routes that offer and start the sample war."""

from functools import cache
from importlib.resources import files

import yaml

from combat.api.guards import anyone, host
from combat.api.routes.war.theatre import WarFile, add_war_file
from combat.api.routing import Routes
from combat.engine.display import Shown
from combat.play.access.rights import Caller
from combat.play.campaign import campaigns

routes = Routes()

_FILE = files("combat.war") / "sample.yaml"


class SampleWar(Shown, frozen=True):
    name: str
    description: str
    places: int
    forces: int


class StartedWar(Shown, frozen=True):
    campaign: str


@routes.get("/api/sample-war", allow=anyone)
def describe_sample_war(_: Caller) -> SampleWar:
    """The war that is ready to start."""
    return _sample()


@routes.post("/api/sample-war", allow=host, slow=True)
def start_sample_war(caller: Caller) -> StartedWar:
    """Makes a new campaign, with the sample war as its theatre."""
    campaign = campaigns.create(caller, _sample().name)
    add_war_file(campaign, WarFile("sample", _FILE.read_text("utf-8")))
    return StartedWar(campaign.id)


@cache
def _sample() -> SampleWar:
    war = yaml.safe_load(_FILE.read_bytes())
    return SampleWar(war["name"], war["description"], len(war["places"]), len(war["forces"]))
