"""Where other devices can reach this machine."""

import os
import socket
from ipaddress import IPv4Address

import psutil

EVERYWHERE = "0.0.0.0"
LISTENING_ON = "ECHELON_LISTENING_ON"  # set by `echelon play`

# Adapters of containers, virtual machines and VPNs, which phones in the room cannot reach.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox",
           "tun", "utun", "wg", "tailscale")  # fmt: skip


def lan_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be the home network first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and _reachable(IPv4Address(entry.address))
    ]
    return [address for *_, address in sorted(found)]


def address_for_players() -> str | None:
    """None where `echelon play` listens on one address only: links then keep to that one."""
    return lan_address() if os.environ.get(LISTENING_ON, EVERYWHERE) == EVERYWHERE else None


def lan_address() -> str | None:
    return next(iter(lan_addresses()), None)


def _reachable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)
