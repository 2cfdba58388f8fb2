"""Reads the address for "Your turn" messages, and checks that it may be used.

Apprise's own addresses are not taken: their schemes run programs and send mail, and their options
read files and fetch other addresses. It is handed only the parts that are matched here.
"""

import re
from typing import Literal

from django.conf import settings
from msgspec import Struct

from combat.engine.errors import Refused
from config.environment import origin_of

Service = Literal["Discord", "Telegram", "ntfy"]

_SERVER = r"(?P<scheme>https?)://(?:(?P<login>[\w.~%:-]+)@)?(?P<host>[a-z0-9.-]+(?::(?P<port>[1-9]\d{0,4}))?)/"
_PATHS: dict[Service, str] = {
    "Discord": r"api/webhooks/(?P<target>\d+)/(?P<token>[\w-]+)",
    "Telegram": r"bot(?P<token>\d+:[\w-]+)/(?P<target>-?\d{1,32}|@[a-z]\w+)",
    "ntfy": r"(?P<target>[\w-]{1,64})",
}


class Destination(Struct, frozen=True):
    service: Service
    origin: str
    """The one server that is ever connected to."""
    target: str
    token: str
    """For ntfy, an access token, a name and password, or nothing."""


def read_destination(url: str) -> Destination:
    """A refusal never quotes the address."""
    for service, path in _PATHS.items():
        found = re.fullmatch(f"{_SERVER}{path}/?", url, re.ASCII | re.IGNORECASE)
        if found and int(found["port"] or 0) < 2**16:
            parts = found.groupdict("")
            origin = origin_of(f"{parts['scheme']}://{parts['host']}")
            _check_allowed(origin)
            return Destination(service, origin, parts["target"], parts.get("token", parts["login"]))
    raise Refused(
        "that is not the address of a Discord webhook (https://discord.com/api/webhooks/ID/TOKEN), "
        "an ntfy topic (https://ntfy.sh/TOPIC) or a Telegram chat "
        "(https://api.telegram.org/botTOKEN/CHAT), with nothing after it"
    )


def _check_allowed(origin: str) -> None:
    """A laptop's GM is its operator."""
    if settings.SERVER_MODE and origin not in settings.NOTIFY_ORIGINS:
        raise Refused(
            f"this server may not send to {origin}: "
            "its operator can add that to ECHELON_NOTIFY_ORIGINS"
        )
