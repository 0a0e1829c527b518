import pytest

from app.notices import sender
from tests.support.push import PushService


@pytest.fixture
def push(keep, tmp_path, monkeypatch):
    """A server in this process then sends only when `send_notices` is called."""
    service = keep(PushService(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
    monkeypatch.setattr(sender, "LOOK_SECONDS", 10**6)
    return service


@pytest.fixture
def server(serve, push):
    return serve(push_hosts=push.host)
