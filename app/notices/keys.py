"""Makes the key with which the server signs its pushes, and checks a browser's keys."""

import base64

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from app.engine.contract import Malformed
from app.phrases import t
from app.store.notices import NoticeStore

_AUTH_BYTES = 16


def _as_text(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _as_bytes(text: str) -> bytes:
    return base64.urlsafe_b64decode(f"{text}==")


async def public_keys(store: NoticeStore) -> list[str]:
    """Lists the keys for which a browser may subscribe. The first is made when it is first needed."""
    if not (keys := await store.keys()):
        key = ec.generate_private_key(ec.SECP256R1())
        public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        await store.add_key(_as_text(public), _as_text(key.private_numbers().private_value.to_bytes(32)))
        keys = await store.keys()
    return list(keys)


def clean_browser_keys(p256dh: str, auth: str) -> tuple[str, str]:
    try:
        point, secret = _as_bytes(p256dh), _as_bytes(auth)
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if len(secret) != _AUTH_BYTES:
            raise ValueError
    except ValueError:
        # Translators: This is for programmers. A subscription is a browser's, to its push service.
        raise Malformed("invalid_subscription", t("That subscription's keys cannot be used.")) from None
    return _as_text(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)), _as_text(secret)
