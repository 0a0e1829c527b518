"""Makes the key with which the server signs its pushes, and checks a browser's keys.

Both are rare, so their library is loaded only then, off the event loop.
"""

import base64

from app.engine.contract import Malformed
from app.limits.metering import off_loop
from app.phrases import t
from app.store.notices import NoticeStore

_AUTH_BYTES = 16


def _as_text(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _as_bytes(text: str) -> bytes:
    return base64.urlsafe_b64decode(f"{text}==")


def _new_key() -> tuple[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return _as_text(public), _as_text(key.private_numbers().private_value.to_bytes(32))


async def public_keys(store: NoticeStore) -> list[str]:
    """Lists the keys for which a browser may subscribe. The first is made when it is first needed."""
    if not (keys := await store.keys()):
        await store.add_key(*await off_loop(_new_key))
        keys = await store.keys()
    return list(keys)


def clean_browser_keys(p256dh: str, auth: str) -> tuple[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    try:
        point, secret = _as_bytes(p256dh), _as_bytes(auth)
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if len(secret) != _AUTH_BYTES:
            raise ValueError
    except ValueError:
        # Translators: This is for programmers. A subscription is a browser's, to its push service.
        raise Malformed("invalid_subscription", t("That subscription's keys cannot be used.")) from None
    return _as_text(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)), _as_text(secret)
