"""Routes for odds and balance. These use all that is hidden, so they are the GM's alone."""

from combat.api.guards import battle_gm
from combat.api.routing import Routes
from combat.engine.state import Value
from combat.play.access.rights import Access
from combat.play.background import odds
from combat.play.background.odds import Findings, Freshness, Question, RunningQuestion
from combat.play.messages.requests import Handle

routes = Routes()


class Moment(Value, frozen=True):
    at: Handle | None = None
    """By default, any moment."""


@routes.get("/api/battles/{battle}/odds", allow=battle_gm)
def list_running_odds(access: Access, query: Moment) -> list[RunningQuestion]:
    """The questions that workers are still on, newest first. Ask one again to follow it."""
    return odds.running(access.battle, query.at)


@routes.post("/api/battles/{battle}/odds", allow=battle_gm)
def ask_odds(access: Access, body: Question) -> Findings:
    """Sets the workers playing the battle many times. The same question gets the same answer."""
    return odds.findings(odds.ask(access.battle, body))


@routes.get("/api/battles/{battle}/odds/{study}", allow=battle_gm)
def read_odds(access: Access, study: str) -> Findings:
    """What the runs so far have shown."""
    return odds.findings(odds.find(access.battle, study))


@routes.get("/api/battles/{battle}/odds/{study}/freshness", allow=battle_gm)
def read_freshness(access: Access, study: str) -> Freshness:
    """Whether these odds are still those of the battle as it stands."""
    return odds.freshness(odds.find(access.battle, study))


@routes.delete("/api/battles/{battle}/odds/{study}", allow=battle_gm)
def stop_odds(access: Access, study: str) -> None:
    """Plays no more runs, and keeps the figures so far."""
    odds.stop(odds.find(access.battle, study).id, "stopped by the GM")
