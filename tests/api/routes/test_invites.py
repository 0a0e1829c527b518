"""The interfaces are mocked, and only loopback is ever connected to."""

import io

import pytest
import segno

from tests.support.client import Client, ok
from tests.support.interfaces import pretend
from tests.support.servers import ServerThread


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    pretend(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")


def links(seat, host, **headers):
    return ok(seat.request("GET", "/invite", headers={"Host": host, **headers}))["links"]


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "karavan.localhost"])
def test_a_host_at_localhost_gets_a_link_for_the_home_network(client, host):
    seat = client.open_room()
    assert links(seat, f"{host}:8000") == [
        {"url": f"http://192.168.1.20:8000/r/{seat.code}", "label": "Wi-Fi (wlan0)", "reachable": True},
        {"url": f"http://172.17.0.1:8000/r/{seat.code}", "label": "Virtual (docker0)", "reachable": True},
    ]


def test_any_other_address_is_passed_on_as_it_is(client):
    seat = client.open_room()
    assert [link["url"] for link in links(seat, "den.local:8000")] == [f"http://den.local:8000/r/{seat.code}"]


def test_another_device_is_not_told_the_addresses(client):
    found = links(client.open_room(), "localhost:8000", **{"X-Forwarded-For": "192.168.1.99"})
    assert [link["reachable"] for link in found] == [False]


def test_a_server_on_ipv6_knows_this_machines_ipv4(client):
    found = links(client.open_room(), "localhost:8000", **{"X-Forwarded-For": "::ffff:127.0.0.1"})
    assert found[0]["label"] == "Wi-Fi (wlan0)"


def test_with_no_network_the_link_says_that_it_only_works_here(client, monkeypatch):
    pretend(monkeypatch, lo="127.0.0.1")
    assert [link["reachable"] for link in links(client.open_room(), "localhost:8000")] == [False]


def test_the_public_url_comes_before_all(tmp_path):
    with ServerThread(tmp_path, public_url="https://games.example/") as server, Client(server.url) as client:
        seat = client.open_room()
        assert [link["url"] for link in links(seat, "localhost")] == [f"https://games.example/r/{seat.code}"]


@pytest.mark.parametrize(
    ("number", "page", "path"), [(0, {}, ""), (1, {}, ""), (0, {"page": "story"}, "/story")]
)
def test_each_link_has_its_qr_code(server, client, number, page, path):
    seat, expected = client.open_room(), io.BytesIO()
    code = segno.make_qr(links(seat, f"localhost:{server.port}")[number]["url"] + path, error="m")
    code.save(expected, kind="svg", border=3, light="#fff", omitsize=True)
    response = seat.get("/qr.svg", link=number, **page)
    assert (response.headers["Content-Type"], response.content) == ("image/svg+xml", expected.getvalue())
