"""A stand-in for a browser's push service, and for an ntfy server, on loopback.

with PushService(tmp_path) as service, ServerThread(tmp_path, push_hosts=service.host) as server:
    inbox = service.subscribe(browser.http)
    assert inbox.next()["title"] == "Karobar: your turn"

A server trusts it if SSL_CERT_FILE names `service.certificate` when it first sends.
"""

import base64
import json
import secrets
import ssl
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.client import ok
from tests.support.servers import LOOPBACK, PATIENCE


def as_text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def as_bytes(text):
    return base64.urlsafe_b64decode(f"{text}==")


def verified_claims(authorization, push_key):
    """Checks the signature as RFC 8292 has it, with none of the sender's own code."""
    scheme, _, rest = authorization.partition(" ")
    parts = dict(part.strip().split("=", 1) for part in rest.split(","))
    assert (scheme, parts["k"]) == ("vapid", push_key)
    signed, _, signature = parts["t"].rpartition(".")
    raw = as_bytes(signature)
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), as_bytes(push_key))
    der = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
    key.verify(der, signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(as_bytes(signed.split(".")[1]))


class Inbox:
    """A browser's subscription. Messages come verified and decrypted, with `headers` and `claims`."""

    def __init__(self, origin, push_key):
        self.origin, self.push_key, self.path = origin, push_key, f"/push/{secrets.token_hex(8)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._arrived = Queue()
        self.answers = []
        """The next requests get these in turn, each a status and headers, in place of being taken."""
        self.requests = 0

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": as_text(point), "auth": as_text(self._auth)}
        return {"endpoint": self.origin + self.path, "keys": keys, "push_key": self.push_key}

    def take(self, headers, body):
        self.requests += 1
        if self.answers:
            return self.answers.pop(0)
        self._arrived.put((headers, body))
        return 201, {}

    def next(self):
        headers, body = self._arrived.get(timeout=PATIENCE)
        claims = verified_claims(headers["authorization"], self.push_key)
        assert claims["aud"] == self.origin
        assert claims["sub"].startswith("https://")
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        assert headers["content-encoding"] == "aes128gcm"
        assert int(headers["ttl"]) > 0
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        return json.loads(plain) | {"headers": headers, "claims": claims}

    def drain(self):
        """All that has arrived and has not been read."""
        return [self.next() for _ in range(self._arrived.qsize())]


class PushService:
    """Without `tls` it stands in for ntfy, and what is published is in `published`."""

    def __init__(self, folder, tls=True):
        self.inboxes, self.published, self.paths = {}, Queue(), []
        self.reached, self.gate = threading.Event(), threading.Event()
        """While the gate is clear, every request hangs."""
        self.gate.set()
        self._server = ThreadingHTTPServer((LOOPBACK, 0), _Handler)
        self._server.service, self._server.handle_error = self, lambda *_: None
        self.host = f"{LOOPBACK}:{self._server.server_port}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"
        self.certificate = folder / "push.pem"
        if tls:
            self._server.socket = self._context().wrap_socket(self._server.socket, server_side=True)

    def _context(self):
        making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=push"
        key = self.certificate.with_suffix(".key")
        more = ["-addext", f"subjectAltName=IP:{LOOPBACK}", "-keyout", key, "-out", self.certificate]
        subprocess.run([*making.split(), *more], check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate, key)
        return context

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()

    def new_inbox(self, push_key):
        inbox = Inbox(self.url, push_key)
        self.inboxes[inbox.path] = inbox
        return inbox

    def subscribe(self, http, quiet=("00:00", "00:00"), **check_in):
        """Turns a browser's notices on. It has no quiet hours unless given, since tests run at any hour."""
        hours = dict(zip(("start", "end"), quiet, strict=True))
        inbox = self.new_inbox(ok(http.put("/api/device", json={"quiet": hours, **check_in}))["push_keys"][0])
        ok(http.put("/api/device/notices/push", json=inbox.subscription))
        return inbox


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server.service, self.rfile.read(int(self.headers.get("content-length", 0)))
        service.paths.append(self.path)
        if not service.gate.is_set():
            service.reached.set()
            service.gate.wait(PATIENCE)
            return
        if self.path == "/":
            service.published.put(json.loads(body))
            status, headers = 200, {}
        elif inbox := service.inboxes.get(self.path):
            status, headers = inbox.take({name.lower(): value for name, value in self.headers.items()}, body)
        else:
            status, headers = 404, {}
        self.send_response(status)
        for name, value in {"Content-Length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass
