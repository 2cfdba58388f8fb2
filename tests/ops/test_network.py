import socket
from types import SimpleNamespace

import psutil

from config.network import lan_address, lan_addresses


def adapters(monkeypatch, addresses, down=()):
    stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)


def test_the_real_network_comes_before_virtual_ones(monkeypatch):
    found = {"vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "10.0.0.7", "Ethernet": "192.168.1.4"}
    adapters(monkeypatch, found, down={"Ethernet"})
    assert lan_addresses() == ["10.0.0.7", "192.168.80.1"]


def test_a_machine_on_no_network_has_no_address(monkeypatch):
    adapters(monkeypatch, {"lo": "127.0.0.1", "eth0": "169.254.3.3"})
    assert lan_address() is None
