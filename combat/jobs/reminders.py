"""A worker sends a "Your turn" message through Apprise, and notes how that went."""

import re
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.db import transaction
from django.utils import timezone

from combat.jobs.leases import holding, on_failure
from combat.play.background.destinations import Destination, read_destination
from combat.play.background.reminders import text_of
from combat.store.tables.reminders import Reminder, ReminderAddress

RETRY_MINUTES = (1, 10, 60)
SEND_SECONDS = 20


def send(reminder: Reminder) -> None:
    def give_up(why: str) -> None:
        _finish(reminder, why, retry=False)

    with on_failure(give_up, "this message", reminder.battle_id or "none"):
        with holding(reminder):
            text = text_of(reminder)
            if text is None:
                reminder.while_held().delete()
                return
            failure = _post(read_destination(reminder.address.url), text)
        _finish(reminder, failure, retry=bool(failure and reminder.battle_id))


@transaction.atomic
def _finish(reminder: Reminder, failure: str, *, retry: bool) -> None:
    now, row = timezone.now(), reminder.while_held()
    same = ReminderAddress.objects.filter(pk=reminder.address_id, url=reminder.address.url)
    same.update(tried=now, failure=failure)
    if retry and reminder.attempts <= len(RETRY_MINUTES):
        row.update(free_at=now + timedelta(minutes=RETRY_MINUTES[reminder.attempts - 1]))
    else:
        row.delete()


def _post(to: Destination, text: str) -> str:
    """Why it failed, if it did. Apprise's own words may quote the address, or the answer."""
    from apprise import Apprise, NotifyFormat  # noqa: PLC0415 - most workers never need it

    sender = Apprise(_service(to))
    with sender.notify(text, body_format=NotifyFormat.TEXT, timeout=SEND_SECONDS) as result:
        if result:
            return ""
        said = "\n".join(entry.message for entry in result.logs())
    code = re.search(r"error=(\d+)\.$", said, re.MULTILINE)
    return f"{to.origin} " + (f"answered with error {code[1]}" if code else "did not answer")


def _service(to: Destination) -> Any:
    from apprise.plugins import discord, ntfy, telegram  # noqa: PLC0415

    # A redirect could lead to a server that is not allowed.
    common: dict[str, Any] = {"redirect": False, "include_image": False}
    service: Any
    if to.service == "Discord":
        service = discord.NotifyDiscord(to.target, to.token, avatar=False, **common)
        service.notify_url = f"{to.origin}/api/webhooks"
    elif to.service == "Telegram":
        service = telegram.NotifyTelegram(to.token, [to.target], detect_owner=False, **common)
        service.notify_url = f"{to.origin}/bot"
    else:
        server, (user, colon, password) = urlsplit(to.origin), to.token.partition(":")
        login = {"user": user, "password": password} if colon else {}
        if user and not colon:
            login = {"auth": "token", "token": user}
        where = {"host": server.hostname, "port": server.port, "secure": server.scheme == "https"}
        service = ntfy.NotifyNtfy([to.target], mode="private", **where, **login, **common)
    return service
