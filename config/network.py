"""Where other devices can reach this machine."""

import os
import socket
from ipaddress import IPv4Address

import psutil

EVERYWHERE = "0.0.0.0"
LISTENING_ON = "ECHELON_LISTENING_ON"  # set by `echelon play`

# Adapters of VPNs, containers and virtual machines, which phones in the room cannot reach.
TUNNELS = ("tun", "utun", "wg", "tailscale")
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")
# Reserved for documentation (RFC 5737), so only the default route leads there.
NOWHERE = ("192.0.2.1", 9)


def lan_addresses() -> list[str]:
    """This machine's addresses on its networks, the likeliest to be the home network first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = {
        entry.address: name.lower()
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and _reachable(IPv4Address(entry.address))
    }
    default = _address_on_default_route()

    def rank(address: str) -> tuple[object, ...]:
        return (
            found[address].startswith(TUNNELS),
            address != default,
            found[address].startswith(VIRTUAL),
            not address.startswith("192.168."),
            address,
        )

    return sorted(found, key=rank)


def addresses_for_players() -> list[str]:
    """Empty where `echelon play` listens on one address only: links then keep to that one."""
    return lan_addresses() if os.environ.get(LISTENING_ON, EVERYWHERE) == EVERYWHERE else []


def _address_on_default_route() -> str | None:
    """Connecting a UDP socket only picks its route: no packet is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:  # a network with no way out, such as the laptop's own hotspot
        return None


def _reachable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local)
