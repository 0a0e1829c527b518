"""These functions build the responses that do not go through a model."""

import gzip
from collections.abc import Mapping
from typing import Any

import msgspec
from fastapi import Response

from app.limits.metering import off_loop
from app.phrases import Phrase
from app.translations.language import Language

NO_STORE = {"Cache-Control": "no-store"}
"""Answers differ by seat, so no cache may keep one."""


def json_response(body: Any, status: int = 200) -> Response:
    """Send data that the rooms have already put together. The route names its shape in `response_model`."""
    return Response(msgspec.json.encode(body), status, NO_STORE, "application/json")


def translated_json(body: Any, language: Language) -> bytes:
    """Encode such data with every `Phrase` in it translated."""

    def translate(unknown: object) -> str:
        if not isinstance(unknown, Phrase):
            raise NotImplementedError(f"{type(unknown).__name__} is not JSON")
        return language.translate(unknown)

    return msgspec.json.encode(body, enc_hook=translate)


def translated_response(body: Any, language: Language) -> Response:
    content = translated_json(body, language)
    return Response(content, 200, NO_STORE | {"Content-Language": language.code}, "application/json")


async def from_gzip(asked: Mapping[str, str], packed: bytes, kind: str, headers: dict[str, str]) -> Response:
    """Send a body that is kept compressed, and unpack it only for a client that does not accept gzip."""
    if "gzip" not in asked.get("accept-encoding", ""):
        return Response(await off_loop(gzip.decompress, packed), 200, headers, kind)
    return Response(packed, 200, headers | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}, kind)
