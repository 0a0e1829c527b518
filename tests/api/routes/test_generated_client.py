"""A client that openapi-python-client writes from /openapi.json can open a room and make a move."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.client import Seat
from tests.support.servers import PATIENCE
from tests.support.tools import give_up

# It cannot be in the test extra, since it needs an older httpx than the tests use.
GENERATOR = shutil.which("openapi-python-client")
# The generator knows no SVG, so it is told to take a QR code as text.
CONFIG = '{"post_hooks": [], "content_type_overrides": {"image/svg+xml": "text/plain"}}'

PROGRAM = """
import sys

from karavan_client import AuthenticatedClient, Client, models
from karavan_client.api.actions import send_action
from karavan_client.api.rooms import get_room, open_room, start_game

direct = {"base_url": sys.argv[1], "httpx_args": {"trust_env": False}}
opened = open_room.sync(client=Client(**direct), body=models.NewRoom(game="karuba", name="Asha"))
asha = AuthenticatedClient(token=opened.token, **direct)
started = start_game.sync(opened.code, client=asha)
move = models.ActionRequest(id="first", action=started.legal[0])
receipt = send_action.sync(opened.code, client=asha, body=move)
assert get_room.sync(opened.code, client=asha).seq == receipt.seq == started.seq + 1
print(opened.code, start_game.sync(opened.code, client=asha).error.code)
"""


@pytest.mark.slow
def test_a_generated_client_opens_a_room_makes_a_move_and_reads_an_error(server, client, tmp_path):
    if GENERATOR is None:
        give_up("This needs `openapi-python-client` on PATH: run `pipx install openapi-python-client`.")

    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, timeout=PATIENCE * 2, encoding="utf-8")

    (tmp_path / "openapi.json").write_bytes(client.http.get("/openapi.json").content)
    (tmp_path / "config.json").write_text(CONFIG, encoding="utf-8")
    run(
        GENERATOR,
        "generate",
        "--path=openapi.json",
        "--config=config.json",
        "--meta=none",
        "--fail-on-warning",
    )
    # The generator's own environment has the packages that its clients import.
    python = Path(GENERATOR).resolve().with_name("python")
    code, error = run(python, "-c", PROGRAM, server.url).split()
    assert (Seat(client, code).snapshot()["seq"], error) == (3, "already_started")
