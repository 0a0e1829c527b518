"""Real Caddy and nginx on loopback, over TLS, configured by the very snippets that the hosting page gives."""

import os
import re
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager

from tests.browser.support.chromium import LAN_NAME
from tests.support.servers import LOOPBACK, PATIENCE
from tests.support.tools import ROOT, program

SUB_PATH = "/karavan"
ANY_CERTIFICATE = ssl.create_default_context()
ANY_CERTIFICATE.check_hostname, ANY_CERTIFICATE.verify_mode = False, ssl.CERT_NONE


def _snippets(language):
    page = (ROOT / "docs/hosting/proxies.md").read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)


SNIPPETS = {
    **dict(zip(("caddy", "caddy under a path"), _snippets("caddyfile"), strict=True)),
    **dict(zip(("nginx", "nginx under a path"), _snippets("nginx"), strict=True)),
    "caddy in compose": (ROOT / "deploy/Caddyfile").read_text(encoding="utf-8"),
}

# Its certificate is its own, so it asks no authority for one, and it leaves this machine's trust alone.
_CADDY = """{{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port {port}
    storage file_system storage
    servers {{
        protocols h1 h2
        timeouts {{
            idle {timeout}s
        }}
    }}
}}
{snippet}
"""
_NGINX = """daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {{
        listen 127.0.0.1:{port} ssl http2;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        proxy_read_timeout {timeout}s;
        {snippet}
    }}
}}
"""


def _program(name):
    return program(name, f"`apt install {name}`")


def _caddy(folder, **blanks):
    (folder / "Caddyfile").write_text(_CADDY.format(**blanks), encoding="utf-8")
    return [_program("caddy"), "run"]


def _nginx(folder, **blanks):
    (folder / "nginx.conf").write_text(_NGINX.format(**blanks), encoding="utf-8")
    signing = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={LAN_NAME}"
    files = "-keyout key.pem -out certificate.pem"
    subprocess.run([_program("openssl"), *signing.split(), *files.split()], cwd=folder, capture_output=True)
    return [_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def _shakes_hands(port):
    try:
        with socket.create_connection((LOOPBACK, port)) as plain:
            ANY_CERTIFICATE.wrap_socket(plain, server_hostname=LAN_NAME).close()
    except OSError:
        return False
    return True


@contextmanager
def proxy(name, server, folder, timeout=60, snippet=None):
    """Gives the address of `server` as seen through it. `timeout` is how long it bears with silence."""
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    snippet = (snippet or SNIPPETS[name]).replace("games.example.org", LAN_NAME)
    snippet = re.sub(r"(127\.0\.0\.1|karavan):8000", f"{LOOPBACK}:{server.port}", snippet)
    folder.mkdir()
    command = (_caddy if "caddy" in name else _nginx)(folder, port=port, timeout=timeout, snippet=snippet)
    variables = {"HOME": str(folder), "DOMAIN": LAN_NAME, "PATH": os.defpath}
    with (
        (folder / "log").open("wb") as log,
        subprocess.Popen(command, cwd=folder, env=variables, stdout=log, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while not _shakes_hands(port):
                is_starting = process.poll() is None and time.monotonic() < deadline
                assert is_starting, (folder / "log").read_text(encoding="utf-8")
                time.sleep(0.05)
            yield f"https://{LAN_NAME}:{port}{SUB_PATH if 'under a path' in name else ''}"
        finally:
            process.kill()
