"""Which addresses the server may call. These are only strings: no server is subscribed to any of them."""

import pytest
from py_vapid import Vapid
from pydantic import ValidationError

from app.notices.endpoints import LONGEST, is_allowed
from app.notices.services import contact_for, own_headers_of
from app.settings import Settings

WINDOWS = "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bx%3d"


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a:b_c-d",
        "https://jmt17.google.com:443/fcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        WINDOWS,
    ],
)
def test_the_browsers_services_are_allowed(endpoint):
    assert is_allowed(endpoint, [])
    assert bool(own_headers_of(endpoint)) == (endpoint == WINDOWS)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://fcm.googleapis.com:443@other.example/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://other.example/.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example?.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://a.fcm.googleapis.com/a",
        "https://ｆcm.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        " https://fcm.googleapis.com/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "https://fcm.googleapis.com/".ljust(LONGEST + 1, "a"),
    ],
    ids=lambda endpoint: endpoint[:50],
)
def test_nothing_else_is(endpoint):
    assert not is_allowed(endpoint, [])


def test_the_owner_lists_hosts_as_they_come_to_hand():
    listed = Settings(push_hosts=" HTTPS://Push.Example.org:443/, *.example.net:8443;").push_hosts
    assert listed == ["push.example.org", "*.example.net:8443"]
    hosts = ["push.example.org", "a.b.example.net:8443", "example.net:8443", "a.example.net", "example.org"]
    assert [host for host in hosts if is_allowed(f"https://{host}/a", listed)] == hosts[:2]
    for wrong in ("*", "http://push.example.org", "push.example.org/path"):
        with pytest.raises(ValidationError, match="should list hosts"):
            Settings(push_hosts=wrong)


@pytest.mark.parametrize(
    ("site", "host"),
    [
        ("https://Games.Example.net:8443/karavan", "games.example.net"),
        ("https://xn--h2brj9c.xn--h2brj9c", "xn--h2brj9c.xn--h2brj9c"),
        *(
            (site, "example.org")
            for site in (
                *("", "http://localhost:8000", "https://karavan", "https://pi.local", "https://192.168.1.5"),
                *("https://[fd00::1]:8443", "https://[::ffff:192.168.1.5]"),
            )
        ),
    ],
)
def test_any_site_can_sign_its_pushes(site, host):
    key = Vapid()
    key.generate_keys()
    assert contact_for(site) == f"https://{host}"
    assert key.sign({"sub": contact_for(site), "aud": "https://push.example"})["Authorization"]
