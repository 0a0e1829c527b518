import socket
from types import SimpleNamespace

import psutil


def pretend(monkeypatch, down=(), **addresses):
    """That this machine has just these network interfaces, each with an IPv4 and an IPv6 address."""
    six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    entries = {
        name: [six, SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in addresses.items()
    }
    stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
