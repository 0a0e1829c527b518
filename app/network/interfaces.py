"""This machine's addresses on the home network are read from its own interfaces. Nothing is sent out."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

from app.network.addresses import read_ip
from app.phrases import t

ALL_INTERFACES = "0.0.0.0"
EVERYWHERE = (ALL_INTERFACES, "::")

# By interface name on Linux, macOS and Windows. The first match counts, since "vEthernet" is no Ethernet.
_KINDS = (
    (
        "VPN",
        r"^(tun|tap|utun|wg|ppp|ipsec|zt|ham)|vpn|tailscale|wireguard|zerotier|nordlynx|hamachi|warp|mullvad",
    ),
    (
        "Virtual",
        r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|flannel|cali|bridge\d)|vmnet|vbox|virtual|vmware|wsl",
    ),
    ("Wi-Fi", r"^wl|wi-?fi|wireless"),
    ("Ethernet", r"^(eth|em\d|en[opsx]|end)|ethernet"),
    ("Wi-Fi or Ethernet", r"^en\d"),
)
_UNKNOWN = "Network"
_BEST_FIRST = ("Wi-Fi", "Wi-Fi or Ethernet", "Ethernet", _UNKNOWN, "VPN", "Virtual")


class Address(NamedTuple):
    ip: str
    label: str


def _label(kind: str, name: str) -> str:
    if kind.lower() in name.lower():
        return name
    labels = {
        # Translators: This labels an invite link. {name} is a network adapter's, such as en0.
        "Wi-Fi or Ethernet": t("Wi-Fi or Ethernet ({name})", name=name),
        # Translators: This labels an invite link on a virtual network. {name} is such as docker0.
        "Virtual": t("Virtual ({name})", name=name),
        # Translators: This labels an invite link. {name} is a network adapter's.
        _UNKNOWN: t("Network ({name})", name=name),
    }
    # The other kinds are names, and the same in every language.
    return labels.get(kind, f"{kind} ({name})")


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[Address]:
    """Gives those of the (interface name, IPv4 address) pairs that a friend might reach, likeliest first."""
    found = []
    for name, ip in interfaces:
        address = IPv4Address(ip)
        if not (address.is_loopback or address.is_link_local):
            kind = next((kind for kind, names in _KINDS if re.search(names, name, re.IGNORECASE)), _UNKNOWN)
            found.append((_BEST_FIRST.index(kind), not address.is_private, Address(ip, _label(kind, name))))
    return [address for *_, address in sorted(found)]


def addresses(bound_to: str) -> list[Address]:
    """Gives the addresses on which a server that listens on `bound_to` can be reached from other devices."""
    stats = psutil.net_if_stats()
    return ranked(
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET
        and (name not in stats or stats[name].isup)
        and bound_to in (*EVERYWHERE, entry.address)
    )


def is_this_machine(host: str) -> bool:
    """Says whether the name or address means "here" on whichever device reads it."""
    if (address := read_ip(host)) is None:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
