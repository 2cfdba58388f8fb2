"""Routes for play over days: what a seat has missed, and a campaign's "Your turn" messages."""

from typing import Annotated

from msgspec import Meta

from combat.api.guards import campaign_gm, campaign_owner, seated
from combat.api.routing import Routes
from combat.engine.state import Value
from combat.play.access.rights import Access
from combat.play.background import reminders
from combat.play.background.reminders import ReminderStatus
from combat.play.table import catching_up
from combat.store.tables.battles import Campaign

routes = Routes()


class NewReminderAddress(Value, frozen=True):
    url: Annotated[str, Meta(max_length=500)]


@routes.get("/api/battles/{battle}/missed", allow=seated, slow=True)
def read_missed(access: Access) -> catching_up.Missed:
    """The log since the caller's last visit, on any device."""
    return catching_up.missed(access)


@routes.delete("/api/battles/{battle}/missed", allow=seated)
def clear_missed(access: Access) -> None:
    """Says that the caller has seen the battle as it is now."""
    catching_up.note_visit(access)


@routes.get("/api/campaigns/{campaign}/reminders", allow=campaign_gm)
def read_reminders(campaign: Campaign) -> ReminderStatus:
    """Whether "Your turn" messages are on, and how the last one fared."""
    return reminders.status(campaign)


@routes.put("/api/campaigns/{campaign}/reminders", allow=campaign_owner)
def set_reminders(campaign: Campaign, body: NewReminderAddress) -> None:
    """Turns them on, for a Discord webhook, an ntfy topic or a Telegram chat."""
    reminders.set_address(campaign, body.url.strip())


@routes.delete("/api/campaigns/{campaign}/reminders", allow=campaign_gm)
def stop_reminders(campaign: Campaign) -> None:
    """Turns them off, and forgets the address."""
    reminders.turn_off(campaign)


@routes.post("/api/campaigns/{campaign}/reminders/test", allow=campaign_gm)
def test_reminders(campaign: Campaign) -> None:
    """Has a worker send a test."""
    reminders.queue_test(campaign)
