import pytest
from pydantic import ValidationError

from app.settings import Settings
from tests.support.client import Client


def test_with_a_token_the_metrics_need_it_and_the_health_check_does_not(serve):
    with Client(serve(metrics=True, metrics_token="s3cret").url) as client:
        for wrong in (b"", b"Bearer", b"Bearer s3cre", b"Bearer s3crets", b"Basic s3cret", b"Bearer \xe9"):
            refused = client.http.get("/metrics", headers={"Authorization": wrong})
            assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")
            assert "karavan_sockets" not in refused.text
        for right in ("Bearer s3cret", "bearer  s3cret"):
            assert "karavan_sockets" in client.http.get("/metrics", headers={"Authorization": right}).text
        assert client.http.get("/healthz").status_code == 200


@pytest.mark.parametrize("token", ["two words", "चाबी"])
def test_a_token_that_no_header_could_carry_is_refused(token):
    with pytest.raises(ValidationError, match="no spaces"):
        Settings(metrics_token=token)
