"""Where other devices can reach this machine."""

import socket
from ipaddress import IPv4Address

import psutil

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


def lan_address() -> str | None:
    return next(iter(lan_addresses()), None)


def _reachable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)
