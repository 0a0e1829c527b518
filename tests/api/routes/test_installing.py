"""The manifest, the service worker and the offline page."""

import re
import struct

import pytest

from tests.support.client import ok


@pytest.mark.parametrize("root", ["", "/night"])
def test_a_page_leads_to_a_manifest_in_its_language_whose_icons_are_as_it_says(client, root):
    headers = {"Accept-Language": "ur"} | ({"X-Forwarded-Prefix": root} if root else {})
    page = client.http.get(f"{root}/", headers=headers).text
    address, touch_icon = (
        re.search(f'rel="{kind}" href="(.*?)"', page)[1] for kind in ("manifest", "apple-touch-icon")
    )
    answer = client.http.get(address, headers=headers | {"Accept-Language": "en"})
    manifest = ok(answer)
    assert (answer.headers["Content-Type"], "Set-Cookie" in answer.headers) == (
        "application/manifest+json",
        False,
    )
    assert {manifest[key] for key in ("id", "start_url", "scope")} == {f"{root}/"}
    assert (manifest["lang"], manifest["dir"], manifest["description"].isascii()) == ("ur", "rtl", False)
    for icon in [*manifest["icons"], {"src": touch_icon, "sizes": "180x180"}]:
        assert icon["src"].startswith(f"{root}/static/")
        picture = client.http.get(icon["src"], headers=headers).content
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


def test_the_worker_names_its_release_and_every_file_that_it_needs_is_there(client):
    worker, offline = client.http.get("/service-worker.js"), client.http.get("/offline")
    assert (worker.headers["Cache-Control"], "Set-Cookie" in offline.headers) == ("no-cache", False)
    assert re.search(r'data-version="(\w+)"', client.http.get("/").text)[1] in worker.text
    named = set(re.findall(r'"(static/[^"*]+)"', worker.text))
    assert set(re.findall(r'(?:href|src)="/(.*?)"', offline.text)) < named
    assert {client.http.get(f"/{path}").status_code for path in named} == {200}
