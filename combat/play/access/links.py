"""Builds the URLs and QR codes that another device can follow."""

from urllib.parse import urlsplit

import segno
from django.conf import settings
from msgspec import Struct

from combat.engine.display import Shown
from config import network


class Link(Shown, frozen=True):
    url: str
    qr: str
    """The same as a QR code: a `data:` address for an image."""


class Site(Struct, frozen=True):
    """Where links lead."""

    origin: str
    """How the one who asks for them reaches Echelon."""
    address: str = ""
    """The one of `addresses` that they prefer."""

    def addresses(self) -> list[str]:
        """The laptop's own, if the origin is "localhost", which would lead a phone nowhere."""
        is_local = urlsplit(self.origin).hostname in ("localhost", "127.0.0.1", "::1")
        return network.addresses_for_players() if is_local and not settings.PUBLIC_URL else []

    def link(self, path: str) -> Link:
        origin = settings.PUBLIC_URL or self.origin
        if addresses := self.addresses():
            address = self.address if self.address in addresses else addresses[0]
            origin = f"http://{address}:{urlsplit(self.origin).port or 80}"
        url = origin + path
        return Link(url, segno.make_qr(url).svg_data_uri(light="white", omitsize=True))
