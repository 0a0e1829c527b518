"""A copy of Karavan that has no checkout around it."""

import re
import subprocess
from contextlib import contextmanager

from app.games import GAMES, LESSONS
from app.translations.languages import LANGUAGES
from tests.lessons.moves import moves_until
from tests.support.client import Client, ok, play_out
from tests.support.servers import LOOPBACK, PATIENCE, environment
from tests.support.tools import ROOT


@contextmanager
def serving(command, folder, **variables):
    """Gives the address at which this `karavan` serves, from a folder that holds nothing of the project."""
    folder.mkdir()
    variables = environment(database_url=f"sqlite:///{folder / 'karavan.db'}") | variables
    command = [command, "serve", "--host", LOOPBACK, "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, env=variables, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            server.terminate()
            server.communicate(timeout=PATIENCE)


def check_it_is_whole(url, source=ROOT):
    """It serves every page and static file of `source`, hosts a game to its end, and teaches each one."""
    with Client(url) as client:
        seats = client.table(2, "karuba")
        socket, room = seats[0].connect(), f"/r/{seats[0].code}"
        assert play_out(seats) == socket.catch_up()
        assert ok(seats[0].get("/record"))["result"]
        for page in ("/", room, f"{room}/tv", *(f"/rules/{game}" for game in GAMES)):
            assert "<title>" in client.http.get(page).raise_for_status().text
        for file in (source / "static").rglob("*.*"):
            served = client.http.get(f"/{file.relative_to(source).as_posix()}")
            assert served.content == file.read_bytes(), file
        for game in LESSONS:
            check_it_teaches(client, game)
    return seats


def check_it_teaches(client, game):
    """The lesson goes to its end in each language, with words of that language's own."""
    moves, closings = moves_until(game), set()
    for language in LANGUAGES.by_code.values():
        asked = {"lang": language.code}
        page = client.http.get(f"/learn/{game}", params=asked).raise_for_status()
        assert f'<html lang="{language.code}" dir="{language.direction}"' in page.text
        ended = ok(client.http.post(f"/api/lessons/{game}", params=asked, json={"moves": moves}))
        assert ended["task"] is None
        closings.add(ended["closing"])
    assert len(closings) == len(LANGUAGES.by_code) > 1
