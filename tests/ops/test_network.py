import errno
import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest

from config.network import lan_addresses


@pytest.fixture
def machine(monkeypatch):
    """Sets up adapters and the address of the default route. Gives the socket that may ask."""

    def set_up(addresses, default=None, down=()):
        stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in addresses.items()
        }
        monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(socket, "socket", opened := MagicMock())
        probe = opened.return_value.__enter__.return_value
        probe.getsockname.return_value = (default, 50000)
        if default is None:
            probe.connect.side_effect = OSError(errno.ENETUNREACH, "Network is unreachable")
        return opened, probe

    return set_up


def test_the_default_route_comes_first_and_is_found_without_a_packet(machine):
    opened, probe = machine({"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.23"}, "10.0.0.23")
    assert lan_addresses() == ["10.0.0.23", "192.168.56.1"]
    opened.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert [name for name, *_ in probe.method_calls] == ["connect", "getsockname"]


def test_a_virtual_switch_may_hold_the_default_route_but_a_vpn_is_no_use_to_the_room(machine):
    found = {"vEthernet (External)": "10.0.0.7", "Ethernet 2": "192.168.56.1", "utun3": "10.8.0.2"}
    machine(found, "10.0.0.7")
    assert lan_addresses()[0] == "10.0.0.7"
    machine({"en0": "10.0.0.7", "utun3": "10.8.0.2"}, "10.8.0.2")
    assert lan_addresses() == ["10.0.0.7", "10.8.0.2"]


def test_with_no_default_route_the_real_network_comes_before_virtual_ones(machine):
    found = {"vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "10.0.0.7", "Ethernet": "192.168.1.4"}
    machine(found, down={"Ethernet"})
    assert lan_addresses() == ["10.0.0.7", "192.168.80.1"]


def test_a_machine_on_no_network_has_no_address(machine):
    machine({"lo": "127.0.0.1", "eth0": "169.254.3.3"})
    assert lan_addresses() == []
