"""Says in which language a request or a socket is to be answered."""

from collections.abc import Mapping
from typing import Any, Protocol

from app.translations.language import Language
from app.translations.languages import Languages


class Connection(Protocol):
    """This is what a request and a socket have in common. Their own classes are in the layers above."""

    @property
    def app(self) -> Any: ...

    @property
    def headers(self) -> Mapping[str, str]: ...

    @property
    def query_params(self) -> Mapping[str, str]: ...


def languages_of(connection: Connection) -> Languages:
    languages: Languages = connection.app.state.languages
    return languages


def language_of(connection: Connection, remembered: str | None = None) -> Language:
    """Goes by `?lang=`, then by what a page remembers, then by `Accept-Language`."""
    accepted = connection.headers.get("accept-language", "")
    return languages_of(connection).choose(connection.query_params.get("lang"), remembered, accepted=accepted)
