import pytest

from tests.support.client import ok, play_out
from tests.support.toy import Hunch

ENDINGS = [
    ".",
    "),",
    "!",
    "%22",
    "%3E",
    "**",
    "_",
    "…",
    "。",
    "।",
    "/.)",
    ".See%20you",
    "%20and%20bring%20tea",
    "来玩吧",
]


@pytest.mark.parametrize("ending", ENDINGS)
def test_every_link_leads_to_its_page_with_a_sentence_after_it(client, ending):
    seats = client.table(2, Hunch.id)
    play_out(seats)
    room = f"/r/{seats[0].code}"
    links = [room + page for page in ("", "/tv", "/story", "/fair", "/replay", "/replay?step=3&seat=1")]
    links += ["/rules/karobar", "/?game=karuba", f"/?game=karuba&challenge=12-{'a1' * 22}"]
    for link in links:
        landed = client.http.get(link + ending, follow_redirects=True)
        assert (landed.status_code, str(landed.url)) == (200, client.url + link)


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("/).", "/"),
        ("/r/CCCCCC/TV", "/r/CCCCCC/tv"),
        ("/r/CCCCCC/replay?step=3&play.", "/r/CCCCCC/replay?step=3&play="),
    ],
)
def test_it_is_led_there_under_a_sub_path_too(client, pasted, meant):
    answer = client.http.get(pasted, headers={"X-Forwarded-Prefix": "/games"})
    assert answer.headers["Location"] == f"/games{meant}"


@pytest.mark.parametrize(
    "path", ["/.env", "/rules/chess.", "/r/{code}/tvs", "/r/{code}C", "/api/rooms/{code}/events."]
)
def test_what_is_no_link_of_ours_is_still_not_found(client, path):
    assert (
        client.http.get(path.format(code=client.open_room().code), follow_redirects=True).status_code == 404
    )


def test_a_seats_key_and_a_given_address_may_bring_their_sentence_too(client):
    host = client.open_room()
    for pasted in (
        f"Come to https://games.example.org/r/{host.code}/tv. Now!",
        "(https://games.example.org).",
    ):
        ok(host.request("PUT", "/invite", {"address": pasted}))
        assert host.snapshot()["address"] == "https://games.example.org"
    key = ok(host.post("/move"))["key"]
    assert ok(host.spectator().post("/handover", key=f"{key}). Thanks"))["seat"] == 0
