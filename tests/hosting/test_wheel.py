import os
import subprocess
import sys

import pytest

from tests.hosting.support.installed import check_it_is_whole, serving
from tests.support.client import Client
from tests.support.tools import ROOT


@pytest.mark.skipif(os.name == "nt", reason="pip lays a --target out differently there")
def test_a_wheel_installed_elsewhere_hosts_a_game(tmp_path):
    site = tmp_path / "site"
    offline = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", site, ROOT], check=True)
    # This comes before the checkout, which is on the path too.
    with serving(site / "bin/karavan", tmp_path / "elsewhere", PYTHONPATH=str(site)) as url:
        check_it_is_whole(url)
        (site / "app/static/proof.txt").write_text("Served from the copy", encoding="utf-8")
        with Client(url) as client:
            assert client.http.get("/static/proof.txt").text == "Served from the copy"
