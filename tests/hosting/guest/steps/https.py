"""The manual's `.env` for the internet, but with a name for which Caddy is its own authority."""

import ssl
from functools import partial

from tests.hosting.guest import games, manual
from tests.hosting.guest.host import PATIENT_CURL, Host
from tests.support.client import Client, Seat, ok

AUTHORITY = "caddy:/data/caddy/pki/authorities/local/root.crt"


def https(host: Host) -> None:
    """Through Caddy, the certificate holds, sockets and HTTP/3 pass, and `/metrics` does not."""
    [env] = manual.blocks("installing", "On the internet")
    password = env.split("'")[1]
    host.run("sudo systemctl start mirror")
    with host.up(env.replace("games.example.org", "localhost") + "KARAVAN_METRICS=on\n") as direct:
        assert "karavan_" in direct.http.get("/metrics").raise_for_status().text
    ask = f"{PATIENT_CURL} https://localhost/healthz"
    host.run(f"{ask} --insecure")
    authority = host.run(f"docker compose cp {AUTHORITY} ../root.crt; cat ../root.crt")
    host.run(f"{ask} --cacert ../root.crt --http3-only")
    assert "0.0.0.0:8000" not in host.run("ss -ltn")

    with Client(url := f"https://localhost:{host.machine.forward(443)}") as client:
        client.socket = partial(client.socket, ssl=ssl.create_default_context(cadata=authority))
        assert client.http.get("/metrics").status_code == 404
        assert client.http.post("/api/rooms", json={"game": "karuba"}).is_client_error
        game = games.begun(client, password)
        # Karavan knows the scheme only if it believes Caddy's address.
        assert ok(Seat(client, game.code).get("/invite"))["links"][0]["url"].startswith(f"{url}/r/")
    host.run("docker compose down; rm .env")
