"""Limits guesses at passwords. The counts are rows, so all web processes share them."""

from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network

from django.utils import timezone

from combat.accounts.models import SignInAttempt

WINDOW_MINUTES = 15
# The first is the lowest, so that a stranger's guesses do not lock the GM out.
FOR_A_NAME_FROM_A_NETWORK = 10
FROM_A_NETWORK = 50
FOR_A_NAME = 200


def admit(username: str, address: str) -> bool:
    """Counts a try before its password is checked, so that parallel tries cannot slip past."""
    network = _network(address)
    attempts = SignInAttempt.objects
    attempts.filter(at__lt=timezone.now() - timedelta(minutes=WINDOW_MINUTES)).delete()
    attempt = attempts.create(username=username, network=network)
    admitted = (
        attempts.filter(username=username, network=network).count() <= FOR_A_NAME_FROM_A_NETWORK
        and attempts.filter(network=network).count() <= FROM_A_NETWORK
        and attempts.filter(username=username).count() <= FOR_A_NAME
    )
    if not admitted:
        attempt.delete()
    return admitted


def forgive(username: str, address: str) -> None:
    SignInAttempt.objects.filter(username=username, network=_network(address)).delete()


def _network(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    return address
