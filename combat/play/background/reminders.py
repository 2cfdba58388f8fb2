"""Where a campaign's "Your turn" messages go, how the last one fared, and what each says."""

import unicodedata
from datetime import datetime

from django.conf import settings
from django.db import transaction
from django.utils.text import get_text_list
from django.utils.timesince import timeuntil

from combat.engine.audience import Sight
from combat.engine.display import Shown
from combat.engine.errors import Refused
from combat.engine.state import State
from combat.engine.views.projection import Projection
from combat.play.access.rights import AccessList
from combat.play.background.destinations import read_destination
from combat.play.bookkeeping.reminders import turn_of, without_address
from combat.play.messages.notices import notify_sweeper
from combat.play.referees import rules_of
from combat.store.reading import load_head
from combat.store.tables.battles import CLOSED, Campaign
from combat.store.tables.jobs import Deadline
from combat.store.tables.reminders import Reminder, ReminderAddress


class ReminderStatus(Shown, frozen=True):
    """The address itself is never given back."""

    goes_to: str = ""
    """The service and its server. Empty while messages are off."""
    testing: bool = False
    """A test waits for a worker."""
    tried: datetime | None = None
    failure: str = ""
    allowed: list[str] | None = None
    """On a server, the only origins that may be sent to."""


def status(campaign: Campaign) -> ReminderStatus:
    allowed = list(settings.NOTIFY_ORIGINS) if settings.SERVER_MODE else None
    # Asked first: a test that ends meanwhile must not look done while its outcome is unread.
    testing = Reminder.objects.filter(address=campaign.id, battle=None).exists()
    address = ReminderAddress.objects.filter(campaign=campaign).first()
    if address is None:
        return ReminderStatus(allowed=allowed)
    return ReminderStatus(address.label, testing, address.tried, address.failure, allowed)


def set_address(campaign: Campaign, url: str) -> None:
    destination = read_destination(url)
    label = f"{destination.service} at {destination.origin}"
    fresh = {"url": url, "label": label, "tried": None, "failure": ""}
    ReminderAddress.objects.update_or_create(campaign=campaign, defaults=fresh)
    without_address().clear()


def turn_off(campaign: Campaign) -> None:
    ReminderAddress.objects.filter(campaign=campaign).delete()


@transaction.atomic
def queue_test(campaign: Campaign) -> None:
    if not ReminderAddress.objects.filter(campaign=campaign).exists():
        raise Refused("there is no address to send a test to")
    Reminder.objects.bulk_create([Reminder(address_id=campaign.id)], ignore_conflicts=True)
    notify_sweeper()


def text_of(reminder: Reminder) -> str | None:
    """Every side may read it, so it is made from a spectator's view. `None` if it is overtaken."""
    campaign = reminder.address.campaign
    if reminder.battle_id is None:
        return f"This is a test. Echelon will say here whose turn it is in {_plain(campaign.name)}."
    head, admitted = load_head(reminder.battle_id), AccessList.read(reminder.battle_id).admitted
    state = head.state
    holders = {seat.player: seat.name for seat in admitted.values() if seat.player}
    if turn_of(state) != reminder.turn or head.header.hold in CLOSED or not holders:
        return None
    names = _names(state, holders)
    lines = [f"Your turn: {get_text_list(names, 'and')}" if names else "A new turn has begun"]
    lines.append(f"In {_plain(campaign.name)}")
    if not campaign.seats.exclude(id__in=admitted).exists():  # else even its name may be a secret
        lines[-1] += f": {_plain(state.name)}, round {state.round}"
    if due := Deadline.of(reminder.battle_id):
        left = timeuntil(due)
        lines.append(f"Time left: {'under a minute' if left.startswith('0') else left}")
    if settings.PUBLIC_URL:
        lines.append(f"{settings.PUBLIC_URL}/")
    return "\n".join(lines)


def _names(state: State, holders: dict[str, str]) -> list[str]:
    """Those waited for. A new round also calls each player who has no unit in plain sight."""
    sight = Sight()
    clock = Projection(state, rules_of(state)).clock(sight)
    called = set(clock.waiting_for)
    if state.phase == "declaring":
        in_sight = {unit.player for unit in state.units.values() if sight.sees(state, unit)}
        called |= {part.id for part in state.players.values() if not part.stand_in} - in_sight
    names = [_plain(holders[part]) for part in state.players if part in called and part in holders]
    return names + ["the GM"] * clock.waiting_for_gm


def _plain(name: str) -> str:
    """Without all that could make a mention, a link, a command or markup in any service."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "'’,-" else " " for c in name)
    return " ".join("".join(kept).split()) or "(no name)"
