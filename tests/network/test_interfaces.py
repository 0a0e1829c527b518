import pytest

from app.network import interfaces
from tests.support.interfaces import pretend

BEST_FIRST = {
    "Linux": ["wlp3s0", "enp0s31f6", "bond0", "tailscale0", "wg0", "docker0", "br-1f2e", "virbr0"],
    "Linux server": ["eth0", "tun0", "veth12ab"],
    "macOS": ["en0", "utun3", "bridge100", "vmnet8"],
    "Windows": [
        "Wi-Fi",
        "Ethernet 2",
        "OpenVPN Wintun",
        "ZeroTier One [8056c2e21c]",
        "vEthernet (WSL)",
        "VirtualBox Host-Only Network",
        "VMware Network Adapter VMnet1",
    ],
    "Windows in German": ["WLAN", "Ethernet", "vEthernet (Default Switch)"],
    "Windows with a hotspot": ["Ethernet", "Local Area Connection* 10", "NordLynx"],
    "Windows with Hyper-V": ["Ethernet", "vEthernet (Wi-Fi)"],
}


def ips(bound_to="0.0.0.0"):
    return [address.ip for address in interfaces.addresses(bound_to)]


@pytest.mark.parametrize("system", BEST_FIRST)
def test_the_home_network_comes_before_vpns_and_containers(monkeypatch, system):
    # Numbered so that sorting by address alone would put the best last.
    addresses = {name: f"10.0.0.{9 - place}" for place, name in enumerate(BEST_FIRST[system])}
    pretend(monkeypatch, **dict(reversed(addresses.items())))
    kinds = [name for ip in ips() for name in addresses if addresses[name] == ip]
    assert (kinds[0], set(kinds)) == (BEST_FIRST[system][0], set(addresses))


def test_every_kind_has_its_place_and_label(monkeypatch):
    pretend(
        monkeypatch,
        docker0="10.0.0.1",
        wg0="10.0.0.2",
        bond0="10.0.0.3",
        eth0="10.0.0.4",
        **{"Wi-Fi": "10.0.0.5"},
    )
    labels = [address.label for address in interfaces.addresses("0.0.0.0")]
    assert labels == ["Wi-Fi", "Ethernet (eth0)", "Network (bond0)", "VPN (wg0)", "Virtual (docker0)"]


def test_what_no_friend_could_reach_is_left_out(monkeypatch):
    pretend(
        monkeypatch, down=["wlan0"], lo="127.0.0.1", wlan0="10.0.0.1", eth0="169.254.3.4", eth1="10.0.0.2"
    )
    assert ips() == ["10.0.0.2"]


def test_only_addresses_that_are_listened_on_are_offered(monkeypatch):
    pretend(monkeypatch, wlan0="10.0.0.1", eth0="10.0.0.2")
    assert (ips("10.0.0.2"), ips("127.0.0.1"), ips("::")) == (["10.0.0.2"], [], ["10.0.0.1", "10.0.0.2"])
